"""Fog: what the player characters see, what they remember, and whom their screen may show."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from limiar.geometry.fog import Mask, holds, inside, union
from limiar.geometry.paths import Spot
from limiar.geometry.squares import Space
from limiar.geometry.vision import visible
from limiar.geometry.walls import Point, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS, Map
from limiar.rules.board import board_of
from limiar.rules.game import Game
from limiar.rules.memory import remembered
from limiar.rules.numbers import Numbers
from limiar.rules.positions import space
from limiar.rules.situation import unseen

_OFF_THE_WALL = (3e-4, 1e-4)
_CELLS = tuple(product(range(FOG_CELLS), repeat=2))
_MIDDLE = tuple(product((FOG_CELLS // 2 - 1, FOG_CELLS // 2), repeat=2))


def _sighted(campaign: Campaign) -> dict[str, Numbers]:
    """The player characters who can look. A hidden one is left out, since its view would give it away."""
    found = {}
    for who, combatant in campaign.fight.combatants.items():
        if campaign.creatures[who].sheet.role == "pc" and not combatant.hidden:
            numbers = Numbers.of(campaign, who)
            if numbers.awake and "blinded" not in numbers.profile.has:
                found[who] = numbers
    return found


def _watchers(campaign: Campaign) -> dict[str, Space]:
    return {who: at for who in _sighted(campaign) if (at := space(campaign, who))}


@lru_cache(maxsize=256)
def _outline(walls: Walls, square: Spot, columns: int, rows: int) -> list[Point]:
    eye = (square[0] + 0.5, square[1] + 0.5)
    if walls.block(eye, eye):  # from on top of a wall it would see both sides
        eye = (eye[0] + _OFF_THE_WALL[0], eye[1] + _OFF_THE_WALL[1])
    return visible(walls, eye, (columns, rows))


@lru_cache(maxsize=256)
def _view(walls: Walls, square: Spot, columns: int, rows: int) -> Mask:
    outline = [(x * FOG_CELLS, y * FOG_CELLS) for x, y in _outline(walls, square, columns, rows)]
    return inside(outline, (columns * FOG_CELLS, rows * FOG_CELLS))


def _eyes(spaces: Iterable[Space]) -> list[Spot]:
    """A big creature looks from each of its corner squares."""
    return sorted({(at.x + dx, at.y + dy) for at in spaces for dx, dy in product((0, at.side - 1), repeat=2)})


def _seen_from(chart: Map, spaces: Iterable[Space]) -> Mask:
    walls = board_of(chart).walls
    return union(_view(walls, eye, chart.columns, chart.rows) for eye in _eyes(spaces))


def outlines(campaign: Campaign) -> tuple[list[Point], ...]:
    """The exact edge, in squares, of what each eye sees now under line-of-sight fog."""
    chart = campaign.map
    if chart is None or chart.fog != "sight":
        return ()
    walls, eyes = board_of(chart).walls, _eyes(_watchers(campaign).values())
    return tuple(_outline(walls, eye, chart.columns, chart.rows) for eye in eyes)


@remembered(1)  # it is asked for every token
def in_view(campaign: Campaign) -> Mask:
    """The cells on which the players see creatures: those in sight now, or those lifted by brush."""
    chart = campaign.map
    if chart is None or chart.fog != "sight":
        return chart.explored if chart else ()
    return _seen_from(chart, _watchers(campaign).values())


def lift(game: Game, before: Campaign) -> None:
    """After a command, remember what was seen during it."""
    campaign, chart = game.campaign, game.campaign.map
    if chart is None or chart.veiled or campaign.fight.map is None:
        return
    watched, watching = _watchers(before), _watchers(campaign)
    if chart is before.map and watched == watching and not game.trail:
        return
    walkers = watched | watching  # one struck down on the way has seen as far as it got
    walked = [Space(*square, walkers[who].side) for who, square in game.trail if who in walkers]
    explored = union((chart.explored, _seen_from(chart, (*watching.values(), *walked))))
    if explored != chart.explored:
        game.campaign = campaign.but(maps={**campaign.maps, campaign.fight.map: chart.but(explored=explored)})


def _shows(chart: Map, view: Mask, square: Spot) -> bool:
    x, y = square[0] * FOG_CELLS, square[1] * FOG_CELLS
    if any(holds(view, x + dx, y + dy) for dx, dy in _MIDDLE):
        return True
    if chart.fog == "brush" or x < 0 or y < 0:
        return False
    if not any(row >> x & (1 << FOG_CELLS) - 1 for row in view[y : y + FOG_CELLS]):
        return False
    # Part of a square is enough, unless a wall parts it from the middle, where the creature stands.
    walls, middle = board_of(chart).walls, (square[0] + 0.5, square[1] + 0.5)
    return any(
        not walls.block(middle, ((x + dx + 0.5) / FOG_CELLS, (y + dy + 0.5) / FOG_CELLS))
        for dx, dy in _CELLS
        if holds(view, x + dx, y + dy)
    )


def seen_by_players(campaign: Campaign, who: str) -> bool:
    """Only the GM's hiding keeps one of the party from them. Under fog, others must be on the grid."""
    combatant, chart = campaign.fight.combatants.get(who), campaign.map
    if combatant is None or combatant.hidden:
        return False
    if campaign.creatures[who].side == "party":
        return True
    if chart and chart.veiled:
        return False
    numbers, seers = Numbers.of(campaign, who), None
    if "invisible" in numbers.profile.has:
        seers = [other for other, eyes in _sighted(campaign).items() if not unseen(numbers, by=eyes)]
        if not seers:
            return False
    if chart is None or chart.fog == "none":
        return True
    at, view = space(campaign, who), in_view(campaign)
    if seers and chart.fog == "sight":
        view = _seen_from(chart, filter(None, (space(campaign, seer) for seer in seers)))
    return at is not None and any(_shows(chart, view, square) for square in at.squares())
