"""Limiar's own critical and fumble cards."""

from limiar.model.cards import Card

CARDS: tuple[Card, ...] = ()
