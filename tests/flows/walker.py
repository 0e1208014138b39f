"""Chooses each gesture of the random walk: spells of poking anywhere, between spells of fighting."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QAction, QContextMenuEvent, QImage, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QWidget,
)

from flows.walk_errands import Errands
from flows.walk_fighter import Fighter
from flows.walk_hand import LEFT, PLAIN, RIGHT, Hand, family
from flows.walk_memory import settle
from limiar.content.catalogue import templates
from limiar.text.language import say
from limiar.ui.grid.stage import Stage
from limiar.ui.shell.workspaces import workspaces
from limiar.ui.workspaces.sheets.adding.search import Adder
from limiar.ui.workspaces.sheets.sections.entries import Entries

BLOCKS = sorted((Path(__file__).parents[1] / "importing").glob("*.txt"))
GOOD = ["1", "2", "3", "5", "10", "17", "20", "45", "-3", "+4", "2d6+3", "1,5", "12 fire", "3 goblin", "og"]
BAD = ["", " ", "0", "-", "999999999999", "1e9", "nan", "1d0", "²", "<b>Zé & Cia</b>", "{0} %1", "ã🐉" * 150]
KEYS = (
    "Return Return Return Esc Tab Shift+Tab Space Up Down Left Right Shift+Up Shift+Left PgUp PgDown Home "
    "End Del Backspace F2 Menu Ctrl+A Ctrl+C Ctrl+V Ctrl+Return 1 2 3 + - R"
)
TOOL_KEYS = [
    "L",
    "Z",
    "Z",
    "Shift+W",
    "Shift+O",
    "Shift+T",
    "Shift+F",
    "Shift+M",
    "Shift+R",
    "Shift+L",
    "J",
    *["Esc"] * 4,
]
HELD = [PLAIN] * 8 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
SPELL = 80  # gestures, on average


class Walker:
    def __init__(self, window, scratch, seed, note):
        self.window, self.scratch = window, scratch
        self.hand = Hand(window, seed, note)
        self.pick = self.hand.pick
        self._fighter = Fighter(self.hand)
        self.errands = Errands(self.hand, self._fighter)
        self._warlike = True
        picture = QImage(700, 490, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.darkGreen)
        picture.save(str(scratch / "map.png"))

    def step(self):
        self._warlike ^= self.hand.chance(1 / SPELL)
        top = self.hand.top()
        if top is self.window:
            odds = {self.click: 30, self.type: 12, self.key: 12, self.shortcut: 12, self.drag: 5, self.tab: 3}
            odds |= {self.on_grid: 14, self.history: 4, self.menu: 2, self.drop_file: 0.5}
            odds |= {
                self.fill_in_sheet: 1.5,
                self.build_ability: 1,
                self.wheel: 3,
                self.fight: 600 * self._warlike,
                self.errands.step: 110 if self._warlike else 6,
            }
            odds |= {self.answer: 3000 if self._warlike else 200} if top.desk.table.question else {}
        elif isinstance(top, QMenu):
            odds = {self.choose: 16, self.click: 1, self.key: 2, self.dismiss: 1}
        else:
            odds = {self.click: 8, self.type: 5, self.key: 4, self.wheel: 1, self.dismiss: 3}
        self.hand.one_of(odds)(top)

    def fight(self, _top):
        self._fighter.step()

    def answer(self, _top):
        self._fighter.answer()

    def choose(self, menu):
        self.hand.click(menu)

    def click(self, top, widget=None):
        hand = self.hand
        if widget is None:
            found = [each for each in hand.shown(top, QWidget) if _takes_clicks(each)]
            lists = [each for each in found if isinstance(each, QAbstractItemView)]
            widget = self.pick(found + lists * 3 or [top])
        if hand.chance(0.84):
            hand.click(widget, held=self.pick(HELD))
        elif hand.chance(0.5) and top is self.window:
            hand.say("double-click", widget)
            QTest.mouseDClick(top.windowHandle(), LEFT, PLAIN, hand.spot(widget))
        elif isinstance(widget, Stage):
            hand.click(widget, button=RIGHT)
        else:
            hand.say("ask for the menu of", widget)
            at = hand.spot(widget)
            asking = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, top.mapToGlobal(at))
            QApplication.sendEvent(top.windowHandle(), asking)

    def wheel(self, top):
        widget = self.pick(self.hand.shown(top, QAbstractScrollArea, QComboBox) or [top])
        self.hand.wheel(widget, self.pick([-5, -1, 1, 5]), self.pick(HELD))

    def key(self, _top):
        self.hand.press(self.pick(KEYS.split()))

    def shortcut(self, top):
        keys = [each.key() for each in top.findChildren(QShortcut)]
        keys += [each.shortcut() for each in self.hand.shown(top, QAbstractButton)]
        self.hand.press(self.pick(sorted({key.toString() for key in keys} - {""}) or ["Esc"]))

    def dismiss(self, _top):
        self.hand.press("Esc")

    def history(self, _top):
        self.hand.press(*(self.pick(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]) for _ in range(self.pick([1, 2, 3, 4]))))

    def tab(self, _top):
        self.hand.press(f"Ctrl+{self.pick(range(len(workspaces()))) + 1}")

    def type(self, top):
        fields = [each for each in self.hand.shown(top, QLineEdit, QPlainTextEdit) if not each.isReadOnly()]
        if not fields:
            return self.click(top)
        field, text = self.pick(fields), self.pick(GOOD + GOOD + BAD)
        if isinstance(field, QPlainTextEdit) and self.hand.chance(0.7):
            text = self.pick(BLOCKS).read_text(encoding="utf-8")[: self.pick([None, None, 300])]
        self.hand.say("type in", field)
        field.setFocus()
        return self.hand.enter(text, self.pick(["Return", "Return", "Tab"]))

    def fill_in_sheet(self, top):
        """Opens a fold of someone's sheet, and goes on from a field as a typist would."""
        hand = self.hand
        if not top.desk.campaign.creatures:
            return
        top.show_sheet(self.pick(list(top.desk.campaign.creatures)))
        sheet = top.stack.built["sheets"].sheet
        sheet.sections.catch_up()
        folds = [each for each in hand.shown(sheet, QAbstractButton) if each.property("fold")]
        hand.say("open or close", fold := self.pick(folds))
        fold.click()
        settle()
        if fields := hand.shown(sheet, QLineEdit):
            self.pick([fold, self.pick(fields)]).setFocus()
        hand.press("Tab", *(self.pick(["Tab", "Tab", "Shift+Tab", "Return"]) for _ in range(4)))

    def build_ability(self, top):
        """Starts one from a template, or a card, and then adds to it, changes it and takes from it."""
        hand = self.hand
        if hand.chance(0.3) or not top.desk.campaign.creatures:
            top.show_workspace("campaign")
            (page := top.stack.built["campaign"]).tabs.setCurrentIndex(2)
            part = page.built[2].form
        else:
            top.show_sheet(self.pick(list(top.desk.campaign.creatures)))
            part = top.stack.built["sheets"].sheet
            part.sections.catch_up()
            (search := part.findChild(Adder).finder.search).setFocus()
            search.setText(say(self.pick([*templates().features, *templates().powers]).name))
            hand.press("Return")
            part = QApplication.focusWidget() or part
            while part.parentWidget() and not isinstance(part, Entries):
                part = part.parentWidget()
        for _ in range(3):
            settle()
            buttons = [each for each in hand.shown(part, QPushButton) if each.property("role") == "chip"]
            if buttons and hand.top() is top:
                self._add_from(self.pick(buttons))
                hand.enter(self.pick(GOOD + BAD), self.pick(["Return", "Tab"]))

    def _add_from(self, button):
        self.hand.say("add from", button)
        if (menu := button.menu()) is None:
            return button.click()
        menu.aboutToShow.emit()
        return self.pick([each for each in menu.actions() if each.text()]).trigger()

    def entries(self):
        """Those of the menu bar, by their English keys."""
        actions = (each for each in family(self.window.top_bar) if isinstance(each, QAction))
        return {each.objectName(): each for each in actions if each.objectName() not in ("", "quit")}

    def menu(self, top):
        """Any entry but Quit; a new campaign is soon traded for the example, which has more to break."""
        entries = self.entries()
        name = self.pick(list(entries)) if len(top.desk.campaign.creatures) > 2 else "example"
        self.hand.note(f"  menu {name}")
        entries[name].trigger()

    def on_grid(self, top):
        grids = self.hand.shown(top, Stage)
        if not grids:
            return self.click(top)
        grid = self.pick(grids)
        if self.hand.chance(0.2):
            grid.setFocus()
            return self.hand.press(self.pick(TOOL_KEYS))
        return self.pick([self.click, self.drag])(top, grid)

    def drag(self, top, widget=None):
        def meanwhile():
            if hand.chance(0.03):
                self.pick([self.key, self.shortcut, self.history])(top)

        hand = self.hand
        if widget is None:
            lists = [each for each in hand.shown(top, QAbstractItemView) if each.dragEnabled()]
            widget = self.pick(lists or hand.shown(top, QWidget))
        start, *way = (hand.spot(widget) for _ in range(3))
        if mime := hand.drag(widget, start, way, self.pick(HELD), meanwhile):
            self.drop(top, mime)

    def drop_file(self, top):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(self.any_file())])
        self.drop(top, mime)

    def drop(self, top, mime):
        takers = [each for each in self.hand.shown(top, QWidget) if each.acceptDrops()]
        self.hand.drop(mime, self.pick(takers or [top]))

    def any_file(self):
        return str(
            self.pick([*sorted(self.scratch.glob("*.*")), self.scratch / "map.png", self.pick(BLOCKS)])
        )

    def choose_file(self, dialog):
        """Saves in the scratch folder, and opens any file there, of the right kind or not."""
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        proposed = dialog.findChild(QLineEdit, "fileNameEdit").text()
        name = str(self.scratch / f"saved{Path(proposed).suffix}") if saving else self.any_file()
        self.hand.note(f"  choose {name}")
        dialog.fileSelected.emit(name)
        dialog.filesSelected.emit([name])
        dialog.deleteLater()


def _takes_clicks(widget):
    by_hand = type(widget).__module__.startswith("limiar") and "mousePressEvent" in vars(type(widget))
    return by_hand or isinstance(widget, QAbstractButton | QAbstractItemView | QComboBox | QTabBar)
