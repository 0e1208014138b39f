"""What surrounds the next attacks: what the grid says, and where the GM knows better."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from limiar.model.commands import Circumstances
from limiar.rules.field.positions import spaces
from limiar.text.language import translate
from limiar.text.units import distance_text, parse_distance
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox, SpinBox
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.kit.popover import Popover
from limiar.ui.workspaces.combat.actor import Actor


def _grid_says(actor: Actor, target: str) -> dict[str, str]:
    from limiar.rules.field.battlefield import surroundings  # not needed to start

    melee, shot = (
        surroundings(actor.desk.campaign, actor.who, target, Circumstances(), ranged=ranged)
        for ranged in (False, True)
    )
    yes, no = translate("Combat", "yes"), translate("Combat", "no")
    covers = {
        "none": no,
        "creature": translate("Combat", "a creature"),
        "wall": translate("Combat", "a wall"),
        "total": translate("Combat", "total"),
    }
    return {
        "flanking": yes if melee.flanking else no,
        "cover": covers[melee.cover],
        "into_melee": yes if shot.into_melee else no,
        "distance": distance_text(melee.feet or 0),
    }


class CircumstancesPopover(Popover):
    def __init__(self, anchor: QWidget, actor: Actor, report: Callable[[Circumstances], None]) -> None:
        super().__init__(anchor)
        start = actor.setup.circumstances
        self._value, self._report = start, report
        placed, foe = spaces(actor.desk.campaign), actor.selected_foe
        self._on_grid = actor.who in placed and (foe is None or foe in placed)
        self._says = _grid_says(actor, foe) if foe and self._on_grid else {}
        if self._on_grid:
            title = translate("Combat", "Select a target to see what the grid says.")
            if foe:
                title = translate("Combat", "Against {who}").format(who=actor.name_of(foe))
            self.body.addWidget(ElidedLabel(title, "strong" if foe else "muted"))
            self.setMinimumWidth(340)
        self._form = QFormLayout()
        self.body.addLayout(self._form)
        self.flanking = self._question("flanking", translate("Combat", "Flanking"))
        self.cover = self._question("cover", translate("Combat", "Cover"))
        self.into_melee = self._question("into_melee", translate("Combat", "Shooting into melee"))
        self.distance = Field(self._by_grid("distance") if self._on_grid else "")
        self.distance.setText("" if start.distance is None else distance_text(start.distance))
        self.distance.textEdited.connect(self._read_distance)
        self.concealment = self._combo("concealment", {"0%": 0, "20%": 20, "50%": 50})
        self.bonus = SpinBox()
        self.bonus.setRange(-99, 99)
        self.bonus.setKeyboardTracking(True)
        self.bonus.setValue(start.bonus)
        self.bonus.valueChanged.connect(partial(self._set, "bonus"))
        self._add(translate("Combat", "Distance"), self.distance)
        self._add(translate("Combat", "Concealment"), self.concealment)
        self._add(translate("Combat", "Other bonus"), self.bonus)

    def _add(self, name: str, widget: QWidget) -> None:
        widget.setAccessibleName(name)
        self._form.addRow(name, widget)

    def _by_grid(self, field: str) -> str:
        if field in self._says:
            return translate("Combat", "Grid: {answer}").format(answer=self._says[field])
        return translate("Combat", "As on the grid")

    def _question(self, field: str, name: str) -> ComboBox | QCheckBox:
        if self._on_grid:
            yes, no = translate("Combat", "Yes"), translate("Combat", "No")
            self._add(name, box := self._combo(field, {self._by_grid(field): None, yes: True, no: False}))
            return box
        tick = QCheckBox(name)
        tick.setChecked(bool(getattr(self._value, field)))
        tick.toggled.connect(lambda on: self._set(field, on or None))
        self._form.addRow(tick)
        return tick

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
        except ValueError as problem:
            self.distance.show_error(str(problem))
