"""How a creature looks after itself and its allies."""

from limiar.forecast import arms, footwork
from limiar.forecast.repertoire import has_powers
from limiar.forecast.turn import Turn
from limiar.model import commands as c
from limiar.rules.field import positions
from limiar.rules.stats import track

_SERIOUS_STEP = 3
_NEAR_DEATH = 3  # hit points


def get_up_and_armed(turn: Turn) -> None:
    numbers, who = turn.game.numbers(turn.who), turn.who
    if "prone" in numbers.profile.has:
        turn.attempt(c.TakeAction.unchecked(who=who, action="stand_up"))
    if not numbers.in_hand and not (numbers.sheet.caster_level and has_powers(numbers, "standard")):
        for weapon in [
            weapon for weapon in numbers.sheet.weapons if weapon.place == "dropped" and not weapon.thrown_away
        ][:1]:
            turn.attempt(c.TakeAction.unchecked(who=who, action="pick_up", item=weapon.id))


def look_after(turn: Turn) -> None:
    game, who = turn.game, turn.who
    numbers = game.numbers(who)
    low = numbers.surges_left and 3 * numbers.hp <= numbers.max_hp.total
    if low and turn.has("move") and numbers.surge_value.total >= _worth_of_a_turn(turn):
        turn.attempt(c.SpendSurge.unchecked(who=who, use="second_wind"))
    if numbers.track.lasting > _SERIOUS_STEP and not track.blocker(numbers.creature.effects):
        turn.attempt(c.Climb.unchecked(who=who, swifts=3))
    for ally in positions.spaces(game.campaign):
        patient = game.numbers(ally)
        if patient.awake or patient.life == "dead" or patient.creature.side != numbers.creature.side:
            continue
        wakes = patient.surges_left and patient.hp + patient.surge_value.total > 0
        # A turn is dear: it is given only for a friend's life, or when it could do little else.
        slipping = patient.life == "dying" and patient.hp - patient.dead_at <= _NEAR_DEATH
        if (
            ((slipping and patient.sheet.role == "pc") or (wakes and not _worth_of_a_turn(turn)))
            and turn.has("standard")
            and footwork.come_up(turn, ally, None, last_action=False)
        ):
            turn.attempt(
                c.FirstAid.unchecked(
                    who=who, target=ally, goal="surge" if patient.surges_left else "stabilize"
                )
            )


def _worth_of_a_turn(turn: Turn) -> float:
    return max((arms.worth_of_arms(turn, foe) for foe in turn.targets()[:1]), default=0)
