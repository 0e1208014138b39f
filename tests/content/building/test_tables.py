"""`build_sheet` against the published class tables and characters."""

import csv
import json
import re

from limiar import build_sheet
from limiar.content.building.applying import build_of
from limiar.content.building.features import gifts
from limiar.content.building.reading import class_key
from limiar.content.building.terms import terms_of
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.rules.stats.numbers import Numbers


def test_every_level_of_every_class(real_data):
    with (real_data / "compendium" / "class-progressions.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 27 * 20
    for row in rows:
        level, die = int(row["level"]), int(row["hit_die"][1:] or 10)  # the antipaladin's is left out
        sheet = build_sheet("", "", {row["class"].lower(): level}, {})
        daily, known = (
            dict(re.findall(r"(\d):(\d)", row[one])) for one in ("spells_per_day", "spells_known")
        )
        casters = terms_of(sheet.build).casters
        assert (
            sheet.level,
            sheet.bab,
            [sheet.saves.get(save, 0) for save in SAVES],
            sheet.max_hp,
            {str(n): str(slots) for n, slots in enumerate(sheet.spell_slots) if slots},
            sheet.domain_slots,
            {str(n): str(count) for caster in casters for n, count in caster.known.items()},
        ) == (
            level,
            int(row["bab"].split("/")[0]),
            [int(row[save]) for save in SAVES],
            die + (level - 1) * (die // 2 + 1),
            {n: slots for n, slots in daily.items() if slots != "0"},
            "+1" in row["spells_per_day"],
            known,
        ), row
        if sneak := re.search(r"sneak attack \+(\d+)d6", row["special"], re.IGNORECASE):
            assert sheet.sneak_dice == int(sneak[1]), row
        assert {one.key for one in sheet.features_and_powers} == set(gifts(build_of(sheet)))


def differences(text):
    """None for a block that is not of a core ancestry's character."""
    who = re.fullmatch(r"(Dwarf|Elf|Gnome|Half-elf|Half-orc|Halfling|Human) (.+ \d+)", text.split("\n")[2])
    if not who:
        return None
    classes = {name: int(level) for name, level in re.findall(r"([a-z ]+) (\d+)", who[2])}
    printed_scores = map(int, re.findall(r"\d+", re.search(r"\nStr \d.*", text)[0]))
    scores = dict(zip(ABILITIES, printed_scores, strict=False))
    # What a potion gives is not built, and the block says what it has without.
    base = next(iter(re.findall(r"\nBase Statistics.*", text)), "")
    own_scores = {name.lower(): int(score) for name, score in re.findall(r" (Dex|Cha) (\d+)", base)}
    own_saves = dict(re.findall(r" (Fort|Ref|Will) ([+-]\d+)", base)) if own_scores else {}
    scores |= own_scores if own_saves or "cha" in own_scores else {}
    feats = re.split(r", (?![^()]*\))", re.search(r"\nFeats (.*)", text)[1])
    feats += [f"{one} familiar" for one in re.findall(r"familiar \[(\w+)", text)]
    feats += re.findall(r"secrets \(([^,)]*)", text)
    sheet = build_sheet("", who[1], classes, scores, feats)
    cloak = re.search(r"cloak of resistance \+(\d)", text)
    listed_saves = re.findall(r"(Fort|Ref|Will) ([+-]?\d+)", text.replace("–", "-"))[:3]
    saves = (dict(listed_saves) | own_saves).values()
    found = {"bab": int(re.search(r"Base Atk \+(\d+)", text)[1]) - sheet.bab}
    for save, printed in zip(SAVES, saves, strict=True):
        found[save] = int(printed) - Numbers.fresh(sheet).save(save).total - int(cloak[1] if cloak else 0)
    for name, lines in re.findall(r"\n(\w+ )?Spells (?:Known|Prepared) \(CL.*((?:\n\d.*)+)", text):
        key = class_key(sheet.build, name)
        slots = sheet.slots_of(key)
        extra = sheet.other_slots[key].domain if key in sheet.other_slots else sheet.domain_slots
        for level, daily, spells in re.findall(r"\n([1-9])\w\w ?(?:\((\d+)(?:/day)?\))?-(.*)", lines):
            listed = re.split(r",(?![^()]*\))", spells)
            prepared = sum(int(n[1]) if (n := re.search(r"(?:\(|, )(\d)[,;)]", one)) else 1 for one in listed)
            built = sum(slots[int(level) : int(level) + 1]) + (
                extra or (key != "wizard" and not daily and "\nD Domain" in text)
            )
            found[f"slots {level}"] = found.get(f"slots {level}") or int(daily or prepared) - built
    return {what: by for what, by in found.items() if by}


def test_the_published_characters(real_data):
    with (real_data / "statblocks" / "casters-and-specials.jsonl").open(encoding="utf-8") as file:
        blocks = [json.loads(line) for line in file]
    found = {block["name"]: diff for block in blocks if (diff := differences(block["text"])) is not None}
    assert len(found) == 79
    assert {name: diff for name, diff in found.items() if diff} == {
        # The block counts a spell's passing bonus to Charisma, which gives no slots.
        "Cruel Instructor": {"slots 3": 1},
        # The block prepares more spells, or fewer, than its own class and score give.
        "Noble Crusader": {"slots 3": 1},
        "Battle Mage": {"slots 3": 1},
        "Monster Hunter": {"slots 1": -1},
        "Conjurist": {f"slots {level}": -1 for level in (1, 2, 3, 4)},
    }


def test_a_prestige_class_has_slower_saves_and_advances_another_class():
    sheet = build_sheet("", "", {"Guerreira": 1, "Maga": 5, "Cavaleira arcana": 3}, {})
    assert (sheet.bab, sheet.saves) == (1 + 2 + 3, {"fort": 2 + 1 + 2, "ref": 0 + 1 + 1, "will": 0 + 4 + 1})
    assert (sheet.caster_level, sheet.spell_slots) == (7, (4, 4, 3, 2, 1))
    assert build_sheet("", "", {"rogue": 3, "wizard": 3, "arcane trickster": 3}, {}).sneak_dice == 2 + 1
