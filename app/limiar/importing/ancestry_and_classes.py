"""Characters, as against monsters: their ancestry and classes, and their place in the party."""

import re
import tomllib
from functools import cache

from limiar.content.building.ancestries import ancestry_named
from limiar.content.glossary import capitalized
from limiar.importing.statblock.fields import masked
from limiar.model.sheet import Sheet
from limiar.resources import RESOURCES

_SEX = re.compile(r"(?:fe)?male ", re.IGNORECASE)
_BOOKS = re.compile(r" \(_+\)$")  # in a masked line


@cache
def _class_name() -> re.Pattern[str]:
    names = "|".join(tomllib.loads((RESOURCES / "classes.toml").read_text(encoding="utf-8")))
    return re.compile(rf"\b(?:ex-)?(?:unchained )?(?:{names})\b", re.IGNORECASE)


def ancestry_and_classes(line: str) -> tuple[str, str]:
    """From `Female half-orc druid (aquatic druid) 7 (its books)`. Other lines stay whole, as the classes."""
    books = _BOOKS.search(masked(line))
    # A citation follows the last level, or ends in its page.
    if books and (line[: books.start()][-1:].isdigit() or line[-2].isdigit()):
        line = line[: books.start()]
    sex = _SEX.match(line)
    rest = line[sex.end() :] if sex else line
    if not re.search(r"\d", rest):
        return capitalized(rest), ""
    start = first.start() if (first := _class_name().search(masked(rest))) else 0
    if not sex and not ancestry_named(rest[:start]):
        return "", line
    return capitalized(rest[:start].strip()), capitalized(rest[start:])


def as_party_member(sheet: Sheet) -> Sheet:
    """A player character, or a companion if it is an animal. Neither is worth experience to defeat."""
    return sheet.but(role="companion" if sheet.type == "animal" else "pc", challenge="", xp_award=0)
