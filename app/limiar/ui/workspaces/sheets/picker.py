"""Searching the catalogue, in both languages at once."""

import re
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView, QWidget

from limiar.content.catalogue import Group, catalogue, enhanced
from limiar.model.base import Bilingual
from limiar.model.items import Armor, Gear, Item, Shield, Weapon
from limiar.text.figures import critical_text
from limiar.text.language import fold, say, sort_key, translate
from limiar.text.names import suit_name
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.tab_order import reveal
from limiar.ui.kit.keys import ENTER, is_key_press
from limiar.ui.kit.layouts import HBox, vbox
from limiar.ui.kit.synced import Index, SyncedTableModel
from limiar.ui.kit.theme.theme import colors

_ROW_HEIGHT = 26
_ROWS_SHOWN = 7
_BONUS = re.compile(r"\+\s*(\d{1,2})\b")


class Offer(NamedTuple):
    item: Item
    group: str


def item_summary(item: Item) -> str:
    if item.kind == "weapon":
        return f"{item.dice} · {critical_text(item)}"
    if item.kind == "gear":
        return f"×{item.quantity}"
    return translate("Sheets", "Value {value}").format(value=item.value)


def offers(query: str) -> list[Offer]:
    """What has every word in a name or its group; whole names first, then names that start with it.

    A bonus anywhere in it, as in "+1 longsword", is the enhancement of what is found.
    """
    groups: dict[Group, str] = {
        "simple": translate("Sheets", "Simple weapon"),
        "martial": translate("Sheets", "Martial weapon"),
        "exotic": translate("Sheets", "Exotic weapon"),
        "natural": suit_name("natural"),
        "armor": translate("Sheets", "Armor"),
        "shield": translate("Sheets", "Shield"),
        "ammunition": translate("Sheets", "Ammunition"),
    }
    bonus = 0
    if (typed := _BONUS.search(query)) and int(typed[1]) <= shape_of(Weapon, "enhancement").most:
        bonus, query = int(typed[1]), query.replace(typed[0], " ", 1)
    words = fold(query).split()
    wanted, found = " ".join(words), []
    for group, items in catalogue().items():
        # The rules take a shot's enhancement from the weapon alone.
        for item in () if bonus and group == "ammunition" else items:
            both = [fold(name) for _, name in item.name] if isinstance(item.name, Bilingual) else []
            if all(word in " ".join((*both, fold(groups[group]))) for word in words):
                rank = wanted not in both, not any(name.startswith(wanted) for name in both)
                found.append((rank, sort_key(say(item.name)), Offer(enhanced(item, bonus), groups[group])))
    return [offer for *_, offer in sorted(found, key=lambda entry: entry[:2])]


class OfferModel(SyncedTableModel[Offer]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        item, group = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return (say(item.name), item_summary(item), group)[index.column()]
        return colors().muted if role == Qt.ItemDataRole.ForegroundRole and index.column() else None


class Picker(QWidget):
    picked = Signal(object, bool)  # the item, and whether it is the catalogue's rather than a blank one

    def __init__(self) -> None:
        super().__init__()
        self.search = Field(
            translate("Sheets", "Add a weapon, armor or shield, as in “+1 longsword”; ↓ browses"),
            translate("Sheets", "Search the catalogue"),
        )
        self.model = OfferModel(lambda offer: offer.item.id, ("", "", ""), self)
        self._list = view = QTableView()
        view.setModel(self.model)
        view.setAccessibleName(translate("Sheets", "Catalogue"))
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setShowGrid(False)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        view.verticalHeader().hide()
        browse = button(translate("Sheets", "Catalogue"), icon="book")
        blank = button(translate("Sheets", "Blank item"), icon="plus")
        menu = QMenu(blank)
        self._offer_blanks(menu)
        blank.clicked.connect(lambda: menu.popup(blank.mapToGlobal(blank.rect().bottomLeft())))
        vbox(HBox((self.search, 1), browse, blank), view, on=self, spacing=4)
        view.hide()
        self.search.installEventFilter(self)
        self.search.textChanged.connect(lambda text: self._list_offers(bool(text.strip())))
        browse.clicked.connect(self._browse)
        view.clicked.connect(self._pick)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        key, current = event.key(), self._list.currentIndex()
        if key in ENTER:
            self._pick(current)
        elif key == Qt.Key.Key_Down and self._list.isHidden():
            self._list_offers(True)
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._list.selectRow(current.row() + (1 if key == Qt.Key.Key_Down else -1))
        elif key == Qt.Key.Key_Escape:
            self.put_away()
        else:
            return False
        return True

    def _offer_blanks(self, menu: QMenu) -> None:
        blanks: tuple[Item, ...] = (
            Weapon(id="weapon", name=translate("Sheets", "Weapon")),
            Armor(id="armor", name=translate("Sheets", "Armor")),
            Shield(id="shield", name=translate("Sheets", "Shield")),
            Gear(id="gear", name=translate("Sheets", "Other gear")),
        )
        for item in blanks:
            menu.addAction(say(item.name), partial(self.picked.emit, item, False))

    def _browse(self) -> None:
        self._list_offers(self._list.isHidden())
        self.search.setFocus()

    def _list_offers(self, wanted: bool) -> None:
        self.model.sync(offers(self.search.text()) if wanted else ())
        self._list.setFixedHeight(min(len(self.model.rows), _ROWS_SHOWN) * _ROW_HEIGHT + 2)
        self._list.setVisible(bool(self.model.rows))
        self._list.selectRow(0)
        if wanted:
            reveal(self)
        if wanted and not self.model.rows:
            self.search.show_error(translate("Sheets", "The catalogue has no such item. Add a blank one."))

    def _pick(self, index: Index) -> None:
        if index.isValid():
            item = self.model.rows[index.row()].item
            self.put_away()
            self.picked.emit(item, True)

    def put_away(self) -> None:
        self.search.clear()
        self._list_offers(False)
