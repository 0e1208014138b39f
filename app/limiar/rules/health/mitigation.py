"""From damage rolled to damage taken: incorporeality, vulnerability, saves, DR and resistance."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Source, Term
from limiar.model.items import Weapon
from limiar.model.payloads import Reduction, Resistance
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, PHYSICAL, DamageType
from limiar.rules.caching import Cache
from limiar.rules.stats.creature_types import is_swarm
from limiar.rules.stats.defense import armor_dr
from limiar.rules.stats.derivation import steady
from limiar.rules.stats.profile import Pool, Profile

Left: TypeAlias = dict[str, int]  # the points of each pool, by its key
_Rule: TypeAlias = Callable[[int, DamageType], int]
_ADAMANTINE = 20  # it cuts through any hardness below its own
_EVERY_BLOW = PHYSICAL - {"physical"}  # whoever is immune to all these is so to one of no stated kind
# What an enhancement bonus of at least so much gets past.
_ENHANCED = {1: ("magic",), 3: ("silver", "cold_iron"), 4: ("adamantine",), 5: ALIGNMENTS, 6: ("epic",)}


class Harm(NamedTuple):
    """One hit, however many types of damage it has."""

    parts: tuple[tuple[int, DamageType], ...]
    counts_as: frozenset[str] = frozenset()
    nonlethal: bool = False
    source: Text | None = None
    dice: str = ""
    eased: tuple[Literal["save", "evasion"], float] | None = None  # the share that is left
    precision: int = 0
    by_hand: bool = False  # from no attack or spell that Limiar played
    bleed: bool = False
    area: bool = False
    ignores_dr: bool = False
    armor_dr: int | None = None  # in place of its victim's
    leaves_one: bool = False  # hit point
    shared: bool = False  # it is another's, and is not passed on again

    @property
    def total(self) -> int:
        return sum([amount for amount, _ in self.parts])


class Guard(NamedTuple):
    """All that stands between a creature and damage. Equal ones are one object, to be known by identity."""

    armor: int
    hardness: int
    reductions: tuple[Reduction, ...]
    resistances: tuple[tuple[DamageType, int], ...]
    halved: frozenset[DamageType]
    pools: tuple[Pool, ...]
    immunities: frozenset[str]
    vulnerabilities: tuple[DamageType, ...]
    incorporeal: bool
    blinks: bool
    swarm: bool
    tiny_swarm: bool


_guards = Cache[Guard](4096)


@steady
def guard_of(p: Profile) -> Guard:
    sheet = p.sheet
    guard = Guard(
        armor_dr(p).total,
        sheet.hardness,
        p.reductions,
        tuple(p.resistances.items()),
        frozenset(p.halved),
        tuple(p.pools),
        frozenset((*p.immunities, "physical")) if p.immunities >= _EVERY_BLOW else p.immunities,
        sheet.vulnerabilities,
        "incorporeal" in p.has,
        "blinking" in p.talents,
        is_swarm(sheet),
        sheet.size == "tiny" and "swarm" in sheet.subtypes,
    )
    return _guards.get(guard) or _guards.keep(guard, guard)


def qualities(sheet: Sheet, weapon: Weapon) -> frozenset[str]:
    """Everything that a blow of this weapon counts as against damage reduction."""
    key = (id(sheet), id(weapon))
    return (_qualities.get(key) or _qualities.keep(key, ((sheet, weapon), _counts_as(sheet, weapon))))[1]


_qualities = Cache[tuple[object, frozenset[str]]](1024)


def _counts_as(sheet: Sheet, weapon: Weapon) -> frozenset[str]:
    found: list[str] = [*weapon.counts_as, *weapon.damage_types]
    # What a spell adds makes it magic, and no more.
    own = stored.enhancement if weapon.enhancement and (stored := sheet.item(weapon.id)) else 0
    bonus = max(own, min(1, weapon.enhancement))
    found += [kind for least, kinds in _ENHANCED.items() if bonus >= least for kind in kinds] if bonus else []
    found += ["ghost_touch"] if weapon.ghost_touch else []
    found += ["ranged"] if weapon.ranged else []
    found += [subtype for subtype in sheet.subtypes if subtype in ALIGNMENTS]
    if weapon.natural:
        found += [kind for dr in sheet.reductions for kind in dr.bypass if kind in ("magic", "epic")]
    return frozenset(found)


def _bypassed(reduction: Reduction, counts_as: frozenset[str]) -> bool:
    if "smite" in counts_as or (reduction.ranged_only and "ranged" not in counts_as):
        return True
    matches = [kind in counts_as for kind in reduction.bypass]
    return bool(matches) and (all(matches) if reduction.needs_all else any(matches))


def _scaled(share: float, amount: int, _: DamageType) -> int:
    return int(amount * share)


def _shares(guard: Guard, harm: Harm) -> Iterator[tuple[Source, float]]:
    """A blade passes among a Tiny swarm's members, and half of a blast finds a blinking creature gone."""
    if harm.area and guard.blinks:
        yield "halved", 0.5
    if guard.tiny_swarm and not harm.area:
        kinds = harm.counts_as.union(kind for _, kind in harm.parts)
        if kinds & {"slashing", "piercing"} and "bludgeoning" not in kinds:
            yield "halved", 0.5
    if harm.eased:
        yield harm.eased


def _warded(guard: Guard, harm: Harm, amount: int, kind: DamageType) -> int:
    if kind not in guard.halved:
        return amount
    return 0 if harm.eased == ("save", 0.5) else amount // 2


def _soak(
    guard: Guard, amounts: dict[DamageType, int], counts_as: frozenset[str], armor: int, left: Left
) -> list[Term]:
    """Hardness counts like a DR of its own, and what is left of it stops energy."""
    hardness = 0 if "adamantine" in counts_as and guard.hardness < _ADAMANTINE else guard.hardness
    other_dr = physical = 0
    for dr in guard.reductions:
        other_dr = other_dr if _bypassed(dr, counts_as) else max(other_dr, dr.amount)
    for kind, amount in amounts.items():
        physical += amount * (kind in PHYSICAL)
    for key, _, ward in guard.pools:
        if isinstance(ward, Reduction) and not _bypassed(ward, counts_as):
            stops = min(ward.amount, left.get(key, 0), max(0, physical - armor))
            if stops > other_dr:
                other_dr, left[key] = stops, left[key] - stops
    by_dr = min(physical, armor + other_dr)
    if not hardness:
        return [Term("dr", -by_dr)]
    on_blow = min(physical - by_dr, max(0, hardness - other_dr))
    energy = sum(amount for kind, amount in amounts.items() if kind not in PHYSICAL and kind != "untyped")
    return [Term("dr", -by_dr), Term("hardness", -on_blow - min(energy, hardness - on_blow))]


def _ghostly(counts_as: frozenset[str], amount: int, kind: DamageType) -> int:
    if kind == "untyped" and "magic" not in counts_as:
        return amount
    return 0 if kind in PHYSICAL and "magic" not in counts_as else amount // 2


def _absorb(guard: Guard, left: Left, amount: int, kind: DamageType) -> int:
    for key, _, ward in guard.pools:
        if isinstance(ward, Resistance) and ward.type == kind and (taken := min(amount, left.get(key, 0))):
            left[key] -= taken
            amount -= taken
    return amount


def mitigated(guard: Guard, harm: Harm, left: Left | None = None) -> Breakdown:
    """What its pools absorb is taken out of `left`."""
    amounts: dict[DamageType, int] = {}
    for amount, damage_type in harm.parts:
        amounts[damage_type] = amounts.get(damage_type, 0) + max(0, amount)
    terms = [Term("rolled", sum(amounts.values()))]
    counts_as = harm.counts_as.union(amounts)

    def apply(source: Source, rule: _Rule) -> None:
        before = sum(amounts.values())
        amounts.update({kind: max(0, rule(amount, kind)) for kind, amount in amounts.items()})
        if change := sum(amounts.values()) - before:
            terms.append(Term(source, change))

    spared = harm.nonlethal and "nonlethal" in guard.immunities
    if spared or not guard.immunities.isdisjoint(amounts):
        apply("immunity", lambda amount, kind: 0 if spared or kind in guard.immunities else amount)
    if guard.incorporeal and "ghost_touch" not in counts_as:
        apply("incorporeal", partial(_ghostly, counts_as))
    weak_to = tuple(amounts) if harm.area and guard.swarm else guard.vulnerabilities
    if weak_to:
        apply("vulnerability", lambda amount, kind: amount * 3 // 2 if kind in weak_to else amount)
    if guard.halved:
        apply("halved", partial(_warded, guard, harm))
    for why, share in _shares(guard, harm):
        apply(why, partial(_scaled, share))
    if left:
        apply("absorbed", partial(_absorb, guard, left))
    if resisted := dict(guard.resistances):
        apply("resistance", lambda n, kind: n if kind in PHYSICAL else n - resisted.get(kind, 0))
    armor = guard.armor if harm.armor_dr is None else harm.armor_dr
    soaked = [] if harm.ignores_dr else _soak(guard, amounts, counts_as, armor, left or {})
    total = sum(amounts.values()) + sum([term.value for term in soaked])
    return Breakdown(total, (*terms, *[term for term in soaked if term.value]))
