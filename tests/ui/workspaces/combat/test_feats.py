"""Feats at the table, with nothing to remember."""

from featured import DUMMY, knowing
from limiar.model import commands as c
from limiar.rules.stats.numbers import Numbers
from limiar.ui.kit.labels import tooltip_text
from limiar.ui.parts.prompt.wording import advice


def test_vital_strike_is_on_the_attacks_button(sit):
    gm, *_ = sit(knowing("Vital Strike"), DUMMY)
    tip = tooltip_text(gm.buttons()["Longsword +12 · 2d8+4 · vital"])
    assert "With Vital Strike's 1d8. Any other blow deals 1d8+4." in tip


def test_the_strip_says_that_vital_strike_rules_out_cleave(sit):
    gm, her, first, second = sit(knowing("Vital Strike", "Cleave"), DUMMY, DUMMY)
    gm.desk.submit(c.Place(squares={her: (1, 1), first: (2, 1), second: (2, 2)}))
    gm.desk.submit(c.Attack(who=her, target=first))
    assert [choice.text for choice in gm.screen.strip.asking.options.choices] == ["Vital Strike", "Cleave"]
    assert "goes with none of the others" in advice(gm.desk.table.question)


def test_cleave_is_offered_on_the_strip(sit):
    gm, her, first, second = sit(knowing("Cleave"), DUMMY, DUMMY)
    gm.desk.submit(c.SetReactions(targets=(first, second), reactions="never"))
    gm.desk.submit(c.Place(squares={her: (1, 1), first: (2, 1), second: (2, 2)}))
    gm.desk.submit(c.Attack(who=her, target=first))
    for typed in ("10", "5", "", "10", "6"):
        gm.enter(typed)
    assert [Numbers.of(gm.desk.campaign, foe).hp for foe in (first, second)] == [195, 194]
