import pytest

from cast import OGRE, VALERIA, seat
from limiar.model import commands as c
from limiar.model.encounters import Band, Encounter
from limiar.rules.campaign.preparation import challenge, from_table, rehearse


@pytest.mark.parametrize(
    ("count", "each", "rating"),
    [(1, 0, ""), (1, 135, "1/3"), (3, 135, "1"), (2, 800, "5"), (4, 800, "7"), (1, 307_200, "20")],
)
def test_the_rating_follows_the_foes_award(count, each, rating):
    sheet = OGRE.but(xp_award=each)
    bands = (Band(sheet=sheet, count=count), Band(sheet=sheet, count=9, side="party"))
    assert challenge(Encounter(name="", bands=bands)) == rating


def test_moving_one_leaves_the_others_where_they_stood():
    campaign = seat(VALERIA, start=False)[0].campaign
    before = rehearse(campaign, Encounter(name="", bands=(Band(sheet=OGRE, count=3),)))
    first, second, _ = before.bands[0]
    stood = {who: at.square for who, at in before.campaign.fight.combatants.items()}
    assert (before.has_room(first, stood[second]), before.has_room(first, (30, 30))) == (False, True)
    after = rehearse(campaign, before.moved(first, (30, 30))).campaign
    assert {who: at.square for who, at in after.fight.combatants.items()} == stood | {first: (30, 30)}


def test_the_hidden_make_a_band_of_their_own():
    table = seat(VALERIA, start=False)[0]
    table.submit(c.AddCopies(sheet=OGRE, count=2, square=(4, 4)))
    table.submit(c.AddCopies(sheet=OGRE, count=1, hidden=True))
    bands = from_table(table.campaign, "Lair").bands
    assert [(band.count, band.hidden, len(band.squares)) for band in bands] == [(2, False, 2), (1, True, 0)]
