"""Finding things in stored data, which may be spoiled anywhere."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]


def unless_spoiled() -> AbstractContextManager[None]:
    """A part of the wrong shape is left as it is."""
    return suppress(TypeError, AttributeError, LookupError, ValueError, RecursionError)


def under(key: str, data: object) -> Iterator[Data]:
    """Every object stored under that key, alone or in a list, however deep."""
    pile = [data]
    while pile:
        part = pile.pop()
        if isinstance(part, list):
            pile += part
        elif isinstance(part, dict):
            found = part.get(key)
            yield from (
                one for one in (found if isinstance(found, list) else [found]) if isinstance(one, dict)
            )
            pile += (value for name, value in part.items() if name != key)


def english(text: Any) -> str:
    """Of a text in one language or in both, in lower case."""
    return str(text["en"] if isinstance(text, dict) else text).lower()


def suffixed(name: Any, word: str, portuguese: str) -> str | Data:
    """With a word in brackets after it. A name that the GM typed takes the first."""
    if isinstance(name, dict):
        return {"en": f"{name['en']} ({word})", "pt_BR": f"{name['pt_BR']} ({portuguese})"}
    return f"{name} ({word})"
