"""Keeping maps in the campaign."""

from limiar.model.commands import AddMap, DeleteMap, EditMap, UseMap
from limiar.model.refusal import Refusal
from limiar.rules import positions
from limiar.rules.game import Game


def _require(game: Game, map_id: str | None) -> None:
    if map_id is not None and map_id not in game.campaign.maps:
        game.refuse(Refusal("gone"))


def add_map(game: Game, command: AddMap) -> None:
    map_id = game.new_id()
    game.campaign = game.campaign.but(maps={**game.campaign.maps, map_id: command.map})
    if command.use:
        for who in game.fight.combatants:
            positions.shift(game, who, *command.shift)
        _move_onto(game, map_id)


def _move_onto(game: Game, map_id: str | None) -> None:
    """Tokens that would be left outside it gather in its middle."""
    game.update_fight(map=map_id)
    if chart := game.campaign.map:
        outside = [
            who
            for who, at in positions.spaces(game.campaign).items()
            if not (0 <= at.x <= chart.columns - at.side and 0 <= at.y <= chart.rows - at.side)
        ]
        positions.place_around(game, outside, (chart.columns // 2, chart.rows // 2))


def edit_map(game: Game, command: EditMap) -> None:
    _require(game, command.id)
    changes = {name: value for name, value in command if name not in ("id", "force") and value is not None}
    maps = game.campaign.maps
    game.campaign = game.campaign.but(maps={**maps, command.id: maps[command.id].but(**changes)})


def use_map(game: Game, command: UseMap) -> None:
    _require(game, command.id)
    _move_onto(game, command.id)


def delete_map(game: Game, command: DeleteMap) -> None:
    _require(game, command.id)
    game.campaign = game.campaign.but(
        maps={i: kept for i, kept in game.campaign.maps.items() if i != command.id}
    )
    if game.fight.map == command.id:
        game.update_fight(map=None)
