"""A small panel that opens beside what was clicked."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from limiar.ui.kit.layouts import place_beside, vbox


class Popover(QFrame):
    """Fill `body`, then `popup()`. Esc or a click outside closes and deletes it: make a new one each time."""

    closed = Signal()

    def __init__(self, anchor: QWidget) -> None:
        # The window owns it, since an edit made in the popover may rebuild the anchor.
        super().__init__(anchor.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._anchor = anchor
        self._beside = QRect()
        self.body = vbox(on=self, spacing=8, margins=(12, 10, 12, 12))

    def popup(self, rect: QRect | None = None) -> None:
        """Open beside the anchor, or beside `rect` in the anchor's coordinates, such as a row's."""
        rect = self._anchor.rect() if rect is None else rect
        self._beside = rect.translated(self._anchor.mapToGlobal(QPoint()))
        self.setMaximumSize(self.maximumSize().boundedTo(self._room().size()))
        self.adjustSize()
        self._place()
        self.show()
        if self.focusWidget() is None:
            self.focusNextChild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _room(self) -> QRect:
        screen = QGuiApplication.screenAt(self._beside.center()) or self.screen()
        return screen.availableGeometry().adjusted(4, 4, -4, -4)

    def _place(self) -> None:
        self.move(place_beside(self._beside, self.size(), self._room()))
