import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from cast import OGRE, TROLL, VALERIA, afflict, conditions, only
from limiar.model.commands import Damage, DamageAbility, GrantTemporaryHp, Heal, RollCheck
from limiar.model.events import CheckRolled, DiceRolled
from limiar.model.items import DamageDice
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.ui.kit.forms.command_popover import remember
from limiar.ui.kit.forms.inputs import pick

Key = Qt.Key


def opened(gm, key):
    gm.press(key)
    return QApplication.activePopupWidget()


def tools(gm):
    return gm.screen.inspector.creature.tools


def checks(gm):
    return [event for event in gm.desk.table.log if isinstance(event, CheckRolled)]


@pytest.fixture
def fireball(sit):
    """24 fire, Reflex DC 15, on five with Con 12: two plain, evasion, resistance 20, 15 temporary hp."""
    plain = OGRE.but(abilities=OGRE.abilities | {"con": 12})
    gm, *five = sit(plain, plain, plain.but(talents=("evasion",)), plain.but(resistances={"fire": 20}), plain)
    gm.desk.submit(GrantTemporaryHp(targets=(five[4],), dice="15"))
    gm.desk.select(five)
    before = gm.desk.campaign
    popover = opened(gm, Key.Key_D)
    gm.qtbot.keyClicks(popover.dice[0], "24")
    gm.qtbot.keyClicks(popover.types[0], "Fi")
    gm.qtbot.keyClicks(popover.save, "R")
    gm.qtbot.keyClicks(popover.dc, "15")
    gm.enter()
    return gm, five, before


def test_each_target_has_its_own_save_evasion_resistance_and_threshold(fireball):
    gm, five, _ = fireball
    for d20 in (2, 19, 19, 2, 2):
        gm.desk.answer(d20)
    taken = [(n.creature.wounds, n.track.step) for n in map(gm.desk.numbers, five)]
    assert taken == [(24, 1), (12, 1), (0, 0), (4, 0), (9, 0)]


def test_one_undo_reverses_a_fireball_that_the_program_rolled(fireball):
    gm, _, before = fireball
    gm.enter()
    assert (len(checks(gm)), gm.desk.table.question) == (5, None)
    gm.desk.undo()
    assert (gm.desk.campaign, gm.desk.table.question) == (before, None)


def test_the_last_damage_is_repeated_on_a_new_selection_in_one_click(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    assert not tools(gm).repeat.isEnabled()
    popover = opened(gm, Key.Key_D)
    gm.qtbot.keyClick(popover.inflicts, Key.Key_Space)
    popover.dice[0].setFocus()
    gm.enter("10")
    gm.desk.select([troll])
    gm.click(tools(gm).repeat)
    assert [gm.desk.numbers(who).creature.wounds for who in (ogre, troll)] == [6, 8]
    assert conditions(gm.desk.table, troll) == ["shaken"]


def test_a_save_needs_its_dc(sit):
    gm, _ = sit(OGRE)
    before, popover = gm.desk.campaign, opened(gm, Key.Key_D)
    pick(popover.save, "will")
    gm.enter("10")
    assert popover.dc.error()
    assert (popover.dice[0].text(), gm.desk.campaign) == ("10", before)
    gm.press(Key.Key_Escape)


def test_a_healer_can_pay_the_surge(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.desk.select([ogre])
    gm.enter("12 fire")
    pick(opened(gm, Key.Key_H).payer, valeria)
    gm.enter("5")
    ogre, valeria = map(gm.desk.numbers, (ogre, valeria))
    assert (ogre.hp, ogre.surges_left, valeria.surges_left) == (23, 5, 9)


def test_the_card_shows_what_hit_points_do_not(sit):
    gm, troll = sit(TROLL.but(regeneration=5, regeneration_stopped_by=("fire",)))
    gm.desk.select([troll])
    gm.enter("3 fire")
    gm.enter("9 nonlethal")
    for key, amount, change in (
        (Key.Key_T, "6", None),
        (Key.Key_B, "4", None),
        (Key.Key_B, "1", "restore damage"),
    ):
        popover = opened(gm, key)
        if change:
            pick(popover.change, change)
        gm.enter(amount)
    shown = " ".join(gm.screen.inspector.creature.card.ailments.text().split())
    assert shown == "6 temporary hp · 7 nonlethal · Str damage 3 · regeneration stopped"


def test_a_save_is_one_click_for_the_whole_selection(sit):
    gm, *both = sit(OGRE, TROLL)
    gm.desk.select(both)
    gm.click(tools(gm).saves["will"])
    gm.enter()
    assert [(event.who.id, event.check) for event in checks(gm)] == [(who, "will") for who in both]


def test_keeping_still_adds_twenty_to_an_invisible_creatures_stealth(sit):
    gm, ogre = sit(OGRE)
    afflict(gm.desk.table, ogre, "invisible")
    popover = opened(gm, Key.Key_K)
    pick(popover.check, "stealth")
    gm.qtbot.keyClick(popover.still, Key.Key_Space)
    popover.bonus.setFocus()
    gm.enter("2")
    gm.desk.answer(10)
    assert checks(gm)[0].roll.total == 10 + gm.desk.numbers(ogre).skill("stealth").total + 20 + 2


def test_the_dice_box_shows_what_the_log_says_even_while_a_question_waits(sit):
    gm, _ = sit(OGRE)
    gm.click(tools(gm).saves["fort"])
    gm.click(tools(gm).dice)
    box = QApplication.activePopupWidget()
    gm.enter("3d6+100")
    assert box.total.text() == str(only(gm.desk.table.log, DiceRolled).total)
    gm.click(box.quick[4])
    assert 1 <= int(box.total.text()) <= 4
    gm.enter("3x")
    assert box.dice.error()
    gm.press(Key.Key_Escape)


def test_the_damage_panel_reads_what_the_damage_field_does(sit):
    gm, _ = sit(OGRE)
    popover = opened(gm, Key.Key_D)
    gm.enter("+8")
    assert popover.dice[0].error()
    popover.dice[0].clear()
    gm.enter("3d6+6 fire + 4 silver")
    assert [(part.dice, part.type) for part in gm.did.parts] == [("3d6+6", "fire"), ("4", "physical")]
    assert gm.did.counts_as == ("silver",)


@pytest.mark.parametrize("key", [Key.Key_D, Key.Key_H, Key.Key_B, Key.Key_K])
def test_enter_in_an_open_list_only_chooses(sit, key):
    gm, _ = sit(OGRE)
    before, popover = gm.desk.campaign, opened(gm, key)
    if key != Key.Key_K:
        gm.press(Key.Key_5)
    box = next(box for box in popover.findChildren(QComboBox) if box.isVisible())
    box.setFocus()
    box.showPopup()
    # Through the window, which finds the receiver anew once the list has closed.
    for pressed in (Key.Key_End, Key.Key_Return):
        QTest.keyClick(gm.screen.windowHandle(), pressed)
    assert (QApplication.activePopupWidget(), box.currentIndex()) == (popover, box.count() - 1)
    assert (gm.desk.campaign, gm.desk.table.question) == (before, None)
    QTest.keyClick(gm.screen.windowHandle(), Key.Key_Return)
    assert QApplication.activePopupWidget() is None


FIREBALL = Damage(
    targets=(),
    parts=(DamageDice(dice="8d6", type="fire"), DamageDice(dice="2", type="acid")),
    counts_as=("magic",),
    nonlethal=True,
    save=SavingThrow(save="ref", dc=15),
    effect=EffectSpec(what="shaken"),
    caster_level=5,
)


@pytest.mark.parametrize(
    ("key", "last"),
    [
        (Key.Key_D, FIREBALL),
        (Key.Key_H, Heal(targets=(), dice="1d8", payer="1")),
        (Key.Key_B, DamageAbility(targets=(), ability="con", dice="2", drain=True, restore=True)),
        (Key.Key_K, RollCheck(targets=(), check="perception", dc=20, bonus=4, still=True)),
    ],
)
def test_a_form_carries_nothing_unseen_from_its_last_use(sit, key, last):
    gm, _ = sit(OGRE)

    def typed():
        popover = opened(gm, key)
        if key != Key.Key_K:
            gm.press(Key.Key_5)
        command = popover.command()
        popover.close()
        gm.screen.activateWindow()
        QApplication.processEvents()
        return command

    first = typed()
    remember(gm.desk, last)
    assert typed() == first
