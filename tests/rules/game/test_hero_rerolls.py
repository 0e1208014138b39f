"""Hero points on damage, on the first initiative, and on a blow that ignores DR."""

import pytest

from cast import OGRE, VALERIA, conditions, offers, play, seat
from limiar.model import commands as c
from limiar.model.events import Damaged, InitiativeSet
from limiar.model.payloads import Reduction
from limiar.table import Table


def damage_taken(table):
    return [event.amount.total for event in table.log if isinstance(event, Damaged)]


def test_damage_is_rolled_again_and_the_second_stands():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, c.Attack(who=her, target=ogre), 10, 7)
    before = table.record
    table.reconsider(*table.afterthoughts, "hero_reroll")
    assert (table.question.topic, str(table.question.dice)) == ("reroll", "1d8+4")
    table.answer(5)
    assert (damage_taken(table), table.numbers(her).hero_points, table.afterthoughts) == ([5 - 4], 0, [])
    after = table.record
    table.undo()
    table.undo()
    assert table.record == before
    table.redo()
    table.redo()
    assert table.record == after


def test_the_later_blows_of_a_full_attack_keep_their_dice():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, c.Attack(who=her, target=ogre, full=True), 10, 6, 10, 9)
    table.reconsider(table.afterthoughts[0], "hero_reroll")
    table = Table(table.record)
    table.answer(12)
    assert (table.question, damage_taken(table)) == (None, [12 - 4, 9 - 4])


def test_a_monsters_damage_is_not_rolled_again():
    table, ogre, her = seat(OGRE, VALERIA)
    play(table, c.Attack(who=ogre, target=her), 15, 9)
    assert table.afterthoughts == []


@pytest.mark.parametrize(
    ("key", "answers", "total"), [("hero_after", (), 10 + 2 + 4), ("hero_reroll", (15,), 17)]
)
def test_a_point_helps_the_initiative_that_opens_a_fight(key, answers, total):
    table = Table()
    table.submit(c.AddCreatures(sheets=(VALERIA, OGRE)))
    her, ogre = table.campaign.creatures
    table.submit(c.Join(targets=(her, ogre)))
    faces = iter((10, 15))
    table.throw = lambda _: next(faces)
    play(table, c.StartFight())
    assert table.campaign.fight.active == ogre
    table.reconsider(*table.afterthoughts, key)
    for face in answers:
        table.answer(face)
    assert [event.initiative for event in table.log if isinstance(event, InitiativeSet)] == [total, 14]
    assert (table.campaign.fight.active, table.numbers(her).hero_points) == (her, 0)


def test_reactions_set_to_never_hide_no_hero_point():
    table, her, ogre = seat(VALERIA, OGRE.but(natural_armor=20))
    table.submit(c.SetReactions(targets=(her,), reactions="never"))
    table.submit(c.Attack(who=her, target=ogre))
    assert "hero_before" in offers(table)


def test_the_special_action_passes_all_dr_for_one_blow():
    table, her, ogre = seat(VALERIA, OGRE.but(reductions=(Reduction(amount=5),)))
    play(table, c.SpendHeroPoint(who=her, use="special_action", ignores_dr=True), "yes")
    play(table, c.Attack(who=her, target=ogre, full=True), 10, 12, 10, 12)
    assert (damage_taken(table), conditions(table, her)) == ([12, 12 - 4 - 5], [])
