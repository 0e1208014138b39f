"""A value left out of a file takes its default, so a changed default would change saved games."""

import json
from pathlib import Path

import pytest

from storage.write_samples import defaults

HERE = Path(__file__).parent
# What campaign 3 and sheet 2 took out of format 1. Their steps know these defaults.
MIGRATED = {
    "Card": {"effects", "ability", "mishap", "dice"},
    "Feature": {"active", "used"},
    "Power": {"used", "damage", "counts_as", "nonlethal", "healing", "healer_pays", "temporary_hp", "effect"},
    "Slots": {"daily", "used"},
    "Weapon": {"riders"},
}


@pytest.mark.parametrize(("folder", "migrated"), [("format-1", MIGRATED), ("format-3", {})])
def test_the_defaults_of_each_format_stand(folder, migrated):
    now = defaults()
    for model, pinned in json.loads((HERE / folder / "defaults.json").read_text("utf-8")).items():
        standing = {name: value for name, value in pinned.items() if name not in migrated.get(model, ())}
        assert standing.items() <= now.get(model, {}).items(), model
