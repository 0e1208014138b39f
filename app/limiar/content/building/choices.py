"""What a class leaves to its player: a favored enemy, a weapon group, a domain."""

from collections.abc import Mapping, Set
from functools import cache
from typing import Any

from limiar.content import granted
from limiar.content.building.classes import read
from limiar.content.creatures import worded
from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.builds import Build
from limiar.model.vocabulary import Ability

ANOTHER = "another"  # the option for one that is not in the Core Rulebook
_ANOTHER = {ANOTHER: ["Another, from elsewhere", "Outra opção, de outra fonte"]}


class Option(Frozen):
    name: Bilingual
    aka: tuple[str, ...] = ()  # other names that blocks print
    level: int = 1  # from which the rules offer it
    value: Any = None  # what a feature takes from it, if not its key
    implied_by: tuple[str, ...] = ()  # words of the sheet's classes, or alignments
    domain: bool = False  # it gives one more slot at each spell level
    gives: tuple[str, ...] = ()  # the keys of entries of `resources/granted`
    spells: tuple[str, ...] = ()  # one of each level from 1
    feats: int = 0  # more to choose


class Choice(Frozen):
    key: str
    of: str  # a class's key
    name: Bilingual
    aka: tuple[str, ...] = ()  # the headings under which blocks print its picks, if those are read
    levels: tuple[int, ...]  # one pick at each
    needs: str = ""  # another choice and its option, as in "nature_bond:domain"
    default: str = ""  # played until it is made
    raised_by: str = ""  # the choice that says which of its picks grow; with none, all the earlier ones do
    shelf: str = granted.MAGIC  # of what its options give. Any other's entries are its options
    score: Ability | None = None  # on which their uses and DCs depend; None: they give nothing
    helped_by: tuple[str, ...] = ()  # the classes whose levels also count for them
    teaches: bool = False  # its options' spells become known, rather than fill a domain's slots

    @property
    def options(self) -> Mapping[str, Option]:
        """None: it is typed."""
        return _options(self.key)

    def level(self, build: Build) -> int:
        return sum(one.of == self.of or one.of in self.helped_by for one in build.levels)

    def due(self, build: Build) -> int:
        reached = sum(one.of == self.of for one in build.levels)
        return sum(level <= reached for level in self.levels) if reached and is_met(self.needs, build) else 0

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
    def own(fields: dict[str, Any]) -> dict[str, Any]:
        return worded({name: value for name, value in fields.items() if name not in ("options", "among")})

    return {key: Choice(key=key, **own(fields)) for key, fields in read("classes", "choices.toml").items()}


@cache
def _options(key: str) -> Mapping[str, Option]:
    """Read only when they are asked for, as the long lists are in files of their own."""
    fields = read("classes", "choices.toml")[key]
    listed = fields.get("options", {})
    if shelf := fields.get("shelf"):
        entries = {one: granted.entry_of(shelf, one) for one in granted.shelf_of(shelf).files}
        listed = {
            one: {
                "gives": [one],
                **{name: entry[name] for name in ("name", "level", "feats") if name in entry},
            }
            for one, entry in entries.items()
        } | _ANOTHER
    elif isinstance(listed, str) and listed.endswith(".toml"):
        listed = read("classes", "options", listed) | _ANOTHER
    elif isinstance(listed, str):  # another choice's
        return {one: option for one, option in _options(listed).items() if one in fields.get("among", [one])}

    def whole(one: Any) -> dict[str, Any]:
        own = {"name": one} if isinstance(one, list) else one
        return {
            name: value for name, value in (listed.get(own.get("like"), {}) | own).items() if name != "like"
        }

    return {name: Option.model_validate(worded(whole(one))) for name, one in listed.items()}


def is_met(needs: str, build: Build) -> bool:
    choice, _, option = needs.partition(":")
    return not choice or option in all_choices()[choice].played(build)


def choices_of(build: Build) -> list[Choice]:
    return [choice for choice in all_choices().values() if choice.due(build)]


def implied_choices(build: Build, told: Set[str]) -> dict[str, tuple[Text, ...]]:
    return {
        choice.key: (key,)
        for choice in choices_of(build)
        if isinstance(read("classes", "choices.toml")[choice.key].get("options"), dict)
        for key, option in choice.options.items()
        if not told.isdisjoint(option.implied_by)
    }
