from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from cast import OGRE, TROLL, VALERIA, afflict, conditions
from limiar.model.breakdown import Modifier
from limiar.model.commands import EditCreature, Place, SetStep, TakeAction
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power


def test_the_shield_parries_a_typed_16_and_takes_the_blow(sit):
    gm, _, valeria = sit(OGRE, VALERIA)
    grid = gm.screen.grid.geometry()
    gm.pick(valeria)
    gm.act("Greatclub +7 · 2d8+7")
    QApplication.processEvents()
    asking = gm.screen.strip.asking
    assert asking.headline.text() == "Ogre attacks Valéria"
    assert [choice.text for choice in asking.options.choices] == [
        "Parry with Heavy shield: 24",
        "Parry with Longsword: 20",
    ]
    assert gm.screen.grid.geometry() == grid
    gm.press(Qt.Key.Key_F5)
    assert "Parry 24" in asking.odds.text()
    gm.enter("16")
    gm.enter("19")
    assert gm.desk.numbers(valeria).hp == 72
    assert gm.desk.campaign.creatures[valeria].sheet.item("shield").damage == 4
    assert not gm.screen.strip.isVisible()


def test_the_numbers_follow_the_boxes_and_the_attack_uses_them(sit):
    gm, _, ogre = sit(VALERIA, OGRE)
    assert "Longsword +12 · 1d8+4" in gm.buttons()
    box = gm.screen.bar.stances["power_attack"]
    assert box.text().endswith("−3/+6")
    gm.click(box)
    gm.pick(ogre)
    gm.act("Longsword +9 · 1d8+10")
    assert gm.desk.table.question.bonus.total == 9


def test_with_no_target_selected_it_aims_and_escape_gives_up(sit):
    gm, _, valeria = sit(OGRE, VALERIA)
    gm.act("Greatclub")
    assert gm.screen.strip.aiming.isVisible()
    gm.press(Qt.Key.Key_Escape)
    assert gm.desk.aim is None
    gm.act("Greatclub")
    gm.pick(valeria)
    assert gm.desk.table.question.target.id == valeria
    assert (gm.desk.aim, gm.desk.selection) == (None, (valeria,))


def test_an_attack_by_keyboard_alone(sit):
    gm, _, _, valeria = sit(OGRE, TROLL, VALERIA)
    for key in (Qt.Key.Key_A, Qt.Key.Key_Return):
        gm.press(key)
    assert gm.desk.table.question.target.id == valeria


def test_flanking_set_by_hand_adds_two(sit):
    gm, _, valeria = sit(OGRE, VALERIA)
    gm.act("Circumstances")
    popover = QApplication.activePopupWidget()
    popover.flanking.click()
    popover.close()
    assert "Circumstances (1)" in gm.buttons()
    gm.pick(valeria)
    gm.act("Greatclub")
    assert gm.desk.table.question.bonus.total == 9


def test_acting_out_of_turn_is_refused_and_can_be_forced(sit):
    gm, ogre, valeria = sit(OGRE, VALERIA)
    gm.pick(ogre)
    gm.click(gm.screen.bar.name)
    menu = QApplication.activePopupWidget()
    gm.click(menu, menu.actionGeometry(menu.actions()[1]).center())
    gm.act("Longsword")
    assert gm.desk.table.question is None
    gm.click(gm.screen.strip.refusal.choices.buttons[0])
    assert gm.desk.table.question.who.id == valeria


def test_three_swifts_climb_a_step(sit):
    gm, valeria, _ = sit(VALERIA, OGRE)
    gm.desk.submit(SetStep(who=valeria, step=2))
    for _ in range(3):
        gm.act("Climb")
    assert gm.desk.numbers(valeria).track.step == 1


def test_long_names_leave_the_bar_its_height_on_a_small_screen(sit):
    sword = VALERIA.item("sword").but(name="Espada longa flamejante dos reis do norte +1")
    wordy = VALERIA.but(name="Valéria, a Guardiã da Ponte Partida").with_item(sword)
    gm, _, valeria = sit(OGRE, wordy)
    gm.desk.submit(SetStep(who=valeria, step=1))
    QApplication.processEvents()
    height = gm.screen.bar.height()
    gm.press(Qt.Key.Key_N)
    QApplication.processEvents()
    assert (gm.screen.bar.actor, gm.screen.bar.height()) == (valeria, height)
    weapon = next(button for name, button in gm.buttons().items() if name.startswith("Espada longa"))
    assert "+1: +11" in weapon.text()
    assert sword.name in weapon.toolTip()


def test_aiming_at_a_rows_initiative_does_not_edit_it(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    gm.pick(ogre)
    gm.act("More", "Rouse")
    gm.click_initiative(troll)
    assert gm.desk.aim is None
    assert not gm.screen.turns.order.findChildren(QLineEdit)


def test_a_full_attack_takes_in_the_weapon_in_the_off_hand(sit):
    dagger = Weapon(id="dagger", name="Dagger", heft="light", grip="off")
    gm, _, ogre = sit(
        VALERIA.but(items=(VALERIA.item("sword"), dagger), talents=("two_weapon_fighting",)), OGRE
    )
    gm.pick(ogre)
    gm.act("Full attack")
    assert (gm.did.off_hand, gm.desk.table.question.bonus.total) == ("dagger", 12 - 2)


def test_the_ranged_weapon_is_on_the_bar_and_a_draw_moves_no_button(sit):
    gm, ogre, _ = sit(OGRE, VALERIA)
    for _ in range(2):
        assert [name.split()[0] for name in gm.buttons()][:2] == ["Greatclub", "Javelin"]
        gm.desk.submit(TakeAction(who=ogre, action="draw", item="javelin", force=True))
    assert gm.desk.numbers(ogre).weapons[0].id == "javelin"


def test_w_and_enter_strike_the_nearest_standing_foe_and_q_adds_power_attack(sit):
    gm, valeria, far, fallen, near = sit(VALERIA, OGRE, OGRE, TROLL)
    gm.desk.submit(Place(squares={valeria: (0, 0), far: (6, 0), fallen: (-2, 0), near: (1, 0)}))
    gm.desk.submit(EditCreature(who=fallen, hp=-1))
    for key in (Qt.Key.Key_Q, Qt.Key.Key_W, Qt.Key.Key_Return):
        gm.press(key)
    assert (gm.did.target, gm.did.power_attack) == (near, True)


def test_the_unconscious_are_offered_no_acts_and_the_bar_keeps_its_height(sit):
    gm, valeria, _ = sit(VALERIA, OGRE)
    QApplication.processEvents()
    height = gm.screen.bar.height()
    gm.desk.submit(EditCreature(who=valeria, hp=-2))
    QApplication.processEvents()
    assert list(gm.buttons()) == ["Hero"]
    assert (gm.screen.bar.fallen.text(), gm.screen.bar.height()) == ("Dying: cannot act", height)


def test_one_that_cowers_is_shown_why_in_place_of_its_actions(sit):
    gm, valeria, _ = sit(VALERIA, OGRE)
    afflict(gm.desk.table, valeria, "cowering")
    gm.desk.changed.emit()
    QApplication.processEvents()
    bar = gm.screen.bar
    assert (bar.fallen.text(), bar.budget.isHidden()) == ("Cowering: cannot act", True)


def test_a_rage_is_switched_on_the_bar_and_shows_in_the_inspector(sit):
    fury = (Modifier(stat="str", value=4, type="morale"), Modifier(stat="ac", value=-2))
    rage = Feature(name="Rage", use="switch", modifiers=fury)
    quick = Feature(name="Quick", modifiers=(Modifier(stat="initiative", value=4),))
    gm, *_ = sit(VALERIA.but(features=(quick, rage)), OGRE)
    words = gm.screen.inspector.creature.traits
    gm.act("○ Rage")
    assert "Longsword +14 · 1d8+6" in gm.buttons()
    gm.qtbot.waitUntil(lambda: "Switched on: Rage\n" in words.toPlainText())
    gm.act("More", "Feats", "Rage")
    gm.qtbot.waitUntil(lambda: "Rage" not in words.toPlainText())


def test_a_spell_shows_its_level_and_slots_and_can_take_in_every_ally(sit):
    boon = Power(name="Vanish", spell_level=1, outcomes=(EffectSpec(what="invisible"),))
    gm, *everyone = sit(VALERIA.but(powers=(boon,), spell_slots=(0, 7)), VALERIA, OGRE)
    gm.act("Powers", "Vanish · Level 1 · Standard · 7 left")
    gm.click(gm.screen.strip.aiming.choices.buttons[2])
    assert [conditions(gm.desk.table, who) for who in everyone] == [["invisible"], ["invisible"], []]


def test_weapons_keep_their_names_when_a_feat_gives_way(sit):
    drill = Feature(
        name="Weapon training of the northern rangers",
        use="switch",
        modifiers=(Modifier(stat="attack", value=1),),
    )
    gm, _ = sit(OGRE.but(features=(drill,)))
    bar = gm.screen.bar
    for width in range(900, 300, -20):
        bar.setFixedWidth(width)
        club = next(button for name, button in gm.buttons().items() if name.startswith("Greatclub"))
        assert "Greatclub" in club.text() or width < 520
    assert club.text().startswith("+")
