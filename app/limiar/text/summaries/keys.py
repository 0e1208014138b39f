"""Words for the keys that abilities hold as free text: kinds of creature and of weapon, and other spells."""

from collections.abc import Iterable
from typing import get_args

from limiar.content import glossary, spells
from limiar.model.items import Heft
from limiar.model.vocabulary import ALIGNMENTS, CreatureType, Energy
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.name_table import name_table


@name_table
def _known() -> dict[None, dict[str, str]]:
    known: dict[str, str] = {
        **{kind: names.type_name(kind) for kind in get_args(CreatureType)},
        **{kind: names.bypass_name(kind) for kind in ALIGNMENTS},
        **{kind: names.damage_name(kind) for kind in get_args(Energy)},
        **{kind: names.heft_name(kind) for kind in get_args(Heft)},
        **{kind: names.school_name(kind) for kind in get_args(spells.School)},
        "incorporeal": names.effect_name("incorporeal"),
        "elf": translate("Gist", "elf"),
        "elemental": translate("Gist", "elemental"),
        "extraplanar": translate("Gist", "extraplanar"),
        "native": translate("Gist", "native"),
        "water": translate("Gist", "water"),
        "giant": translate("Gist", "giant"),
        "goblinoid": translate("Gist", "goblinoid"),
        "reptilian": translate("Gist", "reptilian"),
        "dwarf": translate("Gist", "dwarf"),
    }
    return {None: known}


def kinds_text(keys: Iterable[str]) -> str:
    """Types, subtypes and alignments."""
    return ", ".join(_known(None).get(key, key.replace("_", " ")) for key in keys).lower()


def weapon_text(key: str) -> str:
    """A kind of weapon, or a school of magic."""
    return (_known(None).get(key) or say(glossary.attack_name(key.replace("_", " ")))).lower()


def spells_text(keys: Iterable[str]) -> str:
    listed = spells.listings()
    return ", ".join(say(listed[key].name) if key in listed else key.replace("_", " ") for key in keys)
