"""The roster beside the sheet of the selected creature."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget

from limiar.ui.desk import Desk
from limiar.ui.kit.labels import label
from limiar.ui.sheets.boxes import Box, column, narrow, upright_divider
from limiar.ui.sheets.roster import Roster
from limiar.ui.text.language import translate

if TYPE_CHECKING:
    from limiar.ui.importing.paste import PastePanel
    from limiar.ui.sheets.sheet import SheetView

_ROSTER_WIDTH = 244


class SheetsWorkspace(Box):
    """While hidden it does nothing; the sheet and the paste panel are built when first needed."""

    print_wanted = Signal(list)  # creature ids

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(QHBoxLayout, 0)
        self.setParent(parent)
        self._desk = desk
        self.sheet: SheetView | None = None
        self.paste: PastePanel | None = None
        self._pasting = False
        self.roster = Roster(desk)
        self._stack, self._vacant = QStackedWidget(), self._invitation()
        self._stack.addWidget(self._vacant)
        for part in (narrow(self.roster, _ROSTER_WIDTH), upright_divider(), self._stack):
            self.box.addWidget(part)
        self.setFocusProxy(self.roster.view)
        self.roster.acting.connect(self.finish_typing)
        self.roster.opened.connect(self._type_in_sheet)
        self.roster.paste_wanted.connect(self._open_paste)
        self.roster.view.clicked.connect(self._close_paste)
        desk.changed.connect(self._refresh)
        desk.selection_changed.connect(self._close_paste)

    def show_creature(self, creature_id: str) -> None:
        self.roster.search.clear()
        self._desk.select([creature_id])
        self._close_paste()

    def finish_typing(self) -> None:
        """Commit whatever is half-typed."""
        if self.sheet:
            self.sheet.subject.finishing.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        if not self._desk.selection:
            self.roster.select_first()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.roster.refresh()
        if self._pasting:
            return
        if not self._desk.selection:
            self._stack.setCurrentWidget(self._vacant)
            return
        if self.sheet is None:
            from limiar.ui.sheets.sheet import SheetView

            self.sheet = SheetView(self._desk)
            self.sheet.print_wanted.connect(self.print_wanted)
            self._stack.addWidget(self.sheet)
        self.sheet.show_creature(self._desk.selection[-1])
        self._stack.setCurrentWidget(self.sheet)

    def _type_in_sheet(self) -> None:
        self._close_paste()
        if self.sheet:
            self.sheet.focus_name()

    def _open_paste(self, from_clipboard: bool) -> None:
        if self.paste is None:
            from limiar.ui.importing.paste import PastePanel

            self.paste = PastePanel(self._desk)
            self.paste.added.connect(self._pasted)
            self.paste.closed.connect(self._leave_paste)
            self._stack.addWidget(self.paste)
        self._pasting = True
        self._stack.setCurrentWidget(self.paste)
        self.paste.setFocus()
        if from_clipboard:
            self.paste.paste(QGuiApplication.clipboard().text())

    def _pasted(self, creature_ids: list[str]) -> None:
        self.roster.search.clear()
        self._desk.select(creature_ids)

    def _leave_paste(self) -> None:
        self._close_paste()
        self.roster.view.setFocus()

    def _close_paste(self) -> None:
        self._pasting = False
        self._refresh()

    def _invitation(self) -> QWidget:
        lines = (
            label(translate("Roster", "No sheet is open"), "title"),
            label(
                translate("Roster", "Pick someone in the roster, create a sheet or paste a stat block."),
                "muted",
            ),
        )
        page = QWidget()
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QHBoxLayout(page).addWidget(column(*lines))
        return page
