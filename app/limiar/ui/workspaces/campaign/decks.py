"""The deck editor."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex
from PySide6.QtWidgets import QListView, QVBoxLayout, QWidget

from limiar.model.cards import Card, Deck
from limiar.model.commands import SetCards
from limiar.rules.combat.cards import all_cards
from limiar.text.language import fold, say, translate
from limiar.text.names import suit_name
from limiar.text.summaries import card_summary
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.inputs import choice, field_row, pick
from limiar.ui.kit.forms.parts import put_away
from limiar.ui.kit.forms.tab_order import Page, focus_first_field
from limiar.ui.kit.labels import ElidedLabel, divider, label
from limiar.ui.kit.layouts import VBox, hbox
from limiar.ui.kit.panels import GAP, panel
from limiar.ui.parts.abilities.fields import fields
from limiar.ui.parts.abilities.payload_captions import SUITS, deck_names
from limiar.ui.workspaces.campaign.card_list import CardDelegate, CardModel, Listed, card_name
from limiar.ui.workspaces.campaign.open_card import OpenCard


class DecksPage(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._card = OpenCard(desk, self)
        self._syncing = False
        sides = hbox(on=self, spacing=GAP)
        self._build_list(panel(sides, translate("Decks", "Decks"), "cards", 4))
        self._build_card(panel(sides, translate("Decks", "Card"), stretch=5))
        self._offer_suits()
        self.deck.activated.connect(self._choose_deck)
        self.suit.activated.connect(self._filter)
        self.search.textChanged.connect(self._filter)
        self.view.selectionModel().currentChanged.connect(self._open)
        self._card.storing.connect(self._follow_deck)
        self.add.clicked.connect(self._add)
        self.duplicate.clicked.connect(self._duplicate)
        self.delete.clicked.connect(self._delete)
        self.restore.clicked.connect(self._restore)

    def _build_list(self, body: QVBoxLayout) -> None:
        self.deck = choice(translate("Decks", "Deck"), deck_names().items())
        self.suit = choice(translate("Decks", "Drawn for"), ())
        self.search = Field(translate("Decks", "Search the cards…"))
        self.model = CardModel(lambda row: row.place, self)
        self.view = QListView()
        self.view.setAccessibleName(translate("Decks", "Cards"))
        self.view.setModel(self.model)
        self.view.setItemDelegate(CardDelegate(self.view))
        self.view.setUniformItemSizes(True)
        self.count = label(role="muted")
        self.add = button(translate("Decks", "New card"), icon="plus")
        self.restore = button(translate("Decks", "Restore Limiar's decks"), icon="undo")
        foot = hbox(self.add, (self.count, 1), self.restore)
        body.addWidget(field_row(self.deck, self.suit, self.search))
        body.addWidget(self.view, 1)
        body.addLayout(foot)

    def _build_card(self, body: QVBoxLayout) -> None:
        self.title, self.summary = ElidedLabel(role="title"), label(role="accent", wrap=True)
        self.duplicate = button(translate("Decks", "Duplicate"), icon="copy")
        self.delete = button(translate("Decks", "Delete"), "danger", "trash")
        self._form = Form(self._card, Card)
        self.form = self._form.when(bool, fields)
        top = hbox((self.title, 1), self.duplicate, self.delete)
        body.addLayout(top)
        body.addWidget(self.summary)
        body.addWidget(divider())
        page = Page(holder := VBox(self.form, None, margins=(0, 0, 6, 0)))
        for part in (holder, page.viewport()):
            part.setAutoFillBackground(False)
        body.addWidget(page, 1)

    # Showing

    def refresh(self) -> None:
        cards = all_cards(self.desk.campaign)
        deck: Deck = self.deck.currentData()
        # The open card stays listed while it is edited out of the search or the suit.
        rows = [
            Listed(place, card)
            for place, card in enumerate(cards)
            if card.deck == deck and (place == self._card.place or self._matches(card))
        ]
        self._syncing = True
        self.model.sync(rows)
        row = self.model.row_of(self._card.place) or 0
        self._card.move_to(rows[row].place if rows else None)
        self.view.selectionModel().setCurrentIndex(
            self.model.index(row), QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self._syncing = False
        self.count.setText(translate("Decks", "%n card(s)", None, len(rows)))
        self.restore.setEnabled(self.desk.campaign.cards is not None)
        self._show_card(rows[row].card if rows else None)

    def _show_card(self, card: Card | None) -> None:
        for widget in (self.duplicate, self.delete):
            widget.setVisible(card is not None)
        self.title.setText(card_name(card) if card else translate("Decks", "No card here"))
        self.summary.setText(
            card_summary(card) if card else translate("Decks", "Change the search, or write a new card.")
        )
        if card:
            with self._card.drawing():
                self._form.refresh(card)
        else:
            put_away(self.form)

    def _matches(self, card: Card) -> bool:
        if self.suit.currentData() not in (None, *card.suits):
            return False
        wanted = fold(self.search.text()).split()
        words = fold(f"{say(card.name)} {say(card.text)} {card_summary(card)}") if wanted else ""
        return all(word in words for word in wanted)

    def _offer_suits(self) -> None:
        self.suit.clear()
        self.suit.addItem(translate("Decks", "Every kind"), None)
        for suit in SUITS[self.deck.currentData()]:
            self.suit.addItem(suit_name(suit), suit)

    def _choose_deck(self) -> None:
        self._offer_suits()
        self._filter()

    def _filter(self) -> None:
        self.finish_typing()
        self._card.move_to(None)
        self.refresh()

    def _open(self, index: QModelIndex) -> None:
        if not self._syncing and index.isValid():
            place = self.model.rows[index.row()].place
            self.finish_typing()
            self._card.move_to(place)
            self._show_card(self._card.shown)

    # Editing

    def finish_typing(self) -> None:
        self._card.finishing.emit()

    def _splice(self, start: int, end: int, *new: Card) -> None:
        cards = all_cards(self.desk.campaign)
        if not self.desk.submit(SetCards(cards=(*cards[:start], *new, *cards[end:]))):
            self.refresh()

    def _follow_deck(self, card: Card) -> None:
        if card.deck != self.deck.currentData():
            pick(self.deck, card.deck)
            self._offer_suits()

    def _insert(self, place: int, card: Card) -> None:
        self._card.move_to(place)
        self._splice(place, place, card)
        focus_first_field(self.form)

    def _add(self) -> None:
        self.finish_typing()
        deck: Deck = self.deck.currentData()
        suits = (self.suit.currentData(),) if self.suit.currentData() else SUITS[deck]
        card = Card(deck=deck, suits=suits, name=translate("Decks", "New card"))
        self._insert(len(all_cards(self.desk.campaign)), card)

    def _duplicate(self) -> None:
        self.finish_typing()
        if self._card.place is not None:
            self._insert(self._card.place + 1, all_cards(self.desk.campaign)[self._card.place])

    def _delete(self) -> None:
        if (place := self._card.place) is None:
            return
        listed = [row.place for row in self.model.rows]
        later = [other - 1 for other in listed if other > place]
        self._card.switched.emit()  # The next card may take this one's place.
        self._card.move_to(next(iter(later), max((other for other in listed if other < place), default=None)))
        self._splice(place, place + 1)

    def _restore(self) -> None:
        self._card.move_to(None)
        self.desk.submit(SetCards(cards=None))
