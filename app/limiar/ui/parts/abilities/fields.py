"""The form of one model. Parts open on demand, and rare fields wait in a menu until they are set."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.model.base import Frozen
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.forms.boxes import Flow, caption
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.paths import read
from limiar.ui.kit.forms.source import Shown
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.kit.labels import ElidedLabel, divider
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.abilities.cells import at, cell
from limiar.ui.parts.abilities.models import captions, gist
from limiar.ui.parts.abilities.outline import PARTS, Outline

_CAPTION_HEIGHT = 16


def fields(form: Form[Shown], without: Collection[str] = ()) -> QWidget:
    """`without` are those that are edited elsewhere."""
    outline = Outline(form, without)
    long = (
        form.prose(about.text, field, about.lines) for field, about in outline.captions.items() if about.lines
    )
    return VBox(*_body(form, outline), outline.buttons(), *long, spacing=6)


def _body(form: Form[Shown], outline: Outline[Shown]) -> list[QWidget]:
    shapes = outline.shapes
    free = [field for field, about in outline.captions.items() if not (about.lines or about.inline)]
    flags = [field for field in free if shapes[field].holds == "flag"]
    values = [field for field in free if shapes[field].holds not in (*PARTS, "flag")]
    return [
        *(_cells(form, outline, group) for group in (values, flags) if group),
        *(_nested(form, outline, field) for field, shape in shapes.items() if shape.models),
    ]


def entry(form: Form[Shown]) -> QWidget:
    """The row of a list's entry."""
    return _part(form, form.remover(translate("Abilities", "Remove")), "")


def _cells(form: Form[Shown], outline: Outline[Shown], names: list[str]) -> QWidget:
    cells = {
        field: form.part(partial(outline.has_cell, field), partial(cell, field=field)) for field in names
    }
    outline.cells |= cells
    flow = Flow(*cells.values(), spacing=8)
    form.watch(lambda _: flow.setHidden(all(each.isHidden() for each in cells.values())))
    return flow


def _nested(form: Form[Shown], outline: Outline[Shown], field: str) -> QWidget:
    shape, title = outline.shapes[field], outline.captions[field].text

    def listed(inner: Form[Shown]) -> QWidget:
        rows = inner.rows(field, entry)
        inner.open_details = rows.open_last
        return rows if _is_a_line(shape.models[0]) else VBox(caption(title), rows, spacing=2)

    def single(inner: Form[Shown]) -> QWidget:
        name = translate("Abilities", "Remove: {part}").format(part=title)
        # The parts of a distance that grows are plain numbers, whatever the GM's unit.
        in_feet = translate("Abilities", "{distance}, in feet").format(distance=title)
        remover = inner.remover(name, form.model.model_fields[field].default)
        part = _part(inner, remover, in_feet if shape.holds == "feet" else title)
        unfold = inner.open_details

        def enter() -> None:
            unfold()
            focus_first_field(part)

        inner.open_details = enter
        return part

    wanted = partial(outline.has_part, field)
    if shape.holds == "models":
        holder = form.part(wanted, listed)
    else:
        holder = form.part(wanted, single, form.within(shape.models[0], field))
    outline.openers[field] = holder.open
    return holder


def _is_a_line(model: type[Frozen]) -> bool:
    """Whether it is small enough to be always open."""
    return any(about.inline for about in captions(model).values())


def _part(form: Form[Shown], remove: QWidget, title: str) -> QWidget:
    if _is_a_line(form.model):
        return _line(form, remove)
    summary = ElidedLabel()

    def redraw(shown: Shown) -> None:
        holders = (read(form.subject.root(shown), form.path[:n]) for n in range(len(form.path)))
        power = next((one for one in holders if isinstance(one, Power)), None)
        text = gist(form.value(shown), shown if isinstance(shown, Numbers) else None, power)
        summary.setText(f"{title}: {text}" if title else text)

    def is_alone(shown: Shown) -> bool:
        return not title and len(at(form, shown).holder) == 1

    def indented(inner: Form[Shown]) -> QWidget:
        rule = divider(vertical=True)
        rule.setStyleSheet(f"background: {colors().empty.name()};")  # The usual one is lost on a card.
        return HBox(rule, (fields(inner), 1), spacing=12, margins=(12, 0, 0, 4))

    form.watch(redraw)
    opener, details = form.fold(translate("Abilities", "Open"), indented, titled=False, starts_open=is_alone)
    opener.setEnabled(bool(captions(form.model)))
    return VBox(HBox(opener, (summary, 1), remove, spacing=2), details, spacing=2)


def _line(form: Form[Shown], remove: QWidget) -> QWidget:
    """The entries of a list share the width, and line up under the captions of the first."""
    listed, titled = isinstance(form.path[-1], int), isinstance(form.path[-1], str) or form.path[-1] == 0

    outline = Outline(form, ())

    def fits(field: str, shown: Shown) -> object:
        return outline.captions[field].fits(at(form, shown)) and not outline.has_part(field, shown)

    cells: list[tuple[QWidget, int]] = []
    for field in (field for field, about in outline.captions.items() if about.inline):
        holds = outline.shapes[field].holds
        each = form.part(partial(fits, field), partial(cell, field=field, titled=titled, sized=not listed))
        each.setContentsMargins(0, _CAPTION_HEIGHT * (titled and holds == "flag"), 0, 0)
        cells.append((each, 4 if holds == "whole" else 5))
    parts = cells if listed else [(Flow(*(each for each, _ in cells), spacing=8), 1)]
    buttons = HBox(outline.more(tool_button("more", translate("Abilities", "More"))), remove, spacing=0)
    line = HBox(*parts, buttons)
    line.box.setAlignment(buttons, Qt.AlignmentFlag.AlignBottom)
    return VBox(line, *_body(form, outline), spacing=4)
