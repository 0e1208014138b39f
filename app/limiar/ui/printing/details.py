"""The lists of a sheet: skills, coins and equipment."""

from typing import get_args

from limiar.content.items.vessels import power_of
from limiar.model.items import Item
from limiar.model.sheet import Coin, Sheet
from limiar.model.vocabulary import Skill
from limiar.rules.powers.vessels import LIQUIDS
from limiar.rules.stats.gear import is_held_weapon
from limiar.rules.stats.item_damage import item_hardness
from limiar.rules.stats.numbers import Numbers
from limiar.text.attack_table import charges_text
from limiar.text.figures import grouped, signed
from limiar.text.language import say, translate
from limiar.text.names import coin_name, effect_name, part_name, skill_name, stat_name
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import dc_text, range_text
from limiar.text.traits import listed_skills
from limiar.text.units import coins_text, weight_text
from limiar.ui.printing.blocks import fields, section, table, tallies, ticks
from limiar.ui.printing.effects import table_effect
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, SOFT_INK, Style, prose

_PASSIVE: tuple[Skill, ...] = ("perception", "sense_motive")
_MOST_CHARGES = 50
_PURSE_HEIGHT = 42


def skills(numbers: Numbers, width: float, padding: float) -> list[Strip]:
    rows = []
    for skill in listed_skills(numbers):
        name = skill_name(skill)
        if skill in _PASSIVE:
            passive = translate("Print", "{skill} (passive {value})")
            name = passive.format(skill=name, value=numbers.passive(skill).total)
        rows.append([(name, BODY), (signed(numbers.skill(skill).total), BODY)])
    titles = translate("Print", "Skill"), part_name("total")
    return section(stat_name("skills"), width, table(titles, rows, width, padding))


def purse(sheet: Sheet, width: float) -> list[Strip]:
    """A player's coins and experience, with room to write as they change."""
    if sheet.role != "pc":
        return []
    counts = [(coin_name(coin), sheet.coins.get(coin, 0), 1.0) for coin in get_args(Coin)]
    counts.append((part_name("experience"), sheet.xp, 1.5))
    row = fields(
        [(f"{name}\n{grouped(count) if count else ''}", share) for name, count, share in counts],
        width,
        _PURSE_HEIGHT,
    )
    return [row._replace(gap=8)]


def equipment(numbers: Numbers, width: float, style: Style = BODY) -> list[Strip]:
    sheet = numbers.sheet
    items = [item for item in sheet.items if item.kind != "weapon" or is_held_weapon(item)]
    shot = {weapon.ammunition for weapon in sheet.weapons}
    wands = {item.id: _charges(numbers, item, width, style) for item in items}
    listed = (item for item in items if item.id not in shot and not wands[item.id])
    strips = prose(", ".join(_item_text(numbers, item) for item in listed), width, style)
    strips += (strip for boxes in wands.values() for strip in boxes)
    strips += tallies([(say(item.name), item.quantity, 0) for item in items if item.id in shot], width)
    coins = coins_text(sheet.coins.items())
    totals = [translate("Print", "Coins: {list}").format(list=coins)] if coins and sheet.role != "pc" else []
    if items and not any(item.weight for item in items):  # as imported: what it all weighs is not known
        most = translate("Print", "Maximum load: {most}").format(most=weight_text(numbers.maximum_load))
        totals.append(most if sheet.role == "pc" else "")
    elif numbers.carried or sheet.role == "pc":
        load = translate("Print", "Load: {carried} of {most}")
        carried, _unit = weight_text(numbers.carried).split()
        totals.append(load.format(carried=carried, most=weight_text(numbers.maximum_load)))
    strips += prose(dotted(totals), width, style._replace(color=SOFT_INK))
    return section(part_name("gear"), width, strips)


def _item_text(numbers: Numbers, item: Item) -> str:
    name = say(item.name) + ("" if item.quantity == 1 else f" ×{item.quantity}")
    notes = []
    if item.kind == "armor" or item.kind == "shield":
        ac, dr = numbers.protection(item)
        shares = (stat_name("ac"), ac), (part_name("dr"), dr)
        notes += [f"{title} {value}" for title, value in shares if value]
    if item.kind == "gear" and item.charges is not None:
        notes.append(charges_text(item.charges))
    if item_hardness(item) and item.kind != "gear":
        notes.append(translate("Print", "hardness {value}").format(value=item_hardness(item)))
    if numbers.is_broken(item):
        notes.append(effect_name("broken"))
    return f"{name} ({', '.join(notes)})" if notes else name


def _charges(numbers: Numbers, item: Item, width: float, style: Style) -> list[Strip]:
    """What a player's wand, scroll or potion does, and a box for each charge that is left."""
    if item.kind != "gear":
        return []
    if numbers.sheet.role == "pc" and (power := power_of(item)):
        reach = "" if item.spell and item.spell.vessel in LIQUIDS else range_text(power, numbers)
        does = dotted((table_effect(power, numbers), dc_text(power, numbers), reach))
        name = prose(does, width, style, f"{_item_text(numbers, item)}.")
    else:
        name = prose(_item_text(numbers, item), width, style) if item.charges else []
    if not item.charges or item.charges > _MOST_CHARGES:
        return name
    return [*(line._replace(glued=True) for line in name), ticks(item.charges, 0, width, rows=_MOST_CHARGES)]
