"""The loot's two lists: what can be dragged, and on whom it can be dropped."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, Qt, Signal

from limiar.content.items.found import as_found
from limiar.model.campaign import Campaign
from limiar.model.commands import Find
from limiar.model.items import Item
from limiar.rules.stats.numbers import Numbers
from limiar.rules.turns import loot
from limiar.text.attack_table import charges_text
from limiar.text.language import say, translate
from limiar.text.names import who_name
from limiar.text.summaries import dotted
from limiar.text.units import coins_text, weight_text
from limiar.ui.kit.synced import Index, SyncedListModel

_MIME = "application/x-limiar-loot"
KEYED = 9  # the characters that a digit reaches


class Row(NamedTuple):
    key: tuple[str, str]
    text: str
    item: Item | None = None  # None: the coins, or a character

    def find(self, most: int | None) -> Find | None:
        if self.item is None:
            return None
        return Find(owner=self.key[0], item=self.item.but(quantity=most or self.item.quantity))


def loot_rows(campaign: Campaign) -> list[Row]:
    rows = []
    if coins := loot.coins_on_offer(campaign):
        purse = coins_text(coins.items())
        rows.append(Row(("", ""), translate("Loot", "Coins: {coins}").format(coins=purse)))
    for spoils in loot.on_offer(campaign):
        for item in map(as_found, spoils.items) if spoils.printed else spoils.items:
            name = say(item.name) + (f" ×{item.quantity}" if item.quantity > 1 else "")
            charges = charges_text(item.charges) if item.kind == "gear" and item.charges is not None else ""
            text = dotted((name, charges, who_name(spoils.owner)))
            rows.append(Row((spoils.owner.id, item.id), text, item))
    return rows


def taker_rows(campaign: Campaign) -> list[Row]:
    """The party's living members, the player characters first."""
    party = (one for one in campaign.creatures.values() if one.side == "party" and not one.dead)
    staying = (one for one in party if not any(effect.summoned for effect in one.effects))
    rows = []
    for number, one in enumerate(sorted(staying, key=lambda one: one.sheet.role != "pc"), 1):
        numbers = Numbers.of(campaign, one.id)
        load = translate("Sheets", "{carried} of {most}")
        load = load.format(carried=weight_text(numbers.carried), most=weight_text(numbers.maximum_load))
        rows.append(Row((one.id, ""), dotted((str(number) * (number <= KEYED), who_name(one.who), load))))
    return rows


class Rows(SyncedListModel[Row]):
    """What is dragged is the selection, so the drag itself carries nothing."""

    dropped = Signal(int)  # on that row

    def __init__(self, allows: Qt.ItemFlag) -> None:
        super().__init__(lambda row: row.key)
        self._allows = allows

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.rows[index.row()].text if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | self._allows if index.isValid() else Qt.ItemFlag.NoItemFlags

    def mimeTypes(self) -> list[str]:
        return [_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(_MIME, b"")
        return data

    def dropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        if parent.isValid():
            self.dropped.emit(parent.row())
        return parent.isValid()
