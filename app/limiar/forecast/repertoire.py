"""The spells, abilities and items that the tactics can choose among."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from limiar.content.items.vessels import power_in
from limiar.model.items import Item
from limiar.model.payloads import Payload
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.caching import Cache, remembered
from limiar.rules.powers.casting import through
from limiar.rules.powers.vessels import suits, uses_left
from limiar.rules.stats import scaling
from limiar.rules.stats.derivation import steady
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.profile import Profile

Sides: TypeAlias = Literal["allies", "foes", "both"]  # on whom it may be worth using


class Way(NamedTuple):
    """A power with one of its choices, and fixed numbers."""

    listed: Power
    choice: int | None
    fixed: Power
    item: str | None  # that holds it
    cost: str
    spends: str  # it has a use while nothing is spent under this key, if there is one
    sides: Sides
    rod: str | None = None  # that it is cast through


RODS = ("empower", "maximize", "quicken")

_known = Cache[tuple[object, list[Way]]](4096)
_unspent = Cache[tuple[object, list[Way]]](4096)


@steady
def _kit(p: Profile) -> tuple[object, ...]:
    """All that its own ways depend on: features lend powers and raise DCs too."""
    return id(p.sheet), *map(id, p.features), scaling.measures(p), p.every_term("daily_uses")


def _ways(numbers: Numbers) -> list[Way]:
    key = (_kit(numbers.profile), *[id(effect.power) for effect in numbers.creature.effects if effect.power])
    return (_known.get(key) or _known.keep(key, (numbers, _with_rods(numbers, list(_read(numbers))))))[1]


def _with_rods(numbers: Numbers, ways: list[Way]) -> list[Way]:
    """Those that make a spell stronger or quicker."""
    rods = [one for one in numbers.profile.sheet.items if one.kind == "gear" and one.metamagic in RODS]
    return ways + [
        way._replace(fixed=cast, cost=cast.cost, rod=rod.id)
        for rod in rods
        if uses_left(rod) and rod.place != "dropped"
        for way in ways
        if not way.item and suits(rod, way.listed) and (rod.metamagic == "quicken" or way.fixed.damage)
        for cast in (through(rod, way.fixed),)
    ]


@remembered(4)
def ready_ways(numbers: Numbers) -> list[Way]:
    """Those that it has a use left of."""
    ways, creature = _ways(numbers), numbers.creature
    key = (id(ways), frozenset(creature.spent.items()), *creature.recharging)
    return (_unspent.get(key) or _unspent.keep(key, (ways, _ready(numbers, ways))))[1]


def _ready(numbers: Numbers, ways: list[Way]) -> list[Way]:
    spent, recharging = numbers.creature.spent, numbers.creature.recharging
    return [
        way
        for way in ways
        if (way.spends and way.spends not in spent) or way.item or numbers.has_use(way.listed)
        if not (recharging and way.listed.uses_key in recharging)
    ]


def has_powers(numbers: Numbers, *costs: str) -> bool:
    """Ready to be used for one of these."""
    return any(way.cost in costs for way in ready_ways(numbers))


def has_touches(numbers: Numbers) -> bool:
    return any(way.fixed.touch == "melee" for way in ready_ways(numbers))


def has_ranged_powers(numbers: Numbers) -> bool:
    """Something against foes that a move could bring to bear."""
    powers = (way.fixed for way in ready_ways(numbers) if way.cost == "standard")
    return any(not (one.helps or one.touch == "melee") and (one.area or one.range) for one in powers)


def _is_playable(power: Power) -> bool:
    """An attack that states no reach may wait on what only its text tells, such as a victim already held."""
    aimed = power.range is not None or power.area or power.touch or power.overruns or power.helps
    waits = (
        not (aimed or power.on_held)
        and power.spell_level is None
        and (power.narrated or power.cost == "free")
    )
    return not (waits or power.situational or power.lengthy or power.cost == "immediate")


def carried_power(item: Item, owner: Sheet) -> Power | None:
    """Anyone drinks a potion. Only a caster is trusted with a scroll or a wand, and nobody with an oil."""
    if item.kind != "gear" or item.spell is None or item.place == "dropped" or not uses_left(item):
        return None
    vessel = item.spell.vessel
    return power_in(item.spell) if vessel == "potion" or (vessel != "oil" and owner.caster_level) else None


def _read(numbers: Numbers) -> Iterator[Way]:
    sheet = numbers.profile.sheet
    held = ((carried_power(item, sheet), item.id) for item in sheet.items)
    for power, item in (*((power, None) for power in numbers.powers), *held):
        if power is None or power.play == "text" or not is_weighed(power):
            continue
        fixed, cost = numbers.fixed(power), "swift" if "quicken" in power.metamagic else power.cost
        own = power.casting != "converted" and (power.daily_uses or not power.is_prepared)
        spends = numbers.allowance(power)[0] if own else ""
        if not power.choices:
            yield Way(power, None, fixed, item, cost, spends, _sides(fixed))
        for n in range(len(fixed.choices[: 1 if power.at_random else None])):
            if not fixed.choices[n].situational:
                yield Way(power, n, _varied(fixed, n), item, cost, spends, _sides(_varied(fixed, n)))


@remembered(1024)
def _sides(power: Power) -> Sides:
    """Positive and negative energy heal some and harm others, and what ends effects can do either too."""
    kinds = {one.type if one.do == "hurt" else one.do for one in power.outcomes}
    if power.instead or not kinds.isdisjoint(("heal", "positive", "negative", "end", "dispel")):
        return "both"
    return "allies" if power.harmless else "foes" if power.damage or power.save else "both"


@remembered(1024)
def _varied(power: Power, choice: int) -> Power:
    return power.varied(power.choices[choice]).but(choices=())


def _counts(payload: Payload) -> bool:
    for one in (*payload.outcomes, *payload.if_saved):
        blank = (
            one.do == "give"
            and one.what == "custom"
            and not (one.grants or one.images or one.dominates or one.temporary_hp)
        )
        if not (blank or one.do in ("teleport", "restore") or (one.do == "zone" and not one.triggers)):
            return True
    inner = (*payload.instead, *filter(None, [payload.then]))
    return payload.touch == "flung" or any(map(_counts, inner))


def is_weighed(power: Power) -> bool:
    """Whether the tactics can see any worth in it."""
    return _is_playable(power) and any(map(_counts, (power, *power.choices)))
