"""A block's feats, with nothing counted that its totals already hold."""

from functools import lru_cache
from typing import get_args

from limiar.content import feats
from limiar.content.glossary import both
from limiar.importing.outcome import ImportedAttack
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.facts import from_numbers
from limiar.importing.specials.universal import find
from limiar.model.amounts import plain
from limiar.model.items import Weapon
from limiar.model.payloads import SavingThrow
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Tactic, Talent
from limiar.rules.stats.gear import is_held_weapon

_TACTICS = frozenset(get_args(Tactic))


@lru_cache(maxsize=2048)  # The same feats come up in every bestiary.
def feat_of(special: PrintedSpecial) -> Feature | None:
    """Among special attacks, a feat such as Stunning Fist is printed with its uses and its DC."""
    listed = special.place == "feat"
    if not listed and (special.text or not ((shape := find(special.term)) and shape.feat)):
        return None
    taken = feats.parsed(f"{special.term} {special.numbers}" if listed else special.term)
    if taken is None:
        return None
    feat = feats.built(taken)
    if special.text:
        feat = feat.but(text=both(*(f"{own}\n{special.text}" for _, own in feats.listings()[taken.key].text)))
    if feats.listings()[taken.key].printed:
        return feat.but(modifiers=(), counted=True)
    return feat if listed or not special.numbers else _numbered(feat, special.numbers)


def talents_of(printed: PrintedCreature) -> tuple[Talent, ...]:
    """Those that move a printed number must be on the sheet before its weapons are worked out."""
    granted = (
        talent for special in printed.specials if (feat := feat_of(special)) for talent in feat.talents
    )
    return tuple(dict.fromkeys((*printed.talents, *(one for one in granted if one not in _TACTICS))))


def _numbered(feat: Feature, numbers: str) -> Feature:
    facts = from_numbers(numbers)

    def printed(save: SavingThrow | None) -> SavingThrow | None:
        return save.edited(dc=min(999, facts.dc)) if save and facts.dc else save

    daily = min(999, facts.daily or 0)
    if feat.daily_uses and daily:
        feat = feat.but(daily_uses=daily, modifiers=())
    return feat.but(
        triggers=tuple(one.but(save=printed(one.save)) for one in feat.triggers),
        powers=tuple(one.but(save=printed(one.save), daily_uses=daily) for one in feat.powers),
    )


def _firsts(weapon: Weapon) -> int:
    return weapon.routine.count(max(weapon.routine, default=0))


def with_volleys(sheet: Sheet, attacks: list[ImportedAttack]) -> Sheet:
    """A routine such as +9/+9/+4 already has Rapid Shot's extra shot and its penalty.

    The feat takes them over and arrives switched on, so that a single shot is rid of both.
    """
    volleys = [w for w in sheet.weapons if w.ranged and _firsts(w) > 1 and is_held_weapon(w)]
    rapid = next((one for one in sheet.features if one.key == "rapid_shot"), None) if volleys else None
    if rapid is None:
        return sheet
    penalty = sum(plain(one.value) for one in rapid.modifiers if one.stat == "attack")
    # Some blocks print Manyshot's second arrow as a shot of its own.
    extra = 1 + any("manyshot" in feature.talents for feature in sheet.features)
    for weapon in volleys:
        routine = weapon.routine[min(extra, _firsts(weapon) - 1) :]
        adjustment = weapon.attack_adjustment - penalty
        sheet = sheet.with_item(weapon.edited(routine=routine, attack_adjustment=adjustment))
    ids = {weapon.id for weapon in volleys}
    attacks[:] = [
        a._replace(blow=a.blow._replace(use="primary")) if a.blow.weapon in ids else a for a in attacks
    ]
    return sheet.but(features=tuple(f.but(starts_on=True) if f is rapid else f for f in sheet.features))
