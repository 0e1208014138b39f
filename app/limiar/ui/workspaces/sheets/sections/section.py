"""The sheet's sections. Those out of sight are redrawn only when they are about to be seen or entered."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from limiar.model.sheet import Sheet
from limiar.ui.kit.layouts import settle_layouts
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject

_Part = TypeVar("_Part", bound=QWidget)
_AT_REST_MS = 250  # the GM has stopped leafing through the roster
_NESTING = 6


class Sections(QObject):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._subject = subject
        self._forms: dict[QWidget, SheetForm] = {}
        self._stale: list[QWidget] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.catch_up)

    def add(self, build: Callable[[SheetForm], _Part]) -> _Part:
        form = SheetForm(self._subject, Sheet)
        self._forms[widget := build(form)] = form
        return widget

    def refresh(self) -> None:
        self._stale = list(self._forms)
        self.catch_up()

    def refresh_in_sight(self, page: QLayout, *, switching: bool) -> None:
        """`page` holds the sections. It waits meanwhile, or every row that appears would lay it out anew."""
        self._stale = list(self._forms)
        while due := list(filter(_in_sight, self._stale)):  # One that shrinks brings up the next.
            page.setEnabled(False)
            try:
                self._redraw(due)
                settle_layouts(_NESTING)
            finally:
                page.setEnabled(True)
            page.activate()  # It missed its requests, and makes no new one until it has been laid out.
            settle_layouts(_NESTING)
        for widget in self._stale:
            widget.installEventFilter(self)
        if switching:  # The scroll bar is to tell the length of this sheet, and not of the last.
            self._timer.start(_AT_REST_MS)

    def catch_up(self) -> None:
        self._redraw(self._stale.copy())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:  # A fold has closed above it, or the window has grown.
            self._timer.start(0)
        return False

    def _redraw(self, due: list[QWidget]) -> None:
        self._stale = [widget for widget in self._stale if widget not in due]
        for widget in due:
            widget.removeEventFilter(self)
            if numbers := self._subject.numbers:
                with self._subject.drawing():
                    self._forms[widget].refresh(numbers)


def _in_sight(widget: QWidget) -> bool:
    """A screen reader sees it all."""
    focus = QApplication.focusWidget()
    held = focus is not None and widget.isAncestorOf(focus)
    return held or not widget.visibleRegion().isEmpty() or QAccessible.isActive()
