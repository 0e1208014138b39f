"""The cards drawn for a critical hit, each beside what it does."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from limiar.model.cards import Card
from limiar.text.language import say
from limiar.text.summaries import card_summary, dotted
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.labels import label, plain_tooltip


class Hand(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[ChoiceRow, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)

    def show_cards(self, cards: Sequence[tuple[Choice, Card]]) -> None:
        while len(self.rows) < len(cards):
            row = ChoiceRow(), label(wrap=True)
            for column, widget in enumerate(row):
                self._grid.addWidget(widget, len(self.rows), column)
            self.rows.append(row)
        for (pick, effect), (choice, card) in zip(self.rows, cards, strict=False):
            pick.show_choices([choice._replace(tooltip=plain_tooltip(say(card.text)))])
            # A card that the rules cannot apply says what it does in its text alone.
            effect.setText(
                dotted((card_summary(card), "" if card.outcomes and not card.narrated else say(card.text)))
            )
            pick.buttons[0].setAccessibleDescription(effect.text())
        for number, row in enumerate(self.rows):
            for widget in row:
                widget.setVisible(number < len(cards))
        self.setVisible(bool(cards))
