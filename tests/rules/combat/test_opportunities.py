"""An attack of opportunity comes before the act that provoked it, and foes react by default."""

import pytest

from cast import OGRE, VALERIA, afflict, biter, conditions, offers, only, place, play, seat
from limiar.content.catalogue import catalogue
from limiar.model import commands as c
from limiar.model.events import Attacked, Damaged, EffectEnded, SpellLost
from limiar.model.payloads import Hurt
from limiar.model.powers import Power
from limiar.rules.field.battlefield import threatened_squares
from limiar.text.events import event_text
from limiar.text.language import using_language

HERO = VALERIA.but(role="companion")  # with no hero point to offer
RAY = Power(name="Ray", spell_level=2, touch="ranged", outcomes=(Hurt(dice="4d6", type="fire"),))
WHIP = next(item for item in catalogue()["exotic"] if item.id == "whip")


def beside(*sheets):
    table, *ids = seat(*sheets)
    place(table, dict(zip(ids, [(5, 5), (6, 5)], strict=True)))
    return table, *ids


def cut_down_on_its_way():
    """It means to walk six squares, and leaves her reach from the second."""
    table, it, her = seat(OGRE.but(size="medium", max_hp=1, abilities={"con": 1}), HERO)
    place(table, {it: (0, 0), her: (3, 1)})
    shaken = afflict(table, it, "shaken", rounds=2)
    table.submit(c.Move(who=it, waypoints=tuple((x, 0) for x in range(1, 7))))
    while table.question:
        table.answer(18) if table.question.topic == "attack" else table.take_default()
    assert table.campaign.creatures[it].dead
    return table, it, shaken


def test_one_cut_down_as_it_walks_is_told_to_have_gone_only_so_far():
    table, *_ = cut_down_on_its_way()
    with using_language("en"):
        assert [event_text(event) for event in table.log[-2:]] == ["Ogre dies.", "Ogre had moved 3 m."]


def test_what_runs_out_on_a_corpse_is_not_logged_but_what_the_gm_takes_off_is():
    table, it, _ = cut_down_on_its_way()
    for _ in range(3):
        table.submit(c.NextTurn())
    assert "shaken" not in conditions(table, it)
    assert not any(isinstance(event, EffectEnded) for event in table.log)
    table, it, shaken = cut_down_on_its_way()
    assert only(play(table, c.EndEffects(effects=(shaken,))), EffectEnded).who.id == it


def test_a_caster_beside_an_ogre_is_struck_first_and_can_lose_the_spell():
    table, her, ogre = beside(HERO, OGRE)
    table.submit(c.UsePower(who=her, power=RAY.but(touch=None), targets=(ogre,)))
    assert (table.question.topic, table.question.options[0].key) == ("opportunity", "yes")
    for answer in ("yes", 15, 13):  # 10 past her DR
        table.answer(answer)
    assert (table.question.check, table.question.against.total) == ("concentration", 10 + 10 + 2)
    table.answer(5)
    assert (type(table.log[-1]), table.numbers(ogre).hp) == (SpellLost, 30)


def test_whoever_stands_up_is_struck_while_still_prone():
    table, her, _ = beside(HERO, OGRE)
    afflict(table, her, "prone")
    events = play(table, c.TakeAction(who=her, action="stand_up"), "yes", 7, 9)
    assert (only(events, Attacked).defense.total, conditions(table, her)) == (14, [])


def test_a_foes_parry_is_on_the_d20_and_the_programs_dice_do_not_stop_for_it():
    table, her, guard = seat(HERO, VALERIA.but(role="npc", max_hp=999))
    table.submit(c.Attack(who=her, target=guard, full=True))
    assert offers(table) == {"parry:shield": 26, "parry:sword": 22}
    table.take_default()
    assert (table.question, sum(isinstance(event, Attacked) for event in table.log)) == (None, 2)


@pytest.mark.parametrize(("reactions", "first"), [("automatic", ()), ("brief", ("yes",))])
@pytest.mark.parametrize(("rider", "condition"), [("trip", "prone"), ("grab", "grappled")])
def test_an_opportunity_brings_its_rider_which_stops_the_move(reactions, first, rider, condition):
    table, her, troll = beside(HERO, biter(rider))
    table.submit(c.SetReactions(targets=(troll,), reactions=reactions))
    play(table, c.Move(who=her, waypoints=((0, 5),)), *first, 12, 8, 14)
    places = table.campaign.fight.combatants
    assert (conditions(table, her), places[her].square, places[troll].square) == ([condition], (5, 5), (6, 5))


def test_a_caster_grabbed_by_the_opportunity_must_concentrate_for_that_too():
    table, her, ogre = beside(HERO, biter("grab"))
    table.submit(c.UsePower(who=her, power=RAY.but(touch=None), targets=(ogre,)))
    for answer in ("yes", 12, 8, 14, 19):
        table.answer(answer)
    assert table.question.against.total == 10 + (10 + 4) + 2


def test_a_ray_provokes_though_it_is_cast_defensively():
    table, her, ogre = beside(HERO, OGRE)
    table.submit(c.UsePower(who=her, power=RAY, targets=(ogre,), defensively=True))
    table.answer(19)
    assert (table.question.topic, table.question.who.id) == ("opportunity", ogre)


@pytest.mark.parametrize(
    ("talents", "topic"), [((), "opportunity"), (("improved_unarmed_strike",), "attack")]
)
def test_an_untrained_punch_provokes_from_an_armed_foe(talents, topic):
    table, her, ogre = beside(HERO.but(items=(), talents=talents), OGRE)
    table.submit(c.Attack(who=her, target=ogre))
    assert table.question.topic == topic


def test_a_brawl_between_the_unarmed_provokes_nothing():
    table, her, ogre = beside(HERO.but(items=()), OGRE.but(items=()))
    table.submit(c.Attack(who=her, target=ogre))
    assert table.question.topic == "attack"


def test_a_whip_threatens_nothing_provokes_and_strikes_next_to_its_wielder():
    table, her, ogre = beside(HERO.but(items=(WHIP,)), OGRE)
    assert threatened_squares(table.campaign, her) == []
    events = play(table, c.Attack(who=her, target=ogre), "no", 15, 7)
    assert only(events, Damaged).who.id == ogre
