"""Spells that strike, curse and mend."""

import pytest

from cast import OGRE, afflict, conditions, hurt, only, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.events import CheckRolled, Damaged, Dispelled, Skipped
from limiar.model.payloads import Cure
from limiar.model.powers import Area, Power
from monsters import BEAST, FAILS, HERO, HITS, MISSES, SAVES, venom


def test_example_31_each_missile_and_ray_is_a_hit_of_its_own():
    table, it, ogre = seat(WIZARD, OGRE)
    cast(table, it, "magic_missile", [ogre], 5, 5, 5, 5)
    assert (table.numbers(ogre).hp, table.numbers(ogre).track.step) == (10, 0)
    table, it, ogre = seat(WIZARD, OGRE)
    cast(table, it, "scorching_ray", [ogre], HITS, 15, HITS, 15)
    assert (table.numbers(ogre).hp, table.numbers(ogre).track.step) == (0, 2)


def test_missiles_are_shared_out_and_no_more_can_be_aimed():
    table, it, one, other = seat(WIZARD, BEAST, BEAST)
    cast(table, it, "magic_missile", [one, one, one, other], 2, 2, 2, 5)
    assert [table.numbers(who).hp for who in (one, other)] == [54, 55]
    assert refusal(table, casting(it, "magic_missile", *[one] * 5)) == "too_many_targets"


@pytest.mark.parametrize(("level", "dice"), [(5, "5d6"), (7, "7d6"), (14, "10d6")])
def test_a_fireball_grows_with_its_caster(level, dice):
    table, it, ogre = seat(WIZARD.but(caster_level=level), OGRE)
    assert str(table.preview(casting(it, "fireball", ogre)).question.dice) == dice


def test_an_area_finds_its_targets_and_keeps_to_its_range():
    table, it, near, far = seat(WIZARD, BEAST, BEAST)
    place(table, {it: (0, 0), near: (10, 0), far: (16, 0)})
    cast(table, it, "fireball", [], 20, FAILS, aim=c.Aim(point=(10, 0)))
    assert [table.numbers(who).hp for who in (it, near, far)] == [40, 40, 60]
    assert refusal(table, casting(it, "fireball", aim=c.Aim(point=(140, 0)))) == "out_of_range"  # 680 ft.


def test_half_of_a_flame_strike_is_not_fire():
    table, it, foe = seat(WIZARD, BEAST.but(immunities=("fire",)))
    cast(table, it, "flame_strike", [foe], 21, FAILS)
    assert table.numbers(foe).hp == 60 - 11


@pytest.mark.parametrize(
    ("fields", "dice", "lost"),
    [
        ({}, "3d8", 6),
        ({"alignment": ("evil",)}, "3d8", 12),
        ({"type": "outsider", "subtypes": ("evil",)}, "7d6", 12),
    ],
)
def test_a_smite_weighs_its_target(fields, dice, lost):
    table, it, foe = seat(WIZARD, BEAST.but(**fields))
    assert str(table.preview(casting(it, "holy_smite", foe)).question.dice) == dice
    cast(table, it, "holy_smite", [foe], 12, FAILS)
    assert table.numbers(foe).hp == 60 - lost


@pytest.mark.parametrize(("spell_key", "shown"), [("holy_smite", "(3d8) ÷ 2"), ("flame_strike", "7d6")])
def test_the_log_shows_that_only_a_share_of_the_dice_counted(spell_key, shown):
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, spell_key, [foe], 12, FAILS)
    assert only(table.log, Damaged).dice == shown


def test_a_burst_that_heals_the_undead_passes_the_living_in_silence():
    table, it, living, undead = seat(WIZARD, BEAST, BEAST.but(type="undead"))
    play(table, hurt(undead, 5))
    cure = Cure(dice="5", energy="negative")
    burst = Power(name="Channel", area=Area(feet=30, centered=True), outcomes=(cure,))
    play(table, c.UsePower(who=it, power=burst, targets=(living, undead)))
    assert table.numbers(undead).hp == 60
    assert not any(isinstance(event, Skipped) for event in table.log)


def test_acid_goes_on_burning():
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "acid_arrow", [foe], HITS, 5)
    for _ in range(4):
        until_turn_of(table, it)
    assert sum(isinstance(event, Damaged) for event in table.log) == 1 + 7 // 3


def test_a_touch_that_misses_is_held_until_it_hits_or_another_spell_is_cast():
    table, it, her = seat(WIZARD.but(powers=(spell("shocking_grasp"),), spell_slots=(0, 1)), BEAST)
    grasp = c.UsePower(who=it, power="shocking_grasp", targets=(her,))
    for answers in ([MISSES], [MISSES], [HITS, 20]):
        play(table, grasp, *answers)
        until_turn_of(table, it)
    assert (table.numbers(her).hp, conditions(table, it), refusal(table, grasp)) == (40, [], "no_uses_left")
    cast(table, it, "shocking_grasp", [her], MISSES, force=True)
    cast(table, it, "shield", force=True)
    assert [effect.source for effect in table.campaign.creatures[it].effects] == ["shield"]


def test_lightning_is_called_again_with_no_slot():
    table, it, foe = seat(WIZARD.but(caster_level=2), BEAST)
    cast(table, it, "call_lightning", [foe], 10, FAILS)
    events = play(table, c.UsePower(who=it, power="call_lightning", targets=(foe,)), 10, FAILS)
    assert (only(events, CheckRolled).against.total, table.numbers(foe).hp, conditions(table, it)) == (
        17,
        40,
        [],
    )


def test_a_spiritual_weapon_strikes_once_a_round_with_its_casters_mind():
    table, it, ogre = seat(WIZARD, OGRE)
    table.submit(casting(it, "spiritual_weapon", ogre))
    assert (table.question.bonus.total, table.question.against.total) == (3 + 4, table.numbers(ogre).ac.total)
    table.answer(MISSES)
    strike = c.UsePower(who=it, power="spiritual_weapon", targets=(ogre,))
    assert refusal(table, strike) == "recharging"
    until_turn_of(table, it)
    play(table, strike, HITS, 10)
    assert table.numbers(ogre).hp == 20


def test_a_vampiric_touch_feeds_its_caster():
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "vampiric_touch", [foe], HITS, 9)
    assert table.campaign.creatures[it].temporary_hp == 9


def test_hold_person_takes_only_humanoids_and_is_saved_against_each_turn():
    table, it, her, beast = seat(WIZARD, HERO, BEAST)
    assert refusal(table, casting(it, "hold_person", beast)) == "unaffected"
    cast(table, it, "hold_person", [her], FAILS)
    for face, left in ((FAILS, ["paralyzed"]), (SAVES, [])):
        until_turn_of(table, her)
        play(table, c.NextTurn(), face)
        assert conditions(table, her) == left


def test_sleep_takes_four_hit_dice_from_the_weakest():
    table, it, *foes = seat(WIZARD, *(BEAST.but(level=level) for level in (3, 1, 2)))
    cast(table, it, "sleep", foes, FAILS, FAILS)
    assert [table.numbers(foe).awake for foe in foes] == [True, False, False]


def test_the_dominated_change_sides_while_it_lasts():
    table, it, ogre = seat(WIZARD, OGRE)
    cast(table, it, "dominate_person", [ogre], FAILS)
    assert table.campaign.creatures[ogre].side == "party"
    play(table, c.EndEffects(effects=(table.campaign.creatures[ogre].effects[0].id,)))
    assert table.campaign.creatures[ogre].side == "foes"


@pytest.mark.parametrize(
    ("answers", "hp", "life"),
    [([SAVES], 60, "standing"), ([FAILS, 20, 9], 51, "standing"), ([FAILS, FAILS], 60, "dead")],
)
def test_a_second_save(answers, hp, life):
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "phantasmal_killer", [foe], *answers)
    assert (table.numbers(foe).hp, table.numbers(foe).life) == (hp, life)


@pytest.mark.parametrize(("face", "modifier"), [(FAILS, 0), (SAVES, 2)])
def test_a_penalty_to_strength(face, modifier):
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "ray_of_enfeeblement", [her], HITS, face, 8)
    assert table.numbers(her).modifier("str").total == modifier


def test_restoration_mends_the_chosen_score_and_spends_no_surge():
    table, it, her = seat(WIZARD, HERO, start=False)
    for ability, points in (("str", "2"), ("dex", "5")):
        play(table, c.DamageAbility(targets=(her,), ability=ability, dice=points))
    afflict(table, her, "fatigued")
    cast(table, it, "restoration_lesser", [her], "ability:dex", 3)
    n = table.numbers(her)
    assert (n.creature.ability_damage, n.conditions, n.surges_left) == ({"str": 2, "dex": 2}, [], 10)


@pytest.mark.parametrize(("face", "left"), [(6, ["affliction"]), (7, [])])
def test_a_poison_is_neutralized_with_a_check_against_its_dc(face, left):
    table, spider, it, her = seat(BEAST.but(features=(venom(),)), WIZARD, HERO)
    play(table, c.Attack(who=spider, target=her), HITS, 5, FAILS)
    cast(table, it, "neutralize_poison", [her], face, force=True)
    assert conditions(table, her) == left


@pytest.mark.parametrize(
    ("answers", "left"),
    [(["strongest", 15], ["shield"]), (["strongest", 8], ["blur"]), (["strongest", 2], ["blur", "shield"])],
)
def test_a_dispel_ends_the_highest_spell_that_it_can(answers, left):
    table, it, foe = seat(WIZARD, BEAST)
    for key, level in (("blur", 11), ("shield", 4)):
        play(table, c.Bestow(power=spell(key).but(caster_level=level), targets=(foe,)))
    cast(table, it, "dispel_magic", [foe], *answers)
    assert [effect.source for effect in table.campaign.creatures[foe].effects] == left


def test_a_dispel_can_name_its_spell_and_needs_no_check_against_ones_own():
    table, it = seat(WIZARD)
    for key in ("blur", "shield"):
        cast(table, it, key)
    events = cast(table, it, "dispel_magic", [it], dispels=table.campaign.creatures[it].effects[1].id)
    assert only(events, Dispelled).name.en == "Shield"
    play(table, c.Dismiss(who=it, source="blur"))
    assert conditions(table, it) == []


def test_a_cure_grows_and_takes_a_surge():
    table, it, her = seat(WIZARD, HERO)
    play(table, hurt(her, 13, "untyped"))
    cast(table, it, "cure_light_wounds", [her], 6)
    assert (table.numbers(her).hp, table.numbers(her).surges_left) == (65, 9)


def test_a_later_save_ends_only_what_the_first_would_have_stopped():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "glitterdust", [her], FAILS)
    until_turn_of(table, her)
    play(table, c.NextTurn(), SAVES)
    assert (conditions(table, her), "outlined" in table.numbers(her).talents) == (["custom"], True)


@pytest.mark.parametrize(("d20", "freed"), [(10, False), (11, True)])
def test_an_enchantment_is_broken_against_its_caster_level(d20, freed):
    table, it, her = seat(WIZARD, HERO, start=False)
    cast(table, it, "hold_person", [her], FAILS)
    cast(table, it, "break_enchantment", [her], d20)
    assert ("paralyzed" not in conditions(table, her)) == freed


def test_the_whole_weight_of_a_telekinetic_thrust_goes_at_one_target():
    table, it, one, other = seat(WIZARD, BEAST, BEAST)
    thrust = casting(it, "telekinesis", one, other, choice=0)
    assert refusal(table, thrust) == "too_many_targets"
    table.submit(thrust.but(choice=1))  # hurling creatures takes one a level
    assert table.question is not None
