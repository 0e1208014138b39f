"""The roster beside the sheet of the selected creature."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from limiar.ui.desk import Desk


class SheetsWorkspace(QWidget):
    print_wanted = Signal(list)  # creature ids

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk

    def show_creature(self, creature_id: str) -> None:
        self._desk.select([creature_id])
