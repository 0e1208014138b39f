from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from cast import OGRE, VALERIA, place, seat
from limiar.model.commands import Attack, Damage, EditCreature, NextTurn, SetHeight, TakeAction
from limiar.model.events import Attacked, EntryLost, RoundBegan
from limiar.model.items import DamageDice
from limiar.table import Table
from limiar.text.language import using_language
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.log import model
from limiar.ui.parts.log.view import LogView


@pytest.fixture
def fight(qtbot):
    """Opens a log of this many old entries and a fight between the ogre and Valéria."""

    def open_log(old=0):
        table, ogre, valeria = seat(OGRE, VALERIA)
        past = tuple(RoundBegan(round=n) for n in range(old))
        desk = Desk(Table(table.record._replace(log=past), seed=1))
        view = LogView(desk)
        qtbot.addWidget(view)
        view.resize(340, 260)
        view.show()
        return desk, view, ogre, valeria

    with using_language("en"):
        yield open_log


def hit(desk, target, amount):
    desk.submit(Damage(targets=(target,), parts=(DamageDice(dice=str(amount)),)))


def shows_the_end(view):
    last = view.model().rowCount() - 1
    return 0 <= view.rowViewportPosition(last) <= view.viewport().height() - view.rowHeight(last)


def test_it_mirrors_the_log_through_answers_asides_undo_and_redo(fight, qtmodeltester):
    desk, view, ogre, valeria = fight(3)
    qtmodeltester.check(view.model())
    for gesture in (
        lambda: desk.submit(Attack(who=ogre, target=valeria)),
        lambda: desk.answer(17),
        lambda: desk.submit(EditCreature(who=valeria, hp=50)),
        desk.take_default,
        desk.undo,
        desk.undo,
        desk.redo,
        desk.cancel,
    ):
        gesture()
        assert view.model().events == desk.table.log


def test_a_replayed_command_keeps_the_rows_that_are_the_same(fight, qtbot):
    desk, view, ogre, valeria = fight()
    desk.submit(Attack(who=ogre, target=valeria))
    desk.answer(17)
    assert isinstance(view.model().events[-1], Attacked)
    with qtbot.assertNotEmitted(view.model().rowsRemoved), qtbot.waitSignal(view.model().rowsInserted):
        desk.take_default()


def test_a_change_hidden_behind_an_equal_last_event_is_found(fight):
    desk, view, _, _ = fight(3)
    other = (RoundBegan(round=0), RoundBegan(round=7), RoundBegan(round=2))
    desk.table = Table(desk.table.record._replace(log=other))
    desk.changed.emit()
    assert view.model().text(1) == "Round 7"


def test_it_follows_the_end_unless_the_gm_has_scrolled_back(fight):
    desk, view, _, valeria = fight(100)
    hit(desk, valeria, 17)
    assert shows_the_end(view)
    desk.undo()
    assert shows_the_end(view)
    view.verticalScrollBar().setValue(10)
    hit(desk, valeria, 5)
    assert view.rowAt(0) == 10
    view.verticalScrollBar().setValue(view.verticalScrollBar().maximum())
    hit(desk, valeria, 5)
    view.resize(200, 150)
    assert shows_the_end(view)


def test_a_long_log_words_only_what_is_in_sight(fight):
    with patch.object(model, "entry_at", wraps=model.entry_at) as wording:
        desk, view, _, _ = fight(5000)
        desk.submit(NextTurn())
        view.grab()
    assert 0 < wording.call_count < 60


def test_a_hidden_log_catches_up_when_shown(fight):
    desk, view, _, valeria = fight()
    view.hide()
    hit(desk, valeria, 17)
    assert view.model().rowCount() == 0
    view.show()
    assert "17 − DR 3 = 14 damage, reaches Con 14: drops a step" in view.model().text(0)


@pytest.mark.parametrize("route", ["hover", "click", "keys"])
def test_a_number_opens_into_its_terms(fight, qtbot, route):
    desk, view, _, valeria = fight()
    hit(desk, valeria, 17)
    point = view.places(0)[0][0].center()
    if route == "hover":
        QApplication.sendEvent(
            view.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, view.mapToGlobal(point))
        )
        terms = QToolTip.text()
        QToolTip.hideText()
    else:
        if route == "click":
            qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
        else:
            qtbot.keyClick(view, Qt.Key.Key_Home)
            qtbot.keyClick(view, Qt.Key.Key_Return)
        terms = view.findChild(Popover).findChild(QLabel).text()
    assert ">DR<" in terms
    assert ">−3<" in terms


def test_entries_are_copied_as_plain_text(fight, qtbot):
    _, view, _, _ = fight(3)
    qtbot.keyClick(view, Qt.Key.Key_End)
    qtbot.keyClick(view, Qt.Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "Round 1\nRound 2"
    view.copy_all()
    assert QApplication.clipboard().text() == "Surprise round\nRound 1\nRound 2"


def test_an_empty_log_draws_a_hint(fight):
    _, view, _, _ = fight()
    image = view.viewport().grab().toImage()
    assert len({image.pixel(x, 14) for x in range(image.width())}) > 1


def test_a_lost_page_takes_one_line_and_one_notch_of_the_wheel(qtbot):
    rounds = tuple(RoundBegan(round=n) for n in range(1, 31))
    lost = EntryLost(file="page")
    view = LogView(Desk(Table(Table().record._replace(log=(*rounds, *(lost,) * 500, *rounds)))))
    qtbot.addWidget(view)
    view.resize(340, 260)
    with qtbot.waitExposed(view):
        view.show()
    bar = view.verticalScrollBar()
    bar.setValue(30)
    assert view.rowViewportPosition(530) == view.rowHeight(30) > 0
    bar.setValue(31)
    assert bar.value() == 530
    bar.setValue(529)
    assert bar.value() == 30


def test_a_move_gives_way_to_the_take_off_that_it_paid_for_and_comes_back_with_undo(qtbot):
    table, drake = seat(OGRE.but(speeds={"land": 30, "fly": 60}))
    place(table, {drake: (0, 0)})
    desk = Desk(table)
    view = LogView(desk)
    qtbot.addWidget(view)
    view.show()
    desk.submit(TakeAction(who=drake, action="walk"))
    row = view.model().rowCount() - 1
    assert view.rowHeight(row) > 0
    desk.submit(SetHeight(targets=(drake,), feet=10))
    assert view.rowHeight(row) == 0
    desk.undo()
    assert view.rowHeight(row) > 0
