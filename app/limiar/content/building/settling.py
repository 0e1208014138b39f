"""One entry of a class's data as a feature or a power, with plain numbers for the class level.

An entry has a model's fields and these others:

- `level` is the class level that gives it.
- `feat` names a feat, whose fields it takes wherever it states none. A natural attack is `like` one of
  the catalogue.
- Text is a pair: English, then Portuguese. `shows` adds a choice's picks to it.

Any value may be one of these, which are settled here:

- `{ at = { 1 = x, 5 = y } }` goes by class level. Before the first, the value is left out.
- `{ level = {...}, plus = "con", least = 1 }` is a `Scale` of the class level and an ability's modifier.
- `{ picks = "mercy", each = [...] }`, in a list, is those items for each pick. In them "$pick" is the
  option's value, and `{ rank = 2 }` twice its rank. `{ taken = 5 }` is 5 for each time that it was picked.
- "$n" is the entry's `n`, and so for the other `words`. Within a text, it is written `{n}`.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from limiar.content.building.choices import Choice, all_choices, is_met
from limiar.content.catalogue import catalogue
from limiar.content.feats import feat
from limiar.model.amounts import Scale
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power

Ability: TypeAlias = Feature | Power
_NOT_FIELDS = ("level", "needs", "like", "n", "shows", "feat", "aka", "under")


class Settler(NamedTuple):
    build: Build
    level: int
    words: Mapping[str, Any] = {}
    # By choice, the picks that a stat block prints and the rank of each, in place of the build's.
    printed: Mapping[str, Mapping[str, float]] = {}
    pick: tuple[Choice, str] | None = None

    def meets(self, needs: str) -> bool:
        choice, _, option = needs.partition(":")
        return option in self.printed[choice] if choice in self.printed else is_met(needs, self.build)

    def built(self, entry: dict[str, Any], model: type[Ability]) -> Ability:
        fields = self.fields(entry)
        return feat(entry["feat"]).edited(**fields) if "feat" in entry else model.model_validate(fields)

    def fields(self, entry: dict[str, Any]) -> dict[str, Any]:
        own = self._replace(words={"n": self.settled(entry.get("n")), **self.words})
        fields: dict[str, Any] = own.settled(
            {key: one for key, one in entry.items() if key not in _NOT_FIELDS}
        )
        picks = all_choices()[entry["shows"]].names(self.build) if "shows" in entry else []
        for language, text in fields["text"].items() if picks else ():
            named = ", ".join(pick if isinstance(pick, str) else getattr(pick, language) for pick in picks)
            fields["text"][language] = f"{named}. {text}"
        if picks and (choice := all_choices()[entry["shows"]]).score:  # What it lists is on the sheet.
            giving = [pick for pick in choice.played(self.build) if choice.options[pick].gives]
            fields["counted"] = len(giving) == len(picks)
        if "modifiers" in fields:
            fields["modifiers"] = [one for one in fields["modifiers"] if one["value"]]
        for body in (one for one in (fields, fields.get("form", {})) if "attacks" in one):
            body["attacks"] = list(map(_attack, body["attacks"]))
        return fields

    def settled(self, value: Any, field: str = "") -> Any:
        if isinstance(value, list) and field in ("name", "text"):
            return {"en": self.settled(value[0]), "pt_BR": self.settled(value[1])}
        if isinstance(value, list):
            return [part for one in value for part in self._spread(one) if part is not None]
        if isinstance(value, str):
            return self._word(value)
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
            choice, pick = self.pick
            stated = self.printed.get(choice.key, {}).get(pick)
            return int(value["rank"] * (stated or choice.rank(self.build, pick)))
        if "taken" in value:
            return value["taken"] * self.words["taken"]
        parts = {name: self.settled(part, name) for name, part in value.items()}
        return {name: part for name, part in parts.items() if part is not None}

    def _word(self, value: str) -> Any:
        if value == "$pick" and self.pick:
            option = self.pick[0].options.get(self.pick[1])
            return self.settled((option.value if option else None) or self.pick[1])
        if value.startswith("$"):
            return self.words.get(value[1:])
        return value.format_map(self.words) if "{" in value else value

    def _spread(self, item: Any) -> list[Any]:
        if not isinstance(item, dict) or "picks" not in item:
            return [self.settled(item)]
        choice = all_choices()[item["picks"]]
        picks = self.printed.get(choice.key) or dict.fromkeys(choice.played(self.build))
        return [part for pick in picks for part in self._replace(pick=(choice, pick)).settled(item["each"])]


def _attack(fields: dict[str, Any]) -> dict[str, Any]:
    stock = next(weapon for weapon in catalogue()["natural"] if weapon.id == fields["like"])
    own = {name: value for name, value in fields.items() if name != "like"}
    return stock.model_dump(include={"name", "damage_types", "limb"}) | own
