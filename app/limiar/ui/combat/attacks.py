"""The attacks that a creature can make, as choices for the action bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from limiar.model.items import Weapon
from limiar.rules.gear import FISTS
from limiar.rules.numbers import Numbers
from limiar.rules.offense import AttackLine
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.prompt.choices import Choice
from limiar.ui.text.breakdowns import breakdown_html
from limiar.ui.text.figures import attack_text
from limiar.ui.text.language import say, translate

FULL_ATTACK_KEY = "A"
_WEAPON_BUTTONS = 4

# Takes the fields of an Attack that pick its weapons.
Strike: TypeAlias = Callable[..., None]


def _icon(weapon: Weapon) -> str:
    if weapon.natural:
        return "bite" if weapon.limb == "head" else "claw"
    if weapon.ranged:
        return "spear" if weapon.thrown else "bow"
    if weapon.nonlethal:
        return "fist"
    return {"bludgeoning": "club", "piercing": "spear"}.get(weapon.damage_types[0], "sword")


def _line_text(lines: Sequence[AttackLine]) -> str:
    """Each weapon once, with all its blows."""
    weapons = {line.weapon.id: line.weapon for line in lines}
    return ", ".join(
        f"{say(weapon.name)} {attack_text([line for line in lines if line.weapon.id == weapon.id])}"
        for weapon in weapons.values()
    )


def single_attacks(numbers: Numbers, strike: Strike) -> list[Choice]:
    """A button for each of the first few weapons; the rest, and bare hands, go in a menu."""
    choices: list[Choice] = []
    others: list[Choice] = []
    for weapon in numbers.weapons:
        line = numbers.attack(weapon.id)
        terms = breakdown_html(translate("Combat", "Attack"), line.bonus)
        terms += breakdown_html(translate("Combat", "Damage bonus"), line.flat)
        choice = Choice(
            _line_text([line]), partial(strike, weapon=weapon.id), icon=_icon(weapon), tooltip=terms
        )
        spare = len(choices) == _WEAPON_BUTTONS or (weapon.id == FISTS and choices)
        (others if spare else choices).append(choice)
    if others:
        choices.append(Choice(translate("Combat", "Other weapons"), menu=others, icon="more", icon_only=True))
    return choices


def full_attacks(numbers: Numbers, strike: Strike) -> list[Choice]:
    """The usual routine in one click, and a menu of them all beside it when there are others."""
    routines, usual_weapon = [], numbers.full_attack_weapon
    for weapon in sorted(numbers.weapons, key=lambda weapon: weapon != usual_weapon):
        second = numbers.second_weapon(weapon)
        for off_hand in (None, second.id) if second else (None,):
            text = _line_text(numbers.full_attack(weapon.id, off_hand))
            run = partial(strike, weapon=weapon.id, off_hand=off_hand, full=True)
            routines.append(Choice(text, run, icon=_icon(weapon)))
    if not routines:
        return []
    name, usual = translate("Combat", "Full attack"), routines[0]
    choices = [Choice(name, usual.run, key=FULL_ATTACK_KEY, tooltip=plain_tooltip(usual.text))]
    if len(routines) > 1:
        others = translate("Combat", "Choose the full attack's weapons")
        choices.append(Choice(others, menu=routines, icon="chevron-down", icon_only=True))
    return choices
