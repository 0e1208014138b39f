"""Small blocks that were once misread, each with the right values in `expected.json`."""

import json
from pathlib import Path

import pytest

from cast import conditions, hurt, seat
from limiar.cli.creature_json import converted
from limiar.importing import read_file
from plain_block import full_attack

REPORTED = Path(__file__).parent / "reported"
EXPECTED = json.loads((REPORTED / "expected.json").read_text(encoding="utf-8"))
WARNINGS = {"the weakness is not played": "text_only", "BAB was worked out from type and Hit Dice": "bab"}


def lost_to(sheet, amount, kind):
    table, who = seat(sheet)
    table.submit(hurt(who, amount, kind))
    return sheet.max_hp - table.numbers(who).hp


def observed(creature, key, expected):
    """From the JSON wherever it has the key."""
    data, sheet = converted(creature), creature.sheet
    attacks = {attack["name"].removesuffix("s").title(): attack for attack in data["attacks"]}
    first, weapon = data["attacks"][0], sheet.weapons[0]
    match key:
        case "full_attack" if isinstance(expected[0], str):
            return [f"{b.bonus.total:+} {b.dice}{b.flat.total:+}" for b in full_attack(creature)]
        case "full_attack":
            return data["attacks"][-1 if "Flurry Of Blow" in attacks else 0][key]
        case "full_attacks":
            return {name: attacks[name]["full_attack"] for name in expected}
        case "reach" if isinstance(expected, dict):
            return {name: attacks[name]["reach"] for name in expected}
        case "immunities_include":
            return [one for one in expected if one in data["immunities"]]
        case "not_immune":
            return [one for one in expected if one not in data["immunities"]]
        case "absorbs":
            return {kind: 100 - lost_to(sheet, 100, kind) for kind in expected}
        case "warning":
            return expected if WARNINGS[expected] in {caveat.kind for caveat in creature.warnings} else None
        case "note":
            return expected if any("mind-affecting" in one["name"] for one in data["specials"]) else None
        case "conditions":
            return [one for one in conditions(*seat(sheet, start=False)) if one != "surprised"]
        case "nonlethal":
            return next(one["dice"] for one in data["specials"] if one["play"] == "rules")
    others = {
        "imported": True,
        "hp_lost_to_20_slashing": lost_to(sheet, 20, "slashing"),
        "natural": bool(weapon.natural),
        "two_handed": weapon.heft == "two_handed",
        "lethal": None if weapon.nonlethal else first["damage"],
        "squares_a_side": data["space"],
        "hardness": sheet.hardness,
        "talents": sheet.talents,
    }
    return json.loads(json.dumps({**first, **data["abilities"], **data, **others}[key]))


@pytest.mark.parametrize("name", EXPECTED)
def test_it_gives_the_right_values(name):
    (creature,), problems = read_file(REPORTED / name)
    expected = EXPECTED[name]["expected"]
    assert not problems
    assert {key: observed(creature, key, value) for key, value in expected.items()} == expected
