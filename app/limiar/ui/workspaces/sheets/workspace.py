"""The roster beside the sheet of the selected creature."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from limiar.model.sheet import Sheet
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.boxes import narrow
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import VBox, hbox, vbox
from limiar.ui.parts.library.reread_offer import RereadOffer
from limiar.ui.workspaces.sheets.exchange import Exchange
from limiar.ui.workspaces.sheets.roster import Roster

if TYPE_CHECKING:
    from limiar.ui.parts.library.paste import PastePanel
    from limiar.ui.workspaces.sheets.party import PartyOverview
    from limiar.ui.workspaces.sheets.sheet import SheetView
    from limiar.ui.workspaces.sheets.spells.preparing import Preparing

_ROSTER_WIDTH = 244


class SheetsWorkspace(QWidget):
    """While hidden it does nothing; the sheet and the pages beside it are built when first needed."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.sheet: SheetView | None = None
        self.paste: PastePanel | None = None
        self.party: PartyOverview | None = None
        self.preparing: Preparing | None = None
        self._aside: QWidget | None = None  # what is shown instead of the sheet
        self.exchange = Exchange(desk, self)
        self.roster = Roster(desk)
        self._stack, self._vacant = QStackedWidget(), self._invitation()
        self._stack.addWidget(self._vacant)
        main = QWidget()
        vbox(self.exchange.banner, RereadOffer(desk), (self._stack, 1), on=main, spacing=0)
        hbox(narrow(self.roster, _ROSTER_WIDTH), divider(vertical=True), main, on=self, spacing=0)
        self.setFocusProxy(self.roster.view)
        self.roster.acting.connect(self.finish_typing)
        self.roster.opened.connect(self._type_in_sheet)
        self.roster.paste_wanted.connect(self._open_paste)
        self.roster.view.clicked.connect(self._back_to_sheet)
        self.roster.party_wanted.connect(self.show_party)
        self.roster.import_wanted.connect(self.exchange.ask_to_import)
        self.roster.export_wanted.connect(self._export)
        self.exchange.imported.connect(self._imported)
        self.exchange.watch(self.roster.view.viewport())
        desk.changed.connect(self._refresh)
        desk.selection_changed.connect(self._back_to_sheet)

    def show_creature(self, creature_id: str) -> None:
        self.roster.search.clear()
        self._desk.select([creature_id])
        self._back_to_sheet()

    def show_party(self) -> None:
        if self.party is None:
            from limiar.ui.workspaces.sheets.party import PartyOverview

            self.party = PartyOverview(self._desk)
            self.party.chosen.connect(self.show_creature)
            self._stack.addWidget(self.party)
        self.party.refresh()
        self._show_aside(self.party)

    def show_preparing(self, creature_id: str) -> None:
        if self.preparing is None:
            from limiar.ui.workspaces.sheets.spells.preparing import Preparing

            self.preparing = Preparing(self._desk)
            self.preparing.closed.connect(self._leave_aside)
            self._stack.addWidget(self.preparing)
        self.show_creature(creature_id)
        self.preparing.show_creature(creature_id)
        self._show_aside(self.preparing)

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
        if self.party and self._aside is self.party:
            self.party.refresh()
        if self.preparing and self._aside is self.preparing:
            if self._desk.selection:
                self.preparing.show_creature(self._desk.selection[-1])
            else:
                self._aside = None
        if self._aside:
            return
        if not self._desk.selection:
            self._stack.setCurrentWidget(self._vacant)
            return
        if self.sheet is None:
            from limiar.ui.workspaces.sheets.sheet import SheetView

            self.sheet = SheetView(self._desk)
            self.sheet.export_wanted.connect(self._export)
            self.sheet.portrait_wanted.connect(self.exchange.ask_for_portrait)
            self.exchange.watch(self.sheet)
            self._stack.addWidget(self.sheet)
        self.sheet.show_creature(self._desk.selection[-1])
        self._stack.setCurrentWidget(self.sheet)

    def _type_in_sheet(self) -> None:
        self._back_to_sheet()
        if self.sheet:
            self.sheet.focus_name()

    def _open_paste(self, from_clipboard: bool) -> None:
        if self.paste is None:
            from limiar.ui.parts.library.paste import PastePanel

            self.paste = PastePanel(self._desk)
            self.paste.added.connect(self._pasted)
            self.paste.closed.connect(self._leave_aside)
            self._stack.addWidget(self.paste)
        self._show_aside(self.paste)
        if from_clipboard:
            from limiar.ui.parts.library.text_box import clipboard_text

            self.paste.paste(clipboard_text())

    def _show_aside(self, page: QWidget) -> None:
        self._aside = page
        self._stack.setCurrentWidget(page)
        page.setFocus()

    def _export(self) -> None:
        self.finish_typing()
        self.exchange.ask_to_export()

    def _imported(self, sheets: list[Sheet]) -> None:
        self.roster.add(*sheets)

    def _pasted(self, creature_ids: list[str]) -> None:
        self.roster.search.clear()
        self._desk.select(creature_ids)

    def _leave_aside(self) -> None:
        self._back_to_sheet()
        self.roster.view.setFocus()

    def _back_to_sheet(self) -> None:
        self._aside = None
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
        hbox(VBox(*lines), on=page, margins=(9, 9, 9, 9))
        return page
