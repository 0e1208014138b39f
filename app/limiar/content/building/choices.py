"""What a class leaves to its player: a favored enemy, a weapon group, a domain."""

from collections.abc import Mapping, Set
from functools import cache
from typing import Any

from limiar.content.building.classes import read
from limiar.content.creatures import worded
from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.builds import Build


class Option(Frozen):
    name: Bilingual
    level: int = 1  # from which the rules offer it
    value: Any = None  # what a feature takes from it, if not its key
    implied_by: tuple[str, ...] = ()  # words of the sheet's classes, or alignments
    domain: bool = False  # it gives one more slot at each spell level


class Choice(Frozen):
    key: str
    of: str  # a class's key
    name: Bilingual
    levels: tuple[int, ...]  # one pick at each
    options: Mapping[str, Option] = {}  # none: it is typed
    default: str = ""  # played until it is made
    raised_by: str = ""  # the choice that says which of its picks grow; with none, all the earlier ones do

    def due(self, build: Build) -> int:
        reached = sum(one.of == self.of for one in build.levels)
        return sum(level <= reached for level in self.levels) if reached else 0

    def made(self, build: Build) -> tuple[Text, ...]:
        """Picks beyond its level are kept for when the level comes back."""
        return build.choices.get(self.key, ())[: self.due(build)]

    def played(self, build: Build) -> list[str]:
        """The keys of the options that count."""
        picks = [pick for pick in self.made(build) if isinstance(pick, str) and pick in self.options]
        return picks or [self.default] * bool(self.default and self.due(build))

    def names(self, build: Build) -> list[Text]:
        return [
            self.options[pick].name if isinstance(pick, str) and pick in self.options else pick
            for pick in self.made(build)
        ]

    def rank(self, build: Build, pick: str) -> int:
        """1 for a new pick. A raise that is not yet chosen goes to the first."""
        picks = self.played(build)
        if not self.raised_by:
            return self.due(build) - picks.index(pick)
        raising = all_choices()[self.raised_by]
        raised = [one for one in raising.played(build) if one in picks]
        return 1 + raised.count(pick) + (raising.due(build) - len(raised)) * (pick == picks[0])


@cache
def all_choices() -> Mapping[str, Choice]:
    listed = read("classes", "choices.toml")

    def options(fields: dict[str, Any]) -> dict[str, Any]:
        found = fields.get("options", {})
        if isinstance(found, str):  # another choice's
            return options(listed[found])
        return {key: worded({"name": one} if isinstance(one, list) else one) for key, one in found.items()}

    return {
        key: Choice.model_validate({**worded(fields), "key": key, "options": options(fields)})
        for key, fields in listed.items()
    }


def choices_of(build: Build) -> list[Choice]:
    return [choice for choice in all_choices().values() if choice.due(build)]


def implied_choices(build: Build, told: Set[str]) -> dict[str, tuple[Text, ...]]:
    return {
        choice.key: (key,)
        for choice in choices_of(build)
        for key, option in choice.options.items()
        if not told.isdisjoint(option.implied_by)
    }
