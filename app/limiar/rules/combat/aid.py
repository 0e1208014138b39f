"""Aiding another in melee."""

from limiar.model.commands import AidAnother
from limiar.model.events import Aided
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Stance
from limiar.rules.combat import assault
from limiar.rules.game import actions, rolls
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import reach
from limiar.rules.stats.stacking import fixed

AID_AC = 10


def aid_another(game: Game, command: AidAnother) -> None:
    who, ally, target = command.who, command.ally, command.target
    if len({who, game[ally].id, game[target].id}) < 3:
        game.refuse(Refusal("aid_takes_three", game.who(who)))
    actions.spend(game, who, "standard", "attack")
    weapon = next(iter(reach.melee_weapons(game.numbers(who))), None)
    if weapon is None:
        game.refuse(Refusal("no_weapon", game.who(who)))
    assault.check_reach(game, who, target, weapon)
    bonus, ac = game.numbers(who).attack(weapon.id).bonus, fixed(AID_AC)
    asked = Question("aid", game.who(who), target=game.who(ally), item=weapon.name, bonus=bonus, against=ac)
    roll = rolls.d20(game, asked)
    game.emit(Aided(who=game.who(who), ally=game.who(ally), target=game.who(target), roll=roll, against=ac))
    if roll.total >= AID_AC:
        what: Stance = "aided_attack" if command.goal == "attack" else "aided_defense"
        effects.put(game, ally, what, partner=target, **effects.until_next_turn(game, who))
