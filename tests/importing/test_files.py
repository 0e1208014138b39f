"""Tables and portfolios, their limits, and every reader against mangled files."""

import csv
import io
import random
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from limiar.importing import read_each, read_file, read_text, sources
from limiar.importing.outcome import MAX_BYTES, MAX_CREATURES, MAX_DEPTH, MAX_TABLE_MEGABYTES, MAX_TAGS
from limiar.rules.stats.numbers import Numbers
from limiar.text.importing import problem_text, warning_text
from workbooks import zipped

RAIDER, SAQUEADOR, BRUTE, CSV = (
    (Path(__file__).parent / name).read_text(encoding="utf-8")
    for name in ("raider.txt", "saqueador.txt", "brutamontes.txt", "monsters.csv")
)
HEADER, CAT, GIANT = csv.reader(CSV.splitlines())
XML = "<ArrayOfMonster>\n{}\n</ArrayOfMonster>".format(
    "\n".join(
        "<Monster>" + "".join(f"<{k}>{v}</{k}>" for k, v in zip(HEADER, row, strict=True)) + "</Monster>"
        for row in (CAT, GIANT)
    )
)
PORTFOLIO = (
    '<?xml version="1.0" encoding="ISO-8859-1"?><document><game game="Pathfinder Roleplaying Game"/>'
    '<portfolio><hero heroname="Raider"><statblock>{}</statblock></hero></portfolio></document>'
).format(escape(RAIDER).replace("–", "&#150;").replace("—", "&#151;").replace("×", "x"))


def table(*rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(tmp_path / name)

    return read


def sheets(imported):
    assert not imported.problems
    return [creature.sheet.but(notes="", source=None) for creature in imported.creatures]


def test_a_row_becomes_a_sheet(read):
    cat, giant = sheets(read("a.csv", CSV))
    assert (cat.name, cat.challenge, cat.size, cat.talents) == (
        "Reed Cat",
        "1/2",
        "tiny",
        ("weapon_finesse",),
    )
    n = Numbers.fresh(giant)
    assert [n.max_hp.total, n.ac.total, n.armor_dr.total, n.attack("attack-1").bonus.total] == [37, 14, 3, 7]
    assert giant.weapons[0].name.pt_BR == "Clava grande"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", "\ufeff" + XML.replace("AbilityScores", "AbilitiyScores")),
        ("a.tsv", table(HEADER, CAT, GIANT, separator="\t")),
        ("a.txt", table(HEADER, CAT, GIANT, separator="|")),
        ("a.csv", table(["My monsters"], [], HEADER, [""] * 9, CAT, [], HEADER, GIANT, separator=";")),
        ("a.csv", table([f" {h.upper().replace('_', ' ')} " for h in HEADER], CAT, GIANT)),
        ("a.csv", table(HEADER[::-1], CAT[::-1], GIANT[::-1])),
        ("a.csv", CSV.replace(",1/2,", ",0.5,").replace(",37,", ",37.0,").replace("19,\n", "19,NULL\n")),
    ],
    ids=lambda value: value[:5],
)
def test_how_a_table_was_saved_changes_nothing(read, name, content):
    assert sheets(read(name, content)) == sheets(read_text(CSV))


@pytest.mark.parametrize(
    ("old", "column", "date"),
    [("2-1/2 ft.", "Space", "2/1/2002"), ("2-1/2 ft.", "Space", "37288"), ("1/2", "CR", "01/fev")],
)
def test_a_fraction_turned_into_a_date_is_flagged(old, column, date):
    cat = read_text(CSV.replace(f",{old},", f",{date},")).creatures[0]
    assert (cat.warnings, cat.sheet.challenge) == ((("date", column, date),), "1/2")


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (table(CAT).replace(",9,", ",many,"), ("incomplete", "hp")),
        (table(CAT).replace(",3,5,", ",3.5,5,"), ("incomplete", "Fort")),
        (table(CAT).replace(",-1,", ",1-,"), ("incomplete", "Will")),
        (table(CAT).replace('Cha 7"', "Cha 7"), ("bad_row", "")),
        (table(CAT).replace('"', ""), ("bad_row", "")),
    ],
)
def test_one_bad_row_is_named_and_does_not_stop_the_rest(bad, problem):
    creatures, problems = read_text(table(HEADER, GIANT) + bad + table(GIANT))
    assert (len(creatures), [each[:5] for each in problems]) == (2, [("", *problem, 3, "Reed Cat")])


def test_rows_above_a_fault_in_the_xml_are_kept(read):
    creatures, problems = read("a.xml", XML[:-60])
    assert (len(creatures), [(p.kind, p.line) for p in problems]) == (1, [("xml_damaged", 3)])


def test_portfolios_zipped_and_plain(read):
    nameless = RAIDER[RAIDER.index("NE Medium") :]
    files = {
        "statblocks_text/1_A.txt": RAIDER,
        "statblocks_text/2_Old_Tom.txt": nameless,
        "images/1.jpg": b"\xff",
    }
    raider, tom = sheets(read("a.por", zipped(files)))
    assert [raider] == sheets(read("b.por", PORTFOLIO)) == sheets(read_text(RAIDER))
    assert tom.name == "Old Tom"


def test_rows_are_converted_only_as_they_are_asked_for(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text(CSV, encoding="utf-8")
    converted, convert = [], sources.convert
    monkeypatch.setattr(
        sources, "convert", lambda one, file: converted.append(one.name) or convert(one, file)
    )
    reading = read_each(tmp_path / "a.csv")
    next(reading.results)
    assert (reading.total, converted) == (2, ["Reed Cat"])


REFUSED = [
    ("expands", "a.por", lambda: zipped({"statblocks_text/1.txt": b" " * (MAX_BYTES + 1)})),
    ("expands", "a.xml", lambda: '<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]><a>&c;</a>'),
    ("too_deep", "a.xml", lambda: "<a>" * (MAX_DEPTH + 1)),
    ("too_deep", "a.xml", lambda: "<a>" + "<b/>" * MAX_TAGS),
    ("too_many", "a.csv", lambda: table(HEADER) + "a\n" * (MAX_CREATURES + 1)),
    ("table_too_big", "a.csv", lambda: bytes(MAX_TABLE_MEGABYTES * 1_000_000 + 1)),
    ("zip_damaged", "a.por", lambda: zipped({"statblocks_text/1.txt": RAIDER})[:-30]),
    ("no_characters", "a.por", lambda: zipped({"notes.txt": "x"})),
    ("other_game", "a.por", lambda: PORTFOLIO.replace("Pathfinder Roleplaying Game", "Shadowrun")),
    ("no_header", "a.csv", lambda: "Date,Amount\n1,2\n"),
    ("no_columns", "a.csv", lambda: CSV.replace(",HP,", ",Other,")),
    ("empty", "a.csv", lambda: table(HEADER)),
]


@pytest.mark.parametrize(("kind", "name", "make"), REFUSED)
def test_refusals(read, kind, name, make):
    creatures, problems = read(name, make())
    assert (creatures, [problem.kind for problem in problems]) == ((), [kind])


PIECES = [
    *'()+-/,;:\n\r\t\0"<>&0d×—²٣İ',
    " or ",
    " ou ",
    "9" * 5000,
    "(" * 3000,
    "+1" * 2000,
    "1 " * 2000,
    "Melee ",
    "&#99999;",
]


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        ("english.txt", RAIDER),
        ("portuguese.txt", SAQUEADOR),
        ("old.txt", BRUTE),
        ("table.csv", CSV),
        ("table.xml", XML),
        ("plain.por", PORTFOLIO),
        (
            "zipped.por",
            zipped({"index.xml": "<document/>", "statblocks_text/1.txt": RAIDER}).decode("latin-1"),
        ),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_mangled_file_gives_a_creature_or_a_problem(read, name, sample):
    chance = random.Random(1)
    for _ in range(100):
        text = sample
        for _ in range(chance.randint(1, 4)):
            at, piece = chance.randrange(len(text)), chance.choice(PIECES)
            text = text[:at] + piece + text[at + chance.choice((0, 1, 1, 5, 40)) :]
        creatures, problems = read(
            name, text.encode("latin-1" if name == "zipped.por" else "utf-8", "replace")
        )
        assert creatures or problems
        assert all(map(problem_text, problems))
        for creature in creatures:
            assert all(map(warning_text, creature.warnings))
            numbers = Numbers.fresh(creature.sheet)
            rolled = [attack for attack in creature.attacks if attack.printed.bonuses]
            assert [a.line(numbers).bonus.total for a in rolled] == [a.printed.bonuses[0] for a in rolled]
