"""The lists of a sheet: skills, feats and abilities, equipment and notes."""

from limiar.model.breakdown import Modifier
from limiar.model.items import Item
from limiar.model.sheet import Feature
from limiar.model.vocabulary import MANEUVERS, SKILLS, Skill
from limiar.rules.gear import is_held_weapon
from limiar.rules.numbers import Numbers
from limiar.rules.profile import item_hardness
from limiar.ui.printing.blocks import ruled_lines, section, table
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import ASIDE, BODY, SMALL_PRINT, prose
from limiar.ui.text.figures import signed
from limiar.ui.text.language import fold, say, sort_key, translate
from limiar.ui.text.names import effect_name, maneuver_name, skill_name, stat_name, talent_name
from limiar.ui.text.units import weight_text

_PASSIVE: tuple[Skill, ...] = ("perception", "sense_motive")
# A fight calls for these of anyone, trained or not.
_ALWAYS: tuple[Skill, ...] = ("acrobatics", "bluff", "stealth", *_PASSIVE)
_RULED_LINES = 6


def skills(numbers: Numbers, width: float, padding: float) -> list[Strip]:
    rows = []
    for skill in sorted({*_ALWAYS, *numbers.sheet.skills}, key=lambda skill: sort_key(skill_name(skill))):
        name = skill_name(skill)
        if skill in _PASSIVE:
            passive = translate("Print", "{skill} (passive {value})")
            name = passive.format(skill=name, value=numbers.passive(skill).total)
        rows.append([(name, BODY), (signed(numbers.skill(skill).total), BODY)])
    titles = translate("Print", "Skill"), translate("Print", "Total")
    return section(translate("Print", "Skills"), width, table(titles, rows, width, padding))


def features(numbers: Numbers, width: float) -> list[Strip]:
    sheet = numbers.sheet
    entries = [(say(feature.name), _feature_text(feature)) for feature in sheet.features]
    written = {fold(name) for name, _ in entries}
    entries += [(name, "") for name in map(talent_name, sheet.talents) if fold(name) not in written]
    if sheet.sneak_dice:
        entries.append((translate("Print", "Sneak attack"), f"+{sheet.sneak_dice}d6"))
    if sheet.caster_level:
        entries.append((translate("Print", "Caster level"), str(sheet.caster_level)))
    strips = [
        line for name, text in entries if text for line in prose(text, width, opening=name and f"{name}.")
    ]
    strips += prose("", width, opening=", ".join(name for name, text in entries if name and not text))
    return section(translate("Print", "Feats and Abilities"), width, strips)


def _feature_text(feature: Feature) -> str:
    notes = [] if feature.text else [_modifier_text(modifier) for modifier in feature.modifiers]
    if feature.modifiers and not feature.active:
        notes.append(translate("Print", "switched off"))
    if feature.daily_uses:
        notes.append(translate("Print", "{count}/day").format(count=feature.daily_uses))
    if feature.used:
        notes.append(translate("Print", "used: {count}").format(count=feature.used))
    text, noted = say(feature.text).strip(), ", ".join(notes)
    return f"{text} ({noted})" if text and noted else text or noted


def _modifier_text(modifier: Modifier) -> str:
    text = f"{stat_name(modifier.stat)} {signed(modifier.value)}"
    return f"{text} ({_scope(modifier.only).lower()})" if modifier.only else text


def _scope(only: str) -> str:
    scopes: dict[str, str] = {
        "melee": translate("Print", "melee"),
        "ranged": translate("Print", "ranged"),
        **{maneuver: maneuver_name(maneuver) for maneuver in MANEUVERS},
        **{skill: skill_name(skill) for skill in SKILLS},
    }
    return scopes[only]


def equipment(numbers: Numbers, width: float) -> list[Strip]:
    items = [item for item in numbers.sheet.items if item.kind != "weapon" or is_held_weapon(item)]
    strips = prose(", ".join(_item_text(numbers, item) for item in items), width)
    if pounds := sum(item.weight * item.quantity for item in items if item.place != "dropped"):
        strips += prose(
            translate("Print", "Weight: {weight}").format(weight=weight_text(pounds)), width, ASIDE
        )
    return section(translate("Print", "Equipment"), width, strips)


def _item_text(numbers: Numbers, item: Item) -> str:
    name = say(item.name) + ("" if item.quantity == 1 else f" ×{item.quantity}")
    notes = []
    if item.kind == "armor" or item.kind == "shield":
        ac, dr = numbers.protection(item)
        shares = (translate("Print", "AC"), ac), (translate("Print", "DR"), dr)
        notes += [f"{title} {value}" for title, value in shares if value]
    if item_hardness(item) and item.kind != "gear":
        notes.append(translate("Print", "hardness {value}").format(value=item_hardness(item)))
    if numbers.is_broken(item):
        notes.append(effect_name("broken"))
    return f"{name} ({', '.join(notes)})" if notes else name


def notes(numbers: Numbers, width: float) -> list[Strip]:
    strips = [*prose(say(numbers.sheet.notes), width), *ruled_lines(_RULED_LINES, width)]
    return section(translate("Print", "Notes"), width, strips)


def condensed_notes(numbers: Numbers, width: float) -> list[Strip]:
    """Small, with the lines run together: notes such as an imported stat block are many short lines."""
    lines = filter(None, map(str.strip, say(numbers.sheet.notes).splitlines()))
    return section(translate("Print", "Notes"), width, prose(" · ".join(lines), width, SMALL_PRINT))
