"""The list that P opens."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE
from limiar.content.catalogue import rods_named
from limiar.content.items.typed import item_named
from limiar.content.spells import spell
from limiar.model.powers import Feature

Key = Qt.Key


def names(gm):
    return [line.partition(" · ")[0] for line in gm.lines()]


def test_it_lists_by_level_with_uses_and_numbers(caster):
    gm, _ = caster("shield fireball magic_missile")
    gm.press(Key.Key_P)
    assert names(gm) == ["Fireball", "Magic missile", "Shield"]
    assert gm.lines()[0].startswith("Fireball · Level 3 · 680 ft · Standard · 3 left · 7d6 (fire)")
    assert "Reflex DC 17" in gm.lines()[0]
    gm.press(Key.Key_Escape)


def test_a_search_takes_either_language_without_accents(caster):
    gm, _ = caster("shield fireball magic_missile")
    gm.press(Key.Key_P)
    search = QApplication.activePopupWidget().search
    for text, found in {
        "MISS MAGIC": ["Magic missile"],
        "bola": ["Fireball"],
        "misseis magicos": ["Magic missile"],
        "zzz": [],
    }.items():
        search.setText(text)
        assert names(gm) == found
    gm.press(Key.Key_Return)
    assert search.isVisible()
    gm.press(Key.Key_Escape)


def test_an_unprepared_spell_takes_a_search_and_the_gms_word(caster):
    book = (spell("shield").but(casting="prepared"), spell("blur").but(casting="prepared", daily_uses=1))
    gm, wizard = caster("", powers=book)
    gm.press(Key.Key_P)
    assert names(gm) == ["Blur"]
    gm.enter("shi")
    assert "has not prepared" in gm.screen.strip.refusal.sentence.text()
    gm.press(Key.Key_F4)
    gm.finish()
    assert [effect.source for effect in gm.desk.campaign.creatures[wizard].effects] == ["shield"]


def test_metamagic_takes_a_higher_slot(caster):
    gm, wizard = caster("shield", talents=("extend_spell",))
    gm.press(Key.Key_P)
    gm.click(QApplication.activePopupWidget().feats["extend"], QPoint(8, 10))
    assert "Level 2 · Full round" in gm.lines()[0]
    gm.choose("Shield")
    gm.finish()
    creature = gm.desk.campaign.creatures[wizard]
    assert (creature.spent, creature.effects[0].rounds) == ({"slot:2": 1}, 140)


def test_one_rod_at_a_time_lends_its_feat_with_no_higher_slot(caster):
    gm, wizard = caster("shield", items=tuple(rods_named("lesser rods (extend, quicken)")))
    gm.press(Key.Key_P)
    (_, extend), (_, quicken) = QApplication.activePopupWidget().rods
    gm.click(quicken, QPoint(8, 10))
    assert "Swift" in gm.lines()[0]
    gm.click(extend, QPoint(8, 10))
    assert "Level 1 · Full round" in gm.lines()[0]
    assert not quicken.isChecked()
    gm.choose("Shield")
    gm.finish()
    creature = gm.desk.campaign.creatures[wizard]
    assert (creature.spent, creature.effects[0].rounds) == ({"slot:1": 1}, 140)
    assert [rod.charges for rod in creature.sheet.items] == [2, 3]


def test_a_running_spell_can_be_dismissed(caster):
    gm, wizard = caster("shield")
    gm.press(Key.Key_P)
    gm.choose("Shield")
    gm.press(Key.Key_N)
    gm.press(Key.Key_P)
    gm.choose("Shield · To dismiss")
    assert not gm.desk.campaign.creatures[wizard].effects


def test_a_touch_that_missed_is_offered_again(caster):
    gm, _, ogre = caster("shocking_grasp", OGRE, at=(1,))
    gm.press(Key.Key_P)
    gm.choose("Shocking grasp")
    gm.pick(ogre)
    gm.enter("2")
    gm.finish()
    gm.press(Key.Key_P)
    assert gm.lines()[0].startswith("Shocking grasp · Abilities")
    gm.press(Key.Key_Escape)


def test_a_wand_has_its_own_level_and_dc_and_takes_no_slot(caster):
    gm, wizard, ogre = caster("shield", OGRE)
    gm.act("More", "Use a scroll")
    QApplication.activePopupWidget().search.setText("fireball")
    line = next(line for line in gm.lines() if line.startswith("Fireball"))
    assert "5d6 (fire)" in line
    assert "Reflex DC 14" in line
    gm.press(Key.Key_Return)
    gm.pick(ogre)
    gm.press(Key.Key_Return)
    gm.finish()
    assert gm.desk.campaign.creatures[ogre].wounds
    assert not gm.desk.campaign.creatures[wizard].spent


def test_a_potion_is_one_click_from_the_list_even_with_no_spells(caster):
    gm, who = caster("", items=(item_named("2 potions of mage armor"),))
    gm.press(Key.Key_P)
    gm.choose("Potion of mage armor")
    gm.finish()
    creature = gm.desk.campaign.creatures[who]
    assert (creature.sheet.items[0].quantity, creature.effects[-1].rounds) == (1, 600)


def test_a_switch_is_found_and_thrown_from_the_list(caster):
    shape = Feature(name="Wild shape", use="switch", pool="shapes", daily_uses=2, talents=("pounce",))
    gm, druid = caster("shield", features=(shape,))
    for on in (True, False):
        gm.press(Key.Key_P)
        QApplication.activePopupWidget().search.setText("wild")
        gm.press(Key.Key_Return)
        assert gm.desk.numbers(druid).is_on(shape) == on
