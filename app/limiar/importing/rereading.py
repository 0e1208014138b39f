"""Reading a sheet's kept text again, and giving the sheet what an earlier reader left out.

Nothing tells the GM's edits from that reader's faults, so a sheet only gains: none of its numbers changes.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from limiar.importing.outcome import ImportedCreature
from limiar.importing.sources import read_text
from limiar.model.base import Bilingual, Text
from limiar.model.items import Item, Weapon
from limiar.model.powers import Feature
from limiar.model.sheet import READER, Sheet, Source
from limiar.model.vocabulary import MANEUVERS, SAVES, SKILLS
from limiar.rules.stats.numbers import Numbers

# Limiar 0.2 never filled these, so one that is empty was not emptied by the GM.
_UNREAD = ("alignment", "hardness", "spell_slots", "domain_slots")
_OLD_TALENTS = re.compile(
    "weapon_finesse|multiattack|combat_reflexes|.*two_weapon_fighting|precise_shot|.*evasion|uncanny_dodge"
    "|improved_(?:grapple|trip|disarm|sunder|bull_rush)|see_invisible"
)


def read_again(sheet: Sheet) -> Sheet:
    """A sheet whose text no longer reads as one creature is only marked, so that it is not offered again."""
    text = sheet.source_text
    read = _read(text)
    if read is None:
        return sheet.but(source=Source(text=text, reader=READER))
    return _with_gains(sheet, read)


@lru_cache(maxsize=64)  # An encounter's copies share a text.
def _read(text: str) -> ImportedCreature | None:
    creatures = read_text(text).creatures
    return creatures[0] if len(creatures) == 1 else None


def _with_gains(old: Sheet, read: ImportedCreature) -> Sheet:
    new, ids = read.sheet, _weapon_ids(old, read.sheet)
    used = {*(old.source.gave if old.source else ()), *(power.key for power in old.powers)}
    had = used | {feature.key for feature in old.features}  # A feature "Shield" is not the spell.
    sheet = old.but(source=new.source)
    if old.source is None:
        sheet = sheet.but(**{name: getattr(new, name) for name in _UNREAD if not getattr(old, name)})
        sheet = sheet.but(items=tuple(_armed(old, read, ids)))
        ids |= {weapon.id: weapon.id for weapon in new.weapons if weapon.rake and sheet.item(weapon.id)}
        if all(each.stat != "concentration" for each in old.adjustments):
            printed = (each for each in new.adjustments if each.stat == "concentration")
            sheet = sheet.but(adjustments=(*old.adjustments, *printed))
        if not (old.caster_level and old.powers):  # They mattered to nothing before it had spells.
            sheet = sheet.but(
                caster_level=old.caster_level or new.caster_level, casting_ability=new.casting_ability
            )
    totals = _totals(sheet)
    for talent in () if old.source else new.talents:
        gained = sheet.but(talents=(*sheet.talents, talent))
        if talent not in old.talents and not _OLD_TALENTS.fullmatch(talent) and _totals(gained) == totals:
            sheet = gained
    for feature in (_riding(one, ids) for one in new.features if one.key not in had):
        sheet = _with_feature(sheet, feature, totals)
    return sheet.but(powers=(*sheet.powers, *(one for one in new.powers if one.key not in used)))


def _with_feature(sheet: Sheet, feature: Feature, totals: list[object]) -> Sheet:
    """What the stored totals hold already must not count twice. A bare bonus, such as to AC, adds nothing."""
    unnumbered = feature.but(modifiers=(), enchantments=())
    forms = [feature, unnumbered, Feature(name=feature.name, text=feature.text)]
    for form in forms if feature.text or unnumbered.grants else forms[:1]:
        gained = sheet.but(features=(*sheet.features, form))
        if not form.grants or _totals(gained) == totals:
            return gained
    return sheet


def _totals(sheet: Sheet) -> list[object]:
    n = Numbers.fresh(sheet)
    lines = [n.attack(weapon.id) for weapon in sheet.weapons]
    numbers = (
        *(n.max_hp, n.ac, n.touch_ac, n.armor_dr, n.initiative, n.speed()),
        *(*map(n.save, SAVES), *map(n.skill, SKILLS)),
        *(total(maneuver) for total in (n.maneuver, n.discipline) for maneuver in (None, *MANEUVERS)),
        *(part for line in lines for part in (line.bonus, line.flat)),
    )
    return [number and number.total for number in numbers]


def _weapon_ids(old: Sheet, new: Sheet) -> dict[str, str]:
    """The stored weapon for each that was read: by its name or, if it was renamed, by its place and dice."""
    ids: dict[str, str] = {}
    for alike in (lambda w: (_plain(w.name), w.id), lambda w: _plain(w.name), lambda w: (w.id, w.dice)):
        for weapon in new.weapons:
            free = (each for each in old.weapons if each.id not in ids.values())
            twins = (w.id for w in free if w.ranged == weapon.ranged and alike(w) == alike(weapon))
            if weapon.id not in ids and (twin := next(twins, None)):
                ids[weapon.id] = twin
    return ids


def _plain(name: Text) -> str:
    return (name.en if isinstance(name, Bilingual) else name).partition(" + ")[0].casefold()


def _riding(ability: Feature, ids: Mapping[str, str]) -> Feature:
    """On the stored weapons. A rider whose weapon is gone would ride on them all, so it goes too."""
    triggers = (
        trigger.but(weapons=tuple(ids[weapon] for weapon in trigger.weapons if weapon in ids))
        for trigger in ability.triggers
        if not trigger.weapons or not ids.keys().isdisjoint(trigger.weapons)
    )
    return ability.but(triggers=tuple(triggers))


def _armed(old: Sheet, read: ImportedCreature, ids: Mapping[str, str]) -> Iterator[Item]:
    """The stored items, with the abilities that are part of a weapon: a rake, a powerful charge and heat."""
    twins = {ids[weapon.id]: weapon for weapon in read.sheet.weapons if weapon.id in ids}
    for item in old.items:
        twin = twins.get(item.id)
        if twin is None or not isinstance(item, Weapon):
            yield item
            continue
        printed = (e for a in read.attacks if a.blow.weapon == twin.id for e in a.printed.damage.extra)
        known = {extra.type for extra in (*printed, *item.extra)}
        yield item.but(
            charge_dice=item.charge_dice or twin.charge_dice,
            extra=(*item.extra, *(extra for extra in twin.extra if extra.type not in known)),
            range=item.range or twin.range,
            kinds=item.kinds or twin.kinds,
        )
    yield from (w for w in read.sheet.weapons if w.rake and w.id not in ids and not old.item(w.id))
