"""Adding copies of a creature, from the campaign or the library, by typing "6 goblin"."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QWidget

from limiar.model.encounters import MAX_COPIES
from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.focus import FocusLoan
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.keys import is_enter
from limiar.ui.parts.library import joining

if TYPE_CHECKING:
    from limiar.storage.library import Listing

_SUGGESTIONS = 8
_PADDING = 36


class AddField(Field):
    """The bestiary is imported at the first key, which keeps it out of the start."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(
            translate("Combat", "Add: “6 goblin”"), translate("Combat", "Add creatures to the fight"), parent
        )
        self._desk = desk
        self.adds_hidden = False
        self._offered: list[Listing] = []
        self._names = QStringListModel(self)
        self.suggestions = QCompleter(self._names, self)
        self.suggestions.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.suggestions.setWidget(self)
        self.suggestions.activated.connect(self._add)
        self.setMaxLength(NAME_LENGTH)
        self.textEdited.connect(self._suggest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.text().strip():
            self._add()
        elif is_enter(event) or event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def _leave(self) -> None:
        """It keeps the keyboard for the next name until the GM is done."""
        self.setText("")
        if popup := self.suggestions.popup():
            popup.hide()
        FocusLoan(self).give_back(self)

    def _matches(self) -> list["Listing"]:
        from limiar.ui.desk.library_search import split_count
        from limiar.ui.parts.library.picker import Choices

        name = split_count(self.text())[1]
        return Choices(self._desk).find(name)[:_SUGGESTIONS] if name else []

    def _suggest(self) -> None:
        from limiar.ui.desk.library_search import name_of
        from limiar.ui.parts.library.listing import challenge_text, source_text

        self._offered = self._matches()
        self._names.setStringList(
            [dotted((name_of(one), challenge_text(one.challenge), source_text(one))) for one in self._offered]
        )
        widest = max(map(self.fontMetrics().horizontalAdvance, self._names.stringList()), default=0)
        width = min(max(self.width(), widest + _PADDING), self.window().width() // 2)
        self.suggestions.complete(QRect(0, 0, width, self.height()))
        if popup := self.suggestions.popup():
            popup.setVisible(bool(self._offered))
            popup.setCurrentIndex(popup.model().index(0, 0))

    def _add(self) -> None:
        from limiar.text.library import library_problem
        from limiar.ui.desk.library_search import split_count
        from limiar.ui.parts.library.picker import Choices

        popup, found = self.suggestions.popup(), self._matches()
        if popup and found and found == self._offered:
            found = found[max(0, popup.currentIndex().row()) :]
            popup.hide()
        if not found:
            self.show_error(
                translate(
                    "Combat", "Type a number and the name of a creature in the campaign or the bestiary."
                )
            )
            return
        try:
            sheet = Choices(self._desk).sheet(found[0])
            count = split_count(self.text())[0]
            command = joining.copies(self._desk.campaign, sheet, count, hidden=self.adds_hidden)
        except StorageError as error:
            self.show_error(library_problem(error))
            return
        except ValueError:
            self.show_error(translate("Combat", "Add from 1 to {most} at a time.").format(most=MAX_COPIES))
            return
        if self._desk.submit(command):
            self.setText("")
