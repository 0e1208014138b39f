"""What a feat asks of whoever takes it. It is advice: nothing here forbids."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from limiar.content import feats
from limiar.content.building.guesses import casting_classes, class_level
from limiar.model.powers import Feature, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, SIZES, SKILLS
from limiar.rules.stats import checks, scores
from limiar.rules.stats.numbers import Numbers

_EVERYONES = ("power_attack", "combat_expertise")  # under the house rules


class Need(NamedTuple):
    kind: Literal["scores", "bab", "level", "caster_level", "classes", "ranks", "size", "has", "feats"]
    key: str = ""  # of the ability, class, skill, size, class feature or feat
    least: int = 0
    chosen: tuple[str, ...] = ()  # the keys that the feat must have been taken for


def needs(feat: Feature) -> list[Need]:
    """None for what is not a feat."""
    taken = feats.parsed(feat.name)
    return list(_needs(taken)) if taken else []


def _needs(taken: feats.Taken) -> Iterator[Need]:
    listing = feats.listings()[taken.key]
    for kind in ("scores", "classes", "ranks"):
        yield from (Need(kind, key, least) for key, least in listing.needs.get(kind, {}).items())
    for number in ("bab", "level", "caster_level"):
        if number in listing.needs:
            yield Need(number, least=listing.needs[number])
    for quality in ("size", "has"):
        if quality in listing.needs:
            yield Need(quality, listing.needs[quality])
    for key, *stated in (one.split(":") for one in listing.needs.get("feats", ())):
        shared = listing.choice and feats.listings()[key].choice == listing.choice
        yield Need("feats", key, chosen=tuple(one for one, _ in taken.chosen) if shared else tuple(stated))


def unmet(feat: Feature, sheet: Sheet) -> list[Need]:
    return [need for need in needs(feat) if not _is_met(need, sheet)]


def _is_met(need: Need, sheet: Sheet) -> bool:
    if need.kind == "feats":
        kin = [taken for taken in feats.feats_of(sheet) if taken.key == need.key]
        chosen = {key for taken in kin for key, _ in taken.chosen}
        implied = need.key in _EVERYONES or need.key.endswith("_proficiency")  # classes give those
        return (
            implied or (bool(kin) and chosen >= set(need.chosen)) or need.key in Numbers.fresh(sheet).talents
        )
    if need.kind == "size":
        return sheet.size in SIZES[[*map(str, SIZES)].index(need.key) :]
    return _has(need.key, sheet) if need.kind == "has" else _measure(need, sheet) >= need.least


def _measure(need: Need, sheet: Sheet) -> int:
    p = Numbers.fresh(sheet).profile
    measures: dict[str, int] = {
        "bab": sheet.bab,
        "level": sheet.level,
        "caster_level": sheet.caster_level,
        "classes": class_level(sheet, need.key),
        **{ability: scores.lasting_score(p, ability) or 0 for ability in ABILITIES},
        **{skill: checks.ranks(sheet, skill) for skill in SKILLS},
    }
    return measures[need.key if need.kind in ("scores", "ranks") else need.kind]


def _has(key: str, sheet: Sheet) -> bool:
    arcane = any(caster.casting and caster.casting.arcane for caster, _ in casting_classes(sheet))
    of_its_body = {
        "flight": bool(sheet.speeds.get("fly")),
        "natural_armor": sheet.natural_armor > 0,
        "natural_weapon": any(weapon.natural for weapon in sheet.weapons),
        "spell_like": any(power.casting == "innate" for power in sheet.powers),
        "arcane_spells": any(power.arcane for power in sheet.powers) or (arcane and not sheet.powers),
    }
    names = (name for one in sheet.features_and_powers for name in (one.name, getattr(one, "pool", "")))
    return of_its_body.get(key, any(f"_{key}_" in f"_{key_of(name)}_" for name in names))
