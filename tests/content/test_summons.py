import re
from xml.etree import ElementTree

import pytest

from cast import VALERIA, seat
from limiar.content import creatures, spells, summons
from limiar.model import commands as c
from limiar.model.base import Bilingual
from limiar.model.events import Attacked
from limiar.model.payloads import Summon, Variant
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.resources import RESOURCES
from limiar.rules.stats.numbers import Numbers
from limiar.storage.migrations.shapes import under

NAMES = list(creatures.entries(summons.FOLDER))
GOOD, EVIL = VALERIA.but(alignment=("good", "lawful")), VALERIA.but(alignment=("evil",))
UNPRINTED = {
    "Creeping doom swarm",
    "Advanced shambling mound",
    "Giant worker ant",
    "Giant drone ant",
    "Dire lion",
}
# The printed name of a weapon, where ours differs.
PRINTED_AS = {
    "Pincer": "claw",
    "Hoof": "hoo",
    "Tail slap": "tail(?: slap)?",
    "Tail spike": "spike",
    "Shortbow": "bow",
}


def offered(among, level, caster=GOOD):
    return {one.sheet.name.en: one for one in summons.choices(Summon(among=among, level=level), caster)}


def played(table, command, d20=15):
    table.submit(command)
    while question := table.question:
        if question.dice and question.dice.groups == ((1, 20),):
            table.answer(d20)
        elif question.dice:
            table.answer(question.dice.highest)
        else:
            table.take_default(only_this=True)


@pytest.fixture(scope="module")
def printed(real_data):
    rows = ElementTree.parse(real_data / "tables" / "combat-manager-bestiary.xml").getroot()
    return {row.findtext("Name").strip().lower(): {cell.tag: cell.text for cell in row} for row in rows[::-1]}


@pytest.mark.parametrize("name", [name for name in NAMES if name not in UNPRINTED])
def test_its_numbers_are_the_printed_ones(printed, name):
    sheet = summons.creature(name)
    row, numbers = printed["mephit" if "mephit" in name else name.lower()], Numbers.fresh(sheet)
    # The house rules split armor into AC and DR, so it is added back whole.
    worn = [item.value for item in sheet.items if item.kind == "armor"]
    worn += [m.value for f in sheet.features for m in f.modifiers if m.type in ("armor", "shield")]
    worn += [2] if name == "Human skeleton" else []  # animate dead raises it without the broken mail
    assert numbers.touch_ac.total + sheet.natural_armor + sum(worn) == int(row["AC"].split(",")[0])
    assert (numbers.max_hp.total, sheet.bab) == (int(row["HP"]), int(row["BaseAtk"]))
    assert [numbers.save(save).total for save in SAVES] == [int(row[save.title()]) for save in SAVES]
    assert (numbers.initiative.total, sheet.challenge) == (int(row["Init"]), row["CR"])
    scores = [part.split()[-1] for part in row["AbilitiyScores"].split(",")]
    assert [str(sheet.abilities[ability] or "-") for ability in ABILITIES] == scores
    attacks = f"{row.get('Melee')}, {row.get('Ranged')}".lower()
    for weapon in (weapon for weapon in sheet.weapons if not (weapon.rake or weapon.automatic)):
        word = PRINTED_AS.get(weapon.name.en, weapon.name.en.lower())
        word = "horn" if (name, word) == ("Satyr", "gore") else word
        found = re.findall(rf"{word}\w* ([+-]\d+)[^(]*\((\d+(?:d\d+)?)?", attacks)
        line = numbers.attack(weapon.id)
        assert (line.bonus.total, weapon.dice) in [(int(bonus), dice or "0") for bonus, dice in found], word


@pytest.mark.parametrize("name", NAMES)
def test_it_is_in_both_languages_and_its_attacks_land(name):
    sheet = summons.creature(name)
    parts = (sheet, *sheet.features_and_powers, *sheet.items)
    assert all(isinstance(part.name, Bilingual) for part in parts)
    assert (RESOURCES / "icons" / f"token-{sheet.icon}.svg").is_file()
    assert Sheet.model_validate_json(sheet.model_dump_json()) == sheet
    assert all(sheet.item(key) for one in sheet.features for t in one.triggers for key in t.weapons)
    table, who, prey = seat(sheet, VALERIA.but(role="npc", max_hp=5000, items=(), lacks=("threshold",)))
    played(table, c.Attack(who=who, target=prey, full=True, force=True), d20=19)
    victim = table.campaign.creatures[prey]
    assert victim.wounds or victim.nonlethal or victim.effects


def test_a_spell_calls_one_of_its_level_and_more_of_those_below():
    third = offered("nature", 3)
    assert [third[name].count for name in ("Leopard", "Wolf", "Dog")] == ["1", "1d3", "1d4+1"]
    assert "Tiger" not in third
    assert [len(offered("monster", n)) - len(offered("monster", n - 1)) for n in range(1, 6)] == [
        *(8, 12 + 3, 15, 16 + 3 + 3, 12 + 3)  # an elemental, and a mephit, is one of four
    ]


@pytest.mark.parametrize("among", ["monster", "nature"])
def test_every_level_has_its_own_creatures(among):
    for level in range(1, 10):
        assert next(iter(offered(among, level).values())).count == "1"


def test_the_template_follows_the_casters_alignment():
    good, evil, neutral = (offered("monster", 2, caster) for caster in (GOOD, EVIL, VALERIA))
    wolves = [[name for name in one if "wolf" in name.lower()] for one in (good, evil, neutral)]
    assert wolves == [["Celestial wolf"], ["Fiendish wolf"], ["Celestial wolf", "Fiendish wolf"]]
    wolf = good["Celestial wolf"].sheet
    assert (wolf.name.pt_BR, wolf.alignment) == ("Lobo celestial", ("good", "lawful"))
    assert wolf.resistances == {"acid": 5, "cold": 5, "electricity": 5}
    assert (wolf.reductions, wolf.spell_resistance) == ((), 6)
    assert "darkvision" in wolf.senses.en
    assert good["Lemure"].sheet == summons.creature("lemure")
    assert offered("nature", 2, EVIL)["Wolf"].sheet.alignment == ("evil",)


@pytest.mark.parametrize(("name", "resists", "dr", "cr"), [("lion", 10, 5, 4), ("dire tiger", 15, 10, 9)])
def test_the_template_grows_with_hit_dice(name, resists, dr, cr):
    sheet = offered("monster", 6, EVIL)[f"Fiendish {name}"].sheet
    assert sheet.resistances == {"cold": resists, "fire": resists}
    assert [(one.amount, one.bypass) for one in sheet.reductions] == [(dr, ("good",))]
    assert (sheet.challenge, sheet.spell_resistance) == (str(cr), cr + 5)


@pytest.mark.parametrize(("foe", "smitten"), [(EVIL, 2), (GOOD, 0)])
def test_a_smite_adds_its_hit_dice_against_evil(foe, smitten):
    table, wolf, prey = seat(offered("monster", 2)["Celestial wolf"].sheet, foe.but(role="npc", items=()))
    table.submit(c.Switch(who=wolf, feature="smite_evil"))
    played(table, c.Attack(who=wolf, target=prey, force=True), d20=19)
    assert any(isinstance(event, Attacked) for event in table.log)
    assert table.campaign.creatures[prey].wounds == 6 + 1 + smitten


def test_a_creature_is_called_by_name():
    (swarm,) = summons.choices(Summon(among="Wasp Swarm", count="2"), GOOD)
    assert (swarm.sheet.name.pt_BR, swarm.count) == ("Enxame de vespas", "2")
    assert summons.choices(Summon(among="Troll"), GOOD)[0].sheet.regeneration == 5
    assert summons.choices(Summon(among="Jabberwock"), GOOD) == []
    assert summons.choices(Summon(among="Jabberwock", level=3), GOOD) == []


@pytest.mark.parametrize(("level", "swarms"), [(9, "3"), (14, "4"), (21, "6")])
def test_an_insect_plague_has_a_swarm_for_every_three_levels(level, swarms):
    (plague,) = summons.choices(spells.spell("insect_plague").outcomes[0], GOOD.but(caster_level=level))
    assert plague.count == swarms


def test_every_spell_that_summons_has_something_to_call():
    called = [
        (key, Summon(**outcome))
        for key in spells.listings()
        for outcome in under("outcomes", spells.spell(key).model_dump(mode="json"))
        if outcome["do"] == "summon"
    ]
    assert called
    assert [(key, summon.among) for key, summon in called if not summons.choices(summon, GOOD)] == []


def arrivals(power, **given):
    table, who = seat(GOOD.but(caster_level=5))
    played(table, c.UsePower(who=who, power=power, force=True, **given))
    return [one.sheet.name.en for one in table.campaign.creatures.values() if one.id != who]


def test_a_summoning_that_names_no_creature_takes_the_first():
    spell = spells.spell("summon_monster_i")
    assert arrivals(spell) == ["Celestial dog"]
    assert arrivals(spell, summoned=offered("nature", 1)["Stirge"]) == ["Stirge"]
    swarms = tuple(Variant(name=name, outcomes=(Summon(among=name),)) for name in ("Bat swarm", "Rat swarm"))
    either = Power(name="Swarm", choices=swarms, duration=spell.duration)
    assert (arrivals(either), arrivals(either, choice=1)) == (["Bat swarm"], ["Rat swarm"])


@pytest.mark.parametrize(("key", "name"), [("animate_dead", "Human skeleton"), ("summon_swarm", "Bat swarm")])
def test_what_is_called_for_no_set_time_stays(key, name):
    table, who = seat(EVIL.but(caster_level=7))
    for command in (c.UsePower(who=who, power=spells.spell(key)), *[c.NextTurn()] * 6):
        played(table, command)
    assert [one.sheet.name.en for one in table.campaign.creatures.values() if one.id != who] == [name]
