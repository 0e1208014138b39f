"""The table of a sheet's weapons and shields."""

from itertools import groupby

from limiar.model.items import Item, Shield, Weapon
from limiar.rules.gear import FISTS
from limiar.rules.numbers import Numbers
from limiar.rules.offense import AttackLine
from limiar.rules.profile import item_hp, item_max_hp
from limiar.ui.printing.blocks import section, table
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, STRONG
from limiar.ui.printing.vitals import NONE, total_text
from limiar.ui.text.figures import attack_text, critical_text, dice_text, signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import damage_name
from limiar.ui.text.units import distance_text


def attack_titles() -> list[str]:
    return [
        translate("Print", "Weapon"),
        translate("Print", "Attack"),
        translate("Print", "Damage"),
        translate("Print", "Full attack"),
        translate("Print", "Critical"),
        translate("Print", "Power Attack"),
        translate("Print", "Parry"),
        translate("Print", "Item hp"),
    ]


def armament(numbers: Numbers) -> list[Weapon | Shield]:
    weapons = numbers.sheet.weapons or [weapon for weapon in numbers.weapons if weapon.id == FISTS]
    return [*weapons, *(item for item in numbers.sheet.items if item.kind == "shield")]


def attacks(numbers: Numbers, width: float, padding: float) -> list[Strip]:
    rows = []
    for item in armament(numbers):
        cells = blows(numbers, item) if item.kind == "weapon" else [NONE] * 5
        cells += [total_text(numbers.parry(item)), _hit_points(item)]
        rows.append([(item_name(item), STRONG), *((cell, BODY) for cell in cells)])
    return section(translate("Print", "Attacks"), width, table(attack_titles(), rows, width, padding))


def item_name(item: Weapon | Shield) -> str:
    name = say(item.name)
    if item.kind == "shield":
        return name
    notes = [distance_text(item.range)] if item.ranged and item.range else []
    if item.touch:
        notes.append(translate("Print", "Touch").lower())
    name += f" ×{item.count}" if item.count > 1 else ""
    return f"{name} ({', '.join(notes)})" if notes else name


def blows(numbers: Numbers, weapon: Weapon) -> list[str]:
    """Attack, damage, full attack, critical and power attack."""
    single = numbers.attack(weapon.id)
    extra = (f"+{part.dice} {damage_name(part.type).lower()}" for part in weapon.extra)
    damage = "\n".join([dice_text(single.damage()), *extra])
    if weapon.automatic:
        return [NONE, damage, NONE, NONE, NONE]
    full = _routine(weapon, numbers.full_attack(weapon.id))
    if second := next((other for other in numbers.second_weapons(weapon) if other in numbers.in_hand), None):
        both = _routine(weapon, numbers.full_attack(weapon.id, second.id))
        full += "\n" + translate("Print", "Two weapons: {attacks}").format(attacks=both)
    power = f"{signed(-numbers.option_step)} / {signed(numbers.power_attack_damage(weapon.id))}"
    return [signed(single.bonus.total), damage, full, critical_text(weapon), NONE if weapon.ranged else power]


def _routine(leading: Weapon, lines: list[AttackLine]) -> str:
    return "\n".join(
        attack_text(run) if weapon.id == leading.id else f"{say(weapon.name)} {attack_text(run)}"
        for weapon, run in groupby(lines, key=lambda line: line.weapon)
    )


def _hit_points(item: Item) -> str:
    left, most = item_hp(item), item_max_hp(item)
    if not most:
        return NONE
    return str(most) if left == most else f"{left}/{most}"
