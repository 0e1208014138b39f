import subprocess
import sys

import pytest

from cast import OGRE, VALERIA, afflict, hurt, play, seat
from limiar.geometry.fog import box, holds
from limiar.model.commands import (
    AddCopies,
    AddMap,
    EditMap,
    Hide,
    Move,
    NextTurn,
    Place,
    SaveEncounter,
    SetSide,
    SetUpEncounter,
)
from limiar.model.encounters import Encounter
from limiar.model.maps import Door, Map
from limiar.rules.field.fog import seen_by_players
from limiar.rules.field.view import in_view

# Two rooms side by side, with a door in row 4.
WALLS = ((6, 0, 6, 4), (6, 5, 6, 10))
DOOR = Door((6, 4, 6, 5))
GOBLIN = OGRE.but(size="small")


def rooms(fog="sight", foe=GOBLIN, at=(9, 4), **fields):
    table, valeria, other = seat(VALERIA, foe)
    table.submit(Place(squares={valeria: (2, 4), other: at}))
    chart = Map(
        **{"name": "", "columns": 12, "rows": 10, "walls": WALLS, "doors": (DOOR,), "fog": fog} | fields
    )
    table.submit(AddMap(map=chart, use=True))
    return table, valeria, other


def edit(table, **changes):
    table.submit(EditMap(id=table.campaign.fight.map, **changes))


def explored(table, x, y):
    return holds(table.campaign.map.explored, 4 * x + 2, 4 * y + 2)


def test_a_room_is_seen_up_to_its_walls():
    table, *_ = rooms()
    assert table.campaign.map.explored == (2**24 - 1,) * 40


def test_a_cell_that_a_wall_crosses_stays_covered():
    table, _, goblin = rooms(walls=((6.4, 0, 6.4, 10),), doors=(), at=(6, 4))
    assert table.campaign.map.explored == (2**25 - 1,) * 40
    assert not seen_by_players(table.campaign, goblin)


def test_standing_on_a_wall_shows_one_side_only():
    table, *_ = rooms(walls=((2.5, 0, 2.5, 10),), doors=())
    assert explored(table, 0, 4) != explored(table, 4, 4)


def test_a_closed_door_hides_the_foe_again_but_the_ground_is_remembered():
    table, _, goblin = rooms()
    assert not seen_by_players(table.campaign, goblin)
    edit(table, doors=(DOOR._replace(open=True),))
    assert seen_by_players(table.campaign, goblin)
    assert not explored(table, 7, 0)
    edit(table, doors=(DOOR,))
    assert explored(table, 9, 4)
    assert not seen_by_players(table.campaign, goblin)


def test_every_square_walked_reveals_and_undo_puts_the_fog_back():
    table, valeria, _ = rooms(doors=(), at=(11, 0))
    table.submit(Place(squares={valeria: (5, 2)}))
    edit(table, explored=())
    before = table.campaign
    assert not explored(table, 10, 4)
    play(table, Move(who=valeria, waypoints=((5, 6),)))
    assert explored(table, 10, 4)
    assert not holds(in_view(table.campaign), 42, 18)
    table.undo()
    assert table.campaign == before


def test_the_blind_the_senseless_and_the_hidden_reveal_nothing():
    for stop in (
        lambda table, who: afflict(table, who, "blinded"),
        lambda table, who: table.submit(hurt(who, 75, "fire")),
        lambda table, who: table.submit(Hide(targets=(who,), hidden=True)),
    ):
        table, valeria, goblin = rooms()
        stop(table, valeria)
        while table.question:
            table.take_default()
        table.submit(Place(squares={valeria: (8, 4)}))
        assert not explored(table, 9, 4)
        assert not seen_by_players(table.campaign, goblin)


def test_an_ally_that_is_no_player_character_is_shown_but_reveals_nothing():
    table, _, goblin = rooms()
    table.submit(SetSide(targets=(goblin,), side="party"))
    afflict(table, goblin, "invisible")
    assert seen_by_players(table.campaign, goblin)
    assert not explored(table, 9, 4)


def test_one_square_of_a_big_foe_is_enough():
    table, _, ogre = rooms(foe=OGRE, doors=(), at=(6, 3))
    assert seen_by_players(table.campaign, ogre)
    table.submit(Place(squares={ogre: (6, 1)}))
    assert not seen_by_players(table.campaign, ogre)


@pytest.mark.parametrize("fog", ["none", "brush", "sight"])
def test_the_hidden_and_the_invisible_are_never_shown(fog):
    table, _, goblin = rooms(fog, at=(3, 4), explored=box((0, 0), (47, 39), (48, 40)))
    assert seen_by_players(table.campaign, goblin)
    table.submit(Hide(targets=(goblin,), hidden=True))
    assert not seen_by_players(table.campaign, goblin)
    table.undo()
    afflict(table, goblin, "invisible")
    assert not seen_by_players(table.campaign, goblin)


def test_with_the_brush_only_the_gm_lifts_it():
    table, valeria, goblin = rooms("brush", at=(4, 8))
    play(table, Move(who=valeria, waypoints=((3, 4),)))
    assert table.campaign.map.explored == ()
    assert not seen_by_players(table.campaign, goblin)
    edit(table, explored=box((16, 32), (19, 35), (48, 40)))
    assert seen_by_players(table.campaign, goblin)


def test_a_command_that_moves_nobody_leaves_the_map_alone():
    table, *_ = rooms()
    maps = table.campaign.maps
    table.submit(NextTurn())
    assert table.campaign.maps is maps


def test_play_without_a_map_does_not_load_the_fog():
    script = """
import sys
from limiar.model.commands import RenameCampaign
from limiar.table import Table
Table().submit(RenameCampaign(name="x"))
sys.exit("limiar.rules.field.fog" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("fog", ["none", "brush", "sight"])
def test_on_a_veiled_map_nothing_is_seen_until_it_is_shown(fog):
    table, valeria, goblin = rooms(fog, veiled=True)
    assert table.campaign.fight.combatants[valeria].square is None
    for square in ((2, 4), (8, 4)):
        table.submit(Place(squares={valeria: square}))
    assert (table.campaign.map.explored, seen_by_players(table.campaign, goblin)) == ((), False)
    edit(table, veiled=False)
    assert seen_by_players(table.campaign, goblin) == (fog != "brush")
    assert (explored(table, 9, 4), explored(table, 2, 4)) == (fog == "sight", False)


@pytest.mark.parametrize(("fog", "veiled"), [("sight", True), ("sight", False), ("none", True)])
@pytest.mark.parametrize("placed", [False, True])
def test_an_encounter_shows_its_map_only_from_squares_that_were_chosen(fog, veiled, placed):
    table, valeria = seat(VALERIA, start=False)
    table.submit(AddMap(map=Map(name="", walls=WALLS, fog=fog, veiled=veiled), use=False))
    (chart,) = table.campaign.maps
    party = {valeria: (2, 2)} if placed else {}
    table.submit(SaveEncounter(encounter=Encounter(name="", map=chart, party=party), id="lair"))
    table.submit(SetUpEncounter(id="lair", start=False))
    assert table.campaign.map.veiled != placed
    assert bool(table.campaign.map.explored) == (placed and fog == "sight")


@pytest.mark.parametrize("fog", ["none", "sight"])
def test_the_invisible_show_only_while_one_who_can_see_them_is_looking(fog):
    table, _, goblin = rooms(fog, at=(3, 4))
    afflict(table, goblin, "invisible")
    table.submit(AddCopies(sheet=VALERIA.but(talents=("see_invisible",)), count=1, square=(9, 4)))
    seer = list(table.campaign.creatures)[-1]
    while table.question:
        table.take_default()
    assert seen_by_players(table.campaign, goblin) == (fog == "none")
    table.submit(Place(squares={seer: (1, 1)}))
    assert seen_by_players(table.campaign, goblin)
    afflict(table, seer, "blinded")
    assert not seen_by_players(table.campaign, goblin)
