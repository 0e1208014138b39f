"""The shorthand in which the decks are written."""

from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier, Stat
from limiar.model.cards import Card, Deck, Suit
from limiar.model.payloads import AbilityLoss, Accident, EffectSpec, Mishap, Outcome, SavingThrow
from limiar.model.vocabulary import Ability, Condition, Save


class Pile:
    """Writes the cards of one suit. Each language gives "Name: a line of flavour"."""

    def __init__(self, deck: Deck, suit: Suit) -> None:
        self._deck, self._suit = deck, suit

    def __call__(
        self, english: str, portuguese: str, *outcomes: Outcome, x: int = 2, save: Save | None = None
    ) -> Card:
        name, text = (
            Bilingual(en=en, pt_BR=pt)
            for en, pt in zip(english.split(": ", 1), portuguese.split(": ", 1), strict=True)
        )
        return Card(
            deck=self._deck,
            suits=(self._suit,),
            name=name,
            text=text,
            multiplier=x,
            outcomes=outcomes,
            save=save and SavingThrow(save=save, half=False),
        )


def left(condition: Condition, rounds: int | None = None) -> EffectSpec:
    return EffectSpec(what=condition, rounds=rounds)


def bleed(dice: str) -> EffectSpec:
    return EffectSpec(what="bleeding", bleed=dice)


def steps(count: int) -> EffectSpec:
    return EffectSpec(what="steps", steps=count)


def wound() -> EffectSpec:
    """A step that cannot be climbed until the wound is treated."""
    return EffectSpec(what="custom", steps=1, kind="persistent")


def penalty(stat: Stat, value: int, rounds: int) -> EffectSpec:
    return EffectSpec(what="custom", rounds=rounds, modifiers=(Modifier(stat=stat, value=-value),))


def mishap(what: Accident, dice: str = "0") -> Mishap:
    return Mishap(what=what, dice=dice)


def sap(ability: Ability, dice: str = "1") -> AbilityLoss:
    return AbilityLoss(ability=ability, dice=dice)
