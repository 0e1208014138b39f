"""What spells leave behind, how long it lasts, and what takes it away."""

import pytest

from cast import OGRE, VALERIA, afflict, conditions, hurt, only, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.events import Attacked
from limiar.model.items import Armor, Weapon
from limiar.model.payloads import EffectSpec, Hurt
from limiar.model.powers import Power
from monsters import BEAST, FAILS, HERO, HITS, MISSES, SAVES


def effects(table, who):
    return table.campaign.creatures[who].effects


def bonus_to_hit(table, command):
    table.submit(command)
    return table.question.bonus.total


def test_the_stages_of_a_color_spray_follow_one_another():
    table, it, foe = seat(WIZARD, BEAST.but(level=2))
    cast(table, it, "color_spray", [foe], FAILS, 5, 3)
    assert {e.what: e.rounds for e in effects(table, foe) if e.rounds} == {
        "helpless": 5,
        "blinded": 8,
        "stunned": 9,
    }


def test_a_ghouls_touch_reeks_as_long_as_it_paralyzes_and_spares_its_caster():
    table, it, her, foe = seat(WIZARD, HERO, OGRE)
    place(table, {it: (0, 0), her: (0, 1), foe: (1, 0)})
    cast(table, it, "ghoul_touch", [foe], HITS, FAILS, 5, defensively=False, force=True)
    assert [effect.rounds for effect in effects(table, foe)] == [5, 5]
    play(table, c.NextTurn(), FAILS)
    until_turn_of(table, it)
    assert (conditions(table, her), conditions(table, it)) == (["sickened"], [])


def test_a_death_knell_feeds_its_caster_for_ten_minutes_a_hit_die():
    table, it, foe = seat(WIZARD, BEAST)
    play(table, hurt(foe, 62, "fire"))
    cast(table, it, "death_knell", [foe], HITS, FAILS, 5)
    numbers = table.numbers(it)
    assert (table.campaign.creatures[foe].dead, numbers.creature.temporary_hp) == (True, 5)
    assert (effects(table, it)[0].rounds, numbers.modifier("str").total) == (600, 1)
    assert numbers.fixed(spell("fireball")).outcomes[0].count == 8


@pytest.mark.parametrize(("d100", "acts"), [(50, False), (51, True)])
def test_a_curse_that_no_dispelling_lifts_takes_half_of_the_turns(d100, acts):
    table, it, ally = seat(WIZARD, BEAST.but(role="companion"))
    cast(table, it, "bestow_curse", [ally], HITS, FAILS, choice=7)
    cast(table, it, "dispel_magic", [ally])
    play(table, c.NextTurn(), d100)
    assert table.campaign.fight.combatants[ally].standard == acts


@pytest.mark.parametrize(("key", "left"), [("wall_of_force", 1), ("wall_of_stone", 1), ("wall_of_ice", 0)])
def test_only_some_walls_can_be_dispelled(key, left):
    table, it = seat(WIZARD)
    place(table, {it: (0, 0)})
    cast(table, it, key, aim=c.Aim(point=(5, 0)))
    cast(table, it, "dispel_magic", dispels=table.campaign.fight.zones[0].id)
    assert len(table.campaign.fight.zones) == left


def test_lesser_restoration_eases_exhaustion_and_lifts_a_penalty():
    table, it, foe = seat(WIZARD, BEAST)
    afflict(table, foe, "exhausted")
    cast(table, it, "ray_of_enfeeblement", [foe], HITS, FAILS, 6)
    cast(table, it, "restoration_lesser", [foe], force=True)
    assert conditions(table, foe) == ["fatigued"]


def test_of_two_enfeebling_rays_the_worse_stands():
    table, it, foe = seat(WIZARD, OGRE)
    for points in (8, 4):
        cast(table, it, "ray_of_enfeeblement", [foe], HITS, FAILS, points)
    assert table.numbers(foe).modifier("str").total == 5 - 4


def test_remove_paralysis_on_two_gives_each_its_save_again_at_plus_four():
    table, it, one, other = seat(WIZARD, BEAST, BEAST)
    for who in (one, other):
        cast(table, it, "hold_monster", [who], FAILS)
    cast(table, it, "remove_paralysis", [one, other], 15, 14, choice=1)  # against DC 19
    assert (conditions(table, one), conditions(table, other)) == ([], ["paralyzed"])


def test_a_communal_spell_shares_its_duration():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "resist_energy_communal", [it, her], choice=0)
    assert [effects(table, who)[0].rounds for who in (it, her)] == [350, 350]


def test_air_is_walked_at_the_creatures_own_speed():
    table, it, ally = seat(WIZARD, BEAST.but(speeds={"land": 50}))
    cast(table, it, "air_walk", [ally])
    assert table.numbers(ally).speed("fly").total == 50


@pytest.mark.parametrize(("alignment", "asked"), [(("evil",), "damage"), ((), "confirm_critical")])
def test_a_blessed_weapon_confirms_its_threats_against_evil(alignment, asked):
    table, it, her, foe = seat(WIZARD, HERO, BEAST.but(alignment=alignment))
    play(table, c.SetOptions(options=table.campaign.options.but(cards=False)))
    cast(table, it, "bless_weapon", [her])
    until_turn_of(table, her)
    table.submit(c.Attack(who=her, target=foe))
    table.answer(20)
    assert table.question.topic == asked


@pytest.mark.parametrize(("name", "dice"), [("Club", "2d6"), ("Mace", "1d6")])
def test_a_shillelagh_is_only_a_club_or_a_staff(name, dice):
    table, it = seat(WIZARD.but(items=(Weapon(id="stick", name=name),)))
    cast(table, it, "shillelagh")
    assert table.numbers(it).attack("stick").weapon.dice == dice


def test_a_greased_weapon_slips_again_only_once_it_is_back_in_hand():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "grease", [her], FAILS, choice=1)
    play(table, c.NextTurn())
    play(table, c.TakeAction(who=her, action="pick_up", item="sword"))
    until_turn_of(table, it)
    play(table, c.NextTurn(), FAILS)
    assert table.campaign.creatures[her].sheet.item("sword").place == "dropped"


def test_a_spectral_hand_costs_hit_points_and_carries_low_touches_far_at_plus_two():
    table, it, foe = seat(WIZARD, BEAST)
    place(table, {it: (0, 0), foe: (20, 0)})
    cast(table, it, "spectral_hand", (), 3)
    assert (table.numbers(it).hp, refusal(table, casting(it, "slay_living", foe))) == (37, "out_of_reach")
    assert bonus_to_hit(table, casting(it, "vampiric_touch", foe)) == 3 + 2


@pytest.mark.parametrize(("hardness", "bonus"), [(10, 6), (2, 3)])
def test_a_shocking_grasp_finds_metal(hardness, bonus):
    table, it, foe = seat(WIZARD, BEAST.but(items=(Armor(id="suit", name="Suit", hardness=hardness),)))
    assert bonus_to_hit(table, casting(it, "shocking_grasp", foe)) == bonus


@pytest.mark.parametrize(("column", "bonus"), [(1, 3), (6, 5)])
def test_a_produced_flame_strikes_within_reach_and_is_thrown_beyond(column, bonus):
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "produce_flame")
    place(table, {it: (0, 0), foe: (column, 0)})
    assert bonus_to_hit(table, c.UsePower(who=it, power="produce_flame", targets=(foe,))) == bonus


def test_a_spiritual_weapon_strikes_only_once_as_it_appears():
    table, it, foe = seat(WIZARD.but(bab=6), OGRE)
    assert only(cast(table, it, "spiritual_weapon", [foe], MISSES), Attacked).outcome == "miss"


def test_a_contagion_goes_on_at_the_diseases_own_dc():
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "contagion", [foe], HITS, FAILS, 2, choice=6)
    assert effects(table, foe)[0].dc == 15


def test_heal_leaves_an_undead_its_last_hit_point():
    table, it, foe = seat(WIZARD, BEAST.but(type="undead"))
    cast(table, it, "heal", [foe], HITS - 1, FAILS)
    assert table.numbers(foe).hp == 1


def test_disintegrate_turns_to_dust_even_one_who_saved():
    table, it, foe = seat(WIZARD, BEAST.but(max_hp=20))
    cast(table, it, "disintegrate", [foe], HITS, 50, 20, 20)
    assert table.campaign.creatures[foe].dead


@pytest.mark.parametrize(
    ("subtypes", "answers", "stays"), [((), (20, FAILS), False), (("extraplanar",), (20,), True)]
)
def test_a_blasphemy_spoken_at_home_banishes_even_those_who_withstood_it(subtypes, answers, stays):
    table, it, foe = seat(WIZARD.but(subtypes=subtypes), BEAST.but(level=7, subtypes=("extraplanar",)))
    cast(table, it, "blasphemy", [foe], *answers)
    assert (foe in table.campaign.fight.combatants) == stays


def test_an_eight_on_a_prismatic_spray_is_two_beams():
    table, it, foe = seat(WIZARD, BEAST.but(level=9))
    cast(table, it, "prismatic_spray", [foe], 8, 1, 7, FAILS, FAILS)
    assert (table.numbers(foe).hp, foe in table.campaign.fight.combatants) == (40, False)


def test_a_power_that_pins_hurts_again_with_each_check_that_keeps_the_pin():
    crush = Power(name="Crush", outcomes=(Hurt(dice="7"), EffectSpec(what="pinned", by_user=True)))
    table, it, foe = seat(BEAST.but(powers=(crush,)), BEAST)
    play(table, c.UsePower(who=it, power="crush", targets=(foe,)))
    until_turn_of(table, it)
    play(table, c.TryManeuver(who=it, target=foe, maneuver="grapple", goal="hold"), SAVES)
    assert table.numbers(foe).hp == 60 - 14


def test_remove_paralysis_frees_only_one_outright():
    table, it, one, other = seat(WIZARD, VALERIA, VALERIA)
    assert refusal(table, casting(it, "remove_paralysis", one, other, choice=0)) == "too_many_targets"
