"""Abjurations, conjurations and universal spells, against the numbers of their descriptions."""

import pytest

from cast import conditions, hurt, place, play, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content import summons
from limiar.content.spells import key_named, listings, spell
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_IN
from limiar.model.items import Weapon
from limiar.rules.stats import scaling
from monsters import BEAST, FAILS, HERO, HITS, SAVES

SCHOOLS = ("abjuration", "conjuration", "universal")
KEYS = [key for key, listing in listings().items() if listing.school in SCHOOLS]
MINUTE, HOUR = 10, 600
LOW, HIGH = 7, 18


def at_both_levels(key):
    """As cast at each level, with its first choice."""
    power = spell(key).varied(spell(key).choices[0]) if spell(key).choices else spell(key)
    return [scaling.fix(power.but(caster_level=level), None) for level in (LOW, HIGH)]


def settle(table):
    while question := table.question:
        table.answer(question.dice.highest if question.dice else question.options[0].key)


@pytest.mark.parametrize("key", KEYS)
def test_each_is_named_and_can_be_cast_and_run(key):
    power = spell(key)
    assert key_named(power.name.en) == key_named(power.name.pt_BR) == key
    for choice in range(len(power.choices) or 1):
        table, it, foe = seat(WIZARD.but(caster_level=HIGH), BEAST.but(type="outsider"))
        place(table, {it: (5, 5), foe: (6, 5)})
        table.submit(casting(it, key, it if power.range == 0 else foe, choice=choice, force=True))
        for _ in range(8):
            settle(table)
            table.submit(c.NextTurn())
        assert power.name in [getattr(event, "name", None) for event in table.log]


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("acid_arrow", "2d4", "2d4"),
        ("acid_splash", "1d3", "1d3"),
        ("breath_of_life", "5d8+7", "5d8+18"),
        ("create_pit", "3d6", "3d6"),
        ("cure_light_wounds", "1d8+5", "1d8+5"),
        ("cure_moderate_wounds", "2d8+7", "2d8+10"),
        ("cure_serious_wounds", "3d8+7", "3d8+15"),
        ("cure_critical_wounds", "4d8+7", "4d8+18"),
        ("cure_light_wounds_mass", "1d8+7", "1d8+18"),
        ("cure_critical_wounds_mass", "4d8+7", "4d8+18"),
        ("heal", "70", "150"),
        ("heal_mass", "70", "180"),
        ("restoration_lesser", "1d4", "1d4"),
        ("snowball", "5d6", "5d6"),
    ],
)
def test_dice(key, low, high):
    assert [str(scaling.dice(power.outcomes[0])) for power in at_both_levels(key)] == [low, high]


@pytest.mark.parametrize(
    ("keys", "low", "high"),
    [
        ("acid_arrow", 3, 7),
        ("black_tentacles glitterdust sanctuary sleet_storm stinking_cloud", 7, 18),
        ("summon_monster_i summon_monster_vi summon_natures_ally_ii summon_natures_ally_iv", 7, 18),
        ("infernal_healing resistance", MINUTE, MINUTE),
        ("remove_fear", 10 * MINUTE, 10 * MINUTE),
        ("cloudkill dimensional_anchor entropic_shield grease obscuring_mist", 7 * MINUTE, 18 * MINUTE),
        ("protection_from_evil protection_from_good shield shield_of_faith", 7 * MINUTE, 18 * MINUTE),
        ("solid_fog spell_resistance", 7 * MINUTE, 18 * MINUTE),
        ("fog_cloud freedom_of_movement magic_circle_against_evil web", 70 * MINUTE, 180 * MINUTE),
        ("protection_from_energy resist_energy stoneskin", 70 * MINUTE, 180 * MINUTE),
        ("delay_poison mage_armor protection_from_arrows shield_other", 7 * HOUR, 18 * HOUR),
    ],
)
def test_rounds(keys, low, high):
    for key in keys.split():
        lasts = [power.duration for power in at_both_levels(key)]
        assert [scaling.dice(one).highest * ROUNDS_IN[one.unit] for one in lasts] == [low, high], key


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("entropic_shield", {"miss_chance": 20}, {}),
        ("infernal_healing", {"fast_healing": 1}, {}),
        ("mage_armor", {"ac": 4}, {}),
        ("magic_circle_against_evil", {"ac": 2, "saves": 2}, {}),
        ("protection_from_good", {"ac": 2, "saves": 2}, {}),
        ("remove_fear", {"saves": 4}, {}),
        ("resistance", {"saves": 1}, {}),
        ("shield", {"ac": 4}, {}),
        ("shield_of_faith", {"ac": 3}, {"ac": 5}),
        ("shield_other", {"ac": 1, "saves": 1, "shared_damage": 40}, {"shared_damage": 70}),
        ("spell_resistance", {"spell_resistance": 19}, {"spell_resistance": 30}),
    ],
)
def test_bonuses(key, low, high):
    boons = [one for power in at_both_levels(key) for one in power.outcomes if one.do == "give"]
    given = [{one.stat: one.value for one in boon.modifiers} for boon in boons]
    assert given == [low, low | high]


@pytest.mark.parametrize(
    ("key", "read", "low", "high"),
    [
        ("resist_energy", lambda p: p.outcomes[0].resistances[0].amount, 20, 30),
        ("protection_from_energy", lambda p: p.outcomes[0].resistances[0].amount, 84, 120),
        ("protection_from_arrows", lambda p: p.outcomes[0].reductions[0].limit, 70, 100),
        ("stoneskin", lambda p: p.outcomes[0].reductions[0].limit, 70, 150),
        ("black_tentacles", lambda p: p.outcomes[0].triggers[0].maneuver, 12, 23),
        ("dispel_magic_greater", lambda p: p.outcomes[0].spells, 1, 4),
        ("wall_of_stone", lambda p: p.area.feet, 35, 90),
        ("remove_fear", lambda p: p.targets, 2, 5),
        ("dimension_door", lambda p: p.targets, 3, 7),
        ("teleport_greater", lambda p: p.targets, 3, 7),
        ("cure_light_wounds_mass", lambda p: p.targets, 7, 18),
    ],
)
def test_what_else_grows(key, read, low, high):
    assert [read(power) for power in at_both_levels(key)] == [low, high]


@pytest.mark.parametrize(("save", "left"), [(FAILS, ["staggered"]), (SAVES, [])])
def test_a_snowballs_save_is_against_the_staggering_alone(save, left):
    table, it, foe = seat(WIZARD.but(caster_level=2), BEAST)
    table.submit(c.SetReactions(targets=(foe,), reactions="brief"))
    cast(table, it, "snowball", [foe], HITS, 7, save)
    assert (table.numbers(foe).hp, conditions(table, foe)) == (53, left)


def test_heal_mends_the_living_and_passes_over_a_construct():
    table, it, her, golem = seat(WIZARD, HERO, BEAST.but(type="construct"))
    cast(table, it, "glitterdust", [her], FAILS)
    for who in (her, golem):
        play(table, hurt(who, 9, "fire"))
        cast(table, it, "heal", [who])
    assert (table.numbers(her).hp, table.numbers(her).conditions, table.numbers(golem).hp) == (72, [], 51)


@pytest.mark.parametrize(
    ("level", "save", "dead", "lost"),
    [
        (3, [], True, 0),
        (6, [FAILS], True, 0),
        (6, [SAVES], False, 4),
        (7, [FAILS], False, 4),
        (7, [SAVES], False, 2),
    ],
)
def test_cloudkill_by_hit_dice(level, save, dead, lost):
    table, it, her = seat(WIZARD, HERO.but(level=level))
    play(
        table,
        casting(it, "cloudkill", her).but(power=spell("cloudkill").but(metamagic=("maximize",)), force=True),
        *save,
    )
    victim = table.campaign.creatures[her]
    assert (victim.dead, victim.ability_damage.get("con", 0)) == (dead, lost)


def test_a_stinking_cloud_nauseates_for_as_long_as_one_stays():
    table, it, her = seat(WIZARD.but(caster_level=12), HERO)
    cast(table, it, "stinking_cloud", [her], FAILS)
    for _ in range(10):
        until_turn_of(table, her)
        assert "nauseated" in conditions(table, her)


def test_solid_fog_hampers_blows_until_one_leaves():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 0), her: (10, 0)})
    cast(table, it, "solid_fog", [her])
    inside = table.numbers(her).attack("sword")
    place(table, {her: (20, 0)})
    outside = table.numbers(her).attack("sword")
    assert [(one.bonus.total, str(one.damage())) for one in (inside, outside)] == [
        (10, "1d8+2"),
        (12, "1d8+4"),
    ]


@pytest.mark.parametrize(
    ("subtypes", "save", "stays"), [((), [FAILS], False), ((), [SAVES], True), (("native",), [], True)]
)
def test_dismissal(subtypes, save, stays):
    table, it, foe = seat(WIZARD, BEAST.but(type="outsider", subtypes=subtypes))
    cast(table, it, "dismissal", [foe], *save)
    assert (foe in table.campaign.fight.combatants) == stays


def test_protection_from_arrows_stops_no_sword():
    bow = Weapon(id="bow", name="Bow", dice="2d8", ranged=True, range=100)
    for weapon, hp in ((bow, 58), (bow.but(ranged=False), 48)):
        table, archer, it = seat(BEAST.but(items=(weapon,)), BEAST)
        table.submit(c.SetReactions(targets=(it,), reactions="brief"))
        play(table, c.Bestow(power=spell("protection_from_arrows").but(caster_level=3), targets=(it,)))
        play(table, c.Attack(who=archer, target=it, weapon="bow"), HITS, 12)
        assert table.numbers(it).hp == hp


@pytest.mark.parametrize("key", ["summon_monster_ii", "summon_natures_ally_ii"])
def test_a_summoning_offers_its_list(key):
    offered = summons.choices(spell(key).outcomes[0], WIZARD)
    assert {one.count for one in offered if one.sheet.name.en.lower().endswith("wolf")} == {"1"}
