"""The log: it follows the fight, and every number in it opens into its terms."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip

from limiar.model.breakdown import Breakdown
from limiar.text.language import translate
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.rich_text import breakdown_html
from limiar.ui.parts.explain.popover import explain, explain_all
from limiar.ui.parts.log.rows import LogRows


class LogView(LogRows):
    # Opening numbers

    def places(self, row: int) -> list[tuple[QRect, tuple[str, Breakdown]]]:
        """A row's numbers that open, and where they are in the viewport."""
        top = self.rowViewportPosition(row)
        return [(rect.adjusted(-3, top, 3, top), number) for rect, number in self._paragraph(row).places()]

    def _number_at(self, point: QPoint) -> tuple[QRect, tuple[str, Breakdown]] | None:
        row = self.rowAt(point.y())
        places = self.places(row) if row >= 0 else []
        return next((place for place in places if place[0].contains(point)), None)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (found := self._number_at(event.pos())):
            rect, number = found
            QToolTip.showText(event.globalPos(), breakdown_html(*number), self.viewport(), rect)
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._number_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            found := self._number_at(event.position().toPoint())
        ):
            rect, (title, breakdown) = found
            explain(self.viewport(), title, breakdown, rect)
        else:
            super().mousePressEvent(event)

    # Keys and copying

    def event(self, event: QEvent) -> bool:
        # While the log has the focus, its keys come before the window's shortcuts.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._takes(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def _takes(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Copy):
            return True
        return is_enter(event) and bool(self._current_numbers())

    def _current_numbers(self) -> list[tuple[str, Breakdown]]:
        row = self.currentIndex().row()
        return self._paragraph(row).numbers if row >= 0 else []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self._takes(event):
            self._open_current()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and self._log.events:
            row = 0 if event.key() == Qt.Key.Key_Home else len(self._log.events) - 1
            self.setCurrentIndex(self._log.index(row))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: it would word the whole log at each letter."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The keyboard starts at an entry in sight, not at the oldest or wherever it last was.
        in_sight = self.visualRect(self.currentIndex()).intersects(self.viewport().rect())
        if self._log.events and not in_sight and event.reason() != Qt.FocusReason.MouseFocusReason:
            row = self.rowAt(self.viewport().height() - 1)
            last_in_sight = self._log.index(row if row >= 0 else len(self._log.events) - 1)
            self.selectionModel().setCurrentIndex(last_in_sight, QItemSelectionModel.SelectionFlag.NoUpdate)
        super().focusInEvent(event)

    def _open_current(self) -> None:
        explain_all(self.viewport(), self._current_numbers(), self.visualRect(self.currentIndex()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from limiar.ui.parts.log.export import export_log  # not needed to start

        choices = []
        if self._current_numbers():
            choices.append(Choice(translate("LogView", "Explain the numbers"), self._open_current))
        if self.selectionModel().hasSelection():
            choices.append(Choice(translate("LogView", "Copy"), self.copy))
        if self._log.events:
            choices.append(Choice(translate("LogView", "Copy the whole log"), self.copy_all))
            choices.append(
                Choice(translate("LogView", "Export the log…"), partial(export_log, self, self._desk))
            )
            open_menu(self, choices, event.globalPos())

    def copy(self) -> None:
        self._copy(sorted({row for rows in self._selected_rows() for row in rows}))

    def copy_all(self) -> None:
        self._copy(range(len(self._log.events)))

    def _copy(self, rows: Sequence[int]) -> None:
        if rows:
            QGuiApplication.clipboard().setText("\n".join(self._log.text(row) for row in rows))
