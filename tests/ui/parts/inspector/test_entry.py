from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from limiar.model.commands import GrantTemporaryHp
from limiar.ui.parts.inspector.entry import EntryError, read_entry

WHO = ("1",)
FLAMING = [("2d6+3", "slashing"), ("1d6", "fire")]


@pytest.mark.parametrize(
    ("typed", "parts", "counts_as", "nonlethal"),
    [
        (" -17 ", [("17", "physical")], (), False),
        ("2d6 + 3 Fire", [("2d6+3", "fire")], (), False),
        ("3D6 de ÁCIDO", [("3d6", "acid")], (), False),
        ("8elec", [("8", "electricity")], (), False),
        ("4 de energia negativa", [("4", "negative")], (), False),
        ("2d6+3 slashing + 1d6 fire", FLAMING, (), False),
        ("2d6+3 cortante mágico e 1d6 de fogo", FLAMING, ("magic",), False),
        ("2d6+3 slashing, d6 fire", FLAMING, (), False),
        ("9 magic, silver", [("9", "physical")], ("magic", "silver"), False),
        ("9 cold", [("9", "cold")], (), False),
        ("9 cold iron", [("9", "physical")], ("cold_iron",), False),
        ("9 ferro frio", [("9", "physical")], ("cold_iron",), False),
        ("9 não-letal", [("9", "physical")], (), True),
        ("9 nonlethal cold", [("9", "cold")], (), True),
    ],
)
def test_damage_reads_as_typed(typed, parts, counts_as, nonlethal):
    damage = read_entry(typed, WHO)
    assert [(part.dice, part.type) for part in damage.parts] == parts
    assert (damage.counts_as, damage.nonlethal) == (counts_as, nonlethal)


@pytest.mark.parametrize("typed", ["5 temp", "+5 temporary hp", "5 PA temporários"])
def test_temporary_hit_points(typed):
    assert read_entry(typed, WHO) == GrantTemporaryHp(targets=WHO, dice="5")


@pytest.mark.parametrize(
    "typed",
    [
        *("fire", "0", "1,5", "5 banana", "+5 fire", "999d6", "5 fire 3", "--5", "5 fire cold"),
        *("1d8+4 + 1d6 fire", "5 temp fire", "-5 temp", "5 fire - 2 cold"),
    ],
)
def test_what_is_wrong_or_unclear_is_refused(typed):
    with pytest.raises(EntryError):
        read_entry(typed, WHO)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from([*"+-,e d5²ß_", "2d6", " fire", " temp", " de ", "cold ", "iron"])))
def test_anything_typed_is_read_or_refused(pieces):
    with suppress(EntryError):
        assert read_entry("".join(pieces), WHO).targets == WHO
