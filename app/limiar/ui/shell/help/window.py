"""The guide, beside its contents and a search. It stays open while the GM plays."""

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from limiar.text.language import current_language, translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.keys import bind
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.reading import COLUMN
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.shell.help import pages
from limiar.ui.shell.help.keys import keys_title
from limiar.ui.shell.help.reader import Reader, Section
from limiar.ui.workspaces.reference.lists import Row, TitleList

_SIDE_WIDTH = 270
_SIZE = QSize(1100, 860)
_INDENT = "\N{EM SPACE}"


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget, keys: str) -> None:
        """`keys` is their list, in Markdown."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("Help", "Game master's guide"))
        self._guide_name = pages.GUIDES[current_language()]
        self._guide = pages.guide_source(current_language(), keys_title(), keys)
        self.page = ""
        self._trail: list[tuple[str, int]] = []  # the pages that links were followed from, and how far down
        self._found: dict[Section, list[int]] = {}
        self._hit = 0
        self.search = Field(translate("Help", "Search the guide"))
        self.search.setMaxLength(NAME_LENGTH)
        self.back = button(translate("Help", "Back"), icon="undo")
        self.back.setAutoDefault(False)
        self.heading = label(role="heading")
        self.contents = TitleList(translate("Help", "Contents"))
        self.reader = Reader()
        self._lay_out()
        self._connect()
        self._open(self._guide_name)

    def _lay_out(self) -> None:
        side = QFrame()
        set_role(side, "panel")
        side.setFixedWidth(_SIDE_WIDTH)
        vbox(self.search, self.heading, self.contents, self.back, on=side, spacing=10, margins=(12,) * 4)
        hbox(side, (self.reader, 1), on=self, spacing=0)
        self.reader.setMinimumWidth(COLUMN + 48)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(40, 60)))
        self.back.hide()

    def _connect(self) -> None:
        self.search.textChanged.connect(self._find)
        self.search.returnPressed.connect(self._next_hit)
        self.contents.picked.connect(self._picked)
        self.reader.anchorClicked.connect(self._follow)
        self.reader.verticalScrollBar().valueChanged.connect(self._mark_contents)
        self.back.clicked.connect(self._retrace)
        bind(self, self._focus_search, QKeySequence.StandardKey.Find)
        bind(self, self._retrace, QKeySequence.StandardKey.Back)
        bind(self.search, lambda: self.contents.step(1), "Down")
        bind(self.search, lambda: self.contents.step(-1), "Up")

    def show_section(self, anchor: str = "") -> None:
        """Of the guide; with none, wherever it was left."""
        self.show()
        self.raise_()
        self.activateWindow()
        if anchor:
            self._go(self._guide_name, anchor)

    def _open(self, page: str) -> None:
        if page != self.page:
            self.page = page
            self.reader.show_markdown(self._guide if page == self._guide_name else pages.source(page))
        self.search.setText("")
        self._find()

    def _go(self, page: str, anchor: str) -> None:
        self._open(page)
        section = next((one for one in self.reader.sections if one.anchor == anchor), None)
        self._scroll_to(section.start if section else 0)

    def _follow(self, link: QUrl) -> None:
        page, anchor = pages.destination(link.toString())
        if not page or pages.shipped(page):
            self._trail.append((self.page, self.reader.verticalScrollBar().value()))
            self.back.show()
            self._go(self._guide_name if page in pages.GUIDES.values() else page or self.page, anchor)

    def _retrace(self) -> None:
        if self._trail:
            page, scrolled = self._trail.pop()
            self._go(page, "")
            self.reader.verticalScrollBar().setValue(scrolled)
            self.back.setVisible(bool(self._trail))

    def _find(self) -> None:
        query = self.search.text().strip()
        self._found = self.reader.mark(query)
        listed = list(self._found) if query else self.reader.sections
        self.contents.show_rows(Row(str(one.start), _INDENT * (one.level - 2) + one.title) for one in listed)
        results = translate("Reference", "%n result(s)", None, len(listed))
        self.heading.setText(results if query else self.contents.accessibleName())
        if self._found:
            # A section that is named after it is the likeliest.
            titled = (one for one, hits in self._found.items() if hits[0] < one.start + len(one.title))
            self._scroll_to(self._found[next(titled, listed[0])][0])
        else:
            self._mark_contents()

    def _picked(self, start: str) -> None:
        section = self.reader.section_at(int(start))
        self._scroll_to(self._found[section][0] if section in self._found else int(start))

    def _next_hit(self) -> None:
        if hits := [hit for each in self._found.values() for hit in each]:
            self._scroll_to(next((hit for hit in hits if hit > self._hit), hits[0]))

    def _scroll_to(self, position: int) -> None:
        self._hit = position
        self.reader.go_to(position)
        self._mark(self.reader.section_at(position))

    def _mark_contents(self) -> None:
        self._mark(self.reader.section_in_view())

    def _mark(self, section: Section | None) -> None:
        self.contents.mark(str(section.start) if section else None)

    def _focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()
