"""The strip under the players' map: the last action, and the cards that it drew."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from limiar.model.cards import Card
from limiar.rules.campaign.public import Scene
from limiar.rules.campaign.results import Verdict
from limiar.rules.campaign.witness import Report
from limiar.text.language import say
from limiar.text.results import deed_text, verdict_name
from limiar.text.summaries import card_summary
from limiar.ui.grid.layers.results import VERDICT_FAMILY, paint_chip
from limiar.ui.kit.theme.painters import paint_text
from limiar.ui.kit.theme.palette import BADGE_COLORS
from limiar.ui.kit.theme.theme import BOLD, SEMIBOLD, colors, title_font, ui_font

# In units that `scale` turns into pixels.
_HEIGHT, _PAD, _GAP, _LINE, _CARD = 136, 22, 10, 52, 560
_MOST_DEEDS, _MOST_CARDS = 2, 2
_FOR_CARDS, _FOR_BLOWS = 0.6, 0.55  # of the width, at most
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class NewsStrip(QWidget):
    """It keeps its height through a fight, so that the map does not jump at each blow."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: list[tuple[str, tuple[Verdict, ...]]] = []
        self.cards: tuple[Card, ...] = ()
        self._scale = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(_HEIGHT * scale))
        self.update()

    def show_report(self, report: Report, scene: Scene) -> None:
        """It goes with any of its creatures who leaves the scene."""
        names = {figure.who.id: figure.who for figure in scene.figures}
        if scene.veiled or not report.cast <= names.keys():
            report = Report()
        lines = [(deed_text(deed, names), deed.blows) for deed in report.deeds[-_MOST_DEEDS:]]
        if (lines, report.cards[-_MOST_CARDS:]) != (self.lines, self.cards):
            self.lines, self.cards = lines, report.cards[-_MOST_CARDS:]
            self.setAccessibleDescription(". ".join(line for line, _ in lines))
            self.update()
        self.setVisible(not scene.veiled and (scene.round is not None or bool(lines)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = colors(), self.width() / self._scale
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.panel)
            painter.scale(self._scale, self._scale)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(0, 0, width, 2), theme.border)
            each = min(_CARD, width * _FOR_CARDS / max(1, len(self.cards)))
            left = width - each * len(self.cards)
            for place, card in enumerate(self.cards):
                _paint_card(painter, QRectF(left + place * each, _GAP, each - _GAP, _HEIGHT - 2 * _GAP), card)
            top = (_HEIGHT - _LINE * len(self.lines)) / 2
            for place, line in enumerate(self.lines):
                _paint_deed(painter, QRectF(_PAD, top + place * _LINE, left - 2 * _PAD, _LINE), *line)


def _paint_deed(painter: QPainter, line: QRectF, sentence: str, blows: tuple[Verdict, ...]) -> None:
    font = ui_font(24, BOLD)
    chips = [(one, QFontMetricsF(font).horizontalAdvance(verdict_name(one)) + _PAD) for one in blows]
    while len(chips) > 1 and sum(width + _GAP for _, width in chips) > line.width() * _FOR_BLOWS:
        del chips[0]
    words = line.adjusted(0, 0, -sum(width + _GAP for _, width in chips), 0)
    fits = (
        n
        for n in (34, 30, 26)
        if QFontMetricsF(ui_font(n, SEMIBOLD)).horizontalAdvance(sentence) < words.width()
    )
    left = line.left() + paint_text(
        painter, words, sentence, ui_font(next(fits, 22), SEMIBOLD), colors().text
    )
    for verdict, width in chips:
        chip = QRectF(left + _GAP, line.top() + 7, width, _LINE - 14)
        paint_chip(painter, chip, verdict_name(verdict), font, VERDICT_FAMILY[verdict])
        left = chip.right()


def _paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    theme = colors()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.raised)
    painter.drawRoundedRect(rect, 8, 8)
    painter.fillRect(
        QRectF(rect.left(), rect.top(), 8, rect.height()), BADGE_COLORS[VERDICT_FAMILY[card.deck]]
    )
    title = QRectF(rect.left() + _PAD, rect.top() + 4, rect.width() - _PAD - _GAP, 42)
    paint_text(painter, title, say(card.name), title_font(34), theme.text)
    body = QRectF(title.bottomLeft(), rect.bottomRight()).adjusted(0, 0, -_GAP, -4)
    # A card that the rules do not play has its effect only in its own words.
    text = (
        card_summary(card) if card.outcomes else f"{card_summary(card)}. {say(card.text)}".removesuffix(". ")
    )
    for size in (24, 20, 17):
        painter.setFont(ui_font(size))
        if painter.boundingRect(body, _WRAPPED, text).height() <= body.height():
            break
    painter.drawText(body, _WRAPPED, text)
