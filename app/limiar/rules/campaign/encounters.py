"""Keeping prepared encounters, and putting one on the table."""

from limiar.model.campaign import Campaign
from limiar.model.commands import (
    DeleteEncounter,
    EndFight,
    Join,
    Leave,
    SaveEncounter,
    SetUpEncounter,
    StartFight,
)
from limiar.model.creature import Creature
from limiar.model.encounters import Band, Encounter
from limiar.model.fight import Square
from limiar.model.refusal import Refusal
from limiar.rules.field import maps, positions
from limiar.rules.field.board import board
from limiar.rules.game.game import Game
from limiar.rules.turns import joining, turns

_NEAREST = 4
_APART = 8  # squares between the sides, where the encounter does not place them


def save(game: Game, command: SaveEncounter) -> None:
    key, encounter = command.id or game.new_id(), command.encounter
    if command.map:
        encounter = encounter.but(map=maps.keep(game, command.map))
    game.become(game.campaign.but(encounters={**game.campaign.encounters, key: encounter}))


def delete(game: Game, command: DeleteEncounter) -> None:
    kept = {key: encounter for key, encounter in game.campaign.encounters.items() if key != command.id}
    game.become(game.campaign.but(encounters=kept))


def set_up(game: Game, command: SetUpEncounter) -> None:
    encounter = game.campaign.encounters.get(command.id)
    if encounter is None:
        game.refuse(Refusal("gone"))
    if game.fight.started:
        game.object_to(Refusal("fight_goes_on"))
        joining.end_fight(game, EndFight())
    _clear_the_table(game)
    game.abilities.settle()  # while the zones are there to take back what they gave
    game.update_fight(zones=())
    lay_out(game, encounter)
    maps.open_scene(game, party_placed=any(who in encounter.party for who in party_of(game.campaign)))
    if command.start:
        turns.start_fight(game, StartFight())


def party_of(campaign: Campaign) -> dict[str, Creature]:
    """Those who come to every encounter."""
    everyone = campaign.creatures.items()
    return {who: one for who, one in everyone if one.side == "party" and not (one.dead or one.is_copy)}


def lay_out(game: Game, encounter: Encounter) -> tuple[tuple[str, ...], ...]:
    """Fill an empty table. Returns the ids of each band's copies."""
    game.update_fight(map=encounter.map if encounter.map in game.campaign.maps else None)
    ours, theirs = _default_squares(game, encounter)
    party = list(party_of(game.campaign))
    joining.join(game, Join(targets=tuple(party)))
    unplaced: list[tuple[list[str], Square]] = [([who for who in party if who not in encounter.party], ours)]
    for who in party:
        game.update_combatant(who, square=encounter.party.get(who))
    bands = tuple(tuple(_bring(game, encounter, band)) for band in encounter.bands)
    for band, copies in zip(encounter.bands, bands, strict=True):
        near = band.squares[-1] if band.squares else ours if band.side == "party" else theirs
        unplaced.append((list(copies[len(band.squares) :]), near))
    for creatures, square in unplaced:
        positions.place_around(game, creatures, square)
    return bands


def _clear_the_table(game: Game) -> None:
    """All leave it. The copies among them leave the roster too, and so do those defeated earlier."""
    present = tuple(game.fight.combatants)
    joining.leave(game, Leave(targets=present))
    joining.forget(game, tuple(who for who in present if game[who].is_copy))
    joining.forget_the_defeated(game)


def _default_squares(game: Game, encounter: Encounter) -> tuple[Square, Square]:
    battle_map = game.campaign.map
    x, y = (battle_map.columns // 2, battle_map.rows // 2) if battle_map else (_APART, _APART // 2)
    ours = next(iter(encounter.party.values()), (max(0, x - _APART // 2), y))
    if battle_map is None:
        return ours, (ours[0] + _APART, y)
    # In the party's room, where it has the space.
    far, walls = min(x + _APART // 2, battle_map.columns - 1), board(game.campaign).walls
    eye = (ours[0] + 0.5, ours[1] + 0.5)
    columns = range(far, ours[0] + _NEAREST - 1, -1)
    return ours, (next((at for at in columns if not walls.block(eye, (at + 0.5, y + 0.5))), far), y)


def _bring(game: Game, encounter: Encounter, band: Band) -> list[str]:
    twinned = sum(other.sheet.name == band.sheet.name for other in encounter.bands) > 1
    copies = joining.copies_of(game, band.sheet, band.count, numbered=twinned)
    joining.join(game, Join(targets=tuple(copies), hidden=band.hidden))
    for who in copies:
        game.update(who, side=band.side, lone_copy=not game[who].number)
    for who, square in zip(copies, band.squares, strict=False):
        game.update_combatant(who, square=square)
    return copies
