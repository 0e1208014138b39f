"""Files as people save them give the same creatures as the clean one."""

import csv
import html
import quopri
import random
import re
from pathlib import Path
from unicodedata import normalize

import pytest

from limiar.importing import pasted, read_file, read_text
from limiar.importing.formats.encodings import decoded
from limiar.importing.outcome import MAX_BYTES, MAX_DEPTH, MAX_MARKS, MAX_NOTE, MAX_PAGE_TAGS
from limiar.text.importing import problem_text
from workbooks import ods, ods_rows, xlsx, xlsx_rows, zipped

HERE = Path(__file__).parent
RAIDER, SAQUEADOR, CSV = (
    (HERE.parent / name).read_text(encoding="utf-8")
    for name in ("raider.txt", "saqueador.txt", "monsters.csv")
)
CSV = CSV.replace("Reed Cat", "Gato-do-caniço")
ROWS = list(csv.reader(CSV.splitlines()))
LABEL = re.compile(r"\b(Init|Inic|AC|CA|hp|PV|Fort|Speed|Melee|Ranged|Str|For|Base Atk|BBA|Feats)\b")
LINKED = re.compile(r"\b(darkvision|swim|grab|natação|agarrar|garra|claw)")
NOTE = """---
tags: [monster]
---
```statblock
name: Bog Hexer
Monster_CR: 1/2
Monster_XP: 200
race: Human
class: adept 2
alignment: NE
size: Medium
type: humanoid
subtype: (human)
INI: +1
perception: +2
AC: 13, touch 11, flat-footed 12 (dex +1, natural +2)
HP: 7
HP_extra: regeneration 2; regeneration weakness fire
HD: 2d6
saves: Fort +0, Ref +1, Will +5
DR: 5/silver
speed: 30 ft.
melee: bite +1 (1d4 plus [[rules/Poison|poison]])
pf1e_stats: [10, 12, 10, None, 14, 8]
BAB: 1
CMB: 1
CMD: 12
spells_prepared:
  - name:
    desc: (CL 2)
  - name: 1st
    desc: sleep (DC13)
special_abilities:
  - name: Poison (Ex)
    desc: Bite: injury; save Fort DC 11; frequency 1/round for 4 rounds;

effect 1d2 Str; cure 1 save.
sources:
  - name: Home Notes: the Bog
```
"""
HEXER = """Bog Hexer CR 1/2
XP 200
Human adept 2
NE Medium humanoid (human)
Init +1; Perception +2
AC 13, touch 11, flat-footed 12 (+1 Dex, +2 natural)
hp 7 (2d6); regeneration 2 (fire)
Fort +0, Ref +1, Will +5
DR 5/silver
Speed 30 ft.
Melee bite +1 (1d4 plus poison)
Spells Prepared (CL 2)
1st—sleep (DC 13)
Str 10, Dex 12, Con 10, Int —, Wis 14, Cha 8
Base Atk +1; CMB +1; CMD 12
SPECIAL ABILITIES
Poison (Ex) Bite: injury; save Fort DC 11; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save.
"""


def marked(text, bold, link):
    return LINKED.sub(link, LABEL.sub(bold, text))


def page(text):
    lines = marked(html.escape(text), r"<b>\1</b>", r'<a href="/x">\1</a>')
    body = "<br>\n".join(line.replace(", ", ",\n  ") for line in lines.splitlines())
    return (
        "<!DOCTYPE html><html><head><title>Bestiary</title><script>var hp = 1;</script></head>"
        f"<body><table><tr><td>Home<br>Monsters<td><div>{body}</div></table></body></html>"
    )


def markdown(text):
    escaped = re.sub(r"([-+])", r"\\\1", text)
    lines = marked(escaped, r"**\1**", r"[\1](https://example.org/a_(b))").splitlines()
    return "\n".join(f"- {line}" if LABEL.search(line) else line for line in lines)


FORMS = {
    "ansi.txt": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": lambda text: text.encode("utf-16"),
    "padded.txt": lambda text: text.replace("\n", "\0\n"),
    "terminal.txt": lambda text: marked(text, "\x1b[1;31m\\1\x1b[0m", r"\1"),
    "terminal.por": lambda text: zipped({"statblocks_text/1_A.txt": f"\x1b[1m{text}\x1b[0m"}),
    "page.html": page,
    "ansi.html": lambda text: page(text).encode("cp1252"),
    "page.txt": page,
    "preformatted.html": lambda text: f"<pre>{html.escape(text)}</pre>",
    "single.mhtml": lambda text: (
        b'Content-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
        b"Content-Transfer-Encoding: quoted-printable\n\n%b\n--b--" % quopri.encodestring(page(text).encode())
    ),
    "note.md": markdown,
    "markdown.txt": markdown,
    "bullets.txt": lambda text: "".join(f"• {line}\n" for line in text.splitlines()),
    "forum.txt": lambda text: "[size=3]{}[/size]".format(marked(text, r"[B]\1[/B]", r"[url=/x]\1[/url]")),
    "wiki.txt": lambda text: marked(text, r"'''\1'''", r"[[rules/x|\1]]").replace("DEFENSE", "== DEFENSE =="),
    "line.txt": lambda text: " ".join(text.split()),
}
TABLES = {
    "brazil.csv": "\r\n".join(";".join(f'"{cell}"' for cell in row) for row in ROWS).encode("cp1252"),
    "unicode.txt": "\r\n".join("\t".join(row) for row in ROWS).encode("utf-16"),
    "book.xlsx": xlsx(xlsx_rows([["Read me"]]), xlsx_rows([["Monsters"], *ROWS[:2]]), xlsx_rows(ROWS[::2])),
    "book.ods": ods(ods_rows(ROWS)),
    "mac.csv": normalize("NFD", CSV),
    "mac.xlsx": xlsx(normalize("NFD", xlsx_rows(ROWS))),
    "terminal.csv": "".join(f"\x1b[32m{line}".replace(",", "\x1b[0m\0,", 1) for line in CSV.splitlines(True)),
    "terminal.xlsx": xlsx(xlsx_rows([ROWS[0], *([f"_x001B_[32m{row[0]}", *row[1:]] for row in ROWS[1:])])),
    "periods.csv": CSV.replace(",Large,", ",Large.,"),
    "chat.txt": f"```\n{CSV}```\n",
    "table.html": "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in ROWS),
}


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(tmp_path / name)

    return read


def sheets(imported):
    assert imported.creatures
    assert not imported.problems
    return [creature.sheet.but(notes="", source=None) for creature in imported.creatures]


@pytest.mark.parametrize("clean", [RAIDER, SAQUEADOR], ids=["en", "pt"])
@pytest.mark.parametrize("name", FORMS)
def test_a_block_is_the_same_however_it_was_saved(read, name, clean):
    assert sheets(read(name, FORMS[name](clean))) == sheets(read_text(clean))


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_the_same_however_it_was_saved(read, name):
    assert sheets(read(name, TABLES[name])) == sheets(read_text(CSV))


def test_utf_8_with_a_control_character_is_not_taken_for_ansi():
    text = f"\x1b[1m{RAIDER * 4}"
    assert decoded(text.encode()) == text


def test_an_obsidian_note_is_the_same_as_its_block(read):
    front_matter = "---\nstatblock: true" + NOTE.split("```")[1].removeprefix("statblock") + "---\nA hag."
    assert sheets(read("a.md", NOTE)) == sheets(read_text(front_matter)) == sheets(read_text(HEXER))


@pytest.mark.parametrize(
    ("file", "name", "speeds", "attacks"),
    [
        (
            "pcgen.txt",
            "Orla Ventriss",
            {"land": 20},
            [("greatsword", 12, "2d6", 6), ("shortbow", 10, "1d6", 0)],
        ),
        ("markup.txt", "Dock Bruiser", {"land": 30}, [("club", 12, "1d6", 4)]),
        ("markdown-links.md", "Gutter Skink", {"land": 30, "climb": 20}, [("bite", 12, "1d8", 6)]),
        ("one-line.txt", "Tannery Runt", {"land": 30}, [("club", 12, "1d6", 4)]),
        ("obsidian-yaml.md", "Ditch Snapper", {"land": 30, "swim": 20}, [("bite", 12, "1d8", 6)]),
    ],
)
def test_files_that_other_tools_misread(file, name, speeds, attacks):
    (creature,), problems = read_file(HERE / file)
    sheet, printed = creature.sheet, creature.printed
    assert (problems, sheet.name, sheet.max_hp, sheet.bab, sheet.speeds) == ((), name, 68, 8, speeds)
    assert [(a.name, a.bonuses[0], a.damage.dice, a.damage.flat) for a in printed.attacks] == attacks
    assert printed.ac == (18 if file == "pcgen.txt" else 16)


def test_pcgen_brackets_the_dice_of_each_class():
    pcgen = RAIDER.replace("(7 HD; 3d10+4d8+18)", "(3d10)+(4d8)+18")
    assert sheets(read_text(pcgen)) == sheets(read_text(RAIDER))


def test_several_blocks_on_one_line_and_a_problem_at_its_own_line():
    line = " ".join(HEXER.split())
    creatures, problems = read_text(
        f"{line} {line.replace('Bog', 'Old Fen')}\n{line.replace('Base Atk', '')}"
    )
    assert [creature.sheet.name for creature in creatures] == ["Bog Hexer", "Old Fen Hexer"]
    assert [(problem.detail, problem.line) for problem in problems] == [("Base Atk", 2)]


def test_the_clipboards_html_is_used_where_its_plain_text_falls_short():
    assert pasted(RAIDER, page(RAIDER)) == pasted(RAIDER, "") == RAIDER
    for plain in ("", RAIDER.replace("\n", "").replace(" ", "")):
        assert sheets(read_text(pasted(plain, page(RAIDER)))) == sheets(read_text(RAIDER))


def repeated(rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value="1"/>'
    return ods(f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')


REFUSED = [
    ("workbook_too_big", "a.xlsx", lambda: xlsx('<row><c><v>1</v></c><c r="XFD5000"><v>1</v></c></row>')),
    (
        "workbook_too_big",
        "a.xlsx",
        lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 9000, shared="a" * 30_000),
    ),
    ("workbook_too_big", "a.ods", lambda: repeated(5000, 16_000)),
    (
        "workbook_too_big",
        "a.ods",
        lambda: ods(ods_rows([["@"]]).replace("@", '<text:s text:c="999999999"/>')),
    ),
    ("workbook_damaged", "a.xlsx", lambda: TABLES["book.xlsx"][:-40]),
    ("workbook_damaged", "a.xlsx", lambda: zipped({"a.txt": "a"})),
    ("no_header", "a.ods", lambda: ods(ods_rows([["Date", "Amount"]]))),
    ("no_columns", "a.xlsx", lambda: xlsx(xlsx_rows([["Name", "AC", "HP"]]))),
    ("page_too_big", "a.html", lambda: "<div>" * (MAX_PAGE_TAGS + 1)),
    ("page_too_big", "a.html", lambda: "a" * (MAX_BYTES + 1)),
    ("page_too_big", "a.md", lambda: "[" * (MAX_MARKS + 1)),
    ("page_tangled", "a.html", lambda: "<div>" * 20_000),
    ("page_tangled", "a.html", lambda: "<p>" + "".join(f"<b id={n}>" for n in range(3000)) + "<p>x" * 3000),
    ("empty", "a.xlsx", lambda: xlsx(xlsx_rows(ROWS[:1]))),
    ("no_stat_block", "a.html", lambda: "<p>Not found"),
    ("note_too_big", "a.md", lambda: "```statblock\na: &a [x, x]\nb: &b [*a, *a]\nname: [*b, *b]\n```"),
    ("note_too_big", "a.md", lambda: "```statblock\nname: " + "[" * (MAX_DEPTH + 1)),
    ("note_too_big", "a.md", lambda: "```statblock\nname: " + "a" * MAX_NOTE),
    ("note_damaged", "a.md", lambda: "```statblock\nname: [a\n```"),
    ("other_game", "a.md", lambda: "```statblock\nname: Imp\nstats: [6, 17, 13, 11, 12, 14]\n```"),
]


@pytest.mark.parametrize(("kind", "name", "make"), REFUSED)
def test_refusals(read, kind, name, make):
    creatures, problems = read(name, make())
    assert (creatures, [problem.kind for problem in problems]) == ((), [kind])
    assert "{" not in problem_text(problems[0])


def test_one_bad_note_does_not_stop_the_rest():
    creatures, problems = read_text(f"```statblock\n[\n```\n{NOTE}\n{RAIDER}")
    assert (len(creatures), [(p.kind, p.line) for p in problems]) == (2, [("note_damaged", 1)])


PIECES = [
    *"[]<>{}*_`'\"\\|&:#-=\n\r\0\u2028 9", "[[", "'''", "[/b]", "```", "<td>", "&#0;",
    " DEFENSE ", " CR 1 XP ",
    "[" * 500, "> " * 500, "9" * 5000,
]  # fmt: skip
SAMPLES = {
    **{
        name: (FORMS[name](RAIDER), str)
        for name in ("page.html", "note.md", "forum.txt", "wiki.txt", "line.txt")
    },
    "obsidian.md": (NOTE, str),
    "book.xlsx": (xlsx_rows(ROWS), xlsx),
    "book.ods": (ods_rows(ROWS), ods),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mangled_file_gives_a_creature_or_a_problem(read, name):
    chance, (sample, pack) = random.Random(1), SAMPLES[name]
    for _ in range(60):
        text = sample
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice((0, 1, 5, 40)) :]
        creatures, problems = read(name, pack(text))
        assert creatures or problems
        assert all(map(problem_text, problems))
