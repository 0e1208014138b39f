"""Searching the catalogue, in both languages at once."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from limiar.content.items.typed import Shelf, items_matching
from limiar.content.items.vessels import VESSELS
from limiar.model.items import Armor, Gear, Item, Shield, Weapon
from limiar.text.figures import critical_text
from limiar.text.language import say, sort_key, translate
from limiar.text.names import suit_name, vessel_name
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.search_box import Found, SearchBox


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
    groups: dict[Shelf, str] = {
        "simple": translate("Sheets", "Simple weapon"),
        "martial": translate("Sheets", "Martial weapon"),
        "exotic": translate("Sheets", "Exotic weapon"),
        "natural": suit_name("natural"),
        "armor": translate("Sheets", "Armor"),
        "shield": translate("Sheets", "Shield"),
        "ammunition": translate("Sheets", "Ammunition"),
        "gear": translate("Sheets", "Adventuring gear"),
        "worn": translate("Sheets", "Magic item"),
        **{vessel: vessel_name(vessel) for vessel in VESSELS},
    }
    found = items_matching(query, groups)
    ranked = sorted(found, key=lambda one: (one.rank, sort_key(say(one.stock.name))))
    return [Offer(one.item, groups[one.group]) for one in ranked]


def _found(query: str) -> list[Found[Item]]:
    return [
        Found(item.id, (say(item.name), item_summary(item), group), item) for item, group in offers(query)
    ]


class Picker(SearchBox):
    picked = Signal(object, bool)  # the item, and whether it is the catalogue's rather than a blank one

    def __init__(self) -> None:
        search = Field(
            translate("Sheets", "Add an item, as in “+1 flaming longsword” or “wand of web”; ↓ browses"),
            translate("Sheets", "Search the catalogue"),
        )
        nothing = translate("Sheets", "The catalogue has no such item. Add a blank one.")
        super().__init__(search, translate("Sheets", "Catalogue"), _found, nothing)
        browse = button(translate("Sheets", "Catalogue"), icon="book")
        blank = button(translate("Sheets", "Blank item"), icon="plus")
        menu = QMenu(blank)
        self._offer_blanks(menu)
        blank.clicked.connect(lambda: menu.popup(blank.mapToGlobal(blank.rect().bottomLeft())))
        self.line.addWidget(browse)
        self.line.addWidget(blank)
        browse.clicked.connect(self.browse)
        self.taken.connect(lambda item: self.picked.emit(item, True))

    def _offer_blanks(self, menu: QMenu) -> None:
        blanks: tuple[Item, ...] = (
            Weapon(id="weapon", name=translate("Sheets", "Weapon")),
            Armor(id="armor", name=translate("Sheets", "Armor")),
            Shield(id="shield", name=translate("Sheets", "Shield")),
            Gear(id="gear", name=translate("Sheets", "Other gear")),
        )
        for item in blanks:
            menu.addAction(say(item.name), partial(self.picked.emit, item, False))
