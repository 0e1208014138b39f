"""Driving the combat workspace alone, without the main window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from cast import seat
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.theme.theme import apply_theme
from limiar.ui.workspaces.combat.powers.picker import Picker
from limiar.ui.workspaces.combat.workspace import CombatWorkspace


class Gm:
    """Drives the workspace by mouse and keyboard, and counts the gestures."""

    def __init__(self, qtbot, table):
        self.qtbot, self.desk, self.gestures = qtbot, Desk(table), 0
        apply_theme(QApplication.instance(), "dark")  # what fits on the action bar depends on it
        self.screen = CombatWorkspace(self.desk)
        qtbot.addWidget(self.screen)
        self.screen.resize(1366, 720)
        with qtbot.waitActive(self.screen):
            self.screen.show()
            self.screen.activateWindow()
        self.screen.setFocus()

    def click(self, widget, point=None, modifier=Qt.KeyboardModifier.NoModifier):
        self.gestures += 1
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, modifier, point or widget.rect().center())

    def row(self, who):
        order = self.screen.turns.order
        return order.visualRect(order.order.index(order.order.row_of(who)))

    def pick(self, who, modifier=Qt.KeyboardModifier.NoModifier):
        self.click(self.screen.turns.order.viewport(), self.row(who).center(), modifier)

    def click_initiative(self, who):
        self.click(self.screen.turns.order.viewport(), QPoint(15, self.row(who).center().y()))

    def click_ground(self, x, y):
        self.click(self.screen.grid.viewport(), self.screen.grid.mapFromScene(x, y))

    def finish(self):
        """Take every default."""
        while self.desk.table.question:
            self.press(Qt.Key.Key_Return)

    def buttons(self):
        return {b.accessibleName(): b for row in self.screen.bar.rows for b in row.buttons if b.isVisible()}

    def act(self, start, *lines):
        self.click(next(button for name, button in self.buttons().items() if name.startswith(start)))
        self.choose(*lines)

    def lines(self):
        menu = QApplication.activePopupWidget()
        if isinstance(menu, Picker):
            rows = range(menu.lines.rowCount())
            return [menu.lines.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in rows]
        return [action.text() for action in menu.actions()]

    def choose(self, *starts):
        """Click down through the open menu and its submenus, or lists."""
        for start in starts:
            menu = QApplication.activePopupWidget()
            if isinstance(menu, Picker):
                index = menu.lines.index([line.startswith(start) for line in self.lines()].index(True))
                menu.view.scrollTo(index)
                self.click(menu.view.viewport(), menu.view.visualRect(index).center())
                continue
            action = next((one for one in menu.actions() if one.text().startswith(start)), None)
            assert action, self.lines()
            self.click(menu, menu.actionGeometry(action).center())
            self.qtbot.waitUntil(lambda menu=menu: QApplication.activePopupWidget() is not menu)

    def row_menu(self, who, *lines):
        viewport, point = self.screen.turns.order.viewport(), self.row(who).center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
        QApplication.sendEvent(viewport, event)
        self.choose(*lines)

    @property
    def did(self):
        """The command that the last gesture played."""
        return self.desk.table.undoes

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.gestures += 1
        self.qtbot.keyClick(self._focused(), key, modifier)

    def enter(self, text=""):
        self.gestures += bool(text)
        for letter in text:
            self.qtbot.keyClick(self._focused(), letter)
        self.press(Qt.Key.Key_Return)

    def _focused(self):
        top = QApplication.activePopupWidget() or self.screen
        return top.focusWidget() or top


def sit_down(qtbot, *sheets, start=True):
    """A GM at a fight among these, and their ids."""
    table, *ids = seat(*sheets, start=start)
    return Gm(qtbot, table), *ids
