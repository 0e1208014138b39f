"""Search, decimal marks, typing, small screens and awkward names, in the real window."""

import os
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence, QShortcut, QTextDocumentFragment
from PySide6.QtGui import Qt as Text
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from cast import OGRE, VALERIA, hurt, play, seat
from form_gestures import pick_first_entries
from limiar.content.catalogue import templates
from limiar.model.commands import AddCreatures
from limiar.model.powers import Feature
from limiar.storage import sheets
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.rows import Rows
from limiar.ui.kit.labels import ElidedLabel
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.log.export import log_text
from limiar.ui.printing.pdf import write_sheets
from limiar.ui.shell.workspaces import workspaces

LANGUAGES = ("en", "pt_BR")
LAPTOP = QSize(1366, 700)  # what a task bar and a title bar leave of 1366x768
SCALED = QSize(1280, 660)  # and of 1920x1080 at 150%, or of 2560x1440 at 200%
SCALE = "QT_SCALE_FACTOR"


def settle():
    for _ in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def shown(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def field(window, *names):
    return next(each for each in shown(window, QLineEdit) if each.accessibleName() in names)


def type_in(line, text):
    """Through the shortcut map, as a keyboard's keys go."""
    line.activateWindow()  # With no screen, a list of suggestions takes the activation away.
    settle()
    line.setFocus()
    line.selectAll()
    for letter in text:
        key = Qt.Key.Key_Return if letter == "\n" else Qt.Key(ord(letter.upper()))
        target = QApplication.focusWidget()
        QTest.sendKeyEvent(QTest.KeyAction.Click, target, key, letter, Qt.KeyboardModifier.NoModifier)


def each_screen(window):
    for workspace in workspaces():
        window.show_workspace(workspace.key)
        settle()
        yield workspace.key
        if workspace.key == "sheets":
            window.stack.built["sheets"].show_party()
            settle()
            yield "party"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_condition_is_found_in_either_language_with_or_without_accents(open_window, language):
    window = open_window(seat(VALERIA, OGRE, start=False)[0], language)
    who = next(iter(window.desk.campaign.creatures))
    window.desk.select([who])
    for query in ("caido", "CAÍDO", "prone"):
        type_in(shown(window, ConditionPalette)[0].search, query + "\n")
        assert [effect.what for effect in window.desk.campaign.creatures[who].effects] == ["prone"]
        while popup := QApplication.activePopupWidget():
            popup.close()
        window.desk.undo()


def test_the_roster_sorts_by_locale_and_is_kept_in_a_folder_named_joao(open_window):
    window = open_window(language="pt_BR")
    window.files.new()
    window.desk.submit(AddCreatures(sheets=tuple(OGRE.but(name=n) for n in ("Zé", "Érica", "ana", "Fábio"))))
    assert window.close()
    window = open_window(language="pt_BR")
    window.show_workspace("sheets")
    rows = window.stack.built["sheets"].roster.model.rows
    assert [row.title for row in rows if row.creature] == ["ana", "Érica", "Fábio", "Zé"]
    assert "João" in window.document.path.parts


@pytest.mark.parametrize("typed", ["1,5", "1.5"])
def test_a_decimal_distance_survives_reopening_and_a_change_of_language(open_window, typed):
    def speed(window):
        settle()
        return field(window, "Speed", "Deslocamento")

    window = open_window(language="pt_BR")
    who = next(iter(window.desk.campaign.creatures))
    window.show_sheet(who)
    type_in(speed(window), typed + "\n")
    assert window.close()
    window = open_window(language="pt_BR")
    window.show_sheet(who)
    assert speed(window).text() == "1,5 m"
    window.prefer(language="en")
    assert speed(window).text() == "1.5 m"
    window.prefer(units="imperial")
    assert speed(window).text() == "5 ft"


def shortcuts(window):
    return [*window.findChildren(QShortcut), *window.findChildren(QAction)]


def test_typing_in_any_field_fires_no_shortcut(open_window):
    window, text, fired, typed = open_window(language="pt_BR"), "Ação / n c d 1", [], set()
    for screen in each_screen(window):
        for each in shortcuts(window):
            signal = each.activated if isinstance(each, QShortcut) else each.triggered
            signal.connect(lambda *_, screen=screen: fired.append(screen))
        for line in shown(window, QLineEdit)[:6]:
            if (
                line.isVisible()
                and line.isEnabled()
                and not line.validator()
                and line.maxLength() > len(text)
            ):
                before, old = window.desk.campaign, line.text()
                type_in(line, text)
                assert (line.text(), window.desk.campaign) == (text, before), line.accessibleName()
                line.setText(old)
                while popup := QApplication.activePopupWidget():
                    popup.close()
                typed.add(screen)
    assert fired == []
    assert typed >= {"combat", "sheets"}


def test_no_shortcut_needs_a_key_that_abnt2_puts_elsewhere(window):
    list(each_screen(window))
    keys = [
        key
        for each in shortcuts(window)
        for key in (each.keys() if isinstance(each, QShortcut) else each.shortcuts())
    ]
    texts = {key.toString(QKeySequence.SequenceFormat.PortableText) for key in keys}
    assert "Ctrl+Z" in texts
    # These are dead keys there or take AltGr, which Windows reports as Ctrl+Alt.
    assert {text for text in texts if set(text) & set("/?\\|[]{}`~^'\";") or "Ctrl+Alt" in text} == set()


def clipped(window):
    """What has less room than its text needs, sticks out of its parent or makes a page scroll sideways."""
    for widget in shown(window, QWidget):
        parent = widget.parentWidget()
        name = widget.accessibleName() or getattr(widget, "text", str)() or type(widget).__name__
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"scrolls sideways: {name}"
        if not isinstance(widget, QAbstractButton | QLabel | QLineEdit):
            continue
        if not widget.isWindow() and not parent.rect().contains(widget.geometry()):
            yield f"sticks out: {name}"
        elif isinstance(widget, QLabel) and widget.wordWrap():
            if widget.text() and widget.heightForWidth(widget.width()) > widget.height():
                yield f"too low: {name}"
        elif not isinstance(widget, ElidedLabel | QLineEdit):
            text = widget.text() or getattr(widget, "value", str)()
            if text and "…" not in text[-1] and widget.sizeHint().width() > widget.width() + 1:
                yield f"too narrow: {name}"


def unfold(sheet):
    pick_first_entries(sheet)
    for rows in sheet.findChildren(Rows):
        rows.focus_last()  # which brings those of a long list that are still to come
    for fold in shown(sheet.page, QAbstractButton):
        if fold.property("fold"):
            fold.click()
    settle()


def spoken(part):
    """All that a screen reader can get from a part of the window."""
    kinds = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Help
    yield from map(part.text, kinds)
    for child in filter(None, map(part.child, range(part.childCount()))):
        if not child.state().invisible:
            yield from spoken(child)


def test_a_screen_reader_is_given_no_markup(window):
    said = set()
    for _ in each_screen(window):
        for line in shown(window, Field):  # An error that has passed must not uncover the tooltip.
            line.show_error("Wrong")
            line.clear_error()
        said.update(spoken(QAccessible.queryAccessibleInterface(window)))
    assert "Put everyone on the table without starting the fight." in said
    assert [text for text in said if re.search(r"</?[a-z]+[ >]|&\w+;", text)] == []


def test_widgets_get_their_tooltips_in_one_place(pytestconfig):
    """That covers the popovers and the questions too, which the screens do not show."""
    direct = re.compile(r"(?<!action)\.setToolTip\(")
    sources = (pytestconfig.rootpath / "app").rglob("*.py")
    assert [path.name for path in sources if direct.search(path.read_text(encoding="utf-8"))] == ["labels.py"]


def test_a_sheet_in_two_columns_clips_nothing(open_window):
    window = open_window(language="pt_BR")
    caster = VALERIA.but(
        powers=templates().powers,
        spell_slots=(4,) * 10,
        features=(Feature(name="Rage", use="switch"), *templates().features),
    )
    window.desk.submit(AddCreatures(sheets=(caster,)))
    window.resize(1900, 1000)
    window.show_sheet(list(window.desk.campaign.creatures)[-1])
    unfold(sheet := window.stack.built["sheets"].sheet)
    assert not (faults := set(clipped(sheet))), sorted(faults)


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped(open_window, language):
    window, size = open_window(language=language), SCALED if SCALE in os.environ else LAPTOP
    assert window.devicePixelRatioF() == float(os.environ.get(SCALE, "1"))
    caster = VALERIA.but(
        powers=templates().powers,
        spell_slots=(4,) * 10,
        features=(Feature(name="Fúria", daily_uses=3),),
    )
    window.desk.submit(AddCreatures(sheets=(caster,)))
    window.resize(size)
    faults = set()
    for screen in each_screen(window):
        if screen == "sheets":
            window.show_sheet(list(window.desk.campaign.creatures)[-1])
            unfold(window.stack.built["sheets"].sheet)
        faults |= {f"{screen}: {fault}" for fault in clipped(window)}
        if window.size() != size:
            faults.add(f"{screen}: the window needs {window.size().toTuple()}")
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_a_scaled_screen_clips_nothing_either(scale, pytestconfig):
    """Qt reads the scale once, as it starts."""
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", f"{__file__}::test_nothing_is_clipped"]
    done = subprocess.run(
        command, env={**os.environ, SCALE: scale}, cwd=pytestconfig.rootpath, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stdout.decode(errors="replace")


def as_read(text, form=Qt.TextFormat.AutoText):
    rich = form == Qt.TextFormat.RichText or (form == Qt.TextFormat.AutoText and Text.mightBeRichText(text))
    return QTextDocumentFragment.fromHtml(text).toPlainText() if rich else text


def words_on(window):
    """Every text as the GM reads it, tooltips included."""
    for widget in shown(window, QWidget):
        yield as_read(widget.toolTip())
        if isinstance(widget, QLabel):
            yield as_read(widget.text(), widget.textFormat())
        elif isinstance(widget, QAbstractButton):
            yield widget.text().replace("&&", "\0").replace("&", "").replace("\0", "&")
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
            for index in (model.index(row, 0) for row in range(model.rowCount())):
                yield str(index.data())
                yield as_read(index.data(Qt.ItemDataRole.ToolTipRole) or "")


@pytest.mark.parametrize(("name", "trace"), [("<b>Zé & Cia</b>", "Zé"), ("Qx {0} %1", "Qx")])
def test_an_awkward_name_appears_exactly_as_typed(open_window, tmp_path, name, trace):
    sheet = VALERIA.but(name=name, items=(VALERIA.items[0].but(name=name),))
    table, who, _ = seat(sheet, OGRE)
    play(table, hurt(who, 5))
    window = open_window(table)
    window.desk.select([who])
    for screen in each_screen(window):
        mentions = [text for text in words_on(window) if trace in text]
        assert [text for text in mentions if name not in text] == [], screen
        assert mentions or screen not in ("combat", "sheets", "party")
    assert name in log_text(window.desk.table.log)
    sheets.save(exported := tmp_path / sheets.file_name(name), sheet)
    assert sheets.load(exported).name == name
    campaign = window.desk.campaign
    write_sheets(
        printed := tmp_path / "sheet.pdf", [campaign.creatures[who]], campaign.options, name, "a4", "en"
    )
    assert PdfReader(printed).pages[0].extract_text().count(name) >= 3
