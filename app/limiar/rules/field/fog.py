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
from limiar.rules.field.board import board, board_of
from limiar.rules.field.positions import space
from limiar.rules.field.sight import unseen
from limiar.rules.game.game import Game
from limiar.rules.stats.caching import remembered
from limiar.rules.stats.numbers import Numbers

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


def _seen_from(campaign: Campaign, battle_map: Map, spaces: Iterable[Space]) -> Mask:
    walls = board(campaign).opaque
    return union(_view(walls, eye, battle_map.columns, battle_map.rows) for eye in _eyes(spaces))


def outlines(campaign: Campaign) -> tuple[list[Point], ...]:
    """The exact edge, in squares, of what each eye sees now under line-of-sight fog."""
    battle_map = campaign.map
    if battle_map is None or battle_map.fog != "sight":
        return ()
    walls, eyes = board(campaign).opaque, _eyes(_watchers(campaign).values())
    return tuple(_outline(walls, eye, battle_map.columns, battle_map.rows) for eye in eyes)


@remembered(1)  # it is asked for every token
def in_view(campaign: Campaign) -> Mask:
    """The cells on which the players see creatures: those in sight now, or those lifted by brush."""
    battle_map = campaign.map
    if battle_map is None or battle_map.fog != "sight":
        return battle_map.explored if battle_map else ()
    return _seen_from(campaign, battle_map, _watchers(campaign).values())


def lift(game: Game, before: Campaign) -> None:
    """After a command, remember what was seen during it."""
    campaign, battle_map = game.campaign, game.campaign.map
    if battle_map is None or battle_map.veiled or campaign.fight.map is None:
        return
    watched, watching = _watchers(before), _watchers(campaign)
    unchanged = battle_map is before.map and board(campaign).opaque is board(before).opaque
    if unchanged and watched == watching and not game.trail:
        return
    walkers = watched | watching  # one struck down on the way has seen as far as it got
    walked = [Space(*square, walkers[who].side) for who, square in game.trail if who in walkers]
    explored = union((battle_map.explored, _seen_from(campaign, battle_map, (*watching.values(), *walked))))
    if explored != battle_map.explored:
        game.campaign = campaign.but(
            maps={**campaign.maps, campaign.fight.map: battle_map.but(explored=explored)}
        )


def shows(battle_map: Map, view: Mask, square: Spot) -> bool:
    x, y = square[0] * FOG_CELLS, square[1] * FOG_CELLS
    if any(holds(view, x + dx, y + dy) for dx, dy in _MIDDLE):
        return True
    if battle_map.fog == "brush" or x < 0 or y < 0:
        return False
    if not any(row >> x & (1 << FOG_CELLS) - 1 for row in view[y : y + FOG_CELLS]):
        return False
    # Part of a square is enough, unless a wall parts it from the middle, where the creature stands.
    walls, middle = board_of(battle_map).opaque, (square[0] + 0.5, square[1] + 0.5)
    return any(
        not walls.block(middle, ((x + dx + 0.5) / FOG_CELLS, (y + dy + 0.5) / FOG_CELLS))
        for dx, dy in _CELLS
        if holds(view, x + dx, y + dy)
    )


def seen_by_players(campaign: Campaign, who: str) -> bool:
    """Only the GM's hiding keeps one of the party from them. Under fog, others must be on the grid."""
    combatant, battle_map = campaign.fight.combatants.get(who), campaign.map
    if combatant is None or combatant.hidden:
        return False
    if campaign.creatures[who].side == "party":
        return True
    if battle_map and battle_map.veiled:
        return False
    numbers, seers = Numbers.of(campaign, who), None
    veiling = any(zone.obscures or zone.light < 0 for zone in campaign.fight.zones) and _sighted(campaign)
    if "invisible" in numbers.profile.has or veiling:
        seers = [other for other in _sighted(campaign) if not unseen(campaign, who, by=other)]
        if not seers:
            return False
    if battle_map is None or battle_map.fog == "none":
        return True
    at, view = space(campaign, who), in_view(campaign)
    if seers and battle_map.fog == "sight":
        view = _seen_from(campaign, battle_map, filter(None, (space(campaign, seer) for seer in seers)))
    return at is not None and any(shows(battle_map, view, square) for square in at.squares())
