"""Zones that are carried, that drift, that reach past their edge or that linger."""

from cast import conditions, place, play, seat, until_turn_of
from casters import WIZARD, cast
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.payloads import EffectSpec
from limiar.rules.field import sight
from limiar.rules.field.patches import public_patches
from monsters import BEAST, FAILS, HERO

TOUGH = BEAST.but(level=9, max_hp=200)


def zone(table):
    (one,) = table.campaign.fight.zones
    return one


def test_a_magic_circle_guards_whoever_is_within_ten_feet_of_its_bearer():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 0), her: (2, 0)})
    cast(table, it, "magic_circle_against_evil")
    assert [conditions(table, who) for who in (it, her)] == [["custom"]] * 2
    assert table.numbers(her).profile.hedges == {"evil"}
    play(table, c.Move(who=it, waypoints=((0, 3),)))
    assert (conditions(table, it), conditions(table, her)) == (["custom"], [])


def test_a_carried_zone_follows_its_bearer_onto_the_grid_and_ends_with_its_spell():
    table, it, her = seat(WIZARD, HERO)
    play(table, c.Bestow(power=spell("magic_circle_against_evil"), targets=(it,)))
    place(table, {it: (0, 0), her: (1, 1)})
    assert zone(table).inside == (it, her)
    play(table, c.EndEffects(effects=(table.campaign.creatures[it].effects[0].id,)))
    assert (table.campaign.fight.zones, conditions(table, her)) == ((), [])


def test_a_summoned_fiend_stops_at_the_edge_of_the_circle():
    table, rival, it = seat(WIZARD, WIZARD)
    place(table, {rival: (10, 5), it: (0, 0)})
    fiend = c.Summoned(sheet=BEAST.but(alignment=("evil",)))
    cast(table, rival, "summon_monster_i", summoned=fiend, aim=c.Aim(point=(5.5, 0.5)))
    until_turn_of(table, it)
    cast(table, it, "magic_circle_against_evil")
    *_, called = table.campaign.creatures
    until_turn_of(table, called)
    play(table, c.Move(who=called, waypoints=((1, 0),)))
    assert table.campaign.fight.combatants[called].square == (3, 0)


def test_a_purge_shows_the_invisible_to_everyone_within_five_feet_a_level():
    table, it, her, foe = seat(WIZARD, HERO, BEAST)
    place(table, {it: (0, 0), her: (20, 0), foe: (7, 0)})
    play(table, c.AddEffect(targets=(foe,), spec=EffectSpec(what="invisible")))
    cast(table, it, "invisibility_purge")
    assert sight.concealment(table.campaign, her, foe) == 0
    place(table, {foe: (8, 0)})
    assert sight.concealment(table.campaign, her, foe) == 50


def test_silence_goes_with_an_ally_that_it_is_cast_on_and_stops_sound():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 0), her: (10, 0)})
    cast(table, it, "silence", [her], choice=1)
    place(table, {her: (4, 0)})
    assert (zone(table).inside, "sonic" in table.numbers(it).immunities) == ((it, her), True)


def test_a_carried_zone_does_not_show_the_players_where_a_hidden_bearer_is():
    table, it, spy, _ = seat(WIZARD.but(role="monster"), BEAST, HERO)
    place(table, {it: (0, 0), spy: (1, 0)})
    cast(table, it, "magic_circle_against_good", [spy])
    assert len(public_patches(table.campaign)) == 1
    play(table, c.Hide(targets=(spy,), hidden=True))
    assert public_patches(table.campaign) == ()


def test_a_killing_cloud_rolls_ten_feet_away_each_round_onto_whoever_is_there():
    table, it, foe = seat(WIZARD, BEAST.but(level=3))
    place(table, {it: (0, 10), foe: (15, 10)})
    cast(table, it, "cloudkill", aim=c.Aim(point=(10, 10)))
    before = zone(table).squares
    assert not table.campaign.creatures[foe].dead
    until_turn_of(table, it)
    assert zone(table).squares == tuple((x + 2, y) for x, y in before)
    assert table.campaign.creatures[foe].dead


def test_a_wall_of_fire_scorches_one_side_by_how_near_each_stands():
    table, it, *others = seat(WIZARD, *[TOUGH] * 4)
    columns = (8, 11, 13, 16)
    place(table, {it: (0, 10), **{who: (x, 10) for who, x in zip(others, columns, strict=True)}})
    wall = c.Aim(start=(10, 5), point=(10, 15))
    cast(table, it, "wall_of_fire", aim=wall, choice=0, metamagic=("maximize",), force=True)
    assert [200 - table.numbers(who).hp for who in others] == [0, 8, 4, 0]
    until_turn_of(table, it)
    assert [200 - table.numbers(who).hp for who in others] == [0, 16, 8, 0]


def test_nausea_holds_in_a_stinking_cloud_and_is_counted_down_only_outside():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 10), her: (10, 10)})
    cast(table, it, "stinking_cloud", (), FAILS, aim=c.Aim(point=(10, 10)))
    for _ in range(6):
        until_turn_of(table, it)
    place(table, {her: (20, 10)})
    (nausea,) = table.campaign.creatures[her].records("nauseated")
    assert (nausea.kind, 2 <= nausea.rounds <= 5) == ("temporary", True)


def test_tentacles_seize_whoever_comes_in():
    table, it, foe = seat(WIZARD, TOUGH.but(bab=0, abilities={"str": 1, "dex": 1}))
    place(table, {it: (0, 10), foe: (20, 10)})
    cast(table, it, "black_tentacles", aim=c.Aim(point=(10, 10)))
    place(table, {foe: (10, 10)})
    assert "grappled" in conditions(table, foe)


def test_vines_stop_whoever_they_catch_and_take_a_move_action_to_break():
    table, it, her = seat(WIZARD, HERO)
    place(table, {it: (0, 10), her: (29, 10)})
    cast(table, it, "entangle", aim=c.Aim(point=(20, 10)))
    until_turn_of(table, her)
    play(table, c.Move(who=her, waypoints=((27, 10), (26, 10))), FAILS)
    assert table.campaign.fight.combatants[her].square[0] == 27
    until_turn_of(table, her)
    play(table, c.BreakFree(who=her, effect=table.campaign.creatures[her].effects[0].id), 20)
    assert (conditions(table, her), table.campaign.fight.combatants[her].standard) == ([], True)


def test_desecrated_ground_helps_the_undead_and_the_channels_that_harm_the_living():
    table, it, ghoul, her = seat(WIZARD, BEAST.but(type="undead"), HERO)
    cast(table, it, "desecrate", [ghoul, her], choice=1)
    assert table.numbers(ghoul).attack("bite").bonus.total == 4 + 2
    assert [term.value for term in table.numbers(her).profile.terms("saves", "channel")] == [-6]
