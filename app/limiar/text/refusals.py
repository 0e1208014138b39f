"""Why the rules said no, in one sentence."""

from typing import cast, get_args

from limiar.model.refusal import Reason, Refusal
from limiar.model.vocabulary import Cost, EffectType, Immunity
from limiar.text.language import say, translate
from limiar.text.name_table import name_table
from limiar.text.names import effect_name, immunity_name, life_name, who_name
from limiar.text.summaries import duration_text
from limiar.text.units import distance_text, weight_text


def refusal_text(refusal: Refusal) -> str:
    sentence = _sentence(refusal.reason)
    if refusal.reason == "confused" and refusal.other is None:
        sentence = translate("Refusal", "Confusion makes {who} attack the nearest creature this turn.")
    elif refusal.reason == "out_of_reach" and refusal.name:
        sentence = translate(
            "Refusal", "{other} is {distance} away, and {who} reaches only {most} with {item}."
        )
    elif refusal.reason == "no_action_left" and refusal.name:
        sentence = translate(
            "Refusal", "{who} must draw {item} first, and has no move action to spare for it."
        )
    return sentence.format(
        who=who_name(refusal.who) if refusal.who else "",
        cause=_cause(refusal),
        item=say(refusal.name or ""),
        action=_action(refusal.cost) if refusal.cost else "",
        other=who_name(refusal.other) if refusal.other else "",
        value=refusal.value or 0,
        count=refusal.limit or 0,
        wait=duration_text(refusal.value or 0),
        load=weight_text(refusal.value or 0),
        limit=weight_text(refusal.limit or 0),
        distance=distance_text(refusal.value or 0),
        most=distance_text(refusal.limit or 0),
    )


def _cause(refusal: Refusal) -> str:
    if refusal.what is None:
        return life_name(refusal.life) if refusal.life else ""
    if refusal.what in get_args(EffectType):
        return effect_name(cast("EffectType", refusal.what), refusal.name)
    return immunity_name(cast("Immunity", refusal.what)).lower()


@name_table
def _action() -> dict[Cost, str]:
    return {
        "free": translate("Refusal", "free action"),
        "swift": translate("Refusal", "swift action"),
        "move": translate("Refusal", "move action"),
        "standard": translate("Refusal", "standard action"),
        "full_round": translate("Refusal", "full-round action"),
        "immediate": translate("Refusal", "immediate action"),
    }


@name_table
def _sentence() -> dict[Reason, str]:
    return {
        "gone": translate("Refusal", "That creature, effect or item is no longer there."),
        "question_waiting": translate("Refusal", "Answer or cancel the open question first."),
        "nobody_in_fight": translate("Refusal", "Nobody is in the fight yet."),
        "not_started": translate("Refusal", "The fight has not started yet."),
        "already_started": translate("Refusal", "The fight has already started."),
        "not_its_turn": translate("Refusal", "It is not {who}'s turn."),
        "no_action_left": translate("Refusal", "{who} has no {action} left."),
        "cannot_act": translate("Refusal", "{who} cannot act: {cause}."),
        "immune": translate("Refusal", "{who} is immune to {cause}."),
        "lifeless": translate("Refusal", "{who} is not alive, and ignores what calls for a Fortitude save."),
        "swarm": translate("Refusal", "{who} is a swarm, which no spell aimed at one creature can touch."),
        "not_healed": translate("Refusal", "{who} is not healed by {cause}."),
        "already_has": translate("Refusal", "{who} already has {cause}, for at least as long."),
        "its_own": translate("Refusal", "{cause} is tied to {who}, and cannot be passed on."),
        "nothing_to_break": translate("Refusal", "{who} has no item to break."),
        "nothing_to_climb": translate("Refusal", "{who} is already at the top of the track."),
        "climb_blocked": translate("Refusal", "{who} cannot climb the track: {cause} is persistent."),
        "only_temporary": translate(
            "Refusal", "{who} has only temporary steps, which go when their cause ends."
        ),
        "no_weapon": translate("Refusal", "{who} has no weapon for that attack."),
        "weapon_unusable": translate(
            "Refusal", "{who} cannot use {item}: the weapon is dropped or destroyed."
        ),
        "lies_away": translate("Refusal", "{item} was flung out of reach: {who} must walk to it first."),
        "two_handed_in_grapple": translate(
            "Refusal", "{who} cannot use {item} in a grapple: it takes both hands."
        ),
        "attacks_itself": translate("Refusal", "{who} cannot be both attacker and target."),
        "no_surges": translate("Refusal", "{who} has no healing surges left."),
        "is_dead": translate("Refusal", "{who} is dead."),
        "not_a_hero": translate("Refusal", "{who} is not a player character, and so has no hero points."),
        "no_hero_points": translate("Refusal", "{who} has no hero points left."),
        "roll_stands": translate("Refusal", "Play has moved on, and that roll can no longer be changed."),
        "already_cheated_death": translate("Refusal", "{who} has already cheated death in this story arc."),
        "not_its_companion": translate(
            "Refusal", "{who} cannot save {other}: a hero saves only their own companion, and must be there."
        ),
        "not_dead": translate("Refusal", "{who} is not dead."),
        "pinned": translate("Refusal", "{who} is pinned: the only physical action left is to break free."),
        "pinned_components": translate(
            "Refusal", "{who} cannot cast {item} while pinned: it needs gestures, materials or a focus."
        ),
        "panicked": translate("Refusal", "{who} is panicked and can only flee."),
        "confused": translate("Refusal", "Confusion makes {who} attack {other} this turn."),
        "bewildered": translate("Refusal", "Confusion has taken this turn from {who}."),
        "held_fast": translate("Refusal", "{who} is grappled, and must break free before moving."),
        "unseen_target": translate("Refusal", "{who} cannot see {other}, and so cannot pick that target."),
        "aid_takes_three": translate("Refusal", "{who} must pick an ally to aid, and a foe of that ally."),
        "no_immediate": translate("Refusal", "{who} has already used an immediate action since last turn."),
        "surprised": translate(
            "Refusal", "{who} is surprised: no immediate actions or attacks of opportunity."
        ),
        "no_opportunity_left": translate("Refusal", "{who} has no attacks of opportunity left this round."),
        "total_defense": translate(
            "Refusal", "{who} is in total defense, and so makes no attacks of opportunity."
        ),
        "defensive_off_turn": translate(
            "Refusal", "{who} can start fighting defensively only with an attack on their own turn."
        ),
        "melee_only": translate("Refusal", "{who} cannot do that with {item}: it takes a melee weapon."),
        "secondary_alone": translate(
            "Refusal", "{who} uses {item} only in a full attack: it is a secondary weapon."
        ),
        "out_of_ammunition": translate("Refusal", "{who} is out of ammunition for {item}."),
        "cannot_rush": translate("Refusal", "{who} cannot run or charge: {cause}."),
        "cannot_carry": translate(
            "Refusal",
            "{who} cannot move while grappling {other}: the load would be {load}, and must stay under "
            "{limit}.",
        ),
        "already_moved": translate(
            "Refusal", "{who} cannot take a 5-foot step and make any other movement in one turn."
        ),
        "cannot_step": translate("Refusal", "{who} cannot take a 5-foot step: {cause}."),
        "in_the_dark": translate("Refusal", "{who} cannot take a 5-foot step: it does not see the ground."),
        "out_of_reach": translate("Refusal", "{other} is {distance} away, and {who} reaches only {most}."),
        "too_close": translate("Refusal", "{other} is too close for the reach weapon of {who}."),
        "total_cover": translate("Refusal", "A wall gives {other} total cover from {who}."),
        "no_way": translate("Refusal", "{who} has no way there: walls or opponents bar every path."),
        "square_taken": translate("Refusal", "{who} cannot stop in another creature's space."),
        "too_far": translate("Refusal", "That move costs {distance}, and {who} has only {most} left."),
        "cannot_close": translate(
            "Refusal", "{who} can go {most} and still attack, and finds no way to {other}, nor a charge."
        ),
        "no_charge_line": translate(
            "Refusal",
            "{who} cannot charge {other}: it takes a clear straight line, from two squares to twice its "
            "speed.",
        ),
        "must_stand": translate("Refusal", "{who} is prone and must stand up first."),
        "has_acted": translate("Refusal", "{who} has already acted this turn, so it is too late to delay."),
        "not_waiting": translate("Refusal", "{who} has neither delayed nor readied an action."),
        "already_acting": translate("Refusal", "{who} is already in the middle of a turn."),
        "lacks_condition": translate("Refusal", "{who} does not have the {cause} condition."),
        "not_in_control": translate("Refusal", "{who} is not in control of a grapple."),
        "in_control": translate("Refusal", "{who} controls the grapple and can simply let go."),
        "no_maneuvers": translate("Refusal", "{who} can neither make nor suffer a maneuver."),
        "maneuver_proof": translate("Refusal", "That maneuver does not work on {who}."),
        "too_large": translate("Refusal", "{who} is more than one size larger than the attacker."),
        "holds_nothing": translate("Refusal", "{who} has no item to aim that maneuver at."),
        "not_unconscious": translate("Refusal", "{who} is awake, and first aid heals only the unconscious."),
        "unhurt": translate("Refusal", "{who} has no damage to heal."),
        "nothing_to_recover": translate(
            "Refusal", "{who} has no fatigue, ability damage or ability penalty that recovery can ease."
        ),
        "needs_wound": translate("Refusal", "{who} must be wounded before using {item}."),
        "too_tired": translate("Refusal", "{who} is too tired for {item}."),
        "no_uses_left": translate("Refusal", "{who} has no uses of {item} left today."),
        "recharging": translate("Refusal", "{who} must wait {wait} to use {item} again."),
        "not_prepared": translate("Refusal", "{who} has not prepared {item} today."),
        "no_such_slot": translate("Refusal", "{who} has no slots of level {value}, which {item} would take."),
        "lacks_feat": translate("Refusal", "{who} lacks the feat to change {item} as it is cast."),
        "strangled": translate("Refusal", "{who} cannot cast {item} while strangled: it needs words."),
        "silenced": translate("Refusal", "{who} cannot cast {item} in silence: it needs words."),
        "cannot_cast": translate("Refusal", "{who} is in no state to cast {item}."),
        "takes_too_long": translate("Refusal", "{item} takes too long for {who} to cast in a fight."),
        "too_many_targets": translate("Refusal", "That is too many targets for {item}: the most is {count}."),
        "needs_target": translate("Refusal", "{who} must pick a target for {item}."),
        "out_of_range": translate("Refusal", "That spot is {distance} away, and {who} reaches only {most}."),
        "no_line_of_effect": translate("Refusal", "A wall stands between {who} and where {item} is aimed."),
        "only_itself": translate("Refusal", "{item} works only on its caster, {who}."),
        "anchored": translate("Refusal", "{who} is anchored, and cannot teleport."),
        "cut_off": translate(
            "Refusal", "Nothing that {who} does can reach {other}: force or another plane lies between them."
        ),
        "deterred": translate(
            "Refusal", "{who} failed against the sanctuary, and cannot attack {other} while it lasts."
        ),
        "powerless": translate("Refusal", "{who} is powerless and cannot attack."),
        "gaseous": translate("Refusal", "{who} is a cloud of mist, with no attacks or abilities."),
        "fortified": translate("Refusal", "Fortification makes it an ordinary hit on {who} (d100: {value})."),
        "beyond_rod": translate(
            "Refusal", "{item} works only on a caster's own spells, up to level {value}."
        ),
        "used_up": translate("Refusal", "{who} has nothing left of {item}."),
        "blinked": translate(
            "Refusal", "{item}, from {who}, is lost in a blink between planes (d100: {value})."
        ),
        "loses_turn": translate("Refusal", "{who} loses this turn (d100: {value})."),
        "nothing_to_end": translate("Refusal", "{who} has no spell to end."),
        "no_such_power": translate("Refusal", "{who} has no power called {item}."),
        "unaffected": translate("Refusal", "{item} has no effect on {who}."),
        "swallowed": translate("Refusal", "{who} is inside {other}, cut off from everyone else."),
        "cannot_cut": translate(
            "Refusal",
            "{who} cannot use {item} in a stomach: it takes a light slashing or piercing weapon, or a "
            "natural one.",
        ),
        "cannot_swallow": translate(
            "Refusal",
            "{who} cannot swallow {other}: the prey must be small enough and held since the turn began, "
            "and the stomach whole.",
        ),
        "rake_only": translate(
            "Refusal", "{who} uses {item} only in a pounce, or on a foe held since the turn began."
        ),
        "no_such_ability": translate(
            "Refusal", "{who} lacks that ability score, or is immune to ability damage."
        ),
        "rest_blocked": translate("Refusal", "{who} gains nothing from rest: {cause} is persistent."),
        "fight_goes_on": translate("Refusal", "The fight is still on: end it first."),
        "needs_care": translate("Refusal", "{who} is dying or bleeding, and needs care before time passes."),
    }
