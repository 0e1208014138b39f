"""Editing an effect that is yet to be applied: a condition, or one that the GM names."""

from collections.abc import Sequence
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from limiar.model.payloads import EffectSpec
from limiar.model.vocabulary import CONDITIONS, Kind
from limiar.text.language import by_name, say, translate
from limiar.text.names import effect_name, kind_name, part_name
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import BadInputError, NumberField, choice, dice_in, field_row, pick
from limiar.ui.kit.labels import label
from limiar.ui.parts.conditions.duration import DurationField
from limiar.ui.parts.conditions.modifiers import ModifierList

_LONGEST_NAME = 80


class SpecEditor(QWidget):
    """`spec` is the last good one, and `edited` says that the GM changed it; `read` insists on what is typed.

    `saved` are offered beside the conditions. With `named_only`, it edits a named effect and nothing else.
    """

    edited = Signal()

    def __init__(
        self, parent: QWidget | None = None, *, saved: Sequence[EffectSpec] = (), named_only: bool = False
    ) -> None:
        super().__init__(parent)
        self._saved = {f"saved {place}": spec for place, spec in enumerate(saved)}
        offered = [
            *by_name((what, effect_name(what)) for what in CONDITIONS),
            ("steps", effect_name("steps")),
            ("custom", translate("Editor", "A named effect…")),
            *((key, effect_name(spec.what, spec.name)) for key, spec in self._saved.items()),
        ]
        kinds = [(None, translate("Editor", "As usual")), *((k, kind_name(k)) for k in get_args(Kind))]
        self.what = choice(translate("Editor", "Effect"), offered)
        self.name = Field(translate("Editor", "Bless, hunger…"), part_name("name"))
        self.name.setMaxLength(_LONGEST_NAME)
        self.modifiers = ModifierList()
        self.steps = NumberField(translate("Editor", "Steps"), 0, 99)
        self.bleed = Field("1d6", translate("Editor", "Damage a turn"))
        self.duration = DurationField()
        self.kind = choice(translate("Editor", "Kind"), kinds)
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setSpacing(5)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for widget in (self.what, self.name, self.steps, self.bleed):
            self._form.addRow(label(widget.accessibleName(), "muted"), widget)
        self._form.addRow(
            label(self.duration.accessibleName(), "muted"), field_row(self.duration, self.duration.unit)
        )
        self._form.addRow(label(self.kind.accessibleName(), "muted"), self.kind)
        self._form.addRow(self.modifiers)
        self._form.setRowVisible(self.what, not named_only)
        self.spec = EffectSpec(what="custom" if named_only else "shaken")
        self._show()
        self.what.activated.connect(self._choose)
        for signal in (self.duration.unit.activated, self.kind.activated, self.modifiers.edited):
            signal.connect(self._commit)
        for field in (self.name, self.steps, self.bleed, self.duration):
            field.editingFinished.connect(self._commit)

    def set_spec(self, spec: EffectSpec, *, afresh: bool = False) -> None:
        """Emits nothing. Unless `afresh`, it leaves the typing alone if the spec is the one shown."""
        if afresh or spec != self.spec:
            self.spec = spec
            self._show()

    def read(self) -> EffectSpec:
        """Raises BadInputError."""
        spec = self.spec
        name = self.name.text().strip()
        return spec.but(
            name=spec.name if name == say(spec.name or "") else name or None,  # keeps both languages
            steps=self.steps.optional(),
            bleed=dice_in(self.bleed) if self.bleed.text().strip() else None,
            rounds=self.duration.read(),
            kind=self.kind.currentData(),
            modifiers=self.modifiers.read(),
        )

    def _show(self) -> None:
        spec = self.spec
        if self.what.findData(spec.what) < 0:
            self.what.addItem(effect_name(spec.what), spec.what)
        pick(self.what, spec.what)
        pick(self.kind, spec.kind)
        self.name.setText(say(spec.name or ""))
        self.steps.set_number(spec.steps)
        self.steps.setPlaceholderText("0" if spec.what == "custom" else "1")
        self.bleed.setText(spec.bleed or "")
        self.duration.show_rounds(spec.rounds)
        self.modifiers.set_modifiers(spec.modifiers)
        self._form.setRowVisible(self.name, spec.what == "custom")
        self._form.setRowVisible(self.modifiers, spec.what == "custom")
        self._form.setRowVisible(self.steps, spec.what in ("custom", "drained", "steps"))
        self._form.setRowVisible(self.bleed, spec.what == "bleeding")

    def _choose(self) -> None:
        key, old = self.what.currentData(), self.spec
        if key != old.what:
            self.spec = self._saved.get(key) or EffectSpec(what=key, rounds=old.rounds, kind=old.kind)
            self._show()
            self.edited.emit()

    def _commit(self) -> None:
        try:
            spec = self.read()
        except BadInputError:
            return
        if spec != self.spec:
            self.spec = spec
            self.edited.emit()
