"""What a sheet or a stat block lists of a creature: its protections, senses and skills."""

from collections.abc import Iterator

from limiar.content.feats import listings
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Skill
from limiar.rules.stats.creature_types import listed_immunities
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import fold, say, sort_key, translate
from limiar.text.summaries import reduction_text

# A fight calls for these of anyone, trained or not.
_ALWAYS: tuple[Skill, ...] = ("acrobatics", "bluff", "perception", "sense_motive", "stealth")


def listed_skills(numbers: Numbers) -> list[Skill]:
    return sorted({*_ALWAYS, *numbers.sheet.skills}, key=lambda skill: sort_key(names.skill_name(skill)))


def unlisted_talents(sheet: Sheet) -> list[str]:
    """The names of those that are neither feats nor among its features."""
    listed = {one.key for one in sheet.features} | {fold(say(one.name)) for one in sheet.features}
    listed |= {talent for one in sheet.features for talent in one.talents}
    named = ((talent, names.talent_name(talent)) for talent in sheet.talents if talent not in listings())
    return [name for talent, name in named if listed.isdisjoint((talent, fold(name)))]


def traits(sheet: Sheet) -> str:
    return " · ".join(f"{title}: {text}" for title, text in _traits(sheet) if text)


def _traits(sheet: Sheet) -> Iterator[tuple[str, str]]:
    resisted = (f"{names.damage_name(kind)} {amount}" for kind, amount in sheet.resistances.items())
    yield translate("Traits", "Other DR"), ", ".join(map(reduction_text, sheet.reductions))
    yield translate("Source", "Hardness"), str(sheet.hardness or "")
    yield translate("Traits", "Resistances"), ", ".join(resisted).lower()
    immune = ", ".join(map(names.immunity_name, listed_immunities(sheet)))
    yield names.part_name("immunities"), immune.lower()
    vulnerable = ", ".join(map(names.damage_name, sheet.vulnerabilities))
    yield names.part_name("vulnerabilities"), vulnerable.lower()
    yield names.part_name("spell_resistance"), str(sheet.spell_resistance or "")
    yield names.part_name("fast_healing"), str(sheet.fast_healing or "")
    yield names.part_name("regeneration"), _regeneration(sheet) if sheet.regeneration else ""
    yield names.part_name("senses"), say(sheet.senses)


def _regeneration(sheet: Sheet) -> str:
    stoppers = ", ".join(map(names.stopper_name, sheet.regeneration_stopped_by))
    return f"{sheet.regeneration} ({stoppers.lower()})" if stoppers else str(sheet.regeneration)
