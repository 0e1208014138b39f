"""What those at the table can tell of a command's events. `public.py` says whom they see."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from limiar.model import events as e
from limiar.model.base import Text
from limiar.model.cards import Card
from limiar.model.vocabulary import Maneuver
from limiar.rules.campaign.results import Result, Verdict, told

# How much the players know of a creature: nothing, what shows, or everything.
Known: TypeAlias = Callable[[str], Literal["seen", "ours"] | None]
PlainAct: TypeAlias = Literal["run", "withdraw", "charge", "stand_up", "drop_prone", "total_defense", "flee"]
Doing: TypeAlias = Literal[
    PlainAct, Maneuver, "attack", "opportunity", "coup_de_grace", "aid", "spell", "ability", "second_wind"
]
_PLAIN_ACTS: dict[str, PlainAct] = {act: act for act in get_args(PlainAct)}
_BLOWS = (e.Attacked, e.CoupDealt)


class Deed(NamedTuple):
    who: str
    doing: Doing
    targets: tuple[str, ...] = ()
    name: Text = ""  # of the party's own spell or ability
    blows: tuple[Verdict, ...] = ()


class Report(NamedTuple):
    deeds: tuple[Deed, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def cast(self) -> set[str]:
        return {who for deed in self.deeds for who in (deed.who, *deed.targets)}


def _witnessed(events: Sequence[e.Event], known: Known) -> Iterator[tuple[e.Event, Deed | None]]:
    """A blow is told only if both sides of it are seen, and its confirmation and card go with it."""
    harms = any(isinstance(event, e.Damaged | e.Attacked) and known(_victim(event)) for event in events)
    blow_seen = cause_seen = False
    for event in events:
        deed = _deed(event, known, harms=harms)
        if isinstance(event, _BLOWS):
            blow_seen = deed is not None
        if isinstance(event, (*_BLOWS, e.PowerUsed, e.Triggered, e.AfflictionActed, e.ZoneActed)):
            cause_seen = deed is not None
        if isinstance(event, e.Attacked | e.ConfirmationRolled | e.CardDrawn) and not blow_seen:
            continue
        # A save with no cause in sight may be the GM's secret roll, or tell of an aura or a disease.
        if cause_seen or not isinstance(event, e.CheckRolled):
            yield event, deed


def _victim(event: e.Damaged | e.Attacked) -> str:
    return (event.target if isinstance(event, e.Attacked) else event.who).id


def _deed(event: e.Event, known: Known, *, harms: bool) -> Deed | None:
    deed = None
    match event:
        case e.Attacked():
            doing: Doing = event.maneuver or ("opportunity" if event.opportunity else "attack")
            deed = Deed(event.who.id, doing, (event.target.id,), blows=(_evident(event.outcome),))
        case e.CoupDealt():
            deed = Deed(event.who.id, "coup_de_grace", (event.target.id,))
        case e.Aided():
            deed = Deed(event.who.id, "aid", (event.ally.id,))
        case e.ActionTaken() if event.action in _PLAIN_ACTS:
            deed = Deed(event.who.id, _PLAIN_ACTS[event.action])
        case e.SurgeSpent(use="second_wind") if known(event.who.id) == "ours":
            deed = Deed(event.who.id, "second_wind")
        case e.PowerUsed() if known(event.who.id) == "ours":
            targets = tuple(target.id for target in event.targets if known(target.id))
            deed = Deed(event.who.id, "spell" if event.spell else "ability", targets, event.name)
        case e.PowerUsed() if event.spell or harms:  # A gaze or a thought has nothing to see.
            deed = Deed(event.who.id, "spell" if event.spell else "ability")
    return deed if deed and all(map(known, (deed.who, *deed.targets))) else None


def _evident(verdict: Verdict) -> Verdict:
    """That only concealment saved it would tell that the roll reached its AC."""
    swapped: dict[Verdict, Verdict] = {"concealed": "miss", "resisted": "saved"}
    return swapped.get(verdict, verdict)


def report(events: Sequence[e.Event], known: Known) -> Report:
    """Blows in a row at one target make one deed."""
    deeds: list[Deed] = []
    cards: list[Card] = []
    for event, deed in _witnessed(events, known):
        if deed and deeds and deed.blows and deed[:3] == deeds[-1][:3]:
            deeds[-1] = deed._replace(blows=deeds[-1].blows + deed.blows)
        elif deed:
            deeds.append(deed)
        elif isinstance(event, e.ConfirmationRolled) and event.confirmed and deeds[-1].blows:
            deeds[-1] = deeds[-1]._replace(blows=(*deeds[-1].blows[:-1], event.threat))
        elif isinstance(event, e.CardDrawn):
            cards.append(event.card)
    return Report(tuple(deeds), tuple(cards))


def results(events: Sequence[e.Event], fresh: Sequence[e.Event], known: Known) -> list[Result]:
    """Those of `fresh`, which are among `events`."""
    wanted, found, struck = set(map(id, fresh)), [], None
    for event, result in told(event for event, _ in _witnessed(events, known)):
        if isinstance(event, e.Attacked):
            struck = event.target.id if event.outcome == "hit" else None
        if id(event) not in wanted or not known(result.who):
            continue
        if known(result.who) == "ours":
            found.append(result._replace(verdict=_evident(result.verdict)))
        elif _shows_on_a_foe(event, struck):
            # How much got through, or whether any did, would tell its damage reduction and its hit points.
            verdict = "damage" if result.verdict == "nonlethal" else _evident(result.verdict)
            found.append(result._replace(verdict=verdict, amount=None))
    return found


def _shows_on_a_foe(event: e.Event, struck: str | None) -> bool:
    if isinstance(event, e.Damaged):
        return not event.bleed and event.who.id != struck  # With no number, it adds nothing to a hit.
    return event.by is None if isinstance(event, e.Healed) else not isinstance(event, e.TrackMoved)
