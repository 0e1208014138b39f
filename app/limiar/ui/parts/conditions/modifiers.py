"""Editing a list of typed modifiers."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from limiar.model.breakdown import BonusType, Modifier, Stat
from limiar.model.vocabulary import MANEUVERS, SKILLS
from limiar.text import names
from limiar.text.language import by_name, translate
from limiar.text.summaries import modifier_amount
from limiar.text.units import distance_number
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import BadInputError, choice, field_row, pick, refuse
from limiar.ui.kit.forms.paths import modifier_shape
from limiar.ui.kit.forms.typed import TypingError, as_value
from limiar.ui.kit.layouts import vbox

_VALUE_WIDTH = 70


def _scopes(stat: Stat) -> dict[Any, str]:
    """What a modifier to that number can be narrowed to."""
    if stat == "skills":
        return dict(by_name((s, names.skill_name(s)) for s in SKILLS))
    if stat in ("maneuver", "discipline"):
        return {maneuver: names.maneuver_name(maneuver) for maneuver in MANEUVERS}
    if stat in ("attack", "damage", "ac"):
        return {"melee": names.suit_name("melee"), "ranged": names.suit_name("ranged")}
    return {}


class ModifierRow(QWidget):
    edited = Signal()

    def __init__(self, modifier: Modifier) -> None:
        super().__init__()
        types = (t for t in get_args(BonusType) if t not in ("adjustment", "printed") or t == modifier.type)
        self.value = Field(name=translate("Editor", "Bonus or penalty"))
        self.value.setFixedWidth(_VALUE_WIDTH)
        self._stat = modifier.stat  # that which the text was written for
        stats: dict[Stat, None] = dict.fromkeys(("attack", *get_args(Stat)))
        self.stat = choice(translate("Editor", "Number changed"), ((s, names.stat_name(s)) for s in stats))
        self.type = choice(translate("Editor", "Bonus type"), ((t, names.bonus_type_name(t)) for t in types))
        self.only = choice(translate("Editor", "Only for"), ())
        self.remove = tool_button("close", translate("Editor", "Remove this modifier"))
        vbox(field_row(self.value, self.stat, self.type, self.only, self.remove), on=self)
        self.value.setText(modifier_amount(modifier))
        pick(self.stat, modifier.stat)
        pick(self.type, modifier.type)
        self._offer_scopes()
        pick(self.only, modifier.only)
        self.stat.currentIndexChanged.connect(self._offer_scopes)
        self.stat.currentIndexChanged.connect(self._change_unit)
        self.value.editingFinished.connect(self._tidy)
        self.value.editingFinished.connect(self.edited)
        for box in (self.stat, self.type, self.only):
            box.activated.connect(self.edited)

    def read(self) -> Modifier:
        stat, bonus_type, only = (box.currentData() for box in (self.stat, self.type, self.only))
        return Modifier(stat=stat, value=self._amount(stat), type=bonus_type, only=only)

    def _amount(self, stat: Stat) -> int:
        try:
            return cast(int, as_value(modifier_shape(stat), self.value.text()))
        except TypingError as error:
            refuse(self.value, str(error))

    def _tidy(self) -> None:
        with suppress(BadInputError):  # The field says what is wrong.
            if (text := modifier_amount(self.read())) != self.value.text():
                self.value.setText(text)
            self.value.clear_error()

    def _change_unit(self) -> None:
        """The figure stays as it reads: a 9 that becomes a speed is 9 of the GM's unit, and back."""
        before, self._stat = self._stat, self.stat.currentData()
        if before == "speed":
            with suppress(BadInputError):
                self.value.setText(str(round(distance_number(self._amount(before)))))
        self._tidy()

    def _offer_scopes(self) -> None:
        scopes = _scopes(self.stat.currentData())
        self.only.clear()
        for key, name in {None: translate("Editor", "Always"), **scopes}.items():
            self.only.addItem(name, key)
        self.only.setEnabled(bool(scopes))


class ModifierList(QWidget):
    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[ModifierRow] = []
        self.add = button(translate("Editor", "Add a modifier"), "chip", "plus")
        self.add.clicked.connect(self._add)
        self._column = vbox(field_row(self.add), on=self, spacing=4)

    def read(self) -> tuple[Modifier, ...]:
        """Raises BadInputError."""
        return tuple(row.read() for row in self.rows)

    def set_modifiers(self, modifiers: Iterable[Modifier]) -> None:
        while self.rows:
            self._drop(self.rows[-1])
        for modifier in modifiers:
            self._append(modifier)

    def _append(self, modifier: Modifier) -> None:
        row = ModifierRow(modifier)
        row.edited.connect(self.edited)
        row.remove.clicked.connect(self._remove)
        self._column.insertWidget(len(self.rows), row)
        self.rows.append(row)
        before = self.add.previousInFocusChain() or self.add
        for widget in (row.value, row.stat, row.type, row.only, row.remove):
            self.setTabOrder(before, widget)
            before = widget

    def _drop(self, row: ModifierRow) -> None:
        self.rows.remove(row)
        row.blockSignals(True)
        row.hide()
        row.deleteLater()

    def _add(self) -> None:
        self._append(Modifier(stat="attack", value=1))
        self.rows[-1].show()  # now, or it could not take the focus
        self.rows[-1].value.setFocus()
        self.rows[-1].value.selectAll()
        self.edited.emit()

    def _remove(self) -> None:
        self._drop(next(row for row in self.rows if row.remove is self.sender()))
        self.add.setFocus()
        self.edited.emit()
