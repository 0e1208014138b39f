"""The strip of tools that floats over the grid."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QToolButton, QVBoxLayout, QWidget

from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.labels import divider
from limiar.ui.kit.theme import colors
from limiar.ui.text.language import translate


class ToolStrip(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(4, 4, 4, 4)
        self._column.setSpacing(3)
        self.pointer = self._add("cursor", translate("Grid", "Select and move"))
        self.ruler = self._add("ruler", translate("Grid", "Measure a distance"))
        self._column.addWidget(divider())
        self.zoom_in = self._add("zoom-in", translate("Grid", "Zoom in (+)"))
        self.zoom_out = self._add("zoom-out", translate("Grid", "Zoom out (−)"))
        self.fit = self._add("fit", translate("Grid", "Show everyone (F)"))
        modes = QButtonGroup(self)
        for mode in (self.pointer, self.ruler):
            mode.setCheckable(True)
            modes.addButton(mode)
        self.pointer.setChecked(True)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.move(10, 10)

    def _add(self, icon: str, name: str) -> QToolButton:
        tool = tool_button(icon, name)
        tool.setIconSize(QSize(18, 18))
        tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._column.addWidget(tool)
        return tool

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # A click between two tools must not reach the grid.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colors().panel)
            painter.drawRoundedRect(self.rect(), 8, 8)
