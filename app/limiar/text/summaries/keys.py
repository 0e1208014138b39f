"""Words for the keys that abilities hold as free text: kinds of creature and of weapon, and other spells."""

from collections.abc import Iterable
from typing import get_args

from limiar.content import glossary, spells
from limiar.model.items import Heft
from limiar.model.vocabulary import ALIGNMENTS, CreatureType, Energy
from limiar.rules.stats.weapon_groups import WEAPON_GROUPS
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.name_table import name_table


def _subtypes() -> dict[str, str]:
    return {
        "incorporeal": names.effect_name("incorporeal"),
        "fire": names.damage_name("fire"),
        "cold": names.damage_name("cold"),
        "air": translate("Gist", "air"),
        "aquatic": translate("Gist", "aquatic"),
        "demon": translate("Gist", "demon"),
        "devil": translate("Gist", "devil"),
        "dwarf": translate("Gist", "dwarf"),
        "earth": translate("Gist", "earth"),
        "elemental": translate("Gist", "elemental"),
        "elf": translate("Gist", "elf"),
        "extraplanar": translate("Gist", "extraplanar"),
        "giant": translate("Gist", "giant"),
        "gnome": translate("Gist", "gnome"),
        "goblinoid": translate("Gist", "goblinoid"),
        "halfling": translate("Gist", "halfling"),
        "human": translate("Gist", "human"),
        "native": translate("Gist", "native"),
        "orc": translate("Gist", "orc"),
        "reptilian": translate("Gist", "reptilian"),
        "shapechanger": translate("Gist", "shapechanger"),
        "swarm": translate("Gist", "swarm"),
        "water": translate("Gist", "water"),
    }


def subtypes() -> list[str]:
    """Those that have a name."""
    return list(_subtypes())


@name_table
def _known() -> dict[None, dict[str, str]]:
    known: dict[str, str] = {
        **{kind: names.type_name(kind) for kind in get_args(CreatureType)},
        **{kind: names.bypass_name(kind) for kind in ALIGNMENTS},
        **{kind: names.damage_name(kind) for kind in get_args(Energy)},
        **{kind: names.heft_name(kind) for kind in get_args(Heft)},
        **{kind: names.school_name(kind) for kind in get_args(spells.School)},
        **_subtypes(),
    }
    return {None: known}


def kinds_text(keys: Iterable[str]) -> str:
    """Types, subtypes and alignments, of which one key may ask for several."""
    named = ((_known(None).get(word, word.replace("_", " ")) for word in key.split()) for key in keys)
    return ", ".join(map(" ".join, named)).lower()


def weapon_text(key: str) -> str:
    """A kind of weapon, or a school of magic."""
    if key in WEAPON_GROUPS:
        from limiar.content.building.choices import all_choices  # late, as few sheets need it

        return say(all_choices()["weapon_group"].options[key].name).lower()
    return (_known(None).get(key) or say(glossary.attack_name(key.replace("_", " ")))).lower()


def spells_text(keys: Iterable[str]) -> str:
    """A mass form goes unsaid beside its plain one."""
    listed, named = spells.listings(), [*keys]
    told = (key for key in named if not (key.endswith("_mass") and key.removesuffix("_mass") in named))
    return ", ".join(say(listed[key].name) if key in listed else key.replace("_", " ") for key in told)
