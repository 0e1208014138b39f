"""Abilities that need their user at hand: a touch worth walking for, and what it does to whom it holds."""

from cast import OGRE, conditions, place, play, refusal, seat
from casters import WIZARD
from limiar.content.spells import spell
from limiar.forecast.setup import from_sheets
from limiar.forecast.suggestion import suggest
from limiar.forecast.unplayed import unplayed
from limiar.model import commands as c
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from monsters import BEAST, FAILS, HERO, HITS, fort

SLING = Weapon(id="sling", name="Sling", dice="1d10", ranged=True, range=50)
PRIEST = WIZARD.but(role="npc", items=(SLING,), powers=(spell("slay_living").but(daily_uses=1),))
FEELERS = Power(
    name="Feelers",
    cost="move",
    on_held=True,
    save=fort(19),
    outcomes=(EffectSpec(what="paralyzed", rounds=6),),
)


def acts(own, apart):
    table, it, her = seat(own, HERO)
    place(table, {it: (0, 0), her: (apart, 0)})
    return [type(command) for command in suggest(table.campaign)]


def test_a_caster_hurries_up_for_a_deadly_touch_rather_than_sling_stones():
    assert acts(PRIEST, 10) == [c.Move]
    assert acts(PRIEST, 5) == [c.Move, c.UsePower]
    assert acts(PRIEST, 25) == [c.Attack]
    assert acts(PRIEST.but(powers=()), 10) == [c.Attack]


def test_a_foes_weakness_does_not_make_the_verdict_a_floor():
    despair = FEELERS.but(name="Despair", cost="free", on_held=False, range=0, narrated=True)
    assert unplayed(from_sheets([OGRE], [BEAST.but(powers=(despair,))])) == []
    assert unplayed(from_sheets([OGRE], [BEAST.but(powers=(despair.but(range=30),))])) != []


def grappler():
    table, it, her, other = seat(BEAST.but(powers=(FEELERS,)), HERO, OGRE)
    table.submit(c.SetReactions(targets=(her,), reactions="never"))
    place(table, {it: (0, 0), her: (1, 0), other: (0, 1)})
    return table, it, her, other


def test_it_cannot_be_used_on_whom_it_does_not_hold():
    table, it, her, other = grappler()
    assert refusal(table, c.UsePower(who=it, power=FEELERS, targets=(her,))) == "not_in_control"
    assert c.UsePower not in map(type, suggest(table.campaign))
    play(table, c.TryManeuver(who=it, target=her, maneuver="grapple"), HITS + 1)
    assert refusal(table, c.UsePower(who=it, power=FEELERS, targets=(other,))) == "not_in_control"


def test_having_taken_hold_it_spends_its_move_on_it():
    table, it, her, _ = grappler()
    play(table, c.TryManeuver(who=it, target=her, maneuver="grapple"), HITS + 1)
    (command,) = suggest(table.campaign)
    play(table, command, FAILS)
    assert conditions(table, her) == ["grappled", "paralyzed"]
