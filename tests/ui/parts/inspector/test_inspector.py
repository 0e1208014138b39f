from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA
from limiar.model.payloads import Reduction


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


def test_other_dr_flight_and_notes_show_as_text(sit):
    gargoyle = OGRE.but(
        reductions=(Reduction(amount=5, bypass=("magic",)),),
        speeds={"land": 40, "fly": 60},
        notes="<b>Zé & Cia</b>\nMelee greatclub plus poison",
    )
    gm, _ = sit(gargoyle)
    panel = gm.screen.inspector.creature
    gm.qtbot.waitUntil(lambda: bool(panel.traits.toPlainText()))
    text = panel.traits.toPlainText()
    assert panel.card.dr.value() == "4+5"
    assert all(words in text for words in ("5/magic", "Fly", "plus poison\n<b>Zé & Cia</b>"))
    assert text.startswith("Fortitude")


def test_a_tall_screen_shows_the_whole_palette(sit):
    gm, _ = sit(OGRE)
    gm.screen.resize(1920, 990)
    chips = gm.screen.inspector.conditions.chips
    last = chips.catalogue.index(chips.catalogue.rowCount() - 1)
    gm.qtbot.waitUntil(lambda: chips.visualRect(last).bottom() <= chips.viewport().height())
