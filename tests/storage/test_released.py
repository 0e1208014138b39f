"""Files as each format was released. Never write them again: every later release must open them whole."""

import json
import shutil
import zipfile
from pathlib import Path

from limiar.storage import assets, campaigns, sheets, travel
from limiar.storage.encoding import FORMAT, Encoder
from limiar.storage.library import Library
from limiar.storage.settings import load_settings
from limiar.table import Table

SAMPLES = Path(__file__).parent / "format-1"


def holds(now, stored):
    """Whether every stored value is still there. A migration may have added to them."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def test_a_travel_file_with_every_kind_of_event_opens_with_nothing_lost(tmp_path):
    sample = SAMPLES / "every-event.limiar-travel"
    with zipfile.ZipFile(sample) as archive:
        stored = json.loads(archive.read("campaign.limiar"))
    path = travel.unpack(sample, tmp_path)
    record = campaigns.load(path)
    assert len({type(event) for event in record.log}) == 49
    assert holds(json.loads(b"".join(Encoder().encode(record))), stored | {"limiar": FORMAT})
    assert assets.read(assets.folder_of(path) / record.campaign.map.picture.file).startswith(b"\x89PNG")


def test_format_2_reopens_with_its_lone_copy_at_the_same_question():
    table = Table(campaigns.load(SAMPLES.with_name("format-2") / "dying.limiar"))
    her, ogre = table.campaign.creatures.values()
    assert (her.is_copy, ogre.is_copy, ogre.number) == (False, True, 0)
    assert (table.question.topic, table.record.pending.command.skip_fallen) == ("stabilize", True)


def test_an_exported_sheet_opens_with_every_field():
    sample = SAMPLES / "rogue.limiar-sheet"
    stored = json.loads(sample.read_bytes())["sheet"]
    assert holds(sheets.load(sample).model_dump(mode="json"), stored)


def test_a_library_keeps_its_creatures_and_their_keys(tmp_path):
    shutil.copy(SAMPLES / "library.sqlite", tmp_path)
    library = Library(tmp_path)
    listed = {listing.en: listing for listing in library.listings()}
    assert {name: listing.deleted for name, listing in listed.items()} == {"Ogre": False, "Wolf": True}
    ogre = library.get(listed["Ogre"].key)
    assert (ogre.sheet.max_hp, ogre.source, ogre.printed) == (30, "ogre.txt", {"ac": 17})
    assert ogre.key == listed["Ogre"].key  # or importing its file again would add it twice


def test_settings_keep_every_choice():
    stored = json.loads((SAMPLES / "settings.json").read_bytes())
    assert load_settings(SAMPLES).model_dump(mode="json", include=set(stored)) == stored
