"""What can still be read from a campaign file that has spoiled parts. The file itself is never changed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from limiar.model.base import Text
from limiar.model.creature import Creature
from limiar.model.encounters import Encounter
from limiar.model.events import Event
from limiar.model.log import PAGE
from limiar.model.maps import Map
from limiar.model.record import Record
from limiar.storage import campaigns, old_log
from limiar.storage.errors import StorageError

_INVALID = (ValueError, TypeError, RecursionError)


class Loss(NamedTuple):
    part: Literal["creature", "map", "encounter", "log", "old_log", "pending"]
    name: Text = ""  # of log entries, their numbers


def salvage(damage: StorageError) -> tuple[Record, list[Loss]]:
    """Raises StorageError when the damage lies elsewhere.

    A spoiled creature or map becomes a blank one of the same name, so that the fight still holds together.
    """
    document = campaigns.read(damage.path)
    campaign, losses = document.get("campaign"), []
    creatures, maps, encounters = (_part(campaign, part) for part in ("creatures", "maps", "encounters"))
    for key in _spoiled(creatures, Creature.model_validate):
        name = _name(_part(creatures[key], "sheet"), key)
        creatures[key] = {"id": key, "sheet": {"name": name}}
        losses.append(Loss("creature", name))
    for key in _spoiled(maps, Map.model_validate):
        name = _name(maps[key], key)
        maps[key] = {"name": name}
        losses.append(Loss("map", name))
    # It would be played again with other numbers.
    unplayable = bool(losses) or str(damage.detail).startswith("pending")
    losses += [
        Loss("encounter", _name(encounters.pop(key), key))
        for key in _spoiled(encounters, Encounter.model_validate)
    ]
    losses += _mend_log(document)
    if unplayable and document.pop("pending", None) is not None:
        losses.append(Loss("pending"))
    if not losses:
        raise damage
    return campaigns.parse(damage.path, document), losses


def _mend_log(document: dict[str, Any]) -> list[Loss]:
    losses, first = [], 1
    if isinstance(names := document.get("old_log"), list):
        for name in names:
            if not old_log.is_name(name):
                losses.append(Loss("old_log", f"{first}\N{EN DASH}{first + PAGE - 1}"))
            first += PAGE
        document["old_log"] = list(filter(old_log.is_name, names))
    if isinstance(log := document.get("log"), list):
        document["log"] = []
        for number, entry in enumerate(log, first):
            try:
                Event.parse(entry)
            except _INVALID:
                losses.append(Loss("log", str(number)))
            else:
                document["log"].append(entry)
    return losses


def _part(holder: object, key: str) -> dict[str, Any]:
    part = holder.get(key) if isinstance(holder, dict) else None
    return part if isinstance(part, dict) else {}


def _spoiled(entries: dict[str, Any], parse: Callable[[Any], object]) -> list[str]:
    """The keys of those that do not parse. The others are replaced by what they parse to."""
    keys = []
    for key, entry in entries.items():
        try:
            entries[key] = parse(entry)
        except _INVALID:
            keys.append(key)
    return keys


def _name(entry: object, key: str) -> Text:
    if isinstance(entry, dict):
        with suppress(*_INVALID):
            return Map.model_validate({"name": entry.get("name")}).name
    return f"#{key}"
