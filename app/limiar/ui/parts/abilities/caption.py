"""What a form needs to know of a field, beyond its type."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from limiar.model.base import Frozen
from limiar.ui.kit.forms.editors import Naming
from limiar.ui.kit.forms.paths import Shape


class At(NamedTuple):
    value: Any  # the model that has the field
    root: Any  # the sheet, card or effect that it is part of
    holder: Any  # the model or the list that it is in


Test: TypeAlias = Callable[[At], object]


def always(_: At) -> bool:
    return True


def never(_: At) -> bool:
    return False


def among(field: str, *values: object) -> Test:
    return lambda at: getattr(at.value, field) in values


class Caption(NamedTuple):
    text: str
    naming: Naming = str  # of its choices
    usual: Test = never  # it is shown even while unset; a list has its own button
    fits: Test = always  # it means something, given the other fields
    choices: Callable[[At], Sequence[tuple[Any, str]]] | None = None  # instead of all that its type allows
    unset: str = ""  # what leaving it empty means
    adds: str = ""  # a list's button
    other: str = ""  # of the choices that may stand instead of a number
    shape: Callable[[Any], Shape] | None = None  # instead of its type's, given the model
    lines: int = 0  # of a text that has several
    inline: bool = False  # it is on the line that stands for its model, which then needs no opening


def in_line(captions: dict[str, Caption]) -> dict[str, Caption]:
    return {field: caption._replace(inline=True) for field, caption in captions.items()}


Captions: TypeAlias = dict[type[Frozen], dict[str, Caption]]  # each model's in the order shown
