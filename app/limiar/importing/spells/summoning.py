"""The monsters' ability: "summon (level 4, 1 glabrezu 20% or 1d2 vrocks 50%)"."""

import re
from functools import cache

from limiar.content.glossary import both, capitalized, singulars
from limiar.content.shelf import Shelf
from limiar.content.spells import spell
from limiar.model.amounts import Duration
from limiar.model.payloads import Summon, Variant
from limiar.model.powers import Power
from limiar.resources import RESOURCES

_LEVEL = re.compile(r"(?:level|n[ií]vel|c[ií]rculo) (\d)\b[,;]?|(\d)o (?:n[ií]vel|c[ií]rculo)[,;]?")
_CALLED = re.compile(r"(?:any |um |uma |an? )?([1-9]d[1-9]\d?(?:\+\d)?|[1-9]\d?)? ?([^\W\d].*?)(?: at| com)?")
_CHANCE = re.compile(r" ?(\d{1,2}|100) ?%")
_MOST = 10


def summoning(name: str, note: str) -> Power | None:
    """None if it does not say its level and what it calls."""
    level = _LEVEL.search(note)
    if not level:
        return None
    choices: list[Variant] = []
    chance = 100  # one that is printed last holds for all those before it
    listed = re.sub(r" ?\[.*?\]", "", note[level.end() :])
    for part in reversed(re.split(r"[,;]| (?:or|ou) (?=\d|um|an? )", listed)[:_MOST]):
        chance = int(stated[1]) if (stated := _CHANCE.search(part)) else chance
        if called := _CALLED.fullmatch(said := _CHANCE.sub("", part).strip()):
            forms = (*singulars(called[2].lower()), re.sub(r"i$", "us", called[2].lower()))
            ours = next((_shipped()[form] for form in forms if form in _shipped()), None)
            summon = Summon(among=ours or called[2], count=called[1] or "1", chance=chance)
            choices.insert(0, Variant(name=capitalized(said), outcomes=(summon,), narrated=not ours))
    if not choices:
        return None
    alone = choices[0] if len(choices) == 1 else Variant()
    return spell("summon_monster_i").but(
        name=capitalized(name) if " " in name else both("summon", "invocar"),
        text="",
        spell_level=int(level[1] or level[2]),
        duration=Duration(dice="1", unit="hours"),
        outcomes=alone.outcomes,
        narrated=alone.narrated,
        choices=() if alone.outcomes else tuple(choices),
    )


@cache
def _shipped() -> dict[str, str]:
    """The English names of the creatures that can be called, by their names in lower case."""
    shelves = [Shelf([path]) for path in sorted(RESOURCES.glob("*/creatures/*.toml"))]
    named = (shelf.words(key).get("name", []) for shelf in shelves for key in shelf.files)
    return {name.lower(): names[0] for names in named for name in names}
