"""The GM's classes, across the sheets of a campaign."""

from cast import seat
from limiar import build_sheet
from limiar.content.building.editing import with_own_class
from limiar.content.building.sharing import adopting, campaign_classes, redefined
from limiar.model.builds import OwnClass
from limiar.storage import sheets

RUNES = OwnClass(name="Rune Knight", hit_die=12, bab="full")


def hero(**classes):
    return build_sheet("Bo", "", {name.replace("_", " "): level for name, level in classes.items()}, {})


def test_an_exported_sheet_brings_its_class_to_another_campaign(tmp_path):
    sheets.save(path := tmp_path / f"bo{sheets.SUFFIX}", with_own_class(hero(Rune_Knight=2), RUNES))
    table, _ = seat(sheets.load(path))
    known = campaign_classes(table.campaign).values()
    assert adopting(hero(wizard=2, rune_knight=3), known).bab == 1 + 3
    assert adopting(hero(wizard=2), known).build.own_classes == ()


def test_a_definition_reaches_those_who_named_the_class_before_it_and_nobody_else():
    table, first, second, _ = seat(hero(Rune_Knight=2), hero(rune_knight=4), hero(fighter=1))
    assert {who: one.bab for who, one in redefined(table.campaign, first, RUNES).items()} == {
        first: 2,
        second: 4,
    }
