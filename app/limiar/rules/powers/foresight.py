"""What aiming a power will come to, for the window to show before it is used."""

from collections.abc import Iterable
from typing import NamedTuple

from limiar.model.campaign import Campaign
from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.game.game import Game
from limiar.rules.powers import aiming, susceptibility
from limiar.rules.powers.casting import power_of
from limiar.rules.stats.numbers import Numbers


class Foreseen(NamedTuple):
    affected: tuple[str, ...]  # before any attack roll, resistance or save
    refusal: Refusal | None = None  # of its range or its targets, and not of its cost


def as_aimed(campaign: Campaign, command: UsePower) -> Power:
    """With its choice made and its numbers fixed."""
    numbers = Numbers.of(campaign, command.who)
    power = power_of(numbers, command.power)
    assert power is not None
    if power.choices and not power.at_random:
        power = power.varied(power.choices[command.choice or 0]).but(choices=())
    return aiming.first_use(numbers.fixed(power))


def foresee(campaign: Campaign, command: UsePower) -> Foreseen:
    game, power = Game(campaign), as_aimed(campaign, command)
    game.forced = True
    targets = aiming.targets_of(game, command, power, None) if command.targets else ()
    affected = tuple(who for who in dict.fromkeys(targets) if _feels(game, command.who, power, who))
    game.forced = False
    try:
        aiming.check(game, command, power, aiming.targets_of(game, command, power, None))
    except RefusedError as error:
        return Foreseen(affected, error.refusal)
    return Foreseen(affected)


def within_reach(campaign: Campaign, command: UsePower, candidates: Iterable[str]) -> list[str]:
    """Those whom it could be aimed at, and would affect."""
    return [who for who in candidates if foresee(campaign, command.but(targets=(who,))) == Foreseen((who,))]


def _feels(game: Game, user: str, power: Power, target: str) -> bool:
    felt = susceptibility.fitting(game, power, user, target)
    return felt is not None and not susceptibility.obstacle(game, felt, power.name, target)
