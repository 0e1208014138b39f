"""A typed ancestry or class in the current language, if Limiar knows it. Any other words stay as typed."""

import re
from functools import cache

from limiar.model.sheet import Sheet
from limiar.text.language import current_language, fold, say

# A class's whole name: a "cavaleiro arcano" is no cavalier, and brackets hold archetypes.
_CLASS = re.compile(r"\([^()]*\)|(^\s*|[/,;+]\s*)([^\W\d_]+(?: [^\W\d_]+)*)(?=\s*(?:[\d(/,;+]|$))")


def ancestry_text(sheet: Sheet) -> str:
    from limiar.content.building.ancestries import ancestry_named  # not needed to start
    from limiar.content.building.classes import words

    typed = sheet.ancestry
    if not isinstance(typed, str) or not (known := ancestry_named(typed)):
        return say(typed)
    name = typed.partition("(")[0].rstrip()
    is_english = words(name) == words(known.name.en)
    return typed if is_english == (current_language() == "en") else say(known.name) + typed[len(name) :]


def classes_text(sheet: Sheet) -> str:
    if not (isinstance(sheet.classes, str) and sheet.classes):
        return say(sheet.classes)
    foreign = _foreign(current_language())

    def translated(found: re.Match[str]) -> str:
        name = found[2] and foreign.get(fold(found[2]))
        return found[1] + name if name else found[0]

    return _CLASS.sub(translated, sheet.classes)


@cache
def _foreign(language: str) -> dict[str, str]:
    """Each class's name in that language, by its names in the other. An evoker says more than "wizard"."""
    from limiar.content.building.classes import stock_classes  # not needed to start

    named = [each for each in stock_classes().values() if each.names]
    if language != "en":
        return {each.key: each.names[0].capitalize() for each in named}
    return {
        fold(name): each.key.capitalize()
        for each in named
        for name in each.names[:2]  # its masculine and feminine
    }
