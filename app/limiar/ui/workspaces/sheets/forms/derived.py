"""Derived numbers on the sheet. Each opens into its terms, with a field for the GM's adjustment."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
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
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.explain.popover import explain_all
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject
from limiar.ui.workspaces.sheets.forms.looks import Look, SheetTile
from limiar.ui.workspaces.sheets.rolling import Roll

Source: TypeAlias = Callable[[Numbers], Breakdown | None]

_CORNER = 15


class Reading(NamedTuple):
    text: str = NOTHING
    parts: Sequence[tuple[str, Breakdown]] = ()  # each under its title
    feet: bool = False


def _corner(widget: QWidget) -> QRect:
    """Where a number that rolls has the chevron that opens its terms."""
    left = widget.width() - _CORNER
    if isinstance(widget, QLabel) and widget.alignment() & Qt.AlignmentFlag.AlignLeft:
        left = min(left, widget.fontMetrics().horizontalAdvance(widget.text()) + 2 * widget.margin())
    return QRect(left, 0, _CORNER, widget.height() if isinstance(widget, QLabel) else 26)


def _asks_for_terms(widget: QWidget, event: QMouseEvent) -> bool:
    return event.button() == Qt.MouseButton.LeftButton and _corner(widget).contains(
        event.position().toPoint()
    )


def _paint_chevron(widget: QWidget) -> None:
    corner = _corner(widget)
    art = pixmap("chevron-down", 10, colors().muted, widget.devicePixelRatioF())
    with QPainter(widget) as painter:
        painter.drawPixmap(corner.left() + 1, corner.center().y() - 4, art)


class Figure(QLabel):
    """A number in a table: a tile without the frame. One that `rolls` works like a RollingTile."""

    clicked = Signal()
    terms_wanted = Signal()
    rolls = False
    wraps = False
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
            self._wrap_if_needed()
            if self.toolTip():
                set_rich_tooltip(self, reading_html(reading) if self.underMouse() else "")
            self.setAccessibleDescription(reading.text)
            if had_terms == bool(reading.parts):
                return
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if reading.parts else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if reading.parts else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap_if_needed()

    def _wrap_if_needed(self) -> None:
        # One label that may wrap makes every layout above it much slower.
        if self.wraps:
            room = self.contentsRect().width() - 2 * self.margin()
            if (needed := self.fontMetrics().horizontalAdvance(self.text()) >= room) != self.wordWrap():
                self.setWordWrap(needed)

    def enterEvent(self, event: QEnterEvent) -> None:
        set_rich_tooltip(self, reading_html(self.reading))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if _asks_for_terms(self, event):
            self.terms_wanted.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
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
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colors().text if self.hasFocus() else colors().hover)
                painter.setBrush(colors().hover)
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        super().paintEvent(event)
        if self.rolls and self.reading.parts:
            _paint_chevron(self)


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
    roll: Roll | None = None,
) -> Figure:
    widget = Figure(name)
    widget.rolls = roll is not None
    form.watch(lambda numbers: widget.show_reading(read(numbers)))
    _connect(widget, form.subject, read, adjust, roll)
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
        _open_terms(widget, subject, read, adjust)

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


def _open_terms(
    anchor: QWidget, subject: Subject, read: Callable[[Numbers], Reading], adjust: Binding[Numbers] | None
) -> None:
    subject.finishing.emit()
    numbers = subject.numbers
    if numbers is None or not (reading := read(numbers)).parts:
        return
    popover = explain_all(anchor, reading.parts, feet=reading.feet)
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
