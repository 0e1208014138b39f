"""The right panel: the inspected creature, the conditions to give it, and the log."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSpacerItem, QSplitter, QWidget

from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.parts.conditions.effects import EffectList
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.conditions.track_bar import TrackBar
from limiar.ui.parts.inspector.card import CreatureCard
from limiar.ui.parts.inspector.row import ToolRow
from limiar.ui.parts.inspector.traits import Traits
from limiar.ui.parts.log.view import LogView

_CREATURE_HEIGHT, _PALETTE_HEIGHT, _LOG_HEIGHT = 420, 184, 240
_WHOLE_PALETTE = 388


def _column(parent: QWidget, *widgets: QWidget) -> None:
    """The last one takes the room that is left."""
    vbox(*widgets[:-1], (widgets[-1], 1), on=parent, spacing=6, margins=(13, 8, 13, 8))


class CreaturePanel(QWidget):
    """Shows the last creature selected, or else the active one, and takes conditions dropped on it."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.who: str | None = None
        self.card = CreatureCard(desk)
        self.tools = ToolRow(desk)
        self.track = TrackBar(desk)
        self.effects = EffectList(desk)
        self.effects.column.setContentsMargins(3, 3, 3, 3)
        set_role(self.effects, "sunken")
        self.traits = Traits()
        _column(self, self.card, self.tools, self.track, self.effects, self.traits)
        DropZone(desk, self, lambda _: self.who)

    def refresh(self) -> None:
        desk = self._desk
        before, self.who = self.who, desk.selection[-1] if desk.selection else desk.campaign.fight.active
        if self.who is not None:
            self.card.show_creature(self.who)
            self.traits.show_numbers(desk.numbers(self.who))
        self.tools.set_targets(self.card.damage.targets if self.who else ())
        if self.who != before:
            self.track.show_creature(self.who)
            self.effects.show_creature(self.who)
        self.card.setVisible(self.who is not None)
        self.track.setVisible(self.who is not None)
        self.traits.setVisible(self.who is not None)


class _Lists(QSplitter):
    """When the creature above needs room, the palette gives it up before the log does."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, parent)
        self._palette_height = _WHOLE_PALETTE
        self.splitterMoved.connect(self._remember)

    def _remember(self, position: int) -> None:
        self._palette_height = position

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        palette = max(1, min(self._palette_height, self.height() - _LOG_HEIGHT))
        self.setSizes([palette, self.height() - palette])


class Inspector(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.creature = CreaturePanel(desk, self)
        lists = _Lists(self)
        upper, lower = QWidget(lists), QWidget(lists)
        self.conditions = ConditionPalette(desk, upper)
        self.log = LogView(desk, lower)
        _column(upper, label(translate("Tools", "Conditions"), "heading"), self.conditions)
        _column(lower, label(translate("Tools", "Log"), "heading"), self.log)
        lists.setChildrenCollapsible(False)

        # Room is kept for a few conditions, so that the lists below stay put as they come and go.
        self._room = QSpacerItem(0, 0)
        self._top = hbox(self.creature)
        self._top.addItem(self._room)
        vbox(self._top, divider(), (lists, 1), on=self, spacing=0)
        set_role(self, "panel")

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, min(_CREATURE_HEIGHT, self.height() - _PALETTE_HEIGHT - _LOG_HEIGHT))
        self._room.changeSize(0, spare, QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        self._top.invalidate()
