"""Makes one drag of each kind with a real mouse, in the packaged program, and reads the saved campaign.

usage: python tests/flows/real_drag.py EXECUTABLE

It needs Xvfb and xdotool, and starts a display of its own.
"""

import sys
import tempfile
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from real_mouse import carry, click, own_display, pull, running, wait_for, windows

from limiar.model import commands as c
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec
from limiar.model.sheet import Sheet
from limiar.storage import campaigns
from limiar.table import Table

SQUARES = {"Hero": (0, 0), "Orc": (4, 0), "Imp": (9, 3)}
BLIND, PRONE, DEAF = "blinded", "prone", "deafened"


def new_campaign(folder):
    """The hero has the turn."""
    table, sword = Table(), Weapon(id="sword", name="Sword", dice="1d8")
    sheets = [
        Sheet(name=name, role="pc" if name == "Hero" else "monster", items=(sword,)) for name in SQUARES
    ]
    table.submit(c.AddCreatures(sheets=sheets))
    ids = tuple(table.campaign.creatures)
    table.submit(c.Join(targets=ids))
    table.submit(c.Place(squares=dict(zip(ids, SQUARES.values(), strict=True))))
    for place, who in enumerate(ids):
        table.submit(c.SetInitiative(who=who, initiative=20 - place))
    table.submit(c.StartFight(flat_footed=False))
    folder.mkdir()
    return campaigns.create(folder, "Drags", table.record, ())


class Rehearsal:
    """The same window, run from source, which says where everything is at each step."""

    def __init__(self, data_dir):
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication

        from limiar.ui.shell.window import MainWindow

        self.app = QApplication([])
        self.window = MainWindow(data_dir, new_campaign(data_dir), "en")
        self.window.appear()
        QTest.qWaitForWindowExposed(self.window)
        self.app.processEvents()
        self.desk, self.combat = self.window.desk, self.window.stack.built["combat"]
        self.grid, self.palette = self.combat.grid, self.combat.inspector.conditions

    def at(self, widget, point):
        assert widget.rect().contains(point), f"{point} is out of sight in {widget}"
        return widget.mapTo(self.window, point).toTuple()

    def chip(self, what):
        chips = self.palette.chips
        row = [entry.spec.what for entry in chips.catalogue.rows].index(what)
        return self.at(chips.viewport(), chips.visualRect(chips.catalogue.index(row)).center())

    def token(self, who):
        return self.at(self.grid.viewport(), self.grid.token_center(who))

    def badge(self, who, what):
        return self.at(self.grid.viewport(), self.grid.badge_center(who, what))

    def ground(self, x, y):
        return self.at(self.grid.viewport(), self.grid.mapFromScene(x, y))

    def icon(self, who):
        from limiar.ui.workspaces.combat.order_delegate import placed_marks

        order = self.combat.turns.order
        row = order.visualRect(order.order.index(order.order.row_of(who)))
        _, place = placed_marks(self.desk.numbers(who), row.width())[0]
        return self.at(order.viewport(), row.topLeft() + place.center())

    def line(self):
        view = self.combat.inspector.creature.effects.view
        row = view.visualRect(view.effects.index(0))
        row.setWidth(120)  # clear of its buttons
        return self.at(view.viewport(), row.center())

    def foes(self):
        """The second of the two sides, which share the top of the palette."""
        x, y = self.at(self.palette.search, self.palette.search.rect().center())
        return x + self.palette.width() // 4, y

    def area_tool(self):
        button = self.grid.tools.modes["area"]
        return self.at(button, button.rect().center())

    def give(self, what, *targets):
        from limiar.ui.parts.conditions.drop import give

        give(self.desk, EffectSpec(what=what), targets)
        self.settle()

    def pass_on(self, who, target, *, move):
        held = self.desk.campaign.creatures[who].effects[0].id
        self.desk.submit(c.PassEffects(who=who, effects=(held,), targets=(target,), move=move))
        self.settle()

    def settle(self):
        for _ in range(5):  # layouts within layouts
            self.app.processEvents()


def steps(r):
    """Each one's name, its gestures, and the conditions that the hero, the orc and the imp then have."""
    hero, orc, imp = r.desk.campaign.creatures
    yield "a chip onto a token", [(carry, r.chip(BLIND), r.token(orc))], [[], [BLIND], []]
    r.give(BLIND, orc)
    given_up = carry, r.badge(orc, BLIND), r.ground(2.5, 2.5), "Escape"
    copied = carry, r.badge(orc, BLIND), r.token(hero)
    yield "a badge, given up and then copied", [given_up, copied], [[BLIND], [BLIND], []]
    r.pass_on(orc, hero, move=False)
    moved = carry, r.icon(hero), r.token(imp), "Shift_L"
    yield "a row's icon, moved with Shift", [moved], [[], [BLIND], [BLIND]]
    r.pass_on(hero, imp, move=True)
    yield "the inspector's line, ended", [(carry, r.line(), r.ground(2.5, 2.5))], [[], [], [BLIND]]
    r.desk.submit(c.EndEffects(effects=(r.desk.campaign.creatures[orc].effects[0].id,)))
    r.settle()
    yield "a chip onto a side", [(carry, r.chip(PRONE), r.foes())], [[], [PRONE], [BLIND, PRONE]]
    r.give(PRONE, orc, imp)
    laid = [(click, r.area_tool()), (click, r.ground(10, 4)), (carry, r.chip(DEAF), r.ground(8.5, 2.5))]
    yield "a chip onto a template", laid, [[], [PRONE], [BLIND, PRONE, DEAF]]
    r.give(DEAF, imp)
    yield "the acting token onto a foe", [(pull, r.token(hero), r.token(orc))], "Advance"


def rehearse(data_dir):
    rehearsal = Rehearsal(data_dir)
    script = list(steps(rehearsal))
    rehearsal.window.close()
    return script


def shows(file, expected):
    """The conditions of each creature; or, while a command waits for its dice, that command's name."""
    record = campaigns.load(file)
    if record.pending:
        return type(record.pending.command).__name__ == expected
    return [[effect.what for effect in one.effects] for one in record.campaign.creatures.values()] == expected


def main(executable):
    with tempfile.TemporaryDirectory(prefix="limiar-") as scratch, own_display():
        with get_context("spawn").Pool(1) as pool:
            script = pool.apply(rehearse, [Path(scratch, "rehearsal")])
        data = Path(scratch, "data")
        file = new_campaign(data)
        with running(executable, file, "--data-dir", data, "--lang", "en"):
            window = min(wait_for("the window", lambda: windows("Limiar")))
            for name, gestures, expected in script:
                for gesture, *points in gestures:
                    gesture(window, *points)
                wait_for(f"{name} to be saved", partial(shows, file, expected))
                print(f"Dragged {name}.")
        # The file for a native crash is opened at the start, and stays empty.
        if faults := [log.read_text(encoding="utf-8") for log in data.rglob("*.log") if log.stat().st_size]:
            sys.exit(faults[0])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
