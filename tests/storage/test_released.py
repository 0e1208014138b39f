"""Files as each format was released. Never write them again: every later release must open them whole."""

import json
import shutil
import zipfile
from pathlib import Path

from limiar.model.events import EntryLost
from limiar.model.payloads import Cure, EffectSpec, Hurt
from limiar.storage import assets, campaigns, sheets, travel
from limiar.storage.encoding import FORMAT, Encoder
from limiar.storage.library import Library
from limiar.storage.settings import load_settings
from limiar.table import Table

SAMPLES = Path(__file__).parent / "format-1"
LATEST = SAMPLES.with_name("format-3")
MOVED_FROM_CARDS = {"save", "effects", "ability", "mishap", "dice"}
MOVED_FROM_POWERS = {
    "used",
    "damage",
    "counts_as",
    "nonlethal",
    "healing",
    "healer_pays",
    "temporary_hp",
    "effect",
}


def holds(now, stored):
    """Whether every stored value is still there. A migration may have added to them."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def unmoved(stored):
    """Without the fields of format 1 that became outcomes and triggers, and with each door's kind."""
    if isinstance(stored, list):
        return list(map(unmoved, stored))
    if not isinstance(stored, dict):
        return stored
    moved = {"riders"} | (MOVED_FROM_CARDS if "deck" in stored else set())
    kept = {key: value for key, value in stored.items() if key not in moved}
    if kept.get("doors"):
        kept["doors"] = [[*door, "door"] for door in kept["doors"]]
    if "powers" in kept:
        kept["powers"] = [{key: one[key] for key in one.keys() - MOVED_FROM_POWERS} for one in kept["powers"]]
    return {key: unmoved(value) for key, value in kept.items()}


def test_a_travel_file_with_every_kind_of_event_opens_with_nothing_lost(tmp_path):
    sample = SAMPLES / "every-event.limiar-travel"
    with zipfile.ZipFile(sample) as archive:
        stored = json.loads(archive.read("campaign.limiar"))
    path = travel.unpack(sample, tmp_path)
    record = campaigns.load(path)
    assert len({type(event) for event in record.log}) == 49
    assert holds(json.loads(b"".join(Encoder().encode(record))), unmoved(stored) | {"limiar": FORMAT})
    assert assets.read(assets.folder_of(path) / record.campaign.map.picture.file).startswith(b"\x89PNG")


def test_format_2_reopens_with_its_lone_copy_at_the_same_question():
    table = Table(campaigns.load(SAMPLES.with_name("format-2") / "dying.limiar"))
    her, ogre = table.campaign.creatures.values()
    assert (her.is_copy, ogre.is_copy, ogre.number) == (False, True, 0)
    assert (table.question.topic, table.record.pending.command.skip_fallen) == ("stabilize", True)


def test_an_exported_sheet_opens_with_every_field():
    sample = SAMPLES / "rogue.limiar-sheet"
    stored = json.loads(sample.read_bytes())["sheet"]
    sheet = sheets.load(sample)
    assert holds(sheet.model_dump(mode="json"), unmoved(stored))
    assert [power.outcomes for power in sheet.powers] == [
        (Hurt(dice="5d6", type="fire"),),
        (Hurt(dice="5d6", type="fire"),),
        (Cure(dice="1d8+5", healer_pays=True),),
        (Cure(dice="1d8", temporary=True),),
        (EffectSpec(what="frightened", rounds=2),),
    ]


def test_format_3_reopens_whole_with_its_old_log_at_the_same_question():
    sample = LATEST / "mid-bite.limiar"
    record = campaigns.load(sample)
    stored = json.loads(sample.read_bytes())
    assert holds(json.loads(b"".join(Encoder().encode(record))), stored | {"limiar": FORMAT})
    assert stored["old_log"]
    assert not any(isinstance(event, EntryLost) for event in record.log)
    question = Table(record).question
    assert (question.check, question.item.en) == ("fort", "Poison")


def test_sheet_2_and_library_2_open_with_every_field(tmp_path):
    sample = LATEST / "worm.limiar-sheet"
    sheet = sheets.load(sample)
    assert holds(sheet.model_dump(mode="json"), json.loads(sample.read_bytes())["sheet"])
    shutil.copy(LATEST / "library.sqlite", tmp_path)
    library = Library(tmp_path)
    listed = {listing.en: listing for listing in library.listings()}
    assert {name: one.deleted for name, one in listed.items()} == {"Purple worm": False, "Priest": True}
    assert library.get(listed["Purple worm"].key).sheet == sheet


def test_a_library_keeps_its_creatures_and_their_keys(tmp_path):
    shutil.copy(SAMPLES / "library.sqlite", tmp_path)
    library = Library(tmp_path)
    listed = {listing.en: listing for listing in library.listings()}
    assert {name: listing.deleted for name, listing in listed.items()} == {"Ogre": False, "Wolf": True}
    ogre = library.get(listed["Ogre"].key)
    assert (ogre.sheet.max_hp, ogre.source, ogre.printed) == (30, "ogre.txt", {"ac": 17})
    assert library.add([("a key of today's", ogre.but(printed={}))]) == ([], [], None)  # its sheet's twin


def test_settings_keep_every_choice():
    stored = json.loads((SAMPLES / "settings.json").read_bytes())
    assert load_settings(SAMPLES).model_dump(mode="json", include=set(stored)) == stored
