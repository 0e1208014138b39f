"""Enchantments, illusions and transmutations, against the numbers of their descriptions."""

import pytest

from cast import OGRE, TROLL, conditions, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import listings, spell
from limiar.model import commands as c
from limiar.model.items import Weapon
from monsters import BEAST, FAILS, HERO, HITS, SAVES

KEYS = [key for key, one in listings().items() if one.school in ("enchantment", "illusion", "transmutation")]
LEVELS = (4, 16)
# How long, in rounds, at each of those caster levels.
ROUND, ROUNDS, MINUTES, TENS = (1, 1), (4, 16), (40, 160), (400, 1600)
HOURS, DAYS, FOR_GOOD = (2400, 9600), (57_600, 230_400), (None, None)
PERSON = HERO.but(type="humanoid", level=4)


def settle(table, command):
    """Every d20 is high for the caster and low for the others, and all other dice are lowest."""
    table.submit(command)
    while question := table.question:
        if question.dice is None:
            table.take_default()
        elif str(question.dice) == "1d20":
            table.answer(HITS if question.who.id == getattr(command, "who", None) else 1)
        else:
            table.answer(question.dice.lowest)


def under(key, level=7, sheet=PERSON, choice=0):
    """A table, the caster, and whoever the spell was cast on."""
    caster = WIZARD.but(caster_level=level)
    if spell(key).range == 0:
        table, it = seat(sheet.but(caster_level=level))
        other = it
    else:
        table, it, other = seat(caster, sheet if spell(key).helps else sheet.but(role="monster"))
    settle(table, casting(it, key, other, choice=choice))
    return table, it, other


def effects_of(table, who):
    return table.campaign.creatures[who].effects


@pytest.mark.parametrize("key", KEYS)
def test_it_is_worded_and_every_choice_resolves_and_runs(key):
    power = spell(key)
    assert "?" not in (power.name.pt_BR, power.text.en, power.text.pt_BR)
    kinds = power.only or ("humanoid",)
    sheet = PERSON.but(subtypes=kinds, size=power.largest or "medium").but(role="monster")
    for choice in range(len(power.choices) or 1):
        table, it, other = seat(WIZARD.but(caster_level=12, subtypes=kinds), sheet)
        target = it if power.range == 0 or power.whom == "allies" else other
        command = casting(it, key, target, choice=choice)
        before = table.campaign.creatures[target]
        settle(table, command.but(power=command.power.but(lengthy=False)))
        changed = table.campaign.creatures[target] != before or table.campaign.fight.zones
        assert changed or power.play != "rules"
        for _ in range(6):
            settle(table, c.NextTurn())


@pytest.mark.parametrize(
    ("keys", "rounds"),
    [
        ("command confusion_lesser daze murderous_command", ROUND),
        ("blessing_of_fervor blink calm_emotions command_greater confusion displacement", ROUNDS),
        ("ethereal_jaunt haste hold_monster hold_person invisibility_greater mislead prayer", ROUNDS),
        ("project_image rage righteous_might slow", ROUNDS),
        ("aid align_weapon alter_self bane bears_endurance bless bless_weapon blur bulls_strength", MINUTES),
        ("cats_grace crushing_despair deep_slumber eagles_splendor enlarge_person fly good_hope", MINUTES),
        ("expeditious_retreat foxs_cunning gravity_bow heroism_greater invisibility lead_blades", MINUTES),
        ("levitate magic_fang magic_weapon mirror_image owls_wisdom reduce_person shillelagh sleep", MINUTES),
        ("air_walk barkskin heroism keen_edge spider_climb touch_of_idiocy", TENS),
        ("charm_person longstrider magic_fang_greater magic_vestment magic_weapon_greater", HOURS),
        ("overland_flight suggestion suggestion_mass", HOURS),
        ("charm_monster dominate_person", DAYS),
        ("baleful_polymorph feeblemind flesh_to_stone", FOR_GOOD),
        ("enthrall", (600, 600)),
        ("gaseous_form", (80, 320)),
        ("vanish", (4, 5)),
        ("virtue", (10, 10)),
    ],
)
def test_durations(keys, rounds):
    for key in keys.split():
        found = [effects_of(*under(key, level)[::2])[0].rounds for level in LEVELS]
        assert (key, *found) == (key, *rounds)


def each(value, stats):
    return dict.fromkeys(stats.split(), value)


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("aid", each(1, "attack saves:fear"), None),
        ("bless", each(1, "attack saves:fear"), None),
        ("bane", each(-1, "attack saves:fear"), None),
        ("crushing_despair", each(-2, "attack damage saves skills ability_checks"), None),
        ("good_hope", each(2, "attack damage saves skills ability_checks"), None),
        ("heroism", each(2, "attack saves skills"), None),
        ("heroism_greater", each(4, "attack saves skills"), None),
        ("rage", {"str": 2, "con": 2, "will": 1, "ac": -2}, None),
        ("blur", {"miss_chance": 20}, None),
        ("displacement", {"miss_chance": 50}, None),
        ("barkskin", {"ac": 2}, {"ac": 5}),
        ("bears_endurance", {"con": 4}, None),
        ("bulls_strength", {"str": 4}, None),
        ("cats_grace", {"dex": 4}, None),
        ("eagles_splendor", {"cha": 4}, None),
        ("foxs_cunning", {"int": 4}, None),
        ("owls_wisdom", {"wis": 4}, None),
        ("enlarge_person", {"size": 1, "str": 2, "dex": -2}, None),
        ("reduce_person", {"size": -1, "str": -2, "dex": 2}, None),
        ("righteous_might", {"size": 1, "str": 4, "con": 4, "dex": -2, "ac": 2}, None),
        ("expeditious_retreat", {"speed:land": 30}, None),
        ("longstrider", {"speed:land": 10}, None),
        ("fly", {"new_speed:fly": 60, "skills:fly": 6}, {"skills:fly": 12}),  # with +4 for flying well
        ("overland_flight", {"new_speed:fly": 40, "skills:fly": 6}, {"skills:fly": 12}),
        ("spider_climb", {"new_speed:climb": 20, "skills:climb": 8}, None),
        ("slow", each(-1, "attack ac ref"), None),
    ],
)
def test_bonuses(key, low, high):
    for level, expected in zip(LEVELS, (low, low | (high or {})), strict=True):
        (effect,) = effects_of(*under(key, level)[::2])
        assert {":".join(filter(None, (m.stat, m.only))): m.value for m in effect.modifiers} == expected


@pytest.mark.parametrize(
    ("key", "points"), [("aid", (5, 11)), ("heroism_greater", (4, 16)), ("virtue", (1, 1))]
)
def test_temporary_hit_points(key, points):
    assert tuple(effects_of(*under(key, level)[::2])[0].temporary_hp for level in LEVELS) == points


BOW = Weapon(id="bow", name="Longbow", dice="1d8", ranged=True, range=100)
CLUB = Weapon(id="club", name="Club", dice="1d6", damage_types=("bludgeoning",))


@pytest.mark.parametrize(
    ("key", "sheet", "damage"),
    [
        ("magic_weapon", PERSON, ("1d8+5", "1d8+5")),
        ("magic_weapon_greater", PERSON, ("1d8+5", "1d8+8")),
        ("lead_blades", PERSON, ("2d6+4", "2d6+4")),
        ("gravity_bow", WIZARD.but(items=(BOW,)), ("2d6", "2d6")),
        ("shillelagh", WIZARD.but(items=(CLUB,)), ("2d6+1", "2d6+1")),
        ("magic_fang", TROLL, ("1d8+8", "1d8+8")),
        ("magic_fang_greater", TROLL, ("1d8+8", "1d8+11")),
    ],
)
def test_weapons(key, sheet, damage):
    for level, expected in zip(LEVELS, damage, strict=True):
        table, _, who = under(key, level, sheet)
        assert str(table.numbers(who).attack(sheet.items[0].id).damage()) == expected


def test_keen_and_aligned_weapons():
    table, it, her = under("keen_edge")
    cast(table, it, "align_weapon", [her], choice=1)
    sword = table.numbers(her).attack("sword").weapon
    assert (sword.threat, sword.counts_as) == (17, ("evil",))


@pytest.mark.parametrize(
    ("sheet", "choice", "ac", "dr"), [(HERO, 0, 19, 5), (HERO, 1, 22, 3), (WIZARD, 0, 14, 2)]
)
def test_a_vestment_of_plus_four_on_armor_a_shield_and_clothing(sheet, choice, ac, dr):
    table, _, who = under("magic_vestment", 16, sheet, choice)
    assert (table.numbers(who).ac.total, table.numbers(who).armor_dr.total) == (ac, dr)


@pytest.mark.parametrize(("level", "amount"), [(14, 5), (15, 10)])
def test_righteous_mights_dr(level, amount):
    (dr,) = effects_of(*under("righteous_might", level, choice=1)[::2])[0].reductions
    assert (dr.amount, dr.bypass) == (amount, ("good",))


@pytest.mark.parametrize(("level", "dice"), [(11, "22d6"), (25, "40d6")])
def test_disintegrate_leaves_dust_at_no_hit_points(level, dice):
    table, it, her = seat(WIZARD.but(caster_level=level), HERO)
    table.submit(casting(it, "disintegrate", her))
    table.answer(HITS)
    assert str(table.question.dice) == dice
    table.answer(72)
    table.answer(FAILS)
    assert table.campaign.creatures[her].dead


def test_a_save_against_disintegrate_leaves_five_dice():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "disintegrate", [her], HITS, 50, SAVES, 30)
    assert table.numbers(her).hp == 42


@pytest.mark.parametrize(
    ("hit_dice", "rounds"),
    [
        (2, {"helpless": 2, "prone": None, "blinded": 3, "stunned": 4}),
        (4, {"blinded": 1, "stunned": 2}),
        (5, {"stunned": 1}),
    ],
)
def test_color_spray_at_its_shortest(hit_dice, rounds):
    table, _, who = under("color_spray", sheet=PERSON.but(level=hit_dice))
    assert {effect.what: effect.rounds for effect in effects_of(table, who)} == rounds


def test_prayer_helps_friends_and_hinders_foes():
    table, it, her, ogre = seat(WIZARD, HERO, OGRE)
    place(table, {it: (0, 0), her: (2, 0), ogre: (4, 0)})
    cast(table, it, "prayer")
    assert [table.numbers(who).save("will").total for who in (it, her, ogre)] == [1, 4, 2]


@pytest.mark.parametrize(("d20", "left"), [(SAVES, ["prone"]), (FAILS, ["prone", "dazed"])])
def test_laughter_allows_one_more_save_which_takes_the_turn(d20, left):
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "hideous_laughter", [her], FAILS, choice=0)
    play(table, c.NextTurn(), d20)
    assert not table.numbers(her).can_act
    play(table, c.NextTurn())
    play(table, c.NextTurn())
    assert conditions(table, her) == left


def test_daze_works_once_a_minute():
    table, it, who = under("daze")
    until_turn_of(table, it)
    cast(table, it, "daze", [who])
    assert table.numbers(who).can_act


def test_the_feebleminded_cannot_cast():
    table, _, who = under("feeblemind", sheet=WIZARD)
    assert [table.numbers(who).modifier(ability).total for ability in ("int", "cha")] == [-5, -5]
    until_turn_of(table, who)
    assert refusal(table, casting(who, "shield")) == "cannot_cast"


def test_slow_ends_haste_and_halves_speed():
    table, it, her = under("haste")
    cast(table, it, "slow", [her], FAILS)
    assert (table.numbers(her).speed().total, "staggered" in table.numbers(her).profile.has) == (15, True)


def test_only_the_unwilling_save_against_shrinking():
    table, it, her, ogre = seat(WIZARD, PERSON, OGRE.but(type="humanoid"))
    cast(table, it, "reduce_person_mass", [her, ogre], SAVES)
    assert [table.numbers(who).body.size for who in (her, ogre)] == ["small", "large"]


def test_entangle_asks_one_save_a_round():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 10), her: (20, 10)})
    cast(table, it, "entangle", [], SAVES, aim=c.Aim(point=(20, 10)))
    play(table, c.NextTurn())
    play(table, c.NextTurn(), FAILS)
    assert conditions(table, her) == ["entangled"]


def test_spikes_hurt_at_each_square():
    table, it, beast = seat(WIZARD, BEAST.but(saves={"ref": -20}))
    place(table, {it: (0, 0), beast: (20, 10)})
    cast(table, it, "spike_growth", aim=c.Aim(point=(20, 10)))
    until_turn_of(table, beast)
    play(table, c.Move(who=beast, waypoints=((22, 10),)))
    assert 52 <= table.numbers(beast).hp <= 58
    assert table.numbers(beast).speed().total == 15
