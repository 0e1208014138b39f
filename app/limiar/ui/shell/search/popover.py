"""The search itself: a field over the window, and the best of what it finds."""

from collections.abc import Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLayout, QMenu

from limiar.text.language import translate
from limiar.ui.kit.forms.field import NAME_LENGTH
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.search import doing, showing
from limiar.ui.shell.search.ranking import Findable, ranked
from limiar.ui.workspaces.combat.powers.picker import Line, Picker

if TYPE_CHECKING:
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace

_MOST = 50


class CommandSearch(Picker):
    """Of two that match alike, what can be done now comes first, and then what can be read."""

    def __init__(self, window: Frame, menus: Sequence[QMenu], readable: Sequence[Findable]) -> None:
        self._window = window
        window.desk.library.index()  # so that the first key does not wait for it
        combat = cast("CombatWorkspace | None", window.stack.build("combat"))
        fight: list[Findable] = []
        if combat:
            combat.catch_up()
            fight = [
                *doing.acts(window, combat),
                *doing.tools(window, combat),
                *doing.conditions(window),
            ]
        anywhere = [*showing.creatures(window), *doing.in_menus(menus)]
        # Away from the fight, Enter on "Shaken" reads its rule, and changes nobody.
        fighting = window.workspace == "combat"
        self._first = [*fight, *anywhere] if fighting else anywhere
        self._last = [*readable, *([] if fighting else fight)]
        title = translate("Search", "Search for an action, a creature, a condition, a spell or a rule")
        super().__init__(window.top_bar, title, [one.line for one in self._first[:_MOST]])
        self.search.setMaxLength(NAME_LENGTH)
        self.about.setFixedHeight(2 * self.about.fontMetrics().lineSpacing() + 4)
        self.body.setSizeConstraint(
            QLayout.SizeConstraint.SetFixedSize
        )  # no more of the fight hidden than need be
        self.search.textChanged.connect(lambda: self.make_room(self.lines.rowCount()))

    def open(self) -> None:
        bar = self._window.top_bar
        self.popup(QRect((bar.width() - self.sizeHint().width()) // 2, 0, 1, bar.height()))

    def found(self, typed: str) -> tuple[list[Line], int]:
        if not typed.strip():
            return [one.line for one in self._first[:_MOST]], 0
        found = [
            *ranked(self._first, typed),
            *showing.library(self._window, typed),
            *ranked(self._last, typed),
        ]
        return [line for _, line in sorted(found, key=itemgetter(0))[:_MOST]], 0
