"""The features and powers that a build gives, read from `resources/classes`.

A class's file has `[[features]]` and `[[powers]]`, each with a model's fields and these others:

- `level` is the class level that gives it, and `needs` a choice and its option, as in "channel:positive".
- `like` names an entry of `common.toml`, whose fields it takes wherever it states none. `feat` does
  the same with a feat, and a form's attack is `like` a natural weapon of the catalogue.
- Text is a pair: English, then Portuguese. `{n}` in it is the entry's `n`, and `shows` adds a choice's picks.

Any value may be a table that is settled here, so the sheet holds plain numbers:

- `{ at = { 1 = x, 5 = y } }` goes by class level. Before the first, the value is left out.
- `{ level = {...}, plus = "con", least = 1 }` is a `Scale` of the class level and an ability's modifier.
- `{ picks = "mercy", each = [...] }`, in a list, is those items for each pick. In them "$pick" is the
  option's value, and `{ rank = 2 }` twice its rank.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from limiar.content.building.ancestries import ancestries
from limiar.content.building.choices import Choice, all_choices
from limiar.content.building.classes import classes_of, read, words
from limiar.content.catalogue import catalogue
from limiar.content.feats import feat
from limiar.model.amounts import Scale
from limiar.model.base import Text
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power
from limiar.resources import RESOURCES

Ability: TypeAlias = Feature | Power
_NOT_FIELDS = ("level", "needs", "like", "n", "shows", "feat")


class Gift(NamedTuple):
    ability: Ability
    giver: Text  # the class or the ancestry
    level: int  # in that class; 0 for an ancestry's


def gifts(build: Build) -> dict[str, Gift]:
    """By key. Of two classes' features of one name, the higher class's counts."""
    ancestry = ancestries().get(build.ancestry)
    found = {trait.key: Gift(trait, ancestry.name, 0) for trait in ancestry.traits} if ancestry else {}
    for each, level in sorted(classes_of(build), key=lambda pair: -pair[1]):
        if each.icon and (RESOURCES / "classes" / f"{each.key}.toml").exists():
            for ability, first in _Settler(build, each.key, level).abilities():
                found.setdefault(ability.key, Gift(ability, each.name, first))
    return found


@cache
def boons() -> list[Feature]:
    """Those that are added by name, such as a familiar's gift."""
    return [one for one, _ in _Settler(Build(), "boons", 1).abilities() if isinstance(one, Feature)]


def boon_named(name: str) -> Feature | None:
    return next((one for one in boons() if words(name) in _spellings(one.name)), None)


def _spellings(name: Text) -> list[str]:
    return [words(one) for one in ((name,) if isinstance(name, str) else (name.en, name.pt_BR))]


class _Settler(NamedTuple):
    build: Build
    of: str
    level: int
    pick: tuple[Choice, str] | None = None

    def abilities(self) -> Iterator[tuple[Ability, int]]:
        for shelf, model in (("features", Feature), ("powers", Power)):
            for listed in read("classes", f"{self.of}.toml").get(shelf, ()):
                entry = read("classes", "common.toml").get(listed.get("like"), {}) | listed
                if self._meets(entry.get("needs", "")) and (first := entry.get("level", 1)) <= self.level:
                    yield self._built(entry, model), first

    def _meets(self, needs: str) -> bool:
        choice, _, option = needs.partition(":")
        return not choice or option in all_choices()[choice].played(self.build)

    def _built(self, entry: dict[str, Any], model: type[Ability]) -> Ability:
        fields = self.settled({name: value for name, value in entry.items() if name not in _NOT_FIELDS})
        if "feat" in entry:
            return feat(entry["feat"]).edited(**fields)
        picks = all_choices()[entry["shows"]].names(self.build) if "shows" in entry else []
        for language, text in fields["text"].items():
            named = ", ".join(pick if isinstance(pick, str) else getattr(pick, language) for pick in picks)
            said = text.replace("{n}", str(self.settled(entry.get("n"))))
            fields["text"][language] = f"{named}. {said}" if named else said
        if "modifiers" in fields:
            fields["modifiers"] = [one for one in fields["modifiers"] if one["value"]]
        if "form" in fields:
            fields["form"]["attacks"] = list(map(_attack, fields["form"]["attacks"]))
        return model.model_validate(fields)

    def settled(self, value: Any, field: str = "") -> Any:
        if isinstance(value, list) and field in ("name", "text"):
            return {"en": value[0], "pt_BR": value[1]}
        if isinstance(value, list):
            return [part for one in value for part in self._spread(one) if part is not None]
        if value == "$pick" and self.pick:
            return self.settled(self.pick[0].options[self.pick[1]].value or self.pick[1])
        if not isinstance(value, dict):
            return value
        if "at" in value:
            reached = [part for level, part in value["at"].items() if int(level) <= self.level]
            return self.settled(reached[-1], field) if reached else None
        if "level" in value:
            total = Scale(**value["level"]).at(self.level)
            total += self.build.modifier(value["plus"]) if "plus" in value else 0
            return max(total, value.get("least", total))
        if "rank" in value and self.pick:
            return value["rank"] * self.pick[0].rank(self.build, self.pick[1])
        parts = {name: self.settled(part, name) for name, part in value.items()}
        return {name: part for name, part in parts.items() if part is not None}

    def _spread(self, item: Any) -> list[Any]:
        if not isinstance(item, dict) or "picks" not in item:
            return [self.settled(item)]
        choice = all_choices()[item["picks"]]
        picks = dict.fromkeys(choice.played(self.build))
        return [part for pick in picks for part in self._replace(pick=(choice, pick)).settled(item["each"])]


def _attack(fields: dict[str, Any]) -> dict[str, Any]:
    stock = next(weapon for weapon in catalogue()["natural"] if weapon.id == fields["like"])
    own = {name: value for name, value in fields.items() if name != "like"}
    return stock.model_dump(include={"name", "damage_types"}) | own
