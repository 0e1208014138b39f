"""Setting an effect in place: its duration, its kind and whatever else it needs."""

from collections.abc import Iterable
from typing import Any, get_args

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QWidget

from limiar.model.commands import EditEffects
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.vocabulary import Kind
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.gear import breakable
from limiar.text.language import by_name, say, translate
from limiar.text.names import kind_name, who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import BadInputError, ComboBox, SpinBox, choice, dice_in
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import ENTER, NEXT_KEY
from limiar.ui.kit.labels import label
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.conditions.duration import DurationField

_CLOSING_KEYS = (*ENTER, Qt.Key.Key_Escape)


class EffectEditor(QFrame):
    """Shows `effect`, held by `holder`, and makes each change to all of `ids`. Make a new one each time."""

    finished = Signal(bool)  # whether the focus should go back where it was

    def __init__(self, desk: Desk, holder: Creature, effect: Effect, ids: tuple[str, ...]) -> None:
        super().__init__()
        self._desk, self._holder, self.effect, self.ids = desk, holder, effect, ids
        self._done = False
        self._form = QGridLayout(self)
        self._form.setContentsMargins(8, 6, 8, 6)
        self._form.setSpacing(4)
        self._form.setColumnStretch(1, 1)
        self.duration = DurationField()
        self._rounds: int | None = None  # those that the field shows
        self._add(self.duration, self.duration.unit)
        self.duration.editingFinished.connect(self._commit_duration)
        self.duration.unit.activated.connect(self._commit_duration)
        self.bleed: Field | None = None
        self.steps: SpinBox | None = None
        self.choices: dict[str, ComboBox] = {}  # by the effect's field
        self._add_particulars()
        if len(ids) > 1:
            note = translate("Editor", "Changes go to all {count} creatures.").format(count=len(ids))
            self._form.addWidget(label(note, "caption"), self._form.rowCount(), 0, 1, 3)
        edits_campaign(self)
        set_role(self, "card")
        self.show_effect(holder, effect)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._focus_moved)

    def _add(self, *inputs: QWidget) -> None:
        row = self._form.rowCount() if self._form.count() else 0
        self._form.addWidget(label(inputs[0].accessibleName(), "muted"), row, 0)
        for column, widget in enumerate(inputs, 1):
            self._form.addWidget(widget, row, column, 1, 3 - len(inputs))
            widget.installEventFilter(self)

    def _add_choice(self, field: str, name: str, options: Iterable[tuple[object, str]]) -> None:
        box = self.choices[field] = choice(name, options)
        box.activated.connect(self._commit_choices)
        self._add(box)

    def _add_particulars(self) -> None:
        what, campaign = self.effect.what, self._desk.campaign
        if what == "bleeding":
            self.bleed = Field("1d6", translate("Editor", "Damage a turn"))
            self.bleed.editingFinished.connect(self._commit_bleed)
            self._add(self.bleed)
        elif what in ("drained", "steps", "custom"):
            self.steps = SpinBox()
            self.steps.setRange(0 if what == "custom" else 1, 99)
            levels, steps = translate("Editor", "Levels"), translate("Editor", "Steps")
            self.steps.setAccessibleName(levels if what == "drained" else steps)
            self.steps.valueChanged.connect(self._commit_steps)
            self._add(self.steps)
        elif what in GRAPPLES:
            present = {*(campaign.fight.combatants or campaign.creatures), self.effect.partner}
            others = [c for c in campaign.creatures.values() if c.id in present and c.id != self._holder.id]
            names = by_name((c.id, who_name(c.who)) for c in others)
            nobody = ("", translate("Editor", "Nobody in particular"))
            self._add_choice("partner", translate("Editor", "Opponent"), [nobody, *names])
        elif what == "broken":
            items = ((item.id, say(item.name)) for item in breakable(self._holder.sheet))
            self._add_choice("item", translate("Editor", "Item"), items)
        self._add_choice("kind", translate("Editor", "Kind"), ((k, kind_name(k)) for k in get_args(Kind)))

    def show_effect(self, holder: Creature, effect: Effect) -> None:
        """Follow the state, leaving alone whatever is being typed."""
        self._holder, self.effect = holder, effect
        if not self.duration.isModified() and self._rounds != effect.rounds:
            self._rounds = effect.rounds
            self.duration.show_rounds(effect.rounds)
        if self.bleed is not None and not self.bleed.isModified():
            self.bleed.setText(effect.bleed or "")
        if self.steps is not None:
            with QSignalBlocker(self.steps):
                self.steps.setValue(effect.steps + effect.cut)
        for field, box in self.choices.items():
            box.setCurrentIndex(box.findData(getattr(effect, field) or ""))

    def _submit(self, ids: Iterable[str], **change: Any) -> None:
        if not self._done and not self._desk.submit(EditEffects(effects=tuple(ids), **change)):
            self.show_effect(self._holder, self.effect)

    def _holders(self) -> dict[str, Creature]:
        """Of those effects that are still there."""
        creatures = self._desk.campaign.creatures.values()
        return {e.id: creature for creature in creatures for e in creature.effects if e.id in self.ids}

    def _commit_duration(self) -> bool:
        try:
            rounds = self._rounds = self.duration.read()
        except BadInputError:
            return False
        self.duration.setModified(False)
        if rounds != (self.effect.rounds or None):
            self._submit(self._holders(), rounds=rounds or "unlimited")
        return True

    def _commit_bleed(self) -> bool:
        if self.bleed is None or not self.bleed.isModified():
            return True
        try:
            dice = dice_in(self.bleed)
        except BadInputError:
            return False
        self.bleed.setModified(False)
        if dice != self.effect.bleed:
            self._submit(self._holders(), bleed=dice)
        return True

    def _commit_steps(self, steps: int) -> None:
        self._submit(self._holders(), steps=steps)

    def _commit_choices(self) -> None:
        for field, box in self.choices.items():
            chosen = box.currentData()
            if chosen is not None and chosen != (getattr(self.effect, field) or ""):
                suited = (
                    effect_id
                    for effect_id, holder in self._holders().items()
                    if (field != "partner" or holder.id != chosen)
                    and (field != "item" or holder.sheet.item(chosen))
                )
                self._submit(suited, **{field: chosen})

    def _commit_typed(self) -> bool:
        if self.steps is not None:
            self.steps.interpretText()
        return self._commit_duration() & self._commit_bleed()

    def stop(self) -> None:
        """Submit nothing more, not even as its fields lose the focus."""
        self._done = True

    def showEvent(self, event: QShowEvent) -> None:
        # The window sees every click, even those on widgets that take no focus.
        self.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched.isWindowType():
            if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
                self._pressed(self.mapFromGlobal(event.globalPosition().toPoint()))
            return False
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and self._moves_on(watched, event):
            self.finished.emit(True)
            event.ignore()
            return True
        if event.key() not in _CLOSING_KEYS:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and (
            event.key() == Qt.Key.Key_Escape or self._commit_typed()
        ):
            self.finished.emit(True)
        return True

    def _moves_on(self, watched: QObject, key: QKeyEvent) -> bool:
        """Whether the key is the window's. The editor opens unasked, and a count has no use for letters."""
        if watched not in (self.duration, self.steps):
            return False
        # After a digit, the letter of "1d4" or "2r" is a slip to point out, and no shortcut.
        meant = key.text().upper() == NEXT_KEY if self.duration.isModified() else key.text().isalpha()
        return meant and self._commit_typed()

    def _pressed(self, point: QPoint) -> None:
        outside = not self.rect().contains(point) and QApplication.activePopupWidget() is None
        if outside and not self._done and self._commit_typed():
            self.finished.emit(True)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        # A combo box's list is a window of its own, which `isAncestorOf` does not see into.
        inside = new
        while inside is not None and inside is not self:
            inside = inside.parentWidget()
        if new is not None and inside is None and not self._done and self._commit_typed():
            self.finished.emit(False)
