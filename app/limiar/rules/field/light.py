"""What lights a fight, and how light a place is."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from math import ceil, dist, floor
from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.radius import Source, reaches
from limiar.geometry.squares import FEET_A_SQUARE, Space
from limiar.geometry.walls import Walls, off_the_wall
from limiar.model.campaign import Campaign
from limiar.model.fight import Zone
from limiar.model.maps import Ambient, Lights
from limiar.rules.caching import Cache, remembered
from limiar.rules.field import positions
from limiar.rules.field.board import board, zones
from limiar.rules.stats.numbers import Numbers

PITCH, DARK, DIM, BRIGHT = -1, 0, 1, 2  # in the first, even darkvision fails
_AMBIENT: dict[Ambient, int] = {"sunlit": BRIGHT, "bright": BRIGHT, "dim": DIM, "dark": DARK}
_ALONG_A_WALL = 3  # squares between the lamps that stand for a shining one


class Lamp(NamedTuple):
    source: Source
    squares: float  # lit brightly

    def radius(self, level: int, low_light: bool) -> float:
        """In squares, within which it gives at least so much light to such eyes."""
        return self.squares * (2 if level == DIM else 1) * (2 if low_light else 1)


def level_of(ambient: int, steps: int, shone: int, low_light: bool) -> int:
    """From the map's own light, the steps of magic there, and the best that a lamp gives."""
    if steps <= -2 and ambient < BRIGHT:
        return PITCH
    level = max(DARK, min(BRIGHT, ambient + steps))
    level = BRIGHT if low_light and level == DIM else level
    return level if steps < 0 else max(level, shone)


def net_steps(steps: Iterable[int]) -> int:
    """The strongest light against the strongest darkness."""
    steps = [0, *steps]
    up, down = max(steps), min(steps)
    return min(0, up + down) if down else up


class Lamps:
    """Those that shine among these walls. What they light is kept, since most of them never move."""

    def __init__(self, walls: Walls, lamps: tuple[Lamp, ...]) -> None:
        self.walls, self._given = walls, lamps
        self._shone: dict[tuple[Space, bool], int] = {}

    @cached_property
    def each(self) -> tuple[Lamp, ...]:
        moved = ((lamp, off_the_wall(self.walls, lamp.source[:2])) for lamp in self._given)
        return tuple(lamp._replace(source=lamp.source._replace(x=x, y=y)) for lamp, (x, y) in moved)

    def shine(self, at: Space, low_light: bool) -> int:
        """The best light that they give to one square of a creature, which is `at.side` tall."""
        if (at, low_light) not in self._shone:
            center, best = off_the_wall(self.walls, (at.x + 0.5, at.y + 0.5)), DARK
            for lamp in self.each:
                source = lamp.source
                if abs(source.x - at.x) > 4 * lamp.squares + source.spread + 1:  # as most are
                    continue
                rise = max(0, at.z - source.z - round(2 * source.spread), source.z - at.z - at.side + 1)
                level = best
                while level < BRIGHT and reaches(source, lamp.radius(level + 1, low_light), center, rise):
                    level += 1
                if level > best and not self.walls.block(source[:2], center):
                    best = level
                    if best == BRIGHT:
                        break
            self._shone[at, low_light] = best
        return self._shone[at, low_light]


_lamps = lru_cache(maxsize=16)(Lamps)


class Lighting(NamedTuple):
    ambient: int
    steps: Mapping[Spot, int]  # that magic adds or takes away, where it does
    lamps: tuple[Lamps, ...]  # those of the map, and those that come and go

    def level(self, at: Space, low_light: bool) -> int:
        """Of the best lit square of a space."""
        best = PITCH
        for x, y in at.squares():
            steps, spot = self.steps.get((x, y), 0), Space(x, y, at.side, at.z)
            shone = max(each.shine(spot, low_light) for each in self.lamps)
            best = max(best, level_of(self.ambient, steps, shone, low_light))
        return best


def ambient(campaign: Campaign) -> int:
    battle_map = campaign.map
    return _AMBIENT[battle_map.light] if battle_map else BRIGHT


def is_gloomy(campaign: Campaign) -> bool:
    """Whether anywhere may be less than brightly lit."""
    fight = campaign.fight  # spelled out, since a fight by day asks all the time
    if fight.map is not None and ambient(campaign) < BRIGHT:
        return True
    return bool(fight.zones) and any(zone.light < 0 for zone in zones(campaign))


def passing(campaign: Campaign, who: str, square: Spot) -> Campaign:
    """With a creature, and the light that it carries, on a square along its way."""
    fight = campaign.fight
    there = {**fight.combatants, who: fight.combatants[who].but(square=square)}
    return campaign.but(fight=fight.but(combatants=there))


def feet_lit_by(campaign: Campaign, who: str) -> int:
    """Brightly, by whatever it carries."""
    borne = (zone.glow for zone in campaign.fight.zones if zone.bearer == who)
    return max((Numbers.of(campaign, who).profile.highest("light"), *borne))


@remembered(4)
def lighting(campaign: Campaign) -> Lighting | None:
    """None where all is bright."""
    if not is_gloomy(campaign):
        return None
    here, walls, battle_map = zones(campaign), board(campaign).opaque, campaign.map
    steps = _steps([zone for zone in here if zone.light])
    carried = (
        Lamp(Source.of(at), feet / FEET_A_SQUARE)
        for who, at in positions.spaces(campaign).items()
        if (feet := feet_lit_by(campaign, who)) > 0
    )
    lying = (lamp for zone in here if zone.glow and not zone.bearer for lamp in _of_a_zone(zone))
    groups = (_of_a_map(battle_map.lights) if battle_map else (), (*carried, *lying))
    return Lighting(ambient(campaign), steps, tuple(_lamps(walls, _unquenched(g, steps)) for g in groups))


_known_steps = Cache[tuple[list[Zone], dict[Spot, int]]](8)


def _steps(magic: list[Zone]) -> dict[Spot, int]:
    key = tuple((id(zone.squares), zone.light) for zone in magic)
    if key not in _known_steps:
        found: dict[Spot, list[int]] = {}
        for zone in magic:
            for square in zone.squares:
                found.setdefault(square, []).append(zone.light)
        _known_steps.keep(key, (magic, {at: net for at, each in found.items() if (net := net_steps(each))}))
    return _known_steps[key][1]


def _unquenched(lamps: tuple[Lamp, ...], steps: Mapping[Spot, int]) -> tuple[Lamp, ...]:
    if not steps:
        return lamps
    return tuple(lamp for lamp in lamps if steps.get((floor(lamp.source.x), floor(lamp.source.y)), 0) >= 0)


@remembered(4)
def _of_a_map(lights: Lights) -> tuple[Lamp, ...]:
    return tuple(Lamp(Source(x, y), feet / FEET_A_SQUARE) for x, y, feet in lights)


def _of_a_zone(zone: Zone) -> Iterator[Lamp]:
    squares = zone.glow / FEET_A_SQUARE
    if zone.edge:
        # On its own squares, which end where a real wall cuts it short.
        count = ceil(len(zone.squares) / _ALONG_A_WALL)
        for n in range(count):
            x, y = zone.squares[(2 * n + 1) * len(zone.squares) // (2 * count)]
            yield Lamp(Source(x + 0.5, y + 0.5), squares)
    elif zone.squares:
        yield Lamp(Source(*_middle(zone.squares)), squares)


@remembered(16)
def _middle(squares: tuple[Spot, ...]) -> tuple[float, float]:
    """Within them, even where walls have cut them to an odd shape."""
    x, y = (sum(along) / len(squares) + 0.5 for along in zip(*squares, strict=True))
    corner = round(x), round(y)
    if set(Space(corner[0] - 1, corner[1] - 1, 2).squares()).issubset(squares):
        return corner
    return min(((sx + 0.5, sy + 0.5) for sx, sy in squares), key=lambda center: dist(center, (x, y)))
