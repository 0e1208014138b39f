"""The widgets that edit one bound value. Each shows it with `refresh`, and submits it when the GM is done."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeAlias

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QSizePolicy

from limiar.text.figures import NOTHING
from limiar.text.language import by_name
from limiar.ui.kit.buttons import escape_mnemonic
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.forms.source import Binding, Shown, Source
from limiar.ui.kit.forms.typed import TypingError, as_text, as_value
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import is_enter, is_history_key
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.theme.theme import colors

Naming: TypeAlias = Callable[[Any], str]
Options: TypeAlias = Callable[[Shown], Sequence[tuple[Any, str]]]  # each a value and its name

_LONGEST_UNSORTED = 12  # a short list has an order of its own, such as that of the sizes


def named(choices: Sequence[str], naming: Naming) -> list[tuple[Any, str]]:
    pairs = [(choice, naming(choice)) for choice in choices]
    return by_name(pairs) if len(pairs) > _LONGEST_UNSORTED else pairs


class LineEditor(Field, Generic[Shown]):
    """Commits on Enter or on leaving; Esc takes the typing back. Text left untouched is never written."""

    entered = Signal()
    _text = ""  # of the value that is stored

    def __init__(self, subject: Source[Shown], binding: Binding[Shown], name: str) -> None:
        super().__init__(NOTHING if binding.shape.optional else "", name)
        self._subject, self._binding = subject, binding
        self.setMaxLength(2**31 - 1)  # Qt's default would cut a long paste short without a word.
        if binding.shape.holds not in ("text", "words"):
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if not subject.is_draft:
            edits_campaign(self)
        subject.finishing.connect(self.commit)
        subject.switched.connect(self.revert)

    def refresh(self, shown: Shown) -> None:
        text = as_text(self._binding.shape_in(shown), self._binding.read(shown))
        if text != self._text:
            untouched = self.text() == self._text
            self._text = text
            if untouched:
                self.revert()

    def revert(self) -> None:
        if self.text() != self._text:
            self.setText(self._text)
            self.setCursorPosition(0)
            if self.hasFocus():
                self.selectAll()
        self.setModified(False)

    def commit(self) -> None:
        if self.text() == self._text:
            self.setModified(False)
            return
        if self._subject.redrawing or not (shown := self._subject.shown):
            return
        try:
            self._binding.read(shown)
        except (LookupError, AttributeError):  # its row was undone while it was out of sight
            self.revert()
            return
        try:
            value = as_value(self._binding.shape_in(shown), self.text())
        except TypingError as error:
            if str(error) != self.error():
                self.show_error(str(error))
            return
        self._subject.set(self._binding, value)
        self.refresh(self._subject.shown or shown)
        self.revert()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self)  # Only now, or every move and paint would pass through Python.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # With nothing typed, Ctrl+Z is the window's undo and not the field's.
        return is_history_key(event) and self.text() == self._text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.commit()
            if self._subject.is_draft:
                event.ignore()
            elif not self.error():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape and self.text() != self._text:
            self.revert()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.removeEventFilter(self)
        super().focusOutEvent(event)
        self.commit()


class FlagEditor(QCheckBox, Generic[Shown]):
    def __init__(self, subject: Source[Shown], binding: Binding[Shown], name: str) -> None:
        super().__init__(escape_mnemonic(name))
        self._subject, self._binding = subject, binding
        self.setAccessibleName(name)
        self.clicked.connect(self._commit)

    def refresh(self, shown: Shown) -> None:
        self.setChecked(self._binding.read(shown))

    def _commit(self) -> None:
        self._subject.set(self._binding, self.isChecked())


class ChoiceEditor(ComboBox, Generic[Shown]):
    entered = Signal()

    def __init__(
        self, subject: Source[Shown], binding: Binding[Shown], name: str, options: Options[Shown]
    ) -> None:
        super().__init__(name)
        self._subject, self._binding, self._options = subject, binding, options
        self._offered: Sequence[tuple[Any, str]] = ()
        self.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._commit)

    def refresh(self, shown: Shown) -> None:
        if (offered := self._options(shown)) != self._offered:
            self._offered = offered
            self.clear()
            self.addItems([name for _, name in offered])
        value = self._binding.read(shown)
        self.setCurrentIndex(next((row for row, (key, _) in enumerate(offered) if key == value), -1))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self._subject.is_draft:
            event.ignore()
        elif is_enter(event):
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _commit(self, row: int) -> None:
        self._subject.set(self._binding, self._offered[row][0])


class _TickMenu(QMenu):
    """Stays open while its entries are ticked, by a click or by Space."""

    _pressed = False  # A long one opens under the pointer, and gets the release of the click that opened it.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.rect().contains(event.position().toPoint())
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if not (action := self.actionAt(event.position().toPoint())):
            super().mouseReleaseEvent(event)
        elif pressed:
            action.trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (action := self.activeAction()):
            action.trigger()
        else:
            super().keyPressEvent(event)


class ChoicesEditor(QPushButton, Generic[Shown]):
    """Lists what is ticked, and opens a menu of all that can be."""

    def __init__(
        self, subject: Source[Shown], binding: Binding[Shown], name: str, options: Options[Shown]
    ) -> None:
        super().__init__(NOTHING)
        self._subject, self._binding, self._options = subject, binding, options
        self._names: dict[str | None, str] = {}  # under None, what it says with nothing ticked
        self._ticked: tuple[str, ...] = ()
        self._menu = _TickMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        theme = colors()
        self.setStyleSheet(
            f"QPushButton {{ background: {theme.background.name()}; text-align: left; }}"
            f"QPushButton:!focus {{ border-color: {theme.empty.name()}; }}"
        )
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self, shown: Shown) -> None:
        now = self._binding.read(shown), dict(self._options(shown))
        if now != (self._ticked, self._names):
            self._ticked, self._names = now
            self._relabel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._relabel()

    def _relabel(self) -> None:
        text = ", ".join(self._names[choice] for choice in self._ticked) or self._names.get(None, "")
        shown = self.fontMetrics().elidedText(text or NOTHING, Qt.TextElideMode.ElideRight, self.width() - 44)
        self.setText(f"  {escape_mnemonic(shown)}")  # Qt ignores the padding of a button that has a menu.
        set_tooltip(self, text)

    def _fill(self) -> None:
        self._menu.clear()
        for choice, name in self._names.items():
            if choice is None:
                continue
            action = self._menu.addAction(escape_mnemonic(name), partial(self._toggle, choice))
            action.setCheckable(True)
            action.setData(choice)
        self._tick()

    def _toggle(self, choice: str) -> None:
        if len(toggled := self._toggled(choice)) >= self._binding.shape.least:
            self._subject.set(self._binding, toggled)
        self._tick()

    def _toggled(self, choice: str) -> tuple[str, ...]:
        return tuple(c for c in (*self._ticked, choice) if c != choice or choice not in self._ticked)

    def _tick(self) -> None:
        for action in self._menu.actions():
            action.setChecked(action.data() in self._ticked)
            action.setEnabled(len(self._toggled(action.data())) >= self._binding.shape.least)
