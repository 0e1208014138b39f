"""The gestures of the random walk. They enter through the native window, as a hand's would."""

import random
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QImage,
    QKeySequence,
    QShortcut,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from limiar.ui.forecast.screen import show_forecast
from limiar.ui.grid.stage import Stage
from limiar.ui.prompt.strip import QuestionStrip
from limiar.ui.shell.workspaces import workspaces

BLOCKS = sorted((Path(__file__).parents[1] / "importing").glob("*.txt"))
GOOD = ["1", "2", "3", "5", "10", "17", "20", "45", "-3", "+4", "2d6+3", "1,5", "12 fire", "3 goblin", "og"]
BAD = ["", " ", "0", "-", "999999999999", "1e9", "nan", "1d0", "²", "<b>Zé & Cia</b>", "{0} %1", "ã🐉" * 150]
KEYS = (
    "Return Return Return Esc Tab Shift+Tab Space Up Down Left Right Shift+Up Shift+Left PgUp PgDown Home "
    "End Del Backspace F2 Menu Ctrl+A Ctrl+C Ctrl+V Ctrl+Return 1 2 3 + - R"
)
TOOL_KEYS = ["L", "Z", "Z", "Shift+W", "Shift+O", "Shift+T", "Shift+F", "Shift+M", "Esc", "Esc", "Esc"]
LEFT, RIGHT, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier
HELD = [PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]


class Walker:
    def __init__(self, window, scratch, seed, note):
        self.window, self.scratch, self.note = window, scratch, note
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.changes = 0
        self._campaign = self._carried = None
        self._warlike = True  # in spells, since aimless clicks seldom get as far as an attack
        picture = QImage(700, 490, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.darkGreen)
        picture.save(str(scratch / "map.png"))

    def step(self):
        self._warlike ^= self.random.random() < 0.01
        top, asked = self.top(), self.window.desk.table.question is not None
        if top is self.window:
            odds = {self.click: 30, self.type: 12, self.key: 12, self.shortcut: 12, self.drag: 5, self.tab: 3}
            odds |= {self.on_grid: 16, self.history: 4, self.menu: 2, self.drop_file: 0.4, self.forecast: 0.7}
            odds |= {self.answer: 200 * asked, self.fight: self.pick([0, 0, 400]) if self._warlike else 5}
        else:
            odds = {self.click: 8, self.type: 4, self.key: 4, self.dismiss: 3}
        self.random.choices(list(odds), list(odds.values()))[0](top)
        self.changes += self.window.desk.campaign is not self._campaign
        self._campaign = self.window.desk.campaign

    def top(self):
        """The popup, dialog or window that has the GM's attention."""
        dialogs = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        top = QApplication.activePopupWidget() or (dialogs[-1] if dialogs else self.window)
        if top.windowType() != Qt.WindowType.Popup and not top.isActiveWindow():
            top.activateWindow()
            QApplication.processEvents()
        return top

    def leave(self):
        while (top := self.top()) is not self.window:
            top.close()

    def shown(self, top, *kinds):
        found = [each for kind in kinds for each in top.findChildren(kind) if each.isVisible()]
        return [each for each in found if each.isEnabled() and each.window() is top.window()]

    def spot(self, widget):
        """A point of the widget, in its window; a scrolled page is first brought to it."""
        page = widget
        while page := page.parentWidget():
            if hasattr(page, "ensureWidgetVisible"):
                page.ensureWidgetVisible(widget)
        box = widget.rect()
        if isinstance(widget, Stage) and widget.board.tokens and self.random.random() < 0.6:
            return widget.viewport().mapTo(
                widget.window(), widget.token_center(self.pick(list(widget.board.tokens)))
            )
        if isinstance(widget, QAbstractButton):
            box.setWidth(min(box.width(), 24))
        if isinstance(widget, QAbstractItemView) and self.random.random() < 0.5:
            box.setHeight(box.height() // 3)
        point = QPoint(self.random.randint(0, box.width()), self.random.randint(0, box.height()))
        return widget.mapTo(widget.window(), point * 0.9 + box.center() * 0.1)

    def say(self, verb, widget):
        words = widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
        self.note(f"  {verb} {type(widget).__name__} {words!r} in {type(widget.window()).__name__}")

    def click(self, top, widget=None):
        if widget is None:
            found = [each for each in self.shown(top, QWidget) if _takes_clicks(each)]
            lists = [each for each in found if isinstance(each, QAbstractItemView)]
            widget = top if isinstance(top, QMenu) else self.pick(found + lists * 3 or [top])
        how, at, handle = self.random.random(), self.spot(widget), top.windowHandle()
        self.say("click" if how < 0.84 else "double-click" if how < 0.92 else "right-click", widget)
        QTest.mouseMove(handle, at)
        if how < 0.84:
            QTest.mouseClick(handle, LEFT, self.pick(HELD), at)
        elif how < 0.92 and top is self.window:
            QTest.mouseDClick(handle, LEFT, PLAIN, at)
        elif isinstance(widget, Stage):
            QTest.mouseClick(handle, RIGHT, PLAIN, at)
        else:
            asking = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, top.mapToGlobal(at))
            QApplication.sendEvent(handle, asking)

    def press(self, keys):
        self.note(f"  press {keys}")
        chord = QKeySequence(keys)[0]
        QTest.keyClick(self.top().windowHandle(), chord.key(), chord.keyboardModifiers())

    def key(self, _top):
        self.press(self.pick(KEYS.split()))

    def shortcut(self, top):
        keys = [each.key() for each in top.findChildren(QShortcut)]
        keys += [each.shortcut() for each in self.shown(top, QAbstractButton)]
        self.press(self.pick(sorted({key.toString() for key in keys} - {""}) or ["Esc"]))

    def dismiss(self, _top):
        self.press("Esc")

    def history(self, _top):
        for keys in self.random.choices(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"], k=self.random.randint(1, 4)):
            self.press(keys)

    def tab(self, _top):
        self.press(f"Ctrl+{self.pick([1, 1, 1, *range(1, len(workspaces()) + 1)])}")

    def type(self, top):
        fields = [each for each in self.shown(top, QLineEdit, QPlainTextEdit) if not each.isReadOnly()]
        if not fields:
            return self.click(top)
        field, text = self.pick(fields), self.pick(GOOD + GOOD + BAD)
        if isinstance(field, QPlainTextEdit) and self.random.random() < 0.7:
            text = self.pick(BLOCKS).read_text(encoding="utf-8")[: self.pick([None, None, 300])]
        self.say(f"type {text[:20]!r} in", field)
        field.setFocus()
        return self.enter(text)

    def enter(self, text):
        QApplication.clipboard().setText(text)
        for keys in ("Ctrl+A", "Ctrl+V" if text else "Del", self.pick(["Return", "Return", "Tab"])):
            self.press(keys)

    def answer(self, _top):
        if isinstance(QApplication.focusWidget(), QLineEdit) and self.random.random() < 0.6:
            self.enter(self.pick(["1", "20", "20", str(self.random.randint(1, 20)), self.pick(GOOD + BAD)]))
        else:
            self.press(self.pick(["Return"] * 5 + ["1", "2", "Esc"]))

    def fight(self, top):
        combat = top.stack.built.get("combat")
        if combat is None or not combat.isVisible():
            return self.press("Ctrl+1")
        if top.desk.aim is not None:
            return self.click(top, combat.grid)
        offers = [
            each for strip in self.shown(top, QuestionStrip) for each in self.shown(strip, QAbstractButton)
        ]
        if offers and self.random.random() < 0.8:
            return self.click(top, self.pick(offers))
        acts = self.shown(combat.bar, QAbstractButton)
        if acts and top.desk.campaign.fight.active and self.random.random() < 0.8:
            return self.click(top, self.pick(acts))
        combat.grid.setFocus()
        return self.press(self.pick(["N", "N", "Esc"]))

    def forecast(self, top):
        self.note("  forecast")
        show_forecast(top, self.pick([None, *top.desk.campaign.encounters]))

    def menu(self, top):
        """Any entry but Quit; a new campaign is soon traded for the example, which has more to break."""
        actions = [
            each for each in top.top_bar.findChildren(QAction) if each.objectName() not in ("", "quit")
        ]
        example = next(each for each in actions if each.objectName() == "example")
        action = self.pick(actions) if len(top.desk.campaign.creatures) > 2 else example
        self.note(f"  menu {action.objectName()}")
        action.trigger()

    def on_grid(self, top):
        grids = self.shown(top, Stage)
        if not grids:
            return self.click(top)
        grid, how = self.pick(grids), self.random.random()
        if how < 0.2:
            grid.setFocus()
            return self.press(self.pick(TOOL_KEYS))
        return self.click(top, grid) if how < 0.6 else self.stroke(top, grid)

    def drag(self, top):
        lists = [each for each in self.shown(top, QAbstractItemView) if each.dragEnabled()]
        self.stroke(top, self.pick(lists or self.shown(top, QWidget)))

    def stroke(self, top, widget):
        self.say("drag from", widget)
        handle, held, at = top.windowHandle(), self.pick(HELD), self.spot(widget)
        way = [at + QPoint(3, 3), at + QPoint(14, 9), self.spot(widget), self.spot(widget)]
        QTest.mousePress(handle, LEFT, held, at)
        for at in way:
            QTest.mouseMove(handle, at)
            if self.random.random() < 0.03:
                self.pick([self.key, self.shortcut, self.history])(top)
        QTest.mouseRelease(handle, LEFT, held, at)
        if self._carried is not None:
            mime, self._carried = self._carried, None
            self.drop(top, mime)

    def pick_up(self, mime):
        self._carried = QMimeData()
        for kind in mime.formats():
            self._carried.setData(kind, mime.data(kind))

    def drop_file(self, top):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(self.any_file())])
        self.drop(top, mime)

    def drop(self, top, mime):
        target = self.pick([each for each in self.shown(top, QWidget) if each.acceptDrops()] or [top])
        self.say(f"drop {mime.urls() or mime.formats()} on", target)
        handle, rest = top.windowHandle(), (Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
        QApplication.sendEvent(handle, QDragEnterEvent(QPointF(self.spot(target)), *rest))
        move = QDragMoveEvent(at := QPointF(self.spot(target)), *rest)
        QApplication.sendEvent(handle, move)
        QApplication.sendEvent(handle, QDropEvent(at, *rest) if move.isAccepted() else QDragLeaveEvent())

    def any_file(self):
        return str(
            self.pick([*sorted(self.scratch.glob("*.*")), self.scratch / "map.png", self.pick(BLOCKS)])
        )

    def choose_file(self, dialog):
        """Saves in the scratch folder, and opens any file there, of the right kind or not."""
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        name = str(self.scratch / f"saved.{dialog.defaultSuffix()}") if saving else self.any_file()
        self.note(f"  choose {name}")
        dialog.fileSelected.emit(name)
        dialog.filesSelected.emit([name])
        dialog.deleteLater()


def _takes_clicks(widget):
    by_hand = type(widget).__module__.startswith("limiar") and "mousePressEvent" in vars(type(widget))
    return by_hand or isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox | QTabBar)
