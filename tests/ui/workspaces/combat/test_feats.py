"""Feats at the table, with nothing to remember."""

from featured import DUMMY, knowing
from limiar.model import commands as c
from limiar.rules.stats.numbers import Numbers


def test_vital_strike_is_on_the_attacks_button(sit):
    gm, *_ = sit(knowing("Vital Strike"), DUMMY)
    assert any("2d8+4" in text for text in gm.buttons())


def test_cleave_is_offered_on_the_strip(sit):
    gm, her, first, second = sit(knowing("Cleave"), DUMMY, DUMMY)
    gm.desk.submit(c.SetReactions(targets=(first, second), reactions="never"))
    gm.desk.submit(c.Place(squares={her: (1, 1), first: (2, 1), second: (2, 2)}))
    gm.desk.submit(c.Attack(who=her, target=first))
    for typed in ("10", "5", "", "10", "6"):
        gm.enter(typed)
    assert [Numbers.of(gm.desk.campaign, foe).hp for foe in (first, second)] == [195, 194]
