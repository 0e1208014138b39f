"""A whole fight on a published map. Under X11 the mouse is the system's own, moved by xdotool."""

import shutil
import subprocess
from functools import partial

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from cast import OGRE, VALERIA, seat
from limiar.model.commands import Place, SetReactions
from limiar.model.events import Attacked, Moved
from limiar.rules.field.fog import seen_by_players
from limiar.table import Table

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
DOOR = 26, 11  # the east door of the great hall


class Gm:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.desk = qtbot, window, window.desk
        self.grid = window.stack.built["combat"].grid
        self.real = QApplication.platformName() == "xcb" and shutil.which("xdotool")
        self.under = None

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)
        self.qtbot.wait(80)

    def move(self, widget, point):
        self.under = widget, point
        if self.real:
            self.xdotool("mousemove", *widget.mapToGlobal(point).toTuple())
        else:
            self.qtbot.mouseMove(widget, point)

    def button(self, down):
        if self.real:
            self.xdotool("mousedown" if down else "mouseup", 1)
        else:
            (self.qtbot.mousePress if down else self.qtbot.mouseRelease)(
                self.under[0], LEFT, pos=self.under[1]
            )
            QApplication.processEvents()

    def click(self):
        self.button(down=True)
        self.button(down=False)

    def point(self, x, y):
        self.move(self.grid.viewport(), self.grid.mapFromScene(QPointF(x, y)))

    def hold(self, who, dx, dy):
        middle = self.grid.board.tokens[who].space.center()
        self.point(middle.x(), middle.y())
        self.button(down=True)
        self.point(middle.x() + dx, middle.y() + dy)

    def push(self, name):
        buttons = (b for b in self.window.findChildren(QAbstractButton) if b.isVisible())
        button = next(b for b in buttons if b.accessibleName().startswith(name))
        self.move(button, button.rect().center())
        self.click()

    def settle(self):
        while self.desk.table.question:
            self.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
            QApplication.processEvents()

    def strike(self, weapon, target):
        self.point(*self.grid.board.tokens[target].space.center().toTuple())
        self.click()
        self.push(weapon)
        self.settle()

    def drop(self, path):
        mime, point = QMimeData(), QPointF(self.grid.mapTo(self.window, self.grid.rect().center()))
        mime.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(point, Qt.DropAction.CopyAction, mime, LEFT, NO_KEY)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.qtbot.waitUntil(lambda: self.desk.campaign.map is not None, timeout=30_000)
        QApplication.processEvents()

    def square(self, who):
        return self.desk.campaign.fight.combatants[who].square


@pytest.fixture
def scene(qtbot, open_window, real_data, monkeypatch):
    """Valéria waits behind a closed door, and the ogre in the hall beyond it."""
    monkeypatch.setattr("limiar.ui.desk.document.Table", partial(Table, seed=1))
    table, valeria, ogre = seat(VALERIA, OGRE)
    table.submit(SetReactions(targets=(ogre,), reactions="ask"))
    gm = Gm(qtbot, open_window(table))
    gm.drop(real_data / "maps" / "large-webp.dd2vtt")
    gm.desk.submit(Place(squares={valeria: (27, 10), ogre: (21, 10)}))
    gm.push("Show it to the players")
    gm.grid.zoom(9, gm.grid.mapFromScene(QPointF(25, 11)))
    return gm, valeria, ogre


def test_a_fight_through_a_door_to_the_end(scene):
    gm, valeria, ogre = scene
    assert not seen_by_players(gm.desk.campaign, ogre)
    gm.point(*DOOR)
    gm.click()
    assert seen_by_players(gm.desk.campaign, ogre)

    gm.point(22, 11)
    gm.window.grab()
    assert gm.grid.attack_odds.charge.feet == 20

    gm.hold(valeria, -4, 0)
    assert gm.grid.gesture.walk.route.provokes == (((24, 10), ogre),)
    gm.button(down=False)
    assert gm.square(valeria) == (24, 10)  # where the ogre is asked about its opportunity
    gm.settle()
    assert gm.square(valeria) == (23, 10)
    assert [event.feet for event in gm.desk.table.log if isinstance(event, Moved)] == [20]

    for _ in range(20):
        gm.strike("Longsword", ogre)
        if not gm.desk.numbers(ogre).awake:
            break
        for weapon in ("Greatclub", None):
            gm.push("Next turn")
            gm.settle()
            if weapon:
                gm.strike(weapon, valeria)
    assert not gm.desk.numbers(ogre).awake
    assert gm.grid.board.tokens[ogre].look.fallen
    assert any(isinstance(event, Attacked) for event in gm.desk.table.log)
