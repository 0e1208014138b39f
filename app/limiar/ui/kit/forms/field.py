"""A line edit that says what is wrong with its text."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from limiar.ui.kit.labels import tooltip_text
from limiar.ui.kit.layouts import place_beside
from limiar.ui.kit.theme.theme import set_role

NAME_LENGTH = 200  # the most that a field for a name or a search takes
_BUBBLE_WIDTH = 300
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class Field(QLineEdit):
    """`name` is what a screen reader says, when the placeholder is only an example."""

    def __init__(self, placeholder: str = "", name: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._error = ""
        self._bubble: _Bubble | None = None
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(name or placeholder)
        self.textChanged.connect(self.clear_error)

    def error(self) -> str:
        return self._error

    def show_error(self, message: str) -> None:
        """Float `message` by the field until its text changes or it is left. Nothing moves or is lost."""
        self._drop_bubble()
        self._error = message
        self._bubble = _Bubble(self, message) if message else None
        self.setAccessibleDescription(message or tooltip_text(self))
        set_role(self, "error" if message else "")

    def clear_error(self) -> None:
        if self._error:
            self.show_error("")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The field stays marked, and says why again on return. Leaving it may itself raise a new error.
        self._drop_bubble()
        super().focusOutEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._error and self._bubble is None:
            self.show_error(self._error)

    def _drop_bubble(self) -> None:
        if self._bubble is not None:
            self._bubble.dismiss()
            self._bubble = None


class _Bubble(QLabel):
    """Lies over the field's window, outside any layout, and follows the field as it moves or scrolls."""

    def __init__(self, field: QWidget, message: str) -> None:
        window = field.window()
        super().__init__(window)
        self._field: QWidget | None = field
        # A popover may be no bigger than its field, so there the message needs a window of its own.
        if window is field or window.windowType() == Qt.WindowType.Popup:
            self.setWindowFlags(Qt.WindowType.ToolTip)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(message)
        set_role(self, "bubble")
        self.ensurePolished()
        width = self.sizeHint().width()
        self.setWordWrap(width > _BUBBLE_WIDTH)
        self.resize(min(width, _BUBBLE_WIDTH), self.heightForWidth(min(width, _BUBBLE_WIDTH)))
        ancestor: QWidget | None = field
        while ancestor is not None:
            ancestor.installEventFilter(self)
            ancestor = None if ancestor.isWindow() else ancestor.parentWidget()
        field.destroyed.connect(self.dismiss)
        self._follow(field)

    def dismiss(self) -> None:
        self._field = None
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES and self._field is not None:
            self._follow(self._field)
        return False

    def _follow(self, field: QWidget) -> None:
        if not field.isVisible() or field.visibleRegion().isEmpty():
            self.hide()
            return
        if self.isWindow():
            corner, bounds = field.mapToGlobal(QPoint()), field.screen().availableGeometry()
        else:
            corner, bounds = field.mapTo(field.window(), QPoint()), field.window().rect()
            self.raise_()
        self.move(place_beside(QRect(corner, field.size()), self.size(), bounds.adjusted(4, 4, -4, -4)))
        self.show()
