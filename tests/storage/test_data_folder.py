import os
import shutil
from pathlib import Path

import platformdirs
import pytest

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import assets, campaigns, data_folder
from limiar.storage.settings import Settings, load_settings, save_settings

STORE = "Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local/Limiar"


@pytest.fixture
def local(tmp_path, monkeypatch):
    """%LOCALAPPDATA%, in a home of its own."""
    folder = tmp_path / "João/AppData/Local"
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "João")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: folder / name)
    return folder


def played_in(folder, name, when=1):
    path = campaigns.create(folder / "campaigns", name, Record(Campaign(name=name)), [])
    os.utime(path, (when, when))
    save_settings(folder, Settings(theme="light").after_opening(str(path)))
    return path


def recent(folder):
    return [campaigns.load(folder / entry).campaign.name for entry in load_settings(folder).recent]


def test_only_windows_leaves_the_usual_folder(local):
    assert data_folder.default("win32") == Path.home() / "Saved Games/Limiar"
    assert data_folder.default("linux") == local / "Limiar"


@pytest.mark.parametrize("place", ["Limiar", STORE.format("3.12")])
def test_what_was_kept_in_app_data_outlives_it(local, place):
    file = assets.store(assets.folder_of(played_in(local / place, "Vau")), b"pixels", "png")
    folder = data_folder.default("win32")
    shutil.rmtree(local)
    settings = load_settings(folder)
    assert (recent(folder), settings.theme) == (["Vau"], "light")
    assert list(assets.sound(folder / settings.last_campaign)) == [(file, b"pixels")]


def test_the_campaigns_of_every_python_are_gathered_once_with_the_latest_first(local):
    played_in(local / "Limiar", "Old", 1)
    played_in(local / STORE.format("3.13"), "New", 3)
    played_in(local / STORE.format("3.11"), "Middle", 2)
    folder = data_folder.default("win32")
    assert recent(folder) == ["New", "Middle", "Old"]
    played_in(folder, "Since")
    assert recent(data_folder.default("win32")) == ["Since"]


def test_a_copy_that_fails_leaves_the_old_folder_in_use_until_one_works(local):
    played_in(local / "Limiar", "Vau")
    (blocked := Path.home() / "Saved Games").touch()
    assert data_folder.default("win32") == local / "Limiar"
    blocked.unlink()
    assert recent(data_folder.default("win32")) == ["Vau"]
