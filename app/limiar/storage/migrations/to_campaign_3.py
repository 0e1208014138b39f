"""Campaign 2 to 3: sheets of format 2, cards as payloads, foes that react, and the GM's own copies."""

from collections import Counter
from collections.abc import Callable, Iterable

from limiar.storage.migrations import to_payloads, to_pending_3, to_sheet_2
from limiar.storage.migrations.shapes import Data, english, under, unless_spoiled


def migrate(document: Data) -> None:
    """A page of the log is a document too, with nothing else in it."""
    for step in (_cards, _sheets, _reactions):
        with unless_spoiled():
            step(document)


def _cards(document: Data) -> None:
    with unless_spoiled():
        drawn = (entry for entry in document["log"] if isinstance(entry, dict) and "card" in entry)
        _each(to_payloads.card, [entry["card"] for entry in drawn])
    _each(to_payloads.card, document["campaign"]["cards"])


def _each(step: Callable[[Data], object], parts: Iterable[Data]) -> None:
    for part in parts:
        with unless_spoiled():
            step(part)


def _sheets(document: Data) -> None:
    campaign, pending = document["campaign"], document.get("pending")
    creatures, names = campaign.get("creatures", {}), Counter[str]()
    holders = [creatures, campaign.get("encounters"), pending]
    sheets = (*under("sheet", holders), *under("sheets", holders))
    _each(lambda sheet: names.update([english(sheet["name"])]), sheets)
    busy, pairs = set(), []
    with unless_spoiled():
        busy = to_pending_3.involved(pending)
        pairs = to_pending_3.originals(pending, creatures)
    for sheet in under("sheet", campaign.get("encounters")):
        to_sheet_2.migrate({"sheet": sheet})
    _each(lambda creature: _creature(creature, names, busy), creatures.values())
    to_pending_3.migrate(pending, creatures, pairs)


def _reactions(document: Data) -> None:
    """All but player characters began at "never", so that cannot be told from a choice."""
    campaign, pending = document["campaign"], document.get("pending")
    commands = [one["command"] for one in to_pending_3.everything(pending)]
    chosen = {who for command in commands if command["is"] == "SetReactions" for who in command["targets"]}
    fighting, later = campaign.get("fight", {}).get("combatants", ()), []
    for who, creature in campaign["creatures"].items():
        with unless_spoiled():
            if creature["sheet"].get("role") == "pc" or creature.get("reactions", "never") != "never":
                continue
            if not pending or who not in fighting:
                creature["reactions"] = "brief"
            elif who not in chosen:
                later.append(who)
    if pending and later:  # An opportunity taken now would come before the stored rolls, and undo them.
        to_pending_3.afterwards(pending, {"is": "SetReactions", "targets": later, "reactions": "brief"})


def _creature(creature: Data, names: Counter[str], busy: set[str]) -> None:
    sheet = creature["sheet"]
    creature |= to_sheet_2.of_creature(sheet, reminders=creature.get("id") not in busy)._asdict()
    # Edits left no mark. A name that no other sheet has is the likeliest sign of one.
    own = (
        creature.get("side", "foes") != "foes" or creature.get("owner") or names[english(sheet["name"])] == 1
    )
    if (creature.get("number") or creature.get("lone_copy")) and own:
        creature["kept"] = True
    effects = creature.get("effects", [])
    if "natural_invisibility" in sheet.get("talents", ()) and all(e["what"] != "invisible" for e in effects):
        creature["effects"] = [*effects, {"id": f"invisible-{creature['id']}", "what": "invisible"}]
