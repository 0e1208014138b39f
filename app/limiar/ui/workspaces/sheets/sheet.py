"""One creature's whole sheet, in the order of the printed one."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from limiar.model.commands import Join
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import describe_sheet, life_name, part_name, role_name, stat_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.boxes import narrow, section
from limiar.ui.kit.forms.tab_order import Page
from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import HBox, VBox, hbox, vbox
from limiar.ui.kit.theme.theme import title_font
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.workspaces.sheets.adding.search import Adder
from limiar.ui.workspaces.sheets.building.progress import Progress
from limiar.ui.workspaces.sheets.contents import contents
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject
from limiar.ui.workspaces.sheets.forms.looks import as_text
from limiar.ui.workspaces.sheets.portrait import Portrait
from limiar.ui.workspaces.sheets.rolling import Results
from limiar.ui.workspaces.sheets.sections import basics
from limiar.ui.workspaces.sheets.sections.attacks import attacks
from limiar.ui.workspaces.sheets.sections.features import Features, adjustments
from limiar.ui.workspaces.sheets.sections.gear import Inventory
from limiar.ui.workspaces.sheets.sections.powers import Powers
from limiar.ui.workspaces.sheets.sections.section import Sections
from limiar.ui.workspaces.sheets.sections.skills import skills
from limiar.ui.workspaces.sheets.state import state

_RAIL_WIDTH = 350
_WIDEST = 1700
_TWO_COLUMNS = 1300  # the least room for them, beside the rail
_SHARES = (3, 2)


class SheetView(QWidget):
    export_wanted = Signal()
    portrait_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.subject = Subject(desk, self)
        self._drawn: tuple[object, ...] = ()
        self.sections = Sections(self.subject)
        self._adder = self.sections.add(Adder)
        self._adder.added.connect(self.sections.catch_up)
        self._content, landmarks = self._body()
        self.page = _page(self._content, 18)
        self.page.verticalScrollBar().valueChanged.connect(self.sections.catch_up)
        # Or a short sheet would be wider than a long one, and everything would move between them.
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.page.traversing.connect(self.sections.catch_up)
        rail = self.sections.add(state)
        middle = QWidget()
        self._links = contents(self.page, landmarks)
        vbox(self._adder, self._links, divider(), (self.page, 1), Results(self.subject), on=middle, spacing=0)
        hbox(middle, divider(vertical=True), narrow(_page(rail, 12), _RAIL_WIDTH), on=self, spacing=0)
        DropZone(desk, self, lambda _: self.subject.who)

    def show_creature(self, who: str) -> None:
        """Also how it is brought up to date."""
        seen, switching = self.subject.who and self.isVisible(), who != self.subject.who
        if switching:
            self.page.verticalScrollBar().setValue(0)
        self.subject.switch(who)
        if (numbers := self.subject.numbers) is None:
            return
        campaign = self.subject.desk.campaign
        self._join.setEnabled(who not in campaign.fight.combatants)
        # A companion's sheet lists those who could own it.
        others = campaign.creatures if numbers.sheet.role == "companion" else None
        drawn = who, numbers.creature, campaign.options, others
        if drawn == self._drawn:
            return
        self._drawn = drawn
        if seen:
            self.sections.refresh_in_sight(self._content.box, switching=switching)
        else:
            self.sections.refresh()

    def focus_name(self) -> None:
        self._name.setFocus(Qt.FocusReason.TabFocusReason)
        self.page.ensureVisible(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a wide screen spells, feats and skills stand beside the rest, and not below the fold."""
        wide = self.width() - _RAIL_WIDTH >= _TWO_COLUMNS
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        if wide == (self._columns.direction() == across):
            return
        self._links.setHidden(wide)
        self._columns.setDirection(across if wide else down)
        self._columns.setSpacing(24 if wide else 12)
        for place, share in enumerate(_SHARES):
            self._columns.setStretch(place, share * wide)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The window saves as it closes, before any field loses the focus.
        if event.type() == QEvent.Type.Close:
            self.subject.finishing.emit()
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self.subject.finishing.emit()

    def _body(self) -> tuple[VBox, dict[str, QWidget]]:
        """With the sections that have a link, by its name."""
        add = self.sections.add
        head = [*map(add, (self._header, basics.identity, Progress, basics.abilities, basics.defense))]
        blows = add(attacks)
        gear, powers, features = (add(partial(self._listed, kind)) for kind in (Inventory, Powers, Features))
        trained, notes = add(skills), add(_notes)
        landmarks = {
            translate("Sheets", "Top"): head[0],
            part_name("attacks"): blows,
            part_name("gear"): gear,
            translate("Print", "Spells"): powers,
            translate("Sheets", "Feats"): features,
            stat_name("skills"): trained,
            part_name("notes"): notes,
        }
        first = vbox(*head, blows, gear, spacing=12)
        second = vbox(powers, features, trained, notes, add(adjustments), spacing=12)
        for each in (first, second):
            each.addStretch(1)
        self._columns = vbox(first, second, spacing=12)
        body = VBox(spacing=0)
        body.box.addLayout(self._columns)
        body.box.addStretch(1)
        return body, landmarks

    def _listed(self, kind: type[Inventory | Powers | Features], form: SheetForm) -> QWidget:
        entries = kind(form)
        self._adder.added.connect(entries.follow)
        return entries.section()

    def _header(self, form: SheetForm) -> QWidget:
        self._name = form.editor(part_name("name"), "name")
        self._name.setFont(title_font(24))
        as_text(self._name)
        line = form.text(_description)
        line.setContentsMargins(5, 0, 0, 0)
        self._join = button(translate("Roster", "Add to the fight"), icon="swords")
        printer = button(translate("Sheets", "Print"), icon="print")
        self._join.clicked.connect(self._join_fight)
        printer.clicked.connect(self._print)
        portrait, export = Portrait(form), tool_button("folder", translate("Roster", "Export to a file…"), "")
        portrait.file_wanted.connect(self.portrait_wanted)
        export.clicked.connect(self.export_wanted)
        return HBox(portrait, (VBox(self._name, line, spacing=0), 1), self._join, printer, export, spacing=8)

    def _join_fight(self) -> None:
        if self.subject.who:
            self.subject.desk.submit(Join(targets=(self.subject.who,)))

    def _print(self) -> None:
        self.subject.finishing.emit()
        self.subject.desk.navigation.print_wanted.emit(
            list(self.subject.desk.selection or [self.subject.who])
        )


def _notes(form: SheetForm) -> QWidget:
    notes = part_name("notes")
    return section(notes, form.prose(notes, "notes", 6))


def _description(numbers: Numbers) -> str:
    sheet = numbers.sheet
    life = "" if numbers.life == "standing" else life_name(numbers.life)
    return dotted((describe_sheet(sheet), sheet.player or role_name(sheet.role), life))


def _page(content: QWidget, margin: int) -> Page:
    content.setContentsMargins(margin, 14, margin, 14)
    content.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    content.setMaximumWidth(_WIDEST)
    page = Page(content)
    page.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return page
