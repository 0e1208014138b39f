"""The loot beside the party: drag an item to a character, or press the character's number."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListView, QWidget

from limiar.model.commands import HandOut, LeaveLoot, SplitCoins
from limiar.rules.turns.loot import coins_on_offer
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.loot.lists import KEYED, Row, Rows, loot_rows, taker_rows


def _listed(model: Rows, name: str, mode: QListView.DragDropMode) -> QListView:
    view = QListView()
    view.setModel(model)
    view.setAccessibleName(name)
    view.setDragDropMode(mode)
    view.setDragDropOverwriteMode(True)  # a drop lands on a row, never between two
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setWordWrap(True)
    return view


class LootDialog(QDialog):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        title, party = translate("Loot", "Loot"), translate("Loot", "Who takes it")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.loot, self.takers = Rows(Qt.ItemFlag.ItemIsDragEnabled), Rows(Qt.ItemFlag.ItemIsDropEnabled)
        self.loot_view = _listed(self.loot, title, QListView.DragDropMode.DragOnly)
        self.loot_view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.taker_view = _listed(self.takers, party, QListView.DragDropMode.DropOnly)
        self.hint = label(role="muted", wrap=True)
        self.give = button(translate("Loot", "Hand it over"), "primary")
        self.give_one = button(translate("Loot", "Give only one"))
        self.split = button(translate("Loot", "Split the coins"))
        self.leave = button(translate("Loot", "Leave the rest"))
        close = button(translate("Loot", "Close"))
        self.give.setDefault(True)
        lists = hbox(
            (vbox(label(title, "strong"), self.loot_view), 3),
            (vbox(label(party, "strong"), self.taker_view), 2),
            spacing=12,
        )
        buttons = hbox(self.give, self.give_one, self.split, None, self.leave, close, spacing=8)
        vbox((lists, 1), self.hint, buttons, on=self, spacing=10, margins=(16, 14, 16, 14))
        self.resize(780, 480)

        self.takers.dropped.connect(self._give_to)
        self.give.clicked.connect(lambda: self._give_to(self.taker_view.currentIndex().row()))
        self.give_one.clicked.connect(lambda: self._give_to(self.taker_view.currentIndex().row(), 1))
        self.split.clicked.connect(lambda: desk.submit(SplitCoins(targets=self._sharers())))
        self.leave.clicked.connect(self._leave)
        close.clicked.connect(self.accept)
        for row in range(KEYED):
            QShortcut(QKeySequence(str(row + 1)), self, partial(self._give_to, row))
        QShortcut(QKeySequence(QKeySequence.StandardKey.Undo), self, desk.undo)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Redo), self, desk.redo)
        self.loot_view.selectionModel().selectionChanged.connect(self._enable)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _sharers(self) -> tuple[str, ...]:
        """The player characters, if there are any."""
        party, creatures = [row.key[0] for row in self.takers.rows], self._desk.campaign.creatures
        return tuple([who for who in party if creatures[who].sheet.role == "pc"] or party)

    def _picked(self) -> list[Row]:
        return [self.loot.rows[one.row()] for one in self.loot_view.selectionModel().selectedIndexes()]

    def _give_to(self, row: int, most: int | None = None) -> None:
        if (picked := self._picked()) and 0 <= row < len(self.takers.rows):
            finds = tuple(filter(None, (one.find(most) for one in picked)))
            coins = most is None and len(finds) < len(picked)
            self._desk.submit(HandOut(who=self.takers.rows[row].key[0], finds=finds, coins=coins))

    def _leave(self) -> None:
        if self._desk.submit(LeaveLoot()):
            self.accept()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        for view, model, rows in (
            (self.loot_view, self.loot, loot_rows(campaign)),
            (self.taker_view, self.takers, taker_rows(campaign)),
        ):
            place = max(0, view.currentIndex().row())
            model.sync(rows)
            if rows and not view.selectionModel().hasSelection():
                view.setCurrentIndex(model.index(min(place, len(rows) - 1)))
        self.hint.setText(
            translate(
                "Loot", "Drag an item to a character, or press the character's number. It arrives stowed."
            )
            if self.loot.rows
            else translate(
                "Loot", "There is nothing to hand out. Defeated foes leave their gear as a fight ends."
            )
        )
        self.loot_view.setFocus()  # or a button that is now disabled would pass it to "Leave the rest"
        self._enable()

    def _enable(self) -> None:
        picked, anyone = self._picked(), bool(self.takers.rows)
        self.give.setEnabled(anyone and bool(picked))
        self.give_one.setEnabled(anyone and any(row.item and row.item.quantity > 1 for row in picked))
        self.split.setEnabled(anyone and bool(coins_on_offer(self._desk.campaign)))
        self.leave.setEnabled(bool(self.loot.rows))
