"""The table of an encounter's creatures, edited in place."""

from typing import Any, TypeAlias, get_args

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from limiar.model.creature import Creature
from limiar.model.encounters import MAX_COPIES, Band
from limiar.model.vocabulary import Side
from limiar.rules.campaign.awards import XP_AWARDS
from limiar.rules.campaign.preparation import band_xp
from limiar.text.figures import NOTHING
from limiar.text.language import say, translate
from limiar.text.names import side_name
from limiar.ui.kit.forms.inputs import ComboBox, SpinBox
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedTableModel
from limiar.ui.kit.theme.art import medallion
from limiar.ui.workspaces.encounters.wording import xp_text

NAME, COUNT, CHALLENGE, SIDE, HIDDEN = range(5)
_WIDTHS = {COUNT: 50, CHALLENGE: 48, SIDE: 78, HIDDEN: 54}
_EDITABLE = COUNT, CHALLENGE, SIDE
_MEDALLION, _ROW_HEIGHT = 24, 32
_Role = Qt.ItemDataRole
_Row: TypeAlias = tuple[int, Band]


class BandModel(SyncedTableModel[_Row]):
    edited = Signal(int, object)  # a row, and the band that it should hold

    def __init__(self, parent: QObject | None = None) -> None:
        headers = (
            translate("Encounters", "Creature"),
            translate("Encounters", "Count"),
            translate("Encounters", "CR"),
            translate("Encounters", "Side"),
            translate("Encounters", "Hidden"),
        )
        super().__init__(lambda row: row[0], headers, parent)
        self.ratio = 1.0

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.column() == HIDDEN:
            return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable
        if index.column() in _EDITABLE:
            return super().flags(index) | Qt.ItemFlag.ItemIsEditable
        return super().flags(index)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        band, column = self.rows[index.row()][1], index.column()
        sheet = band.sheet
        if role in (_Role.DisplayRole, _Role.EditRole):
            return (say(sheet.name), band.count, sheet.challenge or NOTHING, side_name(band.side), None)[
                column
            ]
        if role == _Role.CheckStateRole and column == HIDDEN:
            return Qt.CheckState.Checked if band.hidden else Qt.CheckState.Unchecked
        if role == _Role.DecorationRole and column == NAME:
            return medallion(Creature(id="", sheet=sheet, side=band.side), _MEDALLION, self.ratio)
        if role == _Role.ToolTipRole:
            return plain_tooltip(f"{band.count} × {say(sheet.name)} · {xp_text(band_xp(band))}")
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not index.isValid():
            return False
        band, what = self.rows[index.row()][1], (index.column(), role)
        if what == (COUNT, _Role.EditRole):
            band = band.edited(count=value, squares=band.squares[:value])
        elif what == (CHALLENGE, _Role.EditRole):
            # Choosing the same rating again keeps a printed award.
            if value and (value != band.sheet.challenge or not band.sheet.xp_award):
                band = band.but(sheet=band.sheet.edited(challenge=value, xp_award=dict(XP_AWARDS)[value]))
        elif what == (SIDE, _Role.EditRole):
            band = band.edited(side=value)
        elif what == (HIDDEN, _Role.CheckStateRole):
            band = band.but(hidden=Qt.CheckState(value) == Qt.CheckState.Checked)
        else:
            return False
        self.edited.emit(index.row(), band)
        return True


class _Editors(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if index.column() == COUNT:
            count = SpinBox(parent)
            count.setRange(1, MAX_COPIES)
            count.setAccessibleName(translate("Encounters", "Count"))
            edits_campaign(count)
            return count
        if index.column() == CHALLENGE:
            # Its present rating may be none, or one that is not in the list.
            ratings = {rating: rating for rating, _ in XP_AWARDS}
            present = {} if index.data() in ratings else {"": index.data()}
            box = ComboBox(translate("Encounters", "CR"), (present | ratings).items(), parent)
        else:
            sides = ((side, side_name(side)) for side in get_args(Side))
            box = ComboBox(translate("Encounters", "Side"), sides, parent)
        box.activated.connect(self._chosen)
        return box

    def setModelData(self, editor: QWidget, model: Any, index: Index) -> None:
        if isinstance(editor, ComboBox):
            model.setData(index, editor.currentData())
        elif isinstance(editor, SpinBox):
            editor.interpretText()
            model.setData(index, editor.value())

    def _chosen(self) -> None:
        editor = self.sender()
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)


class BandTable(QTableView):
    removal_wanted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bands = BandModel(self)
        self.bands.ratio = self.devicePixelRatioF()
        self.setModel(self.bands)
        self.setItemDelegate(_Editors(self))
        self.setAccessibleName(translate("Encounters", "Creatures"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setIconSize(QSize(_MEDALLION, _MEDALLION))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)  # long names wrap
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            header.resizeSection(column, width)
        self.clicked.connect(self._edit_at_once)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _edit_at_once(self, index: Index) -> None:
        if index.column() in _EDITABLE and self.state() != QTableView.State.EditingState:
            self.edit(index)
            if isinstance(box := self.indexWidget(index), ComboBox):
                box.showPopup()
