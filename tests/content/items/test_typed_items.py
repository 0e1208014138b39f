"""Items as a GM types them."""

import random

import pytest

from limiar.content.catalogue import catalogue
from limiar.content.items.magic import bane, improved, magic
from limiar.content.items.typed import item_named, items_matching, with_typed_item
from limiar.content.items.vessels import filled
from limiar.content.spells import listings
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers


def wearing(*typed, **scores):
    sheet = Sheet(name="Ana", role="pc", level=4, max_hp=30, abilities=scores)
    for one in typed:
        sheet = with_typed_item(sheet, one)
    return Numbers.fresh(sheet)


def blow(numbers):
    (line,) = numbers.full_attack(numbers.sheet.weapons[0].id)
    return line.bonus.total, str(line.damage())


@pytest.mark.parametrize(
    ("english", "portuguese"),
    [
        ("+1 flaming greatsword", "espada grande flamejante +1"),
        ("mwk cold iron longsword", "espada longa obra-prima de ferro frio"),
        ("Cloak of resistance +1", "manto de resistencia +1"),
        ("+2 undead-bane heavy mace", "maça pesada anticriatura (mortos-vivos) +2"),
        ("composite longbow (+3 Str)", "arco longo composto (For +3)"),
        ("belt of giant strength +4", "cinto de força +4"),
        ("2 potions of cure light wounds", "poção de curar ferimentos leves (2)"),
        ("wand of magic missile (CL 5th, 12 charges)", "varinha de mísseis mágicos (NC 5, 12 cargas)"),
        ("5 torches", "tocha x5"),
    ],
)
def test_both_languages_name_one_item(english, portuguese):
    assert item_named(english) is not None
    assert item_named(english) == item_named(portuguese)


def test_every_name_that_is_shown_can_be_typed_back():
    pick = random.Random(1).choice
    stock = [item for shelf in catalogue().values() for item in shelf]
    items = [
        *(worn.made(bonus) for worn in magic().worn for bonus in worn.bonuses[-1:] or (0,)),
        *catalogue()["gear"],
        *(filled(pick(("scroll", "wand")), pick(list(listings())), 20) for _ in range(20)),
        *(
            improved(pick([item for item in stock if item.kind in one.on]), pick((0, 3)), [one])
            for one in (*magic().properties, *map(bane, magic().foes))
        ),
    ]
    assert [name for item in items for _, name in item.name if item_named(name) != item] == []


@pytest.mark.parametrize(
    "typed", ["ring", "vorpal longsword", "flaming breastplate", "potion of tea", "+1", "silver", "wand", "×"]
)
def test_anything_else_is_added_as_typed(typed):
    (item,) = wearing(typed).sheet.items
    assert (item.kind, item.name, item.gifts, item.spell) == ("gear", typed, None, None)


def test_a_search_takes_the_start_of_a_name():
    assert "+1 keen longsword" in [one.item.name.en for one in items_matching("+1 keen longs")]
    assert "Wand of fireball" in [one.item.name.en for one in items_matching("wand of fireb")]


@pytest.mark.parametrize(
    ("typed", "strength", "expected"),
    [
        ("masterwork longsword", 10, (1, "1d8")),
        ("+2 masterwork longsword", 10, (2, "1d8+2")),
        ("flaming longsword", 10, (1, "1d8+1")),
        ("silver longsword", 14, (2, "1d8+1")),
        ("composite longbow (+2 Str)", 18, (0, "1d8+2")),
        ("composite longbow (+2 Str)", 12, (-2, "1d8+1")),
    ],
)
def test_a_weapons_numbers(typed, strength, expected):
    assert blow(wearing(typed, str=strength)) == expected


def test_keen_and_speed():
    numbers = wearing("+1 keen speed rapier")
    assert [line.weapon.threat for line in numbers.full_attack("rapier-1")] == [15, 15]


def test_mithral_and_adamantine_armor():
    plate = item_named("mithral full plate")
    assert (plate.check_penalty, plate.max_dex, plate.spell_failure) == (3, 3, 25)
    assert (plate.weight, plate.slows) == (25, "medium")
    assert [dr.amount for dr in wearing("adamantine breastplate").profile.reductions] == [2]


def test_armor_properties():
    numbers = wearing("+1 shadow fire resistance spell resistance (15) leather armor")
    assert (numbers.profile.resistances, numbers.profile.sheet.spell_resistance) == ({"fire": 10}, 15)
    assert numbers.skill("stealth").total == 5


def test_worn_items_do_not_stack_and_work_only_while_worn():
    numbers = wearing("cloak of resistance +1", "cloak of resistance +3", "ring of protection +2")
    assert (numbers.save("will").total, numbers.ac.total - wearing().ac.total) == (3, 2)
    stowed = numbers.sheet.but(items=tuple(item.but(place="stowed") for item in numbers.sheet.items))
    assert Numbers.fresh(stowed).save("will").total == 0


def test_a_belt_is_a_lasting_bonus():
    numbers = wearing("belt of mighty constitution +4")
    assert (numbers.max_hp.total, numbers.threshold.total) == (38, 14)


def test_an_amulet_of_mighty_fists_enhances_claws():
    assert blow(wearing("bite", "amulet of mighty fists +2")) == (2, "1d6+2")


@pytest.mark.parametrize(
    ("typed", "resistance"),
    [("ring of fire resistance", ("fire", 10)), ("anel de resistência a frio maior", ("cold", 20))],
)
def test_rings_of_energy_resistance(typed, resistance):
    assert item_named(typed).gifts.resistances == (resistance,)
