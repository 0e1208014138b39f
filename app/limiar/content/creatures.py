"""The creatures that every library starts with, read from `resources/bestiary`.

Each file in `creatures` is a group. An entry is laid over its file's `[all]` table, and holds a sheet's
fields, with these short forms:

- Text is a pair: English, then Portuguese.
- `stats` gives CR, Hit Dice, BAB, hit points and natural armor. The XP award follows from the CR.
- `scores` and `saves` are lists in the usual order, with "-" for no score. `slots` starts at level 0.
- `gear` names the catalogue's items, which are fitted to the creature's size.
- `senses`, `features` and `powers` name entries of `parts.toml`. `specials` are further features,
  and any other key among the features is a feat's.
- An item, a feature or a power may be a table instead: its `id`, and the fields that differ. Those that an
  ability lacks go to its first trigger, and then to the first outcome; `dice` go to every trigger.
  `weapons` names the catalogue's.
- `known`, `prepared`, `domain`, `converted` and `innate` name spells of the list, by how each is cast, and
  `caster` is the class that casts them. A spell may be a table too. One prepared has one use, unless it says.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, get_args

from limiar.content.catalogue import catalogue, equipped, fitted
from limiar.content.feats import feat
from limiar.content.spells import spell
from limiar.model.payloads import Payload, Trigger
from limiar.model.powers import Casting, Feature, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, ALIGNMENTS, SAVES
from limiar.resources import RESOURCES
from limiar.rules.campaign.awards import XP_AWARDS

Fields: TypeAlias = dict[str, Any]

_BESTIARY = RESOURCES / "bestiary"
_TEXTS = ("name", "text", "notes", "classes", "ancestry")
_STATS = {"cr": "challenge", "hd": "level", "bab": "bab", "hp": "max_hp", "natural": "natural_armor"}


@cache
def creatures() -> tuple[Sheet, ...]:
    """From the weakest to the strongest."""
    sheets = (sheet_of(entry, _BESTIARY) for entry in entries(_BESTIARY).values())
    return tuple(sorted(sheets, key=lambda sheet: sheet.xp_award))


@cache
def entries(folder: Path = _BESTIARY) -> Mapping[str, Fields]:
    """By English name, and not yet built."""
    found: dict[str, Fields] = {}
    for path in sorted((folder / "creatures").glob("*.toml")):
        group = read(path)
        common = group.pop("all")
        found |= {entry["name"][0]: common | entry for entry in group.values()}
    return found


def read(path: Path) -> Fields:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def _parts(folder: Path) -> Fields:
    """Another folder's add to the bestiary's."""
    own = read(folder / "parts.toml")
    return own if folder == _BESTIARY else {key: shelf | own[key] for key, shelf in _parts(_BESTIARY).items()}


def sheet_of(entry: Fields, folder: Path = _BESTIARY) -> Sheet:
    fields, parts = worded(entry), _parts(folder)
    fields |= {_STATS[key]: value for key, value in fields.pop("stats").items()}
    scores = [None if score == "-" else score for score in fields.pop("scores")]
    abilities = dict(zip(ABILITIES, scores, strict=True))
    senses = [parts["senses"][key] for key in fields.get("senses", ())]
    gear, features = fields.pop("gear"), (*fields.get("features", ()), *fields.pop("specials", ()))
    caster = fields.pop("caster", None)
    spells = [
        _spell(one, casting, caster) for casting in get_args(Casting) for one in fields.pop(casting, ())
    ]
    fields |= {
        "xp_award": dict(XP_AWARDS)[fields["challenge"]],
        "abilities": abilities,
        "saves": dict(zip(SAVES, fields["saves"], strict=True)),
        "senses": _bilingual([", ".join(words) for words in zip(*senses, strict=True)]) if senses else "",
        "features": [_ability(one, parts["features"], Feature) for one in features],
        "powers": [*(_ability(one, parts["powers"], Power) for one in fields.get("powers", ())), *spells],
        "spell_slots": fields.pop("slots", ()),
    }
    sheet = Sheet.model_validate(fields)
    stock = {item.id: item for shelf in catalogue().values() for item in shelf}
    aligned = tuple(kind for kind in ALIGNMENTS if kind in sheet.subtypes)  # and so are its blows
    for key, changes in map(_reference, gear):
        item = fitted(stock[key], sheet).edited(**changes)
        sheet = equipped(
            sheet, item.but(counts_as=item.counts_as + aligned) if item.kind == "weapon" else item
        )
    return sheet


def _spell(entry: str | Fields, casting: Casting, caster: str | None) -> Power:
    key, changes = _reference(entry)
    if casting == "innate":
        return spell(key).edited(**{"casting": casting, "ability": "cha", **changes})
    listed = spell(key, caster).but(casting=casting)
    return listed.edited(**{"daily_uses": int(listed.is_prepared), **changes})


def _ability(entry: str | Fields, shelf: Fields, model: type[Feature | Power]) -> Fields:
    key, changes = _reference(entry)
    if model is Feature and key not in shelf:
        return dict(feat(key))
    if "weapons" in changes:
        changes["weapons"] = [f"{weapon}-1" for weapon in changes["weapons"]]  # as `equipped` numbers them
    return _changed(worded(shelf[key]), changes, model)


def _changed(fields: Fields, changes: Fields, model: type[Feature | Payload]) -> Fields:
    deeper = {key: value for key, value in changes.items() if key not in model.model_fields}
    fields = fields | {key: value for key, value in changes.items() if key not in deeper}
    if deeper:
        parts = "triggers" if model is Feature else "outcomes"
        first, *others = fields[parts]
        if model is Feature and "dice" in deeper:
            others = [_changed(other, {"dice": deeper["dice"]}, Trigger) for other in others]
        fields[parts] = [_changed(first, deeper, Trigger) if model is Feature else first | deeper, *others]
    return fields


def _reference(entry: str | Fields) -> tuple[str, Fields]:
    changes = {"id": entry} if isinstance(entry, str) else worded(entry)
    return changes.pop("id"), changes


def worded(fields: Fields) -> Fields:
    return {key: _bilingual(value) if key in _TEXTS else value for key, value in fields.items()}


def _bilingual(pair: list[str]) -> dict[str, str]:
    return dict(zip(("en", "pt_BR"), pair, strict=True))
