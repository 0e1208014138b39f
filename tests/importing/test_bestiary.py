"""Published stat blocks against the same creatures' columns in a separate database."""

import csv
import json
import math
import re
from xml.etree import ElementTree

import pytest

from limiar.importing import read_file, read_text
from limiar.rules.stats.numbers import Numbers

# Where the text plainly prints another number than the columns, or armor for natural armor: (text, columns).
MISPRINTS = {
    ("web", "Darkmantle", "saves"): ([5, 3, 0], [5, 5, 0]),
    ("web", "Lizardfolk", "attacks"): ([2, 0, 2, 2, 1], [2, 0, 0, 1]),
    ("web", "Giant Spider", "ac"): (15, 14),
    ("pdf", "Gorilla", "maneuver"): (6, 5),
    ("pdf", "Gorilla", "discipline"): (18, 17),
    ("pdf", "Greater Barghest", "attacks"): ([14, 15], [14, 14]),
    ("pdf", "Boggard", "attacks"): ([5, -4], [5, -1]),
    ("pdf", "Marilith", "attacks"): ([24, 24, 19, 24, 19], [24, 24, 17, 22, 17]),
    ("pdf", "Adult Black Dragon", "maneuver"): (24, 22),
    ("pdf", "Medium Fire Elemental", "discipline"): (18, 19),
    ("pdf", "Poison Frog", "discipline"): (7, 5),
    ("pdf", "Gelatinous Cube", "discipline"): (-1, 9),
    ("pdf", "Ghost", "saves"): ([7, 6, 7], [7, 5, 7]),
    ("pdf", "Girallon", "maneuver"): (14, 12),
    ("pdf", "Girallon", "discipline"): (27, 25),
    ("pdf", "Wood Golem", "abilities"): ([18, 17, 25, None, 17, 1], [18, 17, None, None, 17, 1]),
    ("pdf", "Wood Golem", "saves"): ([2, 5, 2], [2, 5, 5]),
    ("pdf", "Lamia", "saves"): ([6, 9, 11], [7, 9, 11]),
    ("pdf", "Giant Leech", "saves"): ([4, 2, 1], [5, 2, 1]),
    ("pdf", "Giant Frilled Lizard", "ac"): (14, 16),
    ("pdf", "Orc", "attacks"): ([4, 1], [5, 1]),
    ("pdf", "Rust Monster", "attacks"): ([6, 1], [6, 6]),
    ("pdf", "Sea Serpent", "ac"): (17, 24),
    ("pdf", "Spectre", "attacks"): ([9], [10]),
    ("pdf", "Wraith", "discipline"): (16, 21),
    ("web", "Brachiosaurus", "attacks"): ([23], [22]),
    ("web", "Frost Giant", "abilities"): ([29, 9, 20, 10, 14, 11], [29, 9, 21, 10, 14, 11]),
    ("pdf", "Huge Fire Elemental", "saves"): ([9, 14, 5], [10, 14, 5]),
    ("pdf", "Goblin", "attacks"): ([1, 3], [2, 4]),
    ("pdf", "Homunculus", "maneuver"): (-1, 2),
    ("pdf", "Hydra", "saves"): ([9, 7, 3], [8, 7, 3]),
    ("pdf", "Invisible Stalker", "saves"): ([13, 11, 4], [11, 11, 4]),
}


@pytest.fixture(scope="module")
def rows(real_data):
    lines = (real_data / "statblocks" / "bestiary.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def first_number(text):
    found = re.match(r"[-+]?\d+", text)
    return int(found[0]) if found else None


def expected(columns):
    columns = {key: value.replace("–", "-") for key, value in columns.items()}
    armor, natural = (
        int(found[1]) if (found := re.search(rf"(\d+) {part}", columns.get("AC_Mods", ""))) else 0
        for part in ("armor", "natural")
    )
    bab = int(columns["BaseAtk"])
    house = max(math.ceil(armor / 2), bab // 2) + math.ceil(natural / 2)
    lines = [columns.get(key, "").partition("Special Attack")[0] for key in ("Melee", "Ranged")]
    bonuses = re.findall(
        r" ([-+]\d+)(?:/[-+]\d+)*(?: +(?:melee|ranged|touch))* *(?:\(|$)", " ".join(lines).strip()
    )
    return {
        "hp": int(columns["HP"]),
        "hit dice": sum(map(int, re.findall(r"(\d+)d\d", columns["HD"]))),
        "bab": bab,
        "abilities": [first_number(part.split()[-1]) for part in columns["AbilitiyScores"].split(",")],
        "saves": [int(columns[save]) for save in ("Fort", "Ref", "Will")],
        "ac": first_number(columns["AC"]) - armor - natural + house,
        "touch": int(re.search(r"touch (-?\d+)", columns["AC"])[1]),
        "dr": armor // 2 + natural // 2,
        "maneuver": first_number(columns["CMB"]),
        "discipline": first_number(columns["CMD"]),
        "attacks": [int(bonus) for bonus in bonuses],
    }


def derived(creature):
    numbers = Numbers.fresh(creature.sheet)
    lines = [attack.line(numbers) for attack in creature.attacks]
    return {
        "hp": numbers.max_hp.total,
        "hit dice": creature.sheet.level,
        "bab": creature.sheet.bab,
        "abilities": [numbers.score(ability) for ability in ("str", "dex", "con", "int", "wis", "cha")],
        "saves": [numbers.save(save).total for save in ("fort", "ref", "will")],
        "ac": numbers.ac.total,
        "touch": numbers.touch_ac.total,
        "dr": numbers.armor_dr.total,
        "maneuver": numbers.maneuver() and numbers.maneuver().total,
        "discipline": numbers.discipline() and numbers.discipline().total,
        "attacks": [line.bonus.total for line in lines if not line.weapon.automatic],
    }


def test_each_block_has_the_numbers_of_its_columns(rows):
    differences = {}
    for row in rows:
        imported = read_text(row["text"], row["name"])
        if len(imported.creatures) != 1 or imported.problems:
            differences[row["layout"], row["name"]] = len(imported.creatures), imported.problems
            continue
        ours, theirs = derived(imported.creatures[0]), expected(row["columns"])
        differences |= {
            (row["layout"], row["name"], key): (ours[key], value)
            for key, value in theirs.items()
            if ours[key] != value
        }
    assert differences == MISPRINTS


def test_many_blocks_in_one_text_read_as_they_do_alone(rows):
    some = rows[::5]
    together = read_text("\n".join(row["text"] for row in some)).creatures
    alone = [read_text(row["text"]).creatures[0] for row in some]
    assert [(c.printed.name, derived(c)) for c in together] == [(c.printed.name, derived(c)) for c in alone]


@pytest.fixture(scope="module")
def published(rows):
    def numbers(name):
        row = next(r for r in rows if (r["layout"], r["name"]) == ("web", name))
        return Numbers.fresh(read_text(row["text"]).creatures[0].sheet)

    return numbers


@pytest.mark.parametrize(
    ("name", "totals"),
    [("Ogre", [13, 8, 13, 4, 9, 18, 15, 5, 6]), ("Troll", [16, 11, 14, 2, 10, 22, 23, 10, 12])],
)
def test_the_creatures_of_the_worked_examples(published, name, totals):
    n = published(name)
    defense = [n.ac, n.touch_ac, n.surprised_ac, n.armor_dr, n.maneuver(), n.discipline()]
    assert [number.total for number in (*defense, n.threshold, n.surges, n.surge_value)] == totals


def test_the_troll_attacks_by_the_natural_weapon_rules(published):
    def shown(*lines):
        return [(line.bonus.total, str(line.damage())) for line in lines]

    troll = published("Troll")
    bite, claws = (weapon.id for weapon in troll.sheet.weapons)
    fierce = troll.taking("power_attack")
    assert shown(troll.attack(bite), fierce.attack(bite)) == [(8, "1d8+7"), (6, "1d8+13")]
    assert shown(*troll.full_attack(claws)) == [(8, "1d6+5")] * 2
    assert shown(*fierce.full_attack(claws)) == [(6, "1d6+9")] * 2


def test_another_game_is_refused_by_name(real_data):
    results = [read_file(path) for path in (real_data / "statblocks" / "other-systems").iterdir()]
    assert [(len(r.creatures), *(p.detail for p in r.problems)) for r in results] == [(0, "Tormenta20")] * 2


def test_each_row_of_the_monster_table_has_the_numbers_of_its_columns(real_data):
    path = real_data / "tables" / "combat-manager-bestiary.xml"
    table = [{cell.tag: cell.text for cell in row} for row in ElementTree.parse(path).getroot()]
    creatures, problems = read_file(path)
    assert [(p.name, p.kind, p.detail) for p in problems] == [
        ("Great Wyrm Bronze Dragon", "out_of_range", "264")  # its Intelligence
    ]
    sound = [row for row in table if "Int 264" not in row["AbilitiyScores"]]
    assert len(sound) == 999
    assert [derived(creature) for creature in creatures] == [expected(row) for row in sound]


def test_each_row_of_the_spreadsheet_has_the_numbers_of_its_columns(real_data):
    path = real_data / "tables" / "monster-spreadsheet.csv"
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    creatures, problems = read_file(path)
    assert not problems
    assert [derived(c) for c in creatures] == [
        expected(row | {"AbilitiyScores": row["AbilityScores"]}) for row in table
    ]


def test_portfolios_give_the_numbers_of_their_text_output(real_data):
    pasted = (real_data / "statblocks" / "pasted").glob("herolab-*")
    texts = {c.printed.name: derived(c) for path in pasted for c in read_file(path).creatures}
    results = [read_file(path) for path in (real_data / "herolab").iterdir()]
    assert [result.problems for result in results] == [(), ()]
    assert len(texts) == 6
    assert {c.printed.name: derived(c) for result in results for c in result.creatures} == texts


def test_every_portuguese_sample_imports(real_data):
    results = [read_file(path) for path in sorted((real_data / "statblocks" / "portuguese").iterdir())]
    found = [(c.sheet.size, *map(derived(c).get, ("hp", "ac", "attacks"))) for (c,), _ in results]
    assert found == [
        ("large", 22, 14 - 2 + 1 + 1, [4]),
        ("large", 60, 20 - 9 + 3 + 5, [10]),
        ("small", 11, 17 - 5 + 0 + 3, [4]),
        ("medium", 26, 16 - 3 + 1 + 2, [6]),
    ]


def test_every_pasted_sample_gives_one_named_creature_with_its_attacks(real_data):
    paths = sorted((real_data / "statblocks" / "pasted").iterdir())
    assert len(paths) == 12
    for path in paths:
        (creature,), problems = read_file(path)
        assert not problems
        assert path.stem.endswith(creature.printed.name.lower().replace(" ", "-"))
        assert (
            derived(creature)["attacks"] == [attack.bonuses[0] for attack in creature.printed.attacks] != []
        )
