import pytest

from cast import VALERIA
from limiar import build_sheet
from limiar.content.items.vessels import filled
from limiar.model.breakdown import Modifier
from limiar.model.items import Gear, Gifts
from limiar.text.language import using_language
from limiar.text.names.callings import ancestry_text, classes_text
from limiar.ui.workspaces.sheets.building.wording import changed_lines


def test_gear_says_what_it_grants_and_holds(gm):
    gifts = Gifts(modifiers=(Modifier(stat="ac", value=2),), resistances=(("fire", 10),), fortification=25)
    wand = filled("wand", "magic_missile", 3, charges=12)
    gm.add(VALERIA.but(items=(Gear(id="ring", name="Ring", gifts=gifts), wand)))
    ring, stick = (line[-1] for line in gm.lines("Gear"))
    assert ring == "+2 AC, resists fire 10, 25% fortification"
    assert stick.lower().startswith("12 charges · magic missile, cl 3 · ")


def test_a_sheet_typed_in_portuguese_reads_in_english_and_keeps_its_words(gm):
    gm.add(VALERIA.but(ancestry="Anã", classes="Clériga 8"))
    assert (gm.field("Ancestry").text(), gm.field("Classes").text()) == ("Dwarf", "Cleric 8")
    assert "Dwarf · Cleric 8" in gm.said
    gm.type("Classes", "\t")
    assert (gm.sheet.ancestry, gm.sheet.classes) == ("Anã", "Clériga 8")


@pytest.mark.parametrize(
    ("language", "typed", "shown"),
    [
        ("pt_BR", ("Half-elf (city)", "Fighter 4 / rogue 3"), ("Meio-elfo (city)", "Guerreiro 4 / Ladino 3")),
        ("pt_BR", ("Anã", "Clériga 5"), ("Anã", "Clériga 5")),
        ("pt_BR", ("Dwarf zombie", "Druid (bear, monk) 2"), ("Dwarf zombie", "Druida (bear, monk) 2")),
        ("en", ("Tengu", "Cavaleiro negro 3, Evocador 5"), ("Tengu", "Cavaleiro negro 3, Evocador 5")),
    ],
)
def test_only_known_names_are_translated(qapp, language, typed, shown):
    sheet = VALERIA.but(ancestry=typed[0], classes=typed[1])
    with using_language(language):
        assert (ancestry_text(sheet), classes_text(sheet)) == shown


def test_a_new_levels_slots_do_not_break_between_a_level_and_its_number():
    old, new = (build_sheet("Hero", "", {"wizard": level}, {"int": 10}, (), ()) for level in (2, 3))
    assert "Level_2:_0_→_1" in "".join(changed_lines(old, new)).replace("\N{NO-BREAK SPACE}", "_")
