"""A suggested turn in words."""

from cast import OGRE, VALERIA, seat
from limiar.model.commands import TakeAction, TryManeuver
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
