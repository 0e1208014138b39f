"""What came of an act, as it shows for a moment on a token."""

from collections.abc import Iterable, Iterator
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


def _result(event: e.Event, struck: str | None) -> Result | None:
    """A critical and its card show on whoever was last `struck`, and a fumble on whoever made it."""
    match event:
        case e.Attacked():
            return Result(event.target.id, event.outcome)
        case e.ConfirmationRolled(confirmed=True):
            return Result(struck if struck and event.threat == "critical" else event.who.id, event.threat)
        case e.CardDrawn():
            victim = struck if struck and event.card.deck == "critical" else event.who.id
            return Result(victim, "card", name=event.card.name)
        case e.Damaged():
            cushioned = sum(term.value for term in event.amount.terms if term.source == "temporary_hp")
            return Result(
                event.who.id, "nonlethal" if event.nonlethal else "damage", event.amount.total - cushioned
            )
        case e.Healed() if event.amount:
            return Result(event.who.id, "healed", event.amount)
        case e.TrackMoved():
            return Result(event.who.id, "dropped" if event.after > event.before else "climbed", event.after)
        case e.CheckRolled(purpose="spell_resistance", success=False) if event.target:
            return Result(event.target.id, "resisted")
        case e.CheckRolled() if event.check in SAVES and event.success is not None:
            return Result(event.who.id, "saved" if event.success else "failed")
    return None


def told(events: Iterable[e.Event]) -> Iterator[tuple[e.Event, Result]]:
    """One command's events that have a result, each with it."""
    struck = None
    for event in events:
        if isinstance(event, e.Attacked | e.CoupDealt):
            struck = event.target.id
        if result := _result(event, struck):
            yield event, result


def results_of(events: Iterable[e.Event], fresh: Iterable[e.Event]) -> list[Result]:
    """Those of `fresh`, which are among one command's `events`."""
    wanted = set(map(id, fresh))
    return [result for event, result in told(events) if id(event) in wanted]
