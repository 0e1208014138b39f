"""What came of an act, as it shows for a moment on a token."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from limiar.model import events as e
from limiar.model.base import Text
from limiar.model.vocabulary import SAVES

# fmt: off
Verdict: TypeAlias = Literal[
    "hit", "miss", "parried", "concealed", "image", "critical", "fumble", "card",
    "damage", "nonlethal", "healed", "dropped", "climbed", "saved", "failed", "resisted",
]
# fmt: on


class Result(NamedTuple):
    who: str
    verdict: Verdict
    amount: int | None = None  # hit points, or the step that it is now on; None where that is a secret
    name: Text = ""  # of a card


def result_of(event: e.Event) -> Result | None:
    match event:
        case e.Attacked():
            return Result(event.target.id, event.outcome)
        case e.ConfirmationRolled(confirmed=True):
            return Result(event.who.id, event.threat)
        case e.CardDrawn():
            return Result(event.who.id, "card", name=event.card.name)
        case e.Damaged():
            return Result(event.who.id, "nonlethal" if event.nonlethal else "damage", event.amount.total)
        case e.Healed() if event.amount:
            return Result(event.who.id, "healed", event.amount)
        case e.TrackMoved():
            return Result(event.who.id, "dropped" if event.after > event.before else "climbed", event.after)
        case e.CheckRolled(purpose="spell_resistance", success=False) if event.target:
            return Result(event.target.id, "resisted")
        case e.CheckRolled() if event.check in SAVES and event.success is not None:
            return Result(event.who.id, "saved" if event.success else "failed")
    return None


def results_of(events: Iterable[e.Event]) -> list[Result]:
    return [result for result in map(result_of, events) if result]
