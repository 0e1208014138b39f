"""Numbers, dice and attack lines as they are printed and typed."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from PySide6.QtCore import QLocale

from limiar.model.breakdown import Breakdown
from limiar.model.dice import MAX_DICE, MAX_FLAT, MAX_SIDES, Dice, DiceError
from limiar.model.items import Weapon
from limiar.rules.stats.offense import AttackLine
from limiar.text.language import current_language, translate

NOTHING = "—"


def figure(number: int) -> str:
    """With a true minus sign, and no plus."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return figure(number) if number < 0 else f"+{number}"


def grouped(number: int) -> str:
    """With its thousands marked as the language marks them."""
    return QLocale(current_language()).toString(number)


def percent(chance: float) -> str:
    """What can happen never reads as 0%, nor what can fail as 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def total_text(number: Breakdown | None, wording: Callable[[int], str] = figure) -> str:
    return NOTHING if number is None else wording(number.total)


def dice_text(dice: Dice) -> str:
    return str(dice).replace("-", "−")


def attack_text(lines: Iterable[AttackLine]) -> str:
    """Such as "+12/+7 · 2d8+4". Blows with other damage follow after a comma."""
    runs = []
    for damage, run in groupby(lines, key=lambda line: line.damage()):
        bonuses = "/".join(signed(line.bonus.total) for line in run if not line.weapon.automatic)
        harmless = bonuses and not (damage.groups or damage.flat)  # such as a touch that only drains
        runs.append(" · ".join(filter(None, (bonuses, "" if harmless else dice_text(damage)))))
    return ", ".join(runs)


def critical_text(weapon: Weapon) -> str:
    faces = "20" if weapon.threat == 20 else f"{weapon.threat}–20"
    return f"{faces}/×{weapon.multiplier}"


def dice_problem(error: DiceError) -> str:
    if error.reason == "syntax":
        return translate("Figures", "Type a number or dice, such as 7 or 2d6+3.")
    return translate("Figures", "Too large: the limit is {dice} dice of {sides} sides, plus {flat}.").format(
        dice=MAX_DICE, sides=MAX_SIDES, flat=MAX_FLAT
    )


def parse_whole(text: str) -> int | None:
    """None unless it is a whole number, with or without a sign. Any dash is a minus."""
    found = re.fullmatch(r"(?:\+|([-−–—]))?\s*([0-9]{1,18})", text.strip())
    return int(found[2]) * (-1 if found[1] else 1) if found else None


def length_problem(most: int) -> str:
    return translate("Figures", "Type at most {most} characters.").format(most=most)


def whole_problem(least: int, most: int) -> str:
    problem = translate("Figures", "Type a whole number from {least} to {most}.")
    return problem.format(least=figure(least), most=figure(most))
