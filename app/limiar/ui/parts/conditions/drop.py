"""Applying a dragged condition, wherever it lands, and showing beforehand what it will do."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, QSize
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from limiar.model.commands import AddEffect, Bestow
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.mime import effect_in
from limiar.ui.parts.conditions.preview import PreviewCard, preview_html

# The chip hangs from the pointer, and the preview goes below it.
_CHIP_CORNER, _CHIP_ROOM = QPoint(18, -16), QSize(120, 48)


def carries_condition(mime: QMimeData) -> bool:
    return effect_in(mime) is not None


def _command(spec: EffectSpec | Power, targets: Sequence[str]) -> AddEffect | Bestow:
    if isinstance(spec, Power):
        return Bestow(power=spec, targets=tuple(targets))
    return AddEffect(targets=tuple(targets), spec=spec)


class ConditionDrop(QObject):
    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._card: PreviewCard | None = None
        self._previewed: tuple[AddEffect | Bestow, object] | None = None

    def targets(self, creature_id: str) -> tuple[str, ...]:
        """Whom a drop on this creature reaches: the whole selection, if it is part of it."""
        return self._desk.selection if creature_id in self._desk.selection else (creature_id,)

    def hover(self, mime: QMimeData, creature_id: str | None, global_pos: QPoint) -> bool:
        """Whether it can be dropped here. One that the rules refuse can, so that the GM may overrule them."""
        spec = effect_in(mime)
        if spec is None or creature_id is None or creature_id not in self._desk.campaign.creatures:
            self.leave()
            return False
        self.preview(spec, self.targets(creature_id), QRect(global_pos + _CHIP_CORNER, _CHIP_ROOM))
        return True

    def leave(self) -> None:
        self._previewed = None
        if self._card is not None:
            self._card.hide()

    def drop(self, mime: QMimeData, creature_id: str | None) -> bool:
        spec = effect_in(mime)
        if spec is None or creature_id is None:
            self.leave()
            return False
        return self.apply(spec, self.targets(creature_id))

    def preview(self, spec: EffectSpec | Power, targets: Sequence[str], beside: QRect) -> None:
        """Float what applying it would do, by a rectangle of the screen."""
        if self._card is None:
            self._card = PreviewCard()
            self.destroyed.connect(self._card.deleteLater)
        command, campaign = _command(spec, targets), self._desk.campaign
        if self._previewed is None or self._previewed[0] != command or self._previewed[1] is not campaign:
            self._previewed = command, campaign
            self._card.set_html(preview_html(self._desk.table, command))
        self._card.show_beside(beside)

    def apply(self, spec: EffectSpec | Power, targets: Sequence[str]) -> bool:
        self.leave()
        if isinstance(spec, Power):  # It has a duration already, so there is nothing to edit.
            self._desk.select(targets)
            return self._desk.submit(_command(spec, targets))
        before = self._held(spec, targets)
        if not self._desk.submit(_command(spec, targets)):
            return False
        added = {effect: who for effect, who in self._held(spec, targets).items() if effect not in before}
        # Whoever took it goes last, so that the inspector has an effect to edit.
        self._desk.select(sorted(targets, key=lambda who: who in added.values()))
        if added:
            self._desk.effects_added.emit(list(added))
        return True

    def _held(self, spec: EffectSpec, targets: Sequence[str]) -> dict[str, str]:
        """The holder of each of their effects of that type: not of a side effect, such as falling."""
        creatures = self._desk.campaign.creatures
        held = ((effect, who) for who in targets if who in creatures for effect in creatures[who].effects)
        return {effect.id: who for effect, who in held if effect.what == spec.what}


class DropZone(QObject):
    """`creature_at` says whom a drop at a point of the widget is for."""

    def __init__(self, desk: Desk, widget: QWidget, creature_at: Callable[[QPoint], str | None]) -> None:
        super().__init__(widget)
        self._widget, self._creature_at = widget, creature_at
        self._drop = ConditionDrop(desk, self)
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._drop.leave()
        if not isinstance(event, QDropEvent) or not carries_condition(mime := event.mimeData()):
            return False
        point = event.position().toPoint()
        who = self._creature_at(point)
        if event.type() == QEvent.Type.Drop:
            event.setAccepted(self._drop.drop(mime, who))
        else:
            # A drag that is turned away as it enters sends no moves.
            welcome = self._drop.hover(mime, who, self._widget.mapToGlobal(point))
            event.setAccepted(welcome or event.type() == QEvent.Type.DragEnter)
        return True
