"""One block of text into a printed creature."""

import re
from functools import cache
from typing import cast

from limiar.importing.printed import Caveat, Magic, PrintedCreature, PrintedManeuver
from limiar.importing.specials.listing import list_specials
from limiar.importing.specials.paragraphs import paragraphs
from limiar.importing.spells.lists import read_magic
from limiar.importing.statblock.attacks import read_attacks
from limiar.importing.statblock.blocks import DESCRIPTOR, Block
from limiar.importing.statblock.defenses import ac_parts, read_defenses
from limiar.importing.statblock.fields import Fields, cut, masked
from limiar.model.vocabulary import (
    ABILITIES,
    MANEUVERS,
    SAVES,
    SKILLS,
    Ability,
    CreatureType,
    Maneuver,
    Movement,
    Save,
    Size,
    Skill,
    Talent,
)

_SAVES = dict(zip(SAVES, ("Fort(?:itude)?", "Ref(?:lex)?", "Will"), strict=True))
_SCORE = re.compile(rf"(?<![a-z])({'|'.join(ABILITIES)}):? ?(?:(\d+)|-(?!\d)|Ø|,)", re.IGNORECASE)
_ALIGNMENT = re.compile(r"\b([LNC][GNE]?) [A-Z]")
_SAVE_BONUSES = re.compile(
    r"Fort.{0,100}?Will:? ?[-+]? ?\d+.{0,300}?"
    r"(?= (?:Defensive|DR|Immun|Resist|SR|Weak|Vuln|OFFEN|Offen|Speed|Spd)|$)"
)
_SPEED = re.compile(r"(?:(fly|swim|climb|burrow)[a-z]*+ ?\(?)?(?<!\d)(\d++) ?(?:ft|feet|')")
_SKILL = re.compile(rf"({'|'.join(SKILLS).replace('_', '[ (]{1,2}')})\)?(?: ?\([^()]{{0,60}}\))? ?([-+]\d++)")
_KNOWLEDGE = {skill.removeprefix("knowledge_"): skill for skill in SKILLS if skill.startswith("knowledge_")}
_STEMS = {maneuver: maneuver.replace("_", " ")[:6] for maneuver in MANEUVERS}  # as in "grappling"
# Features grant these.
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


class IncompleteBlockError(Exception):
    def __init__(self, missing: str) -> None:
        super().__init__(missing)
        self.missing = missing  # the labels, as a block prints them


def read_block(block: Block) -> PrintedCreature:
    fields = cut(block.lines)
    printed = read_fields(block, fields)
    return printed._replace(
        specials=list_specials(fields, printed.attacks, paragraphs(block.described or block.lines)),
        magic=read_magic(fields.spells, fields.tactics),
    )


def read_fields(block: Block, fields: Fields) -> PrintedCreature:
    """All but its specials and spells, whose names each language reads as they are printed."""
    caveats = list(block.caveats)
    ac = re.search(r"\bAC:? ?(\d++)(.{0,400}?)(?:\bhp|$)", fields.upper, re.IGNORECASE)
    hp = re.search(r"\bhp:? ?(\d[\d,]*+)(?: each)? ?(?:\(([^)]{0,100}))?", fields.upper, re.IGNORECASE)
    defense = fields.upper[hp.start() if hp else 0 :]
    saves = {save: _number(label, defense) for save, label in _SAVES.items()}
    abilities = _abilities(fields.lower[:200])
    bab = _number(r"(?:Base At(?:k|tack)(?: Bonus)?\.?|BAB)", fields.lower)
    missing = [label for label, value in {"AC": ac, "hp": hp, "Base Atk": bab}.items() if value is None]
    missing += [save.title() for save, value in saves.items() if value is None]
    missing += [ability.title() for ability in ABILITIES if ability not in abilities]
    # D&D 3.5 has Pathfinder's layout, but a grapple bonus where Pathfinder has CMB.
    missing += ["CMB"] if re.search(r"Grp\b(?<!\wGrp)", fields.upper + fields.lower[:200]) else []
    if missing or not ac or not hp or bab is None:
        raise IncompleteBlockError(", ".join(missing))

    size, kind, subtypes = _descriptor(fields.upper[: ac.start()], caveats)
    attacks = read_attacks(fields.get("melee"), False, caveats) + read_attacks(
        fields.get("ranged"), True, caveats
    )
    reach, reach_with = _reach(fields.get("reach").lower())
    sneak = re.search(r"sneak attack \(?\+?(\d+)d6", fields.get("special attacks", "sq"), re.IGNORECASE)
    return PrintedCreature(
        name=block.name,
        classes=block.classes,
        challenge=block.challenge,
        xp=block.xp,
        alignment=aligned[1] if (aligned := _ALIGNMENT.search(fields.upper[: ac.start()])) else "",
        size=size,
        type=kind,
        subtypes=subtypes,
        senses=re.split(r"Perception", fields.get("senses"))[0].strip(" ;,"),
        initiative=_number("Init(?:iative)?", fields.upper),
        ac=int(ac[1]),
        touch_ac=_number("touch", ac[2]),
        flat_footed_ac=_number("flat[- ]{0,2}footed", ac[2]),
        ac_parts=ac_parts(ac[2].partition("(")[2], caveats),
        hp=int(hp[1].replace(",", "")),
        hit_dice=_hit_dice(hp[2] or ""),
        saves=cast("dict[Save, int]", saves),
        defenses=read_defenses(fields, caveats),
        speeds=_speeds(fields.get("speed").lower()),
        reach=reach,
        reach_with=reach_with,
        attacks=tuple(attacks),
        specials=(),
        magic=Magic(),
        save_bonuses=bonuses[0] if (bonuses := _SAVE_BONUSES.search(defense)) else "",
        sneak_dice=int(sneak[1]) if sneak else 0,
        abilities=abilities,
        bab=bab,
        cmb=_maneuver("CMB", fields.lower),
        cmd=_maneuver("CMD", fields.lower),
        talents=_talents(fields),
        skills=_skills(fields),
        gear=f"{fields.get('other gear', 'gear', 'combat gear', 'treasure')}; {fields.tactics}".lower(),
        text=block.text,
        caveats=tuple(caveats),
    )


def _number(label: str, text: str) -> int | None:
    found = _number_after(label).search(text)
    return int(found[1].replace(" ", "")) if found else None


@cache
def _number_after(label: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){label}:? ?([-+]? ?\d++)", re.IGNORECASE)


def _descriptor(text: str, caveats: list[Caveat]) -> tuple[Size, CreatureType, tuple[str, ...]]:
    found = DESCRIPTOR.search(text)
    if not found:
        caveats.append(Caveat("no_size"))
        return "medium", "humanoid", ()
    subtypes = tuple(word.strip() for word in (found[3] or "").lower().split(",") if word.strip())
    return cast("Size", found[1].lower()), cast("CreatureType", found[2].lower().replace(" ", "_")), subtypes


def _abilities(text: str) -> dict[Ability, int | None]:
    first = {name.lower(): score for name, score in reversed(_SCORE.findall(text))}
    return {name: int(first[name]) if first[name] else None for name in ABILITIES if name in first}


def _hit_dice(text: str) -> int:
    """From `9d10+36`, `9d6+4d12+48` or `8 HD; 7d10+1d8+47`; 0 when there are none."""
    if stated := re.search(r"(\d+) ?HD", text):
        return int(stated[1])
    return sum(int(count) for count in re.findall(r"(\d+) ?d\d", text.partition("plus")[0], re.IGNORECASE))


def _speeds(text: str) -> dict[Movement, int]:
    speeds: dict[Movement, int] = {}
    for mode, feet in _SPEED.findall(text):
        # A bare distance after another movement is something else, such as a jet.
        if mode or not speeds:
            speeds.setdefault(mode or "land", int(feet))
    if "land" in speeds and (armored := re.search(r"\((\d+) ft\.? (?:in|with) armor", text)):
        speeds["land"] = int(armored[1])
    return speeds


def _reach(text: str) -> tuple[int | None, dict[str, int]]:
    usual = re.match(r"\d+", text)
    special = re.findall(r"(?<!\d)(\d++) (?:ft\.?|feet) with ([^\d)]++)", text)
    return int(usual[0]) if usual else None, {words: int(feet) for feet, words in special}


def _maneuver(label: str, text: str) -> PrintedManeuver | None:
    found = re.search(rf"{label}:? ?(?:([-+]? ?\d++)|-+)(?: ?\(([^)]{{0,200}}))?", text, re.IGNORECASE)
    if not found:
        return None
    special: dict[Maneuver, int] = {}
    for value, words in re.findall(r"([-+]?\d++)(\D*?)(?=[-+]?\d|can|$)", (found[2] or "").lower()):
        named = words.replace("grab", "grapple")
        special |= {maneuver: int(value) for maneuver, stem in _STEMS.items() if stem in named}
    return PrintedManeuver(int(found[1].replace(" ", "")) if found[1] else None, special)


def _talents(fields: Fields) -> tuple[Talent, ...]:
    text = fields.get("feats", "defensive abilities", "senses", "sq").lower().replace("-", " ")
    text = text.replace("improved precise shot", "precise shot").replace("spell like", "")
    talents = [talent for name, talent in _TALENTS.items() if name in text]
    if re.search(r"(?:^|[,;] ?)invisibility(?:$|[,;])", fields.get("defensive abilities").lower().strip()):
        talents.append("natural_invisibility")
    return tuple(dict.fromkeys(talents))


def _skills(fields: Fields) -> dict[Skill, int]:
    text = f"{fields.get('skills').partition('Modifiers')[0]}; {fields.get('senses')}".lower()
    outside = masked(text)
    skills: dict[Skill, int] = {}
    for found in _SKILL.finditer(text):
        if outside[found.start()] != "_":
            skills.setdefault(cast("Skill", re.sub(r"[ (]+", "_", found[1])), int(found[2]))
    for subjects, bonus in re.findall(r"knowledge \(([^()]{0,200})\) ?([-+]\d+)", text):
        for subject, skill in _KNOWLEDGE.items():
            if subject in subjects or subjects == "all":
                skills.setdefault(skill, int(bonus))
    return skills
