import pytest

from cast import (
    OGRE,
    TROLL,
    VALERIA,
    afflict,
    conditions,
    hurt,
    offers,
    only,
    play,
    refusal,
    seat,
    until_turn_of,
)
from limiar.model import commands as c
from limiar.model.events import DeathCheated
from limiar.model.powers import Feature


def test_15_second_wind_as_a_reaction():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(c.EditCreature(who=her, hp=5))
    play(table, c.Attack(who=ogre, target=her), 18, 17, "yes")
    n = table.numbers(her)
    assert (n.hp, n.life, n.track.step, n.surges_left, conditions(table, her)) == (
        1,
        "standing",
        1,
        9,
        ["damage"],
    )
    until_turn_of(table, her)
    assert not table.campaign.fight.combatants[her].swift
    table.submit(c.Climb(who=her))
    assert not table.campaign.fight.combatants[her].move


def test_parry_and_second_wind_compete():
    table, ogre, her = seat(OGRE, VALERIA)
    play(table, c.Attack(who=ogre, target=her), "parry:shield", 18, 17)
    assert table.numbers(her).hp == 58


def test_bleeding_gets_no_second_wind():
    table, _, her = seat(OGRE, VALERIA)
    table.submit(c.EditCreature(who=her, hp=2))
    afflict(table, her, "bleeding", bleed="3")
    play(table, c.NextTurn())
    assert table.numbers(her).hp == -2  # 3 of bleeding, and 1 for the check that it fails


def test_16_focus_lasts_through_the_next_turn():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, c.SpendSurge(who=her, use="focus"))
    until_turn_of(table, her)
    line = table.numbers(her).attack("sword")
    assert (line.bonus.total, str(line.damage()), table.numbers(her).surges_left) == (15, "1d8+7", 9)
    until_turn_of(table, ogre)
    assert conditions(table, her) == []


def test_no_surge_no_healing_unless_the_healer_pays():
    table, her, troll = seat(VALERIA, TROLL)
    table.submit(c.EditCreature(who=her, hp=10, surges=0))
    assert refusal(table, c.Heal(targets=(her,), dice="8")) == "no_surges"
    play(table, c.Heal(targets=(her,), dice="8", payer=troll))
    assert (table.numbers(her).hp, table.numbers(troll).surges_left) == (18, 9)


def test_first_aid_counts_up_from_the_negative_total():
    table, troll, her = seat(TROLL, VALERIA)
    table.submit(c.EditCreature(who=her, hp=-12))
    play(table, c.FirstAid(who=troll, target=her, goal="surge"))
    n = table.numbers(her)
    assert (n.hp, n.life, n.surges_left) == (-2, "stable", 9)


@pytest.mark.parametrize(("face", "works"), [(15, True), (14, False)])
@pytest.mark.parametrize(("goal", "what"), [("stabilize", "dying"), ("bleeding", "bleeding")])
def test_heal_dc_15_costs_no_surge(goal, what, face, works):
    table, troll, her = seat(TROLL, VALERIA)
    afflict(table, her, what)
    play(table, c.FirstAid(who=troll, target=her, goal=goal), face)
    assert (what not in conditions(table, her), table.numbers(her).surges_left) == (works, 10)


@pytest.mark.parametrize(
    ("what", "kind", "left"),
    [("fatigued", None, []), ("exhausted", None, ["fatigued"]), ("fatigued", "persistent", ["fatigued"])],
)
def test_recovery(what, kind, left):
    table, her = seat(VALERIA)
    afflict(table, her, what, kind=kind)
    play(table, c.DamageAbility(targets=(her,), ability="str", dice="5"))
    assert table.numbers(her).attack("sword").bonus.total == 12 - 2 + table.numbers(her).track.penalty
    table.submit(c.SpendSurge(who=her, use="recovery"))
    assert table.question.item.en == "Recovery"
    table.answer(3)
    assert (conditions(table, her), table.campaign.creatures[her].ability_damage) == (left, {"str": 2})


def test_an_extended_rest_and_its_undo():
    table, her = seat(VALERIA.but(features=(Feature(name="Rage", daily_uses=3),)), start=False)
    table.submit(c.SetSpent(who=her, key="rage", spent=2))
    play(table, hurt(her, 40))
    play(table, c.DamageAbility(targets=(her,), ability="dex", dice="3"))
    table.submit(c.EditCreature(who=her, surges=1))
    afflict(table, her, "drained")
    before = table.record
    play(table, c.Rest())
    n = table.numbers(her)
    assert (n.hp, n.surges_left, conditions(table, her), n.creature.ability_damage) == (
        43,
        10,
        ["drained"],
        {"dex": 2},
    )
    assert n.uses_left(n.sheet.features[0]) == 3
    table.undo()
    assert table.record == before


def test_5_a_persistent_cause_makes_a_rest_give_nothing():
    table, her, other = seat(VALERIA, VALERIA, start=False)
    play(table, hurt(her, 17))
    afflict(table, her, "fatigued", kind="persistent")
    afflict(table, her, "dazzled", rounds=50)
    assert refusal(table, c.Rest(targets=(her,))) == "rest_blocked"
    play(table, c.Rest(targets=(her, other)))
    assert (table.numbers(her).hp, conditions(table, her)) == (58, ["damage", "fatigued"])


def test_24_the_game_sessions_point_does_not_pile_up():
    table, her = seat(VALERIA, start=False)
    for _ in range(2):
        play(table, c.AwardHeroPoint(targets=(her,), merit="heroic_act"))
    play(table, c.SpendHeroPoint(who=her, use="inspiration"), "yes")
    totals = [table.numbers(her).hero_points]
    for _ in range(2):
        play(table, c.NewGameSession())
        totals.append(table.numbers(her).hero_points)
    assert totals == [2, 3, 3]


@pytest.mark.parametrize("use", ["inspiration", "special_action"])
def test_a_point_is_kept_when_the_gm_says_no(use):
    table, her = seat(VALERIA)
    play(table, c.SpendHeroPoint(who=her, use=use), "no")
    assert table.numbers(her).hero_points == 1


def test_only_player_characters_have_points():
    table, ogre = seat(OGRE)
    assert refusal(table, c.AwardHeroPoint(targets=(ogre,), merit="brilliant")) == "not_a_hero"


def test_acting_out_of_turn_resumes_the_turn_and_keeps_the_order():
    table, ogre, her = seat(OGRE, VALERIA)
    order = table.campaign.fight.order
    play(table, c.SpendHeroPoint(who=her, use="act_now"))
    assert refusal(table, c.Attack(who=her, target=ogre, full=True)) == "no_action_left"
    play(table, c.Attack(who=her, target=ogre), 10, 6)
    fight = table.campaign.fight
    assert (fight.active, fight.order, fight.combatants[ogre].standard) == (ogre, order, True)


def test_cheating_death_once_an_arc_for_itself_or_its_companion():
    table, her, pet = seat(VALERIA, TROLL.but(role="companion"))
    table.submit(c.EditCreature(who=pet, owner=her))
    table.submit(c.EditCreature(who=her, hero_points=3))
    events = play(table, hurt(pet, 200), "yes", "The collar breaks.")
    assert (only(events, DeathCheated).story, table.numbers(pet).hp) == ("The collar breaks.", -1)
    assert (table.numbers(pet).life, table.numbers(her).hero_points) == ("stable", 2)
    play(table, hurt(her, 200))
    assert table.numbers(her).life == "dead"
    play(table, c.Revive(who=her))
    play(table, c.EndStoryArc())
    assert table.numbers(her).hero_points == 4
    table.submit(hurt(her, 200))
    assert (table.question.topic, list(offers(table))) == ("cheat_death", ["yes", "no"])


@pytest.mark.parametrize("points", ["13", "20"])
def test_cheating_a_death_by_constitution_drain_leaves_enough_to_live_at_minus_one(points):
    table, her = seat(VALERIA)
    table.submit(c.EditCreature(who=her, hp=5))
    play(table, c.DamageAbility(targets=(her,), ability="con", dice=points, drain=True), "yes", "")
    assert (table.numbers(her).life, table.numbers(her).hp) == ("stable", -1)


def test_a_construct_companion_survives_a_cheated_death_until_it_is_hurt_again():
    table, her, pet = seat(VALERIA, OGRE.but(role="companion", type="construct"))
    table.submit(c.EditCreature(who=pet, owner=her))
    play(table, hurt(pet, 200), "yes", "")
    assert (table.numbers(pet).life, table.numbers(pet).hp) == ("stable", -1)
    play(table, hurt(pet, 20))
    assert table.numbers(pet).life == "dead"


def test_cheating_a_death_by_drain_leaves_one_level():
    table, her = seat(VALERIA)
    play(table, c.AddEffect(targets=(her,), spec={"what": "drained", "steps": 9}), "yes", "")
    assert (table.campaign.creatures[her].effects[0].steps, table.numbers(her).life) == (7, "stable")
