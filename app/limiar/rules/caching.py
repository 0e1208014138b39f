"""Remembering what was worked out from frozen data, which is too big to hash."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeAlias, TypeVar, TypeVarTuple

_Source = TypeVar("_Source")
_Rest = TypeVarTuple("_Rest")
_T = TypeVar("_T")
_Function: TypeAlias = Callable[[_Source, *_Rest], _T]


class Cache(dict[Hashable, _T]):
    """Emptied when it is full. A key may hold an `id`, if its value keeps that very object alive."""

    def __init__(self, most: int) -> None:
        self.most = most

    def keep(self, key: Hashable, value: _T) -> _T:
        if len(self) >= self.most:
            self.clear()
        self[key] = value
        return value


def remembered(most: int) -> Callable[[_Function[_Source, *_Rest, _T]], _Function[_Source, *_Rest, _T]]:
    """Cache a function by its first argument's identity and the others' values."""

    def decorate(function: _Function[_Source, *_Rest, _T]) -> _Function[_Source, *_Rest, _T]:
        known = Cache[tuple[_Source, _T]](most)

        @wraps(function)
        def recall(source: _Source, /, *rest: *_Rest) -> _T:
            key = (id(source), rest)
            return (known.get(key) or known.keep(key, (source, function(source, *rest))))[1]

        return recall

    return decorate
