"""Asking for files to open, or for one to save. Each returns at once, and calls `then` with the choice.

`kinds` is Qt's filter, such as "PDF files (*.pdf)". Without a `folder` they start in the GM's home.
"""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QSplitter, QWidget

from limiar.text.language import translate


def ask_for_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object], folder: Path | None = None
) -> None:
    dialog = _dialog(parent, title, kinds, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def ask_for_files(parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    dialog.open()


def ask_where_to_save(
    parent: QWidget, title: str, kinds: str, file_name: str, then: Callable[[Path], object]
) -> None:
    """Proposes `file_name`, whose suffix also goes to a name typed without one."""

    def ask(proposed: Path) -> None:
        dialog = _dialog(parent, title, kinds, proposed.parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(proposed.name)
        dialog.fileSelected.connect(lambda name: take(Path(name)))
        dialog.open()

    def take(typed: Path) -> None:
        path = typed if typed.suffix else typed.with_suffix(Path(file_name).suffix)
        # The desktop's dialog asks before replacing only the name that was typed.
        if path != typed and os.path.lexists(path):
            QTimer.singleShot(0, parent, lambda: ask(path))
        else:
            then(path)

    ask(Path.home() / file_name)


def _dialog(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder or Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Portuguese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Files", "&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Files", "Files of &type:"))
    if splitter := dialog.findChild(QSplitter):  # Qt's own dialog, whose list of places is too narrow to read
        splitter.setSizes([150, 450])
    return dialog
