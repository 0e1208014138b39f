"""The tactics use what a creature has."""

import pytest

from cast import OGRE, TROLL, ability, biter, having, hurt, place, seat
from casters import WIZARD
from limiar import build_sheet
from limiar.content.items.vessels import filled
from limiar.content.spells import listings, spell
from limiar.forecast.repertoire import is_weighed
from limiar.forecast.setup import Behavior, after, from_sheets
from limiar.forecast.simulation import simulate
from limiar.forecast.suggestion import suggest
from limiar.forecast.summary import summarize
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.events import PowerUsed
from limiar.model.items import Gear, Weapon
from limiar.model.maps import Map
from limiar.model.payloads import AbilityLoss, EffectSpec, Hurt
from limiar.model.powers import Area, Feature, Power
from limiar.model.sheet import Sheet
from monsters import BEAST, FANG, HERO, fort


def forecast(party, foes, fights=20, behavior=None):
    start = from_sheets(party, foes)
    return summarize([simulate(start, behavior or Behavior(), 1, n)[0] for n in range(fights)])


def knowing(*keys):
    return WIZARD.but(role="npc", powers=tuple(spell(key).but(daily_uses=1) for key in keys))


def first_power(caster, *others, squares):
    table, *ids = seat(caster, *others)
    place(table, dict(zip(ids, squares, strict=True)))
    return next(
        (command for command in suggest(table.campaign) if isinstance(command, c.UsePower)), None
    ), ids


@pytest.mark.parametrize("key", ["tree_shape", "gaseous_form", "wind_walk", "enthrall", "rusting_grasp"])
def test_a_spell_that_waits_on_the_gm_or_takes_its_caster_out_of_the_fight_is_not_cast(key):
    assert not is_weighed(spell(key))


def test_a_caster_hides_to_fight_on_but_does_not_leave_for_the_ether():
    foe, squares = OGRE.but(role="pc"), [(0, 0), (6, 0)]
    assert first_power(knowing("invisibility_greater"), foe, squares=squares)[0] is not None
    assert first_power(knowing("ethereal_jaunt"), foe, squares=squares)[0] is None


@pytest.mark.parametrize(("hit_dice", "cast"), [(4, True), (5, False)])
def test_sleep_is_cast_only_on_as_many_hit_dice_as_it_affects(hit_dice, cast):
    foe = HERO.but(level=hit_dice, saves={"fort": 0, "ref": 0, "will": -10})
    assert (first_power(knowing("sleep"), foe, squares=[(0, 0), (14, 0)])[0] is not None) == cast


def test_an_ally_behind_a_wall_does_not_cost_the_others_their_haste():
    table, caster, near, hidden, foe = seat(knowing("haste"), OGRE, OGRE, HERO)
    table.submit(c.AddMap(map=Map(name="Hall", columns=30, rows=20, walls=((0, 8, 30, 8),))))
    place(table, {caster: (0, 5), near: (2, 5), hidden: (0, 9), foe: (20, 5)})
    (haste,) = [command for command in suggest(table.campaign) if isinstance(command, c.UsePower)]
    assert near in haste.targets
    assert hidden not in haste.targets


def test_a_summoner_who_hears_foes_behind_a_wall_calls_help_to_its_own_side():
    table, caster, foe = seat(knowing("summon_monster_iii"), HERO)
    table.submit(c.AddMap(map=Map(name="Hall", columns=30, rows=20, walls=((0, 8, 25, 8),))))
    place(table, {caster: (0, 5), foe: (0, 10)})
    assert [one.summoned is not None for one in suggest(table.campaign) if isinstance(one, c.UsePower)] == [
        True
    ]


def test_spikes_are_not_laid_where_its_own_guards_will_walk():
    foe = OGRE.but(role="pc")
    assert first_power(knowing("spike_stones"), foe, squares=[(0, 0), (20, 0)])[0] is not None
    assert first_power(knowing("spike_stones"), foe, OGRE, squares=[(0, 0), (20, 0), (2, 0)])[0] is None


def test_it_walks_up_until_its_cone_reaches_and_casts_in_the_same_turn():
    table, caster, foe = seat(knowing("burning_hands"), HERO)
    place(table, {caster: (0, 0), foe: (8, 0)})
    assert [type(one) for one in suggest(table.campaign)] == [c.Move, c.UsePower]


def test_having_walked_up_it_touches_whoever_is_in_reach_rather_than_a_better_target():
    frail = HERO.but(saves={"fort": 0, "ref": 0, "will": -10})
    table, caster, near, far = seat(knowing("inflict_critical_wounds"), HERO, frail)
    place(table, {caster: (0, 0), near: (7, 0), far: (9, 2)})
    table.submit(c.Move(who=caster, waypoints=((6, 0),)))
    assert [one.targets for one in suggest(table.campaign) if isinstance(one, c.UsePower)] == [(near,)]


def test_one_turned_to_stone_is_felled_once_and_not_by_hit_points():
    stone = Power(name="Stone", range=60, outcomes=(EffectSpec(what="petrified"),))
    result, _ = simulate(from_sheets([HERO.but(items=())], [BEAST.but(powers=(stone,))]), Behavior(), 1, 0)
    assert ([deed.felled for deed in result.deeds], result.outcomes[0].down) == ([1], "track")


def test_no_ray_is_wasted_on_a_swarm_but_an_area_is_not_wasted():
    swarm, squares = BEAST.but(role="pc", subtypes=("swarm",)), [(0, 0), (6, 0)]
    assert first_power(knowing("scorching_ray"), swarm, squares=squares)[0] is None
    assert first_power(knowing("fireball"), swarm, squares=squares)[0] is not None


def test_a_bard_does_not_try_to_fascinate_those_who_are_fighting():
    bard = build_sheet("Bard", "human", {"bard": 7}, {"cha": 20}).but(role="npc")
    fascinate = next(power for power in bard.powers if power.key == "fascinate")
    foes = [HERO.but(saves={"fort": 0, "ref": 0, "will": 0})] * 3
    used, _ = first_power(
        bard.but(powers=(fascinate,), features=()), *foes, squares=[(0, 0), (14, 0), (14, 1), (14, 2)]
    )
    assert used is None


def test_a_touch_that_deals_no_damage_is_still_deadly_and_is_named():
    shadow = Sheet(name="Shadow", type="undead", subtypes=("incorporeal",), bab=4, max_hp=19)
    shadow = having(
        shadow.but(items=(FANG.but(dice="0", touch=True),)),
        ability("Chill", AbilityLoss(dice="1d6"), on="wound"),
    )
    summary = forecast([HERO], [shadow] * 4)
    assert (summary.verdict, summary.deciders[0][:2]) == ("deadly", ("Chill", "party"))


def test_a_fireball_goes_to_a_crowd_and_missiles_to_a_foe_among_friends():
    caster = knowing("fireball", "magic_missile")
    command, _ = first_power(caster, HERO, HERO, squares=[(0, 0), (12, 0), (13, 0)])
    assert command.power.key == "fireball"
    ring = [(0, 0), (12, 0), (13, 0), (11, 0), (12, 1), (12, -1)]
    command, _ = first_power(caster, HERO, *[BEAST] * 4, squares=ring)
    assert command.power.key == "magic_missile"


def test_no_fire_is_wasted_on_the_fireproof():
    command, _ = first_power(
        knowing("scorching_ray"), HERO.but(immunities=("fire",)), squares=[(0, 0), (5, 0)]
    )
    assert command is None


def test_haste_goes_to_friends():
    command, ids = first_power(knowing("haste"), TROLL, HERO, squares=[(0, 0), (1, 0), (20, 0)])
    assert ids[1] in command.targets
    assert ids[2] not in command.targets


def test_the_dying_are_cured():
    table, it, ogre, her = seat(knowing("cure_serious_wounds"), OGRE, HERO)
    place(table, {it: (0, 0), ogre: (3, 0), her: (30, 0)})
    table.submit(c.EditCreature(who=ogre, hp=-2))
    move, cure = suggest(table.campaign)[:2]
    assert (type(move), cure.targets) == (c.Move, (ogre,))


def test_a_rage_is_switched_on():
    rage = Feature(name="Rage", use="switch", modifiers=(Modifier(stat="str", value=4),))
    table, ogre, her = seat(having(OGRE, rage), HERO)
    place(table, {ogre: (0, 0), her: (2, 0)})
    assert suggest(table.campaign)[0] == c.Switch(who=ogre, feature="rage")


def test_an_ethereal_foe_comes_back_to_fight():
    jaunt = Feature(name="Jaunt", use="switch", cost="move", talents=("ethereal",), conditions=("invisible",))
    table, ogre, her = seat(having(OGRE, jaunt.but(starts_on=True)), HERO)
    place(table, {ogre: (0, 0), her: (2, 0)})
    back, *rest = suggest(table.campaign)
    assert back == c.Switch(who=ogre, feature="jaunt", on=False)
    assert [type(command) for command in rest if isinstance(command, c.Switch | c.Attack)] == [c.Attack]


def test_a_constrictor_grabs_and_squeezes():
    snake = having(
        biter("grab").but(items=TROLL.items[:1]), ability("Constrict", Hurt(dice="2d6+9"), on="hold")
    )
    assert forecast([HERO], [snake]).deciders[0].name == "Constrict"


def test_summoning_is_bounded():
    summoner = WIZARD.but(role="npc", powers=(spell("summon_monster_iii"),), natural_armor=90)
    start = from_sheets([HERO.but(natural_armor=90)], [summoner.but(caster_level=60)])
    result, events = simulate(start, Behavior(), 1, 0)
    assert result.winner == "draw"
    assert 0 < sum(type(event).__name__ == "Joined" for event in events) <= 12


def test_careful_play_does_not_lose_to_reckless_play():
    band = [OGRE, OGRE, TROLL]
    assert forecast(band, band, 100, Behavior("careful", "reckless")).victory >= 0.5


@pytest.mark.parametrize("part", range(8))
def test_a_fight_ends_whatever_spells_are_known(part):
    keys = list(listings())[part::8]
    casters = [knowing(*keys[n::4]) for n in range(4)]
    assert 0 < forecast(casters[:2], casters[2:], 2).mean_rounds <= 31


def test_a_wand_is_used_until_it_is_empty():
    wand = filled("wand", "magic_missile", charges=2)
    start = from_sheets([OGRE.but(max_hp=300, items=())], [knowing().but(max_hp=300, items=(wand,))])
    events = simulate(start, Behavior(), 1, 0)[1]
    assert [event.name for event in events if isinstance(event, PowerUsed)] == [wand.name] * 2


def test_a_potion_is_drunk_by_one_who_needs_it():
    potion = filled("potion", "cure_serious_wounds")
    table, ogre, hero = seat(OGRE.but(items=(potion,)), HERO)
    place(table, {ogre: (0, 0), hero: (20, 0)})
    assert not any(isinstance(command, c.UsePower) for command in suggest(table.campaign))
    table.submit(hurt(ogre, table.numbers(ogre).hp - 3))
    while table.question:
        table.take_default()
    assert potion.id in [getattr(command, "item", None) for command in suggest(table.campaign)]


@pytest.mark.parametrize(
    ("stated", "used"),
    [({"narrated": True}, False), ({"cost": "free"}, False), ({"narrated": True, "range": 30}, True)],
)
def test_an_attack_that_may_wait_on_its_text_is_left_to_the_gm(stated, used):
    numbing = Power(name="Numbing", outcomes=(EffectSpec(what="paralyzed", rounds=6),), save=fort(), **stated)
    command, _ = first_power(BEAST.but(powers=(numbing,)), HERO, squares=[(0, 0), (5, 0)])
    assert (command is not None, is_weighed(numbing)) == (used, used)


def test_the_tactics_do_not_suppose_an_altar():
    dead = BEAST.but(type="undead")
    priest = knowing("desecrate").but(items=())
    command, _ = first_power(priest, dead, dead, HERO, squares=[(0, 0), (5, 0), (5, 1), (12, 0)])
    assert command.power.choices[command.choice].name.en == "Plain ground"


def test_those_who_cannot_harm_a_swarm_get_out_from_under_it_so_that_it_can_be_burnt():
    bite = Weapon(id="swarm", name="Swarm", dice="1d6", natural="primary", automatic=True, reach=0)
    spiders = BEAST.but(size="diminutive", subtypes=("swarm",), max_hp=9, speeds={"land": 20}, items=(bite,))
    table, guard, swarm = seat(OGRE, spiders.but(immunities=("bludgeoning", "piercing", "slashing")))
    table.submit(c.SetSide(targets=(guard,), side="party"))
    place(table, {guard: (0, 0), swarm: (0, 0)})
    (move,) = suggest(table.campaign)
    assert max(map(abs, move.waypoints[-1])) == OGRE.speeds["land"] // 5


def rod(feat, charges=3):
    return Gear(id=feat, name="Rod", metamagic=feat, highest_spell=3, charges=charges)


@pytest.mark.parametrize(
    ("key", "charges", "used"),
    [("fireball", 3, "maximize"), ("fireball", 0, None), ("cone_of_cold", 3, None)],
)
def test_the_best_rod_that_suits_a_spell_is_used(key, charges, used):
    """Of 9d6, the most is 54, and half as much again is 47 on average."""
    caster = knowing(key).but(caster_level=9, items=(rod("empower", charges), rod("maximize", charges)))
    foe = BEAST.but(role="pc", max_hp=200)
    assert first_power(caster, foe, squares=[(0, 0), (8, 0)])[0].rod == used


def test_a_rod_of_quickening_gives_two_spells_a_turn():
    caster = knowing("fireball", "magic_missile").but(items=(rod("quicken"),))
    table, it, foe = seat(caster, BEAST.but(role="pc", max_hp=200))
    place(table, {it: (0, 0), foe: (8, 0)})
    assert [one.rod for one in suggest(table.campaign) if isinstance(one, c.UsePower)] == ["quicken", None]


def test_a_foe_that_missiles_would_fell_is_not_dazed_instead():
    daze = Power(name="Daze", range=60, outcomes=(EffectSpec(what="dazed", rounds=3),))
    mage = knowing("magic_missile")
    table, caster, foe = seat(mage.but(powers=(*mage.powers, daze)), OGRE.but(role="pc", bab=15, max_hp=5))
    place(table, {caster: (0, 0), foe: (8, 0)})
    assert suggest(table.campaign)[0].power.key == "magic_missile"


def test_it_comes_nearer_when_its_breath_would_then_catch_more():
    breath = Power(name="Breath", area=Area(shape="cone", feet=30), outcomes=(Hurt(dice="6d6", type="fire"),))
    table, it, *heroes = seat(BEAST.but(powers=(breath,)), HERO, HERO, HERO)
    place(table, {it: (0, 0), **{who: (6 + n, 0) for n, who in enumerate(heroes)}})
    end = after(table.campaign, *suggest(table.campaign))
    assert all(end.creatures[who].wounds for who in heroes)


def test_the_tactics_do_not_suppose_a_boulder_to_hurl():
    command, _ = first_power(knowing("telekinesis").but(caster_level=12), HERO, squares=[(0, 0), (8, 0)])
    assert command is None or command.choice != 0
