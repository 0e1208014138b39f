"""The card that the deck editor's form edits."""

from PySide6.QtCore import Signal

from limiar.model.cards import Card
from limiar.model.commands import SetCards
from limiar.rules.combat.cards import all_cards
from limiar.ui.kit.forms.source import Source


class OpenCard(Source[Card]):
    storing = Signal(object)  # the changed card, just before the campaign has it
    place: int | None = None  # among the campaign's cards

    @property
    def shown(self) -> Card | None:
        cards = all_cards(self.desk.campaign)
        return cards[self.place] if self.place is not None and self.place < len(cards) else None

    def command(self, shown: Card, root: Card) -> SetCards:
        cards = all_cards(self.desk.campaign)
        return SetCards(cards=tuple(root if n == self.place else card for n, card in enumerate(cards)))

    def submit(self, command: SetCards) -> None:
        if command.cards and self.place is not None:
            self.storing.emit(command.cards[self.place])
        super().submit(command)

    def move_to(self, place: int | None) -> None:
        if place != self.place:
            self.place = place
            self.switched.emit()
