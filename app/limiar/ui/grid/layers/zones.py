"""Spells that lie on the ground. A pattern as well as a colour tells their looks apart."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from limiar.rules.field.patches import Patch
from limiar.text.language import say
from limiar.text.summaries import dotted, time_left_text
from limiar.ui.grid.layers.overlay import faint, outline
from limiar.ui.grid.tools.drafting import touched
from limiar.ui.kit.theme.art import spell_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.palette import Colors
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font

_Style = Qt.BrushStyle
# Its colour, how much of the ground that hides, and its pattern.
_LOOKS: dict[str, tuple[str, float, Qt.BrushStyle]] = {
    "magic": ("#a782f0", 0.14, _Style.NoBrush),
    "fog": ("#aab4bf", 0.5, _Style.HorPattern),
    "fumes": ("#a3b83a", 0.38, _Style.HorPattern),
    "fire": ("#f0702a", 0.38, _Style.VerPattern),
    "ice": ("#6cc4ee", 0.28, _Style.FDiagPattern),
    "stone": ("#9a8b78", 0.38, _Style.CrossPattern),
    "force": ("#6f8cff", 0.2, _Style.NoBrush),
    "web": ("#b9b2a0", 0.2, _Style.DiagCrossPattern),
    "plants": ("#4aa84f", 0.26, _Style.BDiagPattern),
    "grease": ("#c9a227", 0.36, _Style.Dense7Pattern),
    "wind": ("#62c7b8", 0.18, _Style.FDiagPattern),
    "shadow": ("#5b3f8c", 0.5, _Style.Dense6Pattern),
}
_WALL = 0.22  # squares thick
_TAG, _ICON, _RIM = 18, 14, 1
_NAMED_FROM = 12  # pixels a square


@lru_cache(maxsize=64)
def _shape(patch: Patch) -> tuple[QPainterPath, list[QLineF], QPointF]:
    """Its ground, its wall, and the point that its name hangs from."""
    lines = [QLineF(*edge) for edge in patch.edges]
    if lines:
        top = min((end for line in lines for end in (line.p1(), line.p2())), key=QPointF.y)
        return outline(patch.squares), lines, top
    row = min(y for _, y in patch.squares)
    columns = sorted(x for x, y in patch.squares if y == row)
    return outline(patch.squares), lines, QPointF((columns[0] + columns[-1] + 1) / 2, row)


def holds(patch: Patch, point: QPointF) -> bool:
    """Whether a click there is on it."""
    if _shape(patch)[0].contains(point):
        return True
    return any(touched([edge], (point.x(), point.y()), 2 * _WALL) for edge in patch.edges)


def paint_zones(painter: QPainter, patches: Iterable[Patch]) -> None:
    """With a painter that counts in squares."""
    tags: list[QRectF] = []
    patches = list(patches)
    for patch in patches:
        ground, lines, _ = _shape(patch)
        name, alpha, pattern = _LOOKS[patch.look]
        color = QColor(name)
        painter.fillPath(ground, faint(color, alpha))
        if pattern != _Style.NoBrush:
            painter.fillPath(ground, QBrush(faint(color, 0.55), pattern))
        painter.strokePath(ground, QPen(color, 0))
        if lines:
            painter.setPen(QPen(color, _WALL, c=Qt.PenCapStyle.FlatCap))
            painter.drawLines(lines)
    for patch in patches if painter.transform().m11() >= _NAMED_FROM else ():
        if patch.name:
            _paint_name(painter, patch, tags)


def _paint_name(painter: QPainter, patch: Patch, taken: list[QRectF]) -> None:
    text = dotted((say(patch.name), time_left_text(patch.rounds) if patch.rounds else ""))
    icon, ratio = spell_icon(patch.name, patch.icon), painter.device().devicePixelRatioF()
    picture, at = _tag(text, icon, patch.look, colors(), ratio), painter.transform().map(_shape(patch)[2])
    width = picture.deviceIndependentSize().width() - 2 * _RIM
    tag = QRectF(round(at.x() - width / 2), round(at.y()) - _TAG // 2, width, _TAG)
    while any(map(tag.intersects, taken)):
        tag.translate(0, _TAG + 1)
    taken.append(tag)
    painter.save()
    painter.resetTransform()
    painter.drawPixmap(tag.topLeft() - QPointF(_RIM, _RIM), picture)
    painter.restore()


@lru_cache(maxsize=128)
def _tag(text: str, icon: str, look: str, theme: Colors, ratio: float) -> QPixmap:
    font = ui_font(11, SEMIBOLD)
    width = round(QFontMetricsF(font).horizontalAdvance(text)) + _ICON + 14
    picture, tag = (
        blank_pixmap(QSize(width + 2 * _RIM, _TAG + 2 * _RIM), ratio),
        QRectF(_RIM, _RIM, width, _TAG),
    )
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(_LOOKS[look][0]))
        painter.setBrush(theme.tooltip)
        painter.drawRoundedRect(tag, 5, 5)
        painter.drawPixmap(tag.topLeft() + QPointF(4, 2), pixmap(icon, _ICON, ratio=ratio))
        painter.setPen(theme.text)
        painter.setFont(font)
        painter.drawText(tag.adjusted(_ICON + 8, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
    return picture
