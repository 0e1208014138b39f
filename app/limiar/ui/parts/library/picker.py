"""Choosing creatures by typing "6 goblin", from the campaign or the library."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from limiar.model.encounters import MAX_COPIES
from limiar.model.sheet import Sheet
from limiar.storage.errors import StorageError
from limiar.storage.library import Listing
from limiar.text.language import translate
from limiar.text.library import library_problem
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library import STARTER
from limiar.ui.desk.library_search import Index, split_count
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.keys import is_enter, is_key_press
from limiar.ui.kit.layouts import vbox
from limiar.ui.parts.library.listing import ListingView


def _built_in(listing: Listing) -> bool:
    return listing.key.startswith(STARTER)


class Choices:
    """What a typed name may mean: the closest first; then the campaign's, the imported and the built in.

    The campaign's player characters are left out: they join a fight as themselves, not as copies.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def find(self, name: str) -> list[Listing]:
        own: dict[object, Listing] = {}
        here = translate("Bestiary", "in this campaign")
        for creature in sorted(self._desk.campaign.creatures.values(), key=lambda one: one.number):
            if creature.sheet.role != "pc":
                own.setdefault(creature.sheet.name, Listing.of(creature.id, creature.sheet, here))
        ranks = zip(Index(own.values()).ranked(name), self._desk.library.index().ranked(name), strict=True)
        found: list[Listing] = []
        for in_campaign, in_library in ranks:
            found += in_campaign + (sorted(in_library, key=_built_in) if name else in_library)
        return found

    def sheet(self, listing: Listing) -> Sheet:
        """Raises StorageError."""
        creature = self._desk.campaign.creatures.get(listing.key)
        return creature.sheet if creature else self._desk.library.get(listing.key).sheet


class CreaturePicker(QWidget):
    """Opens the library when it is first shown. Enter or a click picks."""

    picked = Signal(object, int)  # the sheet, and how many

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk, self._choices = desk, Choices(desk)
        self.field = Field(
            translate("Bestiary", "Add: “6 goblin”"), translate("Bestiary", "Creatures to add")
        )
        self.field.setMaxLength(NAME_LENGTH)
        self.view = ListingView(translate("Bestiary", "Creatures"))
        self.view.empty_text = translate("Bestiary", "No creature has that name. Import it in the Bestiary.")
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        vbox(self.field, (self.view, 1), on=self)
        self.setFocusProxy(self.field)
        self.field.installEventFilter(self)
        self.field.textChanged.connect(self._search)
        self.view.clicked.connect(self.pick)
        desk.changed.connect(self._follow_campaign)

    def showEvent(self, event: QShowEvent) -> None:
        self._desk.library.refresh()
        self._search()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        if is_enter(event):
            if self.field.text().strip() or self.view.currentIndex().row() > 0:  # A spare Enter adds nobody.
                self.pick()
            return True
        return self.view.step(event.key())

    def pick(self) -> None:
        count, listing = split_count(self.field.text())[0], self.view.current
        if listing is None:
            self.field.show_error(self.view.empty_text)
        elif not 1 <= count <= MAX_COPIES:
            text = translate("Bestiary", "Add from 1 to {most} at a time.")
            self.field.show_error(text.format(most=MAX_COPIES))
        else:
            try:
                sheet = self._choices.sheet(listing)
            except StorageError as error:
                self.field.show_error(library_problem(error))
                return
            self.field.clear()
            self.picked.emit(sheet, count)

    def _search(self) -> None:
        self.view.show_rows(self._found())

    def _follow_campaign(self) -> None:
        if self.isVisible():
            current = self.view.current
            self.view.show_rows(self._found(), current.key if current else None)

    def _found(self) -> list[Listing]:
        return self._choices.find(split_count(self.field.text())[1])
