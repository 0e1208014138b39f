"""Published blocks against the compendium's names and plain patterns, which share nothing with the reader."""

import csv
import json
import re
from collections import Counter

from limiar.cli.creature_json import converted
from limiar.importing import read_text

SECTION = re.compile(
    r"^[^\n]{0,40}(?:Spell-Li\w+ Abilit|Spells (?:Known|[Pp]repared)|Extracts)[^\n]{0,9}\(CL.*?"
    r"(?=^(?:tactics|statistics|str \d|before combat|during combat))",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
ROW = re.compile(
    r"(?:\b\d(?:st|nd|rd|th)?|\d+/[a-z]+|at will|constant)(?: \([^()]*\))?(?: ?[—–-]|(?<=\)) )", re.IGNORECASE
)
TAIL = re.compile(r"^ *(?=[A-Z]).*(?:Spell|School|[Dd]omain).*|^(?:Bloodline|Patron|---).*", re.MULTILINE)
METAMAGIC = r"\b(?:quickened|empowered|extended|maximized|stilled|still|heightened|enlarged|widened) "


def words(name):
    return frozenset(re.findall(r"[a-z]+", re.sub("['’]", "", name.lower())))


def named(text, core):
    """Each name, with its DC. A line break is a comma where that leaves a core spell before it."""
    section = SECTION.search(text)
    rows = ROW.split(section[0])[1:] if section else []
    for whole_row in rows:
        row = re.sub(r"\([^()]*\)", lambda note: re.sub(r"[,;\s]+", " ", note[0]), TAIL.split(whole_row)[0])
        row = re.sub(r"\[\w+\]|(?<=[a-zIV]) ?D\b|(?<=[a-z])\d\w\w", "", re.sub(METAMAGIC, "", row))
        for entry in re.split(r"[,;]", row):
            lines = re.split(r"\n(?!\()", entry.strip())
            whole = words(" ".join(lines).partition("(")[0]) in core and "(" not in "".join(lines[:-1])
            apart = not whole and any(words(line.partition("(")[0]) in core for line in lines)
            for one in lines if apart else [" ".join(lines)]:
                name, dc = one.partition("(")[0].strip(), re.search(r"DC ?(\d+)", one)
                if words(name) and not re.fullmatch(r"\d more", name):
                    yield " ".join(name.split()), dc and int(dc[1])


def test_the_spells_named_resolve_with_their_printed_dcs(real_data):
    folder = real_data / "statblocks"
    with (real_data / "compendium" / "spells.csv").open(encoding="utf-8") as file:
        core = {words(row["name"]) for row in csv.DictReader(file)}
    lines = (
        line for path in folder.glob("*.jsonl") for line in path.read_text(encoding="utf-8").splitlines()
    )
    texts = [json.loads(line)["text"] for line in lines]
    texts += [path.read_text(encoding="utf-8") for path in (folder / "pasted").iterdir()]
    total, missed = 0, Counter()
    for text in texts:
        if not (printed := list(named(text, core))):
            continue
        creatures = read_text(text).creatures
        unknown = " ".join(w.subject for c in creatures for w in c.warnings if w.kind == "unknown_spells")
        found = [one for c in creatures for one in converted(c)["spells"]]
        for name, dc in printed:
            total += 1
            same = [one["dc"] for one in found if words(one["name"]) == words(name.removeprefix("silent "))]
            same += [one["dc"] for one in found if words(one["name"]) == words(name)]
            if not same or (dc and dc not in same) or (name in unknown and words(name) not in core):
                missed[name.lower()] += 1
    print(total, missed.total(), missed.most_common())
    assert total > 4000
    assert missed.total() <= 0.03 * total
