"""The Melee and Ranged lines."""

import re
from functools import lru_cache
from typing import cast, get_args

from limiar.content.glossary import attack_entry, find, glossary
from limiar.importing.printed import Caveat, Damage, PrintedAttack
from limiar.importing.statblock.fields import masked
from limiar.model.items import DamageDice
from limiar.model.vocabulary import DamageType, Energy, Physical

_ENDING = re.compile(
    r"(?<![\d/])(?P<bonuses>(?:[-+] ?|(?<=[a-z)] )(?=\d[-+/\d]*+ ?\())\d++(?: ?/ ?[-+]?\d++)*+)(?: x\d+)?"
    r"(?P<manner>(?: (?:melee|ranged|touch|incorporeal|attack|each))*+)"
    r"(?: ?(?P<damage>\(_*+\)?)|(?=[,;]| or | and |\.?$))"
    r"|(?P<alone>\(_*+\)?)",
    re.IGNORECASE,
)
_JOINT = re.compile(r"(?:[ ,;.]|(?:and|plus|or)(?![a-z]))*+", re.IGNORECASE)
_COUNT = re.compile(r"(\d+|two|three|four|five|six) (?=\D)", re.IGNORECASE)
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PAST_ANY = 999  # A sheet refuses so many, and listing more would take all the memory.
_TIMES = re.compile(r" x(\d+)\b")
_DICE = re.compile(r"\+?(\d+d\d+|\d+)(?: ?([-+]) ?(\d++)(?!d))?")
_THREAT = re.compile(r"[/,(] ?(?:crit )?(?:(1\d) ?- ?)?20\b")
_MULTIPLIER = re.compile(r"(?:/? ?(?<![a-z])x ?|/(?=[2-5](?:$|,| plus)))(\d)\b")
_ABILITY = re.compile(
    r"\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma)\b"
)
_BONUS = re.compile(r"[-+]?\d+")
_TYPES = {name: name for name in (*get_args(Energy), *get_args(Physical))} | {"electrical": "electricity"}


def read_attacks(text: str, ranged: bool, caveats: list[Caveat]) -> list[PrintedAttack]:
    attacks: list[PrintedAttack] = []
    if not text:
        return attacks
    position = routine = 0
    for ending in _ENDING.finditer(masked(text)):
        joint = cast("re.Match[str]", _JOINT.match(text, position))
        name = text[joint.end() : ending.start()].strip(" ,")
        start, end = ending.span("alone" if ending["alone"] else "damage")
        inside = text[start + 1 : end].removesuffix(")") if start >= 0 else ""
        # Parentheses with no bonus before them are part of the name, unless they hold a swarm's damage.
        if not name or (ending["alone"] and not re.match(r"\d+d\d", inside) and name.lower() != "swarm"):
            continue
        routine += "or" in joint[0].lower()
        name, english = _without_comma(name, caveats) if "," in masked(name) else (name, "")
        name, count = _counted(name)
        bonuses = tuple(int(n) for n in _BONUS.findall((ending["bonuses"] or "").replace(" ", "")))
        if not bonuses and not re.search(r"swarm|troop|enxame|tropa", name, re.IGNORECASE):
            caveats.append(Caveat("no_bonus", name))
        touch = is_touch(f"{name} {ending['manner']}")
        damage = _damage(inside.lower())
        attacks.append(PrintedAttack(name, bonuses, damage, count, ranged, touch, routine, english))
        position = ending.end()
    if rest := text[cast("re.Match[str]", _JOINT.match(text, position)).end() :].strip(" ,;.-"):
        caveats.append(Caveat("unread", rest))
    return attacks


def is_touch(words: str) -> bool:
    return "touch" in words.lower().replace("ghost touch", "")


def _without_comma(name: str, caveats: list[Caveat]) -> tuple[str, str]:
    """Its name, and that in the usual order: old Hero Lab files have "Crossbow, Hand"."""
    at = masked(name).rfind(",")
    before, after = name[:at].strip(), name[at + 1 :].strip()
    if noun := find(before, glossary().attacks) if not attack_entry(after) else None:
        start = max(0, before.lower().rfind(noun[0]))
        words, bracket, note = after.partition(" (")
        return name, f"{before[:start]}{words} {before[start:]}{bracket}{note}"
    if not attack_entry(before) and (before.startswith("+") or find(before, glossary().qualities)):
        return name, ""  # "+1 flaming, keen longsword"
    caveats.append(Caveat("unread", before))
    return after, ""


def _counted(name: str) -> tuple[str, int]:
    """From `2 claws`, or from Hero Lab's `Claw x2`."""
    if count := _COUNT.match(name):
        return name[count.end() :], _NUMBERS.get(count[1].lower()) or min(int(count[1]), _PAST_ANY)
    if times := _TIMES.search(name):
        return _TIMES.sub("", name), min(int(times[1]), _PAST_ANY)
    return name, 1


@lru_cache(maxsize=2048)
def _damage(text: str) -> Damage:
    threat, multiplier = _THREAT.search(text), _MULTIPLIER.search(text)
    damage = Damage(
        threat=int(threat[1]) if threat and threat[1] else 20,
        multiplier=int(multiplier[1]) if multiplier else 2,
    )
    plain = _MULTIPLIER.sub("", _THREAT.sub("", text))
    position = 0
    for joint in re.finditer(r"\bplus\b|\band\b|[,;]|\+(?= ?\d+d\d)|$", masked(plain)):
        piece, first, position = plain[position : joint.start()], not position, joint.end()
        part = piece.strip(" )") if "(" not in piece else piece.strip()
        dice = None if _ABILITY.search(part) else _DICE.match(part)
        if "nonlethal" in part and (first or not dice):
            damage, part = damage._replace(nonlethal=True), part.replace("nonlethal", "").strip()
        rest = re.sub(r"\b(?:energy|damage|points of)\b", "", part[dice.end() :]).strip() if dice else part
        kind = cast("DamageType | None", _TYPES.get(rest))
        if dice and first and not re.match("bleed|negative level", rest):
            damage = damage._replace(dice=dice[1], flat=int(dice[2] + dice[3]) if dice[2] else 0, type=kind)
            part = "" if kind else rest
        elif dice and (kind or not rest):
            damage = damage._replace(extra=(*damage.extra, DamageDice(dice=dice[0], type=kind or "physical")))
            continue
        if re.match(r"(?:fort|ref|will|dc)\b", part) and not damage.riders:
            part = f"saving throw ({part})"
        if part:
            damage = damage._replace(riders=(*damage.riders, part))
    return damage
