"""Inputs that are read on demand, and say beside themselves why they cannot be."""

import re
from collections.abc import Iterable
from typing import NoReturn

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from limiar.model.dice import DiceError, parse_dice
from limiar.ui.kit.field import Field
from limiar.ui.kit.inputs import ComboBox
from limiar.ui.text.figures import dice_problem, figure
from limiar.ui.text.language import translate

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")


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
        text = self.text().strip().replace("−", "-")
        if not _WHOLE.fullmatch(text) or not self._lowest <= int(text) <= self._highest:
            problem = translate("Editor", "Type a whole number from {least} to {most}.")
            refuse(self, problem.format(least=figure(self._lowest), most=self._highest))
        return int(text)

    def optional(self) -> int | None:
        return self.required() if self.text().strip() else None

    def set_number(self, number: int | None) -> None:
        self.setText("" if number is None else str(number))


def dice_in(field: Field) -> str:
    try:
        return str(parse_dice(field.text()))
    except DiceError as error:
        refuse(field, dice_problem(error))


def choice(name: str, options: Iterable[tuple[object, str]]) -> ComboBox:
    box = ComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(7)
    for key, text in options:
        box.addItem(text, key)
    return box


def pick(box: QComboBox, key: object) -> None:
    """Or the first, when that one is not on offer."""
    box.setCurrentIndex(next((row for row in range(box.count()) if box.itemData(row) == key), 0))


def line(*widgets: QWidget) -> QWidget:
    """Side by side; fields and lists share what room is left."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(5)
    for widget in widgets:
        row.addWidget(widget, 100 * isinstance(widget, Field | QComboBox))
    row.addStretch(0)
    return holder
