"""Light and sight. A torch is bright to 20 ft. and dim to 40, which is 4 and 8 squares."""

import random
from itertools import product

import pytest

from cast import OGRE, VALERIA, afflict, place, play, refusal, seat
from casters import WIZARD, cast, casting
from lights import add_zone, shine
from limiar.content.items.typed import with_typed_item
from limiar.forecast import setup
from limiar.forecast.simulation import simulate
from limiar.forecast.summary import summarize
from limiar.geometry.fog import holds
from limiar.geometry.squares import Space, distance
from limiar.geometry.walls import meets
from limiar.model.commands import (
    AddMap,
    Aim,
    Attack,
    Circumstances,
    EditMap,
    EndEffects,
    Hide,
    Move,
    PassTime,
    SetHeight,
    TakeAction,
)
from limiar.model.events import Attacked
from limiar.model.maps import Door, Light, Map
from limiar.rules.combat import opportunity, routes
from limiar.rules.field.fog import seen_by_players
from limiar.rules.field.light import passing
from limiar.rules.field.sight import concealment, is_in_the_dark, sight, veil_behind
from limiar.rules.field.situation import blow_situation
from limiar.rules.field.view import in_view
from limiar.text.events import event_text

GOBLIN = OGRE.but(size="small")
DARKVISION, LOW_LIGHT = "darkvision 60 ft.", "low-light vision"
WALL = (6, 0, 6, 30)


def night(senses="", foe=GOBLIN, at=(3, 2), own=VALERIA, **fields):
    """Valéria at (2, 2)."""
    table, valeria, other = seat(own.but(senses=senses), foe)
    place(table, {valeria: (2, 2), other: at})
    table.submit(AddMap(map=Map(**{"name": "", "columns": 40, "rows": 30, "light": "dark"} | fields)))
    return table, valeria, other


def along_the_row(table, who, other, *squares_away):
    found = []
    for away in squares_away:
        place(table, {other: (2 + away, 2)})
        found.append(concealment(table.campaign, who, other))
    return found


def shown(mask, x, y):
    return holds(mask, 4 * x + 1, 4 * y + 1)


@pytest.mark.parametrize(
    ("light", "seen"), [("bright", (0, None)), ("dim", (20, "dim")), ("dark", (50, "dark"))]
)
def test_the_maps_own_light(light, seen):
    table, valeria, goblin = night(light=light)
    assert sight(table.campaign, valeria, goblin) == seen


@pytest.mark.parametrize(
    ("senses", "misses"),
    [
        ("", [0, 20, 20, 50, 50, 50, 50, 50]),
        (LOW_LIGHT, [0, 0, 0, 20, 20, 20, 20, 50]),
        (DARKVISION, [0, 0, 0, 0, 0, 50, 50, 50]),
        ("blindsight 40 ft.", [0, 0, 0, 50, 50, 50, 50, 50]),
        ("see in darkness", [0] * 8),
    ],
)
def test_a_torch_to_each_kind_of_eyes(senses, misses):
    table, valeria, goblin = night(senses)
    shine(table, valeria)
    assert along_the_row(table, valeria, goblin, 4, 5, 8, 9, 12, 13, 16, 17) == misses
    assert concealment(table.campaign, goblin, valeria) == 0  # a torch is seen from afar


@pytest.mark.parametrize(("kind", "misses"), [("humanoid", [0, 50]), ("undead", [50, 50])])
def test_lifesense_finds_the_living_within_60_feet_though_they_are_invisible(kind, misses):
    table, wraith, other = night("darkvision 60 ft., lifesense", GOBLIN.but(type=kind))
    afflict(table, other, "invisible")
    assert along_the_row(table, wraith, other, 12, 13) == misses


@pytest.mark.parametrize(
    ("door", "miss"),
    [
        (Door(WALL), 50),
        (Door(WALL, kind="secret"), 50),
        (Door(WALL, True), 0),
        (Door(WALL, kind="window"), 0),
    ],
)
def test_a_shut_door_stops_light_and_a_window_does_not(door, miss):
    table, valeria, goblin = night(at=(5, 2), doors=(door,), lights=(Light(8.5, 2.5, 20),))
    assert concealment(table.campaign, valeria, goblin) == miss


def test_a_light_on_a_wall_shines_to_one_side():
    table, valeria, goblin = night(at=(7, 2), walls=(WALL,), lights=(Light(6, 2.5, 30),))
    assert {concealment(table.campaign, *pair) for pair in ((valeria, goblin), (goblin, valeria))} == {0, 50}


def test_a_flyer_leaves_the_light_and_a_big_creature_is_as_lit_as_its_best_square():
    table, valeria, ogre = night(foe=OGRE, at=(6, 2))
    shine(table, valeria)
    assert concealment(table.campaign, valeria, ogre) == 0
    table.submit(SetHeight(targets=(ogre,), feet=40))
    assert concealment(table.campaign, valeria, ogre) == 50


def test_off_the_grid_either_ones_light_will_do():
    table, valeria, goblin = night()
    place(table, {goblin: None})
    assert concealment(table.campaign, valeria, goblin) == 50
    shine(table, valeria)
    assert concealment(table.campaign, valeria, goblin) == 0


def test_in_the_dark_it_is_as_if_blind_toward_the_one_who_sees():
    table, valeria, goblin = night(foe=GOBLIN.but(senses=DARKVISION))
    campaign = table.campaign

    def blow(who, target, weapon):
        return blow_situation(campaign, who, target, table.numbers(who).attack(weapon), Circumstances())

    hers, its = blow(valeria, goblin, "sword"), blow(goblin, valeria, "club")
    assert (hers.miss_chance, hers.blindsided, hers.sneak) == (50, False, False)
    assert (its.miss_chance, its.blindsided, its.sneak) == (0, True, True)
    assert not opportunity.can_take(campaign, valeria, goblin)
    assert opportunity.can_take(campaign, goblin, valeria)
    assert [is_in_the_dark(campaign, who) for who in (valeria, goblin)] == [True, False]
    shine(table, valeria)
    campaign = table.campaign
    assert blow(goblin, valeria, "club").defense.total == its.defense.total + 2  # her Dexterity


def test_dim_light_spoils_a_sneak_attack():
    for light, sneak in (("bright", True), ("dim", False)):
        table, valeria, goblin = night(light=light)
        afflict(table, goblin, "stunned")
        line = table.numbers(valeria).attack("sword")
        assert blow_situation(table.campaign, valeria, goblin, line, Circumstances()).sneak is sneak


@pytest.mark.parametrize(
    ("light", "steps", "misses"),
    [
        ("bright", (-1,), [20, 0, 0]),
        ("bright", (-2,), [50, 0, 0]),
        ("dim", (-1,), [50, 0, 0]),
        ("dark", (-1,), [50, 0, 0]),
        ("dim", (-2,), [50, 50, 0]),
        ("dark", (-2,), [50, 50, 0]),
        ("dark", (-2, 2), [0, 0, 0]),
        ("bright", (-1, -1), [20, 0, 0]),
    ],
)
def test_magical_darkness_puts_out_a_torch(light, steps, misses):
    found = []
    for senses in ("", DARKVISION, "see in darkness"):
        table, valeria, goblin = night(senses, light=light)
        shine(table, valeria)
        campaign = table.campaign
        for step in steps:
            campaign = add_zone(campaign, Space(3, 2, 2).squares(), light=step)
        found.append(concealment(campaign, valeria, goblin))
    assert found == misses


def test_a_torch_does_not_shine_out_of_magical_darkness():
    table, valeria, goblin = night()
    shine(table, valeria)
    assert concealment(add_zone(table.campaign, [(2, 2)], light=-1), valeria, goblin) == 50


def test_a_spell_needs_a_target_in_sight_and_light_gives_one():
    table, wizard, goblin = night(own=WIZARD, at=(5, 2))
    assert refusal(table, casting(wizard, "magic_missile", goblin)) == "unseen_target"
    cast(table, wizard, "light", [wizard])
    assert along_the_row(table, wizard, goblin, 4, 8, 9) == [0, 20, 50]


def test_dancing_lights_and_daylight_shine_from_where_they_are_put():
    for key, misses, more in (("dancing_lights", [50, 20, 0], {}), ("daylight", [20, 0, 0], {"choice": 0})):
        table, wizard, goblin = night(own=WIZARD, at=(39, 29))
        cast(table, wizard, key, aim=Aim(point=(25, 3)), force=True, **more)
        assert along_the_row(table, wizard, goblin, 5, 16, 20) == misses


def test_a_wall_of_fire_shines_along_its_length():
    table, wizard, goblin = night(own=WIZARD, at=(39, 29))
    cast(table, wizard, "wall_of_fire", aim=Aim(start=(4, 6), point=(24, 6)), choice=0, force=True)
    assert along_the_row(table, wizard, goblin, 3, 20, 35) == [0, 0, 50]


@pytest.mark.parametrize("save", [1, 20])
def test_a_flaming_sphere_lights_whoever_it_meets(save):
    table, wizard, goblin = night(DARKVISION, own=WIZARD, foe=GOBLIN.but(max_hp=99))
    table.submit(casting(wizard, "flaming_sphere", goblin))
    while table.question:
        table.answer(save) if table.question.dice.highest == 20 else table.take_default()
    assert concealment(table.campaign, goblin, wizard) == 0


def test_the_forecast_fights_in_the_maps_light():
    def wins(light):
        table, *_ = night(foe=VALERIA.but(role="monster", senses=DARKVISION), light=light)
        campaign = setup.from_fight(table.campaign)
        return summarize([simulate(campaign, setup.Behavior(), 7, n)[0] for n in range(12)]).victory

    assert wins("dark") < wins("bright")


@pytest.mark.parametrize("fog", ["none", "brush", "sight"])
def test_the_players_are_shown_in_the_dark_only_what_they_see(fog):
    explored = (2**160 - 1,) * 120 if fog == "brush" else ()
    table, valeria, goblin = night(at=(11, 2), fog=fog, explored=explored)
    assert in_view(table.campaign) == ()
    shine(table, valeria)
    assert [shown(in_view(table.campaign), x, 2) for x in (10, 11)] == [True, False]
    assert not seen_by_players(table.campaign, goblin)
    shine(table, goblin)
    assert seen_by_players(table.campaign, goblin)
    table.submit(EditMap(id=table.campaign.fight.map, walls=(WALL,)))
    assert not seen_by_players(table.campaign, goblin)
    assert not shown(in_view(table.campaign), 11, 2)


def test_one_sees_the_place_and_another_has_the_eyes_and_nobody_sees_it():
    table, human, dwarf, goblin = seat(VALERIA, VALERIA.but(senses=DARKVISION), GOBLIN)
    place(table, {human: (7, 2), dwarf: (5, 2), goblin: (9, 2)})
    table.submit(AddMap(map=Map(name="", light="dark", walls=(WALL,), fog="sight")))
    assert not seen_by_players(table.campaign, goblin)
    assert [shown(table.campaign.map.explored, x, 2) for x in (3, 9)] == [True, False]


def test_a_hidden_torch_counts_in_rolls_and_shows_the_players_nothing():
    table, valeria, bearer, other = seat(VALERIA, GOBLIN, GOBLIN)
    place(table, {valeria: (2, 2), bearer: (5, 2), other: (6, 2)})
    table.submit(AddMap(map=Map(name="", light="dark", fog="sight")))
    table.submit(Hide(targets=(bearer,), hidden=True))
    shine(table, bearer)
    assert concealment(table.campaign, valeria, other) == 0
    assert not seen_by_players(table.campaign, other)
    assert table.campaign.map.explored == ()
    table.submit(Hide(targets=(bearer,), hidden=False))
    assert seen_by_players(table.campaign, other)
    assert shown(table.campaign.map.explored, 6, 2)


def test_the_fog_remembers_what_a_torch_lit_along_the_way():
    table, valeria, _ = night(at=(39, 29), fog="sight")
    place(table, {valeria: (10, 10)})
    shine(table, valeria, 5)
    play(table, Move(who=valeria, waypoints=((16, 10),)))
    assert [shown(table.campaign.map.explored, 13, y) for y in (12, 13)] == [True, False]
    assert not shown(in_view(table.campaign), 13, 12)


@pytest.mark.parametrize("seed", range(25))
def test_on_any_map_the_rule_is_plain_counting_and_the_ground_agrees(seed):
    chance, side = random.Random(seed), 16
    walls = tuple(tuple(chance.uniform(0, side) for _ in range(4)) for _ in range(chance.randrange(4)))
    lamps = [(Space(chance.randrange(side), chance.randrange(side)), chance.randint(1, 4)) for _ in range(3)]
    keen, dark_squares = chance.random() < 0.5, chance.choice((0, 3, 6))
    senses = f"{LOW_LIGHT * keen}, {f'darkvision {5 * dark_squares} ft.' * bool(dark_squares)}"
    lights = tuple(Light(at.x + 0.5, at.y + 0.5, 5 * squares) for at, squares in lamps)
    table, valeria, goblin = night(senses, columns=side, rows=side, walls=walls, lights=lights, fog="sight")
    view = in_view(table.campaign)

    def clear(a, b):
        return not any(meets((a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5), wall) for wall in walls)

    for x, y in product(range(side), repeat=2):
        spot, own = Space(x, y), Space(2, 2)
        shares = [distance(at, spot) / (squares * (1 + keen)) for at, squares in lamps if clear(at, spot)]
        nearest = 0 if dark_squares and distance(own, spot) <= dark_squares else min(shares, default=3)
        campaign = passing(table.campaign, goblin, (x, y))
        miss = concealment(campaign, valeria, goblin)
        assert miss == (0 if nearest <= 1 else 20 if nearest <= 2 else 50), spot
        middle = [holds(view, 4 * x + dx, 4 * y + dy) for dx, dy in product((1, 2), repeat=2)]
        if all(middle):
            assert seen_by_players(campaign, goblin), spot
        if miss == 50:
            assert not seen_by_players(campaign, goblin), spot
        elif not walls:
            assert any(middle), spot


@pytest.mark.parametrize(("what", "squares"), [("torch", 4), ("lantern", 6)])
def test_the_gm_lights_and_douses_one_as_a_condition(what, squares):
    table, valeria, goblin = night()
    lit = afflict(table, valeria, what)
    edges = (squares, squares + 1, 2 * squares, 2 * squares + 1)
    assert along_the_row(table, valeria, goblin, *edges) == [0, 20, 20, 50]
    table.submit(EndEffects(effects=(lit,)))
    assert along_the_row(table, valeria, goblin, 1) == [50]


@pytest.mark.parametrize(("typed", "squares"), [("5 torches", 4), ("lantern", 6), ("bastão solar", 6)])
def test_a_light_among_the_gear_shines_once_it_is_drawn(typed, squares):
    sheet = with_typed_item(VALERIA, typed)
    table, valeria, goblin = night(own=sheet)
    assert along_the_row(table, valeria, goblin, squares) == [50]
    play(table, TakeAction(who=valeria, action="draw", item=sheet.items[-1].id))
    assert along_the_row(table, valeria, goblin, squares, squares + 1) == [0, 20]


def test_the_log_says_why_it_missed():
    table, valeria, goblin = night(light="dim")
    attacked = next(
        e for e in play(table, Attack(who=valeria, target=goblin), 15, 20) if isinstance(e, Attacked)
    )
    assert (attacked.outcome, attacked.veil) == ("concealed", "dim")
    assert "dim light" in str(event_text(attacked))
    assert veil_behind(table.campaign, valeria, goblin, 50) is None  # as of a displacement


def test_ground_that_it_cannot_see_is_slippery():
    table, valeria, _ = night(at=(39, 29))
    assert routes.plan(table.campaign, valeria, ((5, 2),)).feet == 30
    assert refusal(table, TakeAction(who=valeria, action="five_foot_step")) == "in_the_dark"
    shine(table, valeria)
    assert routes.plan(table.campaign, valeria, ((5, 2),)).feet == 15


@pytest.mark.parametrize(("lamp", "provokes"), [((7.5, 1.5), True), ((0.5, 2.5), False)])
def test_it_provokes_only_on_the_squares_where_it_is_seen(lamp, provokes):
    table, valeria, _ = night(DARKVISION, at=(7, 1), lights=(Light(*lamp, 5),))
    assert bool(routes.plan(table.campaign, valeria, ((6, 2), (7, 2))).provokes) is provokes


@pytest.mark.parametrize("key", ["produce_flame", "flame_blade"])
def test_a_held_flame_lights_as_a_torch_does(key):
    table, caster, goblin = night(own=WIZARD)
    cast(table, caster, key)
    assert along_the_row(table, caster, goblin, 4, 5, 8, 9) == [0, 20, 20, 50]


@pytest.mark.parametrize("senses", ["dragon senses, snow vision", "sentidos dracônicos"])
def test_dragon_senses_hold_darkvision_to_120_feet(senses):
    assert along_the_row(*night(senses), 24, 25) == [0, 50]


@pytest.mark.parametrize("senses", ["true seeing", "darksense"])
def test_true_seeing_among_the_senses_needs_no_light(senses):
    assert along_the_row(*night(senses), 20) == [0]


@pytest.mark.parametrize(("light", "hours"), [("torch", 1), ("lantern", 6)])
def test_a_carried_light_goes_out(light, hours):
    table, valeria = seat(VALERIA, start=False)
    afflict(table, valeria, light)
    for rounds, lit in ((600 * hours - 1, True), (1, False)):
        play(table, PassTime(rounds=rounds))
        assert bool(table.numbers(valeria).profile.highest("light")) == lit


@pytest.mark.parametrize(
    ("light", "hours", "had", "left"),
    [("torch", 1, 3, [2]), ("torch", 1, 1, []), ("sunrod", 6, 1, []), ("lantern", 6, 1, [1])],
)
def test_a_light_in_hand_burns_down(light, hours, had, left):
    item = with_typed_item(VALERIA.but(items=()), light).items[0].but(place="ready", quantity=had)
    table, valeria = seat(VALERIA.but(items=(item, item.but(id="spare", place="stowed"))), start=False)
    for rounds, lit in ((300 * hours, True), (300 * hours - 1, True), (1, False)):
        play(table, PassTime(rounds=rounds))
        assert bool(table.numbers(valeria).profile.highest("light")) == lit
    assert [one.quantity for one in table.numbers(valeria).sheet.items] == [*left, had]
