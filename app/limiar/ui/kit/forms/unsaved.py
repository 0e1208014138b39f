"""Knowing whether a field holds typing that the campaign does not have yet."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QWidget
from shiboken6 import isValid

from limiar.ui.kit.forms.field import Field

_EDITS = "edits_campaign"
_SIGNS = (QEvent.Type.KeyPress, QEvent.Type.FocusOut, QEvent.Type.Show, QEvent.Type.Hide)


def edits_campaign(*parts: QWidget) -> None:
    """What is typed in these, or inside them, is meant for the campaign, unlike a search or a roll."""
    for part in parts:
        part.setProperty(_EDITS, True)


def finish_focused() -> None:
    """Have the field being typed in give its text to the campaign, as it does when it is left."""
    field = QApplication.focusWidget()
    if isinstance(field, QLineEdit | QAbstractSpinBox) and _edits(field):
        field.clearFocus()
        if field.isVisible():
            field.setFocus()


class UnsavedTyping(QObject):
    """Goes by Qt's `modified` flag, which setting the text clears, as does a finish that is not refused."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.exists = False
        self._fields: list[QLineEdit | QPlainTextEdit] = []
        self._soon = QTimer(self, singleShot=True, interval=0)  # after the field has dealt with the key
        self._soon.timeout.connect(self._look)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS:
            self._soon.start()
        return False

    def _follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        field = _line_of(new) if isinstance(new, QAbstractSpinBox) else new
        if not isinstance(field, QLineEdit | QPlainTextEdit) or field in self._fields or not _edits(field):
            return
        self._fields.append(field)
        field.installEventFilter(self)
        if isinstance(field, QPlainTextEdit):
            field.modificationChanged.connect(self.look_soon)
        elif isinstance(new, QLineEdit | QAbstractSpinBox):
            field.textChanged.connect(self.look_soon)
            new.editingFinished.connect(self._finished)

    def _finished(self) -> None:
        sender = self.sender()
        line = _line_of(sender) if isinstance(sender, QAbstractSpinBox) else sender
        if isinstance(line, QLineEdit) and not (isinstance(line, Field) and line.error()):
            line.setModified(False)
        self.look_soon()

    def look_soon(self) -> None:
        self._soon.start()

    def _look(self) -> None:
        self._fields = list(filter(isValid, self._fields))
        exists = any(
            (field if isinstance(field, QLineEdit) else field.document()).isModified()
            for field in self._fields
            if field.isVisible()
        )
        if exists != self.exists:
            self.exists = exists
            self.changed.emit()


def _line_of(box: QAbstractSpinBox) -> QLineEdit | None:
    return box.findChild(QLineEdit)


def _edits(widget: QWidget | None) -> bool:
    while widget is not None and not widget.property(_EDITS):
        widget = None if widget.isWindow() else widget.parentWidget()
    return widget is not None
