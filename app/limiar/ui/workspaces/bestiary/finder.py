"""The search field, the filters and the list of what they find."""

from collections.abc import Iterable
from typing import get_args

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from limiar.model.vocabulary import CreatureType, Size
from limiar.rules.campaign.awards import XP_AWARDS
from limiar.text.language import by_name, translate
from limiar.text.names import size_name, type_name
from limiar.ui.desk.library import CreatureLibrary
from limiar.ui.desk.library_search import Filters, challenge_value
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.keys import is_key_press
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.library.listing import ListingView
from limiar.ui.parts.library.text_box import clipboard_text


def _is_block(text: str) -> bool:
    return "\n" in text or len(text) > NAME_LENGTH


class Finder(QWidget):
    block_pasted = Signal()  # more than can be a name to search for

    def __init__(self, library: CreatureLibrary) -> None:
        super().__init__()
        self._library = library
        self.search = Field(translate("Bestiary", "Search in English or Portuguese…"))
        self.search.setMaxLength(NAME_LENGTH)
        self.lowest = self._ratings(
            translate("Bestiary", "Lowest CR"), translate("Bestiary", "From CR {rating}")
        )
        self.highest = self._ratings(
            translate("Bestiary", "Highest CR"), translate("Bestiary", "Up to CR {rating}")
        )
        types = by_name((key, type_name(key)) for key in get_args(CreatureType))
        self.types = self._filter(translate("Bestiary", "Any type"), types)
        self.sizes = self._filter(
            translate("Bestiary", "Any size"), ((s, size_name(s)) for s in get_args(Size))
        )
        self.view = ListingView(translate("Bestiary", "Creatures"))
        self.count = label(role="muted")
        self.deleted = QCheckBox(translate("Bestiary", "Deleted ones"))
        filters = QGridLayout()
        for number, box in enumerate(self._boxes):
            filters.addWidget(box, *divmod(number, 2))
            filters.setColumnStretch(number % 2, 1)
        foot = hbox((self.count, 1), self.deleted)
        vbox(self.search, filters, (self.view, 1), foot, on=self)
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._find)
        self.deleted.toggled.connect(self._find)
        library.changed.connect(self._follow_library)
        self._find()

    @property
    def _boxes(self) -> tuple[ComboBox, ...]:
        return self.lowest, self.highest, self.types, self.sizes

    def reveal(self, key: str) -> None:
        self.search.clear()
        self.deleted.setChecked(False)
        for box in self._boxes:
            box.setCurrentIndex(0)
        self._list(key)
        self.view.scrollTo(self.view.currentIndex(), ListingView.ScrollHint.PositionAtCenter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        if event.matches(QKeySequence.StandardKey.Paste) and _is_block(clipboard_text().strip()):
            self.block_pasted.emit()
            return True
        return self.view.step(event.key())

    def _ratings(self, name: str, wording: str) -> ComboBox:
        return self._filter(name, ((challenge_value(cr), wording.format(rating=cr)) for cr, _ in XP_AWARDS))

    def _filter(self, name: str, options: Iterable[tuple[object, str]]) -> ComboBox:
        box = ComboBox(name, [(None, name), *options])
        box.currentIndexChanged.connect(self._find)
        return box

    def _find(self) -> None:
        self._list(None)

    def _follow_library(self) -> None:
        self._list(self.view.current.key if self.view.current else None)

    def _list(self, key: str | None) -> None:
        index = self._library.index(self.deleted.isChecked())
        rows = index.find(self.search.text(), Filters(*(box.currentData() for box in self._boxes)))
        self.view.empty_text = (
            translate("Bestiary", "Deleted creatures wait here, in case you want them back.")
            if self.deleted.isChecked()
            else translate("Bestiary", "No creature fits. Loosen the search, or import its stat block.")
        )
        self.count.setText(translate("Bestiary", "{shown} of {all}").format(shown=len(rows), all=len(index)))
        self.view.show_rows(rows, key)
