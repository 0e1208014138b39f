"""A tile whose number opens into its terms."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QHelpEvent
from PySide6.QtWidgets import QToolTip

from limiar.model.breakdown import Breakdown
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.kit.tile import Tile
from limiar.ui.parts.explain.popover import explain


class NumberTile(Tile):
    """`title` heads the terms, where the caption is a shortened one. With `feet`, they are distances."""

    def __init__(self, caption: str, title: str = "", *, feet: bool = False) -> None:
        self.breakdown: Breakdown | None = None
        super().__init__(caption)
        self._title = title or caption
        self._feet = feet
        self.unsetCursor()
        self.clicked.connect(self._open)

    def show_number(self, text: str, breakdown: Breakdown | None, color: QColor | None = None) -> None:
        if (breakdown is None) != (self.breakdown is None):
            self.setCursor(Qt.CursorShape.PointingHandCursor if breakdown else Qt.CursorShape.ArrowCursor)
        self.breakdown = breakdown
        self.set_value(text, color)

    def event(self, event: QEvent) -> bool:
        # Worded on demand: most numbers change many times between two looks at their terms.
        if isinstance(event, QHelpEvent) and self.breakdown is not None:
            terms = breakdown_html(self._title, self.breakdown, feet=self._feet)
            QToolTip.showText(event.globalPos(), terms, self)
            return True
        return super().event(event)

    def _open(self) -> None:
        if self.breakdown is not None:
            explain(self, self._title, self.breakdown, feet=self._feet)
