import textwrap
from pathlib import Path

import pytest

from limiar.importing import read_file, read_text
from limiar.importing.outcome import MAX_BYTES, MAX_CREATURES, MAX_LINES
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.payloads import Reduction
from limiar.rules.stats.numbers import Numbers

RAIDER = (Path(__file__).parent / "raider.txt").read_text(encoding="utf-8")
MELEE = next(line for line in RAIDER.splitlines() if line.startswith("Melee"))


def read(text=RAIDER, source=""):
    (creature,), problems = read_text(text, source)
    assert not problems
    return creature


def with_melee(line):
    return read(RAIDER.replace(MELEE, f"Melee {line}"))


def test_a_block_without_xp_is_worth_its_challenge_rating():
    assert read(RAIDER.replace("XP 1,600\n", "")).sheet.xp_award == 1600
    assert read(RAIDER.replace("XP 1,600", "XP 900")).sheet.xp_award == 900


def test_everything_a_fight_needs_is_read():
    sheet = read().sheet
    assert (sheet.name, sheet.challenge, sheet.xp_award, sheet.icon) == ("Marsh Raider", "5", 1600, "rogue")
    assert (sheet.level, sheet.sneak_dice, sheet.caster_level, sheet.spell_resistance) == (7, 1, 4, 16)
    assert sheet.speeds == {"land": 30, "swim": 15}
    assert sheet.reductions == (Reduction(amount=5, bypass=("cold_iron", "good"), needs_all=True),)
    assert (sheet.resistances, sheet.vulnerabilities) == ({"cold": 10, "electricity": 5}, ("sonic",))
    assert (sheet.regeneration, sheet.regeneration_stopped_by) == (2, ("acid", "fire"))
    assert set(sheet.immunities) == {"fear", "poison"}
    assert set(sheet.talents) == {"combat_reflexes", "multiattack", "evasion"}
    assert sheet.notes == RAIDER.replace("Spell-Like Abilities (CL 4th)\n1/day—fog cloud\n", "").strip()
    sword, bite, claw, bow = sheet.weapons
    assert (sword.name.pt_BR, claw.name.pt_BR, claw.name.en) == ("Espada longa +1", "Garra", "Claw")
    assert (sword.threat, sword.extra[0].type, bow.multiplier, bow.place) == (19, "fire", 3, "stowed")
    assert (bite.reach, claw.count, claw.natural) == (10, 2, "primary")


def test_printed_totals_are_kept():
    n = Numbers.fresh(read().sheet)
    assert [n.ac.total, n.touch_ac.total, n.armor_dr.total, n.initiative.total] == [
        25 - 6 - 3 + 3 + 2,
        14,
        4,
        6,
    ]
    assert [n.save(save).total for save in ("fort", "ref", "will")] == [8, 6, -1]
    assert [n.skill(skill).total for skill in ("knowledge_nature", "stealth", "swim")] == [4, 7, 3]
    totals = n.maneuver(), n.maneuver("grapple"), n.discipline(), n.discipline("trip")
    assert [number.total for number in totals] == [9, 13, 23, 27]
    assert [line.bonus.total for line in n.full_attack("attack-1")] == [11, 6, 7]
    # The bite was printed as a secondary, at -2 with Multiattack.
    assert (n.attack("attack-2").bonus.total, str(n.attack("attack-2").damage())) == (9, "1d4+4")


@pytest.mark.parametrize(
    ("effect", "ac", "dr"),
    [
        ({"what": "surprised"}, 18, 4),
        ({"what": "broken", "item": "shield"}, 20, 4),
        ({"what": "broken", "item": "armor"}, 21, 2),
    ],
)
def test_conditions_move_the_parts_of_the_ac(effect, ac, dr):
    n = Numbers(Creature(id="raider", sheet=read().sheet, effects=(Effect(id="e", **effect),)))
    assert (n.ac.total, n.armor_dr.total) == (ac, dr)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("+3 natural", "3 natural").replace("+6 armor", "6 armour"),
        lambda text: text.replace("\nInit", "\nIts scales\nare as green\nas the reeds.\nInit"),
        lambda text: text.replace("\nXP", "\nIts scales\nare as green\nas the reeds.\nXP"),
        lambda text: text.replace("–", "-").replace("×", "x").replace(" ", "\u00a0"),
        lambda text: text.replace("hp ", "hp").replace("Melee ", "Melee").replace("fl", "ﬂ"),
        lambda text: text.replace("\nAC", "\n**AC**").replace("\nSpeed", "\nSpeed:"),
        *(
            lambda text, width=width: "\n".join(textwrap.fill(line, width) for line in text.splitlines())
            for width in range(36, 70, 3)
        ),
    ],
)
def test_layout_changes_nothing(retype):
    assert read(retype(RAIDER)).sheet.but(notes="", source=None) == read().sheet.but(notes="", source=None)


@pytest.mark.parametrize(
    ("line", "attacks"),
    [
        ("Tentacle x2 (Kraken) +6 x2 (1d6+3/20/x2)", [("Tentacle (Kraken)", (6,), 2)]),
        ("bite +9 (1d4+3) 2 claws +9 (1d4+3)", [("bite", (9,), 1), ("claws", (9,), 2)]),
        ("net +8 touch, spear +9/+4 (1d8+4/x3)", [("net", (8,), 1), ("spear", (9, 4), 1)]),
        ("5 +1 longswords +10 (1d8+4)", [("+1 longswords", (10,), 5)]),
        ("bite +9 (1d4) or2 claws +9 (1d4)", [("bite", (9,), 1), ("claws", (9,), 2)]),
        ("swarm (2d6 plus poison)", [("swarm", (), 1)]),
    ],
)
def test_attack_lines(line, attacks):
    assert [(a.name, a.bonuses, a.count) for a in with_melee(line).printed.attacks if not a.ranged] == attacks


def test_a_bite_printed_at_one_and_a_half_strength_does_not_get_it_twice():
    n = Numbers.fresh(with_melee("bite +9 (1d8+4), 2 claws +9 (1d6+3), tail slap +7 (1d6+1)").sheet)
    assert str(n.attack("attack-1").damage()) == "1d8+4"
    assert [(line.bonus.total, line.flat.total) for line in n.full_attack("attack-2")] == [
        (9, 3),
        (9, 3),
        (7, 1),
    ]


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("+1 dodge", "+1 swagger", ("ac_part", "+1 swagger", "")),
        ("AC 25", "AC 27", ("ac_mismatch", "+2", "")),
        ("plus grab", "plus poison", ("no_numbers", "poison", "")),
        ("1 plus grab", "1, Fort. DC 12 half", ("proposed", "saving throw", "saving_throw")),
        ("2 claws", "2 feelers", ("assumed_natural", "feelers", "")),
        ("(1d4+3)", "(1d4+3), a nasty look", ("unread", "a nasty look", "")),
        ("cold iron and good", "vorpal", ("bypass", "5/vorpal", "")),
        ("; CMD 23 (27 vs. trip)", "", ("derived", "CMD", "")),
        ("Marsh Raider CR 5", "", ("no_name", "", "")),
    ],
)
def test_nothing_is_guessed_silently(old, new, warning):
    assert set(read(RAIDER.replace(old, new)).warnings) - set(read().warnings) == {warning}


def test_a_nameless_block_is_named_after_its_file():
    assert read(RAIDER[RAIDER.index("NE Medium") :], "foes/Ogre.txt").sheet.name.pt_BR == "Ogro"


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [("Base Atk +6; ", "", ("incomplete", "Base Atk")), ("Str 16", "Str 160", ("out_of_range", "160"))],
)
def test_one_bad_block_does_not_stop_the_rest(old, new, problem):
    creatures, problems = read_text(RAIDER + RAIDER.replace(old, new) + RAIDER)
    assert len(creatures) == 2
    assert [each[:5] for each in problems] == [("", *problem, RAIDER.count("\n") + 3, "Marsh Raider")]


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.txt", b"Buy milk.", ("no_stat_block", "")),
        ("a.txt", b"a\n" * (MAX_LINES + 1), ("too_big", "")),
        ("a.txt", b" \n", ("empty", "")),
        ("a.txt", b"\x81\x8d\x8f" * 9, ("not_text", "")),
        ("a.txt", b"a" * (MAX_BYTES + 1), ("too_big", "")),
        ("a.txt", b"Init +1; Senses\n" * (MAX_CREATURES + 1), ("too_many", "")),
        ("a.txt", b"<?xml version='1.0'?><recipe/>", ("other_xml", "")),
        ("a.xls", b"PK", ("other_format", "Excel 97-2003")),
        (
            "a.txt",
            b"Armor Class 12\nHit Points 7 (2d6)\nSenses passive Perception 9",
            ("other_game", "D&D 5e"),
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, name, content, problem):
    (tmp_path / name).write_bytes(content)
    assert read_file(tmp_path / name) == ((), ((str(tmp_path / name), *problem, 0, "", ()),))


def test_another_game_among_good_blocks_is_named_once():
    creatures, problems = read_text(RAIDER + RAIDER.replace("CMB", "Grp"))
    assert (len(creatures), [(p.kind, p.detail) for p in problems]) == (1, [("other_game", "D&D 3.5")])


def test_a_ghost_touch_weapon_is_no_touch_attack():
    (attack, _) = with_melee("+1 ghost touch spear +10/+5 (1d8+4/3)").printed.attacks
    assert (attack.touch, attack.damage.multiplier) == (False, 3)


@pytest.mark.parametrize(
    ("name", "portuguese"),
    [
        ("Giant, Hill", "Gigante das colinas"),
        ("Devil, Imp", "Diabrete"),
        ("Dire Badger", "Texugo atroz"),
        ("Very Old Red Dragon", "Dragão vermelho muito velho"),
    ],
)
def test_common_names_show_in_portuguese(name, portuguese):
    assert read(RAIDER.replace("Marsh Raider", name)).sheet.name.pt_BR == portuguese


@pytest.mark.parametrize(
    ("line", "ancestry", "classes"),
    [
        (
            "Female half-orc (clan) druid (reef druid) 7 (A Book 98)",
            "Half-orc (clan)",
            "Druid (reef druid) 7",
        ),
        ("Male Human Fighter 3/Rogue 2", "Human", "Fighter 3/Rogue 2"),
        ("Half-elf druid 5", "Half-elf", "Druid 5"),
        ("Male elf bladebinder 4", "", "Elf bladebinder 4"),
        ("Male Shark", "Shark", ""),
    ],
)
def test_a_characters_ancestry_is_told_from_its_classes(line, ancestry, classes):
    sheet = read(RAIDER.replace("Lizardfolk fighter 3/rogue 2", line)).sheet
    assert (sheet.ancestry, sheet.classes) == (ancestry, classes)


def test_weapons_printed_apart_are_never_used_together_and_plain_fists_are_listed_once():
    line = "dagger +9 (1d4+3) or scimitar +9 (1d6+3) or unarmed strike +9 (1d3+3 nonlethal)"
    numbers = Numbers.fresh(with_melee(line).sheet)
    names = sorted(weapon.name.en for weapon in numbers.weapons)
    assert names == ["Dagger", "Longbow", "Scimitar", "Unarmed strike"]
    assert not any(numbers.off_hand(weapon) for weapon in numbers.weapons)
    assert with_melee("unarmed strike +9 (1d8+3)").sheet.weapons[0].dice == "1d8"


def test_a_rider_that_the_rules_do_not_play_is_in_the_weapons_name():
    name = with_melee("bite +9 (1d4+4 plus poison and bleed)").sheet.weapons[0].name
    assert (name.en, name.pt_BR) == ("Bite + poison + bleed", "Mordida + veneno + sangramento")


def test_spells_left_out_and_a_missing_rating_are_warned_of():
    def kinds(text):
        return {caveat.kind for caveat in read(text).warnings} & {"spells", "no_challenge"}

    assert kinds(RAIDER) == set()
    assert kinds(RAIDER.replace("1/day—fog cloud", "See its description")) == {"spells"}
    bare = RAIDER.replace(" CR 5\nXP 1,600", "").replace(
        "Spell-Like Abilities (CL 4th)\n1/day—fog cloud\n", ""
    )
    assert kinds(bare) == {"no_challenge"}


def test_the_notes_have_no_character_codes():
    assert "DR 5/—;" in read(RAIDER.replace("cold iron and good", "&#151;")).sheet.notes
