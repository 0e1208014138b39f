"""Limiar's own critical and fumble cards."""

from limiar.model.cards import Card
from limiar.rules.combat.decks.critical import CRITICALS
from limiar.rules.combat.decks.fumble import FUMBLES

CARDS: tuple[Card, ...] = (*CRITICALS, *FUMBLES)
