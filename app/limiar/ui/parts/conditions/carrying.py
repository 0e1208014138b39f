"""Picking a condition up, from the palette or from a creature."""

from collections.abc import Iterable

from PySide6.QtCore import QMimeData, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QFontMetrics
from PySide6.QtWidgets import QApplication, QWidget

from limiar.model.effects import Effect
from limiar.text.names import effect_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.mime import Held, effect_mime
from limiar.ui.kit.theme.art import held_icon
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font
from limiar.ui.parts.conditions.chips import BESIDE_TEXT, chip_picture

_HEIGHT, _WIDEST = 28, 260
_Action = Qt.DropAction


def is_a_drag(start: QPoint, now: QPoint) -> bool:
    return (now - start).manhattanLength() >= QApplication.startDragDistance()


def names_of(effects: Iterable[Effect]) -> str:
    return ", ".join(dict.fromkeys(effect_name(effect.what, effect.name) for effect in effects))


class Carrying(QObject):
    """Only a drop changes anything, so a drag that is given up needs no care."""

    changed = Signal(bool)  # whether one is in the hand

    def carry(self, source: QWidget, mime: QMimeData, icon: str, name: str, *, movable: bool = False) -> None:
        """Returns once it is let go."""
        font, theme = ui_font(13, SEMIBOLD), colors()
        size = QSize(min(_WIDEST, QFontMetrics(font).horizontalAdvance(name) + BESIDE_TEXT + 8), _HEIGHT)
        drag = QDrag(source)
        drag.setMimeData(mime)
        inks = theme.temporary, theme.on_accent
        drag.setPixmap(chip_picture(size, icon, name, inks, font, source.devicePixelRatioF()))
        drag.setHotSpot(QPoint(-8, _HEIGHT // 2))
        self.changed.emit(True)
        drag.exec(
            _Action.CopyAction | _Action.MoveAction if movable else _Action.CopyAction, _Action.CopyAction
        )
        self.changed.emit(False)


def pick_up(desk: Desk, source: QWidget, held: Held) -> None:
    icon, name = held_icon(held.effects[0]), names_of(held.effects)
    desk.service(Carrying).carry(source, effect_mime(held), icon, name, movable=True)
