"""What an older file meant, it still means."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from limiar.content.catalogue import catalogue
from limiar.rules.stats.gear import shots_left
from limiar.rules.stats.numbers import Numbers
from limiar.storage import campaigns, sheets
from limiar.storage.errors import StorageError
from limiar.storage.library import Library

PLATE = {"kind": "armor", "id": "plate", "name": "Full plate", "value": 9, "weight": 50}


@pytest.fixture
def old_sheet(tmp_path):
    def read(**fields):
        path = tmp_path / "old.limiar-sheet"
        path.write_text(json.dumps({"limiar_sheet": 1, "sheet": {"name": "Old", **fields}}))
        return Numbers.fresh(sheets.load(path))

    return read


@pytest.mark.parametrize("item", [*catalogue()["armor"], *catalogue()["shield"]], ids=lambda item: item.id)
def test_the_catalogues_armor_gains_its_spell_failure(old_sheet, item):
    known_by = [
        ("a", f"+1 {item.name.en}"),
        ("b", item.name.pt_BR),
        (f"{item.id}-1", "Heirloom"),
        ("c", "Rags"),
    ]
    items = old_sheet(
        items=[{"kind": item.kind, "id": key, "name": name, "weight": 5} for key, name in known_by]
    ).sheet.items
    assert item.spell_failure >= 5
    assert [one.spell_failure for one in items] == [item.spell_failure] * 3 + [0]


def test_a_monster_that_was_kept_in_a_rage_shows_it(old_sheet):
    rage = {"name": "Rage", "modifiers": [{"stat": "str", "value": 4, "type": "morale"}]}
    assert [old_sheet(features=[rage | {"active": on}]).modifier("str").total for on in (True, False)] == [
        2,
        0,
    ]


def weapon(name, **fields):
    return {"kind": "weapon", "id": "attack-1", "name": name, **fields}


@pytest.mark.parametrize(
    ("fields", "feet"),
    [
        ({"speeds": {"land": 20}}, 20),
        ({}, 20),
        ({"speeds": {"land": 20}, "size": "small"}, 15),
        ({"speeds": {"land": 20}, "ancestry": "Anão"}, 20),
    ],
)
def test_armor_slows_once(old_sheet, fields, feet):
    assert old_sheet(items=[PLATE], abilities={"str": 18}, **fields).speed().total == feet


@pytest.mark.parametrize(
    ("item", "strength", "flat", "shots"),
    [
        (weapon("Composite longbow", ranged=True, thrown=True), 16, 3, None),
        (weapon("Shortbow", ranged=True, damage_adjustment=-1), 8, -1, None),
        (weapon("Besta leve", ranged=True), 8, 0, None),
        (weapon("Javelin", ranged=True, thrown=True), 16, 3, 4),
    ],
)
def test_ranged_weapons_keep_their_damage(old_sheet, item, strength, flat, shots):
    numbers = old_sheet(items=[item], abilities={"str": strength}, notes="Treasure club, 4 javelins")
    line = numbers.attack("attack-1")
    assert (line.flat.total, shots_left(numbers.sheet, line.weapon)) == (flat, shots)


def test_a_printed_grab_is_not_counted_twice(old_sheet):
    printed = {"stat": "maneuver", "only": "grapple", "type": "printed", "value": 4}
    numbers = old_sheet(items=[weapon("Bite", natural="primary", riders=["grab"])], adjustments=[printed])
    assert numbers.maneuver("grapple").total == 4


def test_an_imported_block_gains_what_its_text_says(old_sheet):
    numbers = old_sheet(notes="Defensive Abilities natural invisibility; Immune fire, poison; SR 5")
    assert ("poison" in numbers.immunities, numbers.sheet.talents) == (True, ("natural_invisibility",))


def old_campaign(**creatures):
    entries = {key: {"id": key, "sheet": {"name": "Goblin"}} | fields for key, fields in creatures.items()}
    return {"limiar": 2, "campaign": {"creatures": entries}}


def test_foes_react_and_the_gms_own_copies_are_kept(tmp_path):
    document = old_campaign(
        plain={"number": 1},
        recruited={"number": 2, "side": "party", "reactions": "automatic"},
        named={"number": 3, "sheet": {"name": "Grik"}},
        hero={"sheet": {"name": "Zé", "role": "pc"}},
    )
    (path := tmp_path / "old.limiar").write_text(json.dumps(document))
    found = [(one.reactions, one.is_copy) for one in campaigns.load(path).campaign.creatures.values()]
    assert found == [("brief", True), ("automatic", False), ("brief", False), ("never", False)]


@pytest.mark.parametrize("seed", range(60))
def test_a_spoiled_old_file_is_named_as_damaged(tmp_path, seed):
    rng = random.Random(seed)
    sheet = {"name": "Orc", "items": [dict(PLATE), weapon("Bow", ranged=True)], "speeds": {}, "abilities": {}}
    document = old_campaign(a={"sheet": sheet, "effects": []})
    holder = rng.choice(
        [sheet, *sheet["items"], document["campaign"]["creatures"]["a"], document["campaign"]]
    )
    holder[rng.choice(list(holder))] = rng.choice([None, [[7]], [{"x": 1}], -1.5])
    (path := tmp_path / "old.limiar").write_text(json.dumps(document))
    with pytest.raises(StorageError, match="damaged"):
        campaigns.load(path)


def test_a_real_evening_keeps_every_speed_that_was_typed_for_its_armor(real_data):
    record = campaigns.load(real_data / "stored" / "evening.limiar")
    speeds = {str(one.sheet.name): Numbers(one).speed().total for one in record.campaign.creatures.values()}
    assert [feet for name, feet in speeds.items() if "Dagna" in name or "Bento" in name] == [20, 20]
    assert (len(record.log), {one.reactions for one in record.campaign.creatures.values()}) == (
        395,
        {"ask", "brief"},
    )


def test_a_real_library_is_read_unchanged_and_marked_once_written_to(real_data, tmp_path):
    path = shutil.copy(real_data / "stored" / "library.sqlite", tmp_path)
    (tmp_path / "library.sqlite").chmod(0o644)

    def version():
        with closing(sqlite3.connect(path)) as file:
            return file.execute("PRAGMA user_version").fetchone()[0]

    library = Library(tmp_path)
    kept = {listing.en: (listing.key, library.get(listing.key)) for listing in library.listings()}
    key, tiger = kept["Tiger"]
    assert (Numbers.fresh(tiger.sheet).maneuver("grapple").total, version()) == (15, 1)
    library.put(key, tiger)
    assert (library.get(key), version()) == (tiger, 2)


@pytest.mark.parametrize(
    ("name", "feet"),
    [("Torches", 20), ("Tocha", 20), ("Hooded lantern", 30), ("Bastão solar", 30), ("Rope", 0)],
)
def test_a_light_in_the_gear_shines_once_it_is_drawn(old_sheet, name, feet):
    old = old_sheet(items=[{"kind": "gear", "id": "a", "name": name}])
    drawn = old.sheet.with_item(old.sheet.items[0].but(place="ready"))
    assert [one.profile.highest("light") for one in (old, Numbers.fresh(drawn))] == [0, feet]
