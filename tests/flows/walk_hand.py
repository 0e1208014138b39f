"""The random walk's mouse and keyboard. Their events enter through the native window, as a hand's would."""

import random

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QDialog, QMenu
from shiboken6 import isValid

from limiar.ui.grid.stage import Stage
from windows import top_level_widgets

LEFT, RIGHT, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier


def family(parent, keep=lambda _: True):
    """Not `findChildren`: PySide would tie every wrapper that it makes to `parent`, and so leak them."""
    for child in parent.children():
        if keep(child):
            yield child
            yield from family(child, keep)


class Hand:
    """Points are in the window that has the GM's attention."""

    def __init__(self, window, seed, note):
        self.window, self.note = window, note
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self._carried = self._let_go = None

    def chance(self, odds):
        return self.random.random() < odds

    def one_of(self, odds):
        return self.random.choices(list(odds), list(odds.values()))[0]

    # Looking

    def top(self):
        """The popup, dialog or window that has the GM's attention."""
        dialogs = [w for w in top_level_widgets() if isinstance(w, QDialog) and w.isVisible()]
        top = QApplication.activeModalWidget() or min(dialogs, key=QDialog.windowTitle, default=self.window)
        top = QApplication.activePopupWidget() or top
        if top.windowType() != Qt.WindowType.Popup and not top.isActiveWindow():
            top.activateWindow()
            QApplication.processEvents()
        return top

    def leave(self):
        while (top := self.top()) is not self.window:
            top.close()

    def shown(self, within, *kinds):
        if not isValid(within):  # A campaign that was being opened has rebuilt the window.
            return []

        def usable(each):
            return each.isWidgetType() and each.isVisible() and each.isEnabled() and not each.isWindow()

        return [each for each in family(within, usable) if isinstance(each, kinds)]

    def spot(self, widget):
        """A point of the widget; a scrolled page is first brought to it."""
        page = widget
        while page := page.parentWidget():
            if hasattr(page, "ensureWidgetVisible"):
                page.ensureWidgetVisible(widget)
        box = widget.rect()
        if isinstance(widget, Stage) and widget.board.tokens and self.chance(0.6):
            return self.token(widget, self.pick(list(widget.board.tokens)))
        if isinstance(widget, QMenu) and widget.actions():
            return widget.actionGeometry(self.pick(widget.actions())).center()
        if isinstance(widget, QAbstractButton):
            box.setWidth(min(box.width(), 24))
        if isinstance(widget, QAbstractItemView) and self.chance(0.5):
            box.setHeight(box.height() // 3)
        point = QPoint(self.random.randint(0, box.width()), self.random.randint(0, box.height()))
        return widget.mapTo(widget.window(), point * 0.9 + box.center() * 0.1)

    def anywhere(self, grid):
        """Clear of the tools and the strip."""
        x, y = (round(side * self.random.uniform(0.25, 0.8)) for side in (grid.width(), grid.height()))
        return grid.mapTo(grid.window(), QPoint(x, y))

    def token(self, grid, who):
        return grid.viewport().mapTo(grid.window(), grid.token_center(who))

    def say(self, verb, widget):
        words = widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
        self.note(f"  {verb} {type(widget).__name__} {words!r} in {type(widget.window()).__name__}")

    # The keyboard

    def press(self, *chords):
        for keys in chords:
            self.note(f"  press {keys}")
            chord = QKeySequence(keys)[0]
            top = self.top()  # Held, or PySide would drop the handle with a combo box's popup.
            QTest.keyClick(top.windowHandle(), chord.key(), chord.keyboardModifiers())

    def enter(self, text, closing="Return"):
        """In place of what the focused field holds."""
        self.note(f"  paste {text[:20]!r}")
        QApplication.clipboard().setText(text)
        self.press("Ctrl+A", "Ctrl+V" if text else "Del", closing)

    # The mouse

    def click(self, widget, at=None, button=LEFT, held=PLAIN):
        self.say("click" if button == LEFT else "right-click", widget)
        handle, at = widget.window().windowHandle(), at or self.spot(widget)
        QTest.mouseMove(handle, at)
        if isValid(handle):  # A submenu may close as the pointer moves.
            QTest.mouseClick(handle, button, held, at)

    def wheel(self, widget, notches, held=PLAIN):
        self.say(f"wheel {notches} on", widget)
        at = QPointF(self.spot(widget))
        QTest.wheelEvent(widget.window().windowHandle(), at, QPoint(0, 120 * notches), QPoint(), held)

    def drag(self, widget, start, way, held=PLAIN, meanwhile=lambda: None, let_go=None):
        """Returns what it picked up, if that began a drag and drop. `let_go` gets it while in the hand."""
        self.say("drag from", widget)
        handle, self._carried, self._let_go = widget.window().windowHandle(), None, let_go
        QTest.mousePress(handle, LEFT, held, start)
        for at in (start + QPoint(3, 3), start + QPoint(14, 9), *way):
            QTest.mouseMove(handle, at)
            meanwhile()
        # A real drag and drop swallows the release, so here it falls in an empty corner.
        QTest.mouseRelease(handle, LEFT, held, way[-1] if self._carried is None else QPoint(1, 1))
        return self._carried

    def pick_up(self, drag):
        """Stands in for `QDrag.exec`, which needs a real pointer."""
        self._carried = QMimeData()
        for kind in drag.mimeData().formats():
            self._carried.setData(kind, drag.mimeData().data(kind))
        drag.deleteLater()
        if let_go := self._let_go:
            self._let_go = None
            let_go(self._carried)

    def drop(self, mime, widget, at=None, held=PLAIN):
        self.say(f"drop {mime.urls() or mime.formats()} on", widget)
        ways = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        handle, rest = widget.window().windowHandle(), (ways, mime, LEFT, held)
        at = QPointF(at or self.spot(widget))
        QApplication.sendEvent(handle, QDragEnterEvent(QPointF(self.spot(widget)), *rest))
        QApplication.sendEvent(handle, move := QDragMoveEvent(at, *rest))
        QApplication.sendEvent(handle, QDropEvent(at, *rest) if move.isAccepted() else QDragLeaveEvent())
