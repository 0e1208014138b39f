"""Editing an effect that is yet to be applied: a condition, or one that the GM names."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from limiar.model.payloads import EffectSpec
from limiar.text.language import translate
from limiar.text.names import effect_name, part_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.inputs import BadInputError
from limiar.ui.kit.forms.source import Source
from limiar.ui.kit.forms.tab_order import Page
from limiar.ui.kit.layouts import VBox
from limiar.ui.parts.abilities.cells import binding
from limiar.ui.parts.abilities.fields import fields
from limiar.ui.parts.abilities.outcome_captions import effect_choices

_LONGEST_NAME = 80
_TALLEST = 340


class _Draft(Source[EffectSpec]):
    changed = Signal()
    is_draft = True
    spec: EffectSpec

    @property
    def shown(self) -> EffectSpec:
        return self.spec

    def command(self, shown: EffectSpec, root: EffectSpec) -> EffectSpec:
        return root

    def submit(self, command: EffectSpec) -> None:
        self.spec = command
        self.changed.emit()


class SpecEditor(Page):
    """Headed by the effect's name if it is `named`, or else by the conditions and the campaign's effects."""

    def __init__(self, desk: Desk, spec: EffectSpec, *, named: bool = False) -> None:
        super().__init__(body := VBox(spacing=6))
        self._body, self._draft = body, _Draft(desk, self)
        self._draft.spec = spec
        self._form = form = Form(self._draft, EffectSpec)
        if named:
            self.name = LineEditor(self._draft, form.bind("name"), part_name("name"))
            self.name.setMaxLength(_LONGEST_NAME)
            self.name.setPlaceholderText(translate("Editor", "Bless, hunger…"))
            form.watch(self.name.refresh)
        body.box.addWidget(self.name if named else self._what(desk.campaign.saved_effects))
        body.box.addWidget(fields(form, ("what", "name") if named else ("what",)))
        for part in (body, self.viewport()):
            part.setAutoFillBackground(False)
        self._draft.changed.connect(self._redraw)
        self._redraw()

    def read(self) -> EffectSpec:
        """Raises BadInputError."""
        self._draft.finishing.emit()
        for line in self.findChildren(LineEditor):
            if line.error():
                raise BadInputError(line)
        return self._draft.spec

    def sizeHint(self) -> QSize:
        needed = max(self._body.minimumSizeHint().height(), self._body.heightForWidth(self.width()))
        return QSize(0, min(_TALLEST, needed))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def _what(self, saved: Sequence[EffectSpec]) -> QWidget:
        what = binding(self._form, "what")
        own = [(spec, effect_name(spec.what, spec.name)) for spec in saved]

        def command(spec: EffectSpec, chosen: Any) -> Any:
            return chosen if isinstance(chosen, EffectSpec) else what.command(spec, chosen)

        return self._form.editor(
            translate("Editor", "Effect"),
            what._replace(command=command),
            options=lambda spec: [*effect_choices(spec), *own],
        )

    def _redraw(self) -> None:
        with self._draft.drawing():
            self._form.refresh(self._draft.spec)
