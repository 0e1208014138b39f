"""What an import gives back."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from limiar.importing.printed import Caveat, PrintedAttack, PrintedCreature
from limiar.model.powers import Play
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, Blow, attack_line

MAX_MEGABYTES = 8
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_LINES = 250_000
MAX_CREATURES = 20_000
MAX_TABLE_MEGABYTES = 60  # a whole monster table, or a portfolio with its pictures
MAX_DEPTH = 40  # of XML elements
MAX_TAGS = 3_000_000
MAX_PAGE_TAGS = 100_000
MAX_MARKS = 300_000  # the lines and signs of Markdown or BBCode in one text
MAX_NOTE = 200_000  # characters of one creature's YAML
MAX_CELLS = 3_000_000
MAX_UNPACKED_MEGABYTES = 150  # of a workbook
MAX_MAP_MEGABYTES = 300
MAX_PIXELS = 16_384  # along a picture's side

# fmt: off
ProblemKind: TypeAlias = Literal[
    "not_found", "unreadable", "not_text", "empty", "too_big", "too_many", "no_stat_block", "other_game",
    "other_format", "incomplete", "out_of_range", "map_file", "not_a_map", "map_cut",
    "map_damaged", "map_too_heavy", "map_too_large", "too_many_lights", "no_picture", "not_a_picture",
    "picture_damaged",
    "picture_too_large", "table_too_big", "too_deep", "expands", "xml_damaged", "zip_damaged", "other_xml",
    "no_characters", "no_header", "no_columns", "bad_row", "page_too_big", "page_tangled", "note_too_big",
    "note_damaged", "workbook_damaged", "workbook_too_big",
]
# fmt: on


class Problem(NamedTuple):
    """Why a file, or one block in it, was not imported."""

    source: str
    kind: ProblemKind
    detail: str = ""  # the game, the format, or what the block lacks
    line: int = 0  # where the block starts
    name: str = ""  # the creature's
    field: tuple[str, ...] = ()  # where on the sheet a number is out of range: ("abilities", "int")


class RefusedError(Exception):
    """A whole file that cannot be read."""

    def __init__(self, kind: ProblemKind, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


class MapError(RefusedError):
    """The same, of a map or a picture."""


class ImportedAttack(NamedTuple):
    printed: PrintedAttack
    blow: Blow  # the sheet's weapon, in the role that it was printed in

    def line(self, numbers: Numbers) -> AttackLine:
        return attack_line(numbers.profile, self.blow)


class ImportedSpecial(NamedTuple):
    name: str  # as printed, without its numbers
    play: Play
    dc: int | None
    dice: str | None  # the first that are printed


class ImportedCreature(NamedTuple):
    source: str
    printed: PrintedCreature
    sheet: Sheet
    attacks: tuple[ImportedAttack, ...]
    warnings: tuple[Caveat, ...]
    specials: tuple[ImportedSpecial, ...]


class Reading(NamedTuple):
    """An import that goes on as `results` is iterated, so that it can show progress and be cancelled."""

    total: int
    results: Iterator[ImportedCreature | Problem]


class Imported(NamedTuple):
    creatures: tuple[ImportedCreature, ...] = ()
    problems: tuple[Problem, ...] = ()
