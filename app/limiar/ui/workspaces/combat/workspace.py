"""The fight in one screen, and its keys."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from limiar.model.commands import Circumstances
from limiar.model.creature import Who
from limiar.rules.stats.numbers import Numbers
from limiar.ui.desk.aiming import Aiming, AreaCommand
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.view import GridView
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.focus import is_text_field
from limiar.ui.kit.keys import NEXT_KEY
from limiar.ui.kit.layouts import settle_layouts, vbox
from limiar.ui.parts.inspector.inspector import Inspector
from limiar.ui.parts.prompt.strip import QuestionStrip
from limiar.ui.workspaces.combat import acts
from limiar.ui.workspaces.combat.action_bar import ActionBar
from limiar.ui.workspaces.combat.actor import Then
from limiar.ui.workspaces.combat.turns import TurnPanel

if TYPE_CHECKING:
    from limiar.ui.workspaces.combat.suggestion import SuggestedTurn

CONDITIONS_KEY, DAMAGE_KEYS = "C", "0123456789+"
_LEFT_WIDTH, _RIGHT_WIDTH = 288, 366
_CLEARANCE = 12
_NESTING = 5
_RESHAPES = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)


class GridPane(QWidget):
    """The strip lies over the foot of the grid, which so keeps its size when a question comes."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.grid = GridView(desk, self)
        self.strip = QuestionStrip(desk, self)
        self.setFocusProxy(self.grid)
        self.installEventFilter(self)
        self.strip.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _RESHAPES:
            self.grid.setGeometry(self.rect())
            height = max(self.strip.heightForWidth(self.width()), self.strip.minimumSizeHint().height())
            self.strip.setGeometry(0, self.height() - height, self.width(), height)
            # Resized in the middle of being shown, a widget gets no event to lay its contents out by.
            if (contents := self.strip.layout()) is not None:
                contents.setGeometry(self.strip.contentsRect())
            if watched is self.strip:
                self._uncover()
        return False

    def _uncover(self) -> None:
        """Slide the ground up, if the strip hides a token that it asks about."""
        if (question := self._desk.table.question) is None:
            return
        asked = (self.grid.board.tokens.get(who.id) for who in (question.who, question.target) if who)
        boxes = [self.grid.mapFromScene(token.space).boundingRect() for token in asked if token]
        feet = [box.bottom() for box in boxes if box.intersects(self.strip.geometry())]
        if feet:
            self.grid.pan(QPoint(0, self.strip.y() - max(feet) - _CLEARANCE))


class CombatWorkspace(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self._fighting = desk.campaign.fight.started
        panes = QSplitter(self)  # Built in place: moving a widget later restyles all that it holds.
        self.turns = TurnPanel(desk, panes)
        centre = QWidget(panes)
        self.pane = pane = GridPane(desk, centre)
        self.grid, self.strip = pane.grid, pane.strip
        self.bar = ActionBar(desk, self._aim, centre)
        self.inspector = Inspector(desk, panes)
        self.turns.order.acts_of = self.turns.roster.view.acts_of = self.grid.acts_of = self.bar.acts_of
        self.turns.order.walk = self._walk
        self.grid.attacker = self._attacker
        vbox((pane, 1), self.bar, on=centre, spacing=0)
        panes.setChildrenCollapsible(False)
        panes.setStretchFactor(1, 1)
        panes.setSizes([_LEFT_WIDTH, 1, _RIGHT_WIDTH])
        vbox(panes, on=self)
        self.setFocusProxy(self.grid)
        self._bind_keys()
        self.turns.suggest.clicked.connect(self._suggest)
        desk.service(Aiming).wanted.connect(self._aim_area)
        desk.changed.connect(self._refresh)
        desk.changed.connect(self._leave_search)
        desk.changed.connect(self._deselect_the_gone)
        desk.selection_changed.connect(self._refresh)

    def _attacker(self) -> tuple[Numbers, Circumstances] | None:
        actor = self.bar.actor_now()
        return (actor.numbers, actor.setup.circumstances) if actor else None

    def use_tool(self, name: str, *, fit: bool = False) -> None:
        self.grid.use(name)
        self.grid.setFocus()
        if fit:
            self.grid.fit()

    def area_in_view(self) -> QRectF:
        return self.grid.viewportTransform().inverted()[0].mapRect(QRectF(self.grid.viewport().rect()))

    def _bind_keys(self) -> None:
        # A text field with the focus keeps these for itself.
        keys: dict[str, Callable[[], object]] = {
            NEXT_KEY: self._advance,
            **{key: partial(self.bar.press, key) for key in acts.KEYS},
            acts.POWER_ATTACK: self.bar.stances["power_attack"].click,
            acts.OPPORTUNITY: self.bar.seize_opportunity,
            acts.SUGGEST: self._suggest,
            CONDITIONS_KEY: self.inspector.conditions.focus_search,
            **{key: partial(self._type, key) for key in DAMAGE_KEYS},
        }
        for key, act in keys.items():
            QShortcut(QKeySequence(key), self, act).setAutoRepeat(False)

    @cached_property
    def _suggested(self) -> "SuggestedTurn":
        from limiar.ui.workspaces.combat.suggestion import SuggestedTurn  # not needed to start

        return SuggestedTurn(self.desk, self.strip)

    def _suggest(self) -> None:
        self._suggested.show()

    def _advance(self) -> None:
        if self.turns.order.hasFocus():
            self.grid.setFocus()  # so that the arrows move whoever has the turn
        self.turns.advance()

    def _walk(self, arrow: QKeyEvent) -> bool:
        if self.grid.walker() is None:
            return False
        self.grid.setFocus()
        self.grid.keyPressEvent(arrow)
        return True

    def _deselect_the_gone(self) -> None:
        """Those that leave with the end of the fight."""
        fight = self.desk.campaign.fight
        was_fighting, self._fighting = self._fighting, fight.started
        if was_fighting and not fight.started:
            self.desk.select(who for who in self.desk.selection if who in fight.combatants)

    def _aim(
        self,
        sentence: str,
        targets: Sequence[Who],
        then: Then,
        blow: bool,
        done: Choice | None,
        others: Sequence[Choice],
    ) -> None:
        self.grid.tools.use()  # or the click on the target would go to a tool
        self.strip.aim(sentence, targets, then, done, others)
        self.grid.begin_aiming(blow=blow)

    def _aim_area(self, shot: AreaCommand) -> None:
        from limiar.ui.grid.tools.area import AreaTool  # not needed to start

        self.strip.stop_aiming()
        if isinstance(tool := self.grid.use("area"), AreaTool):
            tool.load(shot)
            self.grid.setFocus()

    def _type(self, key: str) -> None:
        if self.desk.table.question is None:
            if self.inspector.creature.who is not None and self.desk.selection:
                self.inspector.creature.card.damage.begin(key)
        elif key.isdecimal():
            self.strip.asking.type_digit(key)

    def _leave_search(self) -> None:
        """Once a condition is applied, single keys work again."""
        search = self.inspector.conditions.search
        if search.hasFocus() and not search.text():
            self.grid.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What no part wanted goes to the strip, so that Enter and Esc answer it from anywhere."""
        event.setAccepted(not is_text_field(self.focusWidget()) and self.strip.take_key(event))

    def showEvent(self, event: QShowEvent) -> None:
        if self.focusWidget() is None:
            self.grid.setFocus()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.strip.stop_aiming()

    def _refresh(self) -> None:
        if self.isVisible():
            self.catch_up()

    def catch_up(self) -> None:
        """Off screen, it follows the desk only when asked to."""
        focused = self.focusWidget()
        self.turns.refresh()
        self.bar.refresh()
        self.turns.show_notes(self.bar.actor)
        self.inspector.creature.refresh()
        settle_layouts(_NESTING)
        # Qt hands the focus of a hidden widget to the next one, and a text field would swallow the keys.
        if focused is not None and self.isVisible() and not focused.isVisible():
            self.grid.setFocus()
