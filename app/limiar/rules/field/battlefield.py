"""What the grid says about an attack: reach, flanking, cover, and who threatens whom."""

from collections.abc import Mapping
from typing import NamedTuple

from limiar.geometry.cover import Cover, cover, flank, is_between, melee_cover
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance, stations, within_reach
from limiar.model.campaign import Campaign
from limiar.model.commands import Circumstances
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.model.refusal import Reason, Refusal
from limiar.rules.caching import remembered
from limiar.rules.field import barriers, positions, sight
from limiar.rules.field.board import board, zones
from limiar.rules.game.everyone import everyone
from limiar.rules.stats import reach
from limiar.rules.stats.numbers import Numbers

_AT_WAR = (("party", "foes"), ("foes", "party"))


class Surroundings(NamedTuple):
    """An attack's circumstances, with the grid's answer wherever the GM gave none."""

    feet: int | None
    flanking: bool
    cover: Cover
    into_melee: bool


def opposed(campaign: Campaign, one: str, other: str) -> bool:
    creatures = campaign.creatures
    return (creatures[one].side, creatures[other].side) in _AT_WAR


def swallower(campaign: Campaign, who: str) -> str | None:
    """The creature that it is inside."""
    for effect in campaign.creatures[who].effects:
        if effect.what == "swallowed" and effect.partner in campaign.creatures:
            return effect.partner
    return None


def foes_of(campaign: Campaign, who: str) -> list[str]:
    """Of those on the grid."""
    creatures = campaign.creatures
    side = creatures[who].side
    return [other for other in positions.spaces(campaign) if (side, creatures[other].side) in _AT_WAR]


def reaches(numbers: Numbers, weapon: Weapon, own: Space, other: Space, *, attacking: bool = False) -> bool:
    dead, far = reach.ring(numbers.profile, weapon, attacking)
    return within_reach(own, other, far) and (dead < 0 or distance(own, other) > dead)


def striking_squares(numbers: Numbers, weapon: Weapon, own: Space, other: Space) -> list[Square]:
    """Where it could stand for its attack to reach, walls and creatures aside."""
    return stations(own, other, *reach.ring(numbers.profile, weapon, True))


def is_blocked(campaign: Campaign, own: Space, other: Space) -> bool:
    """Whether there is no line of effect between them."""
    if not campaign.fight.zones and campaign.fight.map is None:
        return False
    return sight.is_screened(campaign, own, other) or wall_cover(campaign, own, other) == "total"


def wall_cover(campaign: Campaign, own: Space, other: Space) -> Cover:
    walls = board(campaign).walls
    if not walls.segments:
        return "none"
    return (melee_cover if distance(own._replace(z=other.z), other) <= 1 else cover)(walls, own, other)


def threatening(campaign: Campaign, who: str, other: Space) -> Weapon | None:
    """The weapon with which a creature on the grid threatens that space."""
    own, numbers = positions.spaces(campaign).get(who), everyone(campaign)[who]
    if own and numbers.can_act:
        for weapon, dead, far in reach.threats(numbers.profile):
            if within_reach(own, other, far) and distance(own, other) > dead:
                return weapon if wall_cover(campaign, own, other) != "total" else None
    return None


def threatened_squares(campaign: Campaign, who: str) -> list[Square]:
    """All that a creature threatens, its own among them. None while it is off the grid."""
    own, numbers = positions.space(campaign, who), Numbers.of(campaign, who)
    span = reach.farthest(numbers.profile)
    if own is None or not span or not numbers.can_act:
        return []
    rings = {(dead, far) for _, dead, far in reach.threats(numbers.profile)}
    # Reach is mutual, so these are where a small creature would stand to reach it.
    reached = {spot for dead, far in rings for spot in stations(Space(0, 0), own, dead, far)}
    unwalled = not board(campaign).walls.segments
    return [
        spot
        for spot in Space(own.x - span, own.y - span, own.side + 2 * span).squares()
        if spot in reached and (unwalled or wall_cover(campaign, own, Space(*spot)) != "total")
    ]


def surroundings(
    campaign: Campaign, who: str, target: str, given: Circumstances, *, ranged: bool
) -> Surroundings:
    spaces = positions.spaces(campaign)
    own, other = spaces.get(who), spaces.get(target)
    feet, flanking, into_melee = given.distance, given.flanking, given.into_melee
    shelter: Cover = "wall" if given.cover else "none"
    if own and other:
        feet = distance(own, other) * FEET_A_SQUARE if feet is None else feet
        creatures, side = campaign.creatures, campaign.creatures[who].side
        if flanking is None and not ranged:
            for ally, at in spaces.items():
                if creatures[ally].side == side and who != ally != target and flank(own, at, other):
                    flanking = flanking or bool(threatening(campaign, ally, other))
        if into_melee is None and ranged:
            allies = (one for one in spaces if creatures[one].side == side and who != one != target)
            into_melee = any(_engaged(campaign, ally, spaces[ally], target, other) for ally in allies)
        if given.cover is None:
            shelter = cover_of(campaign, who, target, ranged=ranged)
            screens = campaign.fight.zones and shelter == "none" and feet > FEET_A_SQUARE
            if screens and any(z.covers and sight.between(campaign, z, who, target) for z in zones(campaign)):
                shelter = "wall"
    return Surroundings(feet, bool(flanking) and not ranged, shelter, bool(into_melee) and ranged)


def _engaged(campaign: Campaign, ally: str, at: Space, target: str, other: Space) -> bool:
    """A target 10 feet or more from the nearest friend is safe to shoot at."""
    if distance(at, other) > 1 or not Numbers.of(campaign, ally).awake:
        return False
    return bool(threatening(campaign, ally, other) or threatening(campaign, target, at))


def cover_of(campaign: Campaign, who: str, target: str, *, ranged: bool, at: Space | None = None) -> Cover:
    """With `at`, as it would be if the target stood there."""
    spaces = positions.spaces(campaign)
    own, other = spaces.get(who), at or spaces.get(target)
    if own is None or other is None:
        return "none"
    walls = board(campaign).walls
    if not ranged and within_reach(own, other, 1):
        return melee_cover(walls, own, other) if walls.segments else "none"
    between = _between(spaces, own, other)
    bodies = [spaces[body] for body in between if body != target and _gives_cover(Numbers.of(campaign, body))]
    return cover(walls, own, other, bodies)


@remembered(8)
def _between(spaces: Mapping[str, Space], own: Space, other: Space) -> list[str]:
    return [body for body, space in spaces.items() if is_between(space, own, other)]


def sheltered(campaign: Campaign, origin: tuple[int, int], who: str) -> bool:
    """Whether a wall covers it from an area that spreads from this square."""
    own = positions.space(campaign, who)
    return own is not None and cover(board(campaign).walls, Space(*origin), own) != "none"


def _gives_cover(numbers: Numbers) -> bool:
    return numbers.awake and "incorporeal" not in numbers.profile.has


def out_of_reach(
    campaign: Campaign, who: str, target: str, weapon: Weapon | None, given: Circumstances
) -> Refusal | None:
    """Why an attack cannot get there. With no weapon, it is the creature's own arm."""
    known, spaces = everyone(campaign), positions.spaces(campaign)
    numbers, foe = known[who], known[target]
    attacker, defender = numbers.who, foe.who
    if "swallowed" in numbers.profile.has or "swallowed" in foe.profile.has:
        for inner, outer in ((who, target), (target, who)):
            if (holder := swallower(campaign, inner)) and holder != outer:
                return Refusal("swallowed", known[inner].who, other=known[holder].who)
    ranged = weapon is not None and weapon.ranged
    if refusal := barriers.barrier(numbers, foe, weapon):
        return refusal
    own, other = spaces.get(who), spaces.get(target)
    if weapon and ranged:
        feet = positions.feet_between(campaign, who, target) if given.distance is None else given.distance
        farthest = weapon.range * (5 if weapon.thrown else 10)
        if farthest and (feet or 0) > farthest:
            return Refusal("out_of_reach", attacker, other=defender, value=feet, limit=farthest)
    elif own and other and given.distance is None:
        arm, its_turn = numbers.profile.arm, campaign.fight.active in (who, None)
        if not (
            reaches(numbers, weapon, own, other, attacking=its_turn)
            if weapon
            else within_reach(own, other, arm // FEET_A_SQUARE)
        ):
            limit = reach.squares(numbers, weapon, attacking=its_turn) * FEET_A_SQUARE if weapon else arm
            feet = distance(own, other) * FEET_A_SQUARE
            reason: Reason = "out_of_reach" if feet > limit else "too_close"
            return Refusal(reason, attacker, other=defender, value=feet, limit=limit)
    shot = weapon and ranged and not (weapon.touch or weapon.thrown)
    if shot and given.cover is None and sight.is_windswept(campaign, who, target):
        return Refusal("total_cover", attacker, other=defender)
    walled = own and other and given.cover is None and is_blocked(campaign, own, other)
    return Refusal("total_cover", attacker, other=defender) if walled else None
