"""Fog masks as pictures, a pixel to a bit."""

from PySide6.QtGui import QColor, QImage, QPainter

from limiar.geometry.fog import Mask

_FEATHER = 0.3  # of the color, for each neighbor outside


def paint_mask(painter: QPainter, mask: Mask, color: QColor, *, outside: bool = False) -> None:
    """Color the pixels of the painter's picture that are in a mask, or all the others."""
    painter.drawImage(0, 0, _stencil(painter, mask, color, outside))


def feather(painter: QPainter, mask: Mask, color: QColor) -> None:
    """Let the color seep a pixel into a mask from outside it, which rounds off the steps of its edge."""
    stencil = _stencil(painter, mask, color, outside=True)
    painter.save()
    painter.setOpacity(_FEATHER)
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        painter.drawImage(dx, dy, stencil)
    painter.restore()


def _stencil(painter: QPainter, mask: Mask, color: QColor, outside: bool) -> QImage:
    width, height = painter.device().width(), painter.device().height()
    stride, full = (width + 31) // 32 * 4, (1 << width) - 1
    bits = b"".join((row & full).to_bytes(stride, "little") for row in mask[:height])
    bits = bits.ljust(stride * height, b"\0")
    stencil = QImage(bits, width, height, stride, QImage.Format.Format_MonoLSB).copy()
    stencil.setColorTable([color.rgba(), 0] if outside else [0, color.rgba()])
    return stencil.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
