"""What surrounds the next attacks, where the grid does not know or the GM knows better."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from limiar.model.commands import Circumstances
from limiar.ui.kit.field import Field
from limiar.ui.kit.inputs import ComboBox, SpinBox
from limiar.ui.kit.popover import Popover
from limiar.ui.text.language import translate
from limiar.ui.text.units import distance_text, parse_distance


class CircumstancesPopover(Popover):
    def __init__(
        self, anchor: QWidget, start: Circumstances, report: Callable[[Circumstances], None]
    ) -> None:
        super().__init__(anchor)
        self._value, self._report = start, report
        by_grid = translate("Combat", "As on the grid")
        ruled = {by_grid: None, translate("Combat", "Yes"): True, translate("Combat", "No"): False}
        self.flanking = self._combo("flanking", ruled)
        self.cover = self._combo("cover", ruled)
        self.into_melee = self._combo("into_melee", ruled)
        self.concealment = self._combo("concealment", {"0%": 0, "20%": 20, "50%": 50})
        self.distance = Field(by_grid)
        self.distance.setText("" if start.distance is None else distance_text(start.distance))
        self.distance.textEdited.connect(self._read_distance)
        self.bonus = SpinBox()
        self.bonus.setRange(-99, 99)
        self.bonus.setKeyboardTracking(True)
        self.bonus.setValue(start.bonus)
        self.bonus.valueChanged.connect(partial(self._set, "bonus"))
        form = QFormLayout()
        self.body.addLayout(form)
        for name, widget in (
            (translate("Combat", "Flanking"), self.flanking),
            (translate("Combat", "Cover"), self.cover),
            (translate("Combat", "Shooting into melee"), self.into_melee),
            (translate("Combat", "Concealment"), self.concealment),
            (translate("Combat", "Distance"), self.distance),
            (translate("Combat", "Other bonus"), self.bonus),
        ):
            widget.setAccessibleName(name)
            form.addRow(name, widget)

    def _combo(self, field: str, values: dict[str, bool | None] | dict[str, int]) -> ComboBox:
        box, choices = ComboBox(), list(values.values())
        box.addItems(list(values))
        box.setCurrentIndex(choices.index(getattr(self._value, field)))
        box.currentIndexChanged.connect(lambda number: self._set(field, choices[number]))
        return box

    def _set(self, field: str, value: object) -> None:
        self._value = self._value.edited(**{field: value})
        self._report(self._value)

    def _read_distance(self, text: str) -> None:
        try:
            self._set("distance", parse_distance(text) if text.strip() else None)
        except ValueError:
            problem = translate("Combat", "Type a distance, such as {example}.")
            self.distance.show_error(problem.format(example=distance_text(30)))
