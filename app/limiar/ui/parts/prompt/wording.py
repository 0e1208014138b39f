"""Questions and their options, in words."""

from typing import cast, get_args

from limiar.content.feats import listings
from limiar.model.dice import D20
from limiar.model.questions import Offer, Option, Question, Topic
from limiar.model.vocabulary import MANEUVERS, Ability, Check, Talent
from limiar.text.figures import dice_text, figure, signed
from limiar.text.language import say, translate
from limiar.text.names import (
    ability_name,
    check_name,
    damage_name,
    effect_name,
    maneuver_name,
    stat_name,
    talent_name,
    who_name,
)
from limiar.text.units import distance_text

OFFER_ICONS: dict[Offer, str] = {
    "parry": "shield",
    "hero_before": "hero-point",
    "hero_after": "hero-point",
    "hero_reroll": "hero-point",
    "target": "swords",
}


def _headlines() -> dict[Topic, str]:
    return {
        "initiative": translate("Prompt", "{who} rolls initiative"),
        "attack": translate("Prompt", "{who} attacks {target}"),
        "confirm_critical": translate("Prompt", "{who} rolls to confirm a critical hit"),
        "confirm_fumble": translate("Prompt", "{who} rolls to avoid a fumble"),
        "concealment": translate("Prompt", "{who} rolls against concealment"),
        "damage": translate("Prompt", "{who} deals damage to {target}"),
        "precision": translate("Prompt", "{who} rolls precision damage"),
        "healing": translate("Prompt", "{who} rolls healing"),
        "bleed": translate("Prompt", "{who} bleeds"),
        "stabilize": translate("Prompt", "{who} tries to stabilize"),
        "reroll": translate("Prompt", "{who} rolls again"),
        "hero_point": translate("Prompt", "Does {who} spend a hero point?"),
        "next_target": translate("Prompt", "Whom does {who} attack next?"),
        "maneuver": translate("Prompt", "{who} makes a grapple check against {target}"),
        "check": translate("Prompt", "{who} rolls {check}"),
        "confusion": translate("Prompt", "What does confusion make {who} do?"),
        "verbal": translate("Prompt", "{who} tries to cast without hearing the words"),
        "card": translate("Prompt", "{who} draws a card"),
        "amount": translate("Prompt", "{who} rolls for the amount"),
        "second_wind": translate("Prompt", "Does {who} take a second wind?"),
        "opportunity": translate("Prompt", "Does {who} make an attack of opportunity on {target}?"),
        "grab": translate("Prompt", "Does {who} grab {target}?"),
        "keep_hold": translate("Prompt", "Does {who} keep hold of {target}?"),
        "swallow": translate("Prompt", "Does {who} swallow {target}?"),
        "shove": translate("Prompt", "Does {who} force {target} to move?"),
        "duration": translate("Prompt", "{who} rolls for the duration"),
        "within": translate("Prompt", "Is {who} within {distance} of {target}?"),
        "overrun": translate("Prompt", "{target} is about to trample {who}. Dodge, or strike?"),
        "accept_healing": translate("Prompt", "Does {who} accept the healing?"),
        "aid": translate("Prompt", "{who} tries to aid {target}"),
        "interrupted": translate("Prompt", "{who} acts before the blow"),
        "afterthought": translate("Prompt", "Does {who} spend a hero point?"),
        "pick_card": translate("Prompt", "Critical hit! Which card does {who} keep?"),
        "multiplier": translate("Prompt", "Critical hit by {who}: which multiplier is on the card?"),
        "panic": translate("Prompt", "Does {who} have a way to flee?"),
        "recovery": translate("Prompt", "What does {who} recover from?"),
        "cheat_death": translate("Prompt", "{target} is about to die. Does {who} step in?"),
        "special_action": translate("Prompt", "Do you allow {who} a special action?"),
        "inspiration": translate("Prompt", "Do you have a hint for {who}?"),
        "judge_save": translate("Prompt", "Is {who}'s {check} save enough?"),
        "spell_failure": translate("Prompt", "{who} tries to cast in armor"),
        "image": translate("Prompt", "Does {who} strike {target}, or an image?"),
        "summon": translate("Prompt", "Does anything answer the call of {who}?"),
        "variant": translate("Prompt", "Which does {who} choose?"),
        "give_up": translate("Prompt", "Which prepared spell does {who} give up?"),
        "dispel": translate("Prompt", "Which spell on {target} does {who} try to dispel?"),
        "feat": translate("Prompt", "Does {who} use a feat against {target}?"),
        "which_feat": translate("Prompt", "Which feat does {who} use against {target}?"),
        "cleave": translate("Prompt", "Does {who} cleave into another foe?"),
        "stand_still": translate("Prompt", "Does {who} try to stop {target}?"),
        "story": translate("Prompt", "How does {target} escape death?"),
    }


def _attempts() -> dict[str | None, str]:
    """A grapple check has too many purposes to be one of them."""
    return {
        "trip": translate("Prompt", "{who} tries to trip {target}"),
        "disarm": translate("Prompt", "{who} tries to disarm {target}"),
        "sunder": translate("Prompt", "{who} tries to sunder an item of {target}"),
        "bull_rush": translate("Prompt", "{who} tries to bull rush {target}"),
    }


def headline(question: Question) -> str:
    target, check = question.target, question.check
    alone = target is None or target.id == question.who.id
    text = _headlines()[question.topic]
    if question.topic == "maneuver":
        text = _attempts().get(check, text)
    elif question.struck:
        text = translate("Prompt", "{who} deals damage to an item of {target}: {item}")
    elif question.topic == "damage" and alone:
        text = translate("Prompt", "Damage roll")
    elif question.topic == "feat" and alone:
        text = translate("Prompt", "Does {who} use a feat?")
    elif question.topic == "cheat_death" and alone:
        text = translate("Prompt", "{who} is about to die. Cheat death?")
    elif question.about == "dispel" and question.topic == "check":
        text = translate("Prompt", "{who} rolls a caster level check to end a spell")
    elif question.topic == "check" and check == "caster_level" and target:
        text = translate("Prompt", "{who} tries to overcome the spell resistance of {target}")
    elif question.topic == "check" and not alone:
        text = translate("Prompt", "{who} rolls {check} (target: {target})")
    return text.format(
        who=who_name(question.who) if question.who.id else translate("Prompt", "The GM"),
        target=who_name(target) if target else "",
        check=_check_text(question),
        distance=distance_text(question.feet or 0),
        item=say(question.struck or ""),
    )


def _check_text(question: Question) -> str:
    if (check := question.check) in MANEUVERS:
        return maneuver_name(check)
    return check_name(cast("Check", check)) if check else ""


def advice(question: Question, *, drops: bool = False, hidden: bool = False) -> str:
    """What the GM needs to know to answer. The damage just taken `drops` a step; the target is `hidden`."""
    if question.topic == "opportunity" and hidden:
        return translate(
            "Prompt", "The target is hidden from the players: let it pass if nobody has noticed it."
        )
    if question.topic == "feat":
        offered = (listings().get(option.id) for option in question.options)
        return " ".join(say(listing.text) for listing in offered if listing)
    if question.fatal:
        return translate("Prompt", "Without it, this wound is fatal.")
    if question.futile:
        return translate("Prompt", "The target is immune to this attack's damage.")
    if question.sneak:
        return translate("Prompt", "Leave out the sneak attack: its {dice} come next.").format(
            dice=dice_text(question.sneak)
        )
    return {
        "confusion": translate(
            "Prompt", "1 acts normally, 2 babbles, 3 hurts itself, 4 attacks the nearest creature."
        ),
        "second_wind": translate(
            "Prompt",
            "It costs a healing surge and the immediate action, and does not prevent a drop on the track.",
        )
        if drops
        else translate("Prompt", "It costs a healing surge and the immediate action."),
        "grab": translate("Prompt", "A free grapple check, which does not provoke."),
        "keep_hold": translate(
            "Prompt", "The check takes its standard action. Without it, the grapple ends."
        ),
        "swallow": translate(
            "Prompt", "The grapple check takes its standard action. Without it, the grapple ends."
        ),
        "cleave": translate("Prompt", "One beside the foe just hit. It costs 2 AC until its next turn."),
        "which_feat": translate(
            "Prompt",
            "Vital Strike adds the weapon's dice to this one blow, and goes with none of the others.",
        ),
        "stand_still": translate("Prompt", "A maneuver, in place of its attack of opportunity."),
        "shove": translate("Prompt", "A free maneuver, which does not provoke."),
        "overrun": translate("Prompt", "An attack of opportunity takes −4, and gives up the save."),
        "accept_healing": translate("Prompt", "It costs a healing surge, and most of it would be wasted."),
        "next_target": translate("Prompt", "If it has not moved, it can take its 5-foot step first."),
        "interrupted": translate("Prompt", "Take its one action now. The attack then goes on."),
        "multiplier": translate(
            "Prompt",
            "Draw one card for a ×2 weapon, two for ×3, and so on. Keep one, and apply its effect yourself.",
        ),
        "panic": translate(
            "Prompt", "A panicked creature runs by the most direct route. Cornered, it cowers."
        ),
        "recovery": translate("Prompt", "Heal 1d4 damage to one ability, or end one magical penalty."),
        "cheat_death": translate(
            "Prompt", "One hero point, once a story arc: unconscious and stable instead of dead."
        ),
        "special_action": translate(
            "Prompt", "It costs a hero point, and still takes a hard check or attack."
        ),
        "inspiration": translate("Prompt", "With no hint to give, the hero point is not spent."),
        "image": translate("Prompt", "Only a 1 finds the real one."),
        "judge_save": translate("Prompt", "The effect has no DC, so you decide."),
        "story": translate("Prompt", "What you write stays in the log. You may leave it blank."),
    }.get(question.topic, "")


def particulars(question: Question) -> str:
    """Which blow it is, the weapon in use, and any dice other than a d20."""
    parts = [say(question.item)] if question.item else []
    if question.blow:
        blow = translate("Prompt", "Attack {number} of {count}")
        parts.insert(0, blow.format(number=question.blow[0], count=question.blow[1]))
    if question.vital:
        parts.append(translate("Prompt", "Vital Strike"))
    if question.dice is not None and not _rolls_d20(question):
        kind = question.damage_type
        parts.append(dice_text(question.dice) + (f" ({damage_name(kind)})" if kind else ""))
    return " · ".join(parts)


def placeholder(question: Question) -> str:
    """What the field takes."""
    if question.topic == "multiplier":
        return translate("Prompt", "multiplier")
    if question.dice is None:
        return ""
    return (
        translate("Prompt", "table's d20") if _rolls_d20(question) else translate("Prompt", "table's total")
    )


def _rolls_d20(question: Question) -> bool:
    return question.dice == D20 and question.damage_type is None


def afterthought_text(question: Question, option: Option) -> str:
    """Such as "Raise to 22 (Initiative, now 18)"."""
    rolled = question.options[0].value or 0
    roll = stat_name("initiative") if question.about == "initiative" else particulars(question)
    text = translate("Prompt", "{offer} ({roll}, now {rolled})")
    return text.format(offer=option_text(option, question.topic), roll=roll, rolled=figure(rolled))


def parry_text(total: int) -> str:
    return translate("Prompt", "Parry {total}").format(total=total)


def defense_text(question: Question, total: int) -> str:
    if question.topic == "concealment":
        return translate("Prompt", "Hits on {total} or more").format(total=total)
    if question.topic in ("verbal", "spell_failure"):
        return translate("Prompt", "Works on {total} or more").format(total=total)
    escapes = question.check == "escape_artist" and question.target
    if question.check in MANEUVERS or escapes or question.topic == "stand_still":
        return translate("Prompt", "Discipline {total}").format(total=total)
    if question.check == "caster_level" and question.target and question.about != "dispel":
        return translate("Prompt", "SR {total}").format(total=total)
    if question.check or question.target is None:
        return translate("Prompt", "DC {total}").format(total=total)
    return translate("Prompt", "AC {total}").format(total=total)


def _yes_and_no() -> dict[Topic, tuple[str, str]]:
    return {
        "second_wind": (
            translate("Prompt", "Second wind: leaves {value} hp"),
            translate("Prompt", "Save the surge"),
        ),
        "opportunity": (translate("Prompt", "Attack with {item}"), translate("Prompt", "Let it pass")),
        "grab": (translate("Prompt", "Try to grab"), translate("Prompt", "Do not grab")),
        "swallow": (translate("Prompt", "Swallow"), translate("Prompt", "Let go")),
        "shove": (translate("Prompt", "Try it"), translate("Prompt", "Do not try")),
        "feat": ("", translate("Prompt", "Not now")),
        "stand_still": ("", translate("Prompt", "Do not try")),
        "within": (translate("Prompt", "Within it"), translate("Prompt", "Farther away")),
        "overrun": (translate("Prompt", "Attack with {item}"), translate("Prompt", "Roll the save")),
        "accept_healing": (translate("Prompt", "Heal {value} hp"), translate("Prompt", "Save the surge")),
        "keep_hold": (translate("Prompt", "Keep hold"), translate("Prompt", "Let go")),
        "cheat_death": (translate("Prompt", "Cheat death"), translate("Prompt", "Accept death")),
        "special_action": (translate("Prompt", "Allow it"), translate("Prompt", "Refuse it")),
        "inspiration": (translate("Prompt", "Give a hint"), translate("Prompt", "No hint to give")),
        "judge_save": (
            translate("Prompt", "{value} ends the effect"),
            translate("Prompt", "The effect goes on"),
        ),
    }


def _offers() -> dict[Offer, str]:
    return {
        "parry": translate("Prompt", "Parry with {item}: {value}"),
        "hero_before": translate("Prompt", "Hero point: {bonus}"),
        "hero_after": translate("Prompt", "Raise to {value}"),
        "hero_reroll": translate("Prompt", "Reroll"),
        "keep": translate("Prompt", "Keep {value}"),
        "target": "{who}",
        "feat": "{item}",
        "stop": translate("Prompt", "Stop attacking"),
        "switch": translate("Prompt", "Another target"),
        "skip": translate("Prompt", "Skip this attack"),
        "resume": translate("Prompt", "Resume the attack"),
        "card": "{card}",
        "multiplier": "×{value}",
        "flee": translate("Prompt", "Flee"),
        "cornered": translate("Prompt", "Cornered: cower"),
        "ability": translate("Prompt", "Heal {ability} ({value} damage)"),
        "named": "{item}",
        "strongest": translate("Prompt", "The strongest that it can"),
        "penalty": translate("Prompt", "End {item}"),
    }


def option_text(option: Option, topic: Topic) -> str:
    """Yes and no are worded as the act itself, which the topic tells."""
    if option.offer == "feat" and option.id in get_args(Talent):
        return talent_name(cast("Talent", option.id))
    if option.offer in ("yes", "no"):
        text = _yes_and_no()[topic][option.offer == "no"]
    elif option.offer == "named" and option.value is not None:
        text = translate("Prompt", "{item} (level {value})")
    else:
        text = _offers()[option.offer]
    return text.format(
        item=effect_name("custom", option.item) if option.offer == "penalty" else say(option.item or ""),
        value=figure(option.value or 0),
        bonus=signed(option.value or 0),
        who=who_name(option.who) if option.who else "",
        card=say(option.card.name) if option.card else "",
        ability=ability_name(cast("Ability", option.id)) if option.offer == "ability" else "",
    )
