"""Whatever the GM has named, edited or recruited outlasts the encounter that brought it."""

import pytest

from cast import OGRE, VALERIA, seat
from limiar.model import commands as c
from limiar.model.encounters import Band, Encounter

CHANGES = {
    "recruited": lambda who, _: c.SetSide(targets=(who,), side="party"),
    "made a player character": lambda who, _: c.EditSheet(who=who, sheet=OGRE.but(role="pc")),
    "named": lambda who, _: c.EditSheet(who=who, sheet=OGRE.but(name="Grumo")),
    "edited": lambda who, _: c.EditSheet(who=who, sheet=OGRE.but(notes="Owes us his life")),
    "given an owner": lambda who, her: c.EditCreature(who=who, owner=her),
}


def ambush(count):
    table, her = seat(VALERIA, start=False)
    table.submit(
        c.SaveEncounter(id="ambush", encounter=Encounter(name="A", bands=(Band(sheet=OGRE, count=count),)))
    )
    table.submit(c.SetUpEncounter(id="ambush"))
    return table, her, list(table.campaign.creatures)[1]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("dies", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_it_outlasts_the_fight_a_rest_and_the_next_encounter(change, dies, count):
    table, her, ogre = ambush(count)
    table.submit(CHANGES[change](ogre, her))
    table.submit(c.EditCreature(who=ogre, hp=-99 if dies else 1))
    if table.question:
        table.answer("no")
    for command in (c.EndFight(), c.Rest(), c.SetUpEncounter(id="ambush")):
        table.submit(command)
    assert (ogre in table.campaign.creatures, len(table.campaign.creatures)) == (True, 2 + count)


def test_a_copy_that_only_put_a_weapon_away_is_not_kept():
    table, _, ogre = ambush(2)
    table.submit(c.EditSheet(who=ogre, sheet=OGRE.with_item(OGRE.item("club").but(place="stowed"))))
    table.submit(c.SetUpEncounter(id="ambush", force=True))
    assert ogre not in table.campaign.creatures
