"""How a creature fights with its weapons and its holds."""

from limiar.forecast import cleaving, flight, footwork, positioning
from limiar.forecast.attack_choice import Routine
from limiar.forecast.hazards import Hazards
from limiar.forecast.turn import Turn
from limiar.geometry.squares import FEET_A_SQUARE, distance
from limiar.model import commands as c
from limiar.rules.combat import grapple, routes, swallowing
from limiar.rules.field import positions
from limiar.rules.game import hands
from limiar.rules.stats import reach
from limiar.rules.stats.creature_types import is_swarm

_OF_A_HOLD = ("hold", "holding", "still_holding", "swallowed")


def worth_of_arms(turn: Turn, target: str, *, diving: bool = False) -> float:
    """What its weapons could do this turn. One that is `diving` will come level with its target."""
    game, who = turn.game, turn.who
    spaces = positions.spaces(game.campaign)
    feet = distance(spaces[who], spaces[target]) * FEET_A_SQUARE
    best, apart, numbers = 0.0, not diving and flight.is_apart(turn, target), game.numbers(who)
    for full in (True, False):
        walk = FEET_A_SQUARE if full else 2 * routes.pace(game.campaign, who)
        ways = turn.appraiser.routines(who, target, full=full)
        usable = (
            w for w in ways if w.weapon.ranged or (not apart and feet <= numbers.reach(w.weapon) + walk)
        )
        way = next((way for way in usable if hands.has_ammunition(game, who, way.weapon)), None)
        best = max(best, way.worth if way else 0)
        if ways and way is ways[0]:  # a single attack would do no better
            break
    return best


def fight(turn: Turn) -> None:
    game, who = turn.game, turn.who
    targets = turn.targets()
    hidden: list[tuple[str, Routine]] = []
    for target in targets[:2]:
        ways = [
            way
            for way in turn.appraiser.routines(who, target, full=True)
            if way.worth and hands.has_ammunition(game, who, way.weapon)
        ]
        melee = next((way for way in ways if not way.weapon.ranged), None)
        melee = None if flight.is_apart(turn, target) else melee
        shot = next((way for way in ways if way.weapon.ranged), None)
        if shot and (melee is None or shot.worth > melee.worth):
            clear = footwork.get_clear(turn, targets)
            if (clear or melee is None) and _strike(turn, target, shot):
                return
        if melee and _engage(turn, target, melee):
            return
        if shot and (turn.careful or melee is None) and _strike(turn, target, shot):
            return
        if shot and (melee is None or shot.worth > melee.worth):
            hidden.append((target, shot))
    for target, shot in hidden:
        if turn.has("move") and footwork.come_in_sight(turn, target) and _strike(turn, target, shot):
            return
    for target in targets[:2]:
        if turn.careful and _is_swarm_past_harming(turn, target):
            footwork.draw_back(turn, target)  # which leaves room for a fireball
            return
        if turn.has("standard") and footwork.come_up(turn, target, None, last_action=True):
            return


def _is_swarm_past_harming(turn: Turn, target: str) -> bool:
    return is_swarm(turn.game[target].sheet) and not any(
        way.worth for way in turn.appraiser.routines(turn.who, target, full=True)
    )


def _strike(turn: Turn, target: str, way: Routine) -> bool:
    """A full attack if it can make one that beats a cleave, or else the best single attack of that kind."""
    who = turn.who
    if not turn.has("standard"):
        return True
    single = next(
        w for w in turn.appraiser.routines(who, target, full=False) if w.weapon.ranged == way.weapon.ranged
    )
    alone = max(single.worth, cleaving.worth(turn.game, who, target, single))
    for full, chosen in ((True, way), (False, single)):
        if not full or (turn.has("move") and way.worth > alone):
            attack = c.Attack.unchecked(
                who=who,
                target=target,
                weapon=chosen.weapon.id,
                full=full,
                off_hand=chosen.off_hand,
                power_attack=chosen.power_attack,
            )
            if turn.attempt(attack):
                return True
    return False


def _engage(turn: Turn, target: str, way: Routine) -> bool:
    game, who, weapon = turn.game, turn.who, way.weapon
    spaces, numbers = positions.spaces(game.campaign), game.numbers(who)
    own, other = spaces[who], spaces[target]
    if positioning.in_reach(game, who, weapon, own, other):
        if footwork.may_step(turn):
            footwork.step(turn, positioning.steps_to_flank(game, who, target, weapon))
        if _strike(turn, target, way):
            return True
    far = (distance(own, other) - reach.squares(numbers, weapon)) * FEET_A_SQUARE
    speed = routes.pace(game.campaign, who)
    if far > (speed if turn.careful else FEET_A_SQUARE) and far <= 2 * speed and turn.has("move"):
        single = next(w for w in turn.appraiser.routines(who, target, full=False) if not w.weapon.ranged)
        if not ((own.z or game.fight.zones) and _is_rash(turn, target, single)) and turn.attempt(
            c.Attack.unchecked(
                who=who,
                target=target,
                weapon=single.weapon.id,
                charge=True,
                power_attack=single.power_attack,
            )
        ):
            return True
    return (
        far <= speed
        and footwork.come_up(turn, target, weapon, last_action=False)
        and _strike(turn, target, way)
    )


def _is_rash(turn: Turn, target: str, way: Routine) -> bool:
    """A charge through a harmful zone, or one in the air that ends over someone, which the rules allow."""
    game, who = turn.game, turn.who
    line = routes.charge_line(game.campaign, who, target, way.weapon)
    if line is None:
        return False
    (x, y), own = line.strides[-1].spot, positions.spaces(game.campaign)[who]
    over = bool(own.z) and not positioning.is_free(game, who, own._replace(x=x, y=y))
    return over or Hazards(turn).of_walking(line.strides) > 0


def wrestle(turn: Turn) -> bool:
    """It keeps a hold that hurts more than its weapons would, and gets out of one that stops it."""
    game, who = turn.game, turn.who
    numbers = game.numbers(who)
    p = numbers.profile
    crushes = not p.triggers.keys().isdisjoint(_OF_A_HOLD) or any(
        weapon.rake for weapon in numbers.sheet.weapons
    )
    for partner in grapple.partners(game[who]):
        leads = grapple.controls(game[who], partner)
        if (crushes and game.numbers(partner).awake) if leads else "pinned" in p.has:
            return turn.attempt(c.TryManeuver(who=who, target=partner, maneuver="grapple"))
    stuck = (e for e in numbers.creature.effects if e.escapable and e.what != "entangled")
    return any(turn.attempt(c.BreakFree.unchecked(who=who, effect=effect.id)) for effect in stuck)


def cut_out(turn: Turn, holder: str) -> None:
    ways = turn.appraiser.routines(turn.who, holder, full=True)
    for way in (way for way in ways if swallowing.cuts(way.weapon)):
        attack = c.Attack.unchecked(who=turn.who, target=holder, weapon=way.weapon.id)
        if turn.attempt(attack.but(full=True)) or turn.attempt(attack):
            return
    turn.attempt(c.BreakFree.unchecked(who=turn.who, effect=turn.game[turn.who].records("swallowed")[0].id))
