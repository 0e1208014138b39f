"""Works a form by the names that a screen reader would say."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from limiar.ui.workspaces.sheets.forms.listing import EntryList


def pick_first_entries(sheet):
    """Which opens the form beneath each of its lists."""
    sheet.sections.catch_up()
    for view in sheet.findChildren(EntryList):
        view.mark(next((row.key for row in view.entries.rows if row.is_entry), None))


class Typist:
    def __init__(self, qtbot, space):
        self.qtbot, self.space = qtbot, space

    def every(self, name, kind=QWidget):
        found = self.space.findChildren(kind)
        return [widget for widget in found if widget.accessibleName() == name and widget.isVisible()]

    def field(self, name, nth=0):
        return self.every(name, QLineEdit)[nth]

    def click(self, name, nth=0):
        self.every(name, QAbstractButton)[nth].click()
        QApplication.processEvents()

    def choose(self, name, text, nth=0):
        box = self.every(name, QComboBox)[nth]
        box.setCurrentIndex(row := box.findText(text, Qt.MatchFlag.MatchStartsWith))
        assert row >= 0
        box.activated.emit(row)

    def entries(self, opener):
        """Of the menus of every such button."""
        menus = [button.menu() for button in self.every(opener, QAbstractButton)]
        for menu in menus:
            menu.aboutToShow.emit()
        return [action for menu in menus for action in menu.actions() if action.text()]

    def pick(self, opener, text):
        found = [action for action in self.entries(opener) if action.text().startswith(text)]
        min(found, key=lambda action: len(action.text())).trigger()
        QApplication.processEvents()

    def keys(self, text):
        """To whatever has the focus."""
        for letter in text:
            widget = QApplication.focusWidget()
            if letter in "\n\t":
                self.qtbot.keyClick(widget, Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_Tab)
            elif letter.isascii():
                self.qtbot.keyClicks(widget, letter)
            else:
                widget.insert(letter)

    def type(self, name, text, nth=0):
        field = self.field(name, nth)
        field.setFocus()
        field.selectAll()
        self.keys(text)
        return field
