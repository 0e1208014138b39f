"""Keeping maps in the campaign."""

from limiar.model.campaign import Campaign
from limiar.model.commands import AddMap, DeleteMap, EditMap, UseMap
from limiar.model.maps import Map
from limiar.model.refusal import Refusal
from limiar.rules.field import positions
from limiar.rules.game.game import Game


def _require(game: Game, map_id: str | None) -> None:
    if map_id is not None and map_id not in game.campaign.maps:
        game.refuse(Refusal("gone"))


def keep(game: Game, new: Map) -> str:
    map_id = game.new_id()
    game.become(game.campaign.but(maps={**game.campaign.maps, map_id: new}))
    return map_id


def add_map(game: Game, command: AddMap) -> None:
    map_id = keep(game, command.map)
    if command.use:
        for who in game.fight.combatants:
            positions.shift(game, who, *command.shift)
        _move_onto(game, map_id)


def party_present(campaign: Campaign) -> tuple[str, ...]:
    return tuple(who for who in campaign.fight.combatants if campaign.creatures[who].side == "party")


def _move_onto(game: Game, map_id: str | None) -> None:
    """Tokens that would be left outside it gather in its middle."""
    game.update_fight(map=map_id)
    if battle_map := game.campaign.map:
        if battle_map.veiled:  # or one left on its old square would see from there
            for who in party_present(game.campaign):
                game.update_combatant(who, square=None)
        outside = [
            who
            for who, at in positions.spaces(game.campaign).items()
            if not (0 <= at.x <= battle_map.columns - at.side and 0 <= at.y <= battle_map.rows - at.side)
        ]
        positions.place_around(game, outside, (battle_map.columns // 2, battle_map.rows // 2))


def edit_map(game: Game, command: EditMap) -> None:
    _require(game, command.id)
    changes = {name: value for name, value in command if name not in ("id", "force") and value is not None}
    maps = game.campaign.maps
    game.become(game.campaign.but(maps={**maps, command.id: maps[command.id].but(**changes)}))


def use_map(game: Game, command: UseMap) -> None:
    _require(game, command.id)
    if command.veil and command.id is not None:
        edit_map(game, EditMap(id=command.id, veiled=True))
    _move_onto(game, command.id)


def open_scene(game: Game, *, party_placed: bool) -> None:
    """For an encounter just laid out. From squares that nobody chose, the party must see nothing new."""
    battle_map, map_id = game.campaign.map, game.fight.map
    if battle_map and map_id:
        veiled = not party_placed and (battle_map.veiled or battle_map.fog == "sight")
        if veiled != battle_map.veiled:
            edit_map(game, EditMap(id=map_id, veiled=veiled))


def delete_map(game: Game, command: DeleteMap) -> None:
    _require(game, command.id)
    game.become(
        game.campaign.but(maps={i: kept for i, kept in game.campaign.maps.items() if i != command.id})
    )
    if game.fight.map == command.id:
        game.update_fight(map=None)
