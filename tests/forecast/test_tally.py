import pytest

from limiar.forecast.simulation import MemberOutcome, Result
from limiar.forecast.tally import Tally


def fights(count, lost):
    return [
        Result(
            n, "foes" if lost(n) else "party", 1, (MemberOutcome("hp" if lost(n) else None, False, 0, 0, 0),)
        )
        for n in range(count)
    ]


def test_a_rout_stops_at_the_first_look_whatever_the_order_with_a_wider_margin():
    tally, results = Tally(200), fights(200, lambda n: True)
    for result in reversed(results):
        tally.add([result])
    assert (tally.finished, tally.summary.fights) == (True, 50)
    # With no victory, Wilson's interval runs from 0 to z² / (n + z²).
    assert tally.summary.margin == pytest.approx(2.78**2 / (50 + 2.78**2) / 2)
    tally.go_on()
    assert not tally.finished
    tally.add(results[50:])
    assert (tally.finished, tally.summary.fights) == (True, 200)
    assert tally.summary.margin == pytest.approx(1.96**2 / (200 + 1.96**2) / 2)


def test_a_fight_on_the_line_between_two_verdicts_is_played_to_the_end():
    tally = Tally(1000)
    tally.add(fights(1000, lambda n: n % 10 == 0))
    assert (tally.summary.fights, tally.summary.early) == (1000, False)
