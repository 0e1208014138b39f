"""Poisons, diseases and fires, from the first save to the last."""

import pytest

from cast import ability, afflict, conditions, only, play, until_turn_of
from casters import WIZARD, cast
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.amounts import ROUNDS_A_DAY, Duration
from limiar.model.events import AfflictionActed, Damaged
from limiar.model.payloads import AbilityLoss, Course, EffectSpec, Hurt, SavingThrow
from monsters import FAILS, HITS, SAVES, facing, fort, venom

FEVER = ability(
    "Fever",
    AbilityLoss(dice="2", ability="con"),
    EffectSpec(what="fatigued"),
    on="wound",
    descriptors=("disease",),
    save=fort(),
    course=Course(onset=Duration(dice="1", unit="days"), every=ROUNDS_A_DAY, cure=2),
)


def lost(table, who):
    return dict(table.campaign.creatures[who].ability_damage)


def poisoned(poison):
    table, it, her = facing(poison)
    play(table, c.Attack(who=it, target=her), HITS, 5, FAILS)
    return table, it, her


def test_example_28_a_spiders_bite():
    table, spider, her = facing(venom("1d2"))
    play(table, c.Attack(who=spider, target=her), HITS, 3)
    play(table, c.Attack(who=spider, target=her, force=True), HITS, 5, FAILS, 2)
    assert table.numbers(her).attack("sword").bonus.total == 11
    play(table, c.NextTurn(), SAVES)
    assert (conditions(table, her), lost(table, her)) == ([], {"str": 2})


def test_a_secondary_effect_replaces_the_first_at_each_later_save():
    table, _, her = poisoned(venom(times="2", later=(AbilityLoss(dice="3", ability="dex"),)))
    assert lost(table, her) == {"str": 2}
    play(table, c.NextTurn(), FAILS)
    assert lost(table, her) == {"str": 2, "dex": 3}


def test_a_poison_runs_out():
    table, _, her = poisoned(venom(times="2"))
    for _ in range(2):
        play(table, c.NextTurn(), FAILS)
        play(table, c.NextTurn())
    assert (conditions(table, her), lost(table, her)) == ([], {"str": 6})


def test_a_cure_of_two_saves_needs_them_in_a_row():
    table, _, her = poisoned(venom(times="6", cure=2))
    for answers in ([SAVES], [FAILS], [SAVES], [SAVES]):
        assert conditions(table, her) == ["affliction"]
        play(table, c.NextTurn(), *answers)
        play(table, c.NextTurn())
    assert conditions(table, her) == []


def test_another_dose_adds_2_and_half_the_duration():
    table, it, her = poisoned(venom())
    play(table, c.Attack(who=it, target=her, force=True), HITS, 5, FAILS)
    (effect,) = table.campaign.creatures[her].effects
    assert (effect.dc, effect.affliction.left) == (16, 6)


def test_a_poison_goes_on_as_time_passes():
    table, _, her = poisoned(venom())
    play(table, c.EndFight())
    play(table, c.PassTime(rounds=10), FAILS, FAILS, SAVES)
    assert (conditions(table, her), lost(table, her)) == ([], {"str": 6})


def test_a_delayed_poison_goes_on_when_the_delay_ends_within_a_long_wait():
    table, _, her = poisoned(venom())
    play(table, c.EndFight())
    afflict(table, her, "custom", name="Delay poison", immunities=("poison",), rounds=7 * 600)
    play(table, c.PassTime(rounds=8 * 600), FAILS, FAILS, SAVES)
    assert (conditions(table, her), lost(table, her)) == ([], {"str": 6})


def test_a_disease_waits_for_its_onset_and_its_condition_lasts_until_the_cure():
    table, it, her = facing(FEVER)
    play(table, c.Attack(who=it, target=her), HITS, 5, FAILS)
    play(table, c.Attack(who=it, target=her, force=True), HITS, 5)  # it is caught only once
    play(table, c.EndFight())
    play(table, c.Rest())
    assert lost(table, her) == {}
    play(table, c.PassTime(rounds=ROUNDS_A_DAY))
    assert (lost(table, her), table.campaign.creatures[her].records("fatigued")[0].kind) == (
        {"con": 2},
        "persistent",
    )
    play(table, c.PassTime(rounds=2 * ROUNDS_A_DAY), SAVES, SAVES)
    assert not table.campaign.creatures[her].records("fatigued", "affliction")


@pytest.mark.parametrize(("rounds", "hp"), [(1, 67), (2, 62)])
def test_a_fire_burns_for_its_rounds(rounds, hp):
    course = Course(onset=Duration(dice="1"), times=str(rounds), saves=False, cure=0)
    burn = ability(
        "Burn", Hurt(dice="5", type="fire"), save=SavingThrow(save="ref", dc=14, half=False), course=course
    )
    table, it, her = facing(burn)
    play(table, c.Attack(who=it, target=her), HITS, 2, FAILS)
    for _ in range(3):
        until_turn_of(table, her)
    assert (table.numbers(her).hp, conditions(table, her)) == (hp, [])


def test_a_cursed_disease_is_cured_only_after_its_curse():
    rot = FEVER.but(triggers=(FEVER.triggers[0].but(descriptors=("curse", "disease")),))
    table, _, her = poisoned(rot)
    play(table, c.EndFight())
    cast(table, her, "remove_disease", [her])
    events = cast(table, her, "remove_curse", [her], 20)
    assert only(events, AfflictionActed).how == "uncursed"
    assert any(effect.affliction for effect in table.campaign.creatures[her].effects)
    cast(table, her, "remove_disease", [her], 20)
    assert not any(effect.affliction for effect in table.campaign.creatures[her].effects)


@pytest.mark.parametrize(("d20", "healed"), [(12, 0), (13, 8)])
def test_a_spell_heals_a_rotting_victim_only_on_a_caster_level_check(d20, healed):
    table, _, her = poisoned(venom(every=ROUNDS_A_DAY, healing_dc=20))
    play(table, c.EndFight())
    table.submit(c.EditCreature(who=her, hp=30))
    surges = table.numbers(her).surges_left
    cure = spell("cure_light_wounds").but(caster_level=7)
    play(table, c.UsePower(who=her, power=cure, targets=(her,)), d20, *[8] * bool(healed))
    assert (table.numbers(her).hp, table.numbers(her).surges_left) == (30 + healed, surges - bool(healed))


def test_rot_does_not_hinder_a_second_wind():
    table, _, her = poisoned(venom(every=ROUNDS_A_DAY, healing_dc=20))
    table.submit(c.EditCreature(who=her, hp=30))
    play(table, c.SpendSurge(who=her, use="second_wind", force=True))
    assert table.numbers(her).hp == 40


@pytest.mark.parametrize("turns", range(5))
def test_an_acid_arrow_burns_all_its_rounds_whenever_the_fight_ends(turns):
    """At caster level 7: once as it hits, and in each of two more rounds."""
    table, it, her = facing(beast=WIZARD)
    cast(table, it, "acid_arrow", [her], HITS, 2)
    for command in [*[c.NextTurn()] * turns, c.EndFight(), c.PassTime(rounds=10)]:
        table.submit(command)
        while table.question:
            table.take_default()
    assert sum(isinstance(event, Damaged) for event in table.log) == 3
