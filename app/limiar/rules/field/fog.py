"""Fog: what the player characters remember, and whom their screen may show."""

from collections.abc import Iterator
from itertools import product

from limiar.geometry.fog import Mask, holds, union
from limiar.geometry.paths import Spot
from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS, Map
from limiar.rules.caching import remembered
from limiar.rules.field.board import board, board_of
from limiar.rules.field.light import DARK, feet_lit_by, is_gloomy, level_of, lighting, passing
from limiar.rules.field.positions import space
from limiar.rules.field.sight import unseen
from limiar.rules.field.view import as_shown, in_line, seen_by, sighted, watchers
from limiar.rules.game.game import Game
from limiar.rules.stats.numbers import Numbers

_CELLS = tuple(product(range(FOG_CELLS), repeat=2))
_MIDDLE = tuple(product((FOG_CELLS // 2 - 1, FOG_CELLS // 2), repeat=2))


def lift(game: Game, before: Campaign) -> None:
    """After a command, remember what was seen during it."""
    campaign, battle_map = game.campaign, game.campaign.map
    if battle_map is None or battle_map.veiled or campaign.fight.map is None:
        return
    unchanged = (
        battle_map is before.map
        and board(campaign).opaque is board(before).opaque
        and watchers(before) == watchers(campaign)
        and lighting(as_shown(before)) == lighting(as_shown(campaign))
    )
    if unchanged and not game.trail:
        return
    now = seen_by(campaign, watchers(campaign).values())
    explored = union((battle_map.explored, now, *_on_the_way(game, before)))
    if explored != battle_map.explored:
        game.become(
            campaign.but(maps={**campaign.maps, campaign.fight.map: battle_map.but(explored=explored)})
        )


def _on_the_way(game: Game, before: Campaign) -> Iterator[Mask]:
    """The view at each square that was walked through, with the walker's light there."""
    campaign, fight = game.campaign, game.fight
    walkers = watchers(before) | watchers(campaign)  # one struck down on the way has seen as far as it got
    # Darkness goes with its bearer, and is known only where that stopped.
    shrouded = {zone.bearer for zone in fight.zones if zone.light < 0}
    for who, square in game.trail:
        if who in shrouded or who not in fight.combatants:
            continue
        then, looking = campaign, {}
        if is_gloomy(campaign) and feet_lit_by(campaign, who) > 0:
            then, looking = passing(campaign, who, square), watchers(campaign)
        if walker := walkers.get(who):
            looking[who] = walker._replace(at=walker.at._replace(x=square[0], y=square[1]))
        yield seen_by(then, looking.values())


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
    shown, at = as_shown(campaign), space(campaign, who)
    seers, light = tuple(sighted(shown)), lighting(shown)
    dark = light is not None and any(
        level_of(light.ambient, min(0, light.steps.get(square, 0)), DARK, low_light=False) <= DARK
        for square in (at.squares() if at else [(-1, -1)])
    )
    veiling = seers and any(zone.obscures or zone.light < 0 for zone in shown.fight.zones)
    if dark or veiling or "invisible" in Numbers.of(campaign, who).profile.has:
        seers = tuple(other for other in seers if not unseen(shown, who, by=other))
        if not seers:
            return False
    if battle_map is None or (battle_map.fog == "none" and not dark):
        return True
    views = [battle_map.explored] if battle_map.fog == "brush" else []
    if dark or battle_map.fog == "sight":  # what is dark must be seen, whatever the fog
        views.append(_in_line_of(shown, seers))
    return at is not None and any(all(shows(battle_map, v, square) for v in views) for square in at.squares())


@remembered(32)
def _in_line_of(campaign: Campaign, seers: tuple[str, ...]) -> Mask:
    return in_line(campaign, filter(None, (space(campaign, seer) for seer in seers)))
