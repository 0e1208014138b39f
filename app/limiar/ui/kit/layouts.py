"""Arranging widgets: `vbox` and `hbox` make a layout, and `VBox` and `HBox` a widget that holds one."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import delete, isValid

# A number is the part's share of the spare room, and None is a gap that stretches.
Part: TypeAlias = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margins: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom
_Box = TypeVar("_Box", bound=QBoxLayout)
_Places = list[tuple[QLayoutItem, QRect]]


def vbox(
    *parts: Part, on: QWidget | None = None, spacing: int = -1, margins: Margins = (0, 0, 0, 0)
) -> QVBoxLayout:
    """The layout of `on`, or else one to nest. Without `spacing` it takes its holder's, or the style's."""
    return _filled(QVBoxLayout() if on is None else QVBoxLayout(on), parts, spacing, margins)


def hbox(
    *parts: Part, on: QWidget | None = None, spacing: int = -1, margins: Margins = (0, 0, 0, 0)
) -> QHBoxLayout:
    return _filled(QHBoxLayout() if on is None else QHBoxLayout(on), parts, spacing, margins)


def _filled(box: _Box, parts: tuple[Part, ...], spacing: int, margins: Margins) -> _Box:
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    for part in parts:
        inner, stretch = part if isinstance(part, tuple) else (part, 0)
        if inner is None:
            box.addStretch(1)
        elif isinstance(inner, QWidget):
            box.addWidget(inner, stretch)
        else:
            box.addLayout(inner, stretch)
    return box


class VBox(QWidget):
    """No taller than its parts need."""

    def __init__(self, *parts: Part, spacing: int = 8, margins: Margins = (0, 0, 0, 0)) -> None:
        super().__init__()
        self.box = vbox(*parts, on=self, spacing=spacing, margins=margins)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)


class HBox(QWidget):
    """A widget with a share takes that much, whatever its text, so that the rows of a list line up."""

    def __init__(self, *parts: Part, spacing: int = 6, margins: Margins = (0, 0, 0, 0)) -> None:
        super().__init__()
        for part in parts:
            if isinstance(part, tuple) and isinstance(part[0], QWidget):
                part[0].setSizePolicy(QSizePolicy.Policy.Ignored, part[0].sizePolicy().verticalPolicy())
        self.box = hbox(*parts, on=self, spacing=spacing, margins=margins)


def settle_layouts(depth: int) -> None:
    """Each pass settles one level of nested layouts. Left to the event loop, a frame comes between."""
    for _ in range(depth):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def laid_out(holder: QWidget) -> Iterator[QWidget]:
    """The children of `holder` in the order of its layout, and of the layouts nested in that.

    Not through `QLayout.itemAt`: PySide keeps a wrapper of each item, which outlives the item. It then stands
    for whatever Qt next makes at that address, and corrupts the heap.
    """
    children = holder.children()
    widgets = [child for child in children if isinstance(child, QWidget)]

    def within(layout: QLayout) -> Iterator[QWidget]:
        nested = [child for child in layout.children() if isinstance(child, QLayout)]
        parts: list[QWidget | QLayout] = [*widgets, *nested]
        placed = {layout.indexOf(part): part for part in parts}
        for place in sorted(placed.keys() - {-1}):
            part = placed[place]
            yield from within(part) if isinstance(part, QLayout) else (part,)

    for child in children:
        if isinstance(child, QLayout):
            yield from within(child)


def place_beside(anchor: QRect, size: QSize, bounds: QRect, gap: int = 4) -> QPoint:
    """Where to put `size`: under `anchor`, or over it when there is no room, and always inside `bounds`."""
    y = anchor.bottom() + 1 + gap
    if y + size.height() > bounds.bottom() + 1:
        y = anchor.top() - gap - size.height()
    x = min(anchor.left(), bounds.right() + 1 - size.width())
    y = min(y, bounds.bottom() + 1 - size.height())
    return QPoint(max(x, bounds.left()), max(y, bounds.top()))


def _delete(items: list[QLayoutItem], _layout: object = None) -> None:
    """Qt makes a layout's items, and leaves their deletion to a destructor, which Python cannot give."""
    while items:
        if isValid(item := items.pop()):
            delete(item)


class FlowLayout(QLayout):
    """Lays widgets left to right, centred on their line, and wraps when the width runs out."""

    def __init__(self, parent: QWidget | None = None, spacing: int = 6) -> None:
        self._items: list[QLayoutItem] = []
        self._known: dict[int, _Places] = {}  # by width; Qt asks for the same one many times
        super().__init__(parent)
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        self.destroyed.connect(partial(_delete, self._items))

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._known.clear()
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        if not 0 <= index < len(self._items):
            return None
        self.invalidate()
        return self._items.pop(index)

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        places = self._places(width - margins.left() - margins.right())
        return max((place.bottom() + 1 for _, place in places), default=0) + margins.top() + margins.bottom()

    def sizeHint(self) -> QSize:
        """Everything on one line."""
        sizes = [item.sizeHint() for item in self._shown()]
        width = sum(size.width() for size in sizes) + self.spacing() * max(len(sizes) - 1, 0)
        return QSize(width, max((size.height() for size in sizes), default=0)).grownBy(self.contentsMargins())

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._shown():
            size = size.expandedTo(item.minimumSize())
        return size.grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        inside = rect.marginsRemoved(self.contentsMargins())
        for item, place in self._places(inside.width()):
            item.setGeometry(place.translated(inside.topLeft()))

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _places(self, width: int) -> _Places:
        if width not in self._known:
            self._known[width] = self._wrap(width)
        return self._known[width]

    def _wrap(self, width: int) -> _Places:
        gap = self.spacing()
        lines: list[_Places] = []
        x = 0
        for item in self._shown():
            size = item.sizeHint()
            size.setWidth(min(size.width(), width))
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append((item, QRect(QPoint(x, 0), size)))
            x += size.width() + gap
        y = 0
        for line in lines:
            height = max(place.height() for _, place in line)
            for _, place in line:
                place.moveTop(y + (height - place.height()) // 2)
            y += height + gap
        return [placed for line in lines for placed in line]
