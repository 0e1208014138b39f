"""XML within limits: Combat Manager's monsters, and Hero Lab's plain portfolios."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from limiar.importing.outcome import MAX_CREATURES, MAX_DEPTH, MAX_TAGS, RefusedError
from limiar.importing.rows import Row, column_key


class Document(NamedTuple):
    monsters: list[Row]
    heroes: list[Element]
    game: str  # as a portfolio names it
    damaged_at: int  # the line where reading had to stop, or 0


def parse(content: str) -> Document:
    if content.count("<") > MAX_TAGS:
        raise RefusedError("too_deep")
    collector = _Collector()
    damaged_at = 0
    try:
        collector.parser.Parse(content, True)
    except (expat.ExpatError, ValueError):  # the last for half a surrogate pair, in a paste
        damaged_at = collector.parser.CurrentLineNumber
    return Document(collector.monsters, collector.heroes, collector.game, damaged_at)


class _Collector:
    """Keeps each record as it closes, so that those above a fault are not lost."""

    def __init__(self) -> None:
        self.monsters: list[Row] = []
        self.heroes: list[Element] = []
        self.game = ""
        self._open: list[int] = []  # the line of each open element
        self._builder = TreeBuilder()
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._builder.data
        self.parser.StartDoctypeDeclHandler = self._doctype

    def _doctype(self, _name: str, _system: str | None, _public: str | None, declares: bool) -> None:
        # Entities and default attributes are how XML expands, and neither program declares any.
        if declares:
            raise RefusedError("expands")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(self.parser.CurrentLineNumber)
        if len(self._open) > MAX_DEPTH:
            raise RefusedError("too_deep")
        self._builder.start(tag, attributes)

    def _end(self, tag: str) -> None:
        element, line = self._builder.end(tag), self._open.pop()
        if tag == "Monster" and len(element):
            cells = {column_key(cell.tag): " ".join(cell.itertext()) for cell in element}
            self.monsters.append(Row(cells, line))
            element.clear()
        elif tag == "hero":
            self.heroes.append(element)
        elif tag == "game":
            self.game = element.get("game") or element.get("name", "")
        if len(self.monsters) + len(self.heroes) > MAX_CREATURES:
            raise RefusedError("too_many")
