"""The random walk's purposeful gestures. Aimless ones seldom get as far as an attack."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLineEdit

from limiar.ui.parts.conditions.chips import ChipView

ENTRIES = ["3", "7", "17", "2d6+3 fire", "8 nonlethal", "5 temp", "+8", "+30"]
RECRUITS = ["2 goblin", "wolf", "ogre", "orc"]
# Attack, full attack, charge and opportunity; then the keys that open a menu or a form.
STRIKES = "WWWAIO"
OTHER_ACTS = "MMMMUEPPPXXXSDHTBKRVY"
CROWD = 16


class Fighter:
    def __init__(self, hand):
        self.hand = hand

    @property
    def desk(self):
        return self.hand.window.desk

    @property
    def combat(self):
        return self.hand.window.stack.built.get("combat")

    @property
    def grid(self):
        return self.combat.grid

    def step(self):
        hand = self.hand
        if self.combat is None or not self.combat.isVisible():
            hand.press("Esc", "Ctrl+1")
        elif self.combat.strip.refusal.isVisible():
            self.keys(hand.pick(["F4", "F4", "Esc"]))
        elif self.desk.aim is not None and self.foes():
            self.click_on(hand.pick(self.foes()))
        elif not self.foes():
            self.recruit()
        elif not self.desk.campaign.fight.active:
            self.keys("N")
        else:
            odds = {self.strike: 5, self.other_act: 6, self.close_in: 3, self.next_turn: 5, self.afflict: 2}
            hand.one_of(odds | {self.type_damage: 2, self.blast: 1, self.zoom: 1, self.tend: 3})()

    def answer(self):
        hand = self.hand
        if isinstance(QApplication.focusWidget(), QLineEdit) and hand.chance(0.4):
            hand.enter(str(hand.pick([1, 20, hand.random.randint(2, 19), hand.random.randint(2, 9)])))
        else:
            hand.press(hand.pick(["Return"] * 8 + ["Shift+Return", "1", "2", "F5", "F6", "F9", "Esc"]))

    def foes(self):
        """Those on the grid, alive, and against the creature whose turn it is."""
        campaign = self.desk.campaign
        active = campaign.creatures.get(campaign.fight.active)
        placed = [campaign.creatures[who] for who in self.grid.board.tokens]
        return [c.id for c in placed if not c.dead and (active is None or c.side != active.side)]

    def keys(self, *chords):
        self.grid.setFocus()
        self.hand.press(*chords)

    def point_at(self, who):
        if not self.grid.viewport().rect().contains(self.grid.token_center(who)):
            self.keys("F")
        return self.hand.token(self.grid, who)

    def click_on(self, who):
        self.hand.click(self.grid, self.point_at(who))

    def select_foe(self):
        if self.grid.tools.active is not None:
            self.keys("Esc", "Esc")
        if foes := self.foes():
            self.click_on(self.hand.pick(foes))

    def recruit(self):
        """Nobody is left to strike: bring someone onto the grid, or into the fight."""
        hand, turns = self.hand, self.combat.turns
        if hand.chance(0.5):
            hand.click(turns.order)
            self.keys("Shift+Up", "N")
        elif hand.chance(0.5) and len(self.desk.campaign.fight.combatants) < CROWD:
            turns.add.setFocus()
            hand.enter(hand.pick(RECRUITS))
        else:
            hand.press(*["Ctrl+Z"] * 3)

    def strike(self):
        self.select_foe()
        self.keys(self.hand.pick(STRIKES))

    def other_act(self):
        self.select_foe()
        if self.hand.chance(0.2) and (buttons := self.hand.shown(self.combat.bar, QAbstractButton)):
            self.hand.click(self.hand.pick(buttons))
        else:
            self.keys(self.hand.pick(OTHER_ACTS))

    def tend(self):
        """A creature's menu, or its conditions and its track."""
        hand = self.hand
        self.click_on(hand.pick(list(self.grid.board.tokens)))
        parts = hand.shown(self.combat.inspector.creature, QAbstractButton, QAbstractItemView)
        if parts and hand.chance(0.5):
            hand.click(hand.pick(parts))
        else:
            self.keys("Menu")

    def next_turn(self):
        self.keys("N")

    def close_in(self):
        hand, active = self.hand, self.desk.campaign.fight.active
        if active in self.grid.board.tokens:
            beside = QPoint(hand.pick([-1, 0, 1]), hand.pick([-1, 1])) * self.grid.cell
            start = self.point_at(active)
            hand.drag(self.grid, start, [hand.token(self.grid, hand.pick(self.foes())) + beside])

    def afflict(self):
        hand = self.hand
        for chips in hand.shown(self.combat, ChipView):
            target = self.point_at(hand.pick(list(self.grid.board.tokens)))
            hand.wheel(chips, hand.pick([-1, 1]))
            if mime := hand.drag(chips, start := hand.spot(chips), [start + QPoint(-20, 0)]):
                hand.drop(mime, self.grid, target)

    def type_damage(self):
        self.click_on(self.hand.pick(list(self.grid.board.tokens)))
        self.keys("1")
        self.hand.enter(self.hand.pick(ENTRIES))

    def blast(self):
        target = self.hand.pick(self.foes())
        self.keys("Z", self.hand.pick(["PgUp", "PgDown"]))
        self.click_on(target)
        self.keys("1")
        self.hand.enter(self.hand.pick(ENTRIES[:4]))

    def zoom(self):
        self.hand.wheel(self.grid, self.hand.pick([-3, -1, 1, 3]))
