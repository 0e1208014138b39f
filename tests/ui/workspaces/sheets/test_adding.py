"""The one search that adds anything, and the gesture budgets of a sheet."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cast import OGRE, VALERIA
from limiar.content.feats import feat, listings
from limiar.model.commands import EditSheet
from limiar.model.events import CheckRolled
from limiar.model.items import Gear
from limiar.model.sheet import Sheet
from limiar.ui.workspaces.sheets.adding.everything import offers

SEARCH, FEATS = "Add to the sheet", "Feats and abilities"


@pytest.mark.parametrize(
    "typed", ["weapon focus", "Weapon Focus (longsword)", "weapon focus longsw", "foco em arma espada longa"]
)
def test_a_feat_is_typed_with_its_weapon_and_counts_once(gm, typed):
    gm.add(VALERIA.but(items=()))
    gm.type(SEARCH, f"longsword\n{typed}\n{typed}\n")
    assert ([line[0] for line in gm.lines(FEATS)], gm.column("Attack")[0]) == (
        ["Weapon Focus (longsword)"],
        "+13",
    )
    assert "It already has Weapon Focus" in gm.said


def test_a_feat_says_what_it_lacks_and_that_it_is_only_text(gm):
    gm.add(Sheet(name="", role="pc"))
    gm.type(SEARCH, "craft wand\n")
    assert gm.lines(FEATS)[0][:2] == ["Craft Wand", "Not played"]
    assert "Prerequisites not met: caster level 5" in gm.said


def test_a_feat_that_lacked_its_weapon_is_given_one_by_name(gm):
    gm.add(OGRE.but(features=(feat("weapon_focus"),)))
    gm.pick_feature()
    gm.type("Name of the feat or ability", "Weapon Focus (dagger)\n")
    assert gm.sheet.features == (feat("weapon_focus", "dagger"),)


def test_feats_are_found_first_by_either_name(gm):
    for listing in list(listings().values())[::12]:
        for _, name in listing.name:
            assert offers(name, Sheet(name=""))[0].name == listing.name.en


def test_a_class_feature_and_a_talent_are_added_and_removed(gm):
    gm.add(OGRE.but(features=()))
    gm.type(SEARCH, "smite evil\npounce\n")
    assert ("smite_evil" in [one.key for one in gm.sheet.features_and_powers], gm.sheet.talents) == (
        True,
        ("pounce",),
    )
    gm.pick_feature("pounce")
    gm.qtbot.keyClick(gm.listed(FEATS), Qt.Key.Key_Delete)
    assert gm.sheet.talents == ()


@pytest.mark.parametrize("typed", ["<b>Zzyx</b> & {0}", "???"])
def test_anything_else_is_added_as_typed(gm, typed):
    gm.add(Sheet(name=""))
    gm.type(SEARCH, f"{typed}\n")
    gm.take(typed, "Feat or ability")
    assert (gm.lines("Gear")[0][0], gm.lines(FEATS)[0][0]) == (typed, typed)


def test_ranks_are_typed_in_the_search_or_in_the_skills_form(gm):
    gm.click("New character")
    gm.keys("Lia\n\nRogue 4\n")
    gm.type(SEARCH, "furtividade 2\n")
    assert next(line for line in gm.lines("Skills") if line[0] == "Stealth")[2:5] == [
        "2 ranks · Dex",
        "passive 15",
        "+5",
    ]
    gm.listed("Skills").mark("stealth")
    gm.type("Ranks", "4")
    gm.listed("Skills").mark("heal")
    gm.type("Ranks", "1\n")
    assert gm.sheet.skills == {"stealth": 4 + 3, "heal": 1}


def test_sneak_attack_comes_at_a_rogues_pace(gm):
    gm.add(Sheet(name="", level=5))
    gm.type(SEARCH, "ataque furtivo\n")
    assert gm.sheet.sneak_dice == 3


def test_a_skill_is_rolled_from_its_row(gm):
    gm.add(VALERIA)
    gm.listed("Skills").mark("stealth")
    gm.qtbot.keyClick(gm.listed("Skills"), Qt.Key.Key_Return)
    gm.desk.answer(10)
    while gm.desk.table.question:
        gm.desk.take_default()
    assert [event.check for event in gm.desk.table.log if isinstance(event, CheckRolled)] == ["stealth"]


def test_sixty_feats_and_things_add_no_widget(gm):
    many, things = (
        tuple(map(feat, list(listings())[:60])),
        tuple(Gear(id=str(n), name="Rope") for n in range(60)),
    )
    (who,) = gm.add(OGRE.but(features=many[:1], items=things[:1]))
    before = len(gm.space.findChildren(QWidget))
    gm.desk.submit(EditSheet(who=who, sheet=OGRE.but(features=many, items=things)))
    assert (len(gm.lines(FEATS)), len(gm.lines("Gear"))) == (60 + len(OGRE.talents), 60)
    assert len(gm.space.findChildren(QWidget)) == before


def test_a_level_five_cleric_takes_seventy_gestures_and_a_level_more_eight(gm):
    """A click, a key or a typed value is one."""

    def entered(name, *values):
        gm.type(name, "".join(f"{value}\n" for value in values)) if name else gm.keys(
            "\n".join((*values, ""))
        )
        return bool(name) + 2 * len(values)

    gm.click("New character")
    count = 1 + entered("", "Dagna", "Dwarf", "Cleric 5") + entered("Strength", 14, 10, 14, 10, 18, 12)
    gear, feats = (
        ("warhammer", "breastplate", "heavy steel"),
        ("toughness", "combat casting", "extra channel"),
    )
    skills = ("heal 3", "perception 2", "sense motive 2", "religion 3")
    spells = ("guidance", "light", "stabilize", "bless", "command", "divine favor", "shield of faith")
    spells += ("aid", "hold person", "silence", "prayer", "dispel magic")
    count += entered(SEARCH, *gear, *feats, *skills, *spells)
    sheet = gm.sheet
    assert (sheet.bab, len(sheet.items), sum(sheet.build.ranks.values())) == (3, 3, 10)
    assert (sum(power.is_prepared for power in sheet.powers), "3 feats" in gm.said) == (12, False)
    assert count <= 70

    gm.click("Level up")
    gm.click("Take the level")
    count = 2 + entered(SEARCH, "heal 5", "searing light")
    assert (gm.sheet.classes, gm.sheet.bab, gm.sheet.build.ranks["heal"], count <= 8) == (
        "Cleric 6",
        4,
        5,
        True,
    )
