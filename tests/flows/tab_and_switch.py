"""Tabs through sheets whose rows come and go, to find a wrapper that outlives what Qt has deleted.

    cd tests && python -m flows.tab_and_switch ROUNDS

Such a wrapper corrupts the heap, so a failure is a crash of this process, and often a late one.
"""

import faulthandler
import os
import random
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit, QToolButton

from flows.walk_hand import Hand
from flows.walk_memory import settle
from form_gestures import pick_first_entries
from limiar.model.breakdown import Modifier
from limiar.model.commands import EditSheet
from limiar.model.powers import Feature
from limiar.ui.shell.window import MainWindow


def tab_and_switch(window, rounds, seed):
    desk, hand = window.desk, Hand(window, seed, lambda _: None)
    heroes = [who for who, each in desk.campaign.creatures.items() if each.sheet.role == "pc"][:4]
    for count, who in enumerate(heroes, 1):
        feat = Feature(name="Blessed", modifiers=(Modifier(stat="attack", value=1),) * count)
        desk.submit(EditSheet(who=who, sheet=desk.numbers(who).sheet.but(features=(feat,))))
    window.show_sheet(heroes[0])
    sheet = window.stack.built["sheets"].sheet
    page = sheet.page
    pick_first_entries(sheet)
    for switch in hand.shown(page, QToolButton):
        if switch.property("fold"):
            switch.click()
    for _ in range(rounds):
        first, second = hand.random.sample(heroes, 2)
        window.show_sheet(first)
        pick_first_entries(sheet)
        settle()
        hand.pick(hand.shown(page, QLineEdit)).setFocus()
        hand.press("Tab")
        window.show_sheet(second)
        sheet.sections.catch_up()
        settle()
        window.show_workspace("combat")
        hand.press(hand.pick("DHKR"))
        settle()
        hand.leave()


def main(rounds):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication(["limiar"])
    faulthandler.enable()
    with tempfile.TemporaryDirectory(prefix="limiar-tabs-") as folder:
        window = MainWindow(Path(folder) / "data", None, "en")
        window.resize(1366, 768)
        window.show()
        tab_and_switch(window, rounds, random.randrange(10**6))
        window.close()
    print(f"Survived {rounds} rounds.")


if __name__ == "__main__":
    main(int(sys.argv[1]))
