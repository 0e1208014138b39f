"""The list of cards: a name over what the card does."""

from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from limiar.model.cards import Card
from limiar.text.language import say, translate
from limiar.text.names import suit_name
from limiar.text.summaries import card_summary
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, ui_font

_Role = Qt.ItemDataRole
_HEIGHT = 48


class Listed(NamedTuple):
    place: int  # among the campaign's cards
    card: Card


def card_name(card: Card) -> str:
    return say(card.name) or translate("Decks", "Unnamed card")


class CardModel(SyncedListModel[Listed]):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        card = self.rows[index.row()].card
        if role == _Role.DisplayRole:
            return card_name(card)
        if role == _Role.AccessibleDescriptionRole:
            return card_summary(card)
        return ", ".join(map(suit_name, card.suits)) if role == _Role.UserRole else None


class CardDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, align = colors(), Qt.AlignmentFlag
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.selected)
            painter.fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), theme.accent)
        inside = option.rect.adjusted(12, 7, -10, -7)
        for role, font, color, corner, share in (
            (_Role.DisplayRole, ui_font(13, SEMIBOLD), theme.text, align.AlignTop, 0.68),
            (_Role.UserRole, ui_font(11, REGULAR), theme.muted, align.AlignTop | align.AlignRight, 0.3),
            (_Role.AccessibleDescriptionRole, ui_font(12, REGULAR), theme.muted, align.AlignBottom, 1),
        ):
            painter.setFont(font)
            painter.setPen(color)
            room = int(inside.width() * share)
            text = painter.fontMetrics().elidedText(index.data(role), Qt.TextElideMode.ElideRight, room)
            painter.drawText(inside, corner | Qt.TextFlag.TextSingleLine, text)
        painter.restore()
