"""Each line as people vary it, and what is said of whatever is not understood."""

import pytest

from limiar.importing import read_text
from limiar.model.payloads import Reduction
from limiar.rules.stats.numbers import Numbers
from plain_block import block, imported, warned

ARMORED = "AC 18, touch 12, flat-footed 16 (+6 armor, +2 Dex)"


@pytest.mark.parametrize(
    ("line", "speeds"),
    [
        ("30, climb 20, fly 60 (good)", {"land": 30, "climb": 20, "fly": 60}),
        ("30ft, swim 20'", {"land": 30, "swim": 20}),
        ("20 ft., fly (clumsy) 40 ft., sw. 30 ft.", {"land": 20, "fly": 40, "swim": 30}),
        ("30 ft. (6 squares), ﬂ y 40 ft.", {"land": 30, "fly": 40}),
        ("fl y 40 ft. (perfect)", {"fly": 40}),
        ("30 ft. (20 ft. in armor), swim 10 ft.", {"land": 20, "swim": 10}),
        ("50 ft., swim 40 ft. (35 ft., swim 30 ft. in armor)", {"land": 35, "swim": 30}),
        ("30 ft., fly 20 ft.; 20 ft., fly 15 ft. (perfect) in chainmail", {"land": 20, "fly": 15}),
        ("20 ft. (30 ft. without armor)", {"land": 20}),
        ("20 ft., burrow 20 ft.; earth glide", {"land": 20, "burrow": 20}),
    ],
)
def test_speeds(line, speeds):
    creature = imported(ac=ARMORED, speed=f"Speed {line}")
    assert (creature.sheet.speeds, warned(creature)) == (speeds, [])


def test_a_way_of_moving_with_no_distance_is_listed():
    assert [one.name for one in imported(speed="Speed 20 ft.; earth glide").specials] == ["earth glide"]


@pytest.mark.parametrize(
    "line",
    [
        "DR 5/magic Immune fire Resist cold 10 SR 19",
        "DR 5/magicImmune fireResist cold 10SR 19",
        "SR 19 Resist cold 10 Immune fire DR 5/magic",
        "DR: 5/magic. Immunities: ﬁ re. Resistances: cold 10. SR: 19",
    ],
)
def test_fields_need_no_separator(line):
    sheet = imported(defenses=line).sheet
    assert sheet.reductions == (Reduction(amount=5, bypass=("magic",)),)
    assert (sheet.immunities, sheet.resistances, sheet.spell_resistance) == (("fire",), {"cold": 10}, 19)


@pytest.mark.parametrize(
    "lines",
    [
        {"special": "Special Attacks rage (4 rounds; DR 2/-; SR 15; fast healing 2)"},
        {"special": "Special Attacks smite (+2,\nDR 5/evil), Resist Energy, DR 3/- while raging"},
        {"init": "Init +2; Senses Perception +9\nAura healing (30 ft., fast healing 3, DR 1/-)"},
    ],
)
def test_a_defense_that_an_ability_names_is_not_the_creatures_own(lines):
    sheet = imported(**lines).sheet
    assert not any((sheet.reductions, sheet.spell_resistance, sheet.fast_healing, sheet.resistances))


@pytest.mark.parametrize(
    ("line", "immunities", "others"),
    [
        ("daze, dazzling effects", {"dazed", "dazzled"}, ""),
        ("negative levels, curses and disease", {"drained", "curse", "disease"}, ""),
        (
            "cold iron, nonmagical fire, poison (inhaled only)",
            set(),
            "cold iron, nonmagical fire, poison (inhaled only)",
        ),
        ("paralysis\npermanent wounds", {"paralyzed"}, "permanent wounds"),
        ("dragon traits, demon traits", {"paralyzed", "sleep"}, "demon traits"),
    ],
)
def test_immunities(line, immunities, others):
    creature = imported(defenses=f"Immune {line}")
    assert set(creature.sheet.immunities) == immunities
    assert warned(creature) == ([("immunity", others)] if others else [])


@pytest.mark.parametrize(
    ("line", "vulnerabilities", "played"),
    [
        ("vulnerable to fire and sonic", ("fire", "sonic"), True),
        ("acid vulnerability", ("acid",), True),
        ("vulnerability to cold and water", ("cold",), False),
        ("cold lethargy", (), False),
        ("slowed by electricity", (), False),
        ("vulnerable to cold iron", (), False),
    ],
)
def test_weaknesses(line, vulnerabilities, played):
    creature = imported(defenses=f"Weaknesses {line}")
    assert creature.sheet.vulnerabilities == vulnerabilities
    assert warned(creature) == ([] if played else [("text_only", line)])


def test_a_weakness_takes_away_only_the_immunity_that_it_names():
    sheet = imported(kind="N Medium undead", defenses="Weaknesses vulnerable to poison").sheet
    assert Numbers.fresh(sheet).immunities & {"poison", "disease"} == {"disease"}


def test_a_dr_that_runs_out_is_a_pool():
    profile = Numbers.fresh(imported(defenses="DR 10/adamantine (70 points)").sheet).profile
    assert (profile.reductions, [pool.points for pool in profile.pools]) == ((), [70])


@pytest.mark.parametrize(
    ("line", "role", "classes"),
    [
        ("Advanced bog strider (Home Bestiary 12, 294)", "monster", ""),
        ("Female bog strider (Home Bestiary 3 7)", "monster", ""),
        ("Bog strider ranger 2 (Home Bestiary 12)", "npc", "Bog strider ranger 2"),
    ],
)
def test_a_citation_is_no_class(line, role, classes):
    sheet = imported(who=line).sheet
    assert (sheet.role, sheet.classes) == (role, classes)


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ({"init": "Init +2, dual initiative; Senses Perception +9"}, ("unread", "dual initiative")),
        ({"init": "Init +2; Senses Perception +9\nOmen of ruin"}, ("unread", "omen of ruin")),
        ({"ac": f"{ARMORED}; never surprised"}, ("unread", "never surprised")),
        ({"hp": "hp 68 (8d10+24); rejuvenation"}, ("unread", "rejuvenation")),
        ({"hp": "hp 68 (8d10+24); fast healing 2 (in water)"}, ("unplayed", "fast healing 2 (in water)")),
        ({"saves": "Fort +9, Ref +4, Will +3; +2 vs. traps"}, ("save_bonus", "+2 vs. traps")),
        ({"defenses": "SR 19 vs. fire spells"}, ("unplayed", "SR 19 vs. fire spells")),
        ({"defenses": "DR 5/magic (at night)"}, ("unplayed", "DR 5/magic (at night)")),
        ({"defenses": "Immune fire; Weaknesses vulnerable to fire"}, ("defense", "fire")),
        ({"speed": "Speed 30 ft., jet 200 ft."}, ("unplayed", "jet 200 ft.")),
        ({"speed": "Speed 30 ft., fly 18 m"}, ("unplayed", "fly 18 m")),
        ({"attacks": "Melee bite +12"}, ("no_damage", "bite")),
        ({"attacks": "Melee dirty look, bite +12 (1d8+6)"}, ("unread", "dirty look")),
        ({"attacks": "Melee bite +12 (1d8+6) or bite +12 (1d8+9)"}, ("damage_differs", "bite")),
        ({"attacks": "Melee bite +12 (1d8+6) or bite +14 (1d8+6)"}, ("attack_differs", "bite")),
        ({"attacks": "Melee claw +12 (1d6+4) or 3 claws +12 (1d6+4)"}, None),
        ({"reach": "Space 15 ft.; Reach 5 ft."}, ("space", "")),
        ({"reach": "Space 5 ft.; Reach 5 ft. (20 ft. with tongue)"}, ("reach", "tongue")),
        ({"scores": "Str 18 (22 in rage), Dex 14, Con 16, Int 10, Wis 12, Cha 8"}, ("unread", "22 in rage")),
        ({"maneuvers": "Base Atk +8; CMB +12 (+16 to drag); CMD 24"}, ("unplayed", "CMB +16 to drag")),
        ({"feats": "Skills Listen +4, Percep. +9, S. Motive +3"}, ("unread", "listen +4")),
    ],
)
def test_whatever_is_not_used_is_shown(lines, warning):
    assert warned(imported(**lines)) == ([warning] if warning else [])


@pytest.mark.parametrize(
    ("lines", "missing"),
    [
        ({"scores": "Str ?, Dex 14, Con 16, Int 10, Wis 12, Cha 8"}, "Str"),
        ({"scores": "Str 18, Con 16, Int 10, Wis 12, Cha 8"}, "Dex"),
        ({"scores": ""}, "Str, Dex, Con, Int, Wis, Cha"),
        ({"saves": "Fort +9, Will +3"}, "Ref"),
        ({"hp": "hp varies"}, "hp"),
    ],
)
def test_a_refusal_names_only_what_is_missing(lines, missing):
    _, (problem,) = read_text(block(**lines))
    assert (problem.kind, problem.detail) == ("incomplete", missing)


@pytest.mark.parametrize(("dice", "bab"), [("7d6", 3), ("7d8+7", 5), ("7d12", 7), ("4d10+4d6+8", 6)])
def test_a_table_with_no_base_attack_has_it_from_the_hit_dice(dice, bab):
    header = "Name,CR,Size,Type,AC,HP,HD,Fort,Ref,Will,Str,Dex,Con,Int,Wis,Cha"
    (creature,), _ = read_text(f"{header}\nEel,2,Small,fey,10,9,{dice},1,1,1,10,10,10,10,10,10")
    assert creature.sheet.bab == bab
    assert ("bab", f"+{bab}") in warned(creature)
