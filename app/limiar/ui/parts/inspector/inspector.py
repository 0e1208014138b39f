"""The right panel: the inspected creature, the log, and the conditions to give it."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.parts.conditions.effects import EffectList
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.conditions.track_bar import TrackBar
from limiar.ui.parts.inspector.card import CreatureCard
from limiar.ui.parts.inspector.row import ToolRow
from limiar.ui.parts.inspector.traits import Traits
from limiar.ui.parts.log.view import LogView

_CREATURE_HEIGHT, _PALETTE_HEIGHT, _LOG_HEIGHT, _LEAST_LOG = 420, 232, 190, 96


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


class _Scroller(QScrollArea):
    """As tall as the creature needs, while there is room. Some is kept for a few conditions."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.room = 0
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def hold(self, contents: QWidget) -> None:
        self.setWidget(contents)
        contents.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def _needed(self) -> QSize:
        contents = self.widget()
        if contents is None:
            return QSize()
        least = contents.minimumSizeHint()
        return QSize(least.width(), max(least.height(), contents.heightForWidth(self.width())))

    def sizeHint(self) -> QSize:
        return self._needed().expandedTo(QSize(0, self.room))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._needed().width(), _LEAST_LOG)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class Inspector(QWidget):
    """The palette is at the foot, where it holds still: a creature that needs room takes it from the log."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._top = _Scroller(self)
        self.creature = CreaturePanel(desk, self._top.viewport())
        self._top.hold(self.creature)
        middle, self._foot = QWidget(self), QWidget(self)
        self.log = LogView(desk, middle)
        self.conditions = ConditionPalette(desk, self._foot)
        _column(middle, label(translate("Tools", "Log"), "heading"), self.log)
        middle.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        middle.setMinimumHeight(_LEAST_LOG)
        vbox(self.conditions, on=self._foot, margins=(8, 7, 6, 5))
        self._foot.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        vbox(self._top, divider(), (middle, 1), divider(), self._foot, on=self, spacing=0)
        for off_the_creature in (middle, self._foot):
            DropZone(desk, off_the_creature, lambda _: None)
        set_role(self, "panel")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._top.room = min(_CREATURE_HEIGHT, self.height() - _PALETTE_HEIGHT - _LOG_HEIGHT)
        self._top.updateGeometry()
