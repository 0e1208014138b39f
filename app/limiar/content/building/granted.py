"""What domains, schools, bloodlines, rage powers, rogue talents and hexes give, from `resources/granted`.

An entry is written as `settling.py` describes, with the short forms of a spell and these others:

- `kind` is "spell_like", "power" or "feature". Domains, schools and bloodlines default to the first, and
  the rest to the last. A power has "$uses" a day unless it says otherwise.
- `spell` names a spell, and `like` another entry, whose fields it takes wherever it states none.
- `aka` are other names that blocks print, and `about` what their brackets must then say.
- `feats` are those that it adds to the ones to choose.
- Its words are `level`, `half` of that, the class's ability `modifier`, `uses` (3 and that modifier),
  `dc` (in a text, `dc_now`), `sneak` dice, and those of the option that gives it. With no `energy`, its
  user picks one.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from limiar.content import spells
from limiar.content.building.choices import Choice, all_choices
from limiar.content.building.classes import sneak_dice
from limiar.content.building.settling import Ability, Settler
from limiar.content.granted import MAGIC, entry_of
from limiar.model.base import Bilingual
from limiar.model.builds import Build
from limiar.model.payloads import Variant
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import Ability as Score

ENERGIES = {
    "acid": Bilingual(en="Acid", pt_BR="Ácido"),
    "cold": Bilingual(en="Cold", pt_BR="Frio"),
    "electricity": Bilingual(en="Electricity", pt_BR="Eletricidade"),
    "fire": Bilingual(en="Fire", pt_BR="Fogo"),
}
_NOT_FIELDS = ("kind", "spell", "aka", "about", "feats")
_OF_A_SPELL = ("spell_level", "components", "touch")  # that a supernatural copy of one lacks
_USUAL_USES = 3
_MOST_TAKEN = 3


def given_by(choice: Choice, build: Build) -> Iterator[tuple[Ability, int]]:
    """Each with the class level that brings it. A pick made too early is had all the same."""
    picks, level = choice.played(build), choice.level(build)
    for pick in dict.fromkeys(picks) if choice.score else ():
        option = choice.options[pick]
        words = {**(option.value or {}), "taken": min(_MOST_TAKEN, picks.count(pick))}
        for key in option.gives:
            first = choice.levels[picks.index(pick)] if choice.shelf != MAGIC else first_level(MAGIC, key)
            if first <= level:
                yield as_chosen(choice, key, build, words), first
        for rank, key in enumerate(option.spells, 1) if choice.teaches else ():
            if (first := 2 * rank + 1) <= build.classes[choice.of]:
                yield spells.spell(key, choice.of).but(spell_level=rank, caster=choice.of), first


def as_chosen(choice: Choice, key: str, build: Build, words: Mapping[str, Any] = {}) -> Ability:
    assert choice.score
    return granted(choice.shelf, key, choice.level(build), choice.score, build, words)


def giver_of(shelf: str, key: str, build: Build) -> Choice | None:
    """The choice, of the highest of its classes that has one, that could give it."""
    own = (
        one for one in all_choices().values() if one.score and one.of in build.classes and one.shelf == shelf
    )
    giving = (one for one in own if any(key in option.gives for option in one.options.values()))
    return max(giving, key=lambda one: one.level(build), default=None)


def first_level(shelf: str, key: str) -> int:
    return int(entry_of(shelf, key).get("level", 1))


def granted(
    shelf: str, key: str, level: int, score: Score, build: Build, words: Mapping[str, Any] = {}
) -> Ability:
    """At that class level, for one whose class goes by that ability."""
    entry = entry_of(shelf, key)
    if "energy" not in words and _has_energy(shelf, key):
        return _of_any_energy(
            {one: granted(shelf, key, level, score, build, {**words, "energy": one}) for one in ENERGIES}
        )
    settler = Settler(build, max(level, first_level(shelf, key)), {**_words(level, score, build), **words})
    kind = entry.get("kind", "spell_like" if shelf == MAGIC else "feature")
    own = {name: value for name, value in entry.items() if name not in _NOT_FIELDS}
    if kind == "feature":
        lent = [{"name": own["name"], "text": own["text"], **power} for power in own.get("powers", ())]
        during = "rage" if shelf == "rage_power" else ""
        return settler.built({**own, "powers": lent, "during": during}, Feature)
    usual: dict[str, Any] = {}
    if "spell" in entry:
        copied = vars(spells.spell(entry["spell"])).items()
        usual = {name: value for name, value in copied if kind == "spell_like" or name not in _OF_A_SPELL}
    usual["ability"] = score
    if kind == "spell_like":
        usual.setdefault("spell_level", (first_level(shelf, key) + 1) // 2)
        usual |= {"casting": "innate", "caster_level": level}
    return spells.power_from(settler.fields({"daily_uses": "$uses", **own}), **usual)


def _words(level: int, score: Score, build: Build) -> dict[str, Any]:
    modifier = build.modifier(score)
    return {
        "level": level,
        "half": max(1, level // 2),
        "modifier": max(1, modifier),
        "uses": max(1, _USUAL_USES + modifier),
        "dc": {"of": score, "base": 10 + level // 2},
        "dc_now": 10 + level // 2 + modifier,
        "sneak": sum(dice for _, dice in sneak_dice(build)) or (level + 1) // 2,
        "area": {"shape": "cone", "feet": 30},
        "taken": 1,
    }


@cache
def _has_energy(shelf: str, key: str) -> bool:
    return "$energy" in str(entry_of(shelf, key))


def _of_any_energy(ways: dict[str, Ability]) -> Ability:
    """A feature cannot ask, so it goes without whatever depends on the energy."""
    first, second, *_ = ways.values()
    if isinstance(first, Feature):
        blank = Feature(name=first.name)
        return first.but(
            **{name: getattr(blank, name) for name, value in first if value != getattr(second, name)}
        )
    powers = {energy: one for energy, one in ways.items() if isinstance(one, Power)}
    choices = (Variant(name=ENERGIES[energy], outcomes=one.outcomes) for energy, one in powers.items())
    return first.but(outcomes=(), choices=tuple(choices))
