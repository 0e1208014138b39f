"""The box that stat blocks are pasted into."""

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from limiar.importing import pasted
from limiar.importing.outcome import MAX_BYTES
from limiar.text.language import translate

_PAUSE_MS = 200


def clipboard_text() -> str:
    mime = QGuiApplication.clipboard().mimeData()
    return pasted(mime.text(), mime.html()) if mime else ""


class TextBox(QPlainTextEdit):
    """`pause` runs from each edit, and times out when the text is worth reading again."""

    overflowed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.setAccessibleName(translate("Import", "Stat block text"))
        self.setPlaceholderText(
            translate(
                "Import",
                "Paste Pathfinder stat blocks in English or Portuguese, from the web, a PDF or Hero Lab.",
            )
        )
        self.setTabChangesFocus(True)
        self.textChanged.connect(self.pause.start)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasHtml() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A huge paste is turned away before Qt spends seconds laying it out.

        The Paste button has read the clipboard already, so the keys pressed after it must not double it.
        """
        text = pasted(source.text(), source.html())
        if len(text) > MAX_BYTES:
            self.overflowed.emit()
        elif text.split() != self.toPlainText().split():
            self.insertPlainText(text)
            self.ensureCursorVisible()
