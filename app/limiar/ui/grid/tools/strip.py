"""The strip of tools that floats over the grid, and the table of those tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QButtonGroup, QLayout, QToolButton, QWidget

from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import is_dark
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme import icons
from limiar.ui.kit.theme.theme import colors

SELECT = "select"
_INSET, _GAP = 10, 6
# At this size, colour tells icons apart sooner than shape does.
_HUES = {"area": 5, "room": 285, "door": 28, "terrain": 105, "torch": 48, "fog": 205}


class _Entry(NamedTuple):
    icon: str
    name: str
    key: str


def _entries() -> dict[str, _Entry]:
    return {
        SELECT: _Entry("cursor", translate("Grid", "Select and move (Esc)"), ""),
        "ruler": _Entry("ruler", translate("Grid", "Measure a distance"), "L"),
        "area": _Entry("area", translate("Grid", "Area of effect"), "Z"),
        "room": _Entry("room", translate("Grid", "Rooms, corridors and ground"), "Shift+R"),
        "wall": _Entry("wall", translate("Grid", "Walls"), "Shift+W"),
        "door": _Entry("door", translate("Grid", "Doors"), "Shift+O"),
        "terrain": _Entry("terrain", translate("Grid", "Terrain"), "Shift+T"),
        "light": _Entry("torch", translate("Grid", "Light and darkness"), "Shift+L"),
        "fog": _Entry("fog", translate("Grid", "Fog"), "Shift+F"),
    }


def _tool_class(name: str) -> Callable[..., Tool]:
    """Each is imported on its first use, to keep the start quick."""
    if name == "ruler":
        from limiar.ui.grid.tools.ruler import Ruler

        return Ruler
    if name == "area":
        from limiar.ui.grid.tools.area import AreaTool

        return AreaTool
    if name == "align":
        from limiar.ui.grid.tools.aligning import AlignTool

        return AlignTool
    if name == "party":
        from limiar.ui.grid.tools.arrival import PartyTool

        return PartyTool
    if name == "fog":
        from limiar.ui.grid.tools.fog import FogTool

        return FogTool
    if name == "room":
        from limiar.ui.grid.tools.rooms import RoomTool

        return RoomTool
    if name == "light":
        from limiar.ui.grid.tools.lights import LightTool

        return LightTool
    from limiar.ui.grid.tools.walls import DoorTool, TerrainTool, WallTool

    return {"wall": WallTool, "door": DoorTool, "terrain": TerrainTool}[name]


class _Plate(QWidget):
    """A rounded panel over the grid."""

    def __init__(self, parent: QWidget, margin: int) -> None:
        super().__init__(parent)
        self.column = vbox(on=self, spacing=1, margins=(margin,) * 4)
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colors().panel)
            painter.drawRoundedRect(self.rect(), 8, 8)


class ToolStrip(_Plate):
    changed = Signal()  # which tool is active, or what it draws

    def __init__(self, grid: Camera, desk: Desk) -> None:
        super().__init__(grid, 4)
        self._grid, self._desk = grid, desk
        self.active: Tool | None = None  # None: select and move
        self._built: dict[str, Tool] = {}
        self._options: dict[Tool | None, _Plate] = {}
        self.modes = {name: self._add(*entry) for name, entry in _entries().items()}
        group = QButtonGroup(self)
        for name, mode in self.modes.items():
            mode.setCheckable(True)
            mode.clicked.connect(partial(self._clicked, name))
            group.addButton(mode)
        self.modes[SELECT].setChecked(True)
        self.maps = self._add("map", translate("Grid", "Maps"), "Shift+M")
        self.maps.clicked.connect(self._open_shelf)
        self.column.addWidget(divider())
        self.zoom_in = self._add("zoom-in", translate("Grid", "Zoom in (=)"))
        self.zoom_out = self._add("zoom-out", translate("Grid", "Zoom out (−)"))
        self.fit = self._add("fit", translate("Grid", "Show everything"), "F")
        self.move(_INSET, _INSET)
        self._make_way()

    def _add(self, icon: str, name: str, key: str = "") -> QToolButton:
        button = tool_button(icon, f"{name} ({key_text(key)})" if key else name)
        if icon in _HUES:
            button.setIcon(icons.icon(icon, QColor.fromHsl(_HUES[icon], 170, 175 if is_dark() else 85)))
        button.setIconSize(QSize(18, 18))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.column.addWidget(button)
        if key:
            QShortcut(QKeySequence(key), button, button.click).setAutoRepeat(False)
        return button

    def use(self, name: str = SELECT) -> Tool | None:
        tool = None if name == SELECT else self._built.get(name) or self._build(name)
        if tool is not self.active:
            before, self.active = self.active, tool
            if before is not None:
                before.cancel()
            for owner, plate in self._options.items():
                plate.setVisible(owner is tool)
            self.modes.get(name, self.modes[SELECT]).setChecked(True)
            self._grid.setFocus()
            if tool is not None:
                tool.activate()
            self._make_way()
            self.changed.emit()
        return tool

    def _make_way(self) -> None:
        plate = self._options.get(self.active) if self.active and self.active.edits_map else None
        top = _INSET + plate.sizeHint().height() if plate else 0
        self._grid.keep_clear(QMargins(_INSET + self.sizeHint().width(), top, 0, 0))

    def _clicked(self, name: str, _checked: bool = False) -> None:
        """A second press puts the tool away."""
        self.use(SELECT if self.active and self._built.get(name) is self.active else name)

    def _build(self, name: str) -> Tool:
        tool = self._built[name] = _tool_class(name)(self._desk, self._grid)
        tool.changed.connect(self.changed)
        tool.finished.connect(self.modes[SELECT].click)
        tool.wanted.connect(partial(self.use, name))
        plate = _Plate(self._grid, 8)
        if (options := tool.options(plate)) is None:
            plate.deleteLater()
        else:
            plate.column.addWidget(options)
            plate.move(self.x() + self.sizeHint().width() + _GAP, self.y())
            self._options[tool] = plate
        return tool

    def _open_shelf(self) -> None:
        from limiar.ui.grid.maps.shelf import MapShelf

        popover = Popover(self)
        popover.body.addWidget(MapShelf(self._desk, popover))
        popover.popup(QRect(self.width() + _GAP, -_GAP, 1, 1))
