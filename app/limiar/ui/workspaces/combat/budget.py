"""The actions left in a turn. A click on one spends it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.model.commands import TakeAction
from limiar.text.language import translate
from limiar.text.names import cost_name
from limiar.text.units import distance_text
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.workspaces.combat.actor import Actor


class Budget(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._actor: Actor | None = None
        self.dots = {action: button("", "flat") for action in ("standard", "move", "swift")}
        self.setStyleSheet("QPushButton { padding-left: 4px; padding-right: 4px; font-size: 12px; }")
        row = hbox(on=self, spacing=0)
        for action, dot in self.dots.items():
            dot.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            set_tooltip(dot, translate("Combat", "Click to spend it on something else."))
            dot.clicked.connect(partial(self._spend, action))
            row.addWidget(dot)
        self.feet_left = label(role="strong")
        self.feet_left.setContentsMargins(4, 0, 4, 0)
        set_tooltip(self.feet_left, translate("Combat", "Movement that is already paid for"))
        row.insertWidget(row.indexOf(self.dots["swift"]), self.feet_left)

    def show_actor(self, actor: Actor, *, brief: bool = False) -> None:
        self._actor, combatant = actor, actor.combatant
        able = actor.numbers.can_act
        self.setVisible(combatant is not None and able)
        if combatant is None or not able:
            return
        single = actor.one_action
        names = {
            "standard": translate("Combat", "One action") if single else cost_name("standard"),
            "move": cost_name("move"),
            "swift": translate("Combat", "Swift owed") if combatant.swift_owed else cost_name("swift"),
        }
        if brief:
            names["move"] = translate("Combat", "Move", "abbreviated")
            names |= {} if single else {"standard": translate("Combat", "Std.")}
            names |= {} if combatant.swift_owed else {"swift": translate("Combat", "Swift", "abbreviated")}
        for action, dot in self.dots.items():
            unspent = getattr(combatant, action)
            dot.set_text(f"{'●' if unspent else '○'} {names[action]}")
            dot.setEnabled(unspent)
        # What is left of a move action takes the place of its spent dot.
        offered = (
            (combatant.move and not combatant.standard)
            if single
            else (combatant.move or not combatant.feet_left)
        )
        self.dots["move"].setVisible(offered)
        left = translate("Combat", "{distance} left").format(distance=distance_text(combatant.feet_left))
        self.feet_left.setText(left)
        self.feet_left.setVisible(combatant.feet_left > 0)

    def _spend(self, action: str, _checked: bool = False) -> None:
        if self._actor is not None:
            self._actor.doing(TakeAction, action=action)()
