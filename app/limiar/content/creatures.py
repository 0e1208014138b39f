"""The creatures that every library starts with, read from `resources/bestiary`.

Each file in `creatures` is a group. An entry is laid over its file's `[all]` table, and holds a sheet's
fields, with these short forms:

- Text is a pair: English, then Portuguese.
- `stats` gives CR, Hit Dice, BAB, hit points and natural armor. The XP award follows from the CR.
- `scores` and `saves` are lists in the usual order, with "-" for no score. `slots` starts at level 0.
- `gear` names the catalogue's items, which are fitted to the creature's size.
- `senses`, `features` and `powers` name entries of `parts.toml`.
- An item or a power may be a table instead: its `id`, and the fields that differ.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from limiar.content.catalogue import catalogue, equipped, fitted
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
    gear = fields.pop("gear")
    fields |= {
        "xp_award": dict(XP_AWARDS)[fields["challenge"]],
        "abilities": abilities,
        "saves": dict(zip(SAVES, fields["saves"], strict=True)),
        "senses": _bilingual([", ".join(words) for words in zip(*senses, strict=True)]) if senses else "",
        "features": [_worded(parts["features"][key]) for key in fields.get("features", ())],
        "powers": [_power(entry, parts["powers"]) for entry in fields.get("powers", ())],
        "spell_slots": [{"daily": daily} for daily in fields.pop("slots", ())],
    }
    sheet = Sheet.model_validate(fields)
    stock = {item.id: item for shelf in catalogue().values() for item in shelf}
    for key, changes in map(_reference, gear):
        sheet = equipped(sheet, fitted(stock[key], sheet).edited(**changes))
    return sheet


def _power(entry: str | _Fields, powers: _Fields) -> _Fields:
    key, changes = _reference(entry)
    power = _worded(powers[key]) | changes
    if dice := power.pop("dice", None):
        power["damage"] = [{"dice": dice, "type": power.pop("type")}]
    return power


def _reference(entry: str | _Fields) -> tuple[str, _Fields]:
    changes = {"id": entry} if isinstance(entry, str) else _worded(entry)
    return changes.pop("id"), changes


def _worded(fields: _Fields) -> _Fields:
    return {key: _bilingual(value) if key in _TEXTS else value for key, value in fields.items()}


def _bilingual(pair: list[str]) -> dict[str, str]:
    return dict(zip(("en", "pt_BR"), pair, strict=True))
