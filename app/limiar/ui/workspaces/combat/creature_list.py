"""What the order and the roster share: the desk's selection, aiming, dragging and a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QDrag, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QWidget

from limiar.model.campaign import Campaign
from limiar.model.commands import Command, Hide, Leave, Place, RollInitiative, SetReactions, SetSide
from limiar.model.creature import Reactions
from limiar.model.vocabulary import Side
from limiar.text.language import translate
from limiar.text.names import reactions_name, side_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.art import medallion
from limiar.ui.parts.conditions.menus import condition_choices
from limiar.ui.parts.library import joining
from limiar.ui.workspaces.combat.order_model import CreatureModel

_Select = QItemSelectionModel.SelectionFlag


def reaction_choices(desk: Desk, targets: tuple[str, ...]) -> list[Choice]:
    current = {desk.campaign.creatures[who].reactions for who in targets}
    return [
        Choice(
            reactions_name(reactions),
            partial(desk.submit, SetReactions(targets=targets, reactions=reactions)),
            checked=current == {reactions},
        )
        for reactions in get_args(Reactions)
    ]


class CreatureList(QListView):
    def __init__(self, desk: Desk, model: CreatureModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk, self.creatures = desk, model
        self.acts_of: Callable[[str], list[Choice]] = lambda _who: []
        self._following = False
        self._synced: Campaign | None = None
        self.press_used = (
            False  # it aimed or hit a button, so the rest of that click must not select, drag or edit
        )
        model.setParent(self)
        self.setModel(model)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setDragEnabled(True)
        self.selectionModel().selectionChanged.connect(self._tell_desk)

    def refresh(self) -> None:
        # Rows that come and go move Qt's selection, which is not the GM's doing.
        self._following = True
        if self._synced is not self.desk.campaign:
            self._synced = self.desk.campaign
            self.sync_rows()
        if set(self._selected()) != {row.creature.id for row in self.creatures.rows} & {*self.desk.selection}:
            self._show_selection()
        self._following = False

    def dataChanged(self, first: Index, last: Index, /, roles: Sequence[int] = ()) -> None:
        # QListView would lay out and repaint every row, in case one had changed its height.
        QAbstractItemView.dataChanged(self, first, last, roles)

    def sync_rows(self) -> None:
        raise NotImplementedError

    def activate(self, who: str) -> None:
        """What a double click does."""
        self.desk.navigation.sheet_wanted.emit(who)

    def _selected(self) -> list[str]:
        return self.creatures.ids_at(self.selectedIndexes())

    def _show_selection(self) -> None:
        selection = QItemSelection()
        for who in self.desk.selection:
            if (number := self.creatures.row_of(who)) is not None:
                selection.select(self.creatures.index(number), self.creatures.index(number))
        self.selectionModel().select(selection, _Select.ClearAndSelect)
        if indexes := selection.indexes():
            self.selectionModel().setCurrentIndex(indexes[-1], _Select.NoUpdate)

    def _tell_desk(self) -> None:
        if not self._following:
            selected, current = self._selected(), self.creatures.id_at(self.currentIndex())
            kept = [who for who in self.desk.selection if who in selected]
            added = sorted((who for who in selected if who not in kept), key=lambda who: who == current)
            self.desk.select(kept + added)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        who = self.creatures.id_at(self.indexAt(event.position().toPoint()))
        self.press_used = self.desk.aim is not None
        if self.desk.aim is None:
            super().mousePressEvent(event)
        elif who is not None and event.button() == Qt.MouseButton.LeftButton:
            self.desk.aim(who)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.press_used:
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        who = self.creatures.id_at(self.indexAt(event.position().toPoint()))
        if who is not None and who in self.desk.selection and self.state() != QListView.State.EditingState:
            self.activate(who)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        who = self.creatures.id_at(self.currentIndex())
        if not is_enter(event):
            super().keyPressEvent(event)
        elif self.state() == QListView.State.EditingState:
            event.accept()
        elif who is not None and self.desk.aim is not None:
            self.desk.aim(who)
        elif who is not None and self.desk.table.question is None:
            self.press_enter(who)
        else:
            event.ignore()  # It is for the open question.

    def press_enter(self, who: str) -> None:
        self.activate(who)

    def startDrag(self, actions: Qt.DropAction) -> None:
        if selected := self._selected():
            drag = QDrag(self)
            drag.setMimeData(self.creatures.mimeData(self.selectedIndexes()))
            drag.setPixmap(medallion(self.desk.campaign.creatures[selected[0]], 34, self.devicePixelRatio()))
            drag.exec(Qt.DropAction.CopyAction | Qt.DropAction.MoveAction)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        who = self.creatures.id_at(self.indexAt(event.pos()) if by_mouse else self.currentIndex())
        if who is not None:
            open_menu(self, self.menu_for(who, event.globalPos()), event.globalPos())

    def menu_for(self, who: str, at: QPoint) -> list[Choice]:
        desk, fight = self.desk, self.desk.campaign.fight
        targets = tuple(self._selected()) if who in desk.selection else (who,)

        def doing(text: str, command: Command) -> Choice:
            return Choice(text, partial(desk.submit, command))

        sides = [
            doing(side_name(side), SetSide(targets=targets, side=side))._replace(
                checked=all(desk.campaign.creatures[target].side == side for target in targets)
            )
            for side in get_args(Side)
        ]
        choices = [
            *self.acts_of(who),
            *condition_choices(desk, self, at, who),
            Choice(translate("Combat", "Open sheet"), partial(desk.navigation.sheet_wanted.emit, who)),
            Choice(translate("Combat", "Side"), menu=sides),
            Choice(translate("Combat", "Reactions"), menu=reaction_choices(desk, targets)),
        ]
        if who not in fight.combatants:
            join = partial(joining.joining, desk.campaign, targets)
            return [
                *choices,
                doing(translate("Combat", "Join the fight"), join()),
                doing(translate("Combat", "Join the fight hidden"), join(hidden=True)),
            ]
        if fight.combatants[who].hidden:
            choices.append(doing(translate("Combat", "Reveal"), Hide(targets=targets, hidden=False)))
        else:
            choices.append(doing(translate("Combat", "Hide"), Hide(targets=targets)))
        choices.append(doing(translate("Combat", "Roll initiative"), RollInitiative(targets=targets)))
        if placed := [target for target in targets if fight.combatants[target].square is not None]:
            choices.append(
                doing(translate("Combat", "Take off the grid"), Place(squares=dict.fromkeys(placed)))
            )
        return [*choices, doing(translate("Combat", "Leave the fight"), Leave(targets=targets))]
