"""A game as it is stored: everything needed to reopen it at the same question."""

from collections.abc import Sequence
from typing import NamedTuple

from limiar.model.campaign import Campaign
from limiar.model.events import Event
from limiar.model.questions import Pending


class Record(NamedTuple):
    campaign: Campaign  # as it stood before the pending command
    log: Sequence[Event] = ()  # without the pending command's events, which running it gives again
    pending: Pending | None = None
