"""A creature's powers: its sheet's, as its feats change them, and those that its features bring."""

from collections.abc import Iterator

from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Metamagic, Talent
from limiar.rules.caching import remembered
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import stack

_INNATE_FEATS: dict[Talent, Metamagic] = {
    "quicken_spell_like_ability": "quicken",
    "empower_spell_like_ability": "empower",
}
_INNATE_USES = 3


@innate
def own_powers(p: Profile) -> tuple[Power, ...]:
    powers = p.sheet.powers
    for feature in p.features:
        for talent in feature.talents:
            if talent in _INNATE_FEATS and not _is_listed(powers, feature, _INNATE_FEATS[talent]):
                powers = tuple(
                    way for power in powers for way in _ways(power, feature, _INNATE_FEATS[talent])
                )
        if feature.powers:
            powers += tuple(_in_its_pool(power, p) for power in feature.powers)
    return powers


def _is_for(feat: Feature, power: Power) -> bool:
    return power.casting == "innate" and feat.key.endswith(f"_ability_{power.key}")


def _is_listed(powers: tuple[Power, ...], feat: Feature, metamagic: Metamagic) -> bool:
    """A stat block often lists the quickened ability itself."""
    return any(metamagic in power.metamagic and _is_for(feat, power) for power in powers)


def _ways(power: Power, feat: Feature, metamagic: Metamagic) -> Iterator[Power]:
    """Up to three of a spell-like ability's uses have the metamagic of a feat that is named for it."""
    if power.metamagic or not _is_for(feat, power):
        yield power
        return
    if not 0 < power.daily_uses <= _INNATE_USES:
        yield power.but(daily_uses=max(0, power.daily_uses - _INNATE_USES))
    uses = min(power.daily_uses or _INNATE_USES, _INNATE_USES)
    cost = "swift" if metamagic == "quicken" else power.cost
    yield power.but(metamagic=(metamagic,), daily_uses=uses, cost=cost, pool="")


def _in_its_pool(power: Power, p: Profile) -> Power:
    """It has the uses and the DC of the others in its pool, as Turn Undead has a channel's."""
    kin = [one for one in p.sheet.powers if power.pool and one.uses_key == power.uses_key]
    dc = next((one.save.dc for one in kin if one.save), None)
    if power.save and dc is not None:
        power = power.but(save=power.save.but(dc=dc))
    return power.but(daily_uses=kin[0].daily_uses) if kin else power


def daily_uses(p: Profile, ability: Power | Feature) -> int:
    """With those that a feat adds. 0: no limit."""
    if not (ability.daily_uses and p.heeds):
        return ability.daily_uses
    scope = f"weapon:{key_of(getattr(ability, 'pool', '') or ability.name)}"
    return max(1, ability.daily_uses + stack(p.only_when("daily_uses", scope)).total)


@remembered(256)
def prepared_for(sheet: Sheet, caster: str, level: int | None) -> list[Power]:
    """That caster's prepared spells of at least that level, and no cantrips; lowest first."""
    prepared = [one for one in sheet.powers if one.casting == "prepared" and sheet.caster_of(one) == caster]
    high = [one for one in prepared if (one.slot_level or 0) >= max(1, level or 0)]
    return sorted(high, key=lambda one: one.slot_level or 0)
