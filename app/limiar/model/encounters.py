"""Encounters prepared ahead."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text
from limiar.model.fight import Square
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side

MAX_COPIES = 200
Copies: TypeAlias = Annotated[int, Field(ge=1, le=MAX_COPIES)]


class Band(Frozen):
    """Some copies of one creature. The sheet is the encounter's own, so the library can change freely."""

    sheet: Sheet
    count: Copies = 1
    side: Side = "foes"
    hidden: bool = False
    squares: tuple[Square, ...] = ()  # of the first copies; the others stand around the last one given


class Encounter(Frozen):
    name: Text
    notes: Text = ""
    map: str | None = None  # None: an open field
    bands: tuple[Band, ...] = ()
    party: Mapping[str, Square] = {}  # where members of the party start, by id
