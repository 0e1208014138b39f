"""Who sees whom: blindness, invisibility, fog, darkness and the senses that get past them."""

from functools import lru_cache
from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.squares import FEET_A_SQUARE, Space
from limiar.model.campaign import Campaign
from limiar.model.fight import Zone
from limiar.model.vocabulary import Veil
from limiar.rules.field import light, positions
from limiar.rules.field.board import covered, zones
from limiar.rules.field.light import BRIGHT, DARK, DIM
from limiar.rules.field.senses import senses
from limiar.rules.game.everyone import everyone
from limiar.rules.stats.creature_types import is_lifeless
from limiar.rules.stats.numbers import Numbers

CONCEALMENT, TOTAL_CONCEALMENT = 20, 50


class Seen(NamedTuple):
    concealment: int  # total concealment is not seeing it at all
    veil: Veil | None = None  # what gives it


_PLAINLY = Seen(0)


def sight(campaign: Campaign, who: str, target: str) -> Seen:
    """How those eyes see the target. Walls are a matter of cover."""
    known = everyone(campaign)
    seer, seen = known[who], known[target]
    blind, talents, fight = "blinded" in seer.profile.has, seer.talents, campaign.fight
    invisible = "invisible" in seen.profile.has and not (
        "see_invisible" in talents or "true_seeing" in talents or "outlined" in seen.talents
    )
    invisible = invisible and not any(zone.reveals and target in zone.inside for zone in zones(campaign))
    unlit = (
        fight.map is not None and fight.map in campaign.maps and campaign.maps[fight.map].light != "bright"
    )
    hazy = fight.zones and [zone for zone in fight.zones if zone.obscures or zone.light]
    if not (blind or invisible or unlit or hazy) or _feels(campaign, seer, target):
        return _PLAINLY
    if blind or invisible:
        return Seen(TOTAL_CONCEALMENT, "blinded" if blind else "invisible")
    feet = positions.feet_between(campaign, who, target) or 0
    fog, gloom = _by_fog(campaign, seer, target, feet), _by_darkness(campaign, seer, seen, feet)
    if who == target or not (fog or gloom):
        return _PLAINLY
    return Seen(fog, "fog") if fog >= gloom else Seen(gloom, "dim" if gloom == CONCEALMENT else "dark")


def concealment(campaign: Campaign, who: str, target: str) -> int:
    return sight(campaign, who, target).concealment


def veil_behind(campaign: Campaign, who: str, target: str, miss_chance: int) -> Veil | None:
    """What gives a blow its miss chance, if that is a matter of sight."""
    seen = sight(campaign, who, target)
    return seen.veil if seen.concealment >= miss_chance else None


def unseen(campaign: Campaign, target: str, *, by: str) -> bool:
    return sight(campaign, by, target).concealment == TOTAL_CONCEALMENT


def blinks(seer: Numbers, seen: Numbers) -> int:
    """The chance that an attack meets nothing, as one of the two flickers between planes."""
    if "blinking" not in seen.talents:
        return CONCEALMENT * ("blinking" in seer.talents)
    return TOTAL_CONCEALMENT if seer.talents.isdisjoint(("see_invisible", "true_seeing")) else CONCEALMENT


def is_fooled(campaign: Campaign, who: str, target: str) -> bool:
    """Whether a blur or mirror images work on it."""
    seer = Numbers.of(campaign, who)
    return not (
        "true_seeing" in seer.talents or _feels(campaign, seer, target) or unseen(campaign, target, by=who)
    )


def _feels(campaign: Campaign, seer: Numbers, target: str) -> bool:
    own = senses(seer.profile)
    reach = own.blindsight
    if own.lifesense > reach and not is_lifeless(campaign.creatures[target].sheet):
        reach = own.lifesense
    return bool(reach) and (positions.feet_between(campaign, seer.creature.id, target) or 0) <= reach


def is_windswept(campaign: Campaign, who: str, target: str) -> bool:
    return any(z.barrier == "missiles" and between(campaign, z, who, target) for z in zones(campaign))


def is_screened(campaign: Campaign, own: Space, other: Space) -> bool:
    """Whether so much of a zone, such as a web, lies between them that it is total cover."""
    for zone in campaign.fight.zones:
        if not zone.blocks or zone.map != campaign.fight.map:
            continue
        crossed = covered(zone.squares) & _line(own, other)
        if len(crossed) * FEET_A_SQUARE < zone.blocks:
            continue
        crossed = crossed.difference(own.squares(), other.squares())
        across = max(len({x for x, _ in crossed}), len({y for _, y in crossed}))
        if across * FEET_A_SQUARE >= zone.blocks:
            return True
    return False


def between(campaign: Campaign, zone: Zone, who: str, target: str) -> bool:
    """Whether either is in it, or it lies across the line from one to the other."""
    own, other = positions.space(campaign, who), positions.space(campaign, target)
    if who in zone.inside or target in zone.inside:
        return True
    return bool(own and other and not covered(zone.squares).isdisjoint(_line(own, other)))


@lru_cache(maxsize=4096)
def _line(own: Space, other: Space) -> frozenset[Spot]:
    (x, y), (to_x, to_y) = ((at.x + at.side / 2, at.y + at.side / 2) for at in (own, other))
    count = 2 * int(max(abs(to_x - x), abs(to_y - y))) + 1
    return frozenset(
        (int((x + (to_x - x) * n / count) // 1), int((y + (to_y - y) * n / count) // 1)) for n in range(count)
    )


def _by_fog(campaign: Campaign, seer: Numbers, target: str, feet: int) -> int:
    who, clear = seer.creature.id, "mist" if senses(seer.profile).sees_in_fog else None
    fogs = [
        z.obscures
        for z in zones(campaign)
        if z.obscures and z.obscures != clear and who != target and between(campaign, z, who, target)
    ]
    return 0 if not fogs else TOTAL_CONCEALMENT if feet > 5 or "blinding" in fogs else CONCEALMENT


def is_in_the_dark(campaign: Campaign, who: str) -> bool:
    """Whether it cannot make out the ground that it stands on."""
    if not light.is_gloomy(campaign):
        return False
    numbers = Numbers.of(campaign, who)
    feels = senses(numbers.profile).blindsight
    return not feels and _by_darkness(campaign, numbers, numbers, 0) == TOTAL_CONCEALMENT


def _by_darkness(campaign: Campaign, seer: Numbers, seen: Numbers, feet: int) -> int:
    lighting, eyes, target = light.lighting(campaign), senses(seer.profile), seen.creature.id
    if lighting is None or eyes.sees_in_darkness:
        return 0
    steps = light.net_steps(zone.light for zone in zones(campaign) if target in zone.inside)
    aimless = any(zone.light and not zone.squares and target in zone.inside for zone in zones(campaign))
    if not aimless and (at := positions.space(campaign, target)):
        level = lighting.level(at, eyes.low_light)
    else:  # with no distance to go by, a light that either carries is near enough
        near = any(light.feet_lit_by(campaign, who) > 0 for who in (target, seer.creature.id))
        level = light.level_of(lighting.ambient, steps, BRIGHT if near else DARK, eyes.low_light)
    glows = "outlined" in seen.talents and steps >= 0 and seen is not seer
    if level == BRIGHT or glows or (level >= DARK and eyes.darkvision and feet <= eyes.darkvision):
        return 0
    return CONCEALMENT if level == DIM else TOTAL_CONCEALMENT
