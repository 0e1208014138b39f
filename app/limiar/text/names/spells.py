"""The names of the parts of spells, and of when a bonus holds."""

from limiar.model.breakdown import When
from limiar.model.payloads import Ending
from limiar.model.powers import Casting
from limiar.model.vocabulary import Metamagic
from limiar.text.language import translate
from limiar.text.name_table import name_table


@name_table
def metamagic_name() -> dict[Metamagic, str]:
    return {
        "empower": translate("SpellPart", "Empowered"),
        "extend": translate("SpellPart", "Extended"),
        "maximize": translate("SpellPart", "Maximized"),
        "quicken": translate("SpellPart", "Quickened"),
        "silent": translate("SpellPart", "Silent"),
        "still": translate("SpellPart", "Stilled"),
    }


@name_table
def casting_name() -> dict[Casting, str]:
    return {
        "known": translate("SpellPart", "Known"),
        "prepared": translate("SpellPart", "Prepared"),
        "domain": translate("SpellPart", "Domain or school"),
        "converted": translate("SpellPart", "In place of a prepared spell"),
        "innate": translate("SpellPart", "Spell-like"),
    }


@name_table
def ending_name() -> dict[Ending, str]:
    return {
        "attack": translate("SpellPart", "Until its next attack"),
        "hit": translate("SpellPart", "Until its next hit"),
        "roll": translate("SpellPart", "Until its next roll"),
        "leaving": translate("SpellPart", "Until it leaves the zone"),
        "release": translate("SpellPart", "Until the grapple ends"),
    }


@name_table
def when_name() -> dict[When, str]:
    return {
        "within_30_feet": translate("SpellPart", "At close range"),
        "marked": translate("SpellPart", "Against the marked foe"),
        "full_attack": translate("SpellPart", "In a full attack"),
        "charge": translate("SpellPart", "In a charge"),
        "flanking": translate("SpellPart", "When flanking"),
        "confirming": translate("SpellPart", "To confirm a critical hit"),
        "provoked_by_moving": translate("SpellPart", "Against attacks provoked by moving"),
        "against_spells": translate("SpellPart", "Against spells"),
        "casting_defensively": translate("SpellPart", "When casting defensively"),
        "armed": translate("SpellPart", "Not with touch attacks"),
        "on_the_move": translate("SpellPart", "After moving"),
        "ten_ranks": translate("SpellPart", "With 10 ranks"),
        "defending": translate("SpellPart", "Fighting defensively or in total defense"),
        "unarmored": translate("SpellPart", "With no armor"),
        "lightly_armored": translate("SpellPart", "In light armor or none"),
        "without_heavy_armor": translate("SpellPart", "Without heavy armor"),
        "with_shield": translate("SpellPart", "With a shield"),
        "two_weapons": translate("SpellPart", "With two weapons"),
    }


@name_table
def school_name() -> dict[str, str]:
    return {
        "abjuration": translate("SpellPart", "Abjuration"),
        "conjuration": translate("SpellPart", "Conjuration"),
        "divination": translate("SpellPart", "Divination"),
        "enchantment": translate("SpellPart", "Enchantment"),
        "evocation": translate("SpellPart", "Evocation"),
        "illusion": translate("SpellPart", "Illusion"),
        "necromancy": translate("SpellPart", "Necromancy"),
        "transmutation": translate("SpellPart", "Transmutation"),
        "universal": translate("SpellPart", "Universal"),
    }
