"""Several lines of the GM's text, saved while they are typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from limiar.model.base import MAX_TEXT
from limiar.model.commands import Command
from limiar.text.figures import length_problem
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import is_history_key
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox

_SAVE_MS = 700


class Prose(QWidget):
    """`command` gives the edit that writes a text, if it can be written now. One sitting is one undo."""

    def __init__(self, desk: Desk, name: str, lines: int, command: Callable[[str], Command | None]) -> None:
        super().__init__()
        self._desk, self._command, self._kept = desk, command, ""
        self._sitting: Command | None = None  # the last edit since the box was entered
        self.problem = label(role="error", wrap=True)
        self.box = QPlainTextEdit()
        self.box.setAccessibleName(name)
        self.box.setPlaceholderText(name)
        self.box.setTabChangesFocus(True)
        self.box.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 22)
        self._due = QTimer(self, singleShot=True, interval=_SAVE_MS)
        self._due.timeout.connect(self._save)
        self.box.textChanged.connect(self._save_soon)
        self.box.installEventFilter(self)
        edits_campaign(self)
        vbox(self.box, self.problem, on=self)
        self.problem.hide()

    def show_text(self, text: str) -> None:
        """Leaves alone what is being typed."""
        if text != self._kept:
            self._kept = text
            if not self._typed:
                self.revert()

    def revert(self) -> None:
        if self.box.toPlainText() != self._kept:
            self.box.setPlainText(self._kept)
        self._sitting = None
        self._settle()

    def finish(self) -> None:
        self._save()
        self._sitting = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.finish()
        # With nothing typed, Ctrl+Z is the window's undo and not the box's.
        return is_history_key(event) and not (self._typed or self._sitting)

    @property
    def _typed(self) -> bool:
        return self.box.document().isModified()

    def _save_soon(self) -> None:
        if not self._due.isActive():  # A steady typist must not put it off for ever.
            self._due.start()

    def _save(self) -> None:
        if not self._typed:
            return
        text = self.box.toPlainText().strip()
        if len(text) > MAX_TEXT:
            self.problem.setText(length_problem(MAX_TEXT))
            self.problem.show()
        elif text == self._kept.strip():
            self._settle()
        elif command := self._command(text):
            kept, earlier = self._kept, self._sitting
            self._kept, self._sitting = text, command
            self._settle()  # First, since those who hear of the edit may ask it to finish again.
            if not self._desk.submit(command, instead_of=earlier):
                self._kept, self._sitting = kept, earlier
                self.box.document().setModified(True)

    def _settle(self) -> None:
        self._due.stop()
        self.box.document().setModified(False)
        self.problem.hide()
