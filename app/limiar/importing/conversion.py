"""The one conversion from a printed creature to a sheet that keeps its printed totals."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Literal, TypeAlias

from limiar.content import glossary
from limiar.importing import traits
from limiar.importing.ancestry_and_classes import ancestry_and_classes
from limiar.importing.armor import with_armor
from limiar.importing.audit import audit
from limiar.importing.drafts import draft_profile
from limiar.importing.gear import with_gear
from limiar.importing.outcome import ImportedCreature
from limiar.importing.printed import Caveat, CaveatKind, PrintedCreature, PrintedManeuver
from limiar.importing.routines import without_extra_attacks
from limiar.importing.specials.feats import talents_of, with_volleys
from limiar.importing.specials.save_bonuses import with_ac_bonuses, with_save_bonuses
from limiar.importing.specials.sheets import with_specials
from limiar.importing.spells.sheets import with_spells
from limiar.importing.weapons import own_reach, with_weapons
from limiar.model.base import MAX_TEXT, Bilingual, Text
from limiar.model.breakdown import Breakdown, Modifier, Stat
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Maneuver
from limiar.rules.campaign.awards import XP_AWARDS
from limiar.rules.stats import checks, defense, offense
from limiar.rules.stats.profile import Profile

_Gap: TypeAlias = tuple[Stat, Maneuver | None, int]  # what a printed total has over the derived one
_XP = dict(XP_AWARDS)
_CHALLENGE = {award: rating for rating, award in XP_AWARDS}
_WORN = ("armor", "shield", "natural")
_ON_ALL_FOURS = ("animal", "magical_beast", "vermin", "dragon")


def convert(printed: PrintedCreature, source: str) -> ImportedCreature:
    """Raises ValueError when a number is past what a sheet holds."""
    caveats = [*_gaps(printed), *printed.caveats]
    if not printed.name:
        printed = printed._replace(name=PurePath(source).stem or printed.classes)
    sheet, attacks = with_weapons(_bare_sheet(printed), printed, caveats)
    sheet = with_armor(sheet, printed, caveats)
    sheet, specials = with_specials(sheet, printed, attacks, caveats)
    sheet = with_save_bonuses(with_spells(sheet, printed, attacks, caveats), printed, caveats)
    sheet = with_ac_bonuses(sheet, printed, caveats)
    sheet = with_volleys(without_extra_attacks(with_gear(sheet, printed)), attacks)
    profile = draft_profile(sheet)
    caveats += audit(profile, printed, attacks)
    sheet = sheet.edited(  # This also checks what the weapons and the armor added.
        saves={
            save: total - checks.saving_throw(profile, save).total for save, total in printed.saves.items()
        },
        skills={
            skill: total - checks.skill_bonus(profile, skill).total for skill, total in printed.skills.items()
        },
        adjustments=sheet.adjustments
        + tuple(
            _adjustment(stat, only, gap) for stat, only, gap in _differences(printed, profile, caveats) if gap
        ),
    )
    return ImportedCreature(
        source, printed, sheet, tuple(attacks), tuple(dict.fromkeys(caveats)), tuple(specials)
    )


@lru_cache(maxsize=512)
def _adjustment(stat: Stat, only: Maneuver | None, gap: int) -> Modifier:
    return Modifier(stat=stat, value=gap, type="printed", only=only)


def _gaps(printed: PrintedCreature) -> list[Caveat]:
    needed: dict[CaveatKind, object] = {
        "no_name": printed.name,
        "no_challenge": printed.xp or printed.challenge,
        "no_hp": printed.hp,
        "no_hit_dice": printed.hit_dice,
        "no_speed": printed.speeds,
        "no_attacks": printed.attacks,
    }
    derivable = {
        "Init": printed.initiative,
        "touch": printed.touch_ac,
        "CMB": printed.cmb,
        "CMD": printed.cmd,
    }
    gaps = [Caveat(kind) for kind, value in needed.items() if not value]
    return gaps + [Caveat("derived", label) for label, value in derivable.items() if value is None]


def _bare_sheet(printed: PrintedCreature) -> Sheet:
    defenses = printed.defenses
    totals: dict[Literal["maneuver", "discipline"], PrintedManeuver | None]
    totals = {"maneuver": printed.cmb, "discipline": printed.cmd}
    ancestry, classes = ancestry_and_classes(printed.classes)
    return Sheet(
        name=glossary.creature_name(printed.name) or glossary.both("unnamed creature", "criatura sem nome"),
        role="npc" if any(letter.isdigit() for letter in classes) else "monster",
        icon=glossary.token_icon(printed.name, printed.classes, " ".join(printed.subtypes)),
        ancestry=ancestry,
        classes=classes,
        level=printed.hit_dice or 1,
        size=printed.size,
        type=printed.type,
        subtypes=printed.subtypes,
        alignment=traits.alignment(printed),
        quadruped=printed.type in _ON_ALL_FOURS,
        reach=own_reach(printed),
        speeds=printed.speeds or {"land": 30},
        senses=_senses(printed.senses),
        challenge=printed.challenge or _CHALLENGE.get(printed.xp, ""),
        xp_award=printed.xp or _XP.get(printed.challenge, 0),
        abilities=printed.abilities,
        max_hp=printed.hp or 1,
        bab=printed.bab,
        saves={},  # Left out, each of these would be a deep copy of its default.
        skills={},
        coins={},
        other_slots={},
        reductions=tuple(dr for dr in defenses.reductions if not dr.limit),
        features=_pools(defenses.reductions),
        resistances=defenses.resistances,
        immunities=traits.immunities(printed),
        not_immune=defenses.not_immune,
        vulnerabilities=traits.vulnerabilities(printed),
        spell_resistance=defenses.spell_resistance,
        fast_healing=defenses.fast_healing,
        regeneration=defenses.regeneration,
        regeneration_stopped_by=defenses.regeneration_stopped_by,
        sneak_dice=printed.sneak_dice,
        talents=talents_of(printed),
        casting_ability="cha",
        lacks=tuple(stat for stat, value in totals.items() if value and value.total is None),
        notes=printed.text[:MAX_TEXT],
    )


def _pools(reductions: tuple[Reduction, ...]) -> tuple[Feature, ...]:
    """A DR that stops only so many points, whose count a feature keeps."""
    name = glossary.both("limited DR", "RD limitada")
    limited = tuple(dr for dr in reductions if dr.limit)
    return (Feature(name=name, reductions=limited),) if limited else ()


@lru_cache(maxsize=256)
def _senses(english: str) -> Text:
    portuguese = glossary.in_metres(glossary.translated(english.lower(), glossary.glossary().senses))
    return Bilingual(en=english, pt_BR=portuguese) if english else ""


def _differences(printed: PrintedCreature, profile: Profile, caveats: list[Caveat]) -> Iterator[_Gap]:
    # The house rules leave touch AC alone, so with the worn parts put back it is the AC of Pathfinder.
    touch = defense.armor_class(profile, touch=True).total
    unexplained = printed.ac - touch - sum(max(0, printed.ac_parts.get(part, 0)) for part in _WORN)
    if unexplained:
        caveats.append(Caveat("ac_mismatch" if printed.ac_parts else "no_ac_parts", f"{unexplained:+}"))
    yield "ac", None, unexplained
    if printed.touch_ac is not None:
        yield "touch_ac", None, printed.touch_ac - touch
    if printed.initiative is not None:
        yield "initiative", None, printed.initiative - checks.initiative(profile).total
    yield from _maneuver_differences("maneuver", printed.cmb, partial(offense.maneuver_bonus, profile))
    yield from _maneuver_differences("discipline", printed.cmd, partial(defense.discipline, profile))


def _maneuver_differences(
    stat: Stat, printed: PrintedManeuver | None, derive: Callable[[Maneuver | None], Breakdown | None]
) -> Iterator[_Gap]:
    if printed is None or printed.total is None or (general := derive(None)) is None:
        return
    gap = printed.total - general.total
    yield stat, None, gap
    for maneuver, total in printed.special.items():
        yield stat, maneuver, total - gap - (derive(maneuver) or general).total
