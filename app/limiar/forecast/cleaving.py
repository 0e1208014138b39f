"""When a blow that may carry on into the next foe is worth more than another attack."""

from limiar.forecast.attack_choice import Routine, routines, worth_of
from limiar.rules.combat import sweeps
from limiar.rules.combat.odds import chances
from limiar.rules.game.game import Game


def worth(game: Game, who: str, target: str, way: Routine) -> float:
    """Of cleaving with that weapon, each blow waiting on a hit before it. 0 with nobody to cleave into."""
    struck = [target]
    while others := sweeps.to_cleave(game, who, way.weapon, struck):
        struck.append(others[0])
    if len(struck) == 1:
        return 0
    numbers = game.numbers(who).taking("power_attack") if way.power_attack else game.numbers(who)
    line, total, reached = numbers.blow(way.weapon.id), 0.0, 1.0
    for foe in map(game.numbers, struck):
        total += reached * worth_of([line], numbers, foe)
        reached *= chances(line.weapon, line.bonus.total, foe.ac.total, foe)[0]
    return total


def beats_vital_strike(game: Game, who: str, target: str) -> bool:
    ways = routines(game.numbers(who), game.numbers(target), full=False)
    single = next((way for way in ways if not way.weapon.ranged), None)
    return single is not None and worth(game, who, target, single) > single.worth
