"""The lists of a sheet: skills, feats and abilities, equipment and notes."""

import re

from limiar.content.feats import parsed, shown_features
from limiar.model.items import Item
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Skill
from limiar.rules.stats.gear import is_held_weapon
from limiar.rules.stats.item_damage import item_hardness
from limiar.rules.stats.numbers import Numbers
from limiar.text.attack_table import charges_text
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.names import coin_name, effect_name, part_name, skill_name, stat_name
from limiar.text.summaries import dotted, feature_summary
from limiar.text.traits import listed_skills, unlisted_talents
from limiar.text.units import weight_text
from limiar.ui.printing.blocks import ruled_lines, section, table, tallies
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, SMALL_PRINT, SOFT_INK, Style, prose
from limiar.ui.printing.powers import casting, daily_uses

_PASSIVE: tuple[Skill, ...] = ("perception", "sense_motive")
_RULED_LINES = 6
# Defenses that the house rules do not have, and so the sign of a stat block kept in the notes by its import.
_PATHFINDER = re.compile(r"\b(?:CMD|DMC|flat.?footed|desprevenido|Base/Agarrar)\W{1,3}\d", re.IGNORECASE)
# Lines of such a block that hold nothing but a heading, or numbers that the page has already converted.
_CONVERTED = re.compile(
    r"-+|defen[sc]e|offen[sc]e|statistics"
    r"|(?:AC|CA|XP|Str|Base Atk|Space|Classe de Armadura|Ataque Base/Agarrar)\W{1,3}\d.{0,130}",
    re.IGNORECASE,
)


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


def features(numbers: Numbers, width: float, style: Style = BODY) -> list[Strip]:
    strips = [*feature_lines(numbers, width, style), *daily_uses(numbers, numbers.sheet.features, width)]
    if not numbers.sheet.powers and not any(numbers.sheet.spell_slots):
        strips += prose(casting(numbers), width, style)  # There is no list of spells to say it.
    return section(part_name("features"), width, strips)


def feature_lines(numbers: Numbers, width: float, style: Style) -> list[Strip]:
    sheet = numbers.sheet
    entries = [(say(feature.name), _feature_text(feature, numbers)) for feature in shown_features(sheet)]
    entries += [(name, "") for name in unlisted_talents(sheet)]
    if sheet.sneak_dice:
        entries.append((translate("Print", "Sneak attack"), f"+{sheet.sneak_dice}d6"))
    strips = [
        line for name, text in entries if text for line in prose(text, width, style, name and f"{name}.")
    ]
    return strips + prose("", width, style, ", ".join(name for name, text in entries if name and not text))


def _feature_text(feature: Feature, numbers: Numbers) -> str:
    # What is switched off is in none of the sheet's numbers, so its player has to be told what it gives.
    on = numbers.is_on(feature)
    gist = feature_summary(feature.but(modifiers=()) if on and feature.text else feature, numbers)
    gist = "" if on and feature.text and parsed(feature.name) else gist  # a feat's sentence says it all
    notes = [gist] if gist else []
    if gist and not on:
        notes = [translate("Print", "When used, apply: {list}").format(list=gist)]
    if feature.daily_uses:
        notes.append(translate("Print", "{count}/day").format(count=numbers.allowance(feature)[1]))
    text, noted = say(feature.text).strip(), ", ".join(notes)
    return f"{text} ({noted})" if text and noted else text or noted


def equipment(numbers: Numbers, width: float, style: Style = BODY) -> list[Strip]:
    sheet = numbers.sheet
    items = [item for item in sheet.items if item.kind != "weapon" or is_held_weapon(item)]
    shot = {weapon.ammunition for weapon in sheet.weapons}
    strips = prose(
        ", ".join(_item_text(numbers, item) for item in items if item.id not in shot), width, style
    )
    strips += tallies([(say(item.name), item.quantity, 0) for item in items if item.id in shot], width)
    purse = ", ".join(f"{coin_name(coin).lower()} {count}" for coin, count in sheet.coins.items() if count)
    totals = [purse and translate("Print", "Coins: {list}").format(list=purse)]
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


def notes(numbers: Numbers, width: float) -> list[Strip]:
    strips = [*prose(say(numbers.sheet.notes), width), *ruled_lines(_RULED_LINES, width)]
    return section(_notes_title(numbers.sheet), width, strips)


def condensed_notes(numbers: Numbers, width: float) -> list[Strip]:
    """Small, with the lines run together: notes such as an imported stat block are many short lines."""
    lines = filter(None, map(str.strip, say(numbers.sheet.notes).splitlines()))
    return section(_notes_title(numbers.sheet), width, prose(" · ".join(lines), width, SMALL_PRINT))


def running_notes(sheet: Sheet) -> tuple[str, str]:
    """For a stat block: a title, and what the rules do not play, such as a poison's effect."""
    title, text = part_name("notes"), say(sheet.notes)
    lines = [line.strip() for line in text.splitlines()]
    if _PATHFINDER.search(text):
        title = translate("Print", "From the original text (the numbers above prevail)")
        lines = [line for line in lines if not _CONVERTED.fullmatch(line)]
    return title, dotted(lines)


def _notes_title(sheet: Sheet) -> str:
    if _PATHFINDER.search(say(sheet.notes)):
        return translate("Print", "Original Pathfinder text: its numbers do not apply")
    return part_name("notes")
