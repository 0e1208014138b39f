"""The names of a sheet's parts, on the screen and on paper alike."""

from typing import Literal, TypeAlias

from limiar.text.language import translate
from limiar.text.name_table import name_table

Part: TypeAlias = Literal[
    "name", "player", "ancestry", "size", "bab", "experience", "senses", "hit_points", "hero_points",
    "track", "touch", "dr", "immunities", "vulnerabilities", "spell_resistance", "fast_healing",
    "regeneration", "attacks", "features", "gear", "load", "caster_level", "total", "notes",
]  # fmt: skip


@name_table
def part_name() -> dict[Part, str]:
    return {
        "name": translate("PartName", "Name"),
        "player": translate("PartName", "Player"),
        "ancestry": translate("PartName", "Ancestry"),
        "size": translate("PartName", "Size"),
        "bab": translate("PartName", "BAB"),
        "experience": translate("PartName", "Experience"),
        "senses": translate("PartName", "Senses"),
        "hit_points": translate("PartName", "Hit points"),
        "hero_points": translate("PartName", "Hero points"),
        "track": translate("PartName", "Condition track"),
        "touch": translate("PartName", "Touch"),
        "dr": translate("PartName", "DR"),
        "immunities": translate("PartName", "Immunities"),
        "vulnerabilities": translate("PartName", "Vulnerabilities"),
        "spell_resistance": translate("PartName", "Spell resistance"),
        "fast_healing": translate("PartName", "Fast healing"),
        "regeneration": translate("PartName", "Regeneration"),
        "attacks": translate("PartName", "Attacks"),
        "features": translate("PartName", "Feats and abilities"),
        "gear": translate("PartName", "Gear"),
        "load": translate("PartName", "Load"),
        "caster_level": translate("PartName", "Caster level"),
        "total": translate("PartName", "Total"),
        "notes": translate("PartName", "Notes"),
    }
