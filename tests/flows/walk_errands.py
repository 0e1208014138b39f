"""The random walk's errands, for what takes several right moves in a row.

Each says whether it got there. It may leave a dialog or a question open, for the aimless gestures.
"""

from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton

from flows.walk_hand import PLAIN
from flows.walk_memory import settle
from limiar.model import commands
from limiar.text.language import translate
from limiar.ui.parts.conditions.chips import ChipView
from limiar.ui.parts.conditions.side_bar import SideBar
from limiar.ui.parts.loot.dialog import LootDialog
from limiar.ui.printing.dialog import PrintDialog
from limiar.ui.shell.help.window import HelpWindow
from limiar.ui.shell.search.popover import CommandSearch
from limiar.ui.workspaces.combat.powers.picker import Picker
from limiar.ui.workspaces.sheets.adding.search import Adder
from limiar.ui.workspaces.sheets.building.level_up import LevelUp
from limiar.ui.workspaces.sheets.building.progress import Progress

WORDS = (
    "fire fogo cur mag wand poti sword shield dark luz torch summon gob sh pro ata rage po de in a ( <b> ã🐉"
)
IN_THE_FIGHT = {
    "condition_to_another": 3,
    "condition_off": 2,
    "condition_to_a_side": 1.5,
    "token_onto_a_foe": 5,
    "room": 1.5,
    "light": 1.5,
    "dark_for_the_players": 0.8,
    "cast": 6,
    "loot": 1,
    "suggested_turn": 6,
}
ANYWHERE = {"search": 4, "help": 0.6, "level_up": 1, "sheet_search": 2, "printing": 0.6, "forecast": 0.5}


class Errands:
    def __init__(self, hand, fighter):
        self.hand, self.fighter, self.window = hand, fighter, hand.window
        self.tried, self.done = Counter(), Counter()
        self._before = None  # the last command, as the errand began

    def __str__(self):
        return ", ".join(f"{name} {self.done[name]}/{self.tried[name]}" for name in IN_THE_FIGHT | ANYWHERE)

    def step(self, _top):
        self.run(self.hand.one_of(IN_THE_FIGHT | ANYWHERE))

    def run(self, name):
        self.hand.note(f"  errand {name}")
        self.tried[name] += 1
        for _ in range(12):
            if self.window.desk.table.question:
                self.fighter.answer()
        if name in IN_THE_FIGHT:
            self.hand.press("Ctrl+1")
            if not (self.fighter.combat and self.fighter.combat.isVisible() and self.fighter.foes()):
                return
            self.fighter.keys("Esc", "Esc")
        self._before = self.window.desk.table.undoes
        self.done[name] += bool(getattr(self, name)())

    def _played(self, *kinds):
        last = self.window.desk.table.undoes
        return last is not self._before and isinstance(last, kinds)

    def _look_up(self):
        hand = self.hand
        hand.enter(hand.pick(WORDS.split()), "Down")
        hand.press(*["Down"] * hand.pick([0, 0, 1, 3]), "Return")

    # Conditions

    def _carry(self, let_go):
        """From a token's badge, or else from the palette."""
        hand, grid = self.hand, self.fighter.grid
        creatures = self.window.desk.campaign.creatures
        badges = (grid.badge_center(who, e.what) for who in grid.board.tokens for e in creatures[who].effects)
        if places := [at for at in badges if at and grid.viewport().rect().contains(at)]:
            source, start = grid, grid.viewport().mapTo(self.window, hand.pick(places))
        elif palettes := hand.shown(self.fighter.combat, ChipView):
            source, start = palettes[0], hand.spot(palettes[0])
            let_go = let_go if let_go == self._on_a_side else self._on_a_token
        else:
            return
        hand.drag(source, start, [start + QPoint(-20, 0)], let_go=let_go)

    def _on_a_token(self, mime):
        hand, grid = self.hand, self.fighter.grid
        held = hand.pick([PLAIN, Qt.KeyboardModifier.ShiftModifier])
        hand.drop(mime, grid, hand.token(grid, hand.pick(list(grid.board.tokens))), held)

    def _on_a_side(self, mime):
        for bar in self.hand.shown(self.window, SideBar):
            self.hand.drop(mime, bar)

    def condition_to_another(self):
        self._carry(self._on_a_token)
        return self._played(commands.PassEffects)

    def condition_off(self):
        hand, grid = self.hand, self.fighter.grid
        self._carry(lambda mime: hand.drop(mime, grid, hand.anywhere(grid)))
        return self._played(commands.EndEffects)

    def condition_to_a_side(self):
        self._carry(self._on_a_side)
        return self._played(commands.AddEffect, commands.Bestow, commands.PassEffects)

    # The map

    def _use_tool(self, key):
        """Returns its options."""
        hand, grid = self.hand, self.fighter.grid
        self.fighter.keys(key)
        return [each for each in hand.shown(grid, QAbstractButton) if not grid.tools.isAncestorOf(each)]

    def _draw(self, key):
        hand, grid = self.hand, self.fighter.grid
        options = self._use_tool(key)
        for _ in range(2):
            if options and hand.chance(0.4):
                hand.click(hand.pick(options))
            start = hand.anywhere(grid)
            hand.drag(grid, start, [start + QPoint(hand.pick([-3, 0, 4]), hand.pick([-2, 0, 3])) * grid.cell])
        if hand.chance(0.8):
            self.fighter.keys("Esc")
        return self._played(commands.EditMap, commands.AddMap)

    def room(self):
        return self._draw("Shift+R")

    def light(self):
        return self._draw("Shift+L")

    def dark_for_the_players(self):
        for each in self._use_tool("Shift+L"):
            if each.text() == translate("Lights", "Unlit"):
                self.hand.click(each)
        self.fighter.keys("Esc")
        if not self.in_the_dark():
            self.hand.press("Ctrl+J")
        return self.in_the_dark()

    def in_the_dark(self):
        """Whether the players' screen is open on an unlit map."""
        campaign = self.window.desk.campaign
        shown = campaign.maps.get(campaign.fight.map)
        return shown is not None and shown.light == "dark" and self.window.players.window is not None

    # Turns

    def _turn_of(self, wanted):
        """Goes on to the turn of someone on the grid who is `wanted`, and returns them."""
        desk = self.window.desk
        for _ in range(6):
            who = desk.campaign.fight.active
            if desk.table.question:
                self.fighter.answer()
            elif who in self.fighter.grid.board.tokens and wanted(desk.numbers(who)):
                self._before = desk.table.undoes
                return who
            else:
                self.fighter.keys("N")
        return None

    def token_onto_a_foe(self):
        hand, fighter = self.hand, self.fighter
        if hand.chance(0.6):
            fighter.keys("N")
        if (who := self._turn_of(bool)) and fighter.foes():
            start, foe = fighter.point_at(who), hand.token(fighter.grid, hand.pick(fighter.foes()))
            hand.drag(fighter.grid, start, [foe], meanwhile=lambda: hand.chance(0.1) and hand.press("Space"))
        return self._played(commands.Attack, commands.Advance)

    def cast(self):
        hand, fighter = self.hand, self.fighter
        if not self._turn_of(lambda numbers: numbers.powers):
            return False
        fighter.keys("P")
        for _ in range(3):  # the power, and then its choices
            if isinstance(picker := hand.top(), Picker):
                hand.press(*["PgDown"] * hand.pick([0, 0, 1]), *["Down"] * hand.random.randrange(5), "Return")
        if picker is self.window and not self._played(commands.UsePower):
            if hand.chance(0.6) and fighter.foes():
                fighter.click_on(hand.pick(fighter.foes()))
            if not self._played(commands.UsePower):
                hand.press("F4" if fighter.combat.strip.refusal.isVisible() else "Return")
        return self._played(commands.UsePower)

    def suggested_turn(self):
        if not self._turn_of(lambda numbers: numbers.creature.side == "foes"):
            return False
        self.fighter.keys("G")
        self.hand.press("Return")
        return self._played(commands.Command)

    # The other screens

    def search(self):
        self.hand.press("Ctrl+K")
        if opened := isinstance(self.hand.top(), CommandSearch):
            self._look_up()
        return opened

    def help(self):
        self.hand.press("Shift+F1")
        if opened := isinstance(self.hand.top(), HelpWindow):
            self.hand.press("Ctrl+F")
            self._look_up()
        return opened

    def forecast(self):
        window = self.window
        window.show_forecast(window, self.hand.pick([None, *window.desk.campaign.encounters]))
        return window.stack.forecast.run is not None

    def printing(self):
        self.hand.press("Ctrl+P")
        if opened := isinstance(dialog := self.hand.top(), PrintDialog):
            dialog.what.setFocus()
            self.hand.press(
                *["Down"] * self.hand.pick([0, 1, 2, 3]), self.hand.pick(["Ctrl+S", "Tab", "Tab"])
            )
        return opened

    def loot(self):
        """Only the fallen leave any, once the fight is over."""
        hand, fighter, desk = self.hand, self.fighter, self.window.desk
        if not desk.campaign.loot and self._turn_of(lambda numbers: numbers.creature.side == "party"):
            fighter.select_foe()
            fighter.keys("1")
            hand.enter("200")
            hand.leave()
            self.window.menus.findChild(QAction, "end_fight").trigger()
        self.window.show_loot()
        if isinstance(dialog := hand.top(), LootDialog):
            hand.click(dialog.loot_view)
            hand.press(hand.pick("1234"))
        return self._played(commands.HandOut)

    def _on_a_sheet(self, kind):
        if not (creatures := self.window.desk.campaign.creatures):
            return []
        self.window.show_sheet(self.hand.pick(list(creatures)))
        sheet = self.window.stack.built["sheets"].sheet
        sheet.sections.catch_up()
        settle()
        return self.hand.shown(sheet, kind)

    def level_up(self):
        hand = self.hand
        for progress in self._on_a_sheet(Progress):
            for each in hand.shown(progress, QAbstractButton):
                if each.text() == translate("Building", "Level up"):
                    hand.click(each)
        if isinstance(hand.top(), LevelUp):
            hand.press(*["Down"] * hand.pick([0, 0, 1, 4]), "Return")
        return self._played(commands.EditSheet)

    def sheet_search(self):
        for adder in self._on_a_sheet(Adder):
            adder.finder.search.setFocus()
            self._look_up()
        return self._played(commands.EditSheet)
