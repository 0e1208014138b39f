"""The campaign's creatures that are not in the fight."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from limiar.model.creature import Creature
from limiar.text.language import sort_key, translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import divider, set_tooltip
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.art import medallion
from limiar.ui.kit.theme.icons import icon
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.parts.library import joining
from limiar.ui.workspaces.combat.creature_list import CreatureList
from limiar.ui.workspaces.combat.order_model import CreatureModel, Row

_ROW_HEIGHT, _MEDALLION, _ROWS_SHOWN = 28, 20, 4


class RosterModel(CreatureModel):
    ratio = 1.0

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DecorationRole:
            return medallion(self.rows[index.row()].creature, _MEDALLION, self.ratio)
        if index.isValid() and role == Qt.ItemDataRole.SizeHintRole:
            return QSize(0, _ROW_HEIGHT)
        return super().data(index, role)


class RosterView(CreatureList):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        self.roster = RosterModel(desk)
        super().__init__(desk, self.roster, parent)
        self._waiting: list[Creature] = []
        DropZone(desk, self.viewport(), lambda point: self.roster.id_at(self.indexAt(point)))
        self.setViewportMargins(8, 0, 0, 0)
        self.setAccessibleName(translate("Combat", "Creatures out of the fight"))

    def sync_rows(self) -> None:
        campaign = self.desk.campaign
        waiting = [one for who, one in campaign.creatures.items() if who not in campaign.fight.combatants]
        if waiting != self._waiting:
            self._waiting = waiting
            self.roster.ratio = self.devicePixelRatio()
            in_order = sorted(waiting, key=lambda one: (one.side != "party", sort_key(who_name(one.who))))
            self.roster.sync(Row(creature, campaign.options) for creature in in_order)
            self.setFixedHeight(min(len(waiting), _ROWS_SHOWN) * _ROW_HEIGHT + 2)

    def activate(self, who: str) -> None:
        self.desk.submit(
            joining.joining(self.desk.campaign, tuple(self.roster.ids_at(self.selectedIndexes())) or (who,))
        )


class Roster(QWidget):
    """Folds to its heading, unless someone could join a fight being set up. Empty, it hides."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.heading = button("", "flat", "chevron-down")
        self.heading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        hint = translate("Combat", "Drag one onto the grid or the order, or double-click it.")
        set_tooltip(self.heading, hint)
        self.heading.clicked.connect(self._fold)
        self.view = RosterView(desk)
        self._wanted = True
        column = vbox(divider(), on=self, spacing=2)
        column.addWidget(self.heading, 0, Qt.AlignmentFlag.AlignLeft)
        column.addWidget(self.view)

    def refresh(self) -> None:
        self.view.refresh()
        count = len(self.view.roster.rows)
        self.heading.set_text(translate("Combat", "Out of the fight ({count})").format(count=count))
        self.setVisible(count > 0)
        started = self.view.desk.campaign.fight.started
        wanted = not started and any(row.numbers.awake for row in self.view.roster.rows)
        if wanted != self._wanted:  # in between, the GM's own folding stands
            self._wanted = wanted
            self._open(wanted)

    def _fold(self) -> None:
        self._open(self.view.isHidden())

    def _open(self, shown: bool) -> None:
        self.view.setVisible(shown)
        self.heading.setIcon(icon("chevron-down" if shown else "chevron-right"))
