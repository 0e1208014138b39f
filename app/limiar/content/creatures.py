"""The creatures that every library starts with, read from `resources/bestiary`.

Each file in `creatures` is a group. An entry is laid over its file's `[all]` table, and holds a sheet's
fields, with these short forms:

- Text is a pair: English, then Portuguese.
- `stats` gives CR, Hit Dice, BAB, hit points and natural armor. The XP award follows from the CR.
- `scores` and `saves` are lists in the usual order, with "-" for no score. `slots` starts at level 0.
- `gear` names the catalogue's items, which are fitted to the creature's size.
- `senses`, `features` and `powers` name entries of `parts.toml`. `specials` are further features.
- An item, a feature or a power may be a table instead: its `id`, and the fields that differ. Those that an
  ability lacks go to its first trigger, and then to the first outcome. `weapons` names the catalogue's.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from limiar.content.catalogue import catalogue, equipped, fitted
from limiar.model.payloads import Payload, Trigger
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.resources import RESOURCES
from limiar.rules.campaign.preparation import XP_AWARDS

_Fields: TypeAlias = dict[str, Any]

_FOLDER = RESOURCES / "bestiary"
_TEXTS = ("name", "text", "notes", "classes", "ancestry")
_STATS = {"cr": "challenge", "hd": "level", "bab": "bab", "hp": "max_hp", "natural": "natural_armor"}


@cache
def creatures() -> tuple[Sheet, ...]:
    """From the weakest to the strongest."""
    parts = _read(_FOLDER / "parts.toml")
    sheets = []
    for path in sorted((_FOLDER / "creatures").glob("*.toml")):
        group = _read(path)
        common = group.pop("all")
        sheets += [_sheet(_worded(common | entry), parts) for entry in group.values()]
    return tuple(sorted(sheets, key=lambda sheet: sheet.xp_award))


def _read(path: Path) -> _Fields:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _sheet(fields: _Fields, parts: _Fields) -> Sheet:
    fields |= {_STATS[key]: value for key, value in fields.pop("stats").items()}
    scores = [None if score == "-" else score for score in fields.pop("scores")]
    abilities = dict(zip(ABILITIES, scores, strict=True))
    senses = [parts["senses"][key] for key in fields.get("senses", ())]
    gear, features = fields.pop("gear"), (*fields.get("features", ()), *fields.pop("specials", ()))
    fields |= {
        "xp_award": dict(XP_AWARDS)[fields["challenge"]],
        "abilities": abilities,
        "saves": dict(zip(SAVES, fields["saves"], strict=True)),
        "senses": _bilingual([", ".join(words) for words in zip(*senses, strict=True)]) if senses else "",
        "features": [_ability(entry, parts["features"], Feature) for entry in features],
        "powers": [_ability(entry, parts["powers"], Power) for entry in fields.get("powers", ())],
        "spell_slots": fields.pop("slots", ()),
    }
    sheet = Sheet.model_validate(fields)
    stock = {item.id: item for shelf in catalogue().values() for item in shelf}
    for key, changes in map(_reference, gear):
        sheet = equipped(sheet, fitted(stock[key], sheet).edited(**changes))
    return sheet


def _ability(entry: str | _Fields, shelf: _Fields, model: type[Feature | Power]) -> _Fields:
    key, changes = _reference(entry)
    if "weapons" in changes:
        changes["weapons"] = [f"{weapon}-1" for weapon in changes["weapons"]]  # as `equipped` numbers them
    return _changed(_worded(shelf[key]), changes, model)


def _changed(fields: _Fields, changes: _Fields, model: type[Feature | Payload]) -> _Fields:
    deeper = {key: value for key, value in changes.items() if key not in model.model_fields}
    fields = fields | {key: value for key, value in changes.items() if key not in deeper}
    if deeper:
        parts = "triggers" if model is Feature else "outcomes"
        first, *others = fields[parts]
        fields[parts] = [_changed(first, deeper, Trigger) if model is Feature else first | deeper, *others]
    return fields


def _reference(entry: str | _Fields) -> tuple[str, _Fields]:
    changes = {"id": entry} if isinstance(entry, str) else _worded(entry)
    return changes.pop("id"), changes


def _worded(fields: _Fields) -> _Fields:
    return {key: _bilingual(value) if key in _TEXTS else value for key, value in fields.items()}


def _bilingual(pair: list[str]) -> dict[str, str]:
    return dict(zip(("en", "pt_BR"), pair, strict=True))
