"""A place to drop a condition for each side, shown while one is being dragged."""

from typing import get_args

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from limiar.model.vocabulary import Side
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.art import side_color
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.conditions.carrying import Carrying
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.parts.conditions.groups import Group, sides


class SideBar(QWidget):
    """It lies over the top of its parent, down to the foot of `over`, so that nothing moves for it."""

    def __init__(self, desk: Desk, parent: QWidget, over: QWidget) -> None:
        super().__init__(parent)
        self._desk, self._parent, self._over = desk, parent, over
        self._groups: dict[Side, Group] = {}
        self.places = {side: label(role="strong") for side in get_args(Side)}
        for side, place in self.places.items():
            place.setAlignment(Qt.AlignmentFlag.AlignCenter)
            outline = f"border: 2px dashed {side_color(side).name()}; border-radius: 6px"
            place.setStyleSheet(f"background: {colors().raised.name()}; {outline}")
        hbox(*((place, 1) for place in self.places.values()), on=self, spacing=0)
        DropZone(desk, self, self._group_at)
        self.hide()
        desk.service(Carrying).changed.connect(self._follow)

    def _follow(self, carrying: bool) -> None:
        self._groups = sides(self._desk.campaign) if carrying else {}
        for side, place in self.places.items():
            place.setText(self._groups[side].title if side in self._groups else "")
            place.setVisible(side in self._groups)
        self.setGeometry(0, 0, self._parent.width(), self._over.geometry().bottom() + 2)
        self.setVisible(bool(self._groups))
        self.raise_()

    def _group_at(self, point: QPoint) -> Group | None:
        def apart(side: Side) -> int:
            return abs(self.places[side].geometry().center().x() - point.x())

        return self._groups[min(self._groups, key=apart)] if self._groups else None
