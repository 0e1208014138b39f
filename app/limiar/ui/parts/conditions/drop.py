"""Applying a dragged condition, wherever it lands, and showing beforehand what it will do."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from limiar.model.commands import AddEffect, Bestow, EndEffects, PassEffects
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.mime import Held, effect_in
from limiar.ui.parts.conditions.carrying import names_of
from limiar.ui.parts.conditions.groups import Group
from limiar.ui.parts.conditions.preview import Change, Preview, PreviewCard, preview_html

Place: TypeAlias = str | Group | None  # a creature, several, or off all of them

# The chip hangs from the pointer, and the preview goes below it.
_CHIP_CORNER, _CHIP_ROOM = QPoint(18, -16), QSize(120, 48)


def carries_condition(mime: QMimeData) -> bool:
    return effect_in(mime) is not None


def giving(spec: EffectSpec | Power, targets: Sequence[str]) -> AddEffect | Bestow:
    if isinstance(spec, Power):
        return Bestow(power=spec, targets=tuple(targets))
    return AddEffect(targets=tuple(targets), spec=spec)


def give(desk: Desk, spec: EffectSpec | Power, targets: Sequence[str]) -> bool:
    """Apply it, select those it was for, and have its editor opened."""
    if isinstance(spec, Power):  # It has a duration already, so there is nothing to edit.
        desk.select(targets)
        return desk.submit(giving(spec, targets))
    before = _bearers(desk, spec, targets)
    if not desk.submit(giving(spec, targets)):
        return False
    added = {effect: who for effect, who in _bearers(desk, spec, targets).items() if effect not in before}
    # Whoever took it goes last, so that the inspector has an effect to edit.
    desk.select(sorted(targets, key=lambda who: who in added.values()))
    if added:
        desk.effects_added.emit(list(added))
    return True


def _bearers(desk: Desk, spec: EffectSpec, targets: Sequence[str]) -> dict[str, str]:
    """The holder of each of their effects of that type: not of a side effect, such as falling."""
    creatures = desk.campaign.creatures
    held = ((effect, who) for who in targets if who in creatures for effect in creatures[who].effects)
    return {effect.id: who for effect, who in held if effect.what == spec.what}


class ConditionDrop(QObject):
    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.card: PreviewCard | None = None
        self.targets: tuple[str, ...] = ()  # of what hovers
        self._previewed: tuple[Preview, object] | None = None

    def handle(self, event: QDropEvent, widget: QWidget, place: Place, *, guiding: bool = True) -> None:
        """An entry, a move or a drop. Unless `guiding`, a chip that is off any creature gets no hint."""
        plan = self._plan(event, place)
        change, dropped = plan and plan.change, event.type() == QEvent.Type.Drop
        if plan and not dropped and (guiding or change or place is not None):
            corner = widget.mapToGlobal(event.position().toPoint()) + _CHIP_CORNER
            self.preview(plan, QRect(corner, _CHIP_ROOM))
        else:
            self.leave()
        moves = isinstance(change, PassEffects) and change.move
        event.setDropAction(Qt.DropAction.MoveAction if moves else Qt.DropAction.CopyAction)
        if dropped:
            event.setAccepted(change is not None and self._apply(change))
        else:
            # One that the rules refuse can be dropped, so that the GM may overrule them.
            # And a drag that is turned away as it enters sends no moves.
            entering = plan is not None and event.type() == QEvent.Type.DragEnter
            event.setAccepted(change is not None or entering)

    def _plan(self, event: QDropEvent, place: Place) -> Preview | None:
        load = effect_in(event.mimeData())
        if load is None:
            return None
        title = place.title if isinstance(place, Group) else ""
        if isinstance(place, Group) and not place.members:
            return Preview(None, title, translate("Drag", "Nobody is there to take it."))
        if isinstance(load, Held):
            return self._passing(
                load, place, title, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )
        if place is None:
            return Preview(None, hint=translate("Drag", "Drop it on a creature, an area or a side."))
        return Preview(giving(load, self._reached(place)), title)

    def _passing(self, held: Held, place: Place, group: str, move: bool) -> Preview:
        bearer = self._desk.campaign.creatures.get(held.who)
        # Another window's creature may have the same id, but not with the same records.
        if bearer is None or any(effect not in bearer.effects for effect in held.effects):
            return Preview(None, hint=translate("Drag", "No creature of this campaign bears it."))
        words = {"effect": names_of(held.effects), "who": who_name(bearer.who)}
        if place == held.who:
            hint = translate("Drag", "Drop it on another to copy it, or on empty ground to end it.")
            return Preview(None, translate("Drag", "{who} keeps {effect}").format(**words), hint)
        if place is None:
            title = translate("Drag", "End {effect} on {who}").format(**words)
            return Preview(EndEffects(effects=held.ids), title, translate("Drag", "Esc: leave it as it is"))
        change = PassEffects(who=held.who, effects=held.ids, targets=self._reached(place), move=move)
        if move:
            title, hint = translate("Drag", "Move {effect} from {who}"), ""
        else:
            title, hint = (
                translate("Drag", "Copy {effect} from {who}"),
                translate("Drag", "Hold Shift to move it"),
            )
        return Preview(change, " → ".join(filter(None, (title.format(**words), group))), hint)

    def _reached(self, place: str | Group) -> tuple[str, ...]:
        """A drop on one of the selection reaches all of it."""
        if isinstance(place, Group):
            return place.members
        return self._desk.selection if place in self._desk.selection else (place,)

    def _apply(self, change: Change) -> bool:
        if isinstance(change, AddEffect | Bestow):
            return give(
                self._desk, change.spec if isinstance(change, AddEffect) else change.power, change.targets
            )
        return self._desk.submit(change)

    def preview(self, plan: Preview, beside: QRect) -> None:
        """Float what it would do, by a rectangle of the screen."""
        if self.card is None:
            self.card = PreviewCard()
            self.destroyed.connect(self.card.deleteLater)
        campaign = self._desk.campaign
        if self._previewed is None or self._previewed[0] != plan or self._previewed[1] is not campaign:
            self._previewed, self.targets = (plan, campaign), getattr(plan.change, "targets", ())
            self.card.set_html(preview_html(self._desk.table, *plan))
        self.card.show_beside(beside)

    def leave(self) -> None:
        self._previewed, self.targets = None, ()
        if self.card is not None:
            self.card.hide()


class DropZone(QObject):
    """`place_at` says whom a drop at a point of the widget is for."""

    def __init__(self, desk: Desk, widget: QWidget, place_at: Callable[[QPoint], Place]) -> None:
        super().__init__(widget)
        self._widget, self._place_at = widget, place_at
        self._drop = ConditionDrop(desk, self)
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._drop.leave()
        if not isinstance(event, QDropEvent) or not carries_condition(event.mimeData()):
            return False
        self._drop.handle(event, self._widget, self._place_at(event.position().toPoint()), guiding=False)
        return True
