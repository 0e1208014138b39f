"""The sheet's sections. On a change of creature, those out of sight are redrawn after the frame."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from limiar.model.sheet import Sheet
from limiar.ui.kit.layouts import settle_layouts
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject

_Part = TypeVar("_Part", bound=QWidget)
_LATER_MS = 60  # longer than a held arrow key takes to repeat
_NESTING = 6


class Sections(QObject):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._subject = subject
        self._all: list[tuple[SheetForm, QWidget]] = []
        self._stale: list[SheetForm] = []
        self._timer = QTimer(self, singleShot=True, interval=_LATER_MS)
        self._timer.timeout.connect(self.catch_up)

    def add(self, build: Callable[[SheetForm], _Part]) -> _Part:
        form = SheetForm(self._subject, Sheet)
        self._all.append((form, widget := build(form)))
        return widget

    def refresh(self) -> None:
        self._stale = [form for form, _ in self._all]
        self.catch_up()

    def refresh_in_sight(self, page: QLayout) -> None:
        """`page` holds the sections. It waits meanwhile, or every row that appears would lay it out anew."""
        in_sight = [form for form, widget in self._all if _in_sight(widget)]
        self._stale = [form for form, _ in self._all if form not in in_sight]
        page.setEnabled(False)
        try:
            for form in in_sight:
                self._redraw(form)
            settle_layouts(_NESTING)
        finally:
            page.setEnabled(True)
        page.activate()  # It missed its requests, and makes no new one until it has been laid out.
        settle_layouts(_NESTING)
        self._timer.start()  # Only now, or on a slow machine the rest would come before the frame.

    def catch_up(self) -> None:
        while self._stale:
            self._redraw(self._stale.pop(0))

    def _redraw(self, form: SheetForm) -> None:
        if numbers := self._subject.numbers:
            with self._subject.drawing():
                form.refresh(numbers)


def _in_sight(widget: QWidget) -> bool:
    focus = QApplication.focusWidget()
    return not widget.visibleRegion().isEmpty() or (focus is not None and widget.isAncestorOf(focus))
