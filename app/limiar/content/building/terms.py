"""The numbers that a build gives, each with a term for every class that has a part in it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from limiar.content.building import classes
from limiar.content.building.ancestries import ancestries
from limiar.content.building.choices import choices_of
from limiar.content.building.classes import CharacterClass, class_of, classes_of
from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Term
from limiar.model.builds import Build, Progression, Spellcasting
from limiar.model.vocabulary import SAVES, SKILLS, Save, Skill

CLASS_SKILL_BONUS = 3


class Caster(NamedTuple):
    key: str
    name: Text
    casting: Spellcasting
    caster_level: int
    slots: dict[int, Breakdown]  # by spell level, without the domain's
    domain: bool
    known: dict[int, int]  # by spell level; empty for one who prepares

    @property
    def daily(self) -> tuple[int, ...]:
        """As a sheet keeps them."""
        most = max(self.slots, default=-1)
        return tuple(self.slots[n].total if n in self.slots else 0 for n in range(most + 1))


class Terms(NamedTuple):
    """A number has no terms if no class with a progression was taken."""

    bab: Breakdown
    saves: dict[Save, Breakdown]
    max_hp: Breakdown
    sneak_dice: Breakdown
    skill_points: Breakdown
    feats: Breakdown  # how many, bonus feats included
    class_skills: tuple[Skill, ...]
    skills: dict[Skill, int]  # ranks, and the bonus of a class skill
    casters: list[Caster]  # the highest caster level first


def _sum(terms: Iterable[Term]) -> Breakdown:
    kept = tuple(terms)
    return Breakdown(sum(term.value for term in kept), kept)


def _named(name: Text, value: int) -> Term:
    return Term("feature", value, name=name)


def _own(build: Build) -> list[Term]:
    """What a monster's Hit Dice give is typed, and its classes add to that."""
    return [Term("base", 0)] * bool(build.hit_dice)


def terms_of(build: Build) -> Terms:
    taken = [(each, each.progression, level) for each, level in classes_of(build) if each.progression]

    def by_class(value: Callable[[Progression, int], int]) -> Breakdown:
        return _sum([*_own(build), *(_named(each.name, value(one, level)) for each, one, level in taken)])

    def save_terms(save: Save) -> Breakdown:
        return by_class(lambda progression, level: classes.base_save(progression, save, level))

    trained = tuple(skill for skill in SKILLS if any(skill in one.class_skills for _, one, _ in taken))
    ranks = {skill: min(rank, build.level or rank) for skill, rank in build.ranks.items() if rank}
    casters = (_caster(build, *one) for one in classes.casting_levels(build))
    return Terms(
        by_class(classes.base_attack),
        {save: save_terms(save) for save in SAVES},
        _hit_points(build),
        _sum(_named(each.name, dice) for each, dice in classes.sneak_dice(build)),
        _skill_points(build),
        _feats(build),
        trained,
        {skill: rank + CLASS_SKILL_BONUS * (skill in trained) for skill, rank in ranks.items()},
        sorted(filter(None, casters), key=lambda caster: -caster.caster_level),
    )


def rolls(build: Build) -> list[int | None]:
    """What each level's Hit Die counts as; None where its class has none."""
    dice = [one.hit_die if (one := class_of(build, level.of).progression) else None for level in build.levels]
    return [
        die and (level.roll or (die // 2 + 1 if n or build.hit_dice else die))
        for n, (level, die) in enumerate(zip(build.levels, dice, strict=True))
    ]


def _hit_points(build: Build) -> Breakdown:
    rolled = [(level.of, roll) for level, roll in zip(build.levels, rolls(build), strict=True) if roll]
    con = (build.scores.get("con", 10) - 10) // 2  # the rules add a belt's
    dice = [
        _named(class_of(build, key).name, sum(roll for of, roll in rolled if of == key))
        for key in dict.fromkeys(key for key, _ in rolled)
    ]
    # No level gives less than 1.
    return _sum([*dice, Term("con", sum(max(con, 1 - roll) for _, roll in rolled))] if dice else _own(build))


def _skill_points(build: Build) -> Breakdown:
    taken = [
        (each.name, each.progression.skill_points, n) for each, n in classes_of(build) if each.progression
    ]
    terms = [_named(name, points * levels) for name, points, levels in taken]
    wits = (build.scores.get("int", 10) - 10) // 2
    if taken:
        terms.append(Term("int", sum(max(wits, 1 - points) * levels for _, points, levels in taken)))
    if taken and (ancestry := ancestries().get(build.ancestry)) and ancestry.skill_points:
        terms.append(_named(ancestry.name, ancestry.skill_points * len(build.levels)))
    return _sum(terms)


def _feats(build: Build) -> Breakdown:
    terms = [Term("level", (build.level + 1) // 2)]
    if build.levels and (ancestry := ancestries().get(build.ancestry)):
        terms.append(_named(ancestry.name, ancestry.feats))
    terms += [
        _named(each.name, sum(n <= level for n in each.bonus_feats)) for each, level in classes_of(build)
    ]
    picked = (choice.options[key] for choice in choices_of(build) for key in choice.played(build))
    terms += [_named(option.name, option.feats) for option in picked]
    return _sum(term for term in terms if term.value)


def _caster(build: Build, each: CharacterClass, casting: Spellcasting, level: int) -> Caster | None:
    if not casting.caster_level(level):
        return None
    modifier = build.modifier(casting.ability)
    slots = {
        n: _sum((_named(each.name, daily), Term(casting.ability, classes.bonus_spells(modifier, n))))
        for n, daily in classes.spell_row("daily", casting, level).items()
    }
    chosen = (
        one.options[key] for one in choices_of(build) if one.of == each.key for key in one.played(build)
    )
    domain = casting.domain or any(option.domain for option in chosen)
    known = classes.spell_row("known", casting, level)
    return Caster(each.key, each.name, casting, casting.caster_level(level), slots, domain, known)
