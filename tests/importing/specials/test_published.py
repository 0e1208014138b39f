"""Published blocks against plain patterns on their text, which share nothing with the reader."""

import json
import re
import zlib

import pytest

from cast import VALERIA, place, seat
from limiar.importing import read_text
from limiar.model.commands import Attack, NextTurn, PassTime, UsePower
from limiar.model.dice import Dice, parse_dice
from limiar.model.refusal import RefusedError
from limiar.rules.stats.numbers import Numbers

# Those that need no numbers, and those that cannot be played without some.
PLAIN = (
    "grab|trip|attach|push|pull|distraction|pounce|fast swallow|crush|tail sweep|(?<!orc )ferocity|amorphous"
    "|natural invisibility|all-around vision|swarm traits|troop traits"
)
NUMBERED = (
    r"poison(?! use| skin| gasp)|disease|paralysis|energy drain|bleed|burn|stun|blood drain|rake|rend"
    r"|constrict|swallow whole|engulf|trample|powerful charge|rock throwing|web|breath weapon"
    r"|channel (?:\w+ )?energy"
    r"|frightful presence|stench|fear(?: aura)?|gaze|death throes|hardness|channel resistance"
    r"|(?:str|dex|con|int|wis|cha)\w* (?:damage|drain)"
)
MENTION = re.compile(
    rf"(?:[,;] |plus |and |attacks |abilities |aura |\d )(?:({PLAIN})|({NUMBERED}))\b"
    r"(?! \w*[a-z]{2}\b(?<! and))"
    r"((?: \d+/day)? ?\([^()]*\)| \+?\d+)?"
)
DICE = r"\d+d\d+(?:[-+]\d+)?"
SECTION = re.compile(
    r"^(?:Melee|Ranged|Special Attacks|Defensive Abilities|Aura|Weaknesses).*?"
    r"(?=[;,] ?(?:DR|Immune|Resist|SR)|\n(?:[A-Z][a-z]|[A-Z]{2}\b|[A-Z]{4}))",
    re.MULTILINE | re.DOTALL,
)


@pytest.fixture(scope="module", params=["read", "held out"])
def creatures(request, real_data):
    """A third of them, by name, were not looked at while the reader was written."""
    files = (real_data / "statblocks" / name for name in ("bestiary.jsonl", "casters-and-specials.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    held = request.param == "held out"
    rows = [row for row in rows if (zlib.crc32(row["name"].lower().encode()) % 3 == 0) == held]
    return [(row["name"], plain(row["text"]), read_text(row["text"]).creatures[0]) for row in rows]


def plain(text):
    spaced = re.sub(r"(?m)^(Special Attacks|Defensive Abilities|Aura|Weaknesses)(?=\w)", r"\1 ", text)
    return re.sub("[–—−]", "-", spaced).replace("’", "'")


def sections(text):
    top = re.split(r"(?im)^(?:tactics|statistics|str \d)", text)[0]
    return [" ".join(found.replace("-\n", "-").lower().split()) for found in SECTION.findall(top + "\nEnd")]


def universal(text):
    """Each one's name, and the DC, dice and distances printed for it. None where the block lacks them."""
    said = {}
    for section in sections(text):
        for found in MENTION.finditer(section):
            inside = section[: found.start()].count("(") > section[: found.start()].count(")")
            if inside and not section.startswith(("melee", "ranged")):
                continue  # part of another ability
            amount = re.search(rf"(?:{DICE}|\d+) $", section[: found.start(2)]) if found[2] else None
            name = found[1] or found[2]
            numbers = found[3] or (amount[0] if amount else "")
            said[name] = max(numbers, said.get(name, ""), key=len)
    for name, numbers in said.items():
        wanted = re.findall(
            rf"(?<=dc )\d+|{DICE}|\d+(?=[- ]f(?:t|oot|eet))|(?<=ac )\d+|^ ?\+?\d+ ?$", numbers
        )
        paragraph = re.search(
            rf"(?is){name} \((?:Ex|Su)\)(.{{0,450}}?)(?:\((?:Ex|Su|Sp)\)|$|(?<=.{{450}}))", text
        )
        if not wanted and paragraph and not re.fullmatch(PLAIN, name):
            body = paragraph[1].lower()
            dealt = re.search(rf"effect ?({DICE})", body) or re.search(f"({DICE})", body)
            wanted = re.findall(r"dc ?(\d+)", body)[:1] + ([dealt[1]] if dealt else [])
        lacking = not (wanted or paragraph or re.fullmatch(PLAIN, name) or re.search(r"\d", numbers))
        yield name, None if lacking else [number.strip(" +") for number in wanted]


def played(sheet, name, wanted):
    """Its `play`, if the sheet holds it with all those numbers."""
    words = [word[:3] for word in re.sub(r"^channel.*energy", "channel", name).split()]
    found = [one for one in sheet.features_and_powers if all(word in one.key for word in words)]
    found = [one for one in found if one.play != "text"]
    held = [one.model_dump_json(exclude={"name", "text"}) for one in found]
    numbers = Numbers.fresh(sheet)
    for weapon in sheet.weapons if name in ("rake", "powerful charge", "rock throwing") else ():
        line = numbers.full_attack(weapon.id)[0] if weapon.rake else numbers.attack(weapon.id)
        dice = parse_dice(weapon.charge_dice or weapon.dice).plus(Dice(flat=line.flat.total))
        held.append(f'"{dice}" {weapon.range}')
    held.append(str(sheet.hardness))
    if found and all(re.search(rf"(?<![\dd+]){re.escape(n)}(?![\dd+])", " ".join(held)) for n in wanted):
        return found[0].play
    return None


def test_universal_abilities_are_played_with_their_printed_numbers(creatures):
    every = [(who, c.sheet, *one) for who, text, c in creatures for one in universal(text)]
    plays = [(played(sheet, name, n), who, name, n) for who, sheet, name, n in every if n is not None]
    missed = [one[1:] for one in plays if one[0] is None]
    whole = sum(one[0] == "rules" for one in plays)
    print(
        f"{len(plays) - len(missed)} of {len(plays)}, {whole} whole; {len(every) - len(plays)} bare", missed
    )
    assert len(plays) > 150
    assert len(missed) <= 0.05 * len(plays)


def test_every_printed_special_is_listed(creatures):
    """Each word of those lines, and each paragraph's name, is in an ability's name or text."""
    lost = []
    for who, text, creature in creatures:
        names = [special.name for special in creature.specials]
        listed = f"{names} {[(one.name, one.text) for one in creature.sheet.features_and_powers]}".lower()
        lines = [line for line in sections(text) if not line.startswith(("melee", "ranged"))]
        lines += re.findall(r"(?m)^Feats(?!:)(.*)", text)[:1] + re.findall(
            r"(?m)^([A-Z][\w' -]+) \((?:Ex|Su|Sp)\)", text
        )
        lines += re.findall(r"plus ([a-z ]+)\)", " ".join(sections(text)))
        words = set(re.findall(r"[a-z]{4,}", re.sub(r"\([^()]*\)", "", " ".join(lines).lower())))
        labels = {"special", "attacks", "defensive", "abilities", "aura", "weaknesses"}
        lost += [(who, word) for word in words - labels if word[:-1] not in listed]
    print(lost)
    assert not lost


def test_every_imported_creature_fights_with_its_abilities(creatures):
    victim = VALERIA.but(max_hp=900, saves={"fort": -20, "ref": -20, "will": -20})
    able = [c.sheet for _, _, c in creatures if c.sheet.powers or any(f.triggers for f in c.sheet.features)]
    used = 0
    for sheet in able:
        table, monster, hero = seat(sheet.model_validate_json(sheet.model_dump_json()), victim)
        place(table, {hero: (9, 10), monster: (10, 10)})
        commands = [UsePower(who=monster, power=power.key, targets=(hero,)) for power in sheet.powers]
        commands += [
            Attack(who=monster, target=hero, full=True),
            NextTurn(),
            Attack(who=hero, target=monster),
        ]
        for command in (*commands, NextTurn(), PassTime(rounds=20)):
            try:
                table.submit(command.but(force=True))
            except RefusedError:
                continue
            used += isinstance(command, UsePower)
            while table.question:
                table.take_default()
    assert used > 0.9 * sum(len(sheet.powers) for sheet in able)
