import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from limiar.model.commands import AddCreatures
from limiar.table import Table
from limiar.text.language import using_language
from limiar.text.units import current_units, set_units
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace


class Gm:
    """Works the workspace by the names that a screen reader would say."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.desk = Desk(Table(seed=1))
        self.space = SheetsWorkspace(self.desk)
        qtbot.addWidget(self.space)
        self.space.resize(1366, 720)
        with qtbot.waitActive(self.space):
            self.space.show()

    def add(self, *sheets):
        self.desk.submit(AddCreatures(sheets=sheets))
        ids = list(self.desk.campaign.creatures)[-len(sheets) :]
        self.space.show_creature(ids[0])
        return ids

    @property
    def numbers(self):
        return self.desk.numbers(self.desk.selection[-1])

    @property
    def sheet(self):
        return self.numbers.sheet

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
        self.qtbot.keyClicks(box, text)
        assert box.currentText().startswith(text)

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

    def tile(self, caption):
        tiles = self.space.findChildren(NumberTile)
        return next(tile for tile in tiles if tile.accessibleName() == f"{caption} {tile.value()}")

    def column(self, name):
        return [widget.text() for widget in self.every(name) if hasattr(widget, "reading")]


@pytest.fixture
def gm(qtbot):
    units = current_units()
    set_units("metric")
    with using_language("en"):
        yield Gm(qtbot)
    set_units(units)
