"""Tables of names, translated once a language, so that a name costs two dictionary look-ups."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from limiar.model.base import Language
from limiar.text.language import current_language

Key = TypeVar("Key")
Name = TypeVar("Name")


def name_table(build: Callable[[], Mapping[Key, Name]]) -> Callable[[Key], Name]:
    """Turn a function that returns a whole table into one that looks a key up in it."""
    tables: dict[Language, Mapping[Key, Name]] = {}

    def look_up(key: Key) -> Name:
        language = current_language()
        if language not in tables:
            tables[language] = build()
        return tables[language][key]

    return look_up
