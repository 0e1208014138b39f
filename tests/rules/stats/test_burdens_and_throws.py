"""Armor and load, thrown weapons, and Strength on a shot."""

import pytest

from cast import OGRE, VALERIA, only, play, refusal, seat
from limiar.content.catalogue import catalogue
from limiar.model import commands as c
from limiar.model.events import ActionTaken, Attacked
from limiar.model.items import Gear
from limiar.model.sheet import Sheet
from limiar.rules.stats.gear import shots_left
from limiar.rules.stats.numbers import Numbers

STOCK = {item.id: item for shelf in catalogue().values() for item in shelf}
HERO = VALERIA.but(role="companion")


def thrower(count):
    return HERO.but(items=(*HERO.items, STOCK["javelin"].but(place="stowed", quantity=count)))


@pytest.mark.parametrize(
    ("armor", "base", "ancestry", "feet"),
    [
        ("chain_shirt", 30, "", 30),
        ("breastplate", 30, "", 20),
        ("full_plate", 20, "Halfling", 15),
        ("hide_armor", 40, "", 30),
        ("full_plate", 20, "Anã", 20),
        ("full_plate", 20, "Dwarf", 20),
    ],
)
def test_armor_slows_all_but_dwarves(armor, base, ancestry, feet):
    sheet = HERO.but(items=(STOCK[armor],), speeds={"land": base}, ancestry=ancestry)
    assert Numbers.fresh(sheet).speed().total == feet


@pytest.mark.parametrize(
    ("pounds", "feet", "ac", "climb"), [(33, 30, 14, 0), (34, 20, 13, -3), (67, 20, 11, -6), (101, 5, 10, -6)]
)
def test_a_load_slows_and_hampers(pounds, feet, ac, climb):
    sheet = Sheet(name="Porter", abilities={"dex": 18}, items=(Gear(id="sack", name="Sack", weight=pounds),))
    numbers = Numbers.fresh(sheet)
    assert (numbers.speed().total, numbers.ac.total, numbers.skill("climb").total) == (feet, ac, climb)


@pytest.mark.parametrize(("armor", "feet"), [("breastplate", 80), ("full_plate", 60)])
def test_heavy_armor_shortens_a_run(armor, feet):
    table, her = seat(HERO.but(items=(STOCK[armor],)))
    assert only(play(table, c.TakeAction(who=her, action="run")), ActionTaken).feet == feet


@pytest.mark.parametrize(
    ("weapon", "weak", "strong"),
    [
        ("longbow", -2, 0),
        ("composite_longbow", -2, 3),
        ("sling", -2, 3),
        ("light_crossbow", 0, 0),
        ("javelin", -2, 3),
    ],
)
def test_strength_on_a_shot(weapon, weak, strong):
    sheets = (HERO.but(items=(STOCK[weapon],), abilities={"str": score}) for score in (6, 16))
    assert [Numbers.fresh(sheet).attack(weapon).flat.total for sheet in sheets] == [weak, strong]


def test_a_javelin_leaves_the_hand_and_the_sword_stays_in_it():
    table, her, ogre = seat(thrower(1), OGRE)
    events = play(table, c.Attack(who=her, target=ogre, weapon="javelin", full=True), 2)
    assert only(events, Attacked)
    assert [weapon.id for weapon in table.numbers(her).in_hand] == ["sword"]
    play(table, c.NextTurn())
    play(table, c.NextTurn())
    assert refusal(table, c.Attack(who=her, target=ogre, weapon="javelin")) == "weapon_unusable"


def test_javelins_are_counted_picked_up_and_gathered():
    table, her, ogre = seat(thrower(3), OGRE)

    def left():
        sheet = table.numbers(her).sheet
        return shots_left(sheet, sheet.item("javelin"))

    play(table, c.Attack(who=her, target=ogre, weapon="javelin", full=True), 2, 2)
    assert left() == 1
    play(table, c.TakeAction(who=her, action="pick_up", item="javelin", force=True))
    assert left() == 2
    play(table, c.EndFight())
    assert (left(), [weapon.id for weapon in table.numbers(her).in_hand]) == (3, ["sword"])
