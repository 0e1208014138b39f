"""A d20 roll's total, which opens into its terms, and the arithmetic that follows it in small words."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.events import Roll
from limiar.text.figures import figure
from limiar.text.language import translate
from limiar.text.spans import Spans, explained


def roll_total(title: str, roll: Roll) -> Spans:
    die = "d20" if roll.counts == roll.face else translate("Log", "Natural {face}").format(face=roll.face)
    return explained(title, Breakdown(roll.total, (Term("rolled", roll.counts, name=die), *roll.bonus.terms)))


def roll_sum(roll: Roll) -> str:
    """Such as "d20 (17) + 7", kept on one line."""
    face = str(roll.face) if roll.counts == roll.face else f"{roll.face} → {figure(roll.counts)}"
    bonus = roll.bonus.total
    return f"d20 ({face}) {'−' if bonus < 0 else '+'} {abs(bonus)}".replace(" ", "\N{NO-BREAK SPACE}")
