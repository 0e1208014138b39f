"""What a block only names, because its class or its ancestry explains it."""

import pytest

from blocks import block, caster, imported
from cast import OGRE, place, play, seat
from limiar.model.commands import Aim, Attack, Switch, UsePower
from limiar.rules.stats.numbers import Numbers
from limiar.text.notes import ability_note


def having(classes, line, **fields):
    return imported(caster(line, classes=classes, **fields))


def test_a_paladin_smites_and_lays_on_hands_as_often_as_printed():
    line = "Special Attacks smite evil 3/day (+2 attack and AC, +9 damage), lay on hands (4d6, 11/day)"
    read = having("Human paladin 9", line)
    table, it, ogre = seat(read.sheet, OGRE.but(alignment=("evil",)))
    uses = {power.key: table.numbers(it).uses_left(power) for power in read.sheet.powers}
    assert uses == {"smite_evil": 3, "lay_on_hands": 11, "lay_on_hands_self": 11}
    play(table, UsePower(who=it, power="smite_evil", targets=(ogre,)))
    table.submit(Attack(who=it, target=ogre, weapon="attack-1"))
    assert table.question.bonus.total == 6 + 2


def test_a_druid_takes_the_shapes_of_its_level():
    sheet = having("Human druid 9", "Special Attacks wild shape 3/day").sheet
    table, it = seat(sheet)
    play(table, Switch(who=it, feature="wild_shape_dire_tiger", on=True))
    assert table.numbers(it).body.size == "large"
    assert {table.numbers(it).uses_left(one) for one in sheet.features if one.pool} == {2}


@pytest.mark.parametrize("classes", ["", "Human fighter 9"])
def test_without_the_class_it_stays_text(classes):
    read = having(classes, "Special Attacks wild shape 3/day")
    assert [one.play for one in read.sheet.features if one.key.startswith("wild")] == ["text"]


def test_a_gnomes_training_and_hatred_hold_only_against_their_foes():
    lines = (
        "Special Attacks +1 on attack rolls against goblinoid and reptilian humanoids\n"
        "Defensive Abilities defensive training (+4 dodge bonus to AC vs. giants)"
    )
    sheet = having("Gnome expert 9", lines).sheet
    for subtype, bonus, ac in (("goblinoid", 7, 14), ("giant", 6, 18)):  # +2 Dex, and half its BAB
        foe = OGRE.but(type="humanoid", subtypes=(subtype,))
        table, it, other = seat(sheet, foe)
        table.submit(Attack(who=it, target=other, weapon="attack-1"))
        assert table.question.bonus.total == bonus
        table, other, it = seat(foe, sheet.but(items=()))
        table.submit(Attack(who=other, target=it, weapon=foe.weapons[0].id))
        assert table.question.against.total == ac


def test_training_against_other_foes_stays_text():
    read = having("Dwarf expert 9", "Defensive Abilities defensive training (+2 dodge bonus to AC vs. oozes)")
    assert [one.play for one in read.sheet.features if one.key == "defensive_training"] == ["text"]


def test_a_bonus_against_a_school_is_played():
    read = having("", "", saves="; +2 vs. enchantments and illusions")
    bonuses = [(one.weapon, one.value) for feature in read.sheet.features for one in feature.modifiers]
    assert {("enchantment", 2), ("illusion", 2)} <= set(bonuses)
    assert "save_bonus" not in [warning.kind for warning in read.warnings]
    assert Numbers.fresh(read.sheet).save("will").total == 9


@pytest.mark.parametrize(
    ("melee", "special", "play"),
    [
        ("bite +9 (1d8+4 plus 1d6 fire)", "heat", "rules"),
        ("bite +9 (1d8+4)", "heat", "text"),
        ("unarmed strike flurry of blows +9/+9 (1d8+4)", "flurry of blows", "rules"),
        ("unarmed strike +9 (1d8+4)", "flurry of blows", "text"),
    ],
)
def test_what_the_attack_line_holds_is_not_left_to_the_gm(melee, special, play):
    sheet = imported(block(melee, special)).sheet
    assert next(one.play for one in sheet.features if one.key == special.replace(" ", "_")) == play


def test_a_poison_that_gives_only_its_length_acts_each_round_of_it():
    text = "Poison (Ex) Bite: save Fortitude DC 15; frequency 2 rounds; effect 1d4 Con; cure 1 save."
    poison = imported(block("bite +9 (1d8+4 plus poison)", text=text)).sheet.features
    course = next(one for one in poison if one.key == "poison").triggers[0].course
    assert (course.every, course.times, course.cure) == (1, "2", 1)


EVOKER = """Special Attacks intense spells (+4 damage)
Spells Prepared (CL 9th)
3rd-lightning bolt
1st-magic missile"""


def damage_from(power, die, **aimed):
    """To each of two ogres in a row, with every die showing `die` and every save failed."""
    table, it, *ogres = seat(having("Human evoker 9", EVOKER).sheet, *[OGRE.but(max_hp=100)] * 2)
    place(table, {it: (0, 0), ogres[0]: (3, 0), ogres[1]: (6, 0)})
    table.throw = lambda dice: dice.flat + die * sum(group[0] for group in dice.groups)
    table.submit(UsePower(who=it, power=power, **(aimed or {"targets": (ogres[0],)})))
    while table.question:
        table.take_default()
    return [100 - table.numbers(who).hp for who in ogres]


def test_intense_spells_add_to_an_evocation_once():
    assert damage_from("lightning_bolt", 2, aim=Aim(point=(9, 0.5))) == [9 * 2 + 4] * 2
    assert damage_from("magic_missile", 2) == [5 * (2 + 1) + 4, 0]


def test_a_flurry_of_shuriken_throws_those_that_it_carries():
    line = "Ranged shuriken +6 (1d2+2) or shuriken flurry of blows +5/+5 (1d2+2)"
    sheet = imported(caster(line) + "\nOther Gear shuriken (20)").sheet
    single, flurry = (weapon for weapon in sheet.weapons if weapon.ranged)
    assert (flurry.damage_types, flurry.range) == (("piercing",), 10)
    table, it, ogre = seat(sheet, OGRE.but(max_hp=500))
    table.submit(Attack(who=it, target=ogre, weapon=flurry.id, full=True))
    while table.question:
        table.take_default()
    assert table.numbers(it).sheet.item(single.id).thrown_away == 2


def test_a_note_does_not_say_its_name_twice():
    sheet = having("", "Special Attacks evil eye (3/day)").sheet
    eye = next(one for one in sheet.features if one.key == "evil_eye")
    assert ability_note(eye, Numbers.fresh(sheet)).text == "3/day"
