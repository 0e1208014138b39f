"""The SVG files of `resources/icons`, drawn in any colour and cached."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from limiar.resources import RESOURCES
from limiar.ui.kit.theme.theme import colors

_FOLDER = RESOURCES / "icons"
# A campaign may name art that this version lacks. Any other unknown name is a bug, and raises.
_FALLBACKS = {"token": "token-humanoid", "condition": "condition-custom", "spell": "condition-custom"}


def icon(name: str, color: QColor | str | None = None) -> QIcon:
    """An icon for buttons, menus and item views; the colour defaults to that of text."""
    return _icon(name, _hex(color), colors().disabled.name())


def application_icon() -> QIcon:
    return QIcon(str(_FOLDER / "limiar.svg"))


def pixmap(name: str, size: int, color: QColor | str | None = None, ratio: float = 1.0) -> QPixmap:
    """A square of `size` logical pixels for a screen with that pixel ratio: the quick way to draw."""
    return _pixmap(name, size, _hex(color), ratio)


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, color: QColor | str | None = None) -> None:
    """Draw as vectors, centred in `rect`, so that it stays sharp in print and at any zoom."""
    _renderer(name, _hex(color)).render(painter, QRectF(rect))


def token_icons() -> list[str]:
    """The names of all the token art, each starting with "token-"."""
    return sorted(name for name in _names() if name.startswith("token-"))


def has_icon(name: str) -> bool:
    return name in _names()


def _hex(color: QColor | str | None) -> str:
    return (colors().text if color is None else QColor(color)).name()


@cache
def _names() -> frozenset[str]:
    return frozenset(path.stem for path in _FOLDER.glob("*.svg"))


@lru_cache(maxsize=512)
def _renderer(name: str, color: str) -> QSvgRenderer:
    if name not in _names():
        name = _FALLBACKS.get(name.partition("-")[0], name)
    renderer = QSvgRenderer((_FOLDER / f"{name}.svg").read_bytes().replace(b"currentColor", color.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


@lru_cache(maxsize=1024)
def _pixmap(name: str, size: int, color: str, ratio: float) -> QPixmap:
    renderer = _renderer(name, color)
    side = max(1, round(size * ratio))
    image = QPixmap(side, side)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    image.setDevicePixelRatio(ratio)
    return image


@lru_cache(maxsize=512)
def _icon(name: str, color: str, disabled: str) -> QIcon:
    result = QIcon()
    for size in (16, 32, 64):
        image = _pixmap(name, size, color, 1.0)
        result.addPixmap(image)
        # Otherwise Qt tints the icon of a selected row.
        result.addPixmap(image, QIcon.Mode.Selected)
        result.addPixmap(_tinted(image, disabled), QIcon.Mode.Disabled)
    return result


def _tinted(image: QPixmap, color: str) -> QPixmap:
    result = image.copy()
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(result.rect(), QColor(color))
    return result
