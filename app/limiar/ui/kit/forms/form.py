"""Groups of bound widgets that are redrawn together, folded away or repeated for each row of a list."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QToolButton, QWidget

from limiar.model.base import Frozen
from limiar.model.commands import Command
from limiar.text.figures import NOTHING
from limiar.text.language import say
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.boxes import Flow, caption
from limiar.ui.kit.forms.editors import (
    ChoiceEditor,
    ChoicesEditor,
    FlagEditor,
    LineEditor,
    Naming,
    Options,
    named,
)
from limiar.ui.kit.forms.parts import Built, Part, put_away
from limiar.ui.kit.forms.paths import Path, Shape, read, shape_of, written
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.forms.rows import Rows
from limiar.ui.kit.forms.source import Binding, Shown, Source
from limiar.ui.kit.forms.tab_order import focus_field_after
from limiar.ui.kit.labels import ElidedLabel, set_tooltip
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.theme import ui_font


class Form(Generic[Shown]):
    """Makes the widgets for the model at `path` of its source, and keeps them up to date."""

    def __init__(self, subject: Source[Shown], model: type[Frozen], path: Path = ()) -> None:
        self.subject, self.model, self.path = subject, model, path
        self.open_details: Callable[[], None] = lambda: None  # opens its last fold
        self._watchers: list[Callable[[Shown], object]] = []

    def within(self, model: type[Frozen], *steps: str | int) -> Self:
        """Another form, which whoever makes it must refresh."""
        return type(self)(self.subject, model, (*self.path, *steps))

    def built(self, build: Callable[[Self], QWidget]) -> Built[Shown]:
        widget = build(self)
        return Built(widget, self.refresh, self.open_details)

    def watch(self, redraw: Callable[[Shown], object]) -> None:
        self._watchers.append(redraw)

    def refresh(self, shown: Shown) -> None:
        for redraw in self._watchers:
            redraw(shown)

    def value(self, shown: Shown) -> Any:
        return read(self.subject.root(shown), self.path)

    def bind(self, field: str, key: str | None = None, absent: object = 0) -> Binding[Shown]:
        """`key` picks an entry of a mapping, which is worth `absent` when left out."""
        path = (*self.path, field) if key is None else (*self.path, field, key)
        return self.at(shape_of(self.model, field), path, absent)

    def at(self, shape: Shape, path: Path, absent: object = None) -> Binding[Shown]:
        subject = self.subject
        return Binding(
            shape,
            lambda shown: read(subject.root(shown), path, absent),
            lambda shown, value: subject.command(shown, written(subject.root(shown), path, value, absent)),
        )

    def editor(
        self,
        name: str,
        target: str | Binding[Shown],
        naming: Naming = str,
        options: Options[Shown] | None = None,
    ) -> QWidget:
        """The widget that suits a field's type. `naming` words its choices, unless `options` lists them."""
        binding = self.bind(target) if isinstance(target, str) else target
        shape = binding.shape
        widget: FlagEditor[Shown] | ChoicesEditor[Shown] | ChoiceEditor[Shown] | LineEditor[Shown]
        if shape.holds == "flag":
            widget = FlagEditor(self.subject, binding, name)
        elif shape.holds == "choices":
            every = named(shape.choices, naming)
            widget = ChoicesEditor(self.subject, binding, name, options or (lambda _: every))
        elif options or shape.holds == "choice":
            fixed = ([(None, NOTHING)] if shape.optional else []) + named(shape.choices, naming)
            widget = ChoiceEditor(self.subject, binding, name, options or (lambda _: fixed))
        else:
            widget = LineEditor(self.subject, binding, name)
        if isinstance(widget, ChoiceEditor | LineEditor):
            widget.entered.connect(lambda: focus_field_after(widget))
        self.watch(widget.refresh)
        return widget

    def field(
        self,
        name: str,
        target: str | Binding[Shown],
        naming: Naming = str,
        options: Options[Shown] | None = None,
    ) -> QWidget:
        """An editor under its caption."""
        widget = self.editor(name, target, naming, options)
        return widget if isinstance(widget, FlagEditor) else VBox(caption(name), widget, spacing=2)

    def prose(self, name: str, field: str, lines: int) -> QWidget:
        subject, binding = self.subject, self.bind(field)

        def command(text: str) -> Command | None:
            shown = subject.shown
            return binding.command(shown, text) if shown and not subject.redrawing else None

        editor = Prose(subject.desk, name, lines, command)
        subject.finishing.connect(editor.finish)
        subject.switched.connect(editor.revert)
        self.watch(lambda shown: editor.show_text(say(binding.read(shown))))
        return editor

    def text(self, wording: Callable[[Shown], str], role: str = "muted") -> QWidget:
        line = ElidedLabel(role=role)
        self.watch(lambda shown: line.setText(wording(shown)))
        return line

    def fold(
        self,
        name: str,
        build: Callable[[Self], QWidget],
        *,
        titled: bool = True,
        starts_open: Callable[[Shown], object] = lambda _: False,
    ) -> tuple[QToolButton, QWidget]:
        """A switch, and the part that it opens, which exists only while it is open."""
        switch = tool_button("chevron-right", name)
        holder = self._holder(build)
        untouched = True
        switch.setProperty("fold", "closed")
        if titled:
            switch.setText(name)
            set_tooltip(switch, "")
            switch.setFont(ui_font(12))
            switch.setIconSize(QSize(12, 12))
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        def show(shown: Shown | None) -> None:
            nonlocal untouched
            if holder.isHidden():
                untouched = False
                switch.setProperty("fold", "open")
                switch.setIcon(icon("chevron-down"))
            holder.bring(shown)

        def toggle() -> None:
            self.subject.finishing.emit()
            if holder.isHidden():
                show(self.subject.shown)
            else:
                holder.drop()
                switch.setProperty("fold", "closed")
                switch.setIcon(icon("chevron-right"))

        def redraw(shown: Shown) -> None:
            if not holder.isHidden() or (untouched and starts_open(shown)):
                show(shown)

        switch.clicked.connect(toggle)
        self.open_details = lambda: toggle() if holder.isHidden() else None
        self.watch(redraw)
        return switch, holder

    def folded(self, name: str, build: Callable[[Self], QWidget]) -> QWidget:
        return VBox(*self.fold(name, build))

    def _holder(self, build: Callable[[Self], QWidget]) -> Part[Shown]:
        return Part(lambda: self.within(self.model).built(build))

    def part(
        self, wanted: Callable[[Shown], object], build: Callable[[Self], QWidget], inner: Self | None = None
    ) -> Part[Shown]:
        """It exists only while it is wanted. `inner` gives its model and its path, if not this form's."""
        holder = (inner or self)._holder(build)
        self.watch(lambda shown: holder.bring(shown) if wanted(shown) else holder.drop())
        return holder

    def when(
        self, wanted: Callable[[Shown], object], build: Callable[[Self], QWidget], inner: Self | None = None
    ) -> QWidget:
        """A small, fixed part that is built when it is first wanted, and hidden while it is not."""
        holder = (inner or self)._holder(build)

        def redraw(shown: Shown) -> None:
            if wanted(shown):
                holder.bring(shown)
            elif not holder.isHidden():
                put_away(holder)

        self.watch(redraw)
        return holder

    def flow(self, parts: Sequence[tuple[Callable[[Shown], object], Callable[[Self], QWidget]]]) -> QWidget:
        """Such parts in a line that wraps."""
        return Flow(*(self.when(wanted, build) for wanted, build in parts))

    def rows(self, field: str, build: Callable[[Self], QWidget], empty: str = "") -> Rows[Shown]:
        def make(place: int, model: type[Frozen]) -> Built[Shown]:
            return self.within(model, field, place).built(build)

        # A nested list may be gone by the time that more rows are due.
        rows = Rows(self.subject, self.bind(field).read, make, empty, paced=not self.path)
        self.watch(rows.refresh)
        return rows

    def append(self, field: str, entry: Frozen) -> None:
        path = (*self.path, field)
        self.subject.change(lambda root: written(root, path, (*read(root, path), entry)))

    def listing(
        self, field: str, build: Callable[[Self], QWidget], add: str, blank: Frozen, empty: str = ""
    ) -> QWidget:
        """The rows of a list, and a button that adds `blank` to it."""
        rows, adder = self.rows(field, build, empty), button(add, "flat", "plus")
        adder.clicked.connect(lambda: self.append(field, blank))
        adder.clicked.connect(rows.focus_last)
        return VBox(rows, HBox(adder, None), spacing=4)

    def remover(self, name: str, leaving: object = None) -> QToolButton:
        """The button that takes this form's row out of its list, or puts `leaving` in its field."""
        path, place = self.path[:-1], self.path[-1]

        def without(root: Frozen) -> Any:
            if isinstance(place, str):
                return written(root, self.path, leaving)
            return written(root, path, tuple(each for n, each in enumerate(read(root, path)) if n != place))

        def take_out() -> None:
            self.subject.finishing.emit()
            self.subject.switched.emit()  # The rows below now stand for other entries.
            self.subject.change(without)

        remove = tool_button("close", name)
        remove.clicked.connect(take_out)
        return remove
