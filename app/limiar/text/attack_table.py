"""The words of the attacks table, on the screen and on paper alike."""

from limiar.model.dice import parse_dice
from limiar.model.items import Item, Shield, Weapon
from limiar.rules.stats.item_damage import item_hp, item_max_hp
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import NOTHING, dice_text, signed
from limiar.text.language import say, translate
from limiar.text.names import damage_name, effect_name, stat_name


def attack_titles() -> list[str]:
    return [
        translate("AttackTable", "Weapon"),
        stat_name("attack"),
        stat_name("damage"),
        translate("AttackTable", "Full attack"),
        translate("AttackTable", "Critical"),
        effect_name("power_attack"),
        stat_name("parry"),
        translate("AttackTable", "Item hp"),
    ]


def counted_name(item: Weapon | Shield) -> str:
    """Such as "Claw ×2"."""
    count = item.count if item.kind == "weapon" else 1
    return f"{say(item.name)} ×{count}" if count > 1 else say(item.name)


def charges_text(charges: int) -> str:
    return translate("AttackTable", "%n charge(s)", None, charges)


def extra_dice(weapon: Weapon) -> list[str]:
    """Such as "+1d6 fire"."""
    return [f"+{dice_text(parse_dice(part.dice))} {damage_name(part.type).lower()}" for part in weapon.extra]


def power_attack_text(numbers: Numbers, weapon: Weapon) -> str:
    """What it takes from the attack and gives to the damage."""
    damage = numbers.power_attack_damage(weapon.id)
    return f"{signed(-numbers.option_step)} / {signed(damage)}" if damage else NOTHING


def item_hp_text(item: Item) -> str:
    left, most = item_hp(item), item_max_hp(item)
    if not most:
        return NOTHING
    return str(most) if left == most else f"{left}/{most}"
