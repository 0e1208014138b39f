"""Pictures of part of a map, a pixel to each corner of the fog's cells, and masks painted on them.

A picture's `offset` is the corner at its top left.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.geometry.fog import Mask

_FEATHER = 0.3  # of the color, for each neighbor outside


def canvas(window: QRect, color: QColor | Qt.GlobalColor) -> QImage:
    picture = QImage(window.size(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.setOffset(window.topLeft())
    picture.fill(color)
    return picture


def window_of(picture: QImage) -> QRect:
    return QRect(picture.offset(), picture.size())


@contextmanager
def painting(picture: QImage) -> Iterator[QPainter]:
    """With a painter that counts corners from the map's own."""
    with QPainter(picture) as painter:
        painter.setWindow(window_of(picture))
        yield painter


def paint_mask(painter: QPainter, mask: Mask, color: QColor, *, outside: bool = False) -> None:
    """Color the corners that are in a mask, or all the others."""
    painter.drawImage(painter.window().topLeft(), _stencil(painter.window(), mask, color, outside))


def feather(painter: QPainter, mask: Mask, color: QColor) -> None:
    """Let the color seep a pixel into a mask from outside it, which rounds off the steps of its edge."""
    window = painter.window()
    stencil = _stencil(window, mask, color, outside=True)
    painter.save()
    painter.setOpacity(_FEATHER)
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        painter.drawImage(window.x() + dx, window.y() + dy, stencil)
    painter.restore()


def _stencil(window: QRect, mask: Mask, color: QColor, outside: bool) -> QImage:
    left, top, width, height = window.x(), window.y(), window.width(), window.height()
    stride, full = (width + 31) // 32 * 4, (1 << width) - 1
    bits = b"".join((row >> left & full).to_bytes(stride, "little") for row in mask[top : top + height])
    bits = bits.ljust(stride * height, b"\0")
    stencil = QImage(bits, width, height, stride, QImage.Format.Format_MonoLSB).copy()
    stencil.setColorTable([color.rgba(), 0] if outside else [0, color.rgba()])
    return stencil.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
