"""Campaign 2 to 3: sheets of format 2, foes that react, and copies that the GM made their own."""

from collections import Counter

from limiar.storage.migrations import to_sheet_2
from limiar.storage.migrations.shapes import Data, english, under, unless_spoiled


def migrate(document: Data) -> None:
    names = Counter[str]()
    with unless_spoiled():
        campaign = document["campaign"]
        holders = [campaign.get("creatures"), campaign.get("encounters"), document.get("pending")]
        for sheet in (*under("sheet", holders), *under("sheets", holders)):
            to_sheet_2.migrate({"sheet": sheet})
            with unless_spoiled():
                names[english(sheet["name"])] += 1
        for power in under("power", document.get("pending")):
            to_sheet_2.describe(power)
        for creature in campaign["creatures"].values():
            with unless_spoiled():
                _creature(creature, names)


def _creature(creature: Data, names: Counter[str]) -> None:
    sheet = creature["sheet"]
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
