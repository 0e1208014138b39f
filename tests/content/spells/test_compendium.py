"""The spell list has the published facts, and none of the published wording."""

import csv
import re

import pytest

from limiar.content.glossary import words_of
from limiar.content.spells import RANGES, key_named, listings, spell
from limiar.model.amounts import ROUNDS_IN, Scale
from limiar.model.base import Frozen
from limiar.model.dice import parse_dice
from limiar.model.payloads import Payload
from limiar.model.powers import key_of
from limiar.rules.stats import scaling

CLASSES = {
    "adept", "alchemist", "antipaladin", "bard", "bloodrager", "cleric", "druid", "inquisitor", "magus",
    "paladin", "ranger", "shaman", "summoner", "witch", "wizard",
}  # fmt: skip
SAVES = {"fortitude": "fort", "reflex": "ref", "will": "will"}
UNITS = {"round": "rounds", "min": "minutes", "hour": "hours", "day": "days"}
LEVELS = (7, 12)

# Where an entry differs on purpose.
OTHER_RANGE = {"teleport", "teleport_greater"}  # nothing limits the square that they are aimed at
OTHER_DURATION = {
    "blasphemy",  # it holds that of the loss of Strength
    "delayed_blast_fireball",  # it goes off when it is cast
    # These last until the GM ends them, since nothing counts the rounds after concentration.
    "hypnotic_pattern",
    "major_image",
    "minor_image",
    "scintillating_pattern",
    "summon_swarm",
}
OTHER_SAVE = {
    "animate_rope",  # its description gives one
    "energy_drain",  # it comes a day later
    "enlarge_person",  # it is for the willing
    "wall_of_ice",  # a bystander's, to spoil the wall
}


def _read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def rows(real_data):
    """By key. A blank field is that of the spell that it functions like."""
    found = {key_of(row["name"]): row for row in _read(real_data / "compendium" / "spells.csv")}

    def whole(row):
        model = whole(found[key_of(row["functions_like"])]) if row["functions_like"] else {}
        return {field: value or model.get(field, "") for field, value in row.items()}

    return {key: whole(row) for key, row in found.items()}


def _payloads(part):
    """All those within it, however deep."""
    if isinstance(part, Payload):
        yield part
    if isinstance(part, Frozen | tuple):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from _payloads(inner)


def _at(number, level):
    return number.at(level) if isinstance(number, Scale) else number


def _range_agrees(key, printed):
    """A range that is no distance, such as "unlimited", is not compared."""
    if reaches := re.findall("|".join(RANGES), printed):
        return listings()[key].reach in reaches
    found = re.fullmatch(r"(?:up to )?(\d+) ft\.(/level)?", printed)
    if not found or found[1] == "0":
        return True
    return all(_at(spell(key).range, n) == int(found[1]) * (n if found[2] else 1) for n in LEVELS)


def _duration_agrees(key, printed):
    """The first span that it names is compared."""
    power, lasts = spell(key), listings()[key].lasts
    if power.dismissible != ("(d)" in printed):
        return False
    if plainly := re.fullmatch(r"(instantaneous|permanent|concentration)( \(d\))?", printed):
        return power.duration is None and lasts == plainly[1]
    concentrating = r"(?:concentration,? ?\(?(?:\+|up to) ?)?"
    span = r"([\dd+]+) (round|min|hour|day)[a-z]*\.? ?(/ ?(?:caster )?level)?"
    found = re.match(concentrating + span + r"(?: \(d\)|\)|;| or |$)", printed.replace("one ", "1 "))
    if not found:
        return power.duration is not None or lasts != "instantaneous" or "instantaneous" in printed
    if power.duration is None:
        return False
    for level in LEVELS:
        ours = scaling.fix(power.but(caster_level=level), None).duration
        dice, theirs = scaling.dice(ours), parse_dice(found[1])
        unit = ROUNDS_IN[UNITS[found[2]]] * (level if found[3] else 1)
        own_unit = ROUNDS_IN[ours.unit] * ours.share
        if (dice.lowest * own_unit, dice.highest * own_unit) != (theirs.lowest * unit, theirs.highest * unit):
            return False
    return True


def _save_agrees(key, printed):
    payloads = [payload for payload in _payloads(spell(key)) if payload.save]
    ours = {payload.save.save for payload in payloads}
    named = {save for word, save in SAVES.items() if word in printed}
    if not named:
        return "see text" in printed or not ours
    if not ours:
        return re.search(r"harmless|object|\bno(ne)?\b", printed) is not None
    if plainly := re.fullmatch(r"\w+ (half|negates)", printed):
        damaging = (payload for payload in payloads if payload.damage and not payload.course)
        if any(payload.save.half != (plainly[1] == "half") for payload in damaging):
            return False
    return ours <= named or ("see text" in printed and not ours.isdisjoint(named))


def _resistance_agrees(key, printed):
    said = set(re.findall(r"\b(?:yes|no)\b", printed))
    return len(said) != 1 or any(one.resistible for one in _payloads(spell(key))) == (said == {"yes"})


def test_every_published_spell_is_listed_under_its_name_and_school(rows):
    listed = {key: (one.name.en.lower(), one.school) for key, one in listings().items() if key in rows}
    assert listed == {key: (row["name"].lower(), row["school"]) for key, row in rows.items()}


def test_class_levels(rows):
    for key, row in rows.items():
        printed = [part.rsplit(" ", 1) for part in row["class_levels"].split("; ")]
        assert listings()[key].levels == {name: int(n) for name, n in printed if name in CLASSES}, key


@pytest.mark.parametrize(
    ("column", "agrees", "deliberate"),
    [
        ("range", _range_agrees, OTHER_RANGE),
        ("duration", _duration_agrees, OTHER_DURATION),
        ("save", _save_agrees, OTHER_SAVE),
        ("sr", _resistance_agrees, set()),
    ],
    ids=["range", "duration", "save", "resistance"],
)
def test_the_facts_differ_only_on_purpose(rows, column, agrees, deliberate):
    differing = {key: row[column] for key, row in rows.items() if not agrees(key, row[column].lower())}
    assert {key: printed for key, printed in differing.items() if key not in deliberate} == {}
    assert deliberate <= differing.keys()


def _runs(text):
    words = words_of(text)
    return {" ".join(words[n : n + 7]) for n in range(len(words) - 6)}


def test_no_summary_borrows_seven_words_in_a_row(rows):
    def source(row):
        model = row["functions_like"]
        return _runs(row["description"]) | (_runs(rows[key_of(model)]["description"]) if model else set())

    assert {key: both for key, row in rows.items() if (both := _runs(spell(key).text.en) & source(row))} == {}


def test_every_spell_is_summed_up_and_found_by_its_name_in_both_languages():
    for key, listing in listings().items():
        text = spell(key).text
        assert key_named(listing.name.en) == key_named(listing.name.pt_BR) == key == spell(key).key
        assert text.en != text.pt_BR, key
        assert text.en[-1] == text.pt_BR[-1] == ".", key


def test_the_fight_spells_are_playable_and_most_wholly_by_the_rules(real_data):
    ranks = _read(real_data / "compendium" / "spell-ranks.csv")
    names = [row["name"] for row in ranks if row["mechanism"] and "text only" not in row["mechanism"]]
    assert len(names) == 225
    plays = {name: spell(key_of(name)).play for name in names if name != "Summon (monster ability)"}
    assert [name for name, play in plays.items() if play == "text"] == []
    assert list(plays.values()).count("rules") >= 190
