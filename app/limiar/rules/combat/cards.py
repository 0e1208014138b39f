"""Drawing critical and fumble cards."""

from limiar.model.campaign import Campaign
from limiar.model.cards import MAX_MULTIPLIER, Card, Deck, Suit
from limiar.model.dice import Dice
from limiar.model.events import CardDrawn, MultiplierEntered, Reminded
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import PHYSICAL
from limiar.rules.caching import remembered
from limiar.rules.game.game import Game
from limiar.rules.stats import gear


def all_cards(campaign: Campaign) -> tuple[Card, ...]:
    if campaign.cards is not None:
        return campaign.cards
    from limiar.rules.combat.decks import CARDS

    return CARDS


def suits(deck: Deck, weapon: Weapon) -> tuple[Suit, ...]:
    physical = [kind for kind in weapon.damage_types if kind in PHYSICAL]
    if not physical:
        return ("magic",)
    if deck == "critical":
        kinds: tuple[Suit, ...] = ("bludgeoning", "piercing", "slashing")
        return tuple(kind for kind in kinds if kind in physical) or kinds
    return ("ranged" if weapon.ranged else "melee" if gear.is_held_weapon(weapon) else "natural",)


def pile(campaign: Campaign, deck: Deck, weapon: Weapon) -> list[Card]:
    return list(_pile(all_cards(campaign), deck, suits(deck, weapon)))


@remembered(64)
def _pile(cards: tuple[Card, ...], deck: Deck, wanted: tuple[Suit, ...]) -> list[Card]:
    return [card for card in cards if card.deck == deck and any(suit in wanted for suit in card.suits)]


def _draw(game: Game, asked: Question, deck: Deck, weapon: Weapon, count: int) -> Card | None:
    left = pile(game.campaign, deck, weapon)
    hand = [
        left.pop(game.roll(asked._replace(topic="card", dice=Dice(((1, len(left)),)), quiet=True)) - 1)
        for _ in range(min(count, len(left)))
    ]
    if not hand:
        return None
    hand.sort(key=lambda card: -card.multiplier)
    options = tuple(Option("card", str(n), card.multiplier, card=card) for n, card in enumerate(hand))
    card = hand[int(game.choose(asked._replace(topic="pick_card", options=options)).id)]
    game.emit(CardDrawn.unchecked(who=asked.who, card=card))
    return card


def draw_critical(game: Game, asked: Question, weapon: Weapon) -> tuple[int, Card | None]:
    """The damage multiplier, and the card that set it."""
    options = game.campaign.options
    if options.cards and options.physical_deck:
        factors = dict.fromkeys((weapon.multiplier, *range(1, MAX_MULTIPLIER + 1)))
        offered = tuple(Option("multiplier", str(factor), factor) for factor in factors)
        multiplier = int(game.choose(asked._replace(topic="multiplier", options=offered)).id)
        game.emit(MultiplierEntered(multiplier=multiplier))
        return multiplier, None
    card = _draw(game, asked, "critical", weapon, weapon.multiplier - 1) if options.cards else None
    return card.multiplier if card else weapon.multiplier, card


def draw_fumble(game: Game, asked: Question, weapon: Weapon) -> Card | None:
    if game.campaign.options.physical_deck:
        game.emit(Reminded(who=asked.who, about="draw_fumble"))
        return None
    return _draw(game, asked, "fumble", weapon, 1)
