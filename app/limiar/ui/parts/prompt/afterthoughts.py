"""Hero points on rolls that play did not stop for: damage, and the initiative that opens a fight."""

from functools import partial

from limiar.rules.replay import Afterthought
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice
from limiar.ui.parts.prompt.wording import afterthought_text


def afterthought_choices(desk: Desk, afterthoughts: list[Afterthought], who: str) -> list[Choice]:
    return [
        Choice(
            afterthought_text(one.question, option),
            partial(desk.reconsider, one, option.key),
            icon="hero-point",
        )
        for one in afterthoughts
        if one.question.who.id == who
        for option in one.question.options[1:]
    ]


def worth_offering(afterthought: Afterthought) -> bool:
    """Whether it is worth pointing out. Any of them can be taken from the hero's own menu."""
    question = afterthought.question
    return question.dice is None or (question.options[0].value or 0) < question.dice.mean
