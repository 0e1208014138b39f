import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, hurt, play, refusal, seat
from limiar.content.spells import from_an_item
from limiar.model.commands import Bestow, NextTurn, PassEffects, TakeAction, UsePower
from limiar.model.powers import Power


@pytest.fixture
def fight():
    return seat(VALERIA, OGRE, TROLL.but(immunities=("frightened", "poison")))


def records(table, who):
    return table.campaign.creatures[who].effects


def passing(table, who, *targets, **fields):
    return PassEffects(who=who, effects=tuple(e.id for e in records(table, who)), targets=targets, **fields)


def test_a_copy_ends_at_the_same_moment_as_its_original(fight):
    table, valeria, ogre, troll = fight
    afflict(table, ogre, "blinded", rounds=2, dc=17)
    for _ in range(4):  # a round, and into the ogre's turn
        table.submit(NextTurn())
    table.submit(passing(table, ogre, troll))
    assert [(e.what, e.rounds, e.dc) for e in records(table, troll)] == [("blinded", 1, 17)]
    table.submit(NextTurn())
    assert conditions(table, ogre) == conditions(table, troll) == ["blinded"]
    table.submit(NextTurn())
    assert table.campaign.fight.active == valeria
    assert conditions(table, ogre) == conditions(table, troll) == []


def test_a_move_takes_the_steps_along(fight):
    table, valeria, ogre, _ = fight
    afflict(table, valeria, "frightened")
    table.submit(passing(table, valeria, ogre, move=True))
    assert [table.numbers(who).track.step for who in (valeria, ogre)] == [0, 2]
    table.undo()
    assert [table.numbers(who).track.step for who in (valeria, ogre)] == [2, 0]


def test_what_nobody_can_take_stays_where_it_is(fight):
    table, valeria, ogre, troll = fight
    afflict(table, valeria, "frightened")
    assert refusal(table, passing(table, valeria, troll, move=True)) == "immune"
    table.submit(passing(table, valeria, troll, ogre, move=True))
    assert [conditions(table, who) for who in (valeria, ogre, troll)] == [[], ["frightened"], []]


def test_moved_to_a_group_that_holds_its_bearer_it_stays_there_too(fight):
    table, _, ogre, troll = fight
    afflict(table, ogre, "prone")
    table.submit(passing(table, ogre, ogre, troll, move=True))
    assert conditions(table, ogre) == conditions(table, troll) == ["prone"]


def test_of_two_alike_the_longer_stays(fight):
    table, _, ogre, troll = fight
    afflict(table, ogre, "dazed", rounds=5)
    afflict(table, troll, "dazed", rounds=2)
    assert refusal(table, passing(table, troll, ogre)) == "already_has"
    table.submit(passing(table, ogre, troll))
    assert [effect.rounds for effect in records(table, troll)] == [5]


def test_negative_levels_add_up(fight):
    table, valeria, ogre, _ = fight
    for who in (valeria, ogre):
        afflict(table, who, "drained")
    table.submit(passing(table, ogre, valeria))
    assert table.numbers(valeria).track.step == 2


def test_a_spell_keeps_its_source_and_does_not_stack_with_itself(fight):
    table, valeria, ogre, _ = fight
    before = table.numbers(ogre).attack("club").bonus.total
    play(table, Bestow(power=from_an_item("bless").but(caster_level=3), targets=(valeria,)))
    table.submit(passing(table, valeria, ogre))
    (copy,) = records(table, ogre)
    assert (copy.source, copy.origin.caster_level, copy.rounds) == ("bless", 3, 30)
    assert table.numbers(ogre).attack("club").bonus.total == before + 1
    assert refusal(table, passing(table, valeria, ogre)) == "already_has"


def test_what_is_on_an_item_finds_one_of_the_new_bearer(fight):
    table, valeria, ogre, troll = fight
    play(table, Bestow(power=from_an_item("magic_weapon"), targets=(valeria,)))
    table.submit(passing(table, valeria, ogre, move=True))
    assert [effect.item for effect in records(table, ogre)] == ["club"]
    afflict(table, valeria, "broken", item="shield")
    assert refusal(table, passing(table, valeria, troll)) == "nothing_to_break"
    table.submit(passing(table, valeria, ogre))
    assert OGRE.item(records(table, ogre)[-1].item)


def test_temporary_hit_points_go_as_many_as_are_left(fight):
    table, valeria, ogre, _ = fight
    afflict(table, valeria, "custom", name="Vigor", temporary_hp={"dice": "10"})
    play(table, hurt(valeria, 4, "untyped"))
    table.submit(passing(table, valeria, ogre, move=True))
    assert [table.campaign.creatures[who].temporary_hp for who in (valeria, ogre)] == [0, 6]


def test_a_moved_grapple_takes_its_holder_along(fight):
    table, valeria, ogre, troll = fight
    afflict(table, valeria, "grappled", partner=troll)
    assert refusal(table, passing(table, valeria, troll)) == "already_has"
    table.submit(passing(table, valeria, ogre, move=True))
    assert conditions(table, valeria) == []
    assert [(e.partner, e.in_control) for e in records(table, troll)] == [(ogre, True)]


def test_a_poison_passes_with_its_course_but_not_to_the_immune(fight):
    table, valeria, ogre, troll = fight
    venom = Power(
        name="Venom",
        cost="free",
        descriptors=("poison",),
        save={"save": "fort", "dc": 40},
        course={"every": 1, "times": "4"},
        outcomes=({"do": "sap", "ability": "str", "dice": "1"},),
    )
    table.submit(UsePower(who=valeria, power=venom, targets=(ogre,), force=True))
    while table.question:
        table.take_default()
    assert refusal(table, passing(table, ogre, troll)) == "immune"
    table.submit(passing(table, ogre, valeria))
    assert records(table, valeria)[0].affliction == records(table, ogre)[0].affliction is not None


def test_a_stance_is_its_bearers_own(fight):
    table, valeria, ogre, _ = fight
    play(table, TakeAction(who=valeria, action="total_defense"))
    assert refusal(table, passing(table, valeria, ogre, force=True)) == "its_own"


def test_an_effect_that_is_gone_is_refused(fight):
    table, valeria, ogre, _ = fight
    assert refusal(table, PassEffects(who=valeria, effects=("99",), targets=(ogre,))) == "gone"
