"""What a creature does with its turn, and in what order."""

from contextlib import suppress

from limiar.forecast import arms, care, flight, footwork, positioning
from limiar.forecast.appraisal import is_better_with
from limiar.forecast.power_choice import Plan, Planner
from limiar.forecast.repertoire import has_powers, has_ranged_powers, has_touches
from limiar.forecast.turn import GoneError, Turn
from limiar.model import commands as c
from limiar.rules.field import battlefield, positions
from limiar.rules.powers.aiming import held_by

_WIDER = 1.5  # a cone must catch so much more from nearer, to be worth the move


def play(turn: Turn) -> None:
    numbers = turn.game.numbers(turn.who)
    if numbers.can_act and "panicked" not in numbers.profile.has and numbers.creature.side != "neutral":
        with suppress(GoneError):
            _play(turn)


def _play(turn: Turn) -> None:
    game, who = turn.game, turn.who
    numbers = game.numbers(who)
    if holder := battlefield.swallower(game.campaign, who):
        arms.cut_out(turn, holder)
        return
    care.get_up_and_armed(turn)
    if turn.careful:
        care.look_after(turn)
    if numbers.sheet.features or numbers.powers:
        _prepare(turn)
    if turn.has("standard") and not (turn.careful and numbers.life == "disabled"):
        _act(turn)
    if numbers.powers and turn.has("move") and held_by(game.campaign, who) and (foes := turn.targets()):
        any(_use(turn, plan, foes) for plan in Planner(turn.appraiser, who, foes).plans("move"))
    if game.fight.zones:
        footwork.leave_hazard(turn)
    # Whatever is left goes into the track.
    while game.numbers(who).track.lasting and any(map(turn.has, ("swift", "move", "standard"))):
        if not turn.attempt(c.Climb.unchecked(who=who)):
            break


def _prepare(turn: Turn) -> None:
    """All that takes no standard or move action."""
    game, who = turn.game, turn.who
    for feature in [one for one in game[who].sheet.features if one.use == "switch"]:
        numbers = game.numbers(who)
        if "ethereal" in feature.talents:  # nobody can be attacked from there
            if numbers.is_on(feature):
                turn.attempt(c.Switch(who=who, feature=feature.key, on=False))
        elif not numbers.is_on(feature) and numbers.uses_left(feature) != 0 and (foes := turn.targets()):
            usual = turn.appraiser.usual
            if is_better_with(usual(who), feature.key, usual(foes[0])):
                turn.attempt(c.Switch(who=who, feature=feature.key))
    for cost in ("free", "swift") if game.numbers(who).powers else ():
        if (
            has_powers(game.numbers(who), cost)
            and (cost == "free" or turn.has(cost))
            and (foes := turn.targets())
        ):
            any(
                _use(turn, plan, foes)
                for plan in Planner(turn.appraiser, who, foes).plans(cost)
                if not plan.touches
            )


def _act(turn: Turn) -> None:
    game, who = turn.game, turn.who
    creature, foes = game[who], turn.targets()
    if not foes or (creature.effects and arms.wrestle(turn)):
        return
    aloft = flight.keep_aloft(turn, foes)
    powered = has_powers(game.numbers(who), "standard", "move", "full_round")
    if _sustain(turn, foes) and not turn.has("standard"):
        return
    diving = not aloft and flight.flies(game.numbers(who))
    if powered and _use_best(turn, foes, armed=True, diving=diving) and not turn.has("standard"):
        return
    if powered and (_come_in_range(turn, foes, diving=diving) or _close_in(turn, foes)):
        return
    if not aloft:
        flight.take_wing(turn, foes)
    arms.fight(turn)
    if powered and turn.has("standard") and (foes := turn.targets()):
        _use_best(turn, foes, armed=False)  # Its weapons came to nothing, and it may now be in range.


def _sustain(turn: Turn, foes: list[str]) -> bool:
    """Starts the best of its songs and auras, unless it has a better use for the action that this takes."""
    numbers = turn.game.numbers(turn.who)
    lasting = [one for one in numbers.sheet.features if one.by_round and one.triggers]
    if not lasting:
        return False
    busy = [one.uses_key for one in lasting if numbers.is_on(one)]
    idle = [one for one in lasting if one.uses_key not in busy and numbers.uses_left(one) != 0]
    if not idle:
        return False
    planner = Planner(turn.appraiser, turn.who, foes)
    best = max(idle, key=planner.kept_up)
    others = [0.0]
    if best.cost in ("standard", "move"):
        others.append(arms.worth_of_arms(turn, foes[0]))
    if best.cost == "standard":
        others += [plan.worth for plan in planner.plans("standard")]
    return planner.kept_up(best) > max(others) and turn.attempt(c.Switch(who=turn.who, feature=best.key))


def _come_in_range(turn: Turn, foes: list[str], *, diving: bool, least: float = 0) -> bool:
    """One move, and then what beats its weapons and `least` from there, such as a breath or a channel."""
    game, who, campaign = turn.game, turn.who, turn.game.campaign
    if not (turn.has("move") and turn.has("standard") and has_ranged_powers(game.numbers(who))):
        return False
    if (spot := footwork.nearest_safe_stop(turn, foes)) is None:
        return False
    to_beat = arms.worth_of_arms(turn, foes[0], diving=diving)
    game.update_combatant(who, square=spot)
    to_beat = max(to_beat, least, arms.worth_of_arms(turn, foes[0], diving=diving))
    plans = [plan for plan in Planner(turn.appraiser, who, foes).plans("standard") if not plan.touches]
    game.become(campaign)
    if not (
        plans and plans[0].worth > to_beat and turn.attempt(c.Move.unchecked(who=who, waypoints=(spot,)))
    ):
        return False
    return _use_best(turn, turn.targets() or foes, armed=False)


def _close_in(turn: Turn, foes: list[str]) -> bool:
    """It gives up this turn for a touch that is worth more than two turns of its weapons."""
    game, who = turn.game, turn.who
    if turn.careful or not (turn.has("move") and has_touches(game.numbers(who))):
        return False
    if positioning.is_threatened(game, positions.spaces(game.campaign)[who], foes):
        return False
    gain, whom = Planner(turn.appraiser, who, foes).worth_coming_for()
    worthy = gain > 0 and gain > 2 * arms.worth_of_arms(turn, foes[0])
    return worthy and footwork.come_up(turn, whom, None, last_action=True)


def _use_best(turn: Turn, foes: list[str], *, armed: bool, diving: bool = False) -> bool:
    costs = ("standard", "move", "full_round") if turn.has("move") else ("standard",)
    plans = Planner(turn.appraiser, turn.who, foes).plans(*costs)
    to_beat = arms.worth_of_arms(turn, foes[0], diving=diving) if armed and plans else 0
    cone = armed and plans and plans[0].worth > to_beat and plans[0].is_cone
    if cone and _come_in_range(turn, foes, diving=diving, least=_WIDER * plans[0].worth):
        return True
    return any(_use(turn, plan, foes) for plan in plans if plan.worth > to_beat)


def _use(turn: Turn, plan: Plan, foes: list[str]) -> bool:
    command, power = plan.command, plan.command.power
    if plan.touches and not footwork.come_up(turn, plan.touches, None, last_action=False):
        return False
    if (
        not (isinstance(power, str) or command.item)
        and power.spell_level is not None
        and plan.cost not in ("free", "swift")
    ):
        own = positions.spaces(turn.game.campaign)[turn.who]
        if positioning.is_threatened(turn.game, own, foes) and (
            plan.touches or not footwork.get_clear(turn, foes)
        ):
            command = command.but(defensively=True)
    return turn.attempt(command)
