"""Remembering what was worked out from frozen data, which is too big to hash."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeAlias, TypeVar, TypeVarTuple

_Source = TypeVar("_Source")
_Rest = TypeVarTuple("_Rest")
_T = TypeVar("_T")
_Function: TypeAlias = Callable[[_Source, *_Rest], _T]


def remembered(most: int) -> Callable[[_Function[_Source, *_Rest, _T]], _Function[_Source, *_Rest, _T]]:
    """Cache a function by its first argument's identity and the others' values, up to `most` results."""

    def decorate(function: _Function[_Source, *_Rest, _T]) -> _Function[_Source, *_Rest, _T]:
        known: dict[Hashable, tuple[_Source, _T]] = {}  # each keeps its source alive, and so its id taken

        @wraps(function)
        def recall(source: _Source, /, *rest: *_Rest) -> _T:
            key = (id(source), rest)
            entry = known.get(key)
            if entry is None:
                if len(known) >= most:
                    known.clear()
                entry = known[key] = source, function(source, *rest)
            return entry[1]

        return recall

    return decorate
