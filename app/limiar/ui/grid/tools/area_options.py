"""The template's shape, size, height and source."""

from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.amounts import plain
from limiar.model.fight import MAX_HEIGHT
from limiar.model.powers import Area
from limiar.rules.field.areas import LARGEST_AREA
from limiar.text.language import translate
from limiar.text.names import part_name, shape_name
from limiar.text.units import distance_text, parse_distance
from limiar.ui.kit.buttons import add_segments, escape_mnemonic
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox

SHAPE_KEYS: dict[Literal["burst", "cone", "line", "square", "wall"], str] = {
    "burst": "1",
    "cone": "2",
    "line": "3",
    "square": "4",
    "wall": "5",
}
_FIELD_WIDTH, _WIDEST_CHOICE = 64, 330


class _Length(Field):
    """A distance of whole squares, reported as it is typed."""

    typed = Signal(int)
    left = Signal()

    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__("", name)
        self._least, self._most = least, most
        self.setFixedWidth(_FIELD_WIDTH)
        self.textEdited.connect(self._read)

    def show_feet(self, feet: int) -> None:
        if not self.hasFocus():
            self.setText(distance_text(feet))
            self.clear_error()

    def _feet(self) -> int | None:
        try:
            feet = parse_distance(self.text())
        except ValueError:
            return None
        return feet if self._least <= feet <= self._most and not feet % FEET_A_SQUARE else None

    def _read(self) -> None:
        if (feet := self._feet()) is not None:
            self.typed.emit(feet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._feet() is None:
            problem = translate("Areas", "Type a multiple of {square}, from {least} to {most}.")
            square, least, most = map(distance_text, (FEET_A_SQUARE, self._least, self._most))
            self.show_error(problem.format(square=square, least=least, most=most))
        elif is_enter(event) or event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)


class AreaOptions(QWidget):
    shape_picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        row = hbox()
        group = add_segments(row, map(shape_name, SHAPE_KEYS))
        self.shapes = dict(zip(SHAPE_KEYS, group.buttons(), strict=True))
        self.feet = _Length(part_name("size"), FEET_A_SQUARE, LARGEST_AREA)
        self.altitude = _Length(translate("Areas", "Height"), 0, MAX_HEIGHT)
        set_tooltip(self.feet, translate("Areas", "Radius or length (Page Up, Page Down)"))
        set_tooltip(self.altitude, translate("Areas", "Height of the point aimed at"))
        self.from_actor, self.repeat = QCheckBox(), QCheckBox()
        self.hint = label(role="caption")
        for shape, segment in self.shapes.items():
            set_tooltip(segment, f"{shape_name(shape)} ({SHAPE_KEYS[shape]})")
            segment.clicked.connect(lambda _on, shape=shape: self.shape_picked.emit(shape))
        for field in (self.feet, self.altitude):
            row.addSpacing(4)
            row.addWidget(label(field.accessibleName(), "muted"))
            row.addWidget(field)
        row.addStretch()
        for control in (self.from_actor, self.repeat):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.figures = QWidget()
        hbox(row, on=self.figures)
        vbox(self.figures, self.from_actor, self.repeat, self.hint, on=self, spacing=5, margins=(4, 2, 4, 2))

    def show_area(self, area: Area, height: int) -> None:
        self.shapes[area.shape].setChecked(True)
        self.feet.show_feet(plain(area.feet))
        self.altitude.show_feet(height)

    def offer(self, box: QCheckBox, text: str, checked: bool) -> None:
        """With no text, the box goes away."""
        short = box.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_CHOICE)
        box.setText(escape_mnemonic(short))
        box.setAccessibleName(text)
        box.setChecked(checked)
        box.setVisible(bool(text))
