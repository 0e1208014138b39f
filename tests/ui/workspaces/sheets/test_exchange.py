import random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from cast import OGRE, VALERIA
from limiar.storage import campaigns, sheets
from limiar.ui.kit.theme.portraits import portrait_pixmap


def drop(widget, *paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(widget, kind(QPointF(30, 30), *how))


def pick(gm, path):
    dialog = gm.space.findChildren(QFileDialog)[-1]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_a_sheet_is_exported_and_imported_through_the_dialogs(gm, tmp_path):
    gm.add(VALERIA)
    gm.type("Name", "Val")
    gm.click("Export to a file…", -1)
    pick(gm, tmp_path / "João")
    gm.click("Import a sheet file…")
    pick(gm, tmp_path / "João.limiar-sheet")
    assert [each.sheet for each in gm.desk.campaign.creatures.values()] == [VALERIA.but(name="Val")] * 2


def test_dropped_files_are_imported_and_the_others_named(gm, tmp_path):
    sheets.save(good := tmp_path / "ogre.limiar-sheet", OGRE)
    (cut := tmp_path / "cut.limiar-sheet").write_bytes(good.read_bytes()[:200])
    drop(gm.space.roster.view.viewport(), cut, good, campaigns.EXAMPLE)
    first, second = gm.space.exchange.banner.message().splitlines()
    assert gm.sheet == OGRE
    assert "cut.limiar-sheet” is damaged or cut short" in first
    assert "is a whole campaign" in second


def test_a_hero_lab_character_joins_the_party(gm, real_data):
    gm.click("Import a sheet file…")
    pick(gm, real_data / "herolab" / "zipped.por")
    druid = next(each for each in gm.desk.campaign.creatures.values() if each.sheet.level == 7)
    assert (druid.sheet.role, druid.side, druid.reactions) == ("pc", "party", "ask")
    assert (druid.sheet.caster_level, druid.sheet.casting_ability) == (7, "wis")


def test_a_letter_or_a_whole_bestiary_is_no_party(gm, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear GM")
    block = "Rat CR 1\nN Tiny animal\nAC 14, touch 14, flat-footed 12\nhp 4 (1d8)\n\n"
    (many := tmp_path / "rats.txt").write_text(block * 21)
    drop(gm.space.roster.view.viewport(), letter, many)
    first, second = gm.space.exchange.banner.message().splitlines()
    assert first.startswith("letter.txt: This is not a Pathfinder stat block")
    assert ("21 creatures" in second, gm.desk.campaign.creatures) == (True, {})


def test_even_noise_becomes_a_portrait_that_fits(gm, tmp_path):
    noise = random.Random(1).randbytes(300 * 300 * 4)
    QImage(noise, 300, 300, QImage.Format.Format_ARGB32).save(str(path := tmp_path / "Zé.PNG"), "PNG")
    gm.add(VALERIA)
    drop(gm.space.sheet, path)
    assert portrait_pixmap(gm.sheet.edited()).size().toTuple() == (256, 256)
    assert gm.space.grab().size() == gm.space.size()
    gm.desk.undo()
    assert portrait_pixmap(gm.sheet) is None


@pytest.mark.parametrize(
    ("content", "message"), [(b"a letter", "is not an image"), (b"P5 20000 20000 255 ", "is too large")]
)
def test_a_bad_portrait_gets_a_message_and_changes_nothing(gm, tmp_path, content, message):
    (path := tmp_path / "face.png").write_bytes(content)
    gm.add(sheet := VALERIA.but(portrait="spoiled"))
    drop(gm.space.sheet, path)
    assert message in gm.space.exchange.banner.message()
    assert (gm.sheet, portrait_pixmap(gm.sheet)) == (sheet, None)
