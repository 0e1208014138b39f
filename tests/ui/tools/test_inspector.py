from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA


def test_damage_takes_three_gestures_and_gives_the_keys_back(sit):
    gm, _, valeria = sit(OGRE, VALERIA)
    gm.pick(valeria)
    gm.enter("17")
    numbers = gm.desk.numbers(valeria)
    assert (gm.gestures, numbers.hp, numbers.track.step) == (3, 58, 1)
    assert gm.screen.inspector.creature.card.hp.text() == "58/72 hp"
    gm.press(Qt.Key.Key_N)
    assert gm.desk.campaign.fight.active == valeria


def test_damage_reaches_the_whole_selection_and_a_plus_heals(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.desk.select([ogre, valeria])
    gm.enter("10 fogo")
    gm.pick(valeria)
    gm.desk.select([valeria])
    gm.enter("+8")
    assert (gm.desk.numbers(ogre).hp, gm.desk.numbers(valeria).hp) == (20, 70)


def test_bad_dice_are_named_and_change_nothing(sit):
    gm, ogre = sit(OGRE)
    gm.pick(ogre)
    before = gm.desk.campaign
    gm.enter("2d")
    field = gm.screen.inspector.creature.card.damage
    assert field.error()
    assert field.text() == "2d"
    assert gm.desk.campaign is before


def test_hit_points_are_set_in_place(sit):
    gm, valeria = sit(VALERIA)
    gm.click(gm.screen.inspector.creature.card.hp)
    gm.enter("40")
    numbers = gm.desk.numbers(valeria)
    assert (numbers.hp, numbers.track.step) == (40, 0)


def test_conditions_go_on_by_keyboard_one_after_another_and_still_fit(sit):
    gm, valeria = sit(VALERIA)
    gm.pick(valeria)
    names = ["prone", "blinded", "deafened", "shaken", "sickened", "dazzled", "entangled", "bleeding"]
    for name in names:
        gm.press(Qt.Key.Key_C)
        gm.enter(name)
        QApplication.processEvents()
        assert gm.screen.minimumSizeHint().height() <= 660
        gm.enter()
    assert [effect.what for effect in gm.desk.campaign.creatures[valeria].effects] == names
