import pytest

from limiar.model.amounts import Duration, Scale
from limiar.model.payloads import Course, EffectSpec
from limiar.text.language import using_language
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.typed import TypingError, as_text, as_value

LASTS, EVERY, ONSET = shape_of(EffectSpec, "rounds"), shape_of(Course, "every"), shape_of(Course, "onset")
TIMES = shape_of(Scale, "times")


@pytest.mark.parametrize(
    ("shape", "text", "value"),
    [
        (LASTS, "3", 3),
        (LASTS, "10 min", 100),
        (LASTS, "2h", 1200),
        (LASTS, "1 DIA", 14_400),
        (LASTS, "1d4+1", Duration(dice="1d4+1")),
        (LASTS, "1d4 minutos", Duration(dice="1d4", unit="minutes")),
        (LASTS, "", None),
        (EVERY, "1 d", 14_400),
        (ONSET, "1 day", Duration(dice="1", unit="days")),
        (TIMES, "1,5", 1.5),
        (TIMES, "-0.5", -0.5),
    ],
)
@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_a_value_is_read_as_typed_and_as_shown(qapp, shape, text, value, language):
    with using_language(language):
        assert as_value(shape, text) == value
        assert as_value(shape, as_text(shape, value)) == value


@pytest.mark.parametrize(
    ("shape", "text"),
    [
        *((LASTS, text) for text in ("0", "-3", "1d", "x", "3 years", "70 days", "²", "9" * 5000)),
        (EVERY, "1d4"),
        (EVERY, ""),
        *((TIMES, text) for text in ("nan", "1e9", "101", "")),
    ],
)
def test_a_bad_one_is_refused(qapp, shape, text):
    with pytest.raises(TypingError):
        as_value(shape, text)
