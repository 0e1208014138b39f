from limiar.api import build_sheet
from limiar.model.sheet import Sheet

SETUP = "Caster level, casting ability and slots"


def test_a_second_classs_slots_are_typed_and_outlast_a_level(gm):
    gm.add(build_sheet("Ana", "human", {"wizard": 5, "cleric": 1}, {"int": 10, "wis": 11}))
    gm.click(SETUP)
    assert (gm.field("Name of the other class").text(), gm.field("Level 1", 1).text()) == ("Cleric", "1")
    gm.type("Level 1", "4\n", 1)
    assert gm.type("Level 2", "many\n", 1).error()
    assert not gm.every("Remove the slots of this class")
    gm.type("Classes", "Wizard 5 / Cleric 2\n")
    assert gm.sheet.other_slots["cleric"].daily == (4, 5)  # a second level brings one more of each


def test_a_class_with_no_table_is_given_slots_and_loses_them(gm):
    gm.add(Sheet(name="Ana", spell_slots=(3, 1)))
    gm.click(SETUP)
    gm.click("Add the slots of another class")
    gm.type("Name of the other class", "Shaman\n")
    gm.type("Level 2", "2\n", 1)
    assert [(one.name, one.daily) for one in gm.sheet.other_slots.values()] == [("Shaman", (0, 0, 2))]
    gm.click("Remove the slots of this class")
    assert (gm.sheet.other_slots, gm.sheet.spell_slots, len(gm.every("Level 2"))) == ({}, (3, 1), 1)
