"""The condition track: its six steps, and climbing it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from limiar.model.commands import Climb, SetStep
from limiar.model.events import Overridden
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.stats.track import LAST_STEP, SWIFTS_TO_CLIMB, is_cause
from limiar.text.language import translate
from limiar.text.names import step_label
from limiar.text.refusals import refusal_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.parts.conditions.following import CreatureFollower

# Whose turn it is shows elsewhere; these are the track's own reasons.
_BLOCKS = ("climb_blocked", "only_temporary", "cannot_act")


class TrackBar(CreatureFollower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._step = 0
        self.segments = [button(step_label(step), "segment") for step in range(LAST_STEP + 1)]
        steps, group = hbox(spacing=3), QButtonGroup(self)
        for step, segment in enumerate(self.segments):
            name = translate("Track", "Step {step} of the condition track: {effect}")
            segment.setAccessibleName(name.format(step=step, effect=step_label(step)))
            set_tooltip(segment, segment.accessibleName())
            segment.setCheckable(True)
            segment.installEventFilter(self)
            group.addButton(segment, step)
            steps.addWidget(segment)  # with no share, a long label gets its room before the rest are evened
        group.idClicked.connect(self._set_step)

        self.swifts = label(role="muted")
        self.climb = button(translate("Track", "Climb"), "chip", "chevron-up")
        set_tooltip(self.climb, translate("Track", "Spend a swift action. Three climb one step."))
        self.climb.clicked.connect(self._climb)
        self._climbing = QWidget()
        hbox((self.swifts, 1), self.climb, on=self._climbing)
        self.blocked = label(role="caption", wrap=True)
        self.column.addLayout(steps)
        self.column.addWidget(self._climbing)
        self.column.addWidget(self.blocked)

    def refresh(self) -> None:
        creature = self.creature
        self.setEnabled(creature is not None)
        self._step = self.desk.numbers(creature.id).track.step if creature else 0
        self.segments[self._step].setChecked(True)
        on_track = creature is not None and any(map(is_cause, creature.effects))
        block = self._block(creature.id) if creature and on_track else None
        self.blocked.setText(refusal_text(block) if block else "")
        self.blocked.setVisible(block is not None)
        self._climbing.setVisible(on_track and block is None)
        combatant = self.desk.campaign.fight.combatants.get(creature.id) if creature else None
        banked = combatant.swifts_banked if combatant else 0
        pips = " ".join("●" * banked + "○" * (SWIFTS_TO_CLIMB - banked))
        self.swifts.setText(translate("Track", "Swift actions {pips}").format(pips=pips))
        self.swifts.setAccessibleName(
            translate("Track", "%n swift action(s) spent on climbing", None, banked)
        )

    def _block(self, creature_id: str) -> Refusal | None:
        # A forced climb meets every objection, and not just the first.
        try:
            events = self.desk.table.preview(Climb(who=creature_id, force=True)).events
            refusals = [event.refusal for event in events if isinstance(event, Overridden)]
        except RefusedError as error:
            refusals = [error.refusal]
        return next((r for reason in _BLOCKS for r in refusals if r.reason == reason), None)

    def _set_step(self, step: int) -> None:
        if (creature := self.creature) and step != self._step and 0 <= step <= LAST_STEP:
            self.desk.submit(SetStep(who=creature.id, step=step))
        self.refresh()

    def _climb(self) -> None:
        if creature := self.creature:
            self.desk.submit(Climb(who=creature.id))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        steps: dict[int, int] = {Qt.Key.Key_0 + step: step for step in range(LAST_STEP + 1)}
        steps |= dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Up), self._step - 1)
        steps |= dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Down), self._step + 1)
        if event.key() not in steps:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._set_step(steps[event.key()])
            self.segments[self._step].setFocus()
        return True
