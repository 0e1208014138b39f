"""Ability scores, maneuvers, feats and skills."""

import re
from functools import lru_cache
from typing import cast

from limiar.importing.printed import Caveat, PrintedManeuver
from limiar.importing.statblock.fields import Fields, has_words, masked
from limiar.model.vocabulary import ABILITIES, MANEUVERS, SKILLS, Ability, Maneuver, Skill, Talent

SCORE = re.compile(rf"({'|'.join(ABILITIES)})(?<![a-z]...)[:.]? ?(?:(\d++)|-++(?!\d)|ø|n/a|none|(?=,))")
MANEUVER = re.compile(r"(cm[bd]):? ?(?:([-+]? ?\d++)|-++)(?: ?\(([^)]{0,200})\)?)?")
_SPECIAL = re.compile(r"([-+]?\d++)(\D*?)(?=[-+]?\d|can|$)")
_STEMS = {maneuver: maneuver.replace("_", " ")[:6] for maneuver in MANEUVERS}  # as in "grappling"
_PLAIN_WORDS = re.compile(
    rf"(?:{'|'.join(_STEMS.values())})[a-z]*|\b(?:vs|versus|against|to|on|and|or|para)\b"
)
_SKILL = re.compile(rf"({'|'.join(SKILLS).replace('_', '[ (]{1,2}')})\)?(?: ?\([^()]{{0,200}}\))? ?$")
_BONUS = re.compile(r"[-+]\d++")
_KNOWLEDGE = {skill.removeprefix("knowledge_"): skill for skill in SKILLS if skill.startswith("knowledge_")}
# Features and spells grant the other talents: to have gaseous form is not to be gaseous.
_PRINTED: tuple[Talent, ...] = (
    "weapon_finesse", "multiattack", "combat_reflexes", "two_weapon_fighting", "improved_two_weapon_fighting",
    "greater_two_weapon_fighting", "precise_shot", "improved_grapple", "improved_trip", "improved_disarm",
    "improved_sunder", "improved_bull_rush", "evasion", "improved_evasion", "uncanny_dodge", "true_seeing",
    "improved_unarmed_strike", "agile_maneuvers", "double_slice", "defensive_combat_training",
    "empower_spell", "extend_spell", "maximize_spell", "quicken_spell", "silent_spell", "still_spell",
)  # fmt: skip
_TALENTS: dict[str, Talent] = {
    **{talent.replace("_", " "): talent for talent in _PRINTED},
    "multiweapon fighting": "two_weapon_fighting",
    "see invisibility": "see_invisible",
}


def read_scores(text: str) -> dict[Ability, int | None]:
    """A note beside one, such as `(18 when solid)`, is no score."""
    first = dict(reversed(SCORE.findall(masked(text))))
    return {name: int(first[name]) if first[name] else None for name in ABILITIES if name in first}


def read_maneuvers(text: str, caveats: list[Caveat]) -> dict[str, PrintedManeuver]:
    """By `cmb` and `cmd`. A bonus that holds only at times, as "when attached" does, is left to the GM."""
    read: dict[str, PrintedManeuver] = {}
    for label, total, notes in MANEUVER.findall(text):
        special: dict[Maneuver, int] = {}
        for value, words in _SPECIAL.findall(notes) if label not in read else ():
            named = words.replace("grab", "grapple")
            if has_words(_PLAIN_WORDS.sub("", named)):
                caveats.append(Caveat("unplayed", f"{label.upper()} {value}{words}".strip(" ,;")))
            if not re.search(r"\b(?:when|while|with|on a|if|using|quando)\b", named):
                special |= {maneuver: int(value) for maneuver, stem in _STEMS.items() if stem in named}
        read.setdefault(label, PrintedManeuver(int(total.replace(" ", "")) if total else None, special))
    return read


def read_talents(fields: Fields) -> tuple[Talent, ...]:
    text = fields.get("feats", "defensive abilities", "senses", "sq").lower().replace("-", " ")
    text = text.replace("improved precise shot", "precise shot").replace("spell like", "")
    talents = [talent for name, talent in _TALENTS.items() if name in text]
    if "invisibility" in fields.entries("defensive abilities"):
        talents.append("natural_invisibility")
    return tuple(dict.fromkeys(talents))


def read_skills(fields: Fields, caveats: list[Caveat]) -> dict[Skill, int]:
    skills: dict[Skill, int] = {}
    for label in ("skills", "senses"):
        text, position = fields.get(label).partition("Modifiers")[0].lower(), 0
        for bonus in _BONUS.finditer(masked(text)):
            name, position = text[position : bonus.start()], bonus.end()
            known = _skills_named(name[-250:])
            for skill in known:
                skills.setdefault(skill, int(bonus[0]))
            if known or label != "skills":
                continue
            # "Knowledge (any one)" is the GM's to choose, and what is long is no skill but prose.
            name = name[masked(name).rfind(",") + 1 :].strip(" ;")
            if len(name) < 30 and not name.startswith("know"):
                caveats.append(Caveat("unread", f"{name} {bonus[0]}".strip()))
    return skills


@lru_cache(maxsize=2048)
def _skills_named(text: str) -> tuple[Skill, ...]:
    if subjects := re.search(r"knowledge \(([^()]*)\) ?$", text):
        return tuple(s for subject, s in _KNOWLEDGE.items() if subject in subjects[1] or subjects[1] == "all")
    if found := _SKILL.search(text):
        return (cast("Skill", re.sub(r"[ (]+", "_", found[1])),)
    # A crowded block has "Percep." and "S. Motive".
    words = re.findall(r"[a-z]+", text.rpartition(",")[2])
    short = re.compile(r"[a-z]*_".join(word.removesuffix("s") or word for word in words[:3]) + "[a-z]*")
    meant = tuple(skill for skill in SKILLS if words and short.fullmatch(skill))
    return meant if len(meant) == 1 else ()
