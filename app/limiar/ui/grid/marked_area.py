"""The template that made the selection. It stays on the grid, for a condition to be dropped on."""

from math import floor
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from limiar.text.language import translate
from limiar.ui.desk.aiming import Aiming
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.layers.overlay import cosmetic_pen, faint
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.conditions.groups import Group, living

if TYPE_CHECKING:
    from limiar.ui.grid.tools.laying import Laid


def _laid_by(tool: Tool | None) -> "Laid | None":
    """None unless it is the area tool, which is loaded late."""
    return getattr(tool, "laid", None)


class MarkedArea:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._laid: Laid | None = None

    def note(self, tool: Tool) -> None:
        """Just before the click or the key that may lay it."""
        self._laid = _laid_by(tool) or self._laid

    @property
    def shown(self) -> "Laid | None":
        laid, desk = self._laid, self._desk
        marked = laid and desk.service(Aiming).marked and set(desk.selection) <= set(laid.template.inside)
        return laid if marked else None

    def group_at(self, point: QPointF, tool: Tool | None) -> Group | None:
        """While the tool is in hand, its template follows the drag."""
        name, campaign = translate("Drag", "Inside the template"), self._desk.campaign
        if tool is not None and hasattr(tool, "laid"):
            tool.move(point, Qt.KeyboardModifier.NoModifier)
            laid = _laid_by(tool)
            return living(campaign, name, laid.template.inside if laid else ())
        if (laid := self.shown) and (floor(point.x()), floor(point.y())) in laid.template.squares:
            return living(campaign, name, self._desk.selection)  # the GM may have spared some
        return None

    def paint(self, painter: QPainter) -> bool:
        """With a painter that counts in squares. Returns whether there was one."""
        if laid := self.shown:
            painter.fillPath(laid.shape, faint(colors().accent, 0.1))
            painter.strokePath(laid.shape, cosmetic_pen(colors().accent, 1))
        return laid is not None
