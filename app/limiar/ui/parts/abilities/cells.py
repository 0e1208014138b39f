"""The captioned widget of a field that holds no other model."""

from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from limiar.model.base import Frozen
from limiar.text.figures import NOTHING
from limiar.text.units import distance_number
from limiar.ui.kit.forms.boxes import caption
from limiar.ui.kit.forms.editors import Options, named
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.paths import Holds, Shape, read, shape_of
from limiar.ui.kit.forms.source import Binding, Shown
from limiar.ui.kit.forms.typed import TypingError, as_value
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.parts.abilities.caption import At
from limiar.ui.parts.abilities.models import captions

WIDTHS: dict[Holds, int] = {
    "flag": 0, "whole": 56, "decimal": 56, "feet": 72, "dice": 84, "rounds": 120, "duration": 120,
    "choice": 100, "choices": 170, "text": 200, "words": 200,
}  # fmt: skip
_WIDEST = 240
_BOX_EDGES = 52  # the padding and the arrow of a list


def at(form: Form[Shown], shown: Shown) -> At:
    root = form.subject.root(shown)
    return At(form.value(shown), root, read(root, form.path[:-1]))


def is_set(model: Frozen, field: str) -> bool:
    return bool(getattr(model, field) != type(model).model_fields[field].default)


def changed(before: At, field: str, value: object) -> Frozen:
    """With the other fields made to agree: what no longer fits is unset."""
    old = before.value
    new: Frozen = old.edited(**{field: value})
    now = before._replace(value=new, root=new if before.root is old else before.root)
    for other, about in captions(type(old)).items():
        held, default = getattr(new, other), type(old).model_fields[other].default
        if other == field:
            continue
        if about.fits(before) and not about.fits(now):
            held = default
        elif about.choices and (offered := about.choices(now)) != about.choices(before):
            held = _among(held, [key for key, _ in offered], default)
        elif about.shape and isinstance(held, int) and about.shape(old) != about.shape(new):
            held = _reread(held, about.shape(old), about.shape(new))
        new = new.but(**{other: held})
    return new


def _among(held: Any, offered: list[Any], default: object) -> object:
    if isinstance(held, tuple):
        return tuple(each for each in held if each in offered) or tuple(offered[:1])
    return held if held in offered else default


def _reread(number: int, before: Shape, now: Shape) -> object:
    """The figure stays as it reads: a 9 that becomes a speed is 9 of the GM's unit, and back."""
    with suppress(TypingError):
        return as_value(now, str(round(distance_number(number)) if before.holds == "feet" else number))
    return number


def binding(form: Form[Shown], field: str) -> Binding[Shown]:
    plain, shape = form.bind(field), captions(form.model)[field].shape
    whole = form.at(plain.shape, form.path)
    bound = plain._replace(
        command=lambda shown, value: whole.command(shown, changed(at(form, shown), field, value))
    )
    if shape and (shown := form.subject.shown):
        return bound._replace(shape=shape(form.value(shown)), reshape=lambda now: shape(form.value(now)))
    return bound


def cell(form: Form[Shown], field: str, *, titled: bool = True, sized: bool = True) -> QWidget:
    """If `sized`, it is as wide as its caption and its choices need."""
    about, bound = captions(form.model)[field], binding(form, field)
    shape = bound.shape

    def boxed(name: str, bound: Binding[Shown], options: Options[Shown] | None, unset: str = "") -> QWidget:
        editor, title = form.editor(name, bound, options=options), caption(name)
        if unset and isinstance(editor, QLineEdit):
            editor.setPlaceholderText(unset)
        box = VBox(title, editor, spacing=2)
        title.setVisible(titled)
        if sized and (shown := form.subject.shown):
            title.ensurePolished()
            texts = [text for _, text in options(shown)] if options else [unset]
            longest = max(map(editor.fontMetrics().horizontalAdvance, texts), default=0)
            wanted = min(_WIDEST, longest + (_BOX_EDGES if options else _BOX_EDGES // 2))
            box.setFixedWidth(max(WIDTHS[shape.holds], wanted, title.sizeHint().width() + 2))
        return box

    if shape.holds == "flag":
        return form.editor(about.text, bound)
    if shape.holds == "whole" and shape.choices:  # a number, or one of some choices instead
        number = bound._replace(read=lambda shown: _if_number(bound.read(shown)))
        return HBox(boxed(about.text, number, None), boxed(about.other, bound, _options(form, field)))
    options = _options(form, field) if shape.holds in ("choice", "choices") else None
    return boxed(about.text, bound, options, about.unset)


def _if_number(value: object) -> int | None:
    return value if isinstance(value, int) else None


def _options(form: Form[Shown], field: str) -> Options[Shown]:
    about, shape = captions(form.model)[field], shape_of(form.model, field)
    nothing = [(None, about.unset or NOTHING)] if shape.optional or about.unset else []
    if choices := about.choices:
        return lambda shown: [*nothing, *choices(at(form, shown))]
    every = [*nothing, *named(shape.choices, about.naming)]
    return lambda _: every
