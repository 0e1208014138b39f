"""The feint, aiding another and the coup de grace."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import UNSTATED, AidAnother, CoupDeGrace, Feint
from limiar.model.events import Aided, CoupDealt, DeathCheated
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Stance
from limiar.rules import (
    actions,
    assault,
    damage,
    death,
    effects,
    hands,
    opportunity,
    reach,
    rolls,
    saves,
    situation,
)
from limiar.rules.blow import roll_damage
from limiar.rules.contest import alert
from limiar.rules.game import Game
from limiar.rules.numbers import Numbers
from limiar.rules.stacking import fixed, stack

AID_AC = 10


def feint_dc(target: Numbers) -> Breakdown:
    terms = [Term("sense_motive", target.skill("sense_motive").total), Term("bab", target.sheet.bab)]
    return stack([Term("base", 10), *terms] if target.profile.options.feint_adds_ten else terms)


def feint(game: Game, command: Feint) -> None:
    who, target = command.who, command.target
    if who == game[target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    actions.spend(game, who, "standard", "attack", target)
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
    line = (numbers.taking("power_attack") if command.power_attack else numbers).attack(weapon.id)
    game.emit(CoupDealt(who=game.who(who), target=game.who(target), weapon=weapon.name))
    faces = situation.of_blow(game.campaign, who, target, line, UNSTATED)
    alert(game, who, target)
    # What has no vitals takes a plain hit, and needs no save.
    vital = "critical_hits" not in game.numbers(target).immunities
    harm = roll_damage(game, who, target, line, 2 if vital else 1, sneak=faces.sneak)
    hands.use_ammunition(game, who, weapon)
    since = len(game.events)
    taken = damage.take(game, target, harm._replace(nonlethal=False, ignores_dr=faces.ignores_dr))
    killed = game[target].dead or any(isinstance(event, DeathCheated) for event in game.events[since:])
    if vital and taken and not killed and not saves.ignorer(game, target, "fort"):
        saved = saves.roll(game, target, "fort", fixed(taken), purpose="coup_de_grace").success
        if not saved:
            death.die(game, target)
