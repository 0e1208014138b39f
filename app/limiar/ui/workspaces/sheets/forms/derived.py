"""Derived numbers on the sheet. Each opens into its terms, with a field for the GM's adjustment."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from limiar.model.breakdown import Breakdown
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import NOTHING
from limiar.text.language import translate
from limiar.text.units import distance_text
from limiar.ui.kit.forms.boxes import narrow
from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.keys import ENTER
from limiar.ui.kit.labels import label, set_rich_tooltip
from limiar.ui.kit.layouts import HBox
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.parts.explain.popover import explain_all
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject
from limiar.ui.workspaces.sheets.forms.looks import Look, SheetTile, paint_frame
from limiar.ui.workspaces.sheets.rolling import Roll

Source: TypeAlias = Callable[[Numbers], Breakdown | None]


class Reading(NamedTuple):
    text: str = NOTHING
    parts: Sequence[tuple[str, Breakdown]] = ()  # each under its title
    feet: bool = False


class Figure(QLabel):
    """A number in a line: a tile without the frame."""

    clicked = Signal()
    terms_wanted = Signal()
    reading = Reading("")

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMargin(4)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_reading(self, reading: Reading) -> None:
        if reading != self.reading:
            had_terms, self.reading = bool(self.reading.parts), reading
            self.setText(reading.text)
            if self.toolTip():
                set_rich_tooltip(self, reading_html(reading) if self.underMouse() else "")
            self.setAccessibleDescription(reading.text)
            if had_terms == bool(reading.parts):
                return
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if reading.parts else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if reading.parts else Qt.CursorShape.ArrowCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        set_rich_tooltip(self, reading_html(self.reading))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self.clicked.emit()
        elif event.key() == Qt.Key.Key_Down:
            self.terms_wanted.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reading.parts and (self.hasFocus() or self.underMouse()):
            with QPainter(self) as painter:
                paint_frame(painter, self.rect(), focused=self.hasFocus())
        super().paintEvent(event)


def total(name: str, source: Source, wording: Callable[[int], str] = str) -> Callable[[Numbers], Reading]:
    def reading(numbers: Numbers) -> Reading:
        number = source(numbers)
        return (
            Reading()
            if number is None
            else Reading(wording(number.total), ((name, number),), wording is distance_text)
        )

    return reading


def tile(
    form: SheetForm,
    name: str,
    read: Callable[[Numbers], Reading],
    adjust: Binding[Numbers] | None = None,
    *,
    feet: bool = False,
    roll: Roll | None = None,
    look: Look = "boxed",
) -> QWidget:
    widget = SheetTile(name, look, feet=feet, rolls=roll is not None)

    def redraw(numbers: Numbers) -> None:
        text, parts, _ = read(numbers)
        widget.show_number(text, parts[0][1] if parts else None)

    form.watch(redraw)
    # Its own panel has the terms alone.
    widget.clicked.disconnect()
    _connect(widget, form.subject, read, adjust, roll)
    return widget


def figure(
    form: SheetForm,
    name: str,
    read: Callable[[Numbers], Reading],
    adjust: Binding[Numbers] | None = None,
) -> Figure:
    widget = Figure(name)
    form.watch(lambda numbers: widget.show_reading(read(numbers)))
    _connect(widget, form.subject, read, adjust, None)
    return widget


def reading_html(reading: Reading) -> str:
    return "<p></p>".join(breakdown_html(title, number, feet=reading.feet) for title, number in reading.parts)


def _connect(
    widget: SheetTile | Figure,
    subject: Subject,
    read: Callable[[Numbers], Reading],
    adjust: Binding[Numbers] | None,
    roll: Roll | None,
) -> None:
    def terms() -> None:
        open_terms(widget, subject, read, adjust)

    def click() -> None:
        subject.finishing.emit()
        if roll is None:
            terms()
        elif (numbers := subject.numbers) and read(numbers).text != NOTHING:
            roll(subject, numbers, widget)

    widget.clicked.connect(click)
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(terms)
    widget.terms_wanted.connect(terms)


def open_terms(
    anchor: QWidget,
    subject: Subject,
    read: Callable[[Numbers], Reading],
    adjust: Binding[Numbers] | None,
    rect: QRect | None = None,
) -> None:
    subject.finishing.emit()
    numbers = subject.numbers
    if numbers is None or not (reading := read(numbers)).parts:
        return
    popover = explain_all(anchor, reading.parts, rect, feet=reading.feet)
    if adjust:
        name = translate("Sheets", "Your adjustment")
        editor = LineEditor(subject, adjust, name)
        editor.refresh(numbers)
        editor.entered.connect(popover.close)
        popover.closed.connect(editor.commit)
        popover.body.addWidget(line := HBox(label(name, "muted"), None, narrow(editor, 64)))
        line.show()
        popover.adjustSize()
        editor.setFocus(Qt.FocusReason.TabFocusReason)
