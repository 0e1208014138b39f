"""The attacks that a creature can make: single, full, charging and of opportunity."""

from collections.abc import Callable, Sequence
from functools import partial

from limiar.model.commands import Attack
from limiar.model.items import Weapon
from limiar.rules.combat.blow import charging
from limiar.rules.stats.gear import FISTS, shots_left
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.rules.stats.reach import melee_weapons, threatens_with
from limiar.text.figures import attack_text, dice_text
from limiar.text.language import say, translate
from limiar.text.names import cost_name, stat_name
from limiar.text.summaries import riders, trigger_summary
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.workspaces.combat.actor import Actor
from limiar.ui.workspaces.combat.maneuvers import maneuver_choices
from limiar.ui.workspaces.combat.menus import priced, submenu


def _icon(weapon: Weapon) -> str:
    if weapon.natural:
        return "bite" if weapon.limb == "head" else "claw"
    if weapon.ranged:
        return "spear" if weapon.thrown else "bow"
    if weapon.nonlethal:
        return "fist"
    return {"bludgeoning": "club", "piercing": "spear"}.get(weapon.damage_types[0], "sword")


def _name(weapon: Weapon) -> str:
    return say(weapon.name)


def _line_text(numbers: Numbers, lines: Sequence[AttackLine], word: Callable[[Weapon], str] = _name) -> str:
    """Each weapon once, with all its blows."""
    texts = []
    for weapon in {line.weapon.id: line.weapon for line in lines}.values():
        name = word(weapon)
        name += ":" if name[-1:].isdigit() else ""  # "Axe +1: +13"
        parts = [f"{name} {attack_text(line for line in lines if line.weapon.id == weapon.id)}".lstrip()]
        if weapon.touch:
            parts.append(translate("Combat", "touch"))
        if any(line.is_vital for line in lines if line.weapon.id == weapon.id):
            parts.append(translate("Combat", "vital", "short for Vital Strike"))
        left = shots_left(numbers.sheet, weapon)
        if left is not None and (weapon.ammunition or weapon.quantity > 1):
            parts.append(translate("Combat", "%n left", None, left))
        texts.append(" · ".join(parts))
    return ", ".join(texts)


def _single(actor: Actor, numbers: Numbers, weapon: Weapon, word: Callable[[Weapon], str] = _name) -> Choice:
    line = numbers.attack(weapon.id)
    terms = plain_tooltip(f"{say(weapon.name)} · {cost_name('standard')}")
    if line.is_vital:
        vital = translate("Combat", "With Vital Strike's {extra}. Any other blow deals {plain}.")
        plain = numbers.blow(weapon.id).damage()
        terms += plain_tooltip(vital.format(extra=dice_text(line.deadly), plain=dice_text(plain)))
    for name, trigger, _ in riders(weapon, numbers):
        terms += plain_tooltip(f"{say(name)}. {trigger_summary(trigger, numbers)}")
    terms += breakdown_html(stat_name("attack"), line.bonus)
    terms += breakdown_html(translate("Combat", "Damage bonus"), line.flat)
    run = actor.at_foe(actor.assault(Attack, weapon=weapon.id))
    text, whole = _line_text(numbers, [line], word), _line_text(numbers, [line])
    return Choice(text, run, icon=_icon(weapon), tooltip=terms, spoken=whole)


def singles_menu(actor: Actor, weapons: Sequence[Weapon]) -> list[Choice]:
    choices = (_single(actor, actor.numbers, weapon) for weapon in weapons)
    return [choice._replace(text=priced("standard", choice.text)) for choice in choices]


def single_attacks(actor: Actor, key: str, most: int, word: Callable[[Weapon], str]) -> list[Choice]:
    """Buttons in the sheet's order, so that a draw does not move them. The rest go in a menu.

    The usual weapon has the key. It is always shown, and so is one of the other kind, melee or ranged.
    """
    numbers = actor.numbers
    if not numbers.weapons:
        return []
    usual = numbers.weapons[0]
    listed = [weapon for weapon in numbers.sheet.weapons if weapon in numbers.weapons and weapon.id != FISTS]
    other_kind = [weapon for weapon in listed if weapon.ranged != usual.ranged][:1]
    wanted = list(dict.fromkeys(weapon.id for weapon in (usual, *other_kind, *listed)))
    wanted = wanted[: max(most, 1 + len(other_kind))]
    shown = [weapon for weapon in (listed if usual in listed else [usual, *listed]) if weapon.id in wanted]
    choices = [_single(actor, numbers, w, word)._replace(key=key if w == usual else "") for w in shown]
    if rest := [weapon for weapon in numbers.weapons if weapon not in shown]:
        menu = partial(singles_menu, actor, rest)
        choices.append(Choice(translate("Combat", "Other weapons"), menu=menu, icon="more", icon_only=True))
    return choices


def _routine(actor: Actor, numbers: Numbers, weapon: Weapon, off_hand: str | None = None) -> Choice:
    run = actor.at_foe(actor.assault(Attack, weapon=weapon.id, off_hand=off_hand, full=True))
    text = _line_text(numbers, numbers.full_attack(weapon.id, off_hand))
    return Choice(priced("full_round", text), run, icon=_icon(weapon))


def _routines(actor: Actor) -> list[Choice]:
    numbers = actor.numbers
    return [
        _routine(actor, numbers, weapon, off_hand)
        for weapon in numbers.weapons
        for off_hand in (None, *(second.id for second in numbers.second_weapons(weapon)))
    ]


def full_attacks(actor: Actor, key: str) -> list[Choice]:
    """The usual routine in one click, and a menu of them all beside it when there are others."""
    numbers = actor.numbers
    if (weapon := numbers.full_attack_weapon) is None:
        return []
    second = numbers.off_hand(weapon)
    usual = _routine(actor, numbers, weapon, second.id if second else None)
    tooltip = "".join(plain_tooltip(part) for part in reversed(usual.text.split("\t")))
    choices = [Choice(translate("Combat", "Full attack"), usual.run, key=key, tooltip=tooltip)]
    if len(numbers.weapons) > 1:
        others = translate("Combat", "Choose the full attack's weapons")
        choices.append(Choice(others, menu=partial(_routines, actor), icon="chevron-down", icon_only=True))
    return choices


def charges(actor: Actor) -> list[Choice]:
    numbers, choices = actor.numbers, []
    melee = [weapon for weapon in numbers.weapons if not weapon.ranged]
    if "pounce" in numbers.talents:
        melee.sort(key=lambda weapon: weapon != numbers.full_attack_weapon)
    for weapon in melee:
        lines = [line._replace(bonus=charging(line.bonus)) for line in numbers.charge(weapon.id)]
        text = _line_text(numbers, lines)
        run = actor.at_foe(actor.assault(Attack, weapon=weapon.id, charge=True))
        choices.append(Choice(priced(actor.rush_cost, text), run, icon=_icon(weapon)))
    return choices + maneuver_choices(actor, charge=True)


def opportunity(actor: Actor) -> list[Choice]:
    """With its usual weapon, on the opponent whose turn it is: nearly always the one that provoked."""
    numbers, active = actor.numbers, actor.desk.campaign.fight.active
    weapon = next(filter(threatens_with, melee_weapons(numbers)), None)
    if weapon is None or not numbers.awake:
        return []
    strike = actor.assault(Attack, weapon=weapon.id, opportunity=True)
    figures = _line_text(numbers, [numbers.blow(weapon.id)])
    if active is None or actor.is_ally(active):
        text, run = translate("Combat", "Attack of opportunity"), actor.at_foe(strike)
    else:
        text = translate("Combat", "Attack of opportunity on {target}").format(target=actor.name_of(active))
        run = partial(strike, active)
    return [Choice(f"{text}\t{figures}", run, icon=_icon(weapon))]


def other_opportunities(actor: Actor) -> list[Choice]:
    """With any weapon at hand or a maneuver, on a target still to be picked."""
    numbers = actor.numbers
    choices = [
        Choice(
            _line_text(numbers, [numbers.blow(weapon.id)]),
            actor.at_foe(actor.assault(Attack, weapon=weapon.id, opportunity=True)),
            icon=_icon(weapon),
        )
        for weapon in melee_weapons(numbers)
    ]
    choices += maneuver_choices(actor, opportunity=True)
    return submenu(translate("Combat", "Attack of opportunity with"), choices)
