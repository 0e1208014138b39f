"""Why the rules said no, in one sentence."""

from limiar.model.refusal import Reason, Refusal
from limiar.model.vocabulary import Cost
from limiar.ui.text.language import say, translate
from limiar.ui.text.name_table import name_table
from limiar.ui.text.names import effect_name, life_name, who_name


def refusal_text(refusal: Refusal) -> str:
    cause = life_name(refusal.life) if refusal.life else ""
    return _sentence(refusal.reason).format(
        who=who_name(refusal.who) if refusal.who else "",
        cause=effect_name(refusal.what, refusal.name) if refusal.what else cause,
        item=say(refusal.name or ""),
        action=_action(refusal.cost) if refusal.cost else "",
        value=refusal.value,
    )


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
        "two_handed_in_grapple": translate(
            "Refusal", "{who} cannot use {item} in a grapple: it takes both hands."
        ),
        "attacks_itself": translate("Refusal", "{who} cannot be both attacker and target."),
        "no_surges": translate("Refusal", "{who} has no healing surges left."),
        "is_dead": translate("Refusal", "{who} is dead."),
        "not_a_hero": translate("Refusal", "{who} is not a player character, and so has no hero points."),
    }
