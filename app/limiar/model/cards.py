"""Critical and fumble cards."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Text
from limiar.model.payloads import Payload
from limiar.model.vocabulary import Physical

Deck: TypeAlias = Literal["critical", "fumble"]
# A critical is drawn by its kind of damage, and a fumble by its kind of attack. "magic" is in both.
Suit: TypeAlias = Literal[Physical, "magic", "melee", "ranged", "natural"]
MAX_MULTIPLIER = 5


class Card(Payload):
    """It falls on a critical's target, at the confirmation's DC; or on whoever fumbled, at the AC missed."""

    deck: Deck
    suits: tuple[Suit, ...]
    name: Text
    text: Text = ""
    multiplier: Annotated[int, Field(ge=1, le=MAX_MULTIPLIER)] = 2  # of a critical's damage
