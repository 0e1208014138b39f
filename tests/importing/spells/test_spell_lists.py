"""From a block's lines of spells to what its creature can cast."""

import random

import pytest

from blocks import caster, imported
from limiar.cli.creature_json import converted, exported
from limiar.content.spells import listings
from limiar.importing import read_text
from limiar.importing.printed import Caveat
from limiar.importing.spells.names import identify
from limiar.model.payloads import Summon
from limiar.model.sheet import Sheet
from limiar.rules.stats.checks import saving_throw
from limiar.rules.stats.numbers import Numbers

CLERIC = """Domain Spell-Like Abilities (CL 5th; concentration +8)
6/day—fire bolt (1d6+2 fire)
Cleric Spells Prepared (CL 5th; concentration +10)
3rd—fireballD (DC 17), extended hold person (DC 15)
2nd—silence (2, DC 15), moon lantern[APG] (DC 15)
1st—bless, bless, shield of faith (already cast)
0 (at will)—light, 2 more
D Domain spell; Domains Fire, Sun"""
CLERIGA = """Vidente do Brejo ND 7
Humana clériga 5
NM Humanoide (humano) Médio
Inic +2; Sentidos Percepção +3
CA 12, toque 12, surpreso 10 (+2 Des)
PV 54 (9d6+18)
Fort +5, Ref +5, Von +9; +2 contra veneno e medo
Deslocamento 9 m
Corpo a corpo clava +6 (1d6+2)
Habilidades Similares a Magia de Domínio (NC 5º; concentração +8)
6/dia—seta de fogo (1d6+2 de fogo)
Magias de Clériga Preparadas (NC 5º; concentração +10)
3º—bola de fogoD (CD 17), imobilizar pessoa estendida (CD 15)
2º—silêncio (2, CD 15), moon lantern[APG] (CD 15)
1º—bênção, bênção, escudo da fé (já conjurada)
0 (à vontade)—luz, mais 2
D magia de domínio; Domínios Fogo, Sol
For 14, Des 14, Con 14, Int 18, Sab 16, Car 14
BBA +4; BMC +6; DMC 18
Talentos Potencializar Magia"""


def spells(text):
    return [
        tuple(one[key] for key in ("name", "level", "dc", "uses"))
        for one in converted(imported(text))["spells"]
    ]


def powers(lines):
    return {power.key: power for power in imported(caster(lines)).sheet.powers}


@pytest.mark.parametrize("text", [caster(CLERIC, saves="; +2 vs. poison and fear"), CLERIGA])
def test_a_cleric_in_either_language(text):
    assert spells(text) == [
        ("Fire bolt", 1, None, 6),
        ("Fireball", 3, 17, 1),
        ("Hold person", 3, 15, 1),
        ("Silence", 2, 15, 2),
        ("Moon lantern", 2, 15, 1),
        ("Bless", 1, None, 2),
        ("Shield of faith", 1, None, 0),
        ("Light", 0, None, None),
    ]
    creature = imported(text)
    sheet, numbers = creature.sheet, Numbers.fresh(creature.sheet)
    assert (sheet.caster_level, sheet.casting_ability, sheet.alignment) == (5, "wis", ("evil",))
    assert (sheet.spell_slots, sheet.domain_slots) == ((1, 3, 3, 1), True)
    assert (sheet.powers[1].casting, sheet.powers[2].metamagic) == ("domain", ("extend",))
    assert [one.key for one in sheet.powers if one.casting == "converted"] == [
        f"inflict_{degree}_wounds" for degree in ("light", "moderate", "serious")
    ]
    assert numbers.concentration.total == 10
    assert [saving_throw(numbers.profile, "fort", (kind,)).total for kind in ("poison", "fear", "death")] == [
        7,
        7,
        5,
    ]
    assert "empower_spell" in sheet.talents
    assert "quicken_spell" not in sheet.talents
    assert creature.warnings == (Caveat("unknown_spells", "moon lantern"),)
    assert [line[:2] for line in sheet.notes.splitlines() if "—" in line or "; Dom" in line] == ["0 ", "D "]
    assert (
        exported("", Sheet.model_validate_json(sheet.model_dump_json()))["spells"]
        == converted(creature)["spells"]
    )


@pytest.mark.parametrize(
    ("entry", "key", "domain"),
    [
        ("Invisibility, Greater", "invisibility_greater", False),
        ("summon monster IVD", "summon_monster_iv", True),
        ("beast shape III D", "beast_shape_iii", True),
        ("hasteUM", "haste", False),
        ("sleet storm[D, APG]", "sleet_storm", True),
        ("FIREBALL", "fireball", False),
        ("silent image", "silent_image", False),
        ("silent silent image", "silent_image", False),
        ("magic circle vs. evil", "magic_circle_against_evil", False),
        ("g. teleport", "teleport_greater", False),
        ("summon monster 3", "summon_monster_iii", False),
        ("bola de fogo maximizada e acelerada", "fireball", False),
        ("bencao", "bless", False),
    ],
)
def test_names(entry, key, domain):
    assert (identify(entry).key, identify(entry).domain) == (key, domain)


def test_every_spell_is_found_by_its_english_name():
    assert [key for key, one in listings().items() if identify(one.name.en.lower()).key != key] == []


@pytest.mark.parametrize(
    "lines",
    [
        "Spell-Like Abilities (CL 9)\nAt will—greater dispel\nmagic, blur\nslow (DC\n15)\n3/day—web (DC 14)",
        "Spell-Like Abilities (CL 9th) At will-greater dispel magic, blur, slow (DC 15) 3/day-web (DC 14)",
        (
            "Spell-Like Abilities Dispel Magic, Greater (At will), Blur (At will), Slow (At will) (DC 15), "
            "Web (3/day) (DC 14)"
        ),
    ],
    ids=["a book's column", "a table's cell", "Hero Lab"],
)
def test_layouts(lines):
    assert spells(caster(lines)) == [
        ("Dispel magic, greater", 6, None, None),
        ("Blur", 2, None, None),
        ("Slow", 3, 15, None),
        ("Web", 2, 14, 3),
    ]


def test_a_table_row_has_its_spells():
    row = (
        "Name,AC,HP,Fort,Ref,Will,BaseAtk,AbilityScores,SpellsKnown\n"
        'Imp,12,9,1,1,1,1,"Str 9, Dex 9, Con 9, Int 9, Wis 9, Cha 14",'
        '"Spells Known (CL 3rd) 1st (5/day)-grease (DC 13), shield 0 (at will)-light"'
    )
    sheet = imported(row).sheet
    assert ([one.key for one in sheet.powers], sheet.spell_slots) == (["grease", "shield", "light"], (0, 5))


def test_each_class_has_its_own_level_ability_and_slots():
    numbers = Numbers.fresh(
        imported(
            caster(
                "Sorcerer Spells Known (CL 5th)\n1st (6/day)—magic missile, grease\n"
                "Inquisitor Spells Known (CL 2nd)\n1st (3/day)—doom, bane\n"
                "Alchemist Extracts Prepared (CL 1st)\n1st—shield (2)"
            )
        ).sheet
    )
    missile, grease, doom, bane, shield = numbers.powers
    assert [numbers.uses_left(one) for one in numbers.powers] == [6, 6, 3, 3, 2]
    assert numbers.allowance(doom) == numbers.allowance(bane) != numbers.allowance(grease)
    assert (numbers.fixed(missile).shots, doom.caster_level, shield.components) == (3, 2, ())
    assert (numbers.power_dc(grease).total, numbers.power_dc(doom).total) == (13, 14)


def test_a_printed_dc_reaches_the_saves_in_a_zone_and_follows_the_ability():
    sheet = imported(caster("Wizard Spells Prepared (CL 9th)\n3rd—stinking cloud (DC 19)")).sheet

    def dcs(sheet):
        (zone,) = Numbers.fresh(sheet).fixed(sheet.powers[0]).outcomes
        return {trigger.save.dc for trigger in zone.triggers if trigger.save}

    assert dcs(sheet) == {19}
    assert dcs(sheet.but(abilities={"int": 20})) == {20}


def test_only_heightening_raises_the_dc_with_the_slot():
    text = caster("Wizard Spells Prepared (CL 9th)\n4th—stilled fireball, heightened web, widened fireball")
    assert spells(text) == [("Fireball", 4, 17, 1), ("Web", 4, 18, 1), ("Fireball", 4, 17, 1)]
    assert "somatic" not in imported(text).sheet.powers[0].components


def test_remarks():
    found = powers(
        "Spell-Like Abilities (CL 9th)\n"
        "At will—invisibility (self only), resist energy (fire only), dimension door (self only)\n"
        "1/week—commune (6 questions, CL 12th)"
    )
    assert (found["invisibility"].range, found["dimension_door"].range.base) == (0, 400)
    assert [choice.name.en for choice in found["resist_energy"].choices] == ["Fire"]
    assert (found["commune"].caster_level, found["commune"].daily_uses) == (12, 1)
    assert found["commune"].text.pt_BR.endswith("1/semana")


def test_the_summon_ability():
    def summon(note):
        return powers(f"Spell-Like Abilities (CL 9th)\n1/day—summon ({note})")["summon"]

    wolves = summon("level 4, 1d3 wolves at 35%")
    assert (wolves.spell_level, wolves.daily_uses, wolves.play) == (4, 1, "rules")
    assert wolves.outcomes == (Summon(among="Wolf", count="1d3", chance=35),)
    either = summon("level 5, 1 bog lord 20%, 2 wolves or 1d4 reed imps, 60%")
    assert [(one.outcomes[0].count, one.outcomes[0].chance) for one in either.choices] == [
        ("1", 20),
        ("2", 60),
        ("1d4", 60),
    ]
    assert either.play == "prompt"


def test_only_a_druid_by_class_summons_in_place_of_a_spell():
    def swaps(classes):
        sheet = imported(
            caster("Spells Prepared (CL 3rd)\n2nd—barkskin\n1st—entangle", classes=classes)
        ).sheet
        return [one.key for one in sheet.powers if one.casting == "converted"]

    assert swaps("Human druid 3") == ["summon_natures_ally_i", "summon_natures_ally_ii"]
    assert swaps("") == []


def test_mangled_lines_give_a_sheet_that_can_be_stored():
    rng = random.Random(16)
    pieces = [*"(),;—\n[]", "999", "(DC 99)", "(CL 999)", "summon (level 9, 0d0 x 0%)", "0/hour—blur", "(0)"]
    for _ in range(150):
        text = CLERIC
        for _ in range(4):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(4) :]
        creatures, problems = read_text(caster(text))
        assert len(creatures) + len(problems) == 1
        for creature in creatures:
            assert Sheet.model_validate_json(creature.sheet.model_dump_json()) == creature.sheet


def test_printed_dice_stand_against_those_that_its_caster_level_would_give():
    sheet = imported(caster(CLERIC.replace("1d6+2", "1d6+1"))).sheet
    (bolt,) = [power for power in sheet.powers if power.key == "fire_bolt"]
    assert [(hurt.dice, hurt.plus, hurt.type) for hurt in bolt.damage] == [("1d6+1", 0, "fire")]


def test_spell_focus_raises_a_converted_spell_and_leaves_a_printed_dc():
    text = caster("Cleric Spells Prepared (CL 9th)\n1st—cause fear (DC 16)", classes="Human cleric 9")
    text = text.replace("Feats ", "Feats Greater Spell Focus (necromancy), Spell Focus (necromancy), ")
    numbers = Numbers.fresh(imported(text).sheet)
    assert {power.key: numbers.power_dc(power).total for power in numbers.powers} == {
        "cause_fear": 16,
        "inflict_light_wounds": 10 + 1 + 3 + 2,
    }
