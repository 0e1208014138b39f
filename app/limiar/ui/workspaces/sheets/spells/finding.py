"""Finding a spell by words of either language, among the list's and the GM's own."""

import re
from collections.abc import Iterable
from functools import cache

from limiar.content.building.guesses import casting_classes
from limiar.content.spellbook import learned
from limiar.content.spells import key_named, listings
from limiar.model.base import Text
from limiar.model.powers import Casting, Power
from limiar.model.sheet import Sheet
from limiar.text import names
from limiar.text.language import fold, say, sort_key, translate
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import level_title
from limiar.ui.kit.search_box import Found

_MOST = 40
_USES = re.compile(r"[\s,(]*\b(?:(\d{1,3})\s*/\s*(?:day|dia)|at will|[àa] vontade)\b[\s:)]*", re.IGNORECASE)
_LEVEL = re.compile(r"(.*[^\s,(])[\s,(]+(\d)\)?")
_ROMAN = dict(zip("123456789", ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), strict=True))


def words(text: str) -> str:
    """Each after a space, so that the start of one can be looked for."""
    return "".join(
        f" {_ROMAN.get(word, word)}" for word in re.findall(r"\w+", re.sub("['’]", "", fold(text)))
    )


def _both(name: Text) -> tuple[str, ...]:
    return (words(name),) if isinstance(name, str) else (words(name.en), words(name.pt_BR))


@cache
def index() -> dict[str, tuple[str, ...]]:
    return {key: _both(listing.name) for key, listing in listings().items()}


def _fits(wanted: str, names: tuple[str, ...]) -> bool:
    return any(all(f" {word}" in name for word in wanted.split()) for name in names)


def matches(query: str, name: Text) -> bool:
    return _fits(words(query), _both(name))


def offers(
    query: str, sheet: Sheet, own: Iterable[Power], casting: Casting | None = None
) -> list[Found[Power]]:
    """Whole names first, then the GM's own and its classes'; last, the name as typed.

    "3/day" or "at will" makes it a spell-like ability, and a digit after an unknown name is its level.
    """
    daily = 0
    if uses := _USES.search(query):
        query, casting, daily = query.replace(uses[0], " ", 1), "innate", int(uses[1] or 0)
    wanted, exact, classes = (
        words(query),
        key_named(query) if not re.search(r"\d", query) else None,
        casting_classes(sheet),
    )
    ranked: list[tuple[tuple[object, ...], str | Power]] = []

    def weigh(found: str | Power, name: Text, both: tuple[str, ...], *, near: bool) -> None:
        whole = wanted in both or found == exact
        if whole or _fits(wanted, both):
            starts = any(each.startswith(wanted) for each in both)
            ranked.append(
                ((not whole, isinstance(found, str), not near, not starts, sort_key(say(name))), found)
            )

    for power in own:
        weigh(power, power.name, _both(power.name), near=True)
    for key, listing in listings().items():
        weigh(
            key,
            listing.name,
            index()[key],
            near=any(listing.level_for(c.spell_list) is not None for c, _ in classes),
        )
    ranked.sort(key=lambda pair: pair[0])
    kept = translate("Spells", "Your library")
    sources = [
        (found, names.school_name(listings()[found].school) if isinstance(found, str) else kept)
        for _, found in ranked[:_MOST]
    ]
    if wanted and (not ranked or ranked[0][0][0]):
        sources.append((_as_typed(query.strip()), unlisted_text()))
    return [_found(learned(sheet, found, casting), source, daily) for found, source in sources]


def unlisted_text() -> str:
    return translate("Spells", "A spell that is not on the list")


def _as_typed(text: str) -> Power:
    typed = _LEVEL.fullmatch(text)
    return Power(name=typed[1], spell_level=int(typed[2])) if typed else Power(name=text, spell_level=1)


def _found(power: Power, source: str, daily: int) -> Found[Power]:
    way = "" if power.spell_level is None else names.casting_name(power.casting)
    cells = say(power.name), dotted((level_title(power.spell_level), way)), source
    return Found((power.key, source), cells, power.but(daily_uses=daily) if daily else power)
