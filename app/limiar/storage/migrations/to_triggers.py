"""Part of sheet 2: what rode on a weapon, or on the GM's memory, becomes a trigger."""

from limiar.storage.migrations.shapes import Data

_RIDERS = {"grab": {"en": "Grab", "pt_BR": "Agarrar"}, "trip": {"en": "Trip", "pt_BR": "Derrubar"}}
# By the text of a power that came with Limiar: its moment, and the first of these weapons that its owner has.
_REMINDERS: dict[str, tuple[Data, tuple[str, ...]]] = {
    "Use after a bite or a sting deals damage.": ({"on": "wound"}, ("sting-1", "bite-1")),
    "Use after the venomous attack deals damage.": ({"on": "wound"}, ("sting-1", "bite-1")),
    "Use after each grapple check that it wins.": ({"on": "hold"}, ()),
    "Use once a turn, when both claws hit the same target.": (
        {"on": "second_hit", "once": "an_attack"},
        ("claw-1",),
    ),
    "Use after the swarm deals damage.": ({"on": "wound"}, ()),
    "Use after a melee attack deals damage.": ({"on": "wound"}, ()),
    "Use once a round, after a slam or a touch hits.": ({"on": "hit", "once": "an_attack"}, ("slam-1",)),
    "Use after a slam hits. It lasts until the curse is lifted.": ({"on": "hit"}, ("slam-1",)),
}
_CARRIED = ("descriptors", "save", "resistible", "outcomes", "if_saved")
_ONLY_OF_POWERS = ("spell_level", "area", "touch")


def riders(sheet: Data) -> None:
    ridden = [(item.get("id"), rider) for item in sheet.get("items", ()) for rider in item.get("riders", ())]
    for rider in dict.fromkeys(rider for _, rider in ridden):
        weapons = list(dict.fromkeys(weapon for weapon, its in ridden if its == rider))
        _add(sheet, _RIDERS[rider], {"weapons": weapons, "outcomes": [{"do": "try", "maneuver": rider}]})
    for item in sheet.get("items", ()):
        item.pop("riders", None)


def reminders(sheet: Data) -> None:
    """Each keeps its own save and outcomes. One that the GM reworded or made costly stays a power."""
    carried = {item["id"] for item in sheet.get("items", ())}
    for power in list(sheet.get("powers", ())):
        text = power.get("text")
        if not isinstance(text, dict) or text["en"] not in _REMINDERS:
            continue
        moment, wanted = _REMINDERS[text["en"]]
        weapons = [weapon for weapon in wanted if weapon in carried][:1]
        plain = power.get("cost") == "free" and not power.get("daily_uses")
        if plain and all(power.get(key) is None for key in _ONLY_OF_POWERS) and (weapons or not wanted):
            payload = {key: power[key] for key in _CARRIED if key in power}
            _add(sheet, power["name"], moment | {"weapons": weapons} | payload)
            sheet["powers"].remove(power)


def _add(sheet: Data, name: object, trigger: Data) -> None:
    sheet["features"] = [*sheet.get("features", ()), {"name": name, "triggers": [trigger]}]
