"""The party side by side: a column for each member, and a row for each number."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from limiar.model.creature import Creature
from limiar.model.powers import slot_key
from limiar.model.vocabulary import SAVES, Skill
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import NOTHING, grouped, signed
from limiar.text.language import sort_key, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.boxes import caption
from limiar.ui.kit.labels import label, plain_tooltip
from limiar.ui.kit.layouts import HBox, vbox
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font
from limiar.ui.parts.conditions.marks import marks
from limiar.ui.parts.explain.popover import explain_all
from limiar.ui.workspaces.sheets.forms.derived import Reading, reading_html, total
from limiar.ui.workspaces.sheets.sections.basics import defenses
from limiar.ui.workspaces.sheets.sections.gear import load_text
from limiar.ui.workspaces.sheets.state import hit_points

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_PASSIVE: tuple[Skill, ...] = ("perception", "sense_motive", "stealth")


class Line(NamedTuple):
    title: str
    read: Callable[[Numbers], Reading] | None = None  # None: a heading


def _lines() -> list[Line]:
    def text(title: str, wording: Callable[[Numbers], object]) -> Line:
        return Line(title, lambda n: Reading(NOTHING if (said := wording(n)) in (None, "") else str(said)))

    def number(title: str, source: Any, wording: Callable[[int], str] = str) -> Line:
        return Line(title, total(title, source, wording))

    surges = translate("Sheets", "Surges left")
    derived = [Line(name, read) for name, read, stat in defenses() if stat not in ("surges", "option_step")]
    return [
        Line(translate("Party", "Resources")),
        Line(names.part_name("hit_points"), hit_points),
        text(names.part_name("track"), lambda n: names.step_label(n.track.step)),
        text(translate("Sheets", "Conditions"), lambda n: ", ".join(mark.label for mark in marks(n))),
        Line(surges, lambda n: Reading(f"{n.surges_left}/{n.surges.total}", [(surges, n.surges)])),
        text(names.part_name("hero_points"), lambda n: n.hero_points),
        text(translate("Party", "Spell slots"), _slots),
        text(names.part_name("load"), load_text),
        text(names.part_name("experience"), lambda n: grouped(n.sheet.xp)),
        Line(translate("Sheets", "Defense and combat")),
        *derived,
        *(number(names.save_name(save), partial(Numbers.save, save=save), signed) for save in SAVES),
        Line(translate("Party", "Passive skills")),
        *(number(names.skill_name(skill), partial(Numbers.passive, skill=skill)) for skill in _PASSIVE),
    ]


def _slots(numbers: Numbers) -> str:
    line = translate("Party", "L{level}: {left}")
    levels, spent = enumerate(numbers.sheet.spell_slots), numbers.creature.spent
    left = {level: max(0, daily - spent.get(slot_key(level), 0)) for level, daily in levels if daily}
    return " · ".join(line.format(level=level, left=count) for level, count in left.items())


class PartyModel(QAbstractTableModel):
    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.lines = _lines()
        self.members: list[Numbers] = []

    def refresh(self) -> None:
        campaign = self._desk.campaign
        party = [each for each in campaign.creatures.values() if each.sheet.role in ("pc", "companion")]
        wanted = [self._desk.numbers(each.id) for each in sorted(party, key=_seat)]
        had, count = len(self.members), len(wanted)
        if count < had:
            self.beginRemoveColumns(_ROOT, count, had - 1)
            del self.members[count:]
            self.endRemoveColumns()
        elif count > had:
            self.beginInsertColumns(_ROOT, had, count - 1)
            self.members += wanted[had:]
            self.endInsertColumns()
        for place, numbers in enumerate(wanted):
            old = self.members[place]
            if numbers.creature is not old.creature or numbers.profile is not old.profile:
                self.members[place] = numbers
                self.headerDataChanged.emit(Qt.Orientation.Horizontal, place, place)
                self.dataChanged.emit(self.index(0, place), self.index(len(self.lines) - 1, place))

    def reading(self, index: Index) -> Reading:
        read = self.lines[index.row()].read
        return read(self.members[index.column()]) if read else Reading("")

    def flags(self, index: Index) -> Qt.ItemFlag:
        heading = index.isValid() and self.lines[index.row()].read is None
        return Qt.ItemFlag.NoItemFlags if heading else super().flags(index)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.members)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == _ROLE.DisplayRole:
            return self.reading(index).text
        if role == _ROLE.ToolTipRole:
            return reading_html(reading := self.reading(index)) or plain_tooltip(reading.text)
        if role == _ROLE.BackgroundRole and self.lines[index.row()].read is None:
            return colors().raised
        return Qt.AlignmentFlag.AlignCenter if role == _ROLE.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            if role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole) or not 0 <= section < len(self.members):
                return None
            name = names.who_name(self.members[section].creature.who)
            return name if role == _ROLE.DisplayRole else plain_tooltip(name)
        title, read = self.lines[section]
        if role == _ROLE.FontRole and read is None:
            return ui_font(11, SEMIBOLD)
        return (title if read else title.upper()) if role == _ROLE.DisplayRole else None


def _seat(creature: Creature) -> tuple[bool, tuple[str, ...]]:
    return creature.sheet.role != "pc", sort_key(names.who_name(creature.who))


class PartyOverview(QWidget):
    chosen = Signal(str)  # a member's id

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.model = PartyModel(desk, self)
        self.view = view = QTableView()
        view.setModel(self.model)
        view.setAccessibleName(translate("Party", "Party overview"))
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setTabKeyNavigation(False)
        view.setWordWrap(False)
        view.horizontalHeader().setMinimumSectionSize(120)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        view.verticalHeader().setMinimumSectionSize(23)
        view.verticalHeader().setStyleSheet("QHeaderView::section { padding: 0 7px; }")  # or accents are cut
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        hint = caption(translate("Party", "Click a number to see its terms, or a name to open its sheet."))
        self._empty = label(
            translate("Party", "There is no party yet. Create a character to begin."), "muted"
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        head = HBox(label(view.accessibleName(), "title"), (hint, 1), spacing=12)
        vbox(head, (self._empty, 1), (view, 1), on=self, spacing=8, margins=(18, 12, 18, 8))
        self.setFocusProxy(view)
        view.clicked.connect(self._explain)
        view.activated.connect(self._explain)
        view.horizontalHeader().sectionClicked.connect(self._choose)

    def refresh(self) -> None:
        self.model.refresh()
        self.view.setVisible(bool(self.model.members))
        self._empty.setVisible(not self.model.members)

    def _choose(self, column: int) -> None:
        self.chosen.emit(self.model.members[column].creature.id)

    def _explain(self, index: QModelIndex) -> None:
        if (reading := self.model.reading(index)).parts:
            explain_all(self.view.viewport(), reading.parts, self.view.visualRect(index), feet=reading.feet)
