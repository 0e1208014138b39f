"""The editors of effects and modifiers that the whole window shares, bound to the sheet."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.rules.stats.numbers import Numbers
from limiar.ui.kit.forms.inputs import BadInputError
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.parts.conditions.modifiers import ModifierList
from limiar.ui.parts.conditions.spec_editor import SpecEditor
from limiar.ui.workspaces.sheets.forms.form import Form


def modifiers(form: Form, field: str) -> QWidget:
    editor = ModifierList()
    return _bound(form, field, editor, editor.set_modifiers)


def effect(form: Form) -> QWidget:
    editor = SpecEditor()
    return _bound(form, "effect", editor, partial(editor.set_spec, afresh=True))


def _bound(form: Form, field: str, editor: ModifierList | SpecEditor, show: Callable[[Any], None]) -> QWidget:
    subject, binding = form.subject, form.bind(field)
    drawn: tuple[str | None, object] | None = None
    untouched: object = None  # what the editor reads until the GM changes it

    def redraw(numbers: Numbers) -> None:
        nonlocal drawn, untouched
        if (wanted := (subject.who, binding.read(numbers))) != drawn:
            drawn = wanted
            show(wanted[1])
            with suppress(BadInputError):
                untouched = editor.read()

    def commit() -> None:
        nonlocal drawn, untouched
        if subject.redrawing or not editor.isVisibleTo(editor.window()):
            return
        with suppress(BadInputError):  # The field says what is wrong.
            if (value := editor.read()) != untouched:
                drawn, untouched = (subject.who, value), value
                subject.set(binding, value)

    def forget() -> None:
        nonlocal drawn
        drawn = None

    form.watch(redraw)
    edits_campaign(editor)
    subject.switched.connect(forget)
    editor.edited.connect(commit)
    subject.finishing.connect(commit)
    return editor
