"""A sheet's portrait: made from an image file, kept as text, and drawn."""

import re
from base64 import b64encode
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple
from unicodedata import normalize

from PySide6.QtCore import QBuffer, QByteArray, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)

from limiar.model.base import MAX_TEXT, Text
from limiar.model.sheet import Sheet
from limiar.text.language import say
from limiar.ui.kit.theme.painters import paint_medallion, paint_monogram
from limiar.ui.kit.theme.theme import colors

SIDE = 256
MAX_MEGABYTES = 50
MAX_MEGAPIXELS = 50


class PortraitError(ValueError):
    def __init__(self, reason: Literal["unreadable", "no_image", "too_large"]) -> None:
        super().__init__(reason)
        self.reason = reason


def read_portrait(path: Path) -> str:
    """What `Sheet.portrait` holds for an image file. Raises PortraitError."""
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise PortraitError("too_large")
        content = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise PortraitError("unreadable") from error
    image = _decoded(QByteArray(content), MAX_MEGAPIXELS * 1_000_000)
    if max(image.width(), image.height()) > SIDE:
        image = image.scaled(
            SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    if image.hasAlphaChannel() and len(text := _encoded(image, b"png")) <= MAX_TEXT:
        return text
    opaque = QImage(image.size(), QImage.Format.Format_RGB32)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(opaque.rect(), image)
    return next(text for grade in (88, 60, 20) if len(text := _encoded(opaque, b"jpeg", grade)) <= MAX_TEXT)


def portrait_pixmap(sheet: Sheet) -> QPixmap | None:
    """None for a sheet with no portrait, or with a spoiled one."""
    image = _image(sheet.portrait)
    return None if image is None else QPixmap.fromImage(image)


def initials(name: Text) -> str:
    """Such as "Ke" for Kestrel, "IC" for Irmão Caio, and "Ar" for Aranha da cripta."""
    words: list[str] = re.findall(r"[^\W_]+", normalize("NFC", say(name)))
    first, *others = words or [""]
    return first[:1].upper() + next((word[0] for word in others if word[0].isupper()), first[1:2])


class Face(NamedTuple):
    """What a medallion shows: the first of these that it has."""

    portrait: str
    initials: str
    icon: str

    def paint(self, painter: QPainter, rect: QRect | QRectF, ring: QColor) -> None:
        if _image(self.portrait) is not None:
            _paint_portrait(painter, rect, self.portrait, ring)
        elif self.initials:
            paint_monogram(painter, rect, self.initials, ring)
        else:
            paint_medallion(painter, rect, self.icon, ring)


def face_of(sheet: Sheet, icon_name: str) -> Face:
    """With no icon of its own it gets initials, since all of a type would look alike."""
    return Face(sheet.portrait, "" if sheet.icon else initials(sheet.name), icon_name)


def paint_face(painter: QPainter, rect: QRect | QRectF, sheet: Sheet, icon_name: str, ring: QColor) -> None:
    face_of(sheet, icon_name).paint(painter, rect, ring)


def _paint_portrait(painter: QPainter, rect: QRect | QRectF, portrait: str, ring: QColor) -> None:
    side = min(rect.width(), rect.height())
    line = max(1.5, side * 0.055)
    disc = QRectF(0, 0, side - line, side - line)
    disc.moveCenter(QRectF(rect).center())
    face = _square(portrait, max(1, min(SIDE, round(painter.deviceTransform().mapRect(disc).width()))))
    brush, scale = QBrush(face), disc.width() / face.width()
    brush.setTransform(QTransform.fromTranslate(disc.x(), disc.y()).scale(scale, scale))
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(QPen(ring, line))
    for fill in (QBrush(colors().medallion), brush):
        painter.setBrush(fill)
        painter.drawEllipse(disc)
    painter.restore()


@lru_cache(maxsize=256)
def _image(portrait: str) -> QImage | None:
    try:
        return _decoded(QByteArray.fromBase64(portrait.encode()), SIDE * SIDE) if portrait else None
    except PortraitError:
        return None


@lru_cache(maxsize=256)
def _square(portrait: str, side: int) -> QImage:
    """A tall picture keeps its top, where the face is."""
    image = _image(portrait) or QImage()
    whole = min(image.width(), image.height())
    square = image.copy((image.width() - whole) // 2, 0, whole, whole)
    return square.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation)


def _decoded(content: QByteArray, most_pixels: int) -> QImage:
    source = QBuffer(content)
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > most_pixels:
        raise PortraitError("too_large")
    if (image := reader.read()).isNull():
        raise PortraitError("no_image")
    return image


def _encoded(image: QImage, kind: bytes, quality: int = -1) -> str:
    target = QBuffer()
    writer = QImageWriter(target, kind)
    writer.setQuality(quality)
    writer.write(image)
    return b64encode(target.data().data()).decode()
