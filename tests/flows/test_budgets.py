"""How many gestures the commonest acts take in the real window. A click, drag, key or typed value is one."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cast import OGRE, TROLL, VALERIA, seat
from limiar.model.commands import Place, SetReactions
from limiar.model.effects import EffectSpec
from limiar.model.events import Attacked
from limiar.ui.conditions.mime import effect_mime


class Hands:
    def __init__(self, qtbot, window):
        self.qtbot, self.combat, self.gestures = qtbot, window.stack.built["combat"], 0
        self.desk = self.combat.grid.desk

    def _count(self):
        self.gestures += 1
        QApplication.processEvents()

    def pick(self, who):
        grid = self.combat.grid
        self.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.token_center(who))
        self._count()

    def type(self, text):
        for letter in text:
            self.qtbot.keyClick(self._focused(), letter)
        self._count()

    def press(self, key):
        self.qtbot.keyClick(self._focused(), key)
        self._count()

    def drop(self, what, who):
        mime, grid = effect_mime(EffectSpec(what=what)), self.combat.grid
        held = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            QApplication.sendEvent(grid.viewport(), kind(QPointF(grid.token_center(who)), *held))
        self._count()

    def _focused(self):
        popup = QApplication.activePopupWidget()
        return (popup.focusWidget() or popup) if popup else QApplication.focusWidget()


@pytest.fixture
def fight(qtbot, open_window):
    table, troll, valeria, ogre = seat(TROLL, VALERIA, OGRE)
    table.submit(Place(squares={troll: (0, 0), valeria: (2, 0), ogre: (5, 3)}))
    table.submit(SetReactions(targets=(valeria,), reactions="never"))
    return Hands(qtbot, open_window(table)), valeria


def test_damage_with_dr_and_the_track_takes_three(fight):
    hands, valeria = fight
    hands.pick(valeria)
    hands.type("17")
    hands.press(Qt.Key.Key_Return)
    numbers = hands.desk.numbers(valeria)
    assert (hands.gestures, numbers.hp, numbers.track.step) == (3, 58, 1)


def test_a_condition_takes_one_and_three_with_a_duration(fight):
    hands, valeria = fight
    hands.drop("shaken", valeria)
    assert (hands.gestures, hands.desk.numbers(valeria).track.step) == (1, 1)
    hands.type("4")
    hands.press(Qt.Key.Key_Return)
    (effect,) = hands.desk.campaign.creatures[valeria].effects
    assert (hands.gestures, effect.what, effect.rounds) == (3, "shaken", 4)


def test_a_monsters_full_attack_takes_three(fight, monkeypatch):
    hands, valeria = fight
    # Every d20 shows 12, so that no card comes up: two hits for 1d6+5 = 8, less DR 3.
    monkeypatch.setattr(hands.desk.table, "throw", lambda dice: 12 if dice.mean == 10.5 else int(dice.mean))
    hands.pick(valeria)
    hands.press(Qt.Key.Key_A)
    hands.press(Qt.Key.Key_Return)
    assert hands.desk.table.question is None
    assert sum(isinstance(event, Attacked) for event in hands.desk.table.log) == 2
    assert (hands.gestures, hands.desk.numbers(valeria).hp) == (3, 62)


def test_the_next_turn_takes_one(fight):
    hands, valeria = fight
    hands.press(Qt.Key.Key_N)
    assert (hands.gestures, hands.desk.campaign.fight.active) == (1, valeria)
