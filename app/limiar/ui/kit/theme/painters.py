"""What rows, tokens and charts paint alike. Each mark scales to the rectangle it is given."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from limiar.model.vocabulary import Kind
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.theme import BOLD, colors, ui_font

_PIPS = 5
_LARGEST_ART = 1024
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


def blank_pixmap(size: QSize, ratio: float) -> QPixmap:
    """Transparent, and of `size` logical pixels on a screen with that pixel ratio."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def paint_text(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    font: QFont,
    color: QColor,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    *,
    elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> int:
    """One line, cut to fit. Returns the width that it took."""
    painter.setFont(font)
    painter.setPen(color)
    metrics = painter.fontMetrics()
    if (width := metrics.horizontalAdvance(text)) >= int(rect.width()):
        text = metrics.elidedText(text, elide, int(rect.width()))
        width = metrics.horizontalAdvance(text)
    painter.drawText(rect, align | _ONE_LINE, text)
    return width


def paint_hint(painter: QPainter, rect: QRect, text: str) -> None:
    """What an empty view says to do next."""
    painter.setPen(colors().muted)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


def paint_selection(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """Behind a delegate's row, if it is selected."""
    if QStyle.StateFlag.State_Selected in option.state:
        theme, rect, focused = colors(), option.rect, QStyle.StateFlag.State_HasFocus in option.state
        painter.fillRect(rect, theme.hover if focused else theme.selected)
        painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())), theme.accent)


def step_color(kind: Kind) -> QColor:
    theme = colors()
    return {"instant": theme.instant, "persistent": theme.persistent, "temporary": theme.temporary}[kind]


def _paint_disc(painter: QPainter, rect: QRect | QRectF, ring_color: QColor) -> QRectF:
    """Returns the square inside it that art may fill."""
    side = min(rect.width(), rect.height())
    ring = max(1.5, side * 0.055)
    disc, art = QRectF(0, 0, side - ring, side - ring), QRectF(0, 0, side * 0.64, side * 0.64)
    disc.moveCenter(QRectF(rect).center())
    art.moveCenter(disc.center())
    with _smooth(painter):
        painter.setPen(QPen(ring_color, ring))
        painter.setBrush(colors().medallion)
        painter.drawEllipse(disc)
    return art


def paint_monogram(painter: QPainter, rect: QRect | QRectF, letters: str, ring_color: QColor) -> None:
    """A ringed disc with a letter or two inside."""
    art = _paint_disc(painter, rect, ring_color)
    size = max(1, round(art.height() * 0.72))
    wide = QFontMetricsF(ui_font(size, BOLD)).horizontalAdvance(letters)
    with _smooth(painter):
        painter.setPen(colors().text)
        painter.setFont(ui_font(max(1, round(size * art.width() / max(art.width(), wide))), BOLD))
        painter.drawText(QRectF(rect), Qt.AlignmentFlag.AlignCenter, letters)


def paint_medallion(painter: QPainter, rect: QRect | QRectF, icon_name: str, ring_color: QColor) -> None:
    """A ringed disc with token art inside, for the screen."""
    art = _paint_disc(painter, rect, ring_color)
    # A cached pixmap at the device's resolution is much quicker than drawing the SVG again.
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(art).toRect()
    pixels.setHeight(pixels.width())
    image = pixmap(icon_name, min(pixels.width(), _LARGEST_ART))
    art = to_device.inverted()[0].mapRect(QRectF(pixels))  # On whole pixels, or it blurs.
    with _smooth(painter):
        painter.drawPixmap(art, image, QRectF(image.rect()))


def paint_health_bar(painter: QPainter, rect: QRect | QRectF, fraction: float) -> None:
    """Green, then amber from half and red from a quarter. `fraction` is held between 0 and 1."""
    theme = colors()
    bar = QRectF(rect)
    radius = bar.height() / 2
    with _smooth(painter):
        painter.setBrush(theme.empty)
        painter.drawRoundedRect(bar, radius, radius)
        if fraction > 0:
            # The last hit point still shows as a dot.
            bar.setWidth(max(bar.height(), bar.width() * min(fraction, 1)))
            painter.setBrush(
                theme.health if fraction > 0.5 else theme.hurt if fraction > 0.25 else theme.foes
            )
            painter.drawRoundedRect(bar, radius, radius)


def paint_track_pips(painter: QPainter, rect: QRect | QRectF, kinds: Sequence[Kind]) -> None:
    """Five pips: an instant step is a triangle, a persistent one a square, a temporary one a disc."""
    area = QRectF(rect)
    pitch = area.width() / _PIPS
    side = min(area.height(), pitch * 0.86)
    with _smooth(painter):
        for place in range(_PIPS):
            pip = QRectF(area.left() + place * pitch, area.center().y() - side / 2, side, side)
            if place < len(kinds):
                _paint_pip(painter, pip, kinds[place])
            else:
                painter.setBrush(colors().empty)
                painter.drawRoundedRect(pip.adjusted(0, side / 6, 0, -side / 6), side / 5, side / 5)


def _paint_pip(painter: QPainter, pip: QRectF, kind: Kind) -> None:
    painter.setBrush(step_color(kind))
    if kind == "instant":
        painter.drawPolygon([pip.topLeft(), pip.topRight(), (pip.bottomLeft() + pip.bottomRight()) / 2])
    elif kind == "persistent":
        painter.drawRect(pip)
    else:
        painter.drawEllipse(pip)


@contextmanager
def _smooth(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()
