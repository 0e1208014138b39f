"""The chosen creature: its stat block, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from limiar.model.commands import AddCreatures, Command
from limiar.model.encounters import MAX_COPIES
from limiar.model.sheet import Sheet
from limiar.storage.errors import StorageError
from limiar.text.language import say, translate
from limiar.text.library import library_problem
from limiar.text.names import part_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library_search import name_of
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.forms.rename import RenamePopover
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.art import token_icon
from limiar.ui.kit.theme.portraits import Face
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.library import joining
from limiar.ui.parts.library.listing import ListingView, challenge_text
from limiar.ui.parts.library.statblock import StatBlockPane
from limiar.ui.workspaces.bestiary.news import News

# The list answers each key at once, and the block follows when the keys pause.
_TYPING_MS, _BROWSING_MS = 200, 50


class _Face(QWidget):
    sheet: Sheet | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sheet:
            with QPainter(self) as painter:
                face = Face(self.sheet.portrait, initials="", icon=token_icon(self.sheet))  # as in the list
                face.paint(painter, self.rect(), colors().foes)


class Card(QWidget):
    def __init__(self, desk: Desk, view: ListingView, news: News) -> None:
        super().__init__()
        self._desk, self._view, self._news = desk, view, news
        self._settle = QTimer(self, singleShot=True)
        self._face = _Face()
        self._face.setFixedSize(52, 52)
        self.title, self._subtitle = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.count = SpinBox()
        self.count.setRange(1, MAX_COPIES)
        self.count.setAccessibleName(translate("Bestiary", "How many"))
        self.fight = button(
            translate("Bestiary", "Add to the fight"), "primary", "swords", key_text("Ctrl+Enter")
        )
        self.copy = button(translate("Bestiary", "Copy to Sheets"), icon="copy")
        self.renamer = tool_button("edit", translate("Bestiary", "Rename (F2)"))
        self.deleter = tool_button("trash", translate("Bestiary", "Delete from the library (Del)"))
        self.restorer = button(translate("Bestiary", "Restore"), icon="undo")
        self.pane, self._head = StatBlockPane(), QWidget()
        self._lay_out()
        self.fight.clicked.connect(self.add_to_fight)
        self.copy.clicked.connect(self.copy_to_roster)
        self.renamer.clicked.connect(self.ask_to_rename)
        self.deleter.clicked.connect(self.delete)
        self.restorer.clicked.connect(self._restore)
        self._settle.timeout.connect(self.redraw)
        view.chosen.connect(self._redraw_soon)

    def _lay_out(self) -> None:
        names = vbox(self.title, self._subtitle, spacing=0)
        row = hbox(self._face, on=self._head, margins=(0, 0, 8, 0))
        row.addSpacing(4)
        row.addLayout(names, 1)
        for widget in (self.count, self.fight, self.copy, self.renamer, self.deleter, self.restorer):
            row.addWidget(widget, 0, Qt.AlignmentFlag.AlignVCenter)
        vbox(self._head, (self.pane, 1), on=self)

    def wait_for_typing(self) -> None:
        if self._settle.isActive():
            self._settle.start(_TYPING_MS)

    def _redraw_soon(self) -> None:
        self._settle.start(_BROWSING_MS)

    def redraw(self) -> None:
        self._settle.stop()
        listing = self._view.current
        self._head.setVisible(listing is not None)
        if listing is None:
            self.pane.show_hint(
                translate(
                    "Bestiary", "Paste a stat block, or drop files anywhere on the window to import them."
                )
            )
            return
        self.title.setText(name_of(listing))
        other = listing.pt_BR if name_of(listing) == listing.en else listing.en
        alias = other if other != name_of(listing) else ""
        self._subtitle.setText(dotted((challenge_text(listing.challenge), alias, listing.source)))
        self.deleter.setVisible(not listing.deleted)
        self.renamer.setVisible(not listing.deleted)
        self.restorer.setVisible(listing.deleted)
        try:
            kept = self._desk.library.get(listing.key)
        except StorageError as error:
            self._face.sheet = None
            self.pane.show_hint(library_problem(error), "error")
        else:
            self._face.sheet = kept.sheet
            self.pane.show_creature(kept, self._desk.campaign.options)
        self._face.update()

    def add_to_fight(self) -> None:
        self.count.interpretText()
        count = self.count.value()
        text = translate("Bestiary", "Added to the fight: {count} × {name}.")
        campaign = self._desk.campaign
        self._submit(lambda sheet: joining.copies(campaign, sheet, count, hidden=False), text, count)

    def copy_to_roster(self) -> None:
        text = translate("Bestiary", "Copied to this campaign's Sheets: {name}.")
        self._submit(lambda sheet: AddCreatures(sheets=(sheet,)), text, 1)

    def _submit(self, command: Callable[[Sheet], Command], text: str, count: int) -> None:
        if listing := self._view.current:
            with self._news.reporting():
                sheet = self._desk.library.get(listing.key).sheet
                if self._desk.submit(command(sheet)):
                    self._news.tell(text.format(count=count, name=say(sheet.name)))

    def delete(self) -> None:
        if (listing := self._view.current) and not listing.deleted:
            with self._news.reporting():
                self._desk.library.set_deleted(listing.key, True)
                text = translate("Bestiary", "Deleted from the library: {name}.")
                restore = translate("Bestiary", "Restore"), partial(self._bring_back, listing.key)
                self._news.tell(text.format(name=name_of(listing)), restore)

    def _restore(self) -> None:
        if listing := self._view.current:
            self._bring_back(listing.key)

    def _bring_back(self, key: str) -> None:
        with self._news.reporting():
            self._desk.library.set_deleted(key, False)
            self._news.tell(translate("Bestiary", "It is back in the library."))

    def ask_to_rename(self) -> None:
        listing = self._view.current
        if listing is None or listing.deleted:
            return
        missing = translate("Bestiary", "Type a name for the creature.")
        rename = partial(self._rename, listing.key)
        RenamePopover(self.title, part_name("name"), name_of(listing), missing, rename).popup()

    def _rename(self, key: str, name: str) -> None:
        with self._news.reporting():
            self._desk.library.rename(key, name)
