"""Feats of movement: springing in and out, following a foe's step, and stopping one that passes."""

from limiar.geometry.paths import Spot
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.model.events import FeatUsed, Moved
from limiar.model.fight import Combatant
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import Talent
from limiar.rules.combat import opportunity, routes
from limiar.rules.combat.routes import Route
from limiar.rules.field import battlefield, positions
from limiar.rules.game import actions, feats, rolls
from limiar.rules.game.game import Game
from limiar.rules.stats import reach

_RUN_UP = 10  # feet, before a Spring Attack
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def moves_on_by(game: Game, who: str, weapon: Weapon, before: Combatant | None) -> Talent | None:
    """The feat that would let its move go on after a single attack. `before` is from before it paid."""
    feat: Talent = "shot_on_the_run" if weapon.ranged else "spring_attack"
    if feat not in game.numbers(who).talents or not (before and before.moved == "walk" and before.feet_left):
        return None
    run_up = routes.pace(game.campaign, who) - before.feet_left
    return feat if weapon.ranged or run_up >= _RUN_UP else None


def spring_in(game: Game, who: str, route: Route) -> Route:
    """A foe whose reach it crosses on the way in gets no opportunity, if it is to be the target."""
    numbers, combatant = game.numbers(who), game.fight.combatants[who]
    if "spring_attack" not in numbers.talents or not combatant.standard or combatant.springing_at:
        return route
    spaces = positions.spaces(game.campaign)
    end, weapons = (
        Space(*route.strides[-1].spot, spaces[who].side, spaces[who].z),
        reach.melee_weapons(numbers),
    )
    for _, rival in route.provokes if routes.pace(game.campaign, who) - route.feet_left >= _RUN_UP else ():
        reached = any(battlefield.reaches(numbers, w, end, spaces[rival], attacking=True) for w in weapons)
        if reached and feats.agrees(game, who, "spring_attack", rival):
            game.update_combatant(who, springing_at=rival)
            return route._replace(provokes=tuple(entry for entry in route.provokes if entry[1] != rival))
    return route


def step_up(game: Game, mover: str, start: Spot) -> None:
    """Those whom its 5-foot step from there has left behind may follow."""
    campaign = game.campaign
    now = positions.spaces(campaign)[mover]
    was = Space(*start, now.side, now.z)
    for who, own in positions.spaces(campaign).items():
        numbers = game.numbers(who)
        if "step_up" not in numbers.talents or not distance(own, was) <= 1 < distance(own, now):
            continue
        if not (battlefield.opposed(campaign, who, mover) and actions.can_react(campaign, who, "move")):
            continue
        spots = sorted(
            ((own.x + dx, own.y + dy) for dx, dy in _AROUND),
            key=lambda s: abs(s[0] - start[0]) + abs(s[1] - start[1]),
        )
        beside = (spot for spot in spots if distance(Space(*spot, own.side, own.z), now) == 1)
        spot = next((spot for spot in beside if routes.can_step(game.campaign, who, spot)), None)
        if spot is None:
            continue
        if game[who].reactions == "automatic":
            feats.log(game, who, "step_up", mover)
        elif not feats.agrees(game, who, "step_up", mover):
            continue
        actions.spend_immediate(game, who)
        game.update_combatant(who, square=spot, stepped_up=True)
        game.trail.append((who, spot))
        game.emit(Moved(who=game.who(who), feet=FEET_A_SQUARE, step=True))


def stand_still(game: Game, mover: str, rivals: list[str]) -> tuple[bool, list[str]]:
    """Returns whether one of them has stopped it, and those who have not tried."""
    spaces, others = positions.spaces(game.campaign), list(rivals)
    for who in rivals:
        if "stand_still" not in game.numbers(who).talents or game[who].reactions in ("automatic", "never"):
            continue
        bonus, discipline = game.numbers(who).maneuver(), game.numbers(mover).discipline()
        if bonus is None or discipline is None or distance(spaces[who], spaces[mover]) > 1:
            continue
        asked = Question(
            "stand_still", game.who(who), target=game.who(mover), bonus=bonus, against=discipline
        )
        roll = rolls.D20Roll(game, asked).throw((Option("no"),))
        if isinstance(roll, Option):
            continue
        others.remove(who)
        opportunity.use_up(game, who)
        game.emit(
            FeatUsed(who=asked.who, feat="stand_still", target=asked.target, roll=roll, against=discipline)
        )
        if roll.total >= discipline.total:
            game.update_combatant(mover, feet_left=0, moved="step")  # which rules out all further movement
            return True, others
    return False, others
