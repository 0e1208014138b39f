"""The feint."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Feint
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost
from limiar.rules.combat import assault
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.health import effects, saves
from limiar.rules.stats import reach
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.stacking import stack


def feint_dc(target: Numbers) -> Breakdown:
    terms = [Term("sense_motive", target.skill("sense_motive").total), Term("bab", target.sheet.bab)]
    return stack([Term("base", 10), *terms] if target.profile.options.feint_adds_ten else terms)


def feint_cost(numbers: Numbers) -> Cost:
    return "move" if "improved_feint" in numbers.talents else "standard"


def feint(game: Game, command: Feint) -> None:
    who, target = command.who, command.target
    if who == game[target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    actions.spend(game, who, feint_cost(game.numbers(who)), "attack", target)
    assault.check_reach(game, who, target, next(iter(reach.melee_weapons(game.numbers(who))), None))
    dc = feint_dc(game.numbers(target))
    if saves.roll(game, who, "bluff", dc, purpose="feint", target=game.who(target)).success:
        effects.discard(game, target, *(e for e in game[target].records("feinted") if e.partner == who))
        effects.put(
            game,
            target,
            "feinted",
            partner=who,
            name=game[who].sheet.name,
            **effects.through_next_turn(game, who),
        )
