"""Keeping maps in the campaign."""

from limiar.model.commands import AddMap, DeleteMap, EditMap, UseMap
from limiar.model.refusal import Refusal
from limiar.rules.game import Game


def _require(game: Game, map_id: str | None) -> None:
    if map_id is not None and map_id not in game.campaign.maps:
        game.refuse(Refusal("gone"))


def add_map(game: Game, command: AddMap) -> None:
    map_id = game.new_id()
    game.campaign = game.campaign.but(maps={**game.campaign.maps, map_id: command.map})
    if command.use:
        game.update_fight(map=map_id)


def edit_map(game: Game, command: EditMap) -> None:
    _require(game, command.id)
    changes = {name: value for name, value in command if name not in ("id", "force") and value is not None}
    maps = game.campaign.maps
    game.campaign = game.campaign.but(maps={**maps, command.id: maps[command.id].but(**changes)})


def use_map(game: Game, command: UseMap) -> None:
    _require(game, command.id)
    game.update_fight(map=command.id)


def delete_map(game: Game, command: DeleteMap) -> None:
    _require(game, command.id)
    game.campaign = game.campaign.but(
        maps={i: kept for i, kept in game.campaign.maps.items() if i != command.id}
    )
    if game.fight.map == command.id:
        game.update_fight(map=None)
