"""Abilities that fill an area: breath, auras, gazes, a dragon's presence, death throes and trampling."""

import pytest

from cast import OGRE, ability, afflict, conditions, having, hurt, place, play, refusal, seat, until_turn_of
from limiar.model import commands as c
from limiar.model.maps import Map
from limiar.model.payloads import Cure, EffectSpec, Hurt, SavingThrow
from limiar.model.powers import Area, Power
from monsters import BEAST, FAILS, HERO, MISSES, SAVES, facing, fort

STENCH = ability(
    "Stench",
    EffectSpec(what="sickened", rounds=10),
    on="nearby",
    feet=30,
    once="a_target",
    descriptors=("poison",),
    save=fort(),
)
GAZE = ability("Gaze", EffectSpec(what="petrified"), on="nearby", feet=30, gaze=True, save=fort())
BREATH = Power(
    name="Breath weapon",
    area=Area(shape="cone", feet=30),
    recharge="2",
    outcomes=(Hurt(dice="6d6", type="fire"),),
    save=SavingThrow(save="ref", dc="con"),
)


def apart(squares, *features, **sheets):
    table, it, her = facing(*features, **sheets)
    place(table, {it: (2, 5), her: (2 + squares, 5)})
    return table, it, her


def test_a_stench_is_saved_against_once():
    table, _, her = apart(6, STENCH)
    play(table, c.NextTurn(), SAVES)
    until_turn_of(table, her)
    assert (table.question, conditions(table, her)) == (None, [])


def test_a_stench_is_not_rolled_for_while_it_sickens():
    table, _, her = apart(6, STENCH)
    play(table, c.NextTurn(), FAILS)
    until_turn_of(table, her)
    assert (table.question, conditions(table, her)) == (None, ["sickened"])


def test_an_aura_stops_at_its_radius_and_at_a_wall():
    table, it, her = apart(7, STENCH)
    play(table, c.NextTurn())
    table.submit(c.AddMap(map=Map(name="Cells", walls=((4, 0, 4, 20),))))
    place(table, {it: (2, 5), her: (5, 5)})
    until_turn_of(table, her)
    assert (table.question, conditions(table, her)) == (None, [])


def test_off_the_grid_the_gm_says_who_is_within_it():
    table, _, her = facing(STENCH)
    play(table, c.NextTurn(), "yes", FAILS)
    assert conditions(table, her) == ["sickened"]


def test_a_gaze_petrifies_those_who_see_it():
    table, _, her = apart(3, GAZE)
    blind = afflict(table, her, "blinded")
    play(table, c.NextTurn())
    table.submit(c.EndEffects(effects=(blind,)))
    play(table, c.NextTurn())
    play(table, c.NextTurn(), FAILS)
    assert conditions(table, her) == ["petrified"]


def test_a_presence_frightens_weaker_foes_as_it_attacks():
    dread = ability(
        "Frightful presence",
        EffectSpec(what="shaken", rounds=9),
        on="attacks",
        feet=60,
        whom="foes",
        most_hit_dice=5,
        save=SavingThrow(save="will", dc=99),
    )
    table, it, her, squire, ogre = seat(having(BEAST, dread), HERO, HERO.but(level=2), OGRE)
    play(table, c.Attack(who=it, target=her), FAILS, MISSES)
    assert [conditions(table, who) for who in (her, squire, ogre)] == [[], ["shaken"], []]


def test_death_throes():
    throes = ability(
        "Throes", Hurt(dice="12", type="fire"), on="death", feet=10, save=SavingThrow(save="ref", dc=15)
    )
    table, it, her = apart(2, throes)
    play(table, hurt(it, 200), SAVES)
    assert table.numbers(her).hp == 72 - 6


def test_what_acts_on_itself_each_turn():
    table, it, _ = facing(ability("Mend", Cure(dice="3", temporary=True), on="turn_start"))
    assert table.campaign.creatures[it].temporary_hp == 3


def test_a_breath_is_rolled_once_and_recharges():
    table, it, her, other = seat(BEAST.but(powers=(BREATH,), abilities={"con": 18}), HERO, HERO)
    breathe = c.UsePower(who=it, power="breath_weapon", targets=(her, other))
    events = play(table, breathe, 13, FAILS, SAVES)
    assert {event.against.total for event in events if hasattr(event, "check")} == {10 + 3 + 4}
    assert [table.numbers(who).hp for who in (her, other)] == [72 - 13, 72 - 6]
    until_turn_of(table, it)
    assert refusal(table, breathe) == "recharging"
    until_turn_of(table, it)
    assert table.preview(breathe).question.topic == "damage"


def test_powers_of_one_pool_share_its_uses():
    heal = Power(name="Heal", cost="free", pool="Channel", daily_uses=1, outcomes=(Cure(dice="1"),))
    table, it = seat(BEAST.but(powers=(heal, heal.but(name="Harm"))))
    play(table, c.UsePower(who=it, power="heal"))
    assert refusal(table, c.UsePower(who=it, power="harm")) == "no_uses_left"
    assert refusal(table, c.UsePower(who=it, power="fireball")) == "no_such_power"


@pytest.mark.parametrize(("answer", "hp", "surges"), [("yes", 72, 9), ("no", 71, 10)])
def test_one_caught_in_a_channel_may_decline(answer, hp, surges):
    channel = Power(name="Channel", area=Area(feet=30, centered=True), outcomes=(Cure(dice="9"),))
    table, her = seat(HERO)
    place(table, {her: (1, 1)})
    table.submit(c.EditCreature(who=her, hp=71))
    table.submit(c.SetReactions(targets=(her,), reactions="ask"))
    play(table, c.UsePower(who=her, power=channel), answer)
    assert (table.numbers(her).hp, table.numbers(her).surges_left) == (hp, surges)


@pytest.mark.parametrize(("answers", "hp"), [(("no", SAVES), 72 - (8 - 3)), (("yes", 7), 72 - (16 - 3))])
def test_the_trampled_save_or_strike(answers, hp):
    trample = Power(
        name="Trample",
        cost="full_round",
        overruns=True,
        outcomes=(Hurt(dice="16"),),
        save=SavingThrow(save="ref", dc=15),
    )
    table, it, her = apart(2, beast=BEAST.but(size="large", natural_armor=20))
    table.submit(c.EditCreature(who=her, surges=0))
    table.submit(c.SetReactions(targets=(her,), reactions="ask"))
    play(table, c.UsePower(who=it, power=trample, targets=(her,)), *answers)
    assert (table.numbers(her).hp, table.campaign.fight.combatants[it].square) == (hp, (5, 5))


def test_some_auras_touch_a_creature_once_though_it_fails():
    despair = ability("Despair", EffectSpec(what="dazzled", rounds=1), on="nearby", feet=30, save=fort())
    table, _, her = apart(3, despair.but(triggers=(despair.triggers[0].but(once="an_exposure"),)))
    play(table, c.NextTurn(), FAILS)
    until_turn_of(table, her)
    assert (table.question, conditions(table, her)) == (None, [])
