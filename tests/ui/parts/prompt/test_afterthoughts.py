import pytest

from cast import OGRE, VALERIA
from combat_gestures import sit_down
from limiar.model.commands import AddMap, Attack
from limiar.model.maps import Map


@pytest.fixture
def struck(qtbot):
    """Valéria has rolled the least damage, and her hero's menu is open."""
    gm, valeria, ogre = sit_down(qtbot, VALERIA, OGRE)
    gm.desk.submit(Attack(who=valeria, target=ogre))
    gm.desk.answer(15)
    gm.desk.answer(gm.desk.table.question.dice.lowest)
    gm.act("Hero")
    assert "eroll" in gm.lines()[0]
    return gm, valeria


def test_the_heros_menu_rolls_the_last_damage_again(struck):
    gm, valeria = struck
    gm.choose(gm.lines()[0])
    assert gm.desk.table.question.topic == "reroll"
    assert gm.desk.numbers(valeria).hero_points == 0


@pytest.mark.parametrize("meanwhile", ["a map loads", "all is undone"])
def test_a_roll_that_play_has_left_behind_an_open_menu_stands(struck, meanwhile):
    gm, _ = struck
    if meanwhile == "a map loads":
        gm.desk.submit(AddMap(map=Map(name="Cave")))
    else:
        while gm.desk.table.undoes:
            gm.desk.undo()
    before = gm.desk.table.record
    gm.choose(gm.lines()[0])
    assert gm.screen.strip.refusal.sentence.text().endswith("that roll can no longer be changed.")
    assert gm.desk.table.record == before
