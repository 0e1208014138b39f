"""A creature's spells on its sheet, with its slots and its caster level."""

import re
from collections import Counter
from collections.abc import Iterator

from limiar.content import feats
from limiar.content.spells import spell
from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import Caveat, PrintedCreature, SpellList
from limiar.importing.spells.buffs import with_buffs
from limiar.importing.spells.casters import Caster, caster_of, modifier
from limiar.importing.spells.names import identify, keys_in
from limiar.importing.spells.powers import CAST, copies, power_of
from limiar.importing.statblock.blocks import clean
from limiar.model.breakdown import Modifier
from limiar.model.powers import Power
from limiar.model.sheet import Sheet

_WOUNDS = [f"{degree}_wounds" for degree in ("light", "moderate", "serious", "critical")]
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_FAILURE = re.compile(r"(?:failure|falha)\D{0,25}(\d\d?)%|(\d\d?)% (?:de )?(?:arcane|spell|falha)")


def with_spells(
    sheet: Sheet, printed: PrintedCreature, attacks: list[ImportedAttack], caveats: list[Caveat]
) -> Sheet:
    magic = printed.magic
    if any(listed.caster_level and not listed.spells for listed in magic.lists):
        caveats.append(Caveat("spells"))
    casters = [(listed, caster_of(listed, printed)) for listed in magic.lists if listed.spells]
    if not casters:
        return with_buffs(sheet, printed, attacks, [], [])
    # A sheet has one row of slots, which spontaneous casting needs most.
    slotted, first = max(casters, key=lambda c: (c[1].manner == "known", c[1].manner != "innate", c[1].level))
    powers: list[Power] = []
    constant, cast, unknown = [], [], []
    beforehand = keys_in(magic.beforehand)
    for listed, caster in casters:
        for one in listed.spells:
            named = identify(one.entry)
            power = power_of(one, named, caster, modifier(printed, caster.ability))
            if power.casting == "known" and listed is not slotted:
                power = power.but(daily_uses=one.uses, pool=f"{caster.key} {one.level}" if one.uses else "")
            powers.append(power)
            constant += [power] if one.period == "constant" else []
            cast += (
                [power] if CAST.search(one.note) or (named.key in beforehand and _only_shields(power)) else []
            )
            unknown += (
                [named.name] if power.is_empty and not (named.key or named.granted or power.choices) else []
            )
        powers += _converted(listed, caster, printed)
    if unknown:
        caveats.append(Caveat("unknown_spells", ", ".join(dict.fromkeys(unknown))))
    focus = _school_focus(printed)
    own = [_focused(_following(power, first), focus) for power in _merged(powers)]
    sheet = sheet.but(
        powers=(*sheet.powers, *own),
        caster_level=first.level,
        casting_ability=first.ability,
        spell_slots=_slots(slotted, first),
        domain_slots=any(power.casting == "domain" for power in own),
        adjustments=(*sheet.adjustments, *_concentration(slotted, first, printed)),
        notes="\n".join(line for line in str(sheet.notes).splitlines() if clean(line) not in magic.lines),
    )
    return with_buffs(_with_failure(sheet, printed), printed, attacks, constant, cast)


def _only_shields(power: Power) -> bool:
    """It lasts, and changes none of the printed numbers, so it need not be known whether they include it."""
    boons = [one for one in power.outcomes if one.do == "give"]
    lasts = power.duration is not None and power.duration.unit != "rounds"
    return lasts and all(
        not one.temporary_hp and one.grants.keys() <= {"talents", "immunities", "wards"} for one in boons
    )


def _school_focus(printed: PrintedCreature) -> Counter[str | None]:
    """What its feats add to the DCs of each school."""
    taken = (feats.parsed(f"{one.term} {one.numbers}") for one in printed.specials if one.place == "feat")
    focused = (feats.built(one) for one in taken if one and one.key.endswith("spell_focus"))
    return Counter(modifier.weapon for feat in focused for modifier in feat.modifiers)


def _focused(power: Power, focus: Counter[str | None]) -> Power:
    """A printed DC has the feats in it already. A spell that is cast by conversion has none printed."""
    lacks = power.dc_adjustment is None and power.casting != "innate" and power.allows_save
    return power.but(dc_adjustment=focus[power.icon]) if lacks and focus[power.icon] else power


def _following(power: Power, first: Caster) -> Power:
    """What it casts at the sheet's own level and by its ability changes with them."""
    return power.but(
        caster_level=None if power.caster_level == first.level else power.caster_level,
        ability=None if power.ability == first.ability else power.ability,
    )


def _merged(powers: list[Power]) -> list[Power]:
    """One that is listed twice has twice the uses, and two that differ do not share theirs."""
    kept: dict[str, Power] = {}
    for place, power in enumerate(powers):
        key = f"{place}" if power.casting in ("known", "converted") else power.uses_key
        old = kept.setdefault(key, power)
        if old is power:
            continue
        if old.but(daily_uses=power.daily_uses) == power and (
            power.is_prepared or min(old.daily_uses, power.daily_uses)
        ):
            kept[key] = old.but(daily_uses=min(99, old.daily_uses + power.daily_uses))
        else:
            kept[f"{place}"] = power.but(pool=f"{power.key} {place}")
    return list(kept.values())


def _slots(listed: SpellList, caster: Caster) -> tuple[int, ...]:
    slots = Counter[int]()
    if caster.manner == "prepared":
        for one in listed.spells:
            slots[one.level or 0] += 0 if identify(one.entry).domain else copies(one)
    for one in (one for one in listed.spells if one.level is not None):
        slots[one.level or 0] = max(slots[one.level or 0], one.uses)
    return tuple(slots[level] for level in range(max(slots, default=-1) + 1))


def _converted(listed: SpellList, caster: Caster, printed: PrintedCreature) -> Iterator[Power]:
    """A monster that only casts as a cleric or a druid does has none."""
    keys: list[str] = []
    if caster.stated and caster.key in ("cleric", "warpriest"):
        channels = re.search(r"(?i)(?:channel|canalizar energia) (positiv|negativ)", printed.text)
        harms = channels[1].lower() == "negativ" if channels else "E" in printed.alignment
        keys = [f"{'inflict' if harms else 'cure'}_{one}{mass}" for mass in ("", "_mass") for one in _WOUNDS]
    elif caster.stated and caster.key == "druid":
        keys = [f"summon_natures_ally_{numeral}" for numeral in _NUMERALS]
    for key in keys[: max(one.level or 0 for one in listed.spells)]:
        yield spell(key, caster.key).but(
            casting="converted", caster_level=caster.level, ability=caster.ability
        )


def _concentration(listed: SpellList, caster: Caster, printed: PrintedCreature) -> Iterator[Modifier]:
    derived = caster.level + modifier(printed, caster.ability)
    if listed.concentration not in (None, derived):
        yield Modifier(stat="concentration", value=(listed.concentration or 0) - derived, type="printed")


def _with_failure(sheet: Sheet, printed: PrintedCreature) -> Sheet:
    """The printed chance goes on its armor, or else on its shield."""
    stated = _FAILURE.search(" ".join(listed.heading for listed in printed.magic.lists))
    worn = sheet.item("armor") or sheet.item("shield")
    return sheet.with_item(worn.but(spell_failure=int(stated[1] or stated[2]))) if stated and worn else sheet
