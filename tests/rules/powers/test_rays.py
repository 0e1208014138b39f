"""What a ray or a touch shares with a weapon's blow."""

import pytest

from cast import afflict, having, place, seat
from casters import WIZARD, cast, casting
from limiar.content.feats import feat
from limiar.model.sheet import Sheet

DUMMY = Sheet(name="Dummy", max_hp=200, lacks=("threshold",))


@pytest.mark.parametrize(("column", "dice"), [(6, "4d6+1"), (7, "4d6")])
def test_point_blank_shot_adds_to_a_ray_within_thirty_feet(column, dice):
    table, it, foe = seat(having(WIZARD, feat("point_blank_shot")), DUMMY)
    place(table, {it: (0, 0), foe: (column, 0)})
    table.submit(casting(it, "scorching_ray", foe))
    table.answer(15)
    assert str(table.question.dice) == dice


def test_deadly_aim_adds_nothing_to_a_ray():
    table, it, foe = seat(having(WIZARD, feat("deadly_aim").but(use="always")), DUMMY)
    table.submit(casting(it, "scorching_ray", foe))
    table.answer(15)
    assert str(table.question.dice) == "4d6"


def test_one_ray_of_a_spell_is_a_sneak_attack():
    table, it, foe = seat(WIZARD.but(sneak_dice=2), DUMMY)
    afflict(table, foe, "blinded")
    cast(table, it, "scorching_ray", [foe, foe], 15, 10, 7, 15, 10)
    assert table.campaign.creatures[foe].wounds == 10 + 7 + 10
