"""A built caster on paper, as its player reads it."""

from limiar import build_sheet
from limiar.content.spellbook import added, learned


def wizard(*spells, items=()):
    sheet = build_sheet("Mirela", "Elf", {"wizard": 7}, {"int": 20}, items=items)
    for key in spells:
        sheet = added(sheet, learned(sheet, key))
    return sheet


def test_a_score_is_the_one_that_its_modifier_comes_from(printed):
    assert "INT +6 22" in printed(wizard(items=["headband of vast intelligence +2"]))[0]


def test_a_spell_with_variants_is_told_in_its_sentence(printed):
    text = " ".join(printed(wizard("wall_of_fire", "detect_magic", "mage_armor")))
    assert ("An opaque wall burns" in text, "[" in text, "timed mark" in text) == (True, False, False)
    assert "AC 2 and DR 2" in text


def test_a_wand_and_a_potion_say_what_they_do_at_their_own_level(printed):
    text = " ".join(printed(wizard(items=["wand of fireball", "potion of cure light wounds"])))
    assert ("5d6" in text, "DC 14" in text, "1d8+1" in text) == (True, True, True)


def test_a_save_of_the_attackers_has_its_dc_and_no_variant_is_given_alone(printed):
    sheet = build_sheet("Bento", "", {"cleric": 7}, {"wis": 18})
    for key in ("sanctuary", "holy_smite"):
        sheet = added(sheet, learned(sheet, key))
    text = " ".join(printed(sheet))
    assert ("Sanctuary 15" in text, "½ × 3d8" in text) == (True, False)
