"""The Bestiary: the library on the left, the chosen creature on the right, and imports over both."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from limiar import importing
from limiar.storage.library import Added
from limiar.text.language import say, sort_key, translate
from limiar.text.library import tally
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, escape_mnemonic
from limiar.ui.kit.forms.file_dialogs import ask_for_files
from limiar.ui.kit.keys import bind
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.library.reread_offer import RereadOffer
from limiar.ui.parts.library.text_box import clipboard_text
from limiar.ui.workspaces.bestiary.card import Card
from limiar.ui.workspaces.bestiary.finder import Finder
from limiar.ui.workspaces.bestiary.intake import Intake
from limiar.ui.workspaces.bestiary.layout import side_by_side
from limiar.ui.workspaces.bestiary.news import News
from limiar.ui.workspaces.bestiary.outdated import Outdated
from limiar.ui.workspaces.bestiary.review import Review


class BestiaryWorkspace(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self.intake = desk, desk.service(Intake)
        self.news, self.finder = News(desk.library), Finder(desk.library)
        self.card = Card(desk, self.finder.view, self.news)
        self.review = Review(desk, self.intake, self.news)
        self.outdated = Outdated(desk.library, self.intake)
        self.campaign_offer = RereadOffer(desk)
        self.paster = button(translate("Bestiary", "Paste"), icon="scroll")
        self.opener = button(translate("Bestiary", "Import…"), icon="folder")
        self.saver = button(translate("Bestiary", "From Sheets"))
        set_tooltip(self.saver, translate("Bestiary", "Save a creature of this campaign to the library"))
        self.roster_menu = QMenu(self.saver)
        self.roster_menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.saver.setMenu(self.roster_menu)
        self._shelf, self._pages = QWidget(), QStackedWidget()
        self._lay_out()
        self._connect()
        self._turn_page()

    def _lay_out(self) -> None:
        ways_in = hbox((self.paster, 1), (self.opener, 1), (self.saver, 1))
        right = vbox(self.outdated, self.campaign_offer, (self.card, 1), spacing=0)
        side_by_side(self._shelf, vbox(ways_in, (self.finder, 1)), right)
        self._pages.addWidget(self._shelf)
        self._pages.addWidget(self.review)
        # The news goes below, so that it never moves the button just pressed.
        vbox((self._pages, 1), self.news, on=self, spacing=0)

    def _connect(self) -> None:
        self.paster.clicked.connect(self.paste)
        self.opener.clicked.connect(self.ask_for_files)
        self.roster_menu.aboutToShow.connect(self._list_roster)
        self.intake.changed.connect(self._turn_page)
        self.intake.stored.connect(self._stored)
        self.intake.failed.connect(self.news.complain)
        self.finder.block_pasted.connect(self.paste)
        self.finder.search.textChanged.connect(self.card.wait_for_typing)
        bind(self._shelf, self.paste, "Ctrl+V", does=translate("Keys", "Paste stat blocks"))
        bind(self._shelf, self.finder.setFocus, "Ctrl+F", does=translate("Keys", "Search"))
        bind(
            self._shelf,
            self.card.add_to_fight,
            "Ctrl+Return",
            "Ctrl+Enter",
            does=self.card.fight.accessibleName(),
        )
        bind(self._shelf, self.card.ask_to_rename, "F2", does=translate("Keys", "Rename"))
        bind(self.finder.view, self.card.delete, "Del", "Backspace", does=translate("Keys", "Delete"))

    def showEvent(self, event: QShowEvent) -> None:
        library = self._desk.library
        library.refresh()
        self.card.redraw()  # The campaign's options may have changed.
        if library.problem:
            self.news.complain(library.problem)

    def hideEvent(self, event: QHideEvent) -> None:
        self.news.hide()

    def paste(self) -> None:
        self.intake.read_text(clipboard_text())

    def import_files(self, paths: Iterable[Path]) -> None:
        self.intake.read_files(paths)

    def ask_for_files(self) -> None:
        pattern = " ".join(f"*{suffix}" for suffix in importing.SUFFIXES)
        kinds = translate("Bestiary", "Stat blocks and tables ({pattern});;All files (*)").format(
            pattern=pattern
        )
        ask_for_files(self, translate("Bestiary", "Import creatures"), kinds, self.import_files)

    def _turn_page(self) -> None:
        page = self.review if self.intake.open else self._shelf
        self.setFocusProxy(self.review if self.intake.open else self.finder)
        if page is not self._pages.currentWidget():
            self.news.hide()
            self._pages.setCurrentWidget(page)
            if self.isVisible():
                self.setFocus()

    def _stored(self, added: Added, offered: int) -> None:
        if changed := added.new or added.updated:
            self.finder.reveal(changed[0])
        self.news.tell(tally(added, offered))

    def _list_roster(self) -> None:
        self.roster_menu.clear()
        creatures = self._desk.campaign.creatures.values()
        for creature in sorted(creatures, key=lambda one: sort_key(who_name(one.who))):
            action = self.roster_menu.addAction(escape_mnemonic(who_name(creature.who)))
            action.triggered.connect(partial(self._keep, creature.id))
        if not creatures:
            nobody = translate("Bestiary", "This campaign has no sheets yet")
            self.roster_menu.addAction(nobody).setEnabled(False)

    def _keep(self, creature_id: str) -> None:
        sheet = self._desk.campaign.creatures[creature_id].sheet
        with self.news.reporting():
            key, new = self._desk.library.keep(sheet)
            self.finder.reveal(key)
            saved = translate("Bestiary", "Saved to the library: {name}.")
            known = translate("Bestiary", "Already in the library: {name}.")
            self.news.tell((saved if new else known).format(name=say(sheet.name)))
