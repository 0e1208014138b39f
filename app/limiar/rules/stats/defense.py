"""Armor class, armor as damage reduction, and Discipline."""

from typing import Literal, NamedTuple, TypeAlias

from limiar.model.breakdown import Breakdown, Term
from limiar.model.items import Armor, Shield
from limiar.model.powers import Stomach
from limiar.model.vocabulary import Maneuver
from limiar.rules.stats import enchantments, gear, load, sizes
from limiar.rules.stats.derivation import derived, steady
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term
from limiar.rules.stats.stacking import at_least, stack

# "near" is a ranged attack from within 3 m, and "far" one from beyond.
Approach: TypeAlias = Literal["melee", "near", "far"]
NEAR_FEET = 10

_WORN = ("armor", "natural", "shield")
_PRONE: dict[Approach, int] = {"melee": -4, "near": 0, "far": 4}


class Split(NamedTuple):
    ac: int
    dr: int


def split(value: int) -> Split:
    """Half of an armor value goes to AC, rounded up, and the rest is damage reduction."""
    return Split(value - value // 2, value // 2)


def lining(stomach: Stomach) -> Split:
    return split(max(0, stomach.ac - 10))


def armor_value(p: Profile, item: Armor | Shield) -> int:
    value = item.value + enchantments.enhancement(p, item)
    return value // 2 if p.is_broken(item) else value


def protection(p: Profile, item: Armor | Shield) -> Split:
    """What one armor or shield gives, in the state that it is in."""
    value = armor_value(p, item)
    if item.kind == "shield":
        return split(value) if p.options.shields_split else Split(value, 0)
    if item.listed_ac is None and item.listed_dr is None:
        return split(value)
    plain, magic = split(item.value), split(enchantments.enhancement(p, item))
    ac = (plain.ac if item.listed_ac is None else item.listed_ac) + magic.ac
    dr = (plain.dr if item.listed_dr is None else item.listed_dr) + magic.dr
    return Split(ac // 2, dr // 2) if p.is_broken(item) else Split(ac, dr)


@steady
def _armor(p: Profile) -> list[tuple[Term, Split]]:
    """Everything that works as armor, each with its AC and DR."""
    worn = [(Term("armor", 0, "armor", name=i.name), protection(p, i)) for i in gear.worn_armor(p)]
    worn += [(Term("shield", 0, "shield", name=i.name), protection(p, i)) for i in gear.shields_in_use(p)]
    gaseous = "gaseous" in p.talents  # nothing material protects it
    worn = [] if gaseous else worn
    granted = [term for term in p.terms("ac") if term.type in _WORN and term.value > 0]
    for term in granted:
        if term.type == "armor" or (term.type == "shield" and p.options.shields_split):
            worn.append((term, split(term.value)))
        elif term.type == "shield":
            worn.append((term, Split(term.value, 0)))
    hide = p.sheet.natural_armor + max((t.value for t in granted if t.type == "natural"), default=0)
    hide = max(0, hide + stack(p.terms("natural_armor")).total)
    return [*worn, (Term("natural_armor", 0, "natural"), split(0 if gaseous else hide))]


@steady
def armor_dr(p: Profile) -> Breakdown:
    parts = [term._replace(value=share.dr) for term, share in _armor(p)]
    return at_least(stack([*parts, *p.terms("armor_dr")]), 0)


def _evasive(p: Profile, dex: Term, approach: Approach, denied: bool, foe: tuple[str, ...]) -> list[Term]:
    """What AC, touch AC and Discipline have in common."""
    scope = "melee" if approach == "melee" else "ranged"
    terms = [dex, *(t for t in p.carried_over("ac", scope, *foe) if t.type not in _WORN or t.value < 0)]
    if "prone" in p.has:
        terms.append(Term("prone", _PRONE[approach]))
    if p.options.track_lowers_defenses:
        terms.append(Term("track", p.track.penalty))
    if denied or (p.loses_dex_in_melee if approach == "melee" else p.loses_dex):
        terms = [t._replace(counted=t.value < 0) if t is dex or t.type == "dodge" else t for t in terms]
    return terms + p.broken_vehicle()


@derived
def armor_class(
    p: Profile,
    approach: Approach = "melee",
    touch: bool = False,
    denied: bool = False,
    foe: tuple[str, ...] = (),
) -> Breakdown:
    """With `denied`, as when it has lost Dexterity to AC against this one blow."""
    dex = ability_term(p, "dex")
    worn: list[Armor | Shield] = [*gear.worn_armor(p), *gear.shields_in_use(p)]
    limits = [
        most for most in (*(gear.max_dex(p, item) for item in worn), load.max_dex(p)) if most is not None
    ]
    terms = [Term("base", 10)]
    if not touch:
        stacks = p.options.defense_adds_to_armor
        terms += [term._replace(value=share.ac) for term, share in _armor(p)]
        terms.append(Term("defense_bonus", p.sheet.bab // 2, "untyped" if stacks else "armor"))
    terms += _evasive(p, dex._replace(value=min([dex.value, *limits])), approach, denied, foe)
    terms.append(Term("size", sizes.MODIFIER[p.sheet.size]))
    exact = (
        p.terms("touch_ac") if touch else [t for t in p.terms("ac") if t.type in ("adjustment", "printed")]
    )
    return stack(terms + exact)


@derived
def discipline(
    p: Profile, against: Maneuver | None = None, denied: bool = False, foe: tuple[str, ...] = ()
) -> Breakdown | None:
    if "discipline" in p.sheet.lacks:
        return None
    trained = "defensive_combat_training" in p.talents and p.sheet.level > p.sheet.bab
    skill = Term("level", p.sheet.level) if trained else Term("bab", p.sheet.bab)
    terms = [Term("base", 10), skill, ability_term(p, "str")]
    shared = _evasive(p, ability_term(p, "dex"), "melee", denied, foe)
    terms += [term for term in shared if term.type != "size"]
    terms.append(Term("size", -sizes.MODIFIER[p.sheet.size]))
    if f"improved_{against}" in p.talents:
        terms.append(Term("improved_maneuver", 2))
    return stack(terms + p.terms("discipline", against))
