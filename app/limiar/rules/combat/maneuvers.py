"""Grapple, trip, disarm, sunder and bull rush, against Discipline."""

from limiar.model.breakdown import Term
from limiar.model.commands import UNSTATED, TryManeuver
from limiar.model.events import Skipped
from limiar.model.items import Item
from limiar.model.questions import Option
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Maneuver
from limiar.rules.combat import assault, grapple, opportunity
from limiar.rules.combat.attempt import Attempt, obstacle
from limiar.rules.combat.blow import Strike
from limiar.rules.field import battlefield
from limiar.rules.game import actions, hands
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import gear, reach, routines
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import attack_line

IN_PLACE_OF_A_BLOW: tuple[Maneuver, ...] = ("trip", "disarm", "sunder")  # so also as an opportunity
_HOLDING = Term("holding", 5)


def aimable(numbers: Numbers, maneuver: Maneuver) -> list[Item]:
    """What a disarm or a sunder can be aimed at, likeliest first. Nothing, for the others."""
    if maneuver not in ("disarm", "sunder"):
        return []
    if maneuver == "disarm":
        return hands.held(numbers)
    return [item for item in (*hands.held(numbers), *gear.worn_armor(numbers.profile)) if item.max_hp]


def try_maneuver(game: Game, command: TryManeuver) -> None:
    who, target, maneuver = command.who, command.target, command.maneuver
    for party, lack in ((who, "maneuver"), (target, "discipline")):
        if lack in game[party].sheet.lacks:
            game.refuse(Refusal("no_maneuvers", game.who(party)))
    if maneuver == "grapple" and effects.holds(game[who], target):
        _wrestle(game, command)
        return
    assault.pay(game, command, "standard")
    if refusal := obstacle(game, who, target, maneuver):
        game.object_to(refusal)
    item = weapon = None
    if maneuver in ("disarm", "sunder"):
        item = game[target].sheet.item(command.item) or next(
            iter(aimable(game.numbers(target), maneuver)), None
        )
        if item is None:
            game.refuse(Refusal("holds_nothing", game.who(target)))
        usual = next(iter(reach.melee_weapons(game.numbers(who))), None)
        weapon = hands.wield(
            game, who, command.weapon or (usual.id if usual else None), moving=command.charge
        )
    with assault.approach(game, command, weapon) as arrives:
        could_act = game.numbers(who).can_act
        practiced = f"improved_{maneuver}" in game.numbers(who).talents
        wounds = opportunity.offer(game, who, [target]) if arrives and not practiced else 0
        vouched = game.forced or assault.is_owed(game, command)
        game.pause()
        if not arrives or (could_act and not game.numbers(who).can_act):
            return
        if not vouched and (
            far := battlefield.out_of_reach(game.campaign, who, target, weapon, command.circumstances)
        ):
            game.emit(Skipped(refusal=far))  # it got away meanwhile
        else:
            attempt = Attempt(game, who, target, maneuver, command.circumstances)
            attempt.asked = attempt.asked._replace(before_blow=True)
            attempt.item, attempt.weapon, attempt.charge = item, weapon, assault.is_charge(command)
            attempt.resolve(Term("wounded", -wounds))


def _wrestle(game: Game, command: TryManeuver) -> None:
    """A further check, in a grapple already begun."""
    who, target = command.who, command.target
    leads = grapple.controls(game[who], target)
    open_to_it = grapple.goals(game.campaign, who, target)
    goal = command.goal or open_to_it[0]
    breaking = goal in ("escape", "reverse")
    if goal == "swallow" and leads and goal not in open_to_it:
        game.object_to(Refusal("cannot_swallow", game.who(who), other=game.who(target)))
    elif goal not in open_to_it:
        game.object_to(Refusal("in_control" if leads else "not_in_control", game.who(who)))
    assault.pay(game, command, grapple.cost_of(game.numbers(who), goal), "escape" if breaking else "attack")
    if goal == "drag":
        grapple.check_load(game, who)
    combatant = game.fight.fighting(who)
    rakes = combatant is not None and target in combatant.must_hold
    if combatant:
        game.update_combatant(who, must_hold=tuple(other for other in combatant.must_hold if other != target))
    with assault.approach(game, command.but(charge=False), None, holding=True):
        won = grapple.slips_out(game, who, target) if goal == "escape" else None
        if won is None:
            attempt = Attempt(game, who, target, "grapple", command.circumstances.but(concealment=0))
            margin = attempt.margin(*(() if breaking else (_HOLDING,)), by_touch=True, breaking=breaking)
            won = margin is not None and margin >= 0
        if won:
            grapple.achieve(game, who, target, goal)
            if rakes:
                _rake(game, who, target)
        elif not breaking:
            grapple.achieve(game, who, target, "lost_hold")


def _rake(game: Game, who: str, target: str) -> None:
    for blow in routines.rakes(game.numbers(who).profile):
        if grapple.controls(game[who], target):
            line = attack_line(game.numbers(who).profile, blow)
            opportunity.strike(Strike(game, who, target, line, UNSTATED))


def keep_holds(game: Game, who: str) -> None:
    """As its turn ends, a hold that it made no check for takes its standard action, or is let go."""
    held = game.fight.combatants[who].must_hold
    for target in held:
        if not grapple.controls(game[who], target):
            continue
        margin, goal = None, grapple.goals(game.campaign, who, target)[0]
        hindered = actions.inability(game.numbers(who), "attack") or actions.compulsion(
            game, who, "attack", target
        )
        quick = grapple.cost_of(game.numbers(who), goal) == "move" and game.fight.combatants[who].move
        if (quick or game.fight.combatants[who].standard) and not hindered:
            attempt = Attempt(game, who, target, "grapple", UNSTATED)
            attempt.asked = attempt.asked._replace(
                topic="swallow" if goal == "swallow" else "keep_hold", options=(Option("no"),)
            )
            margin = attempt.margin(_HOLDING, by_touch=True)
        if margin is None:
            grapple.let_go(game, who, target)
        else:
            game.update_combatant(who, **{"move" if quick else "standard": False})
            grapple.achieve(game, who, target, goal if margin >= 0 else "lost_hold")
            _rake(game, who, target)
    if held:
        game.update_combatant(who, must_hold=())
