"""Putting spells on a sheet as its classes cast them, and preparing them. It advises and never forbids."""

from collections.abc import Iterator
from typing import get_args

from limiar.content.building.choices import choices_of
from limiar.content.building.classes import CharacterClass, Conversion, class_of
from limiar.content.building.guesses import casting_classes
from limiar.content.spell_slots import as_caster, filled, top_level
from limiar.content.spells import listings, spell
from limiar.model.builds import Build
from limiar.model.powers import Casting, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Metamagic
from limiar.rules.stats.creature_types import alignment

_MOST_USES = 999
_WOUNDS = [
    f"{how}_wounds{mass}" for mass in ("", "_mass") for how in ("light", "moderate", "serious", "critical")
]
# From level 1 up.
_CONVERTED: dict[Conversion, list[str]] = {
    "cure": [f"cure_{wounds}" for wounds in _WOUNDS],
    "inflict": [f"inflict_{wounds}" for wounds in _WOUNDS],
    "summon": [f"summon_natures_ally_{n}" for n in ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")],
}


def class_for(sheet: Sheet, key: str) -> CharacterClass | None:
    """The first of its classes that has that spell on its list."""
    listing = listings().get(key)
    classes = (each for each, _ in casting_classes(sheet))
    return next(
        (each for each in classes if listing and listing.level_for(each.spell_list) is not None), None
    )


def prepares(sheet: Sheet) -> bool:
    return any(one.is_prepared for one in sheet.powers) or any(c.prepares for c, _ in casting_classes(sheet))


def learned(
    sheet: Sheet, found: str | Power, casting: Casting | None = None, by_class: CharacterClass | None = None
) -> Power:
    """A spell of the list, by its key, or any other, as this creature would cast it."""
    key = found if isinstance(found, str) else found.key
    if not isinstance(found, str) and found.spell_level is None:
        return found
    classes, listed = casting_classes(sheet), by_class or class_for(sheet, key)
    own, caster_level = next((pair for pair in classes if listed in (None, pair[0])), (None, 0))
    off_list = isinstance(found, str) and own is not None and listed is None
    casting = casting or _usual_casting(sheet, own, off_list=off_list)
    by = own.spell_list if own and casting != "innate" else None
    power = (spell(found, by) if isinstance(found, str) else found).but(casting=casting, daily_uses=0)
    if casting == "innate":
        return power.but(
            arcane=False, ability="cha", caster_level=None if sheet.caster_level else sheet.level
        )
    if own is None or own.casting is None:
        # A class that is only a name casts a new spell as it does the others.
        return power.but(arcane=any(one.arcane for one in sheet.powers))
    power = power.but(arcane=own.casting.arcane)
    if own == classes[0][0]:
        return power
    return power.but(caster=own.key, ability=own.casting.ability, caster_level=caster_level or 1)


def _usual_casting(sheet: Sheet, own: CharacterClass | None, *, off_list: bool) -> Casting:
    if own and own.prepares:
        return (
            "domain"
            if off_list and as_caster(sheet, own.key).domain_slots and own.prepares == "list"
            else "prepared"
        )
    if own is None and prepares(sheet):
        return "prepared"
    return "innate" if own is None and sheet.role == "monster" and not any(sheet.spell_slots) else "known"


def place_of(sheet: Sheet, power: Power) -> int | None:
    """Of the same spell, cast in the same way."""
    same = (n for n, one in enumerate(sheet.powers) if (one.key, one.uses_key) == (power.key, power.uses_key))
    return next(same, None)


def added(sheet: Sheet, power: Power) -> Sheet:
    """A spell to prepare is prepared once more, unless it is new to a book and its slots are full."""
    place = place_of(sheet, power)
    if not power.is_prepared:
        if place is None or power.spell_level is None:
            return sheet.but(powers=(*sheet.powers, power))
        return _with(
            sheet,
            place,
            sheet.powers[place].but(daily_uses=power.daily_uses or sheet.powers[place].daily_uses),
        )
    have, slots = filled(as_caster(sheet, power.caster), power.slot_level or 0, power.casting)
    if place is None and 0 < slots <= have and not (power.metamagic or _is_listed(sheet, power)):
        return sheet.but(powers=(*sheet.powers, power.but(daily_uses=0)))
    return prepared(sheet, power, 1)


def prepared(sheet: Sheet, power: Power, more: int) -> Sheet:
    """What can be had again from the class's list, or with metamagic, leaves the sheet with its last use."""
    place = place_of(sheet, power)
    had = power.but(daily_uses=0) if place is None else sheet.powers[place]
    now = had.but(daily_uses=max(0, min(_MOST_USES, had.daily_uses + more)))
    stays = now.daily_uses or not (_is_listed(sheet, now) or _has_original(sheet, now))
    if place is None:
        return kept_up(sheet, sheet.but(powers=(*sheet.powers, now))) if stays else sheet
    return _with(sheet, place, *[now] * bool(stays))


def _with(sheet: Sheet, place: int, *powers: Power) -> Sheet:
    return sheet.but(powers=(*sheet.powers[:place], *powers, *sheet.powers[place + 1 :]))


def _is_listed(sheet: Sheet, power: Power) -> bool:
    named = (each for each, _ in casting_classes(sheet) if each.key == power.caster)
    own = next(named, None) or class_for(sheet, power.key)
    return bool(own and own.prepares == "list") and power.but(daily_uses=0) == learned(
        sheet, power.key, None, own
    )


def _has_original(sheet: Sheet, power: Power) -> bool:
    bare = power.but(metamagic=(), daily_uses=0)
    others = (one.but(daily_uses=0) for one in sheet.powers)
    return bool(power.metamagic) and (_is_listed(sheet, bare) or bare in others)


def with_feat(power: Power, feat: Metamagic) -> Power:
    """A copy to prepare in a higher slot."""
    return power.but(metamagic=tuple(sorted({*power.metamagic, feat})), daily_uses=0)


def on_offer(sheet: Sheet) -> list[Power]:
    """To prepare from: what is on its sheet, and the whole list of a class that has one."""
    offered = {one.uses_key: one for one in sheet.powers if one.is_prepared and not one.metamagic}
    for own in (each for each, _ in casting_classes(sheet) if each.prepares == "list"):
        top = top_level(as_caster(sheet, own.key))
        for key, listing in listings().items():
            if (level := listing.level_for(own.spell_list)) is not None and level <= top:
                power = learned(sheet, key, "prepared", own)
                offered.setdefault(power.uses_key, power)
    for power in _domain_spells(sheet):
        offered.setdefault(power.uses_key, power)
    return list(offered.values())


def _domain_spells(sheet: Sheet) -> Iterator[Power]:
    build = sheet.build or Build()
    for choice in (one for one in choices_of(build) if not one.teaches):
        for pick in choice.played(build):
            for level, key in enumerate(choice.options[pick].spells, 1):
                if level <= top_level(as_caster(sheet, choice.of)):
                    yield learned(sheet, key, "domain", class_of(build, choice.of)).but(spell_level=level)


def conversion(sheet: Sheet) -> Conversion | None:
    """What it now casts in place of prepared spells."""
    keys = {one.key for one in sheet.powers if one.casting == "converted"}
    return next((kind for kind in get_args(Conversion) if not keys.isdisjoint(_CONVERTED[kind])), None)


def _top_converted(sheet: Sheet) -> int:
    return top_level(
        as_caster(sheet, next((each.key for each, _ in casting_classes(sheet) if each.converts), ""))
    )


def converting(sheet: Sheet, kind: Conversion | None) -> Sheet:
    """With those spells, up to its highest level, instead of the other kinds'."""
    dropped = {key for other, keys in _CONVERTED.items() if other != kind for key in keys}
    kept = [one for one in sheet.powers if one.casting != "converted" or one.key not in dropped]
    held = {one.key for one in kept if one.casting == "converted"}
    wanted = _CONVERTED[kind][: max(1, _top_converted(sheet))] if kind else []
    own = next((each for each, _ in casting_classes(sheet) if each.converts), None)
    return sheet.but(
        powers=(*kept, *(learned(sheet, key, "converted", own) for key in wanted if key not in held))
    )


def kept_up(before: Sheet, after: Sheet) -> Sheet:
    """A cleric's cures and a druid's summons come with the first spell prepared, and follow the slots."""
    kind = conversion(after)
    if kind in ("cure", "inflict") and _channeled(before) != _channeled(after):
        return converting(after, _channeled(after))
    if kind:
        return converting(after, kind) if _top_converted(after) > _top_converted(before) else after
    had, has = (any(one.casting == "prepared" for one in sheet.powers) for sheet in (before, after))
    usual = next((each.converts for each, _ in casting_classes(after) if each.converts), None)
    if had or not has or usual is None:
        return after
    return converting(after, _channeled(after) if usual == "cure" else usual)


def _channeled(sheet: Sheet) -> Conversion:
    """A cleric's go with the energy chosen, or else with its alignment."""
    chosen = sheet.build.choices.get("channel") if sheet.build else None
    return "inflict" if ("negative" in chosen if chosen else "evil" in alignment(sheet)) else "cure"
