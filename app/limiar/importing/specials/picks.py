"""The options of a class that a block prints in brackets, as in "favored enemy (elves +4, undead +2)"."""

import re
from functools import cache, lru_cache

from limiar.content.building.choices import all_choices
from limiar.importing.specials.universal import plain

_ITEM = re.compile(r"(?:[^,;()\[\]]|\([^()]*\)|\[[^\[\]]*\])+")
_BONUS = re.compile(r"\+ ?([1-9]\d?)\b")
_FILLER = frozenset(("of", "de", "do", "da"))
_ENDINGS = re.compile(r"(?:(ves)|(oes)|e?s|e)$")
_A_RANK = 2  # of a bonus
_MOST_LISTED = 30


def items_in(entry: str) -> list[str]:
    """Those within its outer brackets."""
    inside = entry.partition("(")[2]
    return [one.strip() for one in _ITEM.findall(inside.removesuffix(")")) if one.strip()][:_MOST_LISTED]


def _stems(text: str) -> frozenset[str]:
    """Its words, alike in the singular and the plural."""
    words = (word for word in plain(text).split() if word.isalpha() and word not in _FILLER)
    return frozenset(
        _ENDINGS.sub(lambda end: "f" if end[1] else "ao" if end[2] else "", word) for word in words
    )


@cache
def _spellings(choice: str) -> dict[frozenset[str], str]:
    options = all_choices()[choice].options.items()
    return {_stems(name): key for key, one in options for name in (one.name.en, one.name.pt_BR, *one.aka)}


@lru_cache(maxsize=512)
def picks_in(choice: str, entry: str) -> dict[str, float]:
    """Each with its rank. A kind of humanoid that is no option, such as "catfolk +2", is kept as it is."""
    found: dict[str, float] = {}
    shared = _BONUS.search(re.sub(r"\(.*\)", "", entry))
    for item in items_in(entry):
        stems, bonus = _stems(item), _BONUS.search(item) or shared
        held = [one for one in _spellings(choice) if one <= stems]
        keys = [_spellings(choice)[one] for one in held if not any(one < other for other in held)]
        others = [word for word in plain(item).split() if word.isalpha() and not word.startswith("humanoid")]
        if not keys and all_choices()[choice].raised_by and len(others) == 1:
            keys = [others[0].removesuffix("s")]
        found |= dict.fromkeys(keys, int(bonus[1]) / _A_RANK if bonus else 1)
    return found
