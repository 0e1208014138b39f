import pytest

from cast import OGRE, TROLL, VALERIA
from limiar.content.catalogue import catalogue, equipped, fitted
from limiar.content.items.typed import with_typed_item
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SIZES
from limiar.rules.stats.gear import shots_left

STOCK = {item.id: item for items in catalogue().values() for item in items}


def made(key, size):
    return fitted(STOCK[key], Sheet(name="", size=size))


def test_no_id_or_name_is_repeated():
    items = [item for items in catalogue().values() for item in items]
    assert len(items) == len(STOCK) == len({i.name.en for i in items}) == len({i.name.pt_BR for i in items})


def test_the_parry_quality():
    parrying = {key for key, item in STOCK.items() if item.kind == "weapon" and item.parry}
    assert parrying == {"dagger", "short_sword", "rapier", "sai", "quarterstaff"}


@pytest.mark.parametrize(
    ("key", "sheet", "item_id", "fields"),
    [
        ("longsword", VALERIA, "sword", "dice threat multiplier heft hardness max_hp"),
        ("breastplate", VALERIA, "breastplate", "value max_dex hardness max_hp"),
        ("heavy_wooden_shield", VALERIA, "shield", "value hardness max_hp"),
        ("greatclub", OGRE, "club", "dice heft hardness max_hp"),
        ("javelin", OGRE, "javelin", "dice ranged thrown range"),
        ("hide_armor", OGRE, "hide", "value hardness max_hp"),
        ("bite", TROLL, "bite", "dice natural limb max_hp"),
        ("claw", TROLL, "claw", "dice natural count max_hp"),
    ],
)
def test_it_gives_the_gear_of_the_worked_examples(key, sheet, item_id, fields):
    wanted = set(fields.split())
    assert fitted(STOCK[key], sheet).model_dump(include=wanted) == sheet.item(item_id).model_dump(
        include=wanted
    )


@pytest.mark.parametrize(
    ("key", "tiny", "small", "large"),
    [
        ("dagger", "1d2", "1d3", "1d6"),
        ("short_sword", "1d3", "1d4", "1d8"),
        ("longsword", "1d4", "1d6", "2d6"),
        ("falchion", "1d4", "1d6", "2d6"),
        ("halberd", "1d6", "1d8", "2d8"),
        ("greataxe", "1d8", "1d10", "3d6"),
        ("greatsword", "1d8", "1d10", "3d6"),
    ],
)
def test_dice_follow_size(key, tiny, small, large):
    assert [made(key, size).dice for size in ("tiny", "small", "large")] == [tiny, small, large]


def test_weight_hit_points_and_reach_follow_size():
    assert (made("longsword", "small").weight, made("longsword", "small").max_hp) == (2, 2)
    assert (made("full_plate", "huge").weight, made("full_plate", "tiny").value) == (250, 4)
    assert [made("glaive", size).reach for size in ("tiny", "medium", "large")] == [5, 10, 20]


@pytest.mark.parametrize("size", SIZES)
def test_everything_is_valid_at_every_size(size):
    for key in STOCK:
        item = made(key, size)
        assert item.edited() == item


def test_a_new_item_is_ready_unless_its_place_is_taken():
    sheet = Sheet(name="")
    for key in ("longsword", "longsword", "bite", "breastplate", "chainmail", "buckler"):
        sheet = equipped(sheet, STOCK[key])
    assert [item.place for item in sheet.items] == ["ready", "stowed", "ready", "ready", "stowed", "ready"]


def test_more_arrows_go_into_the_quiver_that_the_bow_shoots_from():
    sheet = with_typed_item(with_typed_item(Sheet(name="Archer"), "longbow"), "60 arrows")
    (bow,) = [weapon for weapon in sheet.weapons if weapon.ranged]
    assert shots_left(sheet, bow) == 20 + 60
