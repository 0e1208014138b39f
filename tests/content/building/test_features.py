"""The classes' and the ancestries' features, in play."""

import pytest

from cast import afflict, conditions, hurt, place, play, refusal, seat, until_turn_of
from limiar import Sheet, build_sheet
from limiar.content.building.editing import with_choice
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.events import CheckRolled
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature
from limiar.rules.stats.numbers import Numbers

DUMMY = Sheet(name="Dummy", max_hp=200, abilities={"con": 40})
FIEND = DUMMY.but(type="outsider", subtypes=("evil",), natural_armor=4, reductions=(Reduction(amount=10),))


def hero(key, level, *items, ancestry="", feats=(), **scores):
    return build_sheet("Hero", ancestry, {key: level}, scores, feats, items)


def left(table, who, key):
    numbers = table.numbers(who)
    return numbers.uses_left(next(one for one in numbers.sheet.features_and_powers if one.key == key))


def strike(table, who, target, *answers):
    """The attack's bonus, and the damage that got through."""
    before = table.numbers(target).hp
    table.submit(c.Attack(who=who, target=target, force=True))
    bonus = table.question.bonus.total
    table.answer(18)
    dice = table.question.dice
    table.answer(dice.highest)
    for answer in answers:
        table.answer(answer)
    assert table.question is None
    return bonus, before - table.numbers(target).hp


def test_rage_takes_rounds_and_tires_for_twice_as_many():
    table, her, _ = seat(hero("barbarian", 1, con=8), DUMMY)  # 4 - 1 rounds
    rage = c.Switch(who=her, feature="rage", on=True)
    play(table, rage)
    n = table.numbers(her)
    assert (n.modifier("str").total, n.max_hp.total, n.save("will").total, n.ac.total) == (2, 13, 2, 8)
    for rounds in (1, 0):
        until_turn_of(table, her)
        assert (left(table, her, "rage"), table.campaign.creatures[her].switched_on) == (rounds, ("rage",))
    until_turn_of(table, her)
    (tired,) = table.campaign.creatures[her].effects
    assert (table.campaign.creatures[her].switched_on, tired.what, tired.rounds) == ((), "fatigued", 6)
    assert refusal(table, rage) == "too_tired"


def test_time_between_fights_spends_no_rage():
    table, her, _ = seat(hero("barbarian", 17), DUMMY)
    for command in (c.Switch(who=her, feature="rage", on=True), c.EndFight(), c.PassTime(rounds=1)):
        play(table, command)
    assert (left(table, her, "rage"), table.campaign.creatures[her].switched_on) == (4 + 32 - 1, ())
    assert conditions(table, her) == []


def test_a_barbarian_is_fast_and_tough():
    speeds = [
        Numbers.fresh(hero("barbarian", 10, *worn, str=18)).speed().total for worn in ((), ("full plate",))
    ]
    table, her = seat(hero("barbarian", 10))
    play(table, hurt(her, 5))
    assert (speeds, table.campaign.creatures[her].wounds) == ([40, 20], 3)


@pytest.mark.parametrize("on_grid", [False, True])
def test_inspire_courage_lasts_while_it_is_kept_up(on_grid):
    table, bard, ally, foe = seat(hero("bard", 5, cha=16), DUMMY.but(role="pc"), DUMMY)
    if on_grid:
        place(table, {bard: (0, 0), ally: (3, 0), foe: (4, 0)})

    def bonuses():
        return [table.numbers(who).attack("fists").bonus.total for who in (bard, ally, foe)]

    play(table, c.Switch(who=bard, feature="inspire_courage", on=True))
    assert not table.campaign.fight.combatants[bard].standard
    until_turn_of(table, bard)
    assert (bonuses(), conditions(table, ally), left(table, bard, "fascinate")) == ([5, 2, 0], ["custom"], 13)
    play(table, c.Switch(who=bard, feature="other_performance", on=True))
    assert bonuses() == [3, 0, 0]


def test_a_dead_bard_inspires_nobody():
    table, bard, ally = seat(hero("bard", 1), DUMMY.but(role="pc"))
    play(table, c.Switch(who=bard, feature="inspire_courage", on=True))
    table.submit(hurt(bard, 99))
    while table.question:
        table.answer("no")
    until_turn_of(table, ally)
    until_turn_of(table, ally)
    assert conditions(table, ally) == []


def test_a_channel_grows_with_the_cleric_level_alone():
    sheet = build_sheet("", "", {"cleric": 5, "fighter": 4}, {"cha": 14})
    table, her, dead = seat(sheet, DUMMY.but(type="undead"))
    table.submit(c.UsePower(who=her, power="channel_to_harm", targets=(dead,)))
    asked = []
    while table.question:
        asked.append(table.question)
        table.take_default()
    assert "3d6" in [str(one.dice) for one in asked]
    assert [one.against.total for one in table.log if isinstance(one, CheckRolled)] == [10 + 2 + 2]
    assert left(table, her, "channel_to_heal") == 4
    dark = with_choice(sheet, "channel", "negative")
    assert [one.outcomes[0].type for one in dark.powers if one.damage] == ["negative"]


def test_a_wild_shape_has_its_own_body_and_no_gear():
    sheet = hero("druid", 6, "scimitar", "hide armor", ancestry="Gnome", str=12)
    table, her, foe = seat(sheet.but(powers=(spell("guidance"),)), DUMMY)
    play(table, c.Switch(who=her, feature="wild_shape_wolf", on=True))
    play(table, c.Switch(who=her, feature="wild_shape_bear", on=True, force=True))
    n = table.numbers(her)
    assert (n.body.size, n.speed().total, n.armor_dr.total, left(table, her, "wild_shape_eagle")) == (
        "large",
        40,
        2,
        0,
    )
    assert [(line.bonus.total, str(line.damage())) for line in n.full_attack("claw")] == [
        (4 + 3 - 1, "1d6+3")
    ] * 2
    until_turn_of(table, her)
    assert refusal(table, c.UsePower(who=her, power="guidance", targets=(her,))) == "cannot_cast"
    table.submit(c.Attack(who=her, target=foe, full=True))
    while table.question:
        table.take_default()
    play(table, c.Switch(who=her, feature="wild_shape_bear", on=False))
    assert table.numbers(her).body.items == sheet.items


def test_weapon_training_takes_the_best_group():
    sheet = with_choice(
        hero("fighter", 9, "dagger", "javelin", "longsword"),
        "weapon_group",
        "light_blades_group",
        "thrown_group",
    )
    lines = [Numbers.fresh(sheet).attack(weapon.id) for weapon in sheet.weapons]
    assert [(line.bonus.total - 9, line.flat.total) for line in lines] == [(2, 2), (1, 1), (0, 0)]


@pytest.mark.parametrize(("level", "dex", "penalty", "speed"), [(2, 1, 6, 20), (3, 2, 5, 20), (7, 3, 4, 30)])
def test_armor_training(level, dex, penalty, speed):
    n = Numbers.fresh(hero("fighter", level, "full plate", str=20, dex=18))
    assert (n.touch_ac.total, n.skill("stealth").total, n.speed().total) == (10 + dex, 4 - penalty, speed)


@pytest.mark.parametrize(
    ("level", "flurry", "dice"),
    [
        (1, [-1, -1], "1d6"),
        (6, [4, 4, -1], "1d8"),
        (8, [6, 6, 1, 1], "1d10"),
        (11, [9, 9, 4, 4, -1], "1d10"),
        (15, [13, 13, 8, 8, 3, 3], "2d6"),
        (20, [18, 18, 13, 13, 8, 8, 3], "2d10"),
    ],
)
def test_a_flurry(level, flurry, dice):
    n = Numbers.fresh(hero("monk", level))
    assert [line.bonus.total for line in n.full_attack("fists")] == flurry
    assert (str(n.attack("fists").dice), n.attack("fists").bonus.total) == (dice, level * 3 // 4)
    assert n.maneuver().total == (level if level >= 3 else 0)


def test_a_monk_needs_freedom():
    bare, armored = (Numbers.fresh(hero("monk", 4, *worn, wis=16)) for worn in ((), ("leather armor",)))
    assert [(n.touch_ac.total, n.speed().total, len(n.full_attack("fists"))) for n in (bare, armored)] == [
        (14, 40, 2),
        (10, 30, 1),
    ]
    small = (Numbers.fresh(hero("monk", level, ancestry="Halfling")) for level in (1, 8, 12, 16, 20))
    assert [str(n.attack("fists").dice) for n in small] == ["1d4", "1d8", "1d10", "2d6", "2d8"]


def test_a_new_monk_is_ready_to_flurry():
    table, her = seat(DUMMY)
    play(table, c.EditSheet(who=her, sheet=hero("monk", 1)))
    assert len(table.numbers(her).full_attack("fists")) == 2


def test_a_smite_passes_the_foes_own_dr_and_not_its_armor():
    table, her, marked, other = seat(hero("paladin", 4, "greatsword", cha=16), FIEND, FIEND)
    play(table, c.UsePower(who=her, power="smite_evil", targets=(marked,)))
    blows = [strike(table, her, foe) for foe in (other, marked, marked)]
    assert blows == [(4, 0), (7, 12 + 2 * 4 - 2), (7, 12 + 4 - 2)]  # the first on a fiend counts twice
    assert (left(table, her, "smite_evil"), table.numbers(her).save("ref").total) == (1, 1 + 3)


def test_a_smite_on_a_mortal_is_never_doubled_and_ends_as_it_dies():
    table, her, it = seat(hero("paladin", 4, "greatsword"), DUMMY.but(alignment=("evil",)))
    play(table, c.UsePower(who=her, power="smite_evil", targets=(it,)))
    assert strike(table, her, it) == (4, 12 + 4)
    play(table, hurt(it, 999))
    assert conditions(table, her) == []


@pytest.mark.parametrize(
    ("squares", "paladin_is", "own_morale", "bonus"),
    [(2, None, 0, 4), (3, None, 0, 0), (2, "asleep", 0, 0), (2, None, 1, 4), (3, None, 1, 1)],
)
def test_an_aura_of_courage_counts_at_the_save_even_before_a_first_turn(
    squares, paladin_is, own_morale, bonus
):
    brave = Feature(name="Brave", modifiers=(Modifier(stat="saves", value=own_morale, type="morale"),))
    friend = Sheet(name="Friend", role="pc", max_hp=9, features=(brave,))
    table, foe, her, ally = seat(DUMMY.but(powers=(spell("doom"),)), hero("paladin", 3), friend)
    place(table, {foe: (0, 1), her: (squares, 0), ally: (0, 0)})
    if paladin_is:
        afflict(table, her, paladin_is)
    table.submit(c.UsePower(who=foe, power="doom", targets=(ally,), force=True))
    assert (table.question.check, table.question.bonus.total) == ("will", bonus)


def test_lay_on_hands_with_a_mercy_and_a_channel_that_takes_two():
    table, her = seat(with_choice(hero("paladin", 4), "mercy", "sickened"))  # two uses
    afflict(table, her, "sickened", rounds=9)
    play(table, hurt(her, 9))
    play(table, c.UsePower(who=her, power="lay_on_hands_self", targets=(her,)), 7)
    assert (table.campaign.creatures[her].wounds, table.numbers(her).conditions) == (2, [])
    assert refusal(table, c.UsePower(who=her, power="holy_channel_to_heal", targets=(her,))) == "no_uses_left"


def test_favored_enemies():
    sheet = with_choice(hero("ranger", 5, "longsword"), "favored_enemy", "orc", "evil")
    foes = (DUMMY.but(subtypes=("orc", "human")), FIEND, DUMMY.but(subtypes=("evil",)))
    for ranger, expected in ((sheet, [9, 7, 5]), (with_choice(sheet, "favored_raise", "evil"), [7, 9, 5])):
        table, her, *others = seat(ranger, *foes)
        assert [strike(table, her, foe)[0] for foe in others] == expected


@pytest.mark.parametrize(
    ("ancestry", "key", "bonus"),
    [
        ("Dwarf", "hold_person", 2),
        ("Dwarf", "poison", 2),
        ("Elf", "hold_person", 2),
        ("Elf", "cause_fear", 0),
        ("Halfling", "cause_fear", 3),
    ],
)
def test_saves_of_the_ancestries(ancestry, key, bonus):
    caster = DUMMY.but(caster_level=5, bab=30, powers=(spell(key).but(touch=None),))
    table, it, her = seat(caster, hero("commoner", 1, ancestry=ancestry))
    table.submit(c.UsePower(who=it, power=key, targets=(her,)))
    assert table.question.bonus.total == bonus


def test_a_monk_stuns_once_a_day_for_each_level():
    table, her, foe = seat(hero("monk", 4, wis=16), DUMMY.but(abilities={}, saves={"fort": -30}))
    table.submit(c.Attack(who=her, target=foe))
    table.answer(18)
    table.answer(5)
    table.answer(next(option.key for option in table.question.options if option.item))
    assert [one.against.total for one in table.log if isinstance(one, CheckRolled)] == [10 + 2 + 3]
    assert ("stunned" in table.numbers(foe).conditions, left(table, her, "stunning_fist")) == (True, 3)


def test_feats_add_to_a_class_feature():
    cleric = Numbers.fresh(hero("cleric", 4, feats=("Extra Channel", "Improved Channel")))
    harm = next(one for one in cleric.sheet.powers if one.damage)
    assert (cleric.uses_left(harm), cleric.power_dc(harm).total) == (3 + 2, 10 + 2 + 2)
    table, her = seat(hero("barbarian", 1, feats=("Extra Rage",)))
    assert left(table, her, "rage") == 4 + 6
