"""Tables of names, translated once a language, so that a name costs two dictionary look-ups."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from limiar.model.base import Language
from limiar.text.language import current_language

Key = TypeVar("Key")


def name_table(build: Callable[[], Mapping[Key, str]]) -> Callable[[Key], str]:
    """Turn a function that returns a whole table into one that looks a key up in it."""
    tables: dict[Language, Mapping[Key, str]] = {}

    def look_up(key: Key) -> str:
        language = current_language()
        if language not in tables:
            tables[language] = build()
        return tables[language][key]

    return look_up
