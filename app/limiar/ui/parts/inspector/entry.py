"""Reading what is typed in the damage field: "17", "2d6+3 slashing magic + 1d6 fire", "+8", "5 temp"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from limiar.model.base import Language
from limiar.model.commands import Damage, GrantTemporaryHp, Heal
from limiar.model.dice import DiceError, parse_dice
from limiar.model.items import DamageDice
from limiar.model.vocabulary import PHYSICAL, Bypass, DamageType
from limiar.text.figures import dice_problem
from limiar.text.language import fold, translate, using_language
from limiar.text.names import bypass_name, damage_name

_WORDS = re.compile(r"([^\W\d]{2,}(?:[\s,/-]+(?:[^\W\d]{2,}|e\b))*)")
_ONE_AMOUNT = re.compile(r"\s*(?:\d+|\d*\s*d\s*[\d%]+(?:\s*[-+−]\s*\d+)*)\s*")
_FILLERS = ("and", "e", "de", "of", "dano", "damage", "energy", "energia", "hp", "pa", "pv")
_SHORTEST = 3
# Other ways to say them. They are understood in either language, so they are not translated.
_SYNONYMS = {
    "nonlethal": ("nonlethal", "non lethal", "nao letal", "nl"),
    "temporary": ("temporary", "temporarios"),
    "magic": ("magical", "magico"),
    "epic": ("epico",),
    "slashing": ("cortante",),
    "piercing": ("perfurante",),
    "bludgeoning": ("contusao", "contundente"),
    "electricity": ("eletrico", "lightning"),
    "negative": ("negativo",),
    "positive": ("positivo",),
}


class EntryError(ValueError):
    """Its text is the sentence to show."""


def _split(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall(r"\w+", fold(text)) if word not in _FILLERS)


@cache
def _phrases() -> dict[tuple[str, ...], str]:
    phrases = {_split(name): key for key, names in _SYNONYMS.items() for name in names}
    for language in get_args(Language):
        with using_language(language):
            phrases |= {_split(bypass_name(key)): key for key in get_args(Bypass)}
            phrases |= {_split(damage_name(key)): key for key in get_args(DamageType)}
    return phrases


def _meaning(typed: tuple[str, ...]) -> str | None:
    """Of a phrase in full, or cut short so that it fits no other."""
    if typed in _phrases() or min(map(len, typed)) < _SHORTEST:
        return _phrases().get(typed)
    alike = (phrase for phrase in _phrases() if len(phrase) == len(typed))
    found = {_phrases()[phrase] for phrase in alike if all(map(str.startswith, phrase, typed))}
    return found.pop() if len(found) == 1 else None


def _meanings(text: str) -> Iterator[Any]:
    words = _split(text)
    while words:
        size = 2 if _meaning(words[:2]) else 1  # "cold iron" before "cold"
        if (meaning := _meaning(words[:size])) is None:
            problem = translate(
                "Tools", "“{words}” is not a type of damage. Try 17, 2d6+3 fire, or +8 to heal."
            )
            raise EntryError(problem.format(words=words[0]))
        yield meaning
        words = words[size:]


def read_amount(expression: str) -> str:
    try:
        dice = parse_dice(expression)
    except DiceError as error:
        raise EntryError(dice_problem(error)) from error
    if dice.highest < 1:
        raise EntryError(translate("Tools", "The amount must be at least 1."))
    return str(dice)


def _unclear() -> EntryError:
    return EntryError(translate("Tools", "Give each amount one type, as in 1d8+4 slashing + 1d6 fire."))


def _amounts(text: str) -> Iterator[tuple[str, list[Any]]]:
    """Each dice expression, with what the words after it mean."""
    *pieces, rest = _WORDS.split(text)
    if not pieces:
        yield rest, []
    elif rest.strip():
        raise _unclear()
    for expression, words in zip(pieces[::2], pieces[1::2], strict=True):
        yield expression.strip(), list(_meanings(words))


def _part(expression: str, meanings: list[Any], usual: DamageType) -> DamageDice:
    dice, types = read_amount(expression), {m for m in meanings if m in get_args(DamageType)}
    # "1d8+4 + 1d6 fire" could be all fire, or a flaming sword.
    if len(types) > 1 or (types - PHYSICAL and not _ONE_AMOUNT.fullmatch(expression)):
        raise _unclear()
    return DamageDice(dice=dice, type=types.pop() if types else usual)


def read_entry(
    text: str, targets: tuple[str, ...], usual: DamageType = "physical"
) -> Damage | Heal | GrantTemporaryHp:
    """`usual` is the type of an amount that names none."""
    text = fold(text).strip()
    sign = text[0] if text.startswith(("+", "-", "−")) else ""
    (first, said), *others = _amounts(text.removeprefix(sign))
    meanings = dict.fromkeys([*said, *(meaning for _, more in others for meaning in more)])
    if "temporary" in meanings:
        if others or len(meanings) > 1 or sign not in ("", "+"):
            raise EntryError(translate("Tools", "Temporary hit points go alone, as in 5 temp."))
        return GrantTemporaryHp(targets=targets, dice=read_amount(first))
    if sign == "+":
        if others or meanings:
            raise EntryError(translate("Tools", "Healing has no type. Leave out the + to deal damage."))
        return Heal(targets=targets, dice=read_amount(first))
    return Damage(
        targets=targets,
        parts=(_part(first, said, usual), *(_part(dice.lstrip("+,;"), more, usual) for dice, more in others)),
        counts_as=tuple(m for m in meanings if m in get_args(Bypass) and m not in PHYSICAL),
        nonlethal="nonlethal" in meanings,
    )
