"""The features and powers that a build gives, read from `resources/classes`.

A class's file has `[[features]]` and `[[powers]]`, written as `settling.py` describes. Besides:

- `needs` names a choice and its option, as in "channel:positive".
- `like` names an entry of `common.toml`, whose fields it takes wherever it states none.
- `aka` are other names that blocks print, and `under` the headings that bring it along, as its pool does.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from limiar.content.building.ancestries import ancestries
from limiar.content.building.choices import choices_of
from limiar.content.building.classes import classes_of, read, words
from limiar.content.building.granted import given_by
from limiar.content.building.settling import Ability, Settler
from limiar.model.base import Text
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power
from limiar.resources import RESOURCES


class Gift(NamedTuple):
    ability: Ability
    giver: Text  # the class or the ancestry
    level: int  # in that class; 0 for an ancestry's


def gifts(build: Build) -> dict[str, Gift]:
    """By key. Of two classes' features of one name, the higher class's counts."""
    ancestry = ancestries().get(build.ancestry)
    found = {trait.key: Gift(trait, ancestry.name, 0) for trait in ancestry.traits} if ancestry else {}
    for each, level in sorted(classes_of(build), key=lambda pair: -pair[1]):
        if each.icon and entries_of(each.key):
            chosen = (one for of in choices_of(build) if of.of == each.key for one in given_by(of, build))
            for ability, first in (*_listed(build, each.key, level), *chosen):
                found.setdefault(ability.key, Gift(ability, each.name, first))
    return found


@cache
def boons() -> list[Feature]:
    """Those that are added by name, such as a familiar's gift."""
    return [one for one, _ in _listed(Build(), "boons", 1) if isinstance(one, Feature)]


def boon_named(name: str) -> Feature | None:
    return next((one for one in boons() if words(name) in _spellings(one.name)), None)


def _spellings(name: Text) -> list[str]:
    return [words(one) for one in ((name,) if isinstance(name, str) else (name.en, name.pt_BR))]


@cache
def entries_of(of: str) -> tuple[tuple[dict[str, Any], type[Ability]], ...]:
    """Those of a class's file, if it has one."""
    if not (RESOURCES / "classes" / f"{of}.toml").exists():
        return ()
    return tuple(
        (read("classes", "common.toml").get(listed.get("like"), {}) | listed, model)
        for shelf, model in (("features", Feature), ("powers", Power))
        for listed in read("classes", f"{of}.toml").get(shelf, ())
    )


def _listed(build: Build, of: str, level: int) -> Iterator[tuple[Ability, int]]:
    settler = Settler(build, level)
    for entry, model in entries_of(of):
        if settler.meets(entry.get("needs", "")) and (first := entry.get("level", 1)) <= level:
            yield settler.built(entry, model), first
