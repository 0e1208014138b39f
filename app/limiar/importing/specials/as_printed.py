"""A class's ability with the numbers that a block prints beside its name, as in "(+2 damage, 6/day)"."""

import re
from typing import Any, TypeVar

from limiar.content.building.granted import ENERGIES
from limiar.importing.specials.outcomes import TYPES
from limiar.model.amounts import Duration, Scale
from limiar.model.base import Bilingual, Frozen
from limiar.model.breakdown import Modifier
from limiar.model.dice import parse_dice
from limiar.model.payloads import Cure, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Feature, Power

_Ability = TypeVar("_Ability", bound=Feature | Power)
_USES = re.compile(r"\b([1-9]\d{0,2})(?: (?!f[et])[a-z]+)? ?(?:/ ?d(?:ay|ia)|points?|pontos?)\b")
_DC = re.compile(r"\b(?:dc|cd) ?(\d\d?)\b")
_DICE = re.compile(r"\b[1-9]\d?d[1-9]\d?(?:\+\d{1,3})?(?!\d)")
_ROUNDS = re.compile(r"\b([1-9]\d?) (?:rounds?|rodadas?)\b(?! ?/)")
_BONUS = re.compile(r"(?<!\w)\+([1-9]\d?)\b")
_TO_HIT = re.compile(r"\+(\d\d?) (?:to |on |no |em |de )?(?:attack|hit|ataque)")


def energy_in(numbers: str) -> dict[str, str]:
    """As the words of an entry."""
    named = (TYPES.get(word) for word in re.findall(r"\w+", numbers))
    return next(({"energy": one} for one in named if one in ENERGIES), {})


def uses_in(numbers: str) -> int | None:
    return int(found[1]) if (found := _USES.search(numbers)) else None


def bonus_in(numbers: str) -> int | None:
    """The first that is not to hit."""
    return int(found[1]) if (found := _BONUS.search(_TO_HIT.sub("", numbers))) else None


def as_printed(ability: _Ability, numbers: str, *, bonuses: bool = True) -> _Ability:
    """`numbers` are in lower case. Without `bonuses`, only one to hit is taken, as a smite's is."""
    uses, dice = uses_in(numbers), _DICE.search(numbers)
    dc, rounds, bonus = (
        int(found[1]) if (found := one.search(numbers)) else 0 for one in (_DC, _ROUNDS, _BONUS)
    )
    bonus, to_hit = bonus * bonuses, None if bonuses else _TO_HIT.search(numbers)

    def own(part: Frozen) -> dict[str, object]:
        if isinstance(part, SavingThrow) and dc:
            return {"dc": dc}
        if isinstance(part, Hurt | Cure) and dice and part.dice != "0":
            return {"dice": dice[0], "count": 1, "plus": 0}
        if isinstance(part, Modifier) and bonus and (isinstance(part.value, Scale) or part.value > 0):
            return {"value": bonus}
        if isinstance(part, Modifier) and to_hit and (part.stat == "attack" or part.type == "deflection"):
            return {"value": int(to_hit[1])}
        if isinstance(part, EffectSpec) and bonus and part.bleed:
            return {"bleed": str(bonus)}
        if isinstance(part, Duration) and rounds and part.unit == "rounds":
            return {"dice": str(rounds), "count": 1, "plus": 0}
        return {"daily_uses": uses} if isinstance(part, Power | Feature) and uses and part.daily_uses else {}

    def printed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(printed, value))
        if not isinstance(value, Frozen) or isinstance(value, Bilingual):
            return value
        return value.but(
            **{**{name: printed(part) for name, part in vars(value).items() if part}, **own(value)}
        )

    changed: _Ability = printed(ability) if uses or dice or dc or rounds or bonus or to_hit else ability
    if dice and isinstance(changed, Power) and changed.splash:
        return changed.but(splash=parse_dice(dice[0]).lowest)
    return changed
