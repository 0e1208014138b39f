import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from form_gestures import Typist
from limiar.model.commands import AddCreatures
from limiar.table import Table
from limiar.text.language import using_language
from limiar.text.units import current_units, set_units
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.workspaces.sheets.adding.search import Adder
from limiar.ui.workspaces.sheets.forms.listing import EntryList
from limiar.ui.workspaces.sheets.sections.attacks import AttackTable
from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace


class Gm(Typist):
    def __init__(self, qtbot):
        self.desk = Desk(Table(seed=1))
        super().__init__(qtbot, SheetsWorkspace(self.desk))
        qtbot.addWidget(self.space)
        self.space.resize(1366, 720)
        with qtbot.waitActive(self.space):
            self.space.show()

    def every(self, name, kind=QWidget):
        self.look_all_over()
        return super().every(name, kind)

    def look_all_over(self):
        """As by scrolling."""
        if self.space.sheet:
            self.space.sheet.sections.catch_up()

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

    @property
    def said(self):
        self.look_all_over()
        return " | ".join(each.text() for each in self.space.findChildren(QLabel) if each.isVisible())

    @property
    def powers(self):
        return self.every("Spells and abilities", EntryList)[0]

    def pick_power(self, place=0):
        self.powers.mark(place)

    def listed(self, name):
        return self.every(name, EntryList)[0]

    def lines(self, name):
        entries = self.listed(name).entries
        return [entries.cells(row) for row in entries.rows]

    def pick_item(self, place=0):
        self.listed("Gear").mark(place)

    def pick_feature(self, place=0):
        self.listed("Feats and abilities").mark(place)

    def take(self, typed, kind):
        """What the search finds of that kind."""
        self.type("Add to the sheet", typed)
        rows = self.space.findChild(Adder).finder.model.rows
        for _ in range([row.cells[2] for row in rows].index(kind)):
            self.qtbot.keyClick(self.field("Add to the sheet"), Qt.Key.Key_Down)
        self.keys("\n")

    def tile(self, caption):
        self.look_all_over()
        tiles = self.space.findChildren(NumberTile)
        return next(tile for tile in tiles if tile.accessibleName() == f"{caption} {tile.value()}")

    @property
    def attacks(self):
        return self.every("Attacks", AttackTable)[0]

    def cell(self, title, row=0):
        return self.attacks.lines.index(row, [column.title for column in self.attacks.columns].index(title))

    def column(self, title):
        return [self.cell(title, row).data() for row in range(self.attacks.lines.rowCount())]

    def click_cell(self, title, row=0):
        start = self.attacks.visualRect(self.cell(title, row)).topLeft() + QPoint(6, 6)
        self.qtbot.mouseClick(self.attacks.viewport(), Qt.MouseButton.LeftButton, pos=start)


@pytest.fixture
def gm(qtbot):
    units = current_units()
    set_units("metric")
    with using_language("en"):
        yield Gm(qtbot)
    set_units(units)
