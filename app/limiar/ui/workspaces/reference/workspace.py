"""The rules reference: chapters, the entries of a chapter or of a search, and the page."""

from functools import cached_property

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from limiar.content.reference import chapter_of, chapters, entries
from limiar.text.articles import Article, article, articles_of
from limiar.text.language import say, sort_key, translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import bind, key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.workspaces.reference import spells
from limiar.ui.workspaces.reference.lists import Row, TitleList
from limiar.ui.workspaces.reference.page import Page
from limiar.ui.workspaces.reference.search import index, search

_LONGEST_QUERY = 100
_INDEX_AFTER_MS = 50


class ReferenceWorkspace(QWidget):
    left = Signal()  # the GM wants to be back where they came from

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.entry_id = ""
        self._trail: list[str] = []  # the entries that links were followed from
        self.back = button(translate("Reference", "Back to the game"), icon="undo", key_hint=key_text("Esc"))
        self.chapters = TitleList(translate("Reference", "Chapters"))
        self.search = Field(translate("Reference", "Search the rules"))
        self.entries = TitleList(translate("Reference", "Rules"))
        self.page = Page()
        self._rows = {entry_id: _row(article(entry_id)) for entry_id in entries()}
        self._heading = label(role="heading")
        self._lay_out()
        self._connect()
        written = (Row(each.id, say(each.title), each.icon) for each in chapters())
        self.chapters.show_rows((*written, Row(spells.CHAPTER, spells.chapter_title(), "scroll")))
        self._open_chapter(chapters()[0].id)
        QTimer.singleShot(_INDEX_AFTER_MS, self, index)  # So that the first key does not wait for it.

    def show_rule(self, entry_id: str) -> None:
        self._browse(entry_id)
        self.page.setFocus()

    @cached_property
    def _spell_rows(self) -> dict[str, Row]:
        rows = (Row(key, say(each.name), "spell") for key, each in spells.listed().items())
        return {row.id: row for row in sorted(rows, key=lambda row: sort_key(row.title))}

    def _lay_out(self) -> None:
        self.search.setMaxLength(_LONGEST_QUERY)
        credit = translate(
            "Reference",
            "House rules by Bastet, from the blog Segredos de Alancia (2011). A ruling is how Limiar reads "
            "what they leave open.",
        )
        contents = label(self.chapters.accessibleName(), "heading")
        hbox(
            _panel(240, self.back, contents, self.chapters, label(credit, "caption", wrap=True)),
            _panel(300, self.search, self._heading, self.entries),
            (self.page, 1),
            on=self,
            spacing=0,
        )
        self.setFocusProxy(self.search)

    def _connect(self) -> None:
        self.back.clicked.connect(self.left)
        self.chapters.picked.connect(self._open_chapter)
        self.entries.picked.connect(self._read)
        self.entries.activated.connect(self._focus_page)
        self.search.textEdited.connect(self._find)
        self.search.returnPressed.connect(self._focus_page)
        self.page.followed.connect(self._follow)
        bind(self, self.left.emit, "Esc", does=self.back.accessibleName())
        bind(self, self._focus_search, QKeySequence.StandardKey.Find, does=self.search.placeholderText())
        bind(
            self,
            self._retrace,
            QKeySequence.StandardKey.Back,
            does=translate("Keys", "Back to the last rule"),
        )
        bind(self.search, lambda: self.entries.step(1), "Down")
        bind(self.search, lambda: self.entries.step(-1), "Up")

    def _open_chapter(self, chapter_id: str) -> None:
        chapter = next((each for each in chapters() if each.id == chapter_id), None)
        self._browse(articles_of(chapter)[0].id if chapter else next(iter(self._spell_rows)))

    def _browse(self, entry_id: str) -> None:
        self.search.clear()
        if spells.is_spell(entry_id):
            self._heading.setText(spells.chapter_title())
            self.entries.show_rows(self._spell_rows.values(), wrap=False)
        else:
            self._heading.setText(say(chapter_of(entry_id).title))
            self.entries.show_rows(map(_row, articles_of(chapter_of(entry_id))))
        self._read(entry_id)

    def _find(self, query: str) -> None:
        if not query.strip():
            self._browse(self.entry_id)
            return
        found = search(query)
        self._heading.setText(translate("Reference", "%n result(s)", None, len(found)))
        self.entries.show_rows((self._rows.get(key) or self._spell_rows[key] for key in found), wrap=False)
        self.chapters.mark(None)
        if found:
            self._read(found[0])
        else:
            advice = translate(
                "Reference", "No rule mentions “{words}”. Try fewer words, in English or Portuguese."
            )
            self.page.show_note(advice.format(words=query.strip()))

    def _read(self, entry_id: str) -> None:
        self.entry_id = entry_id
        self.entries.mark(entry_id)
        is_spell = spells.is_spell(entry_id)
        if not self.search.text():
            self.chapters.mark(spells.CHAPTER if is_spell else chapter_of(entry_id).id)
        self.page.show_article(spells.spell_article(entry_id) if is_spell else article(entry_id))

    def _follow(self, entry_id: str) -> None:
        self._trail.append(self.entry_id)
        self.show_rule(entry_id)

    def _retrace(self) -> None:
        if self._trail:
            self.show_rule(self._trail.pop())

    def _focus_page(self) -> None:
        self.page.setFocus()

    def _focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()


def _row(shown: Article) -> Row:
    icon = f"condition-{shown.id}" if shown.condition else chapter_of(shown.id).icon
    return Row(shown.id, shown.title, icon, shown.summary)


def _panel(width: int, *widgets: QWidget) -> QFrame:
    panel = QFrame()
    set_role(panel, "panel")
    panel.setFixedWidth(width)
    vbox(*widgets, on=panel, spacing=10, margins=(12, 12, 12, 12))
    return panel
