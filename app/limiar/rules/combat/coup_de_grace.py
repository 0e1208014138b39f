"""The coup de grace."""

from limiar.model.commands import UNSTATED, CoupDeGrace
from limiar.model.events import CoupDealt, DeathCheated
from limiar.model.refusal import Refusal
from limiar.rules.combat import assault, opportunity
from limiar.rules.combat.blow import riders, roll_damage
from limiar.rules.combat.contest import alert
from limiar.rules.field.situation import blow_situation
from limiar.rules.game import actions, hands
from limiar.rules.game.game import Contact, Game
from limiar.rules.health import damage, death, effects, saves
from limiar.rules.stats.stacking import fixed


def coup_de_grace(game: Game, command: CoupDeGrace) -> None:
    who, target = command.who, command.target
    if who == game[target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    if game[target].dead:
        game.refuse(Refusal("is_dead", game.who(target)))
    if "helpless" not in game.numbers(target).profile.has:
        game.object_to(Refusal("lacks_condition", game.who(target), "helpless"))
    actions.spend(game, who, "full_round", "attack", target)
    weapon = hands.wield(game, who, command.weapon)
    assault.check_reach(game, who, target, None if weapon.ranged else weapon)
    if opportunity.provoke(game, who) and not game.numbers(who).can_act:
        return
    if command.power_attack and game.fight.fighting(who):
        effects.take_stance(game, who, "power_attack")
    numbers = game.numbers(who)
    line = (numbers.taking("power_attack") if command.power_attack else numbers).blow(weapon.id)
    game.emit(CoupDealt(who=game.who(who), target=game.who(target), weapon=weapon.name))
    situation = blow_situation(game.campaign, who, target, line, UNSTATED)
    alert(game, who, target)
    # What has no vitals takes a plain hit, and needs no save.
    vital = "critical_hits" not in game.numbers(target).immunities
    harm = roll_damage(game, who, target, line, 2 if vital else 1, sneak=situation.sneak)
    hands.use_ammunition(game, who, weapon)
    since = len(game.events)
    taken = damage.take(game, target, harm._replace(nonlethal=False, ignores_dr=situation.ignores_dr))
    riders(game, who, target, Contact(weapon), taken)
    killed = game[target].dead or any(isinstance(event, DeathCheated) for event in game.events[since:])
    if vital and taken and not killed and not saves.ignorer(game, target, "fort"):
        saved = saves.roll(game, target, "fort", fixed(taken), purpose="coup_de_grace").success
        if not saved:
            death.die(game, target)
