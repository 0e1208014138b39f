"""`but` fills one of pydantic's slots and `Frozen` hides the rest, so it must fail here if they change."""

import pickle

from pydantic import BaseModel

from cast import VALERIA


def test_pydantic_has_no_slot_that_but_leaves_unset():
    assert set(BaseModel.__slots__) == {
        "__dict__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
    }


def test_a_changed_copy_is_what_validation_would_have_made():
    quick, checked = VALERIA.but(max_hp=5), VALERIA.edited(max_hp=5)
    assert (quick, quick.model_dump_json(), repr(quick)) == (
        checked,
        checked.model_dump_json(),
        repr(checked),
    )
    assert pickle.loads(pickle.dumps(quick)) == quick.model_copy(deep=True) == checked
    assert VALERIA.max_hp == 72


def test_a_changed_copy_hashes_by_its_new_values():
    sword = VALERIA.item("sword")
    assert {sword, sword.but(threat=18), sword.edited(threat=18)} == {sword, sword.edited(threat=18)}
