import pytest
from hypothesis import given
from hypothesis import strategies as st

from limiar.model.dice import Dice, DiceError, parse_dice


@pytest.mark.parametrize(
    ("text", "normal", "lowest", "highest"),
    [
        ("2d8+7", "2d8+7", 9, 23),
        (" D20 ", "1d20", 1, 20),
        ("1d6 + 2D6 − 1", "3d6-1", 2, 17),
        ("d%", "1d100", 1, 100),
        ("10-1d4", "-1d4+10", 6, 9),
        ("17", "17", 17, 17),
    ],
)
def test_expressions(text, normal, lowest, highest):
    dice = parse_dice(text)
    assert (str(dice), dice.lowest, dice.highest) == (normal, lowest, highest)


@pytest.mark.parametrize("text", ["", "d", "2d", "1 2", "2d6+", "0d6", "1d0", "1,5", "2x6", "1d6d6", "٣"])
def test_nonsense_is_refused(text):
    with pytest.raises(DiceError, match="syntax"):
        parse_dice(text)


@pytest.mark.parametrize("text", ["201d6", "150d6+51d4", "1d1001", "100001", "1+" * 60 + "1"])
def test_the_limits(text):
    with pytest.raises(DiceError, match="too_big"):
        parse_dice(text)


@given(
    st.dictionaries(st.integers(1, 1000), st.integers(-40, 40).filter(bool), max_size=4),
    st.integers(-999, 999),
)
def test_what_is_written_reads_back(groups, flat):
    dice = Dice(tuple((count, sides) for sides, count in groups.items()), flat)
    assert parse_dice(str(dice)) == dice


@given(st.text("0123456789dD+- %x", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        dice = parse_dice(text)
    except DiceError:
        return
    assert dice.lowest <= dice.highest
    assert parse_dice(str(dice)) == dice
