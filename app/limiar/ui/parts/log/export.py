"""The log as plain text, in the current language."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from limiar.model.events import Event
from limiar.storage import files
from limiar.storage.errors import StorageError
from limiar.text.events import entry_at
from limiar.text.language import translate
from limiar.text.spans import spans_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.file_dialogs import ask_where_to_save

_INDENT = "    "


def log_text(events: Sequence[Event]) -> str:
    """Rounds stand apart, and whatever goes on from the line above is indented."""
    lines = []
    for position in range(len(events)):
        entry = entry_at(events, position)
        if not entry.spans:
            continue
        text = spans_text(entry.spans).replace("\n", "\n" + _INDENT).replace("\N{NO-BREAK SPACE}", " ")
        if entry.rank == "heading":
            text = f"\n== {text} =="
        lines.append((_INDENT if entry.rank == "detail" else "") + text + "\n")
    return "".join(lines).lstrip("\n")


def export_log(parent: QWidget, desk: Desk) -> None:
    title, kinds = translate("LogExport", "Export the log"), translate("LogExport", "Text files (*.txt)")
    ask_where_to_save(
        parent, title, kinds, translate("LogExport", "log.txt"), partial(_write, parent, desk, title)
    )


def _write(parent: QWidget, desk: Desk, title: str, path: Path) -> None:
    try:
        files.replace(path, [log_text(desk.table.paged_log).replace("\n", os.linesep).encode()])
    except StorageError as error:
        text = translate("LogExport", "The log could not be written to {path} ({cause}). Try another folder.")
        message = QMessageBox(
            QMessageBox.Icon.Warning, title, text.format(path=path, cause=error.detail), parent=parent
        )
        message.setTextFormat(Qt.TextFormat.PlainText)
        message.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        message.open()
