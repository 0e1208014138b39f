import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA, hurt
from limiar.model.commands import AddMap, EndFight, Leave, Move, NextTurn, Place
from limiar.model.events import CheckRolled
from limiar.model.maps import Map
from limiar.model.payloads import Hurt, SavingThrow
from limiar.model.powers import Area, Power
from limiar.text import units

Key = Qt.Key
BREATH = Power(
    name="Breath",
    area=Area(shape="cone", feet=30),
    save=SavingThrow(save="ref", dc=15),
    outcomes=(Hurt(dice="2d6", type="fire"),),
)


@pytest.fixture(autouse=True)
def feet(monkeypatch):
    monkeypatch.setattr(units, "_units", "imperial")


@pytest.fixture
def flanked(sit):
    """Valéria between the ogre, whose turn it is, and the troll."""
    gm, ogre, troll, valeria = sit(OGRE.but(powers=(BREATH,)), TROLL, VALERIA)
    gm.desk.submit(Place(squares={ogre: (2, 4), valeria: (4, 4), troll: (5, 4)}))
    gm.screen.grid.fit()
    return gm, ogre, troll, valeria


def click_at(gm, x, y):
    gm.click(gm.screen.grid.viewport(), gm.screen.grid.mapFromScene(x, y))


@pytest.mark.parametrize(("choice", "bonus"), [("Grid: yes", 9), ("No", 7)])
def test_the_grids_answers_show_and_can_be_overridden(flanked, choice, bonus):
    gm, _, _, valeria = flanked
    gm.pick(valeria)
    gm.act("Circumstances")
    popover = QApplication.activePopupWidget()
    shown = popover.flanking.currentText(), popover.cover.currentText(), popover.distance.placeholderText()
    assert shown == ("Grid: yes", "Grid: no", "Grid: 5 ft")
    popover.flanking.setCurrentText(choice)
    popover.close()
    gm.act("Greatclub")
    assert gm.desk.table.question.bonus.total == bonus


def test_the_bar_shows_the_movement_left(sit):
    gm, ogre = sit(OGRE)
    left = gm.screen.bar.budget.feet_left
    gm.desk.submit(Place(squares={ogre: (0, 0)}))
    assert not left.isVisible()
    gm.desk.submit(Move(who=ogre, waypoints=((2, 0),)))
    assert (left.isVisible(), left.text()) == (True, "20 ft left")


def test_a_row_is_hidden_and_revealed_from_its_menu(sit):
    gm, ogre = sit(OGRE)
    row = gm.screen.turns.order.order.index(0)
    for line, marked in (("Hide", True), ("Reveal", False)):
        gm.row_menu(ogre, line)
        assert ("hidden" in row.data(Qt.ItemDataRole.AccessibleTextRole)) is marked


def test_creatures_come_in_already_hidden(sit):
    gm, ogre = sit(OGRE, start=False)
    gm.desk.submit(Leave(targets=(ogre,)))
    next(c for c in gm.screen.turns.roster.view.menu_for(ogre, QPoint()) if c.text.endswith("hidden")).run()
    gm.click(gm.screen.turns.add_hidden)
    gm.click(gm.screen.turns.add)
    gm.enter("2 ogres")
    assert [one.hidden for one in gm.desk.campaign.fight.combatants.values()] == [True] * 3


def test_a_spare_enter_in_the_order_does_not_swallow_the_next_key(sit):
    gm, ogre, troll = sit(OGRE, TROLL)
    gm.pick(ogre)
    gm.enter()
    gm.press(Key.Key_N)
    assert gm.desk.campaign.fight.active == troll


def test_a_breath_starts_from_its_user(flanked):
    gm, _, troll, valeria = flanked
    gm.act("Breath")
    click_at(gm, 6.5, 5)
    assert (gm.did.power, gm.did.targets) == (BREATH, (troll, valeria))


@pytest.mark.parametrize("way_out", [Key.Key_Escape, Key.Key_N])
def test_a_power_that_was_put_down_is_not_played(flanked, way_out):
    gm, *_ = flanked
    gm.act("Breath")
    gm.press(way_out)
    gm.press(Key.Key_Z)
    click_at(gm, 4.5, 4.5)
    assert len(gm.desk.selection) == 3
    assert gm.desk.table.question is None


def test_an_attack_puts_the_template_away(flanked):
    gm, _, _, valeria = flanked
    gm.act("Breath")
    gm.act("Greatclub")
    click_at(gm, 4.5, 4.5)
    assert (gm.did.weapon, gm.did.target) == ("club", valeria)


def test_a_line_from_a_clicked_corner_takes_a_second_click(flanked):
    gm, _, _, valeria = flanked
    tool = gm.screen.grid.use("area")
    gm.click(tool.panel.shapes["line"])
    gm.click(tool.panel.from_actor, tool.panel.from_actor.rect().adjusted(6, 8, 0, 0).topLeft())
    click_at(gm, 4.1, 2.1)
    assert gm.desk.selection == ()
    click_at(gm, 4.2, 5.5)
    assert gm.desk.selection == (valeria,)


def test_a_template_is_sized_and_laid_by_keyboard_alone(flanked):
    gm, _, troll, _ = flanked
    for key in (Key.Key_Z, *[Key.Key_PageDown] * 3, *[Key.Key_Right] * 3, Key.Key_Return):
        gm.press(key)
    assert gm.desk.selection == (troll,)


@pytest.mark.parametrize(("typed", "size"), [("30", 30), ("9 m", 30), ("32", 20), ("0", 20), ("big", 20)])
def test_a_size_is_whole_squares(flanked, typed, size):
    gm, *_ = flanked
    tool = gm.screen.grid.use("area")
    gm.click(tool.panel.feet)
    tool.panel.feet.selectAll()
    gm.enter(typed)
    assert (tool.area.feet, bool(tool.panel.feet.error())) == (size, size == 20)


@pytest.mark.parametrize(("same_turn", "cover"), [(True, 2), (False, 0)])
def test_damage_spreads_from_the_template_that_selected_its_targets(sit, same_turn, cover):
    gm, _, victim = sit(VALERIA, OGRE.but(size="medium"))
    gm.desk.submit(AddMap(map=Map(name="Ruin", walls=((7, 0, 7, 4.3),))))
    gm.desk.submit(Place(squares={victim: (7, 4)}))
    gm.screen.grid.fit()
    gm.press(Key.Key_Z)
    click_at(gm, 5.1, 4.1)
    if not same_turn:
        gm.desk.submit(NextTurn())
    gm.press(Key.Key_D)
    popover = QApplication.activePopupWidget()
    popover.save.setCurrentText("Reflex")
    popover.dc.setText("15")
    gm.enter("6")
    while gm.desk.table.question:
        gm.enter()
    (save,) = (event for event in gm.desk.table.log if isinstance(event, CheckRolled))
    assert sum(term.value for term in save.roll.bonus.terms if term.source == "cover") == cover


def test_after_a_click_in_the_order_the_arrows_walk_whoever_has_the_turn(flanked):
    gm, ogre, troll, _ = flanked
    gm.pick(troll)
    for key in (Key.Key_Up, Key.Key_Return):
        gm.press(key)
    assert gm.desk.campaign.fight.combatants[ogre].square == (2, 3)


def test_reached_by_tab_the_order_keeps_the_arrows(flanked):
    gm, ogre, troll, _ = flanked
    gm.pick(troll)
    gm.screen.grid.setFocus()
    gm.screen.turns.order.setFocus(Qt.FocusReason.TabFocusReason)
    gm.press(Key.Key_Up)
    assert gm.desk.selection == (ogre,)


@pytest.mark.parametrize(("act", "odds"), [("Greatclub", True), ("Spark", False)])
def test_a_weapons_odds_show_only_while_a_blow_is_aimed(sit, act, odds):
    gm, ogre, valeria = sit(OGRE.but(powers=(BREATH.but(name="Spark", area=None),)), VALERIA)
    gm.desk.submit(Place(squares={ogre: (2, 4), valeria: (8, 4)}))
    grid = gm.screen.grid
    grid.point_at(valeria)
    grid.grab()
    gm.act(act)
    grid.point_at(valeria)
    grid.grab()
    assert (grid.attack_odds is not None) == odds


def test_those_that_leave_with_the_end_of_the_fight_leave_the_selection(flanked):
    gm, _, troll, valeria = flanked
    gm.desk.submit(hurt(troll, 200))
    while gm.desk.table.question:
        gm.desk.take_default()
    gm.desk.select([valeria, troll])
    gm.desk.submit(EndFight())
    assert gm.desk.selection == (valeria,)
