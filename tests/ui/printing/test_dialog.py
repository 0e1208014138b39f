from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QColor
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QWidget

from cast import OGRE, VALERIA, seat
from limiar.model.campaign import Campaign
from limiar.storage import campaigns
from limiar.text.language import using_language
from limiar.ui.kit.theme.theme import apply_theme
from limiar.ui.printing.dialog import PrintDialog, print_sheets
from limiar.ui.printing.subjects import party


@pytest.fixture
def opened(qapp, qtbot):
    apply_theme(qapp, "dark")
    parent = QWidget()
    qtbot.addWidget(parent)
    with using_language("en"):
        yield lambda campaign, *ids: print_sheets(parent, campaign, ids, "a4")


def choose(box, text):
    box.setCurrentIndex(box.findText(text))


def test_the_choices_reach_the_pdf(opened, tmp_path, read_pdf):
    table, valeria, _ = seat(VALERIA, OGRE)
    dialog = opened(table.campaign.with_creature(table.campaign.creatures[valeria].but(wounds=14)))
    assert (dialog.who.currentText(), dialog.count.text()) == ("The party", "1 page")
    choose(dialog.who, "The whole campaign")
    choose(dialog.state, "As they are now")
    choose(dialog.paper, "Letter")
    choose(dialog.language, "Português (Brasil)")
    dialog.save_as(str(tmp_path / "a.pdf"))
    first, second = read_pdf(tmp_path / "a.pdf")
    assert "morre com −14 58 " in first
    assert second.startswith("Ogre")
    assert PdfReader(tmp_path / "a.pdf").pages[0].mediabox.width == 612
    assert dialog.news.message().startswith("Saved as")


def test_the_preview_is_white_with_ink_under_the_dark_theme(opened):
    table, valeria = seat(VALERIA)
    image = opened(table.campaign, valeria).preview.viewport().grab().toImage()
    assert image.pixelColor(20, 20) == QColor("white")
    assert min(image.pixelColor(image.width() // 3, y).lightness() for y in range(20, 200)) < 200


def test_saving_suggests_the_name_and_reports_a_failure(opened, tmp_path):
    table, who = seat(VALERIA.but(name="Zé/Cia?"))
    dialog = opened(table.campaign, who)
    dialog.save_button.click()
    chooser = dialog.findChild(QFileDialog)
    assert Path(chooser.selectedFiles()[0]).name == "Zé Cia.pdf"
    chooser.fileSelected.emit(str(tmp_path / "nowhere" / "a.pdf"))
    chooser.reject()
    assert dialog.problem.isVisible()
    assert dialog.problem.message().startswith("The PDF was not saved.")


def test_with_no_printer_it_points_to_the_pdf(opened, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog = opened(seat(VALERIA)[0].campaign)
    dialog.print_button.click()
    assert "No printer is installed" in dialog.problem.message()


def test_a_printer_gets_the_pages_asked_for(opened, tmp_path, read_pdf):
    table, *ids = seat(VALERIA, OGRE)
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    printer.setFromTo(2, 2)
    opened(table.campaign, *ids).print_on(printer)
    (page,) = read_pdf(tmp_path / "spool.pdf")
    assert page.startswith("Ogre")


def test_stat_blocks_start_on_the_foes_and_the_handouts_need_nobody(opened, tmp_path, read_pdf):
    table, *_ = seat(VALERIA, OGRE, OGRE)
    dialog = opened(table.campaign)
    choose(dialog.what, "Stat blocks")
    assert dialog.who.currentText() == "The foes"
    dialog.save_as(str(tmp_path / "a.pdf"))
    (page,) = read_pdf(tmp_path / "a.pdf")
    assert "Ogre 30 Ogre 30" in page
    assert "Valéria" not in page

    empty = opened(Campaign())
    for name, count in (("Blank sheet", 1), ("Condition cards", 2), ("Rules summary", 2)):
        choose(empty.what, name)
        assert len(empty.preview.pages) == count
        assert empty.save_button.isEnabled()
        assert not empty.who.isEnabled()


def test_an_empty_campaign_says_what_to_do(opened):
    dialog = opened(Campaign())
    assert "Add a sheet" in dialog.news.message()
    assert not dialog.save_button.isEnabled()


def test_spell_cards_are_of_the_chosen_casters(qtbot):
    campaign = campaigns.load(campaigns.EXAMPLE).campaign
    mundane = [who for who, creature in campaign.creatures.items() if not creature.sheet.powers][:1]
    dialog = PrintDialog(None, campaign, mundane, "a4")
    qtbot.addWidget(dialog)
    dialog.what.setCurrentIndex(dialog.what.findData("spells"))
    assert (dialog.preview.pages, dialog.save_button.isEnabled()) == ([], False)
    dialog.who.setCurrentIndex(dialog.who.findData(party(campaign)))
    assert dialog.preview.pages
    assert dialog.save_button.isEnabled()
