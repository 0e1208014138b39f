"""Reaching into a frozen model by a path, and reading from its annotations what a field may hold."""

import sys
from collections.abc import Callable, Mapping
from functools import cache
from inspect import get_annotations
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin, get_type_hints

from limiar.model.amounts import Duration, Rounds
from limiar.model.base import Bilingual, Frozen
from limiar.model.breakdown import Modifier, Stat
from limiar.model.dice import DiceText
from limiar.model.items import Feet, Pounds

Path: TypeAlias = tuple[str | int, ...]
Holds: TypeAlias = Literal[
    "flag", "choice", "choices", "whole", "decimal", "feet", "pounds", "dice", "text", "words",
    "wholes", "rounds", "duration", "model", "models", "unknown",
]  # fmt: skip

_LEAST_STEP = 0.01  # of a decimal that must be above its bound
_PLAIN: tuple[tuple[object, Holds], ...] = (
    (Feet, "feet"),
    (Pounds, "pounds"),
    (DiceText, "dice"),
    (bool, "flag"),
    (Rounds, "rounds"),
    (int, "whole"),
    (float, "decimal"),
    (str, "text"),
    (Bilingual, "text"),
)


class Shape(NamedTuple):
    holds: Holds
    optional: bool = False
    least: float = 0  # of a number; of choices, how few may be ticked
    most: int = 0  # of a number; of models, how many, or 0 for any number
    choices: tuple[str, ...] = ()  # beside a number: what it may be instead
    models: tuple[type[Frozen], ...] = ()  # likewise
    signed: bool = False  # it is written with its plus
    wording: Callable[[str], str] = str  # of words that are keys: how each reads
    keying: Callable[[str], str] = str  # and the key of what is typed


def read(value: Any, path: Path, absent: object = None) -> Any:
    """`absent` stands for a key that a mapping leaves out."""
    for step in path:
        if isinstance(value, Frozen):
            value = getattr(value, str(step))
        else:
            value = value[step] if isinstance(step, int) else value.get(step, absent)
    return value


def written(holder: Any, path: Path, value: object, absent: object = None) -> Any:
    """A validated copy of `holder` with `value` at `path`."""
    if not path:
        return value
    step, inner = path[0], written(read(holder, path[:1]), path[1:], value, absent)
    if isinstance(holder, Frozen):
        return holder.edited(**{str(step): inner})
    if isinstance(step, int):
        return (*holder[:step], inner, *holder[step + 1 :])
    return {key: each for key, each in {**holder, step: inner}.items() if key != step or each != absent}


@cache
def shape_of(model: type[Frozen], name: str) -> Shape:
    """Of a mapping, the shape of its values."""
    owner = next(base for base in model.__mro__ if name in get_annotations(base))
    alone = SimpleNamespace(__annotations__={name: get_annotations(owner)[name]})
    return _shape(get_type_hints(alone, vars(sys.modules[owner.__module__]), include_extras=True)[name])


def modifier_shape(stat: Stat) -> Shape:
    """Of the value of a modifier to that number."""
    far = stat in ("speed", "new_speed", "darkvision", "light", "touch_range", "shared_damage")
    return shape_of(Modifier, "value")._replace(holds="feet" if far else "whole")


def _shape(hint: Any) -> Shape:
    origin, parts = get_origin(hint), get_args(hint)
    holds = next((holds for plain, holds in _PLAIN if hint == plain), None)
    if origin is Annotated:
        shape = Shape(holds) if holds else _shape(parts[0])
        for limit in getattr(parts[1], "metadata", ()):
            least = getattr(limit, "ge", getattr(limit, "min_length", shape.least))
            least = limit.gt + _LEAST_STEP if hasattr(limit, "gt") else least
            most = getattr(limit, "le", getattr(limit, "max_length", shape.most))
            shape = shape._replace(least=least, most=most)
        return shape
    if origin is Literal:
        return Shape("choice", choices=parts)
    if origin is Mapping:
        return _shape(parts[1])
    if origin is tuple:
        return _several(_shape(parts[0]))
    if origin in (Union, UnionType):
        return _either([_shape(part) for part in parts if part is not NoneType], optional=NoneType in parts)
    if holds is None and isinstance(hint, type) and issubclass(hint, Frozen):
        return Shape("duration" if hint is Duration else "model", models=(hint,))
    return Shape(holds or "unknown")


def _several(each: Shape) -> Shape:
    lists: dict[Holds, Holds] = {"choice": "choices", "text": "words", "model": "models"}
    return Shape(lists.get(each.holds, "unknown"), choices=each.choices, models=each.models)


def _either(shapes: list[Shape], *, optional: bool) -> Shape:
    choices = tuple(dict.fromkeys(choice for shape in shapes for choice in shape.choices))
    models = tuple(model for shape in shapes for model in shape.models)
    return shapes[0]._replace(optional=optional, choices=choices, models=models)
