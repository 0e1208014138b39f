"""The rules reference: its chapters and entries, read from resources/rules when first asked for."""

import tomllib
from functools import cache

from limiar.model.base import Bilingual, Frozen
from limiar.resources import RESOURCES


class Entry(Frozen):
    """Its text writes measures as `{30 ft}` or `{100 lb}`, to be shown in the GM's units."""

    id: str
    # A condition has neither: it goes by the name and summary that the rest of the window shows.
    title: Bilingual | None = None
    summary: Bilingual | None = None
    on_screen: bool = False  # it belongs on the GM's screen
    synonyms: tuple[str, ...] = ()  # in either language
    related: tuple[str, ...] = ()
    table: tuple[Bilingual, ...] = ()  # rows, the heading first, with " | " between cells
    paragraphs: tuple[Bilingual, ...] = ()
    rulings: tuple[Bilingual, ...] = ()  # Limiar's readings, where the house rules are silent or unclear


class Chapter(Frozen):
    id: str
    icon: str
    title: Bilingual
    entries: tuple[Entry, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    files = sorted((RESOURCES / "rules").glob("*.toml"))
    return tuple(Chapter.model_validate(tomllib.loads(file.read_text(encoding="utf-8"))) for file in files)


@cache
def entries() -> dict[str, Entry]:
    return {entry.id: entry for chapter in chapters() for entry in chapter.entries}


@cache
def chapter_of(entry_id: str) -> Chapter:
    return next(chapter for chapter in chapters() if any(entry.id == entry_id for entry in chapter.entries))
