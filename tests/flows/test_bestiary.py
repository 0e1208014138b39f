from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImageReader
from PySide6.QtWidgets import QApplication, QLabel, QPushButton
from shiboken6 import isValid

from cast import OGRE, VALERIA, seat
from limiar.cli import importing
from limiar.importing.maps import PICTURE_SUFFIXES
from limiar.model.campaign import Campaign
from limiar.storage import sheets
from limiar.storage.library import FILE, Kept, Library
from limiar.ui.parts.explain.tile import NumberTile
from mapfiles import picture

RAIDER = Path(__file__).parents[1] / "importing" / "raider.txt"
CTRL, KEY = Qt.KeyboardModifier.ControlModifier, Qt.Key


@pytest.fixture
def window(open_window):
    return open_window(Campaign())


@pytest.fixture
def press(qtbot):
    def pressed(key, modifier=Qt.KeyboardModifier.NoModifier):
        qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    return pressed


def drop(window, *paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window.windowHandle(), kind(QPointF(100, 110), *how))


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def names(bestiary):
    return [listing.en for listing in bestiary.finder.view.listings.rows]


def test_the_start_does_not_open_the_library(open_window):
    assert "library" not in vars(open_window().desk)


def test_a_paste_is_previewed_kept_and_sent_to_the_fight(qtbot, window, press):
    bestiary = window.bestiary()
    QApplication.clipboard().setText(RAIDER.read_text(encoding="utf-8"))
    press(KEY.Key_V, CTRL)
    qtbot.waitUntil(bestiary.review.add.isEnabled)
    assert any(text.startswith("printed: ") for text in texts(bestiary.review.pane))
    bestiary.review.name.setText("<b>Zé & Cia</b>")
    press(KEY.Key_Return, CTRL)
    qtbot.waitUntil(lambda: bestiary.news.message() == "1 new creature in the library.")
    qtbot.waitUntil(lambda: "Original text" in texts(bestiary.card))
    bestiary.card.count.setValue(3)
    press(KEY.Key_Return, CTRL)
    assert len(window.desk.campaign.fight.lineup) == 3
    assert bestiary.news.message() == "Added to the fight: 3 × <b>Zé & Cia</b>."


def test_a_click_on_a_number_ends_a_renaming_and_its_tile_outlives_the_click(qtbot, window):
    review = window.bestiary().review
    drop(window, RAIDER)
    qtbot.waitUntil(review.add.isEnabled)
    review.name.setFocus()
    qtbot.keyClicks(review.name, " II")
    tile = review.pane.findChild(NumberTile)
    tile.setFocus(Qt.FocusReason.MouseFocusReason)
    assert review.view.current.en == "Marsh Raider II"
    assert isValid(tile)


def test_a_creature_sent_to_the_fight_stands_on_the_grid(open_window):
    window = open_window()
    window.bestiary().card.fight.click()
    combatants = window.desk.campaign.fight.combatants.values()
    assert len({at.square for at in combatants if at.square}) == len(combatants) == 13


def test_dropped_files_are_reviewed_across_a_change_of_language(qtbot, window, tmp_path, data_dir):
    window.show_workspace("sheets")
    drop(window, RAIDER, tmp_path / "gone.txt")
    window.prefer(language="pt_BR")
    bestiary = window.bestiary()
    qtbot.waitUntil(bestiary.review.add.isEnabled)
    assert bestiary.review.problems.toPlainText() == "gone.txt: O arquivo não foi encontrado."
    for said in ("1 criatura nova na biblioteca.", "0 criaturas novas na biblioteca. 1 já estava lá."):
        drop(window, RAIDER)
        qtbot.waitUntil(bestiary.review.add.isEnabled)
        bestiary.review.add.click()
        qtbot.waitUntil(lambda said=said: bestiary.news.message() == said)
    assert len(Library(data_dir).listings()) == 1


def test_a_cancelled_import_stores_nothing(window, press, data_dir):
    drop(window, RAIDER)
    assert window.bestiary().review.progress.isVisible()
    press(KEY.Key_Escape)
    assert window.bestiary().finder.isVisible()
    assert not (data_dir / FILE).exists()


def test_an_empty_library_file_is_started_afresh_from_the_window(window, data_dir):
    (data_dir / FILE).touch()
    window.desk.library.refresh()
    drop(window, RAIDER)
    news = window.bestiary().news
    assert "is empty" in news.message()
    next(each for each in news.findChildren(QPushButton) if each.text() == "Start a new library").click()
    assert (news.isVisible(), window.desk.library.problem) == (False, None)
    window.desk.library.keep(OGRE.but(name="Grum"))
    window.desk.library.start_afresh()
    assert [listing.en for listing in Library(data_dir).listings()] == ["Grum"]


def test_a_dropped_sheet_joins_the_roster_and_can_be_kept_for_other_campaigns(window, tmp_path):
    sheet = OGRE.but(name="Grum")
    sheets.save(tmp_path / "grum.limiar-sheet", sheet)
    drop(window, tmp_path / "grum.limiar-sheet")
    menu = window.bestiary().roster_menu
    for said in ("Saved to the library: Grum.", "Already in the library: Grum."):
        menu.aboutToShow.emit()
        menu.actions()[0].trigger()
        assert window.bestiary().news.message() == said
    window.files.new()
    window.bestiary().finder.search.setText("grum")
    window.bestiary().card.copy.click()
    assert [creature.sheet for creature in window.desk.campaign.creatures.values()] == [sheet]


def test_a_starter_is_renamed_deleted_and_restored(qtbot, window, press):
    bestiary = window.bestiary()
    qtbot.keyClicks(bestiary.finder.search, "lobo")
    bestiary.card.renamer.click()
    field = QApplication.activePopupWidget().focusWidget()
    qtbot.keyClicks(field, "Hound\r")
    assert names(bestiary)[0] == "Hound"
    bestiary.card.deleter.click()
    assert "Hound" not in names(bestiary)
    next(each for each in bestiary.news.findChildren(QPushButton) if each.text() == "Restore").click()
    assert names(bestiary)[0] == "Hound"


def test_what_another_program_added_shows_on_return(window, data_dir):
    before = len(names(window.bestiary()))
    window.show_workspace("combat")
    importing.run([RAIDER], False, data_dir)
    assert len(names(window.bestiary())) == before + 1


def test_a_damaged_library_is_named_and_the_starters_still_serve(window, data_dir):
    (data_dir / FILE).write_bytes(b"junk" * 100)
    bestiary = window.bestiary()
    assert "is damaged" in bestiary.news.message()
    bestiary.card.fight.click()
    assert len(window.desk.campaign.creatures) == 1
    bestiary.card.deleter.click()
    assert "is damaged" in bestiary.news.message()
    assert (data_dir / FILE).read_bytes() == b"junk" * 100


def test_the_keys_after_the_paste_button_do_not_double_it_and_riders_are_shown(qtbot, window, press):
    bestiary, text = window.bestiary(), RAIDER.read_text(encoding="utf-8")
    QApplication.clipboard().setText(text)
    bestiary.paster.click()
    press(KEY.Key_V, CTRL)
    qtbot.waitUntil(bestiary.review.add.isEnabled)
    assert bestiary.review.text_box.toPlainText() == text
    shown = texts(bestiary.review.pane)
    assert {"Bite + grab", "Maneuver: grapple +13 · Discipline: trip 27"} <= set(shown)


def test_a_nameless_block_forgets_that_once_it_is_named(qtbot, window):
    bestiary = window.bestiary()
    bestiary.intake.read_text("NE Medium" + RAIDER.read_text(encoding="utf-8").partition("NE Medium")[2])
    qtbot.waitUntil(bestiary.review.add.isEnabled)
    assert any("has no name" in text for text in texts(bestiary.review.pane))
    bestiary.review.name.setText("Lurker")
    bestiary.review.name.editingFinished.emit()
    (kept,) = bestiary.intake.batch.found.values()
    assert (kept.sheet.name, any(kind == "no_name" for kind, *_ in kept.warnings)) == ("Lurker", False)


def test_a_character_goes_from_the_preview_to_the_party(qtbot, window, data_dir):
    bestiary = window.bestiary()
    drop(window, RAIDER, RAIDER.with_name("saqueador.txt"))
    qtbot.waitUntil(bestiary.review.add.isEnabled)
    bestiary.review.party.click()
    (hero,) = window.desk.campaign.creatures.values()
    assert (hero.sheet.name, hero.sheet.role, hero.side) == ("Marsh Raider", "pc", "party")
    assert len(bestiary.review.view.listings.rows) == 1
    bestiary.review.omit.click()
    assert (bestiary.finder.isVisible(), (data_dir / FILE).exists()) == (True, False)


def test_a_jfif_is_a_map_in_combat_and_a_portrait_on_a_sheet(qtbot, open_window, tmp_path):
    window = open_window()
    (path := tmp_path / "cave.JFIF").write_bytes(picture(kind="jpg"))
    drop(window, path)
    qtbot.waitUntil(lambda: "cave" in [each.name for each in window.desk.campaign.maps.values()])
    window.show_sheet(who := next(iter(window.desk.campaign.creatures)))
    drop(window, path)
    assert window.desk.campaign.creatures[who].sheet.portrait
    assert "bestiary" not in window.stack.built


@pytest.mark.usefixtures("qapp")
def test_no_picture_that_qt_reads_is_taken_for_creatures():
    assert {f".{kind.toStdString()}" for kind in QImageReader.supportedImageFormats()} <= {*PICTURE_SUFFIXES}


def test_the_add_field_tells_an_imported_ogre_from_the_built_in_one_and_prefers_it(qtbot, open_window):
    window = open_window(seat(VALERIA)[0])
    window.desk.library.file.add([("mine", Kept(sheet=OGRE.but(name="Ogre", max_hp=77)))])
    window.desk.library.reload()
    field = window.stack.built["combat"].turns.add
    qtbot.keyClicks(field, "ogre")
    imported, built_in = field.suggestions.model().stringList()[:2]
    assert ("built in" in imported, "built in" in built_in) == (False, True)
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert list(window.desk.campaign.creatures.values())[-1].sheet.max_hp == 77
