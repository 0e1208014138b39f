"""The numbers of evocation's, necromancy's and divination's fight spells, at two caster levels."""

import pytest

from cast import OGRE, conditions, hurt, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_IN
from limiar.model.dice import parse_dice
from limiar.model.payloads import End
from limiar.model.powers import Power
from limiar.rules.stats import scaling
from monsters import BEAST, FAILS, HITS, SAVES

LOW, HIGH = 5, 20
UNDEAD = BEAST.but(type="undead")


def fixed(key, level):
    power = scaling.fix(spell(key).but(caster_level=level), None)
    return power.varied(power.choices[-1]) if key in ("shatter", "fire_shield", "wall_of_fire") else power


def formulas(payload):
    """Of its damage and ability loss, or else of what its zone or its effect deals or grants."""
    for outcome in payload.outcomes:
        if outcome.do in ("hurt", "sap"):
            yield outcome
        elif outcome.do in ("give", "zone"):
            yield from (formula for trigger in outcome.triggers for formula in formulas(trigger))
        if outcome.do == "give":
            yield from filter(None, (outcome.temporary_hp, outcome.steps))


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("blade_barrier", "5d6 5d6", "15d6 15d6"),
        ("burning_hands", "5d4", "5d4"),
        ("call_lightning", "3d6", "3d6"),
        ("chain_lightning", "5d6", "20d6"),
        ("chaos_hammer", "2d8", "5d8"),
        ("chill_touch", "1d6", "1d6"),
        ("cone_of_cold", "5d6", "15d6"),
        ("disrupt_undead", "1d6", "1d6"),
        ("divine_power", "5", "20"),
        ("ear_piercing_scream", "2d6", "5d6"),
        ("enervation", "1d4", "1d4"),
        ("false_life", "1d10+5", "1d10+10"),
        ("fire_shield", "1d6+5", "1d6+15"),
        ("fireball", "5d6", "10d6"),
        ("flame_blade", "1d8+2", "1d8+10"),
        ("flame_strike", "5d6 5d6", "15d6 15d6"),  # half of one roll each
        ("flaming_sphere", "3d6", "3d6"),
        ("frigid_touch", "4d6", "4d6"),
        ("harm", "50", "150"),
        ("holy_smite", "2d8", "5d8"),
        ("ice_storm", "3d6 2d6", "3d6 2d6"),
        ("inflict_light_wounds", "1d8+5", "1d8+5"),
        ("inflict_moderate_wounds", "2d8+5", "2d8+10"),
        ("inflict_serious_wounds", "3d8+5", "3d8+15"),
        ("lightning_bolt", "5d6", "10d6"),
        ("magic_missile", "1d4+1", "1d4+1"),
        ("poison", "1d3", "1d3"),
        ("produce_flame", "1d6+5", "1d6+5"),
        ("ray_of_enfeeblement", "1d6+2", "1d6+5"),
        ("ray_of_frost", "1d3", "1d3"),
        ("scorching_ray", "4d6", "4d6"),
        ("searing_light", "2d8", "5d8"),
        ("shatter", "5d6", "10d6"),
        ("shocking_grasp", "5d6", "5d6"),
        ("shout", "5d6", "5d6"),
        ("slay_living", "12d6+5", "12d6+20"),
        ("sound_burst", "1d8", "1d8"),
        ("spiritual_weapon", "1d8+1", "1d8+5"),
        ("unholy_blight", "2d8", "5d8"),
        ("vampiric_touch", "2d6", "10d6"),
        ("wall_of_fire", "2d6+5 2d6+5 2d4 1d4", "2d6+20 2d6+20 2d4 1d4"),
    ],
)
def test_dice(key, low, high):
    for level, expected in ((LOW, low), (HIGH, high)):
        assert [*map(scaling.dice, formulas(fixed(key, level)))] == [*map(parse_dice, expected.split())]


@pytest.mark.parametrize(
    ("key", "count", "low", "high"),
    [
        ("magic_missile", lambda power: power.shots, 3, 5),
        ("scorching_ray", lambda power: power.shots, 1, 3),
        ("chain_lightning", lambda power: power.targets, 6, 21),
        ("call_lightning", lambda power: power.again.uses, 5, 10),
        ("chill_touch", lambda power: power.again.uses, 5, 20),
        ("produce_flame", lambda power: power.again.uses, 5, 20),
        ("blade_barrier", lambda power: power.area.feet, 100, 400),
        ("wall_of_fire", lambda power: power.area.feet, 100, 400),
        ("wall_of_ice", lambda power: power.area.feet, 50, 200),
        ("wind_wall", lambda power: power.area.feet, 50, 200),
    ],
)
def test_shots_uses_and_lengths(key, count, low, high):
    assert (count(fixed(key, LOW)), count(fixed(key, HIGH))) == (low, high)


@pytest.mark.parametrize(
    ("key", "stats", "kind", "low", "high"),
    [
        ("death_ward", "saves", "morale", 4, 4),
        ("divine_favor", "attack damage", "luck", 1, 3),
        ("divine_power", "attack damage skills", "luck", 1, 6),
        ("divine_power", "extra_attacks", "enhancement", 1, 1),
        ("faerie_fire", "skills", "untyped", -20, -20),
        ("guidance", "attack saves skills", "competence", 1, 1),
        ("gust_of_wind", "attack skills", "untyped", -4, -4),
        ("true_strike", "attack", "insight", 20, 20),
    ],
)
def test_bonuses(key, stats, kind, low, high):
    for level, value in ((LOW, low), (HIGH, high)):
        given = {(one.stat, one.value) for one in fixed(key, level).outcomes[0].modifiers if one.type == kind}
        assert given == {(stat, value) for stat in stats.split()}


@pytest.mark.parametrize(
    ("keys", "low", "high"),
    [
        ("divine_power fear fire_shield flaming_sphere ice_storm ray_of_enfeeblement", 5, 20),
        ("spiritual_weapon touch_of_fatigue wall_of_fire wall_of_force wind_wall", 5, 20),
        ("blade_barrier call_lightning darkness death_ward doom faerie_fire flame_blade", 50, 200),
        ("invisibility_purge produce_flame ray_of_exhaustion resilient_sphere spectral_hand", 50, 200),
        ("true_seeing wall_of_ice", 50, 200),
        ("daylight deeper_darkness see_invisibility", 500, 2000),
        ("false_life", 3000, 12000),
        ("enervation", 3000, 9000),
        ("desecrate", 6000, 24000),
        ("divine_favor flare guidance", 10, 10),
        ("ear_piercing_scream frigid_touch gust_of_wind", 1, 1),
        ("cause_fear", 4, 4),
        ("ghoul_touch", 8, 8),
        ("shout", 12, 12),
    ],
)
def test_the_most_rounds_that_it_lasts(keys, low, high):
    def rounds(power):
        span = power.duration or power.outcomes[-1].rounds
        return span if isinstance(span, int) else scaling.dice(span).highest * ROUNDS_IN[span.unit]

    for key in keys.split():
        assert (rounds(fixed(key, LOW)), rounds(fixed(key, HIGH))) == (low, high), key


@pytest.mark.parametrize(
    ("hit_dice", "answers", "left"),
    [
        (14, (), []),
        (13, (FAILS,), ["dazed"]),
        (12, (FAILS, 7, 5), ["dazed", "custom"]),
        (8, (FAILS, 7, 5, 3), ["dazed", "custom", "paralyzed"]),
        (8, (20, 7, 5), ["custom", "paralyzed"]),
    ],
)
def test_blasphemy_goes_by_hit_dice(hit_dice, answers, left):
    table, it, foe = seat(WIZARD.but(caster_level=13), BEAST.but(level=hit_dice))
    cast(table, it, "blasphemy", [foe], *answers, force=True)
    assert conditions(table, foe) == left


def test_blasphemy_slays_the_weak_and_spares_the_evil():
    weak = BEAST.but(level=3)
    table, it, foe, fiend = seat(WIZARD.but(caster_level=13), weak, weak.but(alignment=("evil",)))
    cast(table, it, "blasphemy", [foe, fiend], FAILS)
    assert (table.campaign.creatures[foe].dead, table.numbers(fiend).hp) == (True, 60)


def test_a_sound_burst_hurts_whoever_saves_as_much():
    table, it, one, two = seat(WIZARD, BEAST, BEAST)
    cast(table, it, "sound_burst", [one, two], 6, FAILS, SAVES)
    assert [(table.numbers(who).hp, conditions(table, who)) for who in (one, two)] == [
        (54, ["stunned"]),
        (54, []),
    ]


def test_harm_leaves_a_hit_point_and_heals_the_undead():
    table, it, foe, corpse = seat(WIZARD, BEAST, UNDEAD.but(max_hp=100, lacks=("threshold",)))
    cast(table, it, "harm", [foe], HITS, FAILS)
    play(table, hurt(corpse, 80, "untyped"))
    cast(table, it, "harm", [corpse])
    assert (table.numbers(foe).hp, table.numbers(corpse).hp) == (1, 90)


def test_enervation_drains_the_living_and_feeds_the_undead_and_a_death_ward_stops_it():
    table, it, foe, corpse, warded = seat(WIZARD, BEAST, UNDEAD, BEAST)
    cast(table, it, "enervation", [foe], HITS, 2)
    cast(table, it, "enervation", [corpse], HITS, 3)
    cast(table, it, "death_ward", [warded])
    cast(table, it, "enervation", [warded])
    creatures = table.campaign.creatures
    assert [(e.what, e.steps, e.rounds) for e in creatures[foe].effects] == [("drained", 2, 7 * 600)]
    assert (creatures[corpse].effects[0].temporary_hp, conditions(table, warded)) == (15, ["custom"])


def test_a_chill_touch_saps_strength_and_stays_in_the_hand():
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "chill_touch", [foe], HITS, 4, FAILS)
    until_turn_of(table, it)
    play(table, c.UsePower(who=it, power="chill_touch", targets=(foe,)), HITS, 5, SAVES)
    assert (table.numbers(foe).hp, table.campaign.creatures[foe].ability_damage) == (51, {"str": 1})


def test_bleed_sets_the_stable_dying_again():
    table, it, foe = seat(WIZARD, BEAST.but(role="npc", lacks=("threshold",)))
    assert refusal(table, casting(it, "bleed", foe)) == "unaffected"
    play(table, hurt(foe, 62, "untyped"))
    first_aid = Power(name="First aid", outcomes=(End(conditions=("dying",)),))
    play(table, c.UsePower(who=it, power=first_aid, targets=(foe,)))
    assert table.numbers(foe).life == "stable"
    cast(table, it, "bleed", [foe], FAILS)
    assert table.numbers(foe).life == "dying"


def test_a_wall_of_fire_burns_the_undead_twice_as_much():
    table, it, foe, corpse = seat(WIZARD, BEAST, UNDEAD)
    place(table, {it: (0, 10), foe: (5, 8), corpse: (5, 12)})
    cast(table, it, "wall_of_fire", aim=c.Aim(start=(5, 4), point=(6, 16)), choice=0)
    burnt = 60 - table.numbers(foe).hp
    assert 2 + 7 <= burnt <= 12 + 7
    assert 60 - table.numbers(corpse).hp == 2 * burnt


def test_a_prismatic_beam_comes_with_blindness_for_the_weak():
    table, it, weak, strong = seat(WIZARD, BEAST, BEAST.but(level=9))
    cast(table, it, "prismatic_spray", [weak, strong], 1, 5, FAILS, 5, FAILS)
    assert (table.numbers(weak).hp, "blinded" in conditions(table, weak)) == (40, True)
    assert conditions(table, strong) == ["petrified"]


def test_shatter_destroys_the_weapon_in_hand():
    table, it, ogre = seat(WIZARD, OGRE)
    cast(table, it, "shatter", [ogre], FAILS, choice=0)
    assert "club" not in [weapon.id for weapon in table.numbers(ogre).weapons]
