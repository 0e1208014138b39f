"""A suggested turn in words."""

from blocks import block, imported
from cast import OGRE, VALERIA, play, seat
from limiar.content.spells import spell
from limiar.model.commands import (
    AddEffect,
    Move,
    NextTurn,
    Place,
    SetHeight,
    TakeAction,
    TryManeuver,
    UsePower,
)
from limiar.model.payloads import EffectSpec
from limiar.text import units
from limiar.text.language import say
from limiar.text.suggestion import suggestion_text


def test_a_grapple_check_is_named_for_what_it_is_meant_to_do():
    table, ogre, her = seat(OGRE, VALERIA)
    swallow = TryManeuver(who=ogre, target=her, maneuver="grapple", goal="swallow")
    assert suggestion_text([swallow], table.campaign).endswith(": Swallow (Valéria)")


def test_what_is_picked_up_is_named():
    table, her, _ = seat(VALERIA, OGRE)
    sword = VALERIA.weapons[0]
    fetch = TakeAction(who=her, action="pick_up", item=sword.id)
    assert suggestion_text([fetch], table.campaign).endswith(f": Pick up ({say(sword.name)})")


def test_a_step_is_told_from_a_move():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(Place(squares={ogre: (0, 0), her: (9, 0)}))
    step, move = (suggestion_text([Move(who=ogre, waypoints=((x, 0),))], table.campaign) for x in (1, 2))
    assert (step, move) == ("Ogre: take a 5-foot step", "Ogre: move to a new square")


def test_a_flight_says_its_height_and_a_spell_that_it_is_cast():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(Place(squares={ogre: (0, 0), her: (2, 0)}))
    turn = [
        SetHeight(targets=(ogre,), feet=5),
        UsePower(who=ogre, power=spell("slay_living"), targets=(her,)),
    ]
    said = suggestion_text(turn, table.campaign)
    assert said == f"Ogre: fly at {units.distance_text(5)} → cast Slay living on Valéria"


def test_a_burst_does_not_name_those_it_cannot_affect():
    undead = imported(block(attacks="channel negative energy 4/day (DC 17, 5d6)", kind="Large undead")).sheet
    table, it, her = seat(undead, VALERIA)
    table.submit(Place(squares={it: (0, 0), her: (2, 0)}))
    said = suggestion_text([UsePower(who=it, power=undead.powers[1])], table.campaign)
    assert said.endswith("Channel to heal on Fen Lurker")


def test_a_check_with_no_goal_is_named_for_the_usual_one():
    table, it, her = seat(imported(block(attacks="swallow whole (2d6 acid, AC 13, 6 hp)")).sheet, VALERIA)
    table.submit(AddEffect(targets=(her,), spec=EffectSpec(what="grappled", partner=it)))
    for _ in range(2):
        play(table, NextTurn())
    check = TryManeuver(who=it, target=her, maneuver="grapple")
    assert suggestion_text([check], table.campaign).endswith(": Swallow (Valéria)")
