"""Cleave is chosen where a second foe makes it the better attack."""

import pytest

from cast import having, place, seat
from limiar.forecast.suggestion import chosen, suggest
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.powers import Feature
from monsters import BEAST, HERO

CLEAVER = HERO.but(talents=("cleave",))


def facing_two(sheet, second):
    table, her, one, other = seat(sheet, BEAST, BEAST)
    place(table, {her: (0, 0), one: (1, 0), other: second})
    return table, her, one


@pytest.mark.parametrize(("second", "full"), [((1, 1), False), ((-1, 0), True)])
def test_it_gives_up_a_full_attack_only_for_foes_side_by_side(second, full):
    # Too low a base attack for deadly strike, and a second blow at -10.
    table, _, _ = facing_two(CLEAVER.but(bab=5, items=(HERO.items[0].but(routine=(0, -10)),)), second)
    assert [command.full for command in suggest(table.campaign) if isinstance(command, c.Attack)] == [full]


@pytest.mark.parametrize(("times", "feat"), [(2, "feat:cleave"), (6, "feat:vital")])
def test_it_weighs_a_second_blow_against_vital_strikes_dice(times, feat):
    # A second 1d8+10, with power attack, is worth more than one more d8 and less than five.
    vital = Feature(name="Vital Strike", modifiers=(Modifier(stat="vital_dice", value=times),))
    table, her, one = facing_two(having(CLEAVER, vital), (1, 1))
    table.submit(c.Attack(who=her, target=one))
    assert chosen(table.campaign, table.question) == feat
