"""The print preview, with its choices, Save as PDF and the system's print dialog."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.storage.campaigns import file_name
from limiar.storage.errors import StorageError
from limiar.storage.settings import Paper
from limiar.text.language import current_language, translate, using_language
from limiar.text.names import who_name
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.file_dialogs import ask_where_to_save
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.printing.documents import OF_CREATURES, document_names, lay_out, no_spells
from limiar.ui.printing.paper import extent, page_size, paint_pages, usual_paper
from limiar.ui.printing.pdf import pdf_problem, write_pdf
from limiar.ui.printing.preview import Preview
from limiar.ui.printing.subjects import Subject, foes, party

_SIZE = QSize(1100, 900)
_SIDE_WIDTH = 230


def print_sheets(
    parent: QWidget | None, campaign: Campaign, creature_ids: Sequence[str], paper: Paper | None = None
) -> "PrintDialog":
    """Open the preview and return at once. With no ids, it starts on the party."""
    dialog = PrintDialog(parent, campaign, creature_ids, paper or usual_paper())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


class PrintDialog(QDialog):
    def __init__(
        self, parent: QWidget | None, campaign: Campaign, creature_ids: Sequence[str], paper: Paper
    ) -> None:
        super().__init__(parent)
        self._campaign = campaign
        self._title = ""
        self._encounter: Text = ""
        self._foes_chosen = bool(set(creature_ids) & set(foes(campaign)))
        self.setWindowTitle(translate("Print", "Print"))
        self.preview = Preview()
        self.preview.setAccessibleName(translate("Print", "Print preview"))
        self.news, self.problem = Banner(), Banner("error")
        self._side = vbox()
        self._add_choices(creature_ids, paper)
        self._add_buttons()
        side = QWidget()
        side.setLayout(self._side)
        side.setFixedWidth(_SIDE_WIDTH)
        pages = vbox(self.problem, self.news, self.preview)
        hbox(side, (pages, 1), on=self, margins=(11, 11, 11, 11))
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self._lay_out()

    def show_stat_blocks(self, encounter: Text) -> None:
        """The encounter's name heads them alone: on a player's sheet it would give the game away."""
        self._encounter = encounter
        self.what.setCurrentIndex(self.what.findData("statblocks"))

    def _add_choices(self, creature_ids: Sequence[str], paper: Paper) -> None:
        kinds = [(name, what) for what, name in document_names().items()]
        self.what = self._choice(translate("Print", "What to print"), kinds)
        self.what.currentIndexChanged.connect(self._suggest_foes)
        self.who = self._choice(translate("Print", "Creatures"), _groups(self._campaign, creature_ids))
        states = [(translate("Print", "Fresh"), False), (translate("Print", "As they are now"), True)]
        self.state = self._choice(translate("Print", "State"), states)
        papers = [("A4", "a4"), (translate("Print", "Letter"), "letter")]
        self.paper = self._choice(translate("Print", "Paper"), papers, paper)
        languages = [("Português (Brasil)", "pt_BR"), ("English", "en")]
        self.language = self._choice(translate("Print", "Language"), languages, current_language())
        self.count = label(role="muted")
        self._side.addWidget(self.count)
        self._side.addStretch()

    def _choice(self, name: str, entries: Sequence[tuple[str, object]], chosen: str = "") -> ComboBox:
        box = ComboBox(name, ((value, text) for text, value in entries))
        if chosen:
            box.setCurrentIndex(box.findData(chosen))
        box.currentIndexChanged.connect(self._lay_out)
        self._side.addWidget(label(name, "heading"))
        self._side.addWidget(box)
        self._side.addSpacing(8)
        return box

    def _add_buttons(self) -> None:
        self.save_button = button(translate("Print", "Save as PDF…"), "primary")
        self.print_button = button(translate("Print", "Print…"), icon="print")
        close = button(translate("Print", "Close"))
        self.save_button.setDefault(True)
        self.save_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Save))
        self.print_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Print))
        self.save_button.clicked.connect(self._choose_file)
        self.print_button.clicked.connect(self._choose_printer)
        close.clicked.connect(self.reject)
        for each in (self.save_button, self.print_button, close):
            self._side.addWidget(each)

    def _suggest_foes(self) -> None:
        row = self.who.findData(foes(self._campaign))
        if self.what.currentData() == "statblocks" and row >= 0 and not self._foes_chosen:
            self.who.setCurrentIndex(row)

    def _lay_out(self) -> None:
        campaign, what, paper = self._campaign, self.what.currentData(), self.paper.currentData()
        if what == "statblocks" and self._encounter:
            campaign = campaign.but(name=self._encounter)
        subjects = [Subject(campaign, campaign.creatures[who]) for who in self.who.currentData() or ()]
        for box in (self.who, self.state):
            box.setEnabled(what in OF_CREATURES)
        with using_language(self.language.currentData()):
            self._title, pages = lay_out(what, subjects, paper, self.state.currentData())
        self.preview.show_pages(pages, extent(paper))
        self.count.setText(translate("Print", "%n page(s)", None, len(pages)))
        self.save_button.setEnabled(bool(pages))
        self.print_button.setEnabled(bool(pages))
        nobody = translate("Print", "There is nothing to print yet. Add a sheet first.")
        self._tell(self.news, "" if pages else no_spells() if subjects else nobody)

    def _tell(self, banner: Banner, message: str) -> None:
        self.news.hide()
        self.problem.hide()
        if message:
            banner.show_message(message)

    def _choose_file(self) -> None:
        kinds = translate("Print", "PDF files ({pattern})").format(pattern="*.pdf")
        title = translate("Print", "Save as PDF")
        ask_where_to_save(self, title, kinds, file_name(self._title, ".pdf"), self.save_as)

    def save_as(self, file: str | Path) -> None:
        path = Path(file)
        try:
            write_pdf(path, self.preview.pages, self.paper.currentData(), self._title)
        except StorageError as error:
            self._tell(self.problem, pdf_problem(error))
        else:
            self._tell(self.news, translate("Print", "Saved as “{file}”.").format(file=path))

    def _choose_printer(self) -> None:
        if not QPrinterInfo.availablePrinterNames():
            advice = translate("Print", "No printer is installed. Save a PDF and print it elsewhere.")
            self._tell(self.problem, advice)
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(page_size(self.paper.currentData()))
        printer.setDocName(self._title)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self.preview.pages))
        if dialog.exec():
            self.print_on(printer)
        dialog.deleteLater()

    def print_on(self, printer: QPrinter) -> None:
        printer.setFullPage(True)
        ranges = printer.pageRanges()
        pages = [
            page for n, page in enumerate(self.preview.pages, 1) if ranges.isEmpty() or ranges.contains(n)
        ]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        if paint_pages(printer, pages * copies, self.paper.currentData()):
            self._tell(self.news, translate("Print", "Sent to the printer."))
        else:
            self._tell(
                self.problem, translate("Print", "The printer did not take the pages. Save a PDF instead.")
            )


def _groups(campaign: Campaign, creature_ids: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Those asked for, the party, the foes and everyone; each only if it adds a choice."""
    creatures = campaign.creatures
    asked = [who for who in creature_ids if who in creatures]
    groups = [
        (
            who_name(creatures[asked[0]].who) if len(asked) == 1 else translate("Print", "The selection"),
            asked,
        ),
        (translate("Print", "The party"), party(campaign)),
        (translate("Print", "The foes"), foes(campaign)),
        (translate("Print", "The whole campaign"), list(creatures)),
    ]
    return [
        (name, ids)
        for n, (name, ids) in enumerate(groups)
        if ids and all(ids != other for _, other in groups[:n])
    ]
