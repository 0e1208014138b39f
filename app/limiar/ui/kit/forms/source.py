"""What a form edits, and what ties one widget to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from limiar.model.base import Frozen
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.paths import Shape

Shown = TypeVar("Shown")  # what the widgets are drawn from: a creature's numbers, or the model itself


class Binding(NamedTuple, Generic[Shown]):
    shape: Shape
    read: Callable[[Shown], Any]
    command: Callable[[Shown, Any], Any]  # what its source is to submit, to set that value
    reshape: Callable[[Shown], Shape] | None = None  # when the shape depends on other values

    def shape_in(self, shown: Shown) -> Shape:
        return self.reshape(shown) if self.reshape else self.shape


class Source(QObject, Generic[Shown]):
    """A subclass says what is `shown`, and gives the `command` that stores a changed model."""

    finishing = Signal()  # whatever is half-typed is to be committed now
    switched = Signal()  # whatever is still half-typed was meant for something else, and is to be dropped
    is_draft = False  # it is not in the campaign until its popover is submitted, which Enter does

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.redrawing = False  # a field that a redraw removes loses the focus, and must not commit then
        self.switches = 0  # for what is no QObject, and would stay connected to `switched` for ever
        self.switched.connect(self._count)

    def _count(self) -> None:
        self.switches += 1

    @property
    def shown(self) -> Shown | None:
        raise NotImplementedError

    def root(self, shown: Shown) -> Any:
        """The model that paths start from."""
        return shown

    def command(self, shown: Shown, root: Any) -> Any:
        raise NotImplementedError

    def submit(self, command: Any) -> None:
        self.desk.submit(command)

    def set(self, binding: Binding[Shown], value: object) -> None:
        if (shown := self.shown) and not self.redrawing and value != binding.read(shown):
            self.submit(binding.command(shown, value))

    def change(self, edit: Callable[[Any], Frozen]) -> None:
        self.finishing.emit()
        if shown := self.shown:
            self.submit(self.command(shown, edit(self.root(shown))))

    @contextmanager
    def drawing(self) -> Iterator[None]:
        before, self.redrawing = self.redrawing, True
        try:
            yield
        finally:
            self.redrawing = before
