"""The ground that the player characters see now, by their lines of sight and the light that there is."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from limiar.geometry.fog import Mask, Size, both, union
from limiar.geometry.paths import Spot
from limiar.geometry.radius import Source
from limiar.geometry.squares import Space
from limiar.geometry.vision import visible
from limiar.geometry.walls import Point, Walls, off_the_wall
from limiar.model.campaign import Campaign
from limiar.rules.caching import remembered
from limiar.rules.field import lit, rays
from limiar.rules.field.board import board
from limiar.rules.field.light import BRIGHT, is_gloomy, lighting
from limiar.rules.field.positions import space
from limiar.rules.field.senses import Senses, senses
from limiar.rules.stats.numbers import Numbers


class Watcher(NamedTuple):
    at: Space
    eyes: Senses


@remembered(2)
def as_shown(campaign: Campaign) -> Campaign:
    """Without the lights and the zones that hidden creatures bear, which would give them away."""
    fight = campaign.fight
    hidden = {who: one for who, one in fight.combatants.items() if one.hidden}
    if not (hidden and (fight.zones or is_gloomy(campaign))):
        return campaign
    return campaign.but(
        fight=fight.but(
            combatants={**fight.combatants, **{who: one.but(square=None) for who, one in hidden.items()}},
            zones=tuple(zone for zone in fight.zones if zone.bearer not in hidden),
        )
    )


@remembered(2)
def sighted(campaign: Campaign) -> dict[str, Numbers]:
    """The player characters who can look. A hidden one is left out, since its view would give it away."""
    found = {}
    for who, combatant in campaign.fight.combatants.items():
        if campaign.creatures[who].sheet.role == "pc" and not combatant.hidden:
            numbers = Numbers.of(campaign, who)
            if numbers.awake and "blinded" not in numbers.profile.has:
                found[who] = numbers
    return found


def watchers(campaign: Campaign) -> dict[str, Watcher]:
    return {
        who: Watcher(at, senses(numbers.profile))
        for who, numbers in sighted(campaign).items()
        if (at := space(campaign, who))
    }


@lru_cache(maxsize=256)
def _outline(walls: Walls, square: Spot, bounds: Size) -> list[Point]:
    return visible(walls, off_the_wall(walls, (square[0] + 0.5, square[1] + 0.5)), (0, 0, *bounds))


@lru_cache(maxsize=256)
def _view(walls: Walls, square: Spot, bounds: Size) -> Mask:
    return rays.cells_inside(_outline(walls, square, bounds), bounds)


def _eyes(spaces: Iterable[Space]) -> list[Spot]:
    """A big creature looks from each of its corner squares."""
    return sorted({(at.x + dx, at.y + dy) for at in spaces for dx, dy in product((0, at.side - 1), repeat=2)})


def outlines(campaign: Campaign) -> tuple[list[Point], ...]:
    """The exact edge, in squares, of each eye's line of sight."""
    terrain, eyes = board(campaign), _eyes(one.at for one in watchers(campaign).values())
    return tuple(_outline(terrain.opaque, eye, terrain.bounds) for eye in eyes) if terrain.bounds else ()


def in_line(campaign: Campaign, spaces: Iterable[Space]) -> Mask:
    """What no wall hides from them, be it lit or not."""
    terrain = board(campaign)
    return (
        union(_view(terrain.opaque, eye, terrain.bounds) for eye in _eyes(spaces)) if terrain.bounds else ()
    )


def seen_by(campaign: Campaign, looking: Iterable[Watcher]) -> Mask:
    light, bounds, looking = lighting(as_shown(campaign)), board(campaign).bounds, list(looking)
    if light is None or bounds is None:
        return in_line(campaign, (one.at for one in looking))
    seen: list[Mask] = []
    for at, eyes in looking:
        line = in_line(campaign, [at])
        seen += (
            lit.lit(light, eyes.low_light, line, bounds),
            both(line, lit.felt(light, Source.of(at), eyes, bounds)),
        )
    return union(seen)


def faces_gloom(campaign: Campaign) -> bool:
    """Whether anything along their lines of sight may be less than brightly lit."""
    light, terrain = lighting(as_shown(campaign)), board(campaign)
    if light is None or terrain.bounds is None or light.ambient < BRIGHT:
        return light is not None
    darkened = (
        m for steps, m in lit.regions(light.steps, terrain.opaque, terrain.bounds).items() if steps < 0
    )
    return bool(both(union(darkened), in_line(campaign, (one.at for one in watchers(campaign).values()))))


def is_limited(campaign: Campaign) -> bool:
    """Whether fog or darkness may keep any of the map from the players."""
    battle_map = campaign.map
    return battle_map is not None and (battle_map.fog != "none" or is_gloomy(as_shown(campaign)))


@remembered(1)  # it is asked for every token
def in_view(campaign: Campaign) -> Mask:
    """The cells that the players are shown as they are now. What is dark must be seen, whatever the fog."""
    battle_map = campaign.map
    if battle_map is None:
        return ()
    if battle_map.fog == "sight":
        return seen_by(campaign, watchers(campaign).values())
    light, bounds = lighting(as_shown(campaign)), (battle_map.columns, battle_map.rows)
    lifted = battle_map.explored if battle_map.fog == "brush" else lit.everywhere(bounds)
    if light is None:
        return lifted
    return both(
        lifted, union((lit.lit_anyway(light, bounds), seen_by(campaign, watchers(campaign).values())))
    )
