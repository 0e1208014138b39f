"""Drawing critical and fumble cards, and applying what they say."""

from limiar.model.campaign import Campaign
from limiar.model.cards import MAX_MULTIPLIER, Card, Deck, Suit
from limiar.model.dice import Dice, parse_dice
from limiar.model.events import CardDrawn, MultiplierEntered, Reminded, Skipped
from limiar.model.items import Item, Weapon
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import PHYSICAL
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, damage, effect_commands, saves
from limiar.rules.stats import gear
from limiar.rules.stats.stacking import fixed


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
    wanted = suits(deck, weapon)
    return [c for c in all_cards(campaign) if c.deck == deck and any(suit in wanted for suit in c.suits)]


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
    game.emit(CardDrawn(who=asked.who, card=card))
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


def apply(game: Game, victim: str, card: Card, dc: int, weapon_id: str | None = None) -> bool:
    """Apply a card's effects; `weapon_id` is the one fumbled with. Returns whether the victim provokes."""
    if game[victim].dead or not (card.effects or card.ability or card.mishap):
        return False
    if refusal := saves.ignorer(game, victim, card.save):
        game.emit(Skipped(refusal=refusal))
        return False
    if card.save and saves.roll(game, victim, card.save, fixed(dc), purpose="card").success:
        return False
    for spec in card.effects:
        effect_commands.inflict(
            game, victim, spec.but(dc=dc, name=(spec.name or card.name) if spec.what == "custom" else None)
        )
    item = _unlucky_item(game, victim, card, weapon_id)
    asked = Question("amount", game.who(victim), parse_dice(card.dice), item=card.name, quiet=True)
    if card.ability and not ability_damage.obstacle(game, victim, card.ability):
        ability_damage.change(game, victim, card.ability, game.roll(asked))
    if item and card.mishap == "drop_weapon":
        hands.drop(game, victim, item)
    elif item:
        damage.damage_item(game, victim, item.id, damage.as_rolled(game.roll(asked)), hardness=False)
    return card.mishap == "provoke"


def _unlucky_item(game: Game, victim: str, card: Card, weapon_id: str | None) -> Item | None:
    p = game.numbers(victim).profile
    items: list[Item] = []
    if card.mishap in ("drop_weapon", "damage_weapon"):
        items += [weapon for weapon in gear.in_hand(p) if weapon_id in (None, weapon.id)]
    elif card.mishap == "damage_armor":
        items += gear.worn_armor(p)
    elif card.mishap == "damage_shield":
        items += gear.shields_in_use(p) or gear.worn_armor(p)
    return next(iter(items), None)
