"""A suggested turn in words."""

from cast import OGRE, VALERIA, seat
from limiar.model.commands import TryManeuver
from limiar.text.suggestion import suggestion_text


def test_a_grapple_check_is_named_for_what_it_is_meant_to_do():
    table, ogre, her = seat(OGRE, VALERIA)
    swallow = TryManeuver(who=ogre, target=her, maneuver="grapple", goal="swallow")
    assert suggestion_text([swallow], table.campaign).endswith(": Swallow (Valéria)")
