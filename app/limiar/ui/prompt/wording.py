"""Questions and their options, in words."""

from typing import assert_never

from limiar.model.dice import D20
from limiar.model.questions import Offer, Option, Question, Topic
from limiar.ui.text.figures import dice_text, signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import damage_name, who_name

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
        "healing": translate("Prompt", "Healing for {who}"),
        "bleed": translate("Prompt", "{who} bleeds"),
        "stabilize": translate("Prompt", "{who} tries to stabilize"),
        "reroll": translate("Prompt", "{who} rolls again"),
        "hero_point": translate("Prompt", "Does {who} spend a hero point?"),
        "next_target": translate("Prompt", "Whom does {who} attack next?"),
    }


def headline(question: Question) -> str:
    target = question.target
    if question.topic == "damage" and (target is None or target.id == question.who.id):
        return translate("Prompt", "Damage roll")
    names = {"who": who_name(question.who), "target": who_name(target) if target else ""}
    return _headlines()[question.topic].format(**names)


def particulars(question: Question) -> str:
    """The weapon in use, and any dice other than a d20."""
    parts = [say(question.item)] if question.item else []
    if question.dice is not None and not rolls_d20(question):
        kind = question.damage_type
        parts.append(dice_text(question.dice) + (f" ({damage_name(kind)})" if kind else ""))
    return " · ".join(parts)


def rolls_d20(question: Question) -> bool:
    return question.dice == D20 and question.damage_type is None


def parry_text(total: int) -> str:
    return translate("Prompt", "Parry {total}").format(total=total)


def defense_text(question: Question, total: int) -> str:
    if question.topic == "concealment":
        return translate("Prompt", "Hits on {total} or more").format(total=total)
    if question.target is None:
        return translate("Prompt", "DC {total}").format(total=total)
    return translate("Prompt", "AC {total}").format(total=total)


def option_text(option: Option) -> str:
    value = option.value or 0
    match option.offer:
        case "parry":
            text = translate("Prompt", "Parry with {item}: {value}")
        case "hero_before":
            text = translate("Prompt", "Hero point: {bonus}")
        case "hero_after":
            text = translate("Prompt", "Raise to {value}")
        case "hero_reroll":
            text = translate("Prompt", "Reroll")
        case "keep":
            text = translate("Prompt", "Keep {value}")
        case "target":
            text = "{who}"
        case "stop":
            text = translate("Prompt", "Stop attacking")
        case _:
            assert_never(option.offer)
    who = who_name(option.who) if option.who else ""
    return text.format(item=say(option.item or ""), value=value, bonus=signed(value), who=who)
