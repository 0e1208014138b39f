"""A page of text to read."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from limiar.ui.kit.theme.theme import colors, ui_font

COLUMN = 720  # lines stay short enough to read, however wide the window
_MARGIN = 24


class ReadingPane(QTextBrowser):
    """It opens no link by itself: listen to `anchorClicked`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        paper = colors().background.name()
        self.setStyleSheet(f"ReadingPane {{ background: {paper}; border: 0; border-radius: 0; padding: 0; }}")
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFont(ui_font(15))
        self.document().setDocumentMargin(_MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, (self.width() - COLUMN) // 2 - _MARGIN)
        self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)
