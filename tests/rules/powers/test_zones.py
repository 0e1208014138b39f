"""Zones, walls, summons and teleports."""

import pytest

from cast import OGRE, afflict, conditions, hurt, only, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.events import Attacked, CheckRolled, ZoneChanged
from limiar.model.items import Weapon
from limiar.rules.combat import routes
from limiar.rules.field import fog, sight
from limiar.rules.field.battlefield import out_of_reach
from monsters import BEAST, FAILS, HERO, SAVES


def field(*others, caster=WIZARD):
    """The caster at column 0, and the others from column 10, four squares apart."""
    table, it, *rest = seat(caster, *others)
    place(table, {it: (0, 10), **{who: (10 + 4 * n, 10) for n, who in enumerate(rest)}})
    return table, it, *rest


def at(column):
    return c.Aim(point=(column, 10))


def test_a_web_holds_those_in_it_and_whoever_walks_in_until_it_ends():
    table, it, one, her = field(BEAST, HERO)
    cast(table, it, "web", aim=at(9))
    until_turn_of(table, her)
    assert routes.plan(table.campaign, her, ((12, 10),)).feet == 15
    play(table, c.Move(who=her, waypoints=((12, 10), (11, 11))), FAILS)
    assert (conditions(table, her), table.campaign.fight.combatants[her].square[0]) == (["grappled"], 12)
    play(table, c.EndZone(id=table.campaign.fight.zones[0].id))
    assert conditions(table, her) == conditions(table, one) == []


def test_moving_in_a_web_takes_one_check_a_move_and_no_save():
    table, it, her = field(HERO)
    cast(table, it, "web", [], SAVES, aim=at(9))
    until_turn_of(table, her)
    table.submit(c.Move(who=her, waypoints=((11, 10), (12, 10))))
    asked = table.question
    assert (asked.check, asked.bonus.total, asked.against.total) == ("maneuver", 12, 16)
    table.answer(4)
    assert (table.campaign.fight.combatants[her].square, conditions(table, her)) == ((12, 10), [])
    play(table, c.Move(who=her, waypoints=((11, 10), (10, 10))), 3)
    assert (table.campaign.fight.combatants[her].square, conditions(table, her)) == ((11, 10), ["grappled"])


@pytest.mark.parametrize(("column", "blocked"), [(8, False), (9, True)])
def test_twenty_feet_of_web_are_total_cover(column, blocked):
    table, it, foe = field(BEAST)
    place(table, {foe: (30, 10)})
    cast(table, it, "web", aim=at(9))  # columns 5 to 12
    place(table, {foe: (column, 10)})
    shot = out_of_reach(table.campaign, it, foe, Weapon(id="bow", name="Bow", ranged=True), c.UNSTATED)
    assert (shot and shot.reason) == ("total_cover" if blocked else None)
    if blocked:
        assert refusal(table, casting(it, "magic_missile", foe)) == "total_cover"


def test_fire_clears_a_web_where_it_reaches_and_burns_whoever_is_there():
    table, it, her = field(HERO)
    cast(table, it, "web", [], FAILS, aim=at(9))
    place(table, {it: (10, 30)})
    before = set(table.campaign.fight.zones[0].squares)
    events = cast(table, it, "fireball", [], 7, FAILS, aim=c.Aim(point=(13, 10)), force=True)
    left = set(table.campaign.fight.zones[0].squares)
    assert (10, 10) in before - left
    assert (5, 10) in left
    assert conditions(table, her) == []
    assert 7 + 2 <= table.campaign.creatures[her].wounds <= 7 + 8
    assert [event.how for event in events if isinstance(event, ZoneChanged)] == ["burnt"]


def test_a_blade_barrier_raised_on_someone_is_dodged_whole_but_crossing_it_is_not():
    table, it, her = field(HERO)
    cast(table, it, "blade_barrier", [], SAVES, aim=c.Aim(start=(10, 4), point=(10, 16)))
    assert (table.campaign.fight.zones[0].inside, table.campaign.creatures[her].wounds) == ((her,), 0)
    place(table, {her: (12, 10)})
    until_turn_of(table, her)
    play(table, c.Move(who=her, waypoints=((10, 10),)), SAVES)
    assert 7 // 2 <= table.campaign.creatures[her].wounds <= 42 // 2


def test_a_zone_expires_as_its_casters_turn_starts_and_as_time_passes():
    table, it, _ = field(BEAST, caster=WIZARD.but(caster_level=2))
    cast(table, it, "silence", aim=at(20), choice=0)
    cast(table, it, "fog_cloud", aim=at(20))
    for left in (2, 1):
        until_turn_of(table, it)
        assert len(table.campaign.fight.zones) == left
    play(table, c.EndFight())
    play(table, c.PassTime(rounds=198))
    assert table.campaign.fight.zones == ()


def test_with_no_grid_a_zone_holds_its_targets():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "web", [her], FAILS)
    assert conditions(table, her) == ["grappled"]


def test_tentacles_grapple_and_crush_each_round():
    table, it, foe = field(BEAST.but(bab=0, abilities={"str": 1, "dex": 1}))
    cast(table, it, "black_tentacles", aim=at(10))
    first = table.numbers(foe).hp
    until_turn_of(table, it)
    assert (conditions(table, foe)[-1], table.campaign.creatures[foe].records("grappled")[0].dc) == (
        "grappled",
        22,
    )
    assert 50 <= first <= 55
    assert first - 10 <= table.numbers(foe).hp <= first - 5


def test_casting_in_the_tentacles_is_against_their_maneuver_bonus():
    table, it, foe = field(WIZARD.but(role="pc", bab=0, abilities={"str": 1, "dex": 1, "con": 30}))
    cast(table, it, "black_tentacles", aim=at(10))
    until_turn_of(table, foe)
    table.submit(casting(foe, "haste", foe))
    assert table.question.against.total == 10 + (7 + 5) + 3


def test_fog_conceals_near_and_hides_far_from_attackers_and_players():
    table, it, one, other = field(BEAST, BEAST, caster=WIZARD.but(role="pc"))
    cast(table, it, "fog_cloud", aim=at(9))
    assert [sight.concealment(table.campaign, it, who) for who in (one, other)] == [50, 50]
    assert not fog.seen_by_players(table.campaign, one)
    assert refusal(table, casting(it, "magic_missile", one)) == "unseen_target"
    place(table, {it: (9, 10)})
    assert sight.concealment(table.campaign, it, one) == 20


@pytest.mark.parametrize(
    ("senses", "spell", "miss"),
    [
        ("dragon senses, mist vision", "fog_cloud", 0),
        ("visão na névoa", "fog_cloud", 0),
        ("dragon senses", "fog_cloud", 50),
        ("mist vision", "sleet_storm", 50),
    ],
)
def test_mist_vision_sees_through_fog_but_not_sleet(senses, spell, miss):
    table, it, foe = field(BEAST, caster=WIZARD.but(senses=senses))
    cast(table, it, spell, aim=at(9))
    assert sight.concealment(table.campaign, it, foe) == miss


@pytest.mark.parametrize(
    ("senses", "miss"),
    [("", 20), ("darkvision 60 ft.", 0), ("visão no escuro 9 m", 20), ("blindsight 60 ft.", 0)],
)
def test_darkness_dims_for_those_who_cannot_see_through_it(senses, miss):
    table, it, foe = field(BEAST, caster=WIZARD.but(senses=senses))
    cast(table, it, "darkness", [foe], force=True, choice=0)
    assert sight.concealment(table.campaign, it, foe) == miss


def test_no_word_is_spoken_in_silence():
    table, it, _ = field(BEAST)
    cast(table, it, "silence", aim=at(1), choice=0)
    assert refusal(table, casting(it, "shield")) == "silenced"


def test_a_wall_of_force_stops_steps_and_spells_but_not_sight():
    table, it, foe = field(BEAST)
    cast(table, it, "wall_of_force", aim=c.Aim(start=(5, 4), point=(5, 40)))
    assert table.campaign.fight.zones[0].edge == (5, 4, 5, 18)  # 70 ft.
    assert refusal(table, casting(it, "magic_missile", foe)) == "total_cover"
    assert routes.plan(table.campaign, it, ((6, 10),)).feet > 30
    assert not sight.unseen(table.campaign, foe, by=it)


def test_a_blade_barrier_covers_whoever_is_behind_it():
    table, it, foe = field(BEAST)
    cast(table, it, "blade_barrier", aim=c.Aim(start=(5, 4), point=(5, 16)))
    for column, cover in ((7, 4), (3, 0)):
        place(table, {foe: (column, 10)})
        table.submit(casting(it, "ray_of_frost", foe))
        assert table.question.against.total == table.numbers(foe).touch_ac.total + cover
        table.answer(2)


def test_a_zone_is_dispelled():
    table, it, foe = field(WIZARD.but(role="npc"))
    cast(table, it, "fog_cloud", aim=at(30))
    cast(table, foe, "dispel_magic", [], 11, dispels=table.campaign.fight.zones[0].id, force=True)
    assert table.campaign.fight.zones == ()


def summoned(table, it):
    cast(table, it, "summon_monster_i", aim=at(3), summoned=c.Summoned(sheet=OGRE))
    return list(table.campaign.creatures)[-1]


def test_a_summons_acts_after_its_caster_on_its_side_and_leaves_on_time():
    table, it, foe = field(BEAST, caster=WIZARD.but(caster_level=2))
    ogre = summoned(table, it)
    assert (table.campaign.creatures[ogre].side, table.campaign.fight.combatants[ogre].square) == (
        "party",
        (3, 10),
    )
    turns = []
    for _ in range(7):
        play(table, c.NextTurn())
        turns.append(table.campaign.fight.active)
    assert (turns, ogre in table.campaign.creatures) == ([ogre, foe, it, ogre, foe, it, foe], False)


def test_a_slain_summons_vanishes_even_in_its_own_turn():
    table, it, foe = field(BEAST)
    ogre = summoned(table, it)
    play(table, c.NextTurn())
    play(table, hurt(ogre, 200))
    assert (ogre in table.campaign.creatures, table.campaign.fight.active) == (False, foe)


def test_a_dimension_door_leaves_a_web_and_ends_the_turn():
    table, it, _ = field(BEAST)
    cast(table, it, "web", [], FAILS, aim=at(1))
    cast(table, it, "dimension_door", [], SAVES, aim=at(40))
    at_end = table.campaign.fight.combatants[it]
    assert (at_end.square, at_end.move, conditions(table, it)) == ((40, 10), False, [])


def test_a_teleport_does_not_end_the_turn():
    table, it, _ = field(BEAST)
    cast(table, it, "teleport", aim=at(40), choice=1)
    at_end = table.campaign.fight.combatants[it]
    assert (at_end.square, at_end.move) == ((40, 10), True)


@pytest.mark.parametrize(
    ("rolls", "column", "left"),
    [([10], 13, []), ([6, SAVES], 10, []), ([6, FAILS], 10, ["prone"]), ([5], 10, ["prone"])],
)
def test_grease_takes_one_acrobatics_check_to_cross(rolls, column, left):
    table, it, foe = field(BEAST.but(role="companion"))
    cast(table, it, "grease", aim=at(12), choice=0, force=True)
    until_turn_of(table, foe)
    play(table, c.Move(who=foe, waypoints=((11, 10), (12, 10), (13, 10))), *rolls)
    assert (table.campaign.fight.combatants[foe].square[0], conditions(table, foe)) == (column, left)


def test_a_summons_cannot_bite_one_protected_from_its_alignment():
    table, it, foe = field(BEAST)
    play(table, c.Bestow(power=spell("protection_from_evil"), targets=(foe,)))
    place(table, {it: (5, 10)})
    cast(table, it, "summon_monster_i", aim=at(9), summoned=c.Summoned(sheet=BEAST.but(alignment=("evil",))))
    play(table, c.NextTurn())
    assert refusal(table, c.Attack(who=table.campaign.fight.active, target=foe)) == "unaffected"


def test_a_wind_wall_spoils_three_throws_in_ten():
    table, it, ogre = field(OGRE)
    cast(table, it, "wind_wall", aim=c.Aim(start=(5, 4), point=(5, 16)))
    until_turn_of(table, ogre)
    table.submit(c.Attack(who=ogre, target=it, weapon="javelin"))
    table.answer(19)
    assert (table.question.topic, table.question.against.total) == ("concealment", 31)


def test_the_tentacles_roll_once_for_all_whom_they_reach():
    table, it, *_ = field(BEAST, BEAST, BEAST)
    rolls = [e for e in cast(table, it, "black_tentacles", aim=at(14)) if isinstance(e, Attacked)]
    assert len(rolls) >= 2
    assert len({one.roll.face for one in rolls}) == 1


@pytest.mark.parametrize(("d20", "total"), [(1, -10 + 12), (20, 30 + 12)])
def test_breaking_out_of_a_grip_is_a_maneuver_with_its_natural_1_and_20(d20, total):
    table, her = seat(HERO)
    afflict(table, her, "grappled", dc=22, escapable=True)
    (grip,) = table.campaign.creatures[her].effects
    check = only(play(table, c.BreakFree(who=her, effect=grip.id), d20), CheckRolled)
    assert (check.check, check.roll.total) == ("maneuver", total)


def test_a_harmful_spell_is_not_thrown_away_on_the_dead():
    table, it, foe = field(BEAST)
    table.submit(hurt(foe, 200))
    assert refusal(table, casting(it, "magic_missile", foe)) == "is_dead"
