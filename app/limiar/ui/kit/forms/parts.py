"""The parts of a form that come and go. What is no longer shown is deleted, so nothing piles up."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.forms.source import Shown
from limiar.ui.kit.layouts import VBox


class Built(NamedTuple, Generic[Shown]):
    widget: QWidget
    refresh: Callable[[Shown], None]
    open: Callable[[], None]


class Part(VBox, Generic[Shown]):
    """A place in a layout, which is hidden and empty until it is brought."""

    def __init__(self, make: Callable[[], Built[Shown]]) -> None:
        super().__init__()
        self._make = make
        self._built: Built[Shown] | None = None
        self.hide()

    def bring(self, shown: Shown | None) -> None:
        if self._built is None:
            self._built = self._make()
            self.box.addWidget(self._built.widget)
        if shown:
            self._built.refresh(shown)
        if self.isHidden():
            self.show()

    def drop(self) -> None:
        if built := self._built:
            self._built = None
            discard(built.widget)
            self.hide()

    def open(self) -> None:
        if self._built:
            self._built.open()


def put_away(widget: QWidget) -> None:
    # Its path may be gone, so what was being typed in it must not be committed.
    for line in widget.findChildren(LineEditor):
        line.revert()
    for prose in widget.findChildren(Prose):
        prose.revert()
    widget.hide()


def discard(widget: QWidget) -> None:
    put_away(widget)
    widget.deleteLater()  # Not now, since it may hold the button that was pressed.
