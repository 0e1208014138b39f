"""Bonuses that apply by themselves when their condition holds."""

import pytest

from cast import OGRE, having, hurt, place, play, seat
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.events import EffectEnded, LifeChanged
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers
from monsters import BEAST, HERO

BOW = Weapon(id="bow", name="+1 composite longbow", dice="1d8", ranged=True, range=100, heft="two_handed")


def bonus(**needs):
    return Feature(
        name="Knack", modifiers=[Modifier(stat=stat, value=2, **needs) for stat in ("attack", "damage")]
    )


def gain(table, who, target, base):
    """To the attack roll, and to the damage."""
    table.submit(c.Attack(who=who, target=target, force=True))
    attack = table.question.bonus.total
    table.answer(18)
    found = (attack - base[0], table.question.dice.flat - base[1])
    table.cancel()
    return found


@pytest.mark.parametrize(("kind", "attack"), [("longsword", 14), ("sword", 12), ("longbow", 12)])
def test_with_one_kind_of_weapon(kind, attack):
    assert Numbers.fresh(having(HERO, bonus(weapon=kind))).attack("sword").bonus.total == attack


@pytest.mark.parametrize(("squares", "more"), [(6, 2), (7, 0)])
def test_within_30_feet(squares, more):
    knack = bonus(only="ranged", when=("within_30_feet",), weapon="longbow")
    table, her, foe = seat(having(HERO.but(items=(BOW,)), knack), BEAST)
    place(table, {her: (0, 0), foe: (squares, 0)})
    assert gain(table, her, foe, (10, 0)) == (more, more)


def test_against_a_kind_of_foe():
    table, her, beast, ogre = seat(having(HERO, bonus(foe="magical_beast")), BEAST, OGRE)
    assert [gain(table, her, foe, (12, 4)) for foe in (beast, ogre)] == [(2, 2), (0, 0)]


def test_against_the_foe_that_it_has_marked():
    mark = EffectSpec(what="custom", marks=True, modifiers=bonus(when=("marked",)).modifiers)
    table, her, one, other = seat(HERO, BEAST, BEAST)
    play(
        table, c.UsePower(who=her, power=Power(name="Smite", cost="swift", outcomes=(mark,)), targets=(one,))
    )
    assert [gain(table, her, foe, (12, 4)) for foe in (one, other)] == [(2, 2), (0, 0)]


def test_by_what_it_wears():
    poise = Feature(name="Poise", modifiers=(Modifier(stat="ac", value=3, when=("unarmored",)),))
    gains = [
        Numbers.fresh(having(one, poise)).ac.total - Numbers.fresh(one).ac.total for one in (BEAST, HERO)
    ]
    assert gains == [3, 0]


def test_a_mark_ends_after_its_foe_has_died():
    mark = EffectSpec(what="custom", marks=True, modifiers=bonus(when=("marked",)).modifiers)
    table, her, foe = seat(HERO, BEAST)
    smite = Power(name="Smite", cost="swift", outcomes=(mark,))
    play(table, c.UsePower(who=her, power=smite, targets=(foe,)))
    told = [type(event) for event in play(table, hurt(foe, 200))]
    assert told[-2:] == [LifeChanged, EffectEnded]
    assert table.campaign.creatures[her].effects == ()
