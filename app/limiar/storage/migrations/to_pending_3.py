"""Part of campaign 3: the command that was waiting goes on from the same answers."""

from collections.abc import Iterator

from limiar.model.powers import key_of
from limiar.storage.migrations import to_payloads, to_sheet_2, to_uses
from limiar.storage.migrations.shapes import Data, under, unless_spoiled

_AFTERWARDS = 1_000_000  # An aside of a pause that never comes is played once its command is over.


def everything(pending: Data | None) -> Iterator[Data]:
    """It and its asides, however deep."""
    if pending is not None:
        yield pending
        for _, aside in pending.get("asides", ()):
            yield from everything(aside)


def involved(pending: Data | None) -> set[str]:
    """Those who act or have answered. A new trigger of theirs would ask between the stored answers."""
    return {
        who
        for one in everything(pending)
        for who in (one["command"].get("who"), *(answer[1] for answer in one.get("answers", ())))
    }


def originals(pending: Data | None, creatures: Data) -> list[tuple[Data, Data]]:
    """Each power in use, with its like on the user's sheet. Call it before either changes."""
    return [
        (power, powers[powers.index(power)])
        for one in everything(pending)
        for power in under("power", one["command"])
        if power in (powers := creatures[one["command"]["who"]]["sheet"].get("powers", []))
    ]


def migrate(pending: Data | None, creatures: Data, pairs: list[tuple[Data, Data]]) -> None:
    """After the creatures. A power in use ends as it began: a cure needs no touch yet."""
    for one in list(everything(pending)):
        command = one["command"]
        with unless_spoiled():
            one["answers"] = _answers(one.get("answers", []))
        for power in under("power", command):
            to_payloads.power(power)
            command["force"] = True  # It was already allowed, before its aim was checked.
        for card in under("cards", command):
            to_payloads.card(card)
        if command["is"] != "EditSheet":
            for sheet in (*under("sheet", command), *under("sheets", command)):
                to_sheet_2.migrate({"sheet": sheet})
    for power, original in pairs:
        power["pool"] = key_of(original.get("pool") or to_uses.key(original))
    if pending is not None:
        _edits(pending, creatures, {})


def afterwards(pending: Data, command: Data) -> None:
    pending["asides"] = [*pending.get("asides", ()), [_AFTERWARDS, {"command": command}]]


def _answers(answers: list[list[object]]) -> list[list[object]]:
    """A grab was agreed to and then rolled. Now rolling it is agreeing."""
    found: list[list[object]] = []
    for topic, who, value in answers:
        if topic == "maneuver" and found and found[-1] == ["grab", who, "yes"]:
            found[-1] = ["grab", who, value]
        else:
            found.append([topic, who, value])
    return found


def _edits(pending: Data, creatures: Data, states: dict[str, to_uses.Uses]) -> None:
    """Switching a rage on, or marking a use, was an edit of the sheet. Each is now a command of its own."""
    if pending["command"]["is"] == "EditSheet":
        for command in _edit(pending["command"], creatures, states):
            afterwards(pending, command)
    for _, aside in pending.get("asides", ()):
        _edits(aside, creatures, states)


def _edit(command: Data, creatures: Data, states: dict[str, to_uses.Uses]) -> list[Data]:
    who, creature = command["who"], creatures.get(command["who"], {"sheet": {}})
    before = states.get(who) or to_uses.Uses(creature.get("spent", {}), creature.get("switched_on", []))
    switches = {
        to_uses.key(one) for one in creature["sheet"].get("features", ()) if one.get("use") == "switch"
    }
    for feature in command["sheet"].get("features", ()):
        if to_uses.key(feature) in switches:
            feature["use"] = "switch"
    after = states[who] = to_sheet_2.of_creature(command["sheet"], reminders=False)
    kept = {to_uses.key(one) for one in command["sheet"].get("features", ()) if one.get("use") == "switch"}
    return [
        *(
            {"is": "SetSpent", "who": who, "key": key, "spent": after.spent.get(key, 0)}
            for key in before.spent | after.spent
            if before.spent.get(key) != after.spent.get(key)
        ),
        *(
            {"is": "Switch", "who": who, "feature": key, "on": key in after.switched_on, "force": True}
            for key in sorted(kept & ({*before.switched_on} ^ {*after.switched_on}))
        ),
    ]
