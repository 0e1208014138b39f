"""Gear arrives as items and coins, and changes no printed number."""

from pathlib import Path

import pytest

from limiar.content.catalogue import catalogue, equipped
from limiar.content.items.found import as_found
from limiar.importing import read_text
from limiar.model.sheet import Sheet
from limiar.rules.stats.gear import shots_left
from limiar.rules.stats.numbers import Numbers
from plain_block import imported, warned

ARMED = {
    "ac": "AC 20, touch 13, flat-footed 18 (+7 armor, +1 deflection, +2 Dex)",
    "speed": "Speed 20 ft.",
    "attacks": "Melee +1 longsword +13/+8 (1d8+5)\nRanged longbow +10/+5 (1d8)",
}


def carried(sheet):
    gear = (item for item in sheet.items if item.kind == "gear")
    return [(getattr(item.name, "en", item.name), item.quantity, item.charges) for item in gear]


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("Combat Gear potions of cure light wounds (3)", [("Potion of cure light wounds", 3, None)]),
        ("Gear 2 potions of lesser restoration", [("Potion of lesser restoration", 2, None)]),
        ("Gear wand of magic missile (CL 5th, 12 charges)", [("Wand of magic missile (CL 5)", 1, 12)]),
        (
            "Gear wand of sleep, staff of fire (4 charges)",
            [("Wand of sleep", 1, 50), ("Staff of fire", 1, 4)],
        ),
        (
            "Gear scrolls of fly (2), web, rope",
            [("Scroll of fly", 2, None), ("Scroll of web", 1, None), ("Rope", 1, None)],
        ),
        (
            "Other Gear Cloak of Resistance, +4, lute[APG]",
            [("Cloak of resistance +4", 1, None), ("Lute", 1, None)],
        ),
        ("Gear oil of magic\nweapon\nIt guards the lock, day and night.", [("Oil of magic weapon", 1, None)]),
        ("Treasure NPC gear (thunderstones [2], other treasure)", [("Thunderstone", 2, None)]),
        ("Treasure standard (no metal, double gems)", []),
        ("Gear lute\nTreasure NPC gear (lute)", [("Lute", 1, None)]),
    ],
)
def test_items(line, items):
    assert carried(imported(gear=line).sheet) == items


def test_coins_are_counted_and_valuables_are_not_coins():
    sheet = imported(gear="Gear ruby (worth 500 gp), 2 pp, 3,937 gp, 4 sp, 200 gp in pearls").sheet
    assert sheet.coins == {"platinum": 2, "gold": 3937, "silver": 4}
    assert carried(sheet) == [("Ruby (worth 500 gp)", 1, None), ("200 gp in pearls", 1, None)]


def test_what_it_wears_and_wields_is_weighed_and_not_listed_twice():
    line = "Gear +1 chainmail, +1 longsword, longbow with 20 arrows, ring of protection +1, 50 gp"
    sheet = imported(**ARMED, gear=line).sheet
    assert carried(sheet) == [("Arrows", 20, None), ("Ring of protection +1", 1, None)]
    assert Numbers.fresh(sheet).carried == pytest.approx(40 + 4 + 3 + 3 + 1)
    assert shots_left(sheet, sheet.weapons[1]) == 20


def test_no_load_changes_a_printed_number():
    def totals(gear):
        creature = imported(**ARMED, feats="Skills Climb +7", gear=f"Gear +1 chainmail{gear}")
        n = Numbers.fresh(creature.sheet)
        numbers = n.speed(), n.ac, n.surprised_ac, n.skill("climb"), n.save("will"), n.discipline()
        return [number.total for number in numbers], warned(creature)

    assert totals(", cloak of resistance +3, 40 crowbars, 90,000 gp") == totals("")


def test_a_portuguese_blocks_gear():
    text = (Path(__file__).parents[1] / "saqueador.txt").read_text(encoding="utf-8").rstrip()
    line = "poções de curar ferimentos leves (2), varinha de sono (9 cargas), manto de resistência +1, "
    line += "1.200 PO, 3 PP"
    sheet = read_text(f"{text}\nEquipamento de Combate {line}").creatures[0].sheet
    assert carried(sheet)[:3] == [
        ("Potion of cure light wounds", 2, None),
        ("Wand of sleep", 1, 9),
        ("Cloak of resistance +1", 1, None),
    ]
    assert sheet.coins == {"gold": 1200, "silver": 3}


@pytest.mark.parametrize("keys", [("dagger", "dagger_thrown"), ("dagger_thrown",)])
def test_the_catalogues_thrown_dagger_is_the_one_that_stabs(keys):
    sheet = Sheet(name="Cutpurse")
    for key in keys:
        sheet = equipped(sheet, next(item for item in catalogue()["simple"] if item.id == key))
    held, thrown = sheet.weapons
    assert (shots_left(sheet, thrown), Numbers.fresh(sheet).carried) == (1, 1)
    assert shots_left(sheet.with_item(held.but(place="dropped")), thrown) == 0


def test_a_wand_holds_its_spell_and_a_printed_cloak_counts_once():
    sheet = imported(gear="Gear wand of magic missile (CL 5th), cloak of resistance +2").sheet
    wand = next(item for item in sheet.items if item.kind == "gear")
    assert (wand.spell.key, wand.spell.caster_level) == ("magic_missile", 5)
    assert not any(item.gifts for item in sheet.items)


@pytest.mark.parametrize(("armor", "penalty"), [("+1 mithral breastplate", 1), ("+1 breastplate", 3)])
def test_an_armor_keeps_its_material_for_whoever_loots_it(armor, penalty):
    sheet = imported(**ARMED, gear=f"Gear {armor}, 20 cold iron arrows").sheet
    found = [as_found(item) for item in sheet.items if item.kind != "weapon"]
    assert [(one.enhancement, one.check_penalty) for one in found if one.kind == "armor"] == [(1, penalty)]
    assert [one.missile.counts_as for one in found if one.kind == "gear"] == [("cold_iron",)]


def test_loot_is_named_in_portuguese_with_its_remarks():
    line = "Gear pearl of power (2nd), onyx gems (worth 1,500 gp), silver holy symbol, bag of holding"
    gear = [item for item in imported(gear=line).sheet.items if item.kind == "gear"]
    assert [item.name.pt_BR for item in gear] == [
        "Pérola do poder (2º círculo)",
        "Ônix (vale 1500 PO)",
        "Símbolo sagrado de prata",
        "Bolsa espaçosa",
    ]
    assert gear[0].power == "pearl_of_power"
