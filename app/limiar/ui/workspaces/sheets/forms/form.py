"""Groups of bound widgets that are redrawn together, folded away or repeated for each row of a list."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QToolButton,
    QWidget,
)

from limiar.model.base import Frozen
from limiar.model.commands import Command
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import NOTHING
from limiar.text.language import say
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.paths import Path, read, shape_of, written
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.labels import ElidedLabel, label, set_tooltip
from limiar.ui.kit.layouts import HBox, VBox, vbox
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.theme import ui_font
from limiar.ui.workspaces.sheets.forms.binding import Binding, Subject, on_sheet
from limiar.ui.workspaces.sheets.forms.boxes import Flow, caption
from limiar.ui.workspaces.sheets.forms.editors import (
    ChoiceEditor,
    ChoicesEditor,
    FlagEditor,
    LineEditor,
    Naming,
    Options,
    named,
)
from limiar.ui.workspaces.sheets.forms.tab_order import focus_field_after, focus_first_field

Builder: TypeAlias = Callable[["Form"], QWidget]
Wanted: TypeAlias = Callable[[Numbers], object]  # true or not


class Form:
    """Makes the widgets for the model at `path` of the sheet, and keeps them up to date."""

    def __init__(self, subject: Subject, model: type[Frozen] = Sheet, path: Path = ()) -> None:
        self.subject, self.model, self.path = subject, model, path
        self.open_details: Callable[[], None] = lambda: None  # opens its last fold
        self._watchers: list[Callable[[Numbers], object]] = []

    def watch(self, redraw: Callable[[Numbers], object]) -> None:
        self._watchers.append(redraw)

    def refresh(self, numbers: Numbers) -> None:
        for redraw in self._watchers:
            redraw(numbers)

    def value(self, numbers: Numbers) -> Any:
        return read(numbers.sheet, self.path)

    def bind(self, field: str, key: str | None = None, absent: object = 0) -> Binding:
        """`key` picks an entry of a mapping, which is worth `absent` when left out."""
        path = (*self.path, field) if key is None else (*self.path, field, key)
        return on_sheet(shape_of(self.model, field), path, absent)

    def editor(
        self, name: str, target: str | Binding, naming: Naming = str, options: Options | None = None
    ) -> QWidget:
        """The widget that suits a field's type. `naming` words its choices, unless `options` lists them."""
        binding = self.bind(target) if isinstance(target, str) else target
        shape = binding.shape
        widget: FlagEditor | ChoicesEditor | ChoiceEditor | LineEditor
        if shape.holds == "flag":
            widget = FlagEditor(self.subject, binding, name)
        elif shape.holds == "choices":
            widget = ChoicesEditor(self.subject, binding, name, naming)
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
        self, name: str, target: str | Binding, naming: Naming = str, options: Options | None = None
    ) -> QWidget:
        """An editor under its caption."""
        widget = self.editor(name, target, naming, options)
        return widget if isinstance(widget, FlagEditor) else VBox(caption(name), widget, spacing=2)

    def prose(self, name: str, field: str, lines: int) -> QWidget:
        subject, binding = self.subject, self.bind(field)

        def command(text: str) -> Command | None:
            numbers = subject.numbers
            return binding.command(numbers, text) if numbers and not subject.redrawing else None

        editor = Prose(subject.desk, name, lines, command)
        subject.finishing.connect(editor.finish)
        subject.switched.connect(editor.revert)
        self.watch(lambda numbers: editor.show_text(say(binding.read(numbers))))
        return editor

    def text(self, wording: Callable[[Numbers], str], role: str = "muted") -> QWidget:
        line = ElidedLabel(role=role)
        self.watch(lambda numbers: line.setText(wording(numbers)))
        return line

    def fold(self, name: str, build: Builder, *, titled: bool = True) -> tuple[QToolButton, QWidget]:
        """A switch, and the part that it opens, which is neither built nor redrawn until then."""
        switch, holder = tool_button("chevron-right", name), VBox()
        inner = Form(self.subject, self.model, self.path)
        holder.hide()
        switch.setProperty("fold", True)
        if titled:
            switch.setText(name)
            set_tooltip(switch, "")
            switch.setFont(ui_font(12))
            switch.setIconSize(QSize(12, 12))
            switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        def toggle() -> None:
            self.subject.finishing.emit()
            opening = holder.isHidden()
            if not holder.box.count():
                holder.box.addWidget(build(inner))
            if opening and (numbers := self.subject.numbers):
                inner.refresh(numbers)
            holder.setVisible(opening)
            switch.setIcon(icon("chevron-down" if opening else "chevron-right"))

        switch.clicked.connect(toggle)
        self.open_details = lambda: toggle() if holder.isHidden() else None
        self.watch(lambda numbers: None if holder.isHidden() else inner.refresh(numbers))
        return switch, holder

    def folded(self, name: str, build: Builder) -> QWidget:
        return VBox(*self.fold(name, build))

    def when(self, wanted: Wanted, build: Builder, inner: "Form | None" = None) -> QWidget:
        """A part that is there only while it is wanted, and is not built until then."""
        holder, form = VBox(), inner or Form(self.subject, self.model, self.path)
        holder.hide()

        def redraw(numbers: Numbers) -> None:
            if wanted(numbers):
                if not holder.box.count():
                    holder.box.addWidget(build(form))
                form.refresh(numbers)
                holder.show()
            elif not holder.isHidden():
                _put_away(holder)

        self.watch(redraw)
        return holder

    def flow(self, parts: Sequence[tuple[Wanted, Builder]]) -> QWidget:
        """Such parts in a line that wraps."""
        return Flow(*(self.when(wanted, build) for wanted, build in parts))

    def rows(self, field: str, build: Builder, empty: str = "") -> "Rows":
        rows = Rows(self.subject, (*self.path, field), build, empty)
        self.watch(rows.refresh)
        return rows

    def listing(self, field: str, build: Builder, add: str, blank: Frozen, empty: str = "") -> QWidget:
        """The rows of a list, and a button that adds `blank` to it."""
        rows, path = self.rows(field, build, empty), (*self.path, field)

        def append() -> None:
            self.subject.change(lambda sheet: written(sheet, path, (*read(sheet, path), blank)))
            rows.focus_last()

        adder = button(add, "flat", "plus")
        adder.clicked.connect(append)
        return VBox(rows, HBox(adder, None), spacing=4)

    def remover(self, name: str) -> QToolButton:
        """The button that takes this form's row out of its list."""
        path, place = self.path[:-1], int(self.path[-1])

        def without(sheet: Sheet) -> Any:
            return written(sheet, path, tuple(each for n, each in enumerate(read(sheet, path)) if n != place))

        def take_out() -> None:
            self.subject.finishing.emit()
            self.subject.switched.emit()  # The rows below now stand for other entries.
            self.subject.change(without)

        remove = tool_button("close", name)
        remove.clicked.connect(take_out)
        return remove


class Rows(QWidget):
    """A form for each entry of a list. Rows no longer needed are hidden, to serve the next creature."""

    def __init__(self, subject: Subject, path: Path, build: Builder, empty: str) -> None:
        super().__init__()
        self.box = vbox(on=self, spacing=4)
        self._subject, self._path, self._build = subject, path, build
        self._rows: dict[tuple[int, type[Frozen]], tuple[Form, QWidget]] = {}
        self._shown: list[tuple[int, type[Frozen]]] = []
        self._empty = label(empty, "muted", wrap=True)
        self.box.addWidget(self._empty)
        self.order: Callable[[Any], int] | None = None  # None: that of the list

    def refresh(self, numbers: Numbers) -> None:
        wanted = list(enumerate(map(type, read(numbers.sheet, self._path))))
        self._empty.setVisible(not wanted and bool(self._empty.text()))
        before, self._shown = self._shown, wanted
        for key in set(before) - set(wanted):
            _put_away(self._rows[key][1])
        for key in wanted:
            form, widget = self._rows.get(key) or self._made(*key)
            form.refresh(numbers)
            if key not in before:
                widget.show()
        if self.order:
            self._sort([self.order(entry) for entry in read(numbers.sheet, self._path)])

    def open_last(self) -> None:
        if self._shown:
            self._rows[self._shown[-1]][0].open_details()
        self.focus_last()

    def _sort(self, ranks: list[int]) -> None:
        for place, key in enumerate(sorted(self._shown, key=lambda key: ranks[key[0]])):
            if self.box.indexOf(widget := self._rows[key][1]) != place:
                self.box.removeWidget(widget)
                self.box.insertWidget(place, widget)

    def focus_last(self) -> None:
        if self._shown:
            focus_first_field(self._rows[self._shown[-1]][1])

    def _made(self, place: int, model: type[Frozen]) -> tuple[Form, QWidget]:
        form = Form(self._subject, model, (*self._path, place))
        widget = self._build(form)
        self.box.insertWidget(sum(other < place for other, _ in self._rows), widget)
        self._rows[place, model] = form, widget
        return form, widget


def _put_away(widget: QWidget) -> None:
    # Its path is gone, so what was being typed in it must not be committed.
    for line in widget.findChildren(LineEditor):
        line.revert()
    for prose in widget.findChildren(Prose):
        prose.revert()
    widget.hide()
