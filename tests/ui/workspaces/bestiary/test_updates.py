"""The library knows a creature by its source."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from blocks import SHRIEKER
from earlier import LURKER, OLD_KEY, old_library
from limiar.importing import read_text
from limiar.model import commands as c
from limiar.model.encounters import Band, Encounter
from limiar.model.payloads import EffectSpec
from limiar.storage.library import Kept, Library
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library import renamed
from limiar.ui.desk.library_entry import confirmed, kept_from
from limiar.ui.desk.library_updates import store
from limiar.ui.workspaces.bestiary.workspace import BestiaryWorkspace

SPELLS = ["fireball", "magic_missile"]


def imported(library, text):
    return store(library, ((kept.key, kept) for kept in map(kept_from, read_text(text).creatures)))


def only(library):
    (listing,) = library.listings()
    return library.get(listing.key)


def spells(sheet):
    return [power.key for power in sheet.powers]


@pytest.fixture
def bestiary(qtbot, tmp_path):
    def shown():
        desk = Desk(Table(None, seed=1), data_dir=tmp_path)
        workspace = BestiaryWorkspace(desk)
        qtbot.addWidget(workspace)
        workspace.show()
        return desk, workspace

    return shown


def accept(banner):
    QGuiApplication.processEvents()  # Its newest buttons show only then.
    next(button for button in banner.findChildren(QPushButton) if button.isVisible()).click()


@pytest.mark.parametrize("text", [LURKER, f"{LURKER}\n\n{LURKER}", LURKER.replace("Melee", "[b]Melee[/b]")])
def test_importing_again_updates_what_limiar_02_stored_after_a_backup(tmp_path, text):
    library = old_library(tmp_path, "Old Gulp")
    added = imported(library, text)
    sheet = only(library).sheet
    assert (added.new, len(added.updated), sheet.name, spells(sheet)) == ([], 1, "Old Gulp", SPELLS)
    assert imported(library, text) == ([], [], None)
    Path(added.backup).replace(library.path)
    assert (library.listings()[0].key, spells(only(library).sheet)) == (OLD_KEY, [])


def test_another_block_of_the_same_name_is_another_creature(tmp_path):
    library = old_library(tmp_path)
    assert len(imported(library, LURKER.replace("Will +2", "Will –2")).new) == 1
    assert len(library.listings()) == 2


def test_a_better_reading_keeps_the_name_and_what_was_declined(tmp_path):
    library, kept = Library(tmp_path), kept_from(read_text(SHRIEKER).creatures[0])
    worse = renamed(confirmed(kept.but(sheet=kept.sheet.but(max_hp=1)), ["wail"]), "Noisy")
    library.add([(worse.key, worse)])
    assert imported(library, SHRIEKER).updated == [kept.key]
    sheet = only(library).sheet
    assert (sheet.name, sheet.max_hp, sheet.powers) == ("Noisy", kept.sheet.max_hp, ())


def test_the_bestiary_reads_its_creatures_again_and_keeps_an_edited_one_apart(qtbot, tmp_path, bestiary):
    library = old_library(tmp_path)
    library.put("saved", Kept(sheet=library.get(OLD_KEY).sheet.but(max_hp=60)))
    _, workspace = bestiary()
    qtbot.waitUntil(workspace.outdated.isVisible)
    accept(workspace.outdated)
    qtbot.waitUntil(workspace.review.add.isEnabled)
    with qtbot.waitSignal(workspace.intake.stored):
        workspace.review.add.click()
    sheets = [library.get(listing.key).sheet for listing in library.listings()]
    assert sorted((sheet.max_hp, spells(sheet)) for sheet in sheets) == [(42, SPELLS), (60, SPELLS)]
    assert (library.outdated(), imported(library, LURKER)) == ([], ([], [], None))


def test_a_campaign_is_read_again_in_one_undo_and_keeps_its_wounds(tmp_path, bestiary):
    old = old_library(tmp_path).get(OLD_KEY).sheet
    desk, workspace = bestiary()
    desk.submit(c.AddCopies(sheet=old, count=2))
    first, _ = desk.campaign.creatures
    desk.submit(c.EditCreature(who=first, hp=30))
    desk.submit(c.AddEffect(targets=(first,), spec=EffectSpec(what="shaken")))
    desk.submit(c.SaveEncounter(encounter=Encounter(name="Fen", bands=(Band(sheet=old, count=3),))))
    before = desk.campaign
    accept(workspace.campaign_offer.banner)
    (encounter,) = desk.campaign.encounters.values()
    for who, creature in desk.campaign.creatures.items():
        assert (spells(creature.sheet), creature.but(sheet=old)) == (SPELLS, before.creatures[who])
    assert (spells(encounter.bands[0].sheet), encounter.bands[0].count) == (SPELLS, 3)
    desk.undo()
    assert desk.campaign == before


def test_html_on_the_clipboard_is_pasted_as_its_text(qtbot, bestiary):
    _, workspace = bestiary()
    mime = QMimeData()
    mime.setHtml("<p>" + LURKER.replace("\n", "<br>").replace("Melee", "<b>Melee</b>"))
    QGuiApplication.clipboard().setMimeData(mime)
    workspace.paste()
    QGuiApplication.clipboard().clear()
    qtbot.waitUntil(workspace.review.add.isEnabled)
    assert workspace.review.text_box.toPlainText() == LURKER
