"""Boxes that scrolling a page cannot change, and fields that are read on demand or say why they cannot be."""

from collections.abc import Iterable
from typing import NoReturn

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QStyledItemDelegate, QWidget

from limiar.model.dice import DiceError, parse_dice
from limiar.text.figures import dice_problem, parse_whole, whole_problem
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.layouts import hbox


class SpinBox(QSpinBox):
    """Takes the wheel only with the focus, and reports a typed number once, when it is finished."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ComboBox(QComboBox):
    """Takes the wheel only with the focus. Enter in its open list chooses, and does nothing else."""

    def __init__(
        self, name: str = "", options: Iterable[tuple[object, str]] = (), parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(16)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores the style sheet.
        self.setAccessibleName(name)
        for key, text in options:
            self.addItem(text, key)

    def showPopup(self) -> None:
        self.view().installEventFilter(self)
        super().showPopup()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt closes the list on the key's ShortcutOverride, so that the press itself reaches the form behind.
        if not (isinstance(event, QKeyEvent) and is_enter(event)):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and (row := self.view().currentIndex().row()) >= 0:
            self.hidePopup()
            self.setCurrentIndex(row)
            self.activated.emit(row)
        return True

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def choice(name: str, options: Iterable[tuple[object, str]]) -> ComboBox:
    """A box that may be narrower than its options, for a crowded form."""
    box = ComboBox(name, options)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(7)
    return box


def pick(box: QComboBox, key: object) -> None:
    """Or the first, when that one is not on offer."""
    box.setCurrentIndex(next((row for row in range(box.count()) if box.itemData(row) == key), 0))


class BadInputError(ValueError):
    """The field at fault already shows the reason."""

    def __init__(self, field: Field) -> None:
        super().__init__(field.error())
        self.field = field


def refuse(field: Field, message: str) -> NoReturn:
    field.show_error(message)
    raise BadInputError(field)


class NumberField(Field):
    def __init__(self, name: str, lowest: int, highest: int, placeholder: str = "") -> None:
        super().__init__(placeholder, name)
        self._lowest, self._highest = lowest, highest
        self.setFixedWidth(max(48, self.fontMetrics().horizontalAdvance(placeholder) + 26))

    def required(self) -> int:
        number = parse_whole(self.text())
        if number is None or not self._lowest <= number <= self._highest:
            refuse(self, whole_problem(self._lowest, self._highest))
        return number

    def optional(self) -> int | None:
        return self.required() if self.text().strip() else None

    def set_number(self, number: int | None) -> None:
        self.setText("" if number is None else str(number))


def dice_in(field: Field) -> str:
    try:
        return str(parse_dice(field.text()))
    except DiceError as error:
        refuse(field, dice_problem(error))


def field_row(*widgets: QWidget) -> QWidget:
    """Side by side; fields and lists share what room is left."""
    holder = QWidget()
    shares = ((widget, 100 * isinstance(widget, Field | QComboBox)) for widget in widgets)
    hbox(*shares, on=holder, spacing=5).addStretch(0)
    return holder
