"""Who sees whom: blindness, invisibility, fog, darkness and the senses that get past them."""

import re
from functools import lru_cache
from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.squares import FEET_A_SQUARE, Space
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.fight import Zone
from limiar.rules.field import positions
from limiar.rules.field.board import covered, zones
from limiar.rules.stats.numbers import Numbers

CONCEALMENT, TOTAL_CONCEALMENT = 20, 50
_USUAL_FEET = 60  # of a sense that states no range
_RANGE = r"\D{0,3}(?:(\d{1,4})\s*(m\b)?)?"
_DARKVISION = re.compile(rf"(?:darkvision|vis[aã]o no escuro){_RANGE}", re.IGNORECASE)
_BLINDSIGHT = re.compile(rf"(?:blindsight|percep[cç][aã]o [aà]s cegas){_RANGE}", re.IGNORECASE)
_LOW_LIGHT = re.compile(r"low.light|vis[aã]o na penumbra", re.IGNORECASE)
_IN_DARKNESS = re.compile(r"see in darkness|ver na escurid[aã]o", re.IGNORECASE)


class Senses(NamedTuple):
    darkvision: int  # feet
    blindsight: int
    low_light: bool
    sees_in_darkness: bool


@lru_cache(maxsize=1024)
def senses(listed: Text) -> Senses:
    """As a sheet words them, in either language."""
    text = listed if isinstance(listed, str) else listed.en

    def feet(sense: re.Pattern[str]) -> int:
        found = sense.search(text)
        if found is None or not found[1]:
            return _USUAL_FEET if found else 0
        return int(found[1]) * 10 // 3 if found[2] else int(found[1])

    return Senses(
        feet(_DARKVISION), feet(_BLINDSIGHT), bool(_LOW_LIGHT.search(text)), bool(_IN_DARKNESS.search(text))
    )


def concealment(campaign: Campaign, who: str, target: str) -> int:
    """Of the target from those eyes. Total concealment is not seeing it at all."""
    seer, seen = Numbers.of(campaign, who), Numbers.of(campaign, target)
    blind, talents = "blinded" in seer.profile.has, seer.talents
    invisible = "invisible" in seen.profile.has and not (
        "see_invisible" in talents or "true_seeing" in talents or "outlined" in seen.talents
    )
    invisible = invisible and not any(zone.reveals and target in zone.inside for zone in zones(campaign))
    if not (blind or invisible or campaign.fight.zones) or _feels(campaign, seer, target):
        return 0
    if blind or invisible:
        return TOTAL_CONCEALMENT
    feet = positions.feet_between(campaign, who, target) or 0
    return max(_by_fog(campaign, who, target, feet), _by_darkness(campaign, seer, seen, feet))


def unseen(campaign: Campaign, target: str, *, by: str) -> bool:
    return concealment(campaign, by, target) == TOTAL_CONCEALMENT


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
    reach = senses(seer.sheet.senses).blindsight
    return bool(reach) and (positions.feet_between(campaign, seer.creature.id, target) or 0) <= reach


def is_windswept(campaign: Campaign, who: str, target: str) -> bool:
    return any(z.barrier == "missiles" and between(campaign, z, who, target) for z in zones(campaign))


def is_screened(campaign: Campaign, own: Space, other: Space) -> bool:
    """Whether so much of a zone, such as a web, lies between them that it is total cover."""
    for zone in (zone for zone in campaign.fight.zones if zone.blocks and zone.map == campaign.fight.map):
        crossed = (
            covered(zone.squares).intersection(_line(own, other)).difference(own.squares(), other.squares())
        )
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
def _line(own: Space, other: Space) -> tuple[Spot, ...]:
    (x, y), (to_x, to_y) = ((at.x + at.side / 2, at.y + at.side / 2) for at in (own, other))
    count = 2 * int(max(abs(to_x - x), abs(to_y - y))) + 1
    return tuple(
        (int((x + (to_x - x) * n / count) // 1), int((y + (to_y - y) * n / count) // 1)) for n in range(count)
    )


def _by_fog(campaign: Campaign, who: str, target: str, feet: int) -> int:
    fogs = [
        z.obscures
        for z in zones(campaign)
        if z.obscures and who != target and between(campaign, z, who, target)
    ]
    return 0 if not fogs else TOTAL_CONCEALMENT if feet > 5 or "blinding" in fogs else CONCEALMENT


def _by_darkness(campaign: Campaign, seer: Numbers, seen: Numbers, feet: int) -> int:
    """A step down from bright is dim, and two are dark. Light and darkness cancel each other."""
    steps = [zone.light for zone in zones(campaign) if seen.creature.id in zone.inside]
    gloom, eyes = -min([0, *steps]) - max([0, *steps]), senses(seer.sheet.senses)
    if gloom <= 0 or eyes.sees_in_darkness or "true_seeing" in seer.talents:
        return 0
    darkvision = max(eyes.darkvision, seer.profile.highest("darkvision"))
    if (darkvision and feet <= darkvision) or (gloom == 1 and eyes.low_light):
        return 0
    return CONCEALMENT if gloom == 1 else TOTAL_CONCEALMENT
