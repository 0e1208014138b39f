"""What the GM does while a question is open."""

from cast import OGRE, VALERIA, afflict, hurt, play, seat
from limiar.model import commands as c
from limiar.model.payloads import Hurt
from limiar.model.powers import Power
from monsters import HERO


def test_damage_already_dealt_stands():
    table, ogre, her = seat(OGRE, VALERIA)
    play(table, hurt(her, 10))
    table.submit(c.Attack(who=ogre, target=her))
    table.answer(15)
    table.answer(20)
    assert table.question.topic == "second_wind"
    afflict(table, ogre, "stunned")
    assert (table.question.topic, table.numbers(her).hp) == ("second_wind", 72 - 7 - 17)


def test_a_ray_can_be_interrupted():
    table, ogre, her = seat(OGRE, VALERIA)
    ray = Power(name="Ray", touch="ranged", outcomes=(Hurt(dice="4d6", type="fire"),))
    table.submit(c.UsePower(who=ogre, power=ray, targets=(her,)))
    table.submit(c.SpendHeroPoint(who=her, use="act_now"))
    table.submit(hurt(ogre, 99))
    table.answer("resume")
    assert (table.question, table.numbers(her).hp) == (None, 72)


def test_an_opportunity_can_be_interrupted():
    table, squire, ogre, her = seat(HERO, OGRE, VALERIA)
    table.submit(c.TryManeuver(who=squire, target=ogre, maneuver="trip"))
    table.answer("yes")
    table.submit(c.SpendHeroPoint(who=her, use="act_now"))
    afflict(table, ogre, "stunned")
    table.answer("resume")
    assert (table.question.topic, table.numbers(squire).hp) == ("maneuver", 72)


def test_cancelling_a_reroll_keeps_the_first_roll():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, c.Attack(who=her, target=ogre), 15, 12)
    before = (table.campaign, table.log)
    table.reconsider(table.afterthoughts[0], "hero_reroll")
    table.cancel()
    assert (table.question, table.campaign, table.log) == (None, *before)


def test_a_copy_of_one_who_has_thrown_everything_comes_armed():
    table, ogre, her = seat(OGRE, HERO)
    play(table, c.Attack(who=ogre, target=her, weapon="javelin"), 2)
    table.submit(c.AddCopies(sheet=table.numbers(ogre).sheet))
    assert list(table.campaign.creatures.values())[-1].sheet.item("javelin") == OGRE.item("javelin")
