"""What a mouse wheel or a trackpad asks of a map."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

_NOTCH = 120  # of a mouse wheel
_NOTCHES_A_PINCH = 6
_SWIPE_GAP_MS = 200  # events this close are one swipe


class Wheel(QObject):
    """A wheel or a pinch zooms, and two fingers pan.

    Where a trackpad's scroll has no phases, as on Windows, it passes for a wheel until it goes sideways,
    and its pinch comes as Ctrl and the wheel.
    """

    panned = Signal(QPoint)  # by pixels
    zoomed = Signal(int, QPoint)  # by levels, about a point

    def __init__(self, surface: QWidget) -> None:
        super().__init__(surface)
        self._notches = 0.0
        self._swipe_ends = 0
        surface.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QWheelEvent):
            self._scroll(event)
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom(event.value() * _NOTCHES_A_PINCH, event.position().toPoint())
        else:
            return False
        event.accept()
        return True

    def _scroll(self, event: QWheelEvent) -> None:
        turn, phased = event.angleDelta(), event.phase() != Qt.ScrollPhase.NoScrollPhase
        swiped = phased or turn.x() or event.timestamp() < self._swipe_ends
        if swiped and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._swipe_ends = 0 if phased else event.timestamp() + _SWIPE_GAP_MS
            # On X11, which has no phases, the pixels depend on the driver.
            self.panned.emit(event.pixelDelta() if phased else turn / 2)
        else:
            self._zoom(turn.y() / _NOTCH, event.position().toPoint())

    def _zoom(self, notches: float, about: QPoint) -> None:
        self._notches += notches
        if levels := int(self._notches):
            self._notches -= levels
            self.zoomed.emit(levels, about)
