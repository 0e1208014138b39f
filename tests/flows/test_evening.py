"""One evening in the real window: from typing a character in to printing her, with a crash on the way."""

import json
import shutil

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from cast import OGRE, VALERIA, afflict, seat
from limiar.rules.stats.item_damage import item_hp
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.printing.dialog import PrintDialog
from limiar.ui.workspaces.combat.creature_list import CreatureList

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SHEET = "Valéria\nHuman\nFighter 8\n18\n14\n14\n\n12\n8\n6\n2\n2\n\n"
GEAR = "longsword\nbreastplate\nescudo pesado de madeira\n"
TILES = ("AC", "Touch", "Surprised", "DR", "Maneuver", "Discipline", "Threshold", "Surges", "Surge value")


class Gm:
    """Keys go to whatever has the focus, so a focus that strays fails the test."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def combat(self):
        return self.window.stack.built["combat"]

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)
        QApplication.processEvents()

    def type(self, text):
        for letter in text:
            if letter.isascii():
                self.press(Key.Key_Return if letter == "\n" else letter)
            else:
                QApplication.focusWidget().insert(letter)

    def click(self, widget, point=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        QApplication.processEvents()

    def push(self, name):
        buttons = self.window.findChildren(QAbstractButton)
        self.click(next(b for b in buttons if b.isVisible() and b.accessibleName().startswith(name)))

    def choose(self, action):
        self.window.top_bar.findChild(QAction, action).trigger()
        QApplication.processEvents()

    def pick(self, who):
        self.click(self.combat.grid.viewport(), self.combat.grid.token_center(who))

    def drop(self, model, row, point):
        mime = model.mimeData([model.index(row)])
        held = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            QApplication.sendEvent(self.combat.grid.viewport(), kind(QPointF(point), *held))
        QApplication.processEvents()

    def tiles(self):
        shown = {t.accessibleName(): t.value() for t in self.window.findChildren(NumberTile) if t.isVisible()}
        return " ".join(v for caption in TILES for name, v in shown.items() if name == f"{caption} {v}")

    def state(self, who):
        numbers = self.window.desk.numbers(who)
        return numbers.hp, numbers.track.step

    def log(self):
        model = self.combat.inspector.log.model()
        return "\n".join(model.index(row).data() for row in range(model.rowCount()))


@pytest.fixture
def stat_blocks(real_data):
    lines = (real_data / "statblocks" / "bestiary.jsonl").read_text(encoding="utf-8").splitlines()
    return {block["name"]: block["text"] for block in map(json.loads, lines) if block["layout"] == "web"}


def make_the_cast(gm, stat_blocks):
    gm.choose("new")
    gm.press(Key.Key_Return)
    gm.press(Key.Key_2, CTRL)
    gm.push("New character")
    gm.type(SHEET)
    gm.click(next(one for one in gm.window.findChildren(QLineEdit) if one.accessibleName() == "Base hp"))
    gm.press(Key.Key_A, CTRL)
    gm.type("72\n")
    gm.press(Key.Key_F, CTRL)
    gm.type(GEAR)
    assert gm.tiles() == "18 12 16 3 +12 24 14 10 10"
    for name, numbers in (("Ogre", "13 8 13 4 +9 18 15 5 6"), ("Troll", "16 11 14 2 +10 22 23 10 12")):
        QApplication.clipboard().setText(stat_blocks[name])
        gm.push("Paste")
        gm.press(Key.Key_V, CTRL)
        gm.press(Key.Key_Return, CTRL)
        assert gm.tiles() == numbers
    gm.press(Key.Key_1, CTRL)
    return list(gm.window.desk.campaign.creatures)


def take_places(gm, valeria, ogre, troll):
    grid, order = gm.combat.grid, gm.combat.turns.order
    bench = gm.combat.turns.roster.findChild(CreatureList).creatures
    # Both foes reach her, and they do not flank her.
    for who, center in ((valeria, (0.5, 0.5)), (ogre, (-1, 1)), (troll, (1, 2))):
        gm.drop(bench, bench.row_of(who), grid.mapFromScene(*center))
    assert [grid.board.tokens[who].space.width() for who in (valeria, ogre, troll)] == [1, 2, 2]
    for who, initiative in ((valeria, 20), (ogre, 15), (troll, 10)):
        row = order.visualRect(order.order.index(order.order.row_of(who)))
        gm.click(order.viewport(), QPoint(15, row.center().y()))
        gm.type(f"{initiative}\n")


def test_an_evening(open_window, qtbot, stat_blocks, tmp_path):
    gm = Gm(qtbot, open_window())
    valeria, ogre, troll = make_the_cast(gm, stat_blocks)
    take_places(gm, valeria, ogre, troll)
    gm.type("nn")
    assert gm.window.desk.campaign.fight.active == ogre

    gm.push("Greatclub")  # Its ally, the troll, is selected, so it asks for a target.
    gm.pick(valeria)
    asked = gm.window.desk.table.question
    assert sorted(option.value for option in asked.options if option.offer == "parry") == [20, 24]

    # A crash leaves only what autosave has written by itself.
    qtbot.waitUntil(lambda: not gm.window.document.saving)
    left_behind = shutil.copy(gm.window.document.path, tmp_path / "crashed.limiar")
    gm.window.hide()
    gm = Gm(qtbot, open_window(left_behind))
    assert gm.window.desk.table.question == asked

    gm.press(Key.Key_F5)  # the shield
    gm.type("16\n19\n")
    numbers = gm.window.desk.numbers(valeria)
    assert gm.state(valeria) == (72, 0)
    assert [item_hp(item) for item in numbers.sheet.items if item.kind == "shield"] == [11]
    gm.press(Key.Key_Z, CTRL)
    gm.press(Key.Key_Z, CTRL)
    gm.type("17\n17\n")
    assert gm.state(valeria) == (58, 1)
    assert "17 − DR 3 = 14" in gm.log()

    chips = gm.combat.inspector.conditions.chips.catalogue
    frightened = [entry.spec.what for entry in chips.rows].index("frightened")
    gm.drop(chips, frightened, gm.combat.grid.token_center(troll))
    gm.type("1\n")  # round
    assert gm.state(troll) == (63, 2)

    gm.type("nn")
    gm.pick(troll)
    gm.push("Longsword")
    gm.press(Key.Key_F6)  # a hero point before the roll
    assert gm.window.desk.table.question.bonus.total == 12 - 1 + 8
    gm.type("2\n12\n")
    assert gm.state(troll) == (63 - (12 - 2), 2)
    gm.type("n")
    assert gm.state(troll) == (53, 0)
    gm.press(Key.Key_Z, CTRL)
    assert gm.state(troll) == (53, 2)
    gm.press(Key.Key_Y, CTRL)
    assert gm.state(troll) == (53, 0)

    gm.choose("pt_BR")
    assert "Ogro acerta Valéria" in gm.log()

    gm.pick(valeria)
    gm.press(Key.Key_P, CTRL)
    dialog = gm.window.findChild(PrintDialog)
    dialog.save_as(str(tmp_path / "Valéria.pdf"))
    dialog.reject()
    printed = PdfReader(tmp_path / "Valéria.pdf").pages[0].extract_text()
    assert all(text in printed for text in ("Valéria", "Espada longa", "+12/+7"))


def test_printing_takes_what_is_half_typed_and_remembers_the_paper(open_window, qtbot):
    gm = Gm(qtbot, open_window())
    gm.press(Key.Key_2, CTRL)
    gm.push("New character")
    gm.type("Iolanda")
    gm.press(Key.Key_P, CTRL)
    dialog = gm.window.findChild(PrintDialog)
    assert dialog.who.currentText() == "Iolanda"
    dialog.paper.setCurrentIndex(1 - dialog.paper.currentIndex())
    chosen = dialog.paper.currentData()
    dialog.reject()
    gm.window.close()

    again = open_window()
    again.print_sheets()
    assert again.findChild(PrintDialog).paper.currentData() == chosen


def test_starting_the_fight_from_a_button_that_then_hides_leaves_the_keys_working(window, qtbot):
    gm = Gm(qtbot, window)
    gm.combat.turns.initiative.setFocus()
    gm.type("nn")
    fight = window.desk.campaign.fight
    assert (fight.active, gm.combat.turns.add.text()) == (fight.lineup[1].creature, "")


def test_a_first_question_with_no_options_can_be_read(open_window, qtbot):
    table, _, valeria = seat(OGRE, VALERIA)
    afflict(table, valeria, "bleeding", bleed="1d4")
    gm = Gm(qtbot, open_window(table))
    gm.type("n")
    die = gm.combat.strip.asking.die
    assert die.visibleRegion().boundingRect() == die.rect()
