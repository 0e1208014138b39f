"""A picture at full size, half size, a quarter and so on. It is built off the window's thread."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QImageReader, QPainter

_Format = QImage.Format
_LARGEST_KEPT = 8192  # pixels a side; beyond it the half-size picture is the sharpest, to bound the memory
_SMALLEST = 256
_BAND = 400_000  # pixels: painting holds the interpreter, so it is done a few milliseconds at a time
_ALLOCATION_MEGABYTES = 2100  # the largest picture that is let in, at 16 bits a channel


class Pyramid:
    """Raises ValueError when `file` does not decode."""

    def __init__(self, file: Path, on_progress: Callable[[float], object] = lambda _: None) -> None:
        image = _decoded(file)
        self.width, self.height = image.width(), image.height()
        self._levels: list[QImage] = []
        on_progress(0.6)
        image = _quick_to_paint(image)
        on_progress(0.8)
        while max(image.width(), image.height()) > _SMALLEST:
            if max(image.width(), image.height()) <= _LARGEST_KEPT:
                self._levels.append(image)
            image = _redrawn(image, (image.width() + 1) // 2, (image.height() + 1) // 2)
        self._levels.append(image)

    def paint(self, painter: QPainter, area: QRectF, device_width: float) -> None:
        """The whole picture over `area`, which is `device_width` pixels wide where it ends up."""
        sharp_enough = [level for level in self._levels if level.width() >= device_width]
        painter.drawImage(area, sharp_enough[-1] if sharp_enough else self._levels[0])


def _decoded(file: Path) -> QImage:
    QImageReader.setAllocationLimit(_ALLOCATION_MEGABYTES)
    # By name, never from a QBuffer: Qt reads the header under a lock, a device made in Python needs the
    # interpreter for that, and the window may be holding it while it waits for that lock to load an icon.
    reader = QImageReader(str(file))
    reader.setAutoTransform(True)
    image = reader.read()  # The one long call, and it lets go of the interpreter.
    reader.device().close()  # Windows does not delete an open file.
    if image.isNull():
        raise ValueError(reader.errorString())
    return image


def _quick_to_paint(image: QImage) -> QImage:
    if image.format() == _Format.Format_RGB32:
        return image
    if image.format() != _Format.Format_ARGB32:
        return _redrawn(image, image.width(), image.height())
    # Premultiplied in place, since a second copy would double the memory.
    image.reinterpretAsFormat(_Format.Format_ARGB32_Premultiplied)
    for band in _bands(image):
        plain = image.copy(band)
        plain.reinterpretAsFormat(_Format.Format_ARGB32)
        _draw(image, band, plain, plain.rect())
    return image


def _redrawn(image: QImage, width: int, height: int) -> QImage:
    clear = image.hasAlphaChannel()
    result = QImage(width, height, _Format.Format_ARGB32_Premultiplied if clear else _Format.Format_RGB32)
    ratio = image.height() / height
    for band in _bands(result):
        _draw(result, band, image, QRectF(0, band.y() * ratio, image.width(), band.height() * ratio))
    return result


def _bands(image: QImage) -> Iterator[QRect]:
    rows = max(1, _BAND // image.width())
    for top in range(0, image.height(), rows):
        yield QRect(0, top, image.width(), min(rows, image.height() - top))
        time.sleep(0.001)


def _draw(target: QImage, band: QRect, source: QImage, part: QRect | QRectF) -> None:
    with QPainter(target) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(band), source, QRectF(part))
