"""The hint that is due, on a small card at the foot of the grid."""

from typing import get_args

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from limiar.model.campaign import Campaign
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.keys import NEXT_KEY
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.shell.hints import Hint, Hints
from limiar.ui.workspaces.combat.acts import WEAPON

_WIDEST, _BELOW, _BESIDE = 620, 10, 58  # clear of the grid's tools


def _wording(hint: Hint, campaign: Campaign) -> str:
    fight = campaign.fight
    if hint == "condition":
        return translate("Hints", "Drag a condition from the palette, on the right, onto a creature.")
    if hint == "print":
        return translate("Hints", "Each player can have a printed sheet.")
    if (acting := fight.combatants.get(fight.active or "")) and acting.square:  # its foe may be a walk away
        drag = translate("Hints", "To attack, drag {name}'s token onto a target.")
        return drag.format(name=who_name(campaign.creatures[fight.active or ""].who))
    if fight.started:
        attack = translate(
            "Hints", "Attack: click a weapon below, or press {key}, and then click the target."
        )
        return attack.format(key=WEAPON)
    return translate("Hints", "To make a first attack, start the fight: press {key}.").format(key=NEXT_KEY)


class HintCard(QFrame):
    """It stands over the strip, gives way to a question, and never takes the keys."""

    def __init__(self, hints: Hints, desk: Desk, strip: QWidget, pane: QWidget) -> None:
        super().__init__(pane)
        self._hints, self._desk, self._strip, self._pane = hints, desk, strip, pane
        self.hint: Hint | None = None
        self._count, self.text = label(role="accent"), label(wrap=True)
        self.print = button(translate("Shell", "Print…"), icon="print")
        self.print.clicked.connect(self._print)
        self.dismiss = tool_button("close", translate("Hints", "Dismiss this hint"))
        self.dismiss.clicked.connect(self._dismiss)
        for each in (self.print, self.dismiss):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        hbox(
            self._count, (self.text, 1), self.print, self.dismiss, on=self, spacing=10, margins=(12, 5, 5, 5)
        )
        set_role(self, "hint")
        for watched in (pane, strip):
            watched.installEventFilter(self)
        hints.changed.connect(self._refresh)
        desk.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._refresh()
        return False

    def _print(self) -> None:
        """The party's, though the last hint left a foe selected."""
        creatures = self._desk.campaign.creatures.values()
        self._desk.navigation.print_wanted.emit([one.id for one in creatures if one.sheet.role == "pc"])

    def _dismiss(self) -> None:
        if self.hint:
            self._hints.done(self.hint)

    def _refresh(self) -> None:
        campaign, every = self._desk.campaign, get_args(Hint)
        self.hint = self._hints.due(campaign)
        shown = self.hint is not None and self._desk.table.question is None
        if self.hint and shown:
            count = translate("Hints", "Hint {number}/{count}")
            self._count.setText(count.format(number=every.index(self.hint) + 1, count=len(every)))
            self.text.setText(_wording(self.hint, campaign))
            self.setAccessibleName(self.text.text())
            self.print.setVisible(self.hint == "print")
            self._place()
        self.setVisible(shown)

    def _place(self) -> None:
        room = self._pane.size() - QSize(0, 0 if self._strip.isHidden() else self._strip.height())
        beside = self.sizeHint().width() - self.text.sizeHint().width()
        on_one_line = beside + self.fontMetrics().horizontalAdvance(self.text.text()) + 4
        width = min(on_one_line, _WIDEST, room.width() - _BESIDE - _BELOW)
        height = self.heightForWidth(width)
        self.setGeometry(
            max(_BESIDE, (room.width() - width) // 2), room.height() - height - _BELOW, width, height
        )
