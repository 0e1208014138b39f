"""What its classes leave to the player: a field for each pick that is due."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.content.building.choices import ANOTHER, Choice, Option, all_choices, choices_of
from limiar.content.building.editing import with_choice
from limiar.model.builds import Build
from limiar.model.commands import Command
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import NOTHING
from limiar.text.language import by_name, say, translate
from limiar.ui.kit.forms.boxes import narrow
from limiar.ui.kit.forms.paths import Shape
from limiar.ui.kit.forms.source import Binding
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet

_WIDTH = 170


def _build(numbers: Numbers) -> Build:
    return numbers.sheet.build or Build()


def choices(form: SheetForm) -> QWidget:
    def picks(inner: SheetForm) -> QWidget:
        every = [(one, place) for one in all_choices().values() for place in range(len(one.levels))]
        return inner.flow([(partial(_is_due, *pick), partial(_pick, *pick)) for pick in every])

    return form.when(lambda numbers: choices_of(_build(numbers)), picks)


def _is_due(choice: Choice, place: int, numbers: Numbers) -> bool:
    """They are made in order, so only the first that is still empty is shown."""
    build = _build(numbers)
    return place < choice.due(build) and place <= len(choice.made(build))


def _label(option: Option, level: int) -> str:
    early = translate("Building", "{name} (from level {level})") if option.level > level else "{name}"
    return early.format(name=say(option.name), level=option.level)


def _pick(choice: Choice, place: int, form: SheetForm) -> QWidget:
    def read(numbers: Numbers) -> Any:
        made = choice.made(_build(numbers))
        return made[place] if place < len(made) else ""

    def command(numbers: Numbers, pick: str) -> Command:
        made = _build(numbers).choices.get(choice.key, ())
        picks = filter(None, (*made[:place], pick, *made[place + 1 :]))
        return edit_sheet(numbers, with_choice(numbers.sheet, choice.key, *picks))

    def options(numbers: Numbers) -> list[tuple[Any, str]]:
        level, own = choice.level(_build(numbers)), read(numbers)
        listed = by_name([(key, _label(one, level)) for key, one in choice.options.items()])
        typed = [(own, say(own))] if own and own not in choice.options else []
        return [("", NOTHING), *sorted(listed, key=lambda pair: pair[0] == ANOTHER), *typed]

    name = say(choice.name) + f" {place + 1}" * (len(choice.levels) > 1)
    binding = Binding(Shape("text"), read, command)
    return narrow(form.field(name, binding, options=options if choice.options else None), _WIDTH)
