"""One simulated fight."""

from random import Random
from typing import Literal, NamedTuple, TypeAlias

from limiar.forecast.answers import Answerer
from limiar.forecast.appraisal import Appraiser
from limiar.forecast.deciders import Deed, deeds
from limiar.forecast.setup import Behavior
from limiar.forecast.tactics import play
from limiar.forecast.turn import Turn
from limiar.model.campaign import Campaign
from limiar.model.commands import NextTurn, StartFight
from limiar.model.events import Damaged, Event, LifeChanged
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats.life import AWAKE
from limiar.rules.stats.numbers import Numbers

ROUND_LIMIT = 30  # then it is a draw

Winner: TypeAlias = Literal["party", "foes", "draw"]


class MemberOutcome(NamedTuple):
    """What one fight cost one member of the party."""

    down: Literal["hp", "track"] | None  # what first put it down; "track" is all but hit points
    dead: bool
    hp_lost: int  # all the damage taken, healed or not
    surges: int
    hero_points: int


class Result(NamedTuple):
    number: int  # with the seed, enough to play it again
    winner: Winner
    rounds: int
    outcomes: tuple[MemberOutcome, ...]  # in the order of `party_of`
    deeds: tuple[Deed, ...] = ()


def party_of(campaign: Campaign) -> list[str]:
    """Without those whom it has summoned."""
    members = (campaign.creatures[who] for who in campaign.fight.combatants)
    return [one.id for one in members if one.side == "party" and not any(e.summoned for e in one.effects)]


def _winner(game: Game) -> Winner | None:
    """The dominated and the paralyzed still stand, since either may come to itself again."""
    standing = {one.creature.side for one in map(game.numbers, game.fight.combatants) if one.awake}
    if "party" in standing and "foes" in standing:
        return None
    return "party" if "party" in standing else "foes" if "foes" in standing else "draw"


def simulate(campaign: Campaign, behavior: Behavior, seed: int, number: int) -> tuple[Result, list[Event]]:
    """Each fight has its own dice, so it comes out the same whoever plays it and in whatever order."""
    dice = Random(f"{seed}:{number}")
    game = Game(campaign)
    appraiser = Appraiser(game, campaign)
    game.ask = Answerer(game, behavior, dice)
    if not campaign.fight.started:
        # Tied initiatives keep the order in which they were rolled, which must favor neither side.
        order = dice.sample(campaign.fight.order, len(campaign.fight.order))
        rolled = [slot for slot in campaign.fight.order if slot.initiative is not None]
        game.update_fight(order=(*rolled, *(slot for slot in order if slot.initiative is None)))
        execute(game, StartFight.unchecked())
    first, next_turn = max(1, game.fight.round), NextTurn.unchecked()
    downs: dict[str, Literal["hp", "track"]] = {}
    party, read = party_of(campaign), 0
    while True:
        play(Turn(appraiser, game.fight.active or "", behavior, dice))
        for event in game.events[read:]:
            if type(event) is LifeChanged and event.life not in AWAKE and event.who.id in party:
                numbers = game.numbers(event.who.id)
                wounded = numbers.hp < numbers.creature.nonlethal or numbers.hp <= numbers.dead_at
                downs.setdefault(event.who.id, "hp" if wounded else "track")
        read, rounds = len(game.events), max(1, game.fight.round - first + 1)
        if winner := _winner(game):
            break
        execute(game, next_turn)
        if game.fight.round - first >= ROUND_LIMIT:
            winner = "draw"
            break
    del game.ask, game.abilities  # each holds the game, and a cycle is left to the garbage collector
    wounds = [event for event in game.events if type(event) is Damaged]
    outcomes = tuple(_outcome(game, Numbers.of(campaign, who), downs.get(who), wounds) for who in party)
    return Result(number, winner, rounds, outcomes, deeds(campaign, game.events)), game.events


def _outcome(
    game: Game, before: Numbers, down: Literal["hp", "track"] | None, wounds: list[Damaged]
) -> MemberOutcome:
    who = before.creature.id
    after = game.numbers(who)
    hurt = sum(wound.amount.total for wound in wounds if wound.who.id == who)
    points = (before.hero_points or 0) - (after.hero_points or 0)
    return MemberOutcome(down, after.life == "dead", hurt, before.surges_left - after.surges_left, points)
