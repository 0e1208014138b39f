"""Campaign 2 to 3: sheets of format 2, cards as payloads, foes that react, and the GM's own copies."""

from collections import Counter
from collections.abc import Callable, Iterable

from limiar.storage.migrations import to_payloads, to_pending_3, to_sheet_2
from limiar.storage.migrations.shapes import Data, english, under, unless_spoiled


def migrate(document: Data) -> None:
    """A page of the log is a document too, with nothing else in it."""
    for step in (_cards, _sheets):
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


def _creature(creature: Data, names: Counter[str], busy: set[str]) -> None:
    sheet = creature["sheet"]
    creature |= to_sheet_2.of_creature(sheet, reminders=creature.get("id") not in busy)._asdict()
    # "never" was where everyone but a player character began, so it cannot be told from a choice.
    if sheet.get("role") != "pc" and creature.get("reactions", "never") == "never":
        creature["reactions"] = "brief"
    # Edits left no mark. A name that no other sheet has is the likeliest sign of one.
    own = (
        creature.get("side", "foes") != "foes" or creature.get("owner") or names[english(sheet["name"])] == 1
    )
    if (creature.get("number") or creature.get("lone_copy")) and own:
        creature["kept"] = True
    effects = creature.get("effects", [])
    if "natural_invisibility" in sheet.get("talents", ()) and all(e["what"] != "invisible" for e in effects):
        creature["effects"] = [*effects, {"id": f"invisible-{creature['id']}", "what": "invisible"}]
