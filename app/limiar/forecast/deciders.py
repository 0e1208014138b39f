"""Which abilities did the most in a fight, read from its events."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from limiar.model import events as e
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.vocabulary import Side
from limiar.rules.stats.conditions import TRAITS
from limiar.rules.stats.life import AWAKE

_NAMING = (e.PowerUsed, e.Triggered, e.ZoneActed, e.AfflictionActed)


class Deed(NamedTuple):
    """What an ability did to one side."""

    name: Text
    against: Side
    damage: float
    felled: float  # creatures put out of the fight, or kept from acting


def deeds(start: Campaign, events: Iterable[e.Event]) -> tuple[Deed, ...]:
    damage = Counter[tuple[Text, Side]]()
    victims: dict[tuple[Text, Side, str], None] = {}  # each once, though it is held and then falls
    name: Text | None = None
    for event in events:
        if name is None and type(event) not in _NAMING:  # quicker than asking pydantic's classes
            continue
        if isinstance(event, _NAMING):
            name = event.name
        elif isinstance(event, e.TurnBegan) or (
            isinstance(event, e.Attacked) and event.weapon not in ("", name)
        ):
            name = None
        elif name and isinstance(event, (e.Damaged, e.LifeChanged, e.EffectAdded)):
            if (victim := start.creatures.get(event.who.id)) is None or victim.side == "neutral":
                continue
            if isinstance(event, e.Damaged):
                damage[name, victim.side] += event.amount.total
            elif _fells(event):
                victims[name, victim.side, victim.id] = None
    felled = Counter([(name, side) for name, side, _ in victims])
    return tuple(Deed(*key, damage[key], felled[key]) for key in {**damage, **felled})


def _fells(event: e.LifeChanged | e.EffectAdded) -> bool:
    if isinstance(event, e.LifeChanged):
        return event.life not in AWAKE
    return TRAITS[event.effect.what].no_actions or event.effect.what == "swallowed"
