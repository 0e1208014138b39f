import pytest
from hypothesis import given
from hypothesis import strategies as st

from limiar.text.language import using_language
from limiar.text.units import (
    current_units,
    distance_text,
    parse_distance,
    parse_weight,
    set_units,
    weight_text,
)


@pytest.fixture(autouse=True)
def _metric():
    before = current_units()
    set_units("metric")
    yield
    set_units(before)


@pytest.mark.parametrize("language", ["en", "pt_BR"])
@pytest.mark.parametrize("text", ["1,5", "1.5", " 1,50 M ", "1.5m", "1,5\xa0metros", "5 ft.", "5 PÉS", "5'"])
def test_one_square_however_it_is_typed(language, text):
    with using_language(language):
        assert parse_distance(text) == 5


def test_a_bare_number_is_in_the_gms_units_whatever_the_language():
    assert (parse_distance("9"), parse_weight("1"), parse_weight("2 lb")) == (30, 2, 2)
    with using_language("pt_BR"):
        assert (distance_text(5), distance_text(100), weight_text(3)) == ("1,5 m", "30 m", "1,5 kg")
        set_units("imperial")
        assert (distance_text(5), weight_text(3)) == ("5 pés", "3 lb")
    assert (parse_distance("9"), parse_distance("9 m"), parse_weight("1 kg")) == (9, 30, 2)


@pytest.mark.parametrize("parse", [parse_distance, parse_weight])
@pytest.mark.parametrize("text", ["", "far", "-3", "nan", "1e3", "1,5,5", "3 km", "1 5", "999999999"])
def test_anything_else_is_refused_with_an_example(parse, text):
    with using_language("en"), pytest.raises(ValueError, match="such as"):
        parse(text)


@pytest.mark.parametrize("text", ["1.500", "1,500"])
def test_a_separator_that_may_mean_thousands_is_not_guessed_at(text):
    with using_language("en"), pytest.raises(ValueError, match="two ways"):
        parse_weight(text)


@given(st.integers(0, 10_000), st.sampled_from(["metric", "imperial"]), st.sampled_from(["en", "pt_BR"]))
def test_what_is_shown_reads_back_the_same(number, units, language):
    set_units(units)
    with using_language(language):
        assert parse_distance(distance_text(number)) == number
        assert parse_weight(weight_text(number / 10)) == pytest.approx(number / 10)
