"""The table of a sheet's weapons and shields."""

from itertools import groupby

from limiar.model.items import Shield, Weapon
from limiar.rules.stats.gear import FISTS
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.text.attack_table import attack_titles, counted_name, extra_dice, item_hp_text, power_attack_text
from limiar.text.figures import NOTHING, attack_text, critical_text, dice_text, signed, total_text
from limiar.text.language import say, translate
from limiar.text.names import part_name
from limiar.text.units import distance_text
from limiar.ui.printing.blocks import section, table
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, STRONG


def weapons_and_shields(numbers: Numbers) -> list[Weapon | Shield]:
    weapons = numbers.profile.sheet.weapons or [weapon for weapon in numbers.weapons if weapon.id == FISTS]
    return [*weapons, *(item for item in numbers.profile.sheet.items if item.kind == "shield")]


def attacks(numbers: Numbers, width: float, padding: float) -> list[Strip]:
    rows = []
    for item in weapons_and_shields(numbers):
        cells = blows(numbers, item) if item.kind == "weapon" else [NOTHING] * 5
        cells += [total_text(numbers.parry(item)), item_hp_text(item)]
        rows.append([(item_name(item), STRONG), *((cell, BODY) for cell in cells)])
    return section(part_name("attacks"), width, table(attack_titles(), rows, width, padding))


def item_name(item: Weapon | Shield) -> str:
    name = counted_name(item)
    if item.kind == "shield":
        return name
    notes = [distance_text(item.range)] if item.ranged and item.range else []
    if item.touch:
        notes.append(part_name("touch").lower())
    return f"{name} ({', '.join(notes)})" if notes else name


def blows(numbers: Numbers, weapon: Weapon) -> list[str]:
    """Attack, damage, full attack, critical and power attack."""
    single = numbers.attack(weapon.id)
    plain = numbers.blow(weapon.id).damage()  # as in an attack of opportunity or a charge
    vital = translate("Print", "Vital Strike {dice}").format(dice=dice_text(single.damage()))
    damage = "\n".join([dice_text(plain), *extra_dice(weapon), *([vital] if single.deadly.groups else [])])
    if weapon.automatic:
        return [NOTHING, damage, NOTHING, NOTHING, NOTHING]
    full = _routine(weapon, numbers.full_attack(weapon.id))
    if second := numbers.off_hand(weapon):
        both = _routine(weapon, numbers.full_attack(weapon.id, second.id))
        full += "\n" + translate("Print", "Two weapons: {attacks}").format(attacks=both)
    power = power_attack_text(numbers, weapon)
    return [signed(single.bonus.total), damage, full, critical_text(weapon), power]


def _routine(leading: Weapon, lines: list[AttackLine]) -> str:
    return "\n".join(
        attack_text(run) if weapon.id == leading.id else f"{say(weapon.name)} {attack_text(run)}"
        for weapon, run in groupby(lines, key=lambda line: line.weapon)
    )
