"""One block of text into a printed creature."""

import re
from functools import cache
from typing import cast

from limiar.importing.printed import Caveat, Magic, PrintedCreature
from limiar.importing.specials.listing import list_specials
from limiar.importing.specials.paragraphs import paragraphs
from limiar.importing.spells.lists import read_magic
from limiar.importing.statblock.attacks import read_attacks
from limiar.importing.statblock.blocks import DESCRIPTOR, Block
from limiar.importing.statblock.defenses import ac_parts, conditional_ac, read_defenses
from limiar.importing.statblock.fields import Fields, cut
from limiar.importing.statblock.gear import read_gear
from limiar.importing.statblock.leftovers import leftovers
from limiar.importing.statblock.movement import read_length, read_reach, read_speeds
from limiar.importing.statblock.statistics import read_maneuvers, read_scores, read_skills, read_talents
from limiar.model.vocabulary import (
    ABILITIES,
    SAVES,
    CreatureType,
    Save,
    Size,
)

_SAVES = dict(zip(SAVES, ("fort(?:itude)?", "ref(?:lex)?", "will"), strict=True))
_AC = re.compile(r"ac(?<!\wac):? ?(\d++)")
_HP = re.compile(r"hp(?<!\whp):? ?(\d[\d,]*+)(?: each)? ?(?:\(([^)]{0,100}))?")
_BAB = r"ba(?:se at(?:k|tack)(?: bonus)?\.?|b)"
_QUALITIES = ("defensive abilities", "sq")
_SNEAK = re.compile(r"sneak attack \(?\+?(\d+)d6", re.IGNORECASE)
_ALIGNMENT = re.compile(r"\b([LNC][GNE]?) [A-Z]")
_SAVE_BONUSES = re.compile(
    r"Fort.{0,100}?Will:? ?[-+]? ?\d+.{0,300}?"
    r"(?= (?:Defensive|DR|Immun|Resist|SR|Weak|Vuln|OFFEN|Offen|Speed|Spd)|$)"
)
_STATED_DICE = re.compile(r"(\d+) ?hd")
_DICE = re.compile(r"(\d+) ?[dD]\d")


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
    upper, lower = _lowered(fields.upper), _lowered(fields.lower[:600])
    ac, hp = _AC.search(upper), _HP.search(upper)
    defense = upper[hp.start() if hp else 0 :]
    saves = {save: _number(label, defense) for save, label in _SAVES.items()}
    abilities = read_scores(lower[:300])
    bab = _number(_BAB, lower)
    missing = [label for label, value in {"AC": ac, "hp": hp, "Base Atk": bab}.items() if value is None]
    missing += [save.title() for save, value in saves.items() if value is None]
    missing += [ability.title() for ability in ABILITIES if ability not in abilities]
    # D&D 3.5 has Pathfinder's layout, but a grapple bonus where Pathfinder has CMB.
    missing += ["CMB"] if re.search(r"grp\b(?<!\wgrp)", upper + lower[:200]) else []
    if missing or not ac or not hp or bab is None:
        raise IncompleteBlockError(", ".join(missing))

    head, armor = upper[: ac.start()], upper[ac.end() : ac.end() + 400].partition("hp")[0]
    size, kind, subtypes = _descriptor(head, caveats)
    if "incorporeal" not in subtypes and any("incorporeal" in fields.entries(label) for label in _QUALITIES):
        subtypes += ("incorporeal",)
    attacks = read_attacks(fields.get("melee"), False, caveats) + read_attacks(
        fields.get("ranged"), True, caveats
    )
    # A wand that its gear lists is played from there, with its charges.
    carried = fields.get("other gear", "gear", "combat gear").lower()
    attacks = [one for one in attacks if not (one.term.startswith("wand of") and one.term in carried)]
    parts = ac_parts(armor.partition("(")[2])
    speeds, others = read_speeds(fields.get("speed").lower(), "armor" in parts or not parts)
    caveats += [*(Caveat("unplayed", other) for other in others), *leftovers(fields, head)]
    reach, maneuvers = read_reach(fields.get("reach").lower()), read_maneuvers(lower, caveats)
    sneak = _SNEAK.search(fields.get("special attacks", "sq"))
    return PrintedCreature(
        name=block.name,
        classes=block.classes,
        challenge=block.challenge,
        xp=block.xp,
        alignment=aligned[1] if (aligned := _ALIGNMENT.search(fields.upper[: ac.start()])) else "",
        size=size,
        type=kind,
        subtypes=subtypes,
        senses=fields.get("senses").partition("Perception")[0].strip(" ;,"),
        initiative=_number("init(?:iative)?", upper),
        ac=int(ac[1]),
        touch_ac=_number("touch", armor),
        flat_footed_ac=_number("flat[- ]{0,2}footed", armor),
        ac_parts=parts,
        conditional_ac=conditional_ac(armor.partition("(")[2]),
        hp=int(hp[1].replace(",", "")),
        hit_dice=_hit_dice(hp[2] or ""),
        saves=cast("dict[Save, int]", saves),
        defenses=read_defenses(fields, (kind, *subtypes), caveats),
        speeds=speeds,
        space=read_length(fields.get("space").lower()),
        reach=reach.usual,
        reach_with=reach.longer,
        attacks=tuple(attacks),
        specials=(),
        magic=Magic(),
        save_bonuses=bonuses[0] if (bonuses := _SAVE_BONUSES.search(fields.upper, hp.start())) else "",
        sneak_dice=int(sneak[1]) if sneak else 0,
        abilities=abilities,
        bab=bab,
        cmb=maneuvers.get("cmb"),
        cmd=maneuvers.get("cmd"),
        talents=read_talents(fields),
        skills=read_skills(fields, caveats),
        gear=f"{fields.get('other gear', 'gear', 'combat gear', 'treasure')}; {fields.tactics}".lower(),
        items=read_gear(fields),
        text=block.text,
        caveats=tuple(caveats),
    )


def _lowered(text: str) -> str:
    """Of the same length. A search for plain letters is several times quicker than one that ignores case."""
    return text.replace("İ", "I").lower()


def _number(label: str, text: str) -> int | None:
    found = _number_after(label).search(text)
    return int(found[1].replace(" ", "")) if found else None


@cache
def _number_after(label: str) -> re.Pattern[str]:
    return re.compile(rf"{label[:2]}(?<![a-z]..){label[2:]}:? ?([-+]? ?\d++)")


def _descriptor(text: str, caveats: list[Caveat]) -> tuple[Size, CreatureType, tuple[str, ...]]:
    found = DESCRIPTOR.search(text)
    if not found:
        caveats.append(Caveat("no_size"))
        return "medium", "humanoid", ()
    subtypes = tuple(word.strip() for word in (found[3] or "").lower().split(",") if word.strip())
    return cast("Size", found[1].lower()), cast("CreatureType", found[2].lower().replace(" ", "_")), subtypes


def _hit_dice(text: str) -> int:
    """From `9d10+36`, `9d6+4d12+48` or `8 HD; 7d10+1d8+47`; 0 when there are none."""
    if stated := _STATED_DICE.search(text):
        return int(stated[1])
    return sum(int(count) for count in _DICE.findall(text.partition("plus")[0]))
