import pytest

from earlier import LURKER, OLD_KEY, old_library
from limiar.importing import read_text
from limiar.importing.rereading import read_again
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers


@pytest.fixture
def old(tmp_path):
    return old_library(tmp_path).get(OLD_KEY).sheet


def riders(sheet, key):
    feature = next(feature for feature in sheet.features if feature.key == key)
    return [trigger.weapons for trigger in feature.triggers]


def test_a_sheet_gains_its_abilities_and_spells_with_the_printed_numbers(old):
    sheet = read_again(old)
    n = Numbers.fresh(sheet)
    assert [power.key for power in sheet.powers] == ["fireball", "magic_missile"]
    assert (n.power_dc(sheet.powers[0]).total, n.maneuver("grapple").total) == (15, 14)
    assert (riders(sheet, "poison"), riders(sheet, "grab")) == ([("attack-1",)], [("attack-2",)])
    assert "pounce" in n.talents
    assert [n.attack(weapon.id).bonus.total for weapon in sheet.weapons] == [8, 8, 8]
    assert (old.outdated, sheet.outdated, sheet.source_text) == (True, False, LURKER)


def test_the_gms_edits_stay(old):
    bite, claws = old.items
    own = Power(name="Fireball", text="Only at night.")
    edited = old.but(
        name="Old Gulp",
        max_hp=60,
        immunities=(),
        features=tuple(feature for feature in old.features if feature.key != "deflection"),
        items=(bite.but(name="Maw", attack_adjustment=2), claws),
        powers=(own,),
        notes=f"{old.notes}\nIt owes the miller a favor.",
    )
    sheet = read_again(edited)
    assert (sheet.name, sheet.max_hp, sheet.immunities, sheet.notes) == ("Old Gulp", 60, (), edited.notes)
    assert (sheet.powers[0], len(sheet.powers), riders(sheet, "poison")) == (own, 2, [("attack-1",)])
    assert (Numbers.fresh(sheet).touch_ac.total, Numbers.fresh(sheet).attack("attack-1").bonus.total) == (
        11,
        10,
    )


def test_a_rider_goes_with_the_weapon_that_the_gm_removed(old):
    assert riders(read_again(old.but(items=old.items[1:])), "poison") == []


def test_an_ability_deleted_from_a_newer_sheet_does_not_come_back():
    sheet = read_text(LURKER).creatures[0].sheet
    assert (sheet.source_text, sheet.outdated) == (LURKER, False)
    assert read_again(sheet.but(powers=(), source=sheet.source.but(reader=0))).powers == ()


def test_notes_that_are_no_whole_block_change_nothing(old):
    assert not Sheet(name="Mayor", notes="AC 12 with his hat on.").outdated
    cut = old.but(notes=LURKER.partition("STATISTICS")[0])
    assert (read_again(cut).but(source=None), read_again(cut).outdated) == (cut, False)
