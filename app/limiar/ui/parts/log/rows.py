"""The log's rows: following the table, scrolling and painting."""

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSignalBlocker, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from limiar.text.language import translate
from limiar.text.units import current_units
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.log.model import LogModel
from limiar.ui.parts.log.paragraph import Paragraph

_PARAGRAPHS_KEPT = 128
_STYLE = """
QTableView { background: transparent; border: 0; padding: 0; }
QScrollBar::handle:disabled { background: transparent; }
"""


class LogRows(QTableView):
    """A table of one column, since a list view would measure every row. Only rows in sight are measured."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._log = LogModel(self)
        self._paragraphs: dict[int, Paragraph] = {}
        self._look: object = None
        self._following = True
        self._fitting = False
        self._top = 0
        self.setModel(self._log)
        self.setAccessibleName(translate("LogView", "Log"))
        self.setAccessibleDescription(translate("LogView", "Enter opens the numbers of an entry."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(_STYLE)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the heights that call for it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self._log.rowsRemoved.connect(self._forget)
        self._log.rowsInserted.connect(self._forget)
        desk.changed.connect(self._catch_up)

    def _catch_up(self) -> None:
        if not self.isVisible():
            return
        self._fitting = True
        changed = self._log.follow(self._desk.table)
        self._fitting = False
        if changed:
            self._fit()

    def show_start(self) -> None:
        """For a log that is read from its beginning rather than followed."""
        self.verticalScrollBar().setValue(0)

    def _forget(self, _: QModelIndex, first: int) -> None:
        """From the entry before, which is worded by what follows it too."""
        self._paragraphs = {row: kept for row, kept in self._paragraphs.items() if row < first - 1}

    def _scrolled(self, value: int) -> None:
        if not self._fitting:
            # The rows of a lost page have no height, and are passed at once.
            bar, way = self.verticalScrollBar(), 1 if value > self._top else -1
            while 0 < value < bar.maximum() and not self._log.entry(value).spans:
                value += way
            self._fitting = True
            bar.setValue(value)
            self._following = value == bar.maximum()
            self._fit()

    def _fit(self) -> None:
        """Measure the last page, which sets the scroll bar's range, and the page in sight."""
        self._fitting = True
        look = self.viewport().width(), current_units(), colors()
        if look != self._look:
            self._look = look
            self._paragraphs.clear()
        for row in list(self._paragraphs)[:-_PARAGRAPHS_KEPT]:
            del self._paragraphs[row]
        count = len(self._log.events)
        self._measure(range(count - 1, -1, -1))
        self.executeDelayedItemsLayout()  # which new rows ask for, and would cost a second repaint
        self.updateGeometries()
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)
        if self._following:
            bar.setValue(bar.maximum())
        else:
            self._measure(range(bar.value(), count))
        self._following, self._top = bar.value() == bar.maximum(), bar.value()
        if self._following and bar.maximum():
            self.verticalHeader().setOffsetToLastSection()
        else:
            self.verticalHeader().setOffsetToSectionPosition(bar.value())
        self._fitting = False
        self.viewport().update()

    def _measure(self, rows: range) -> None:
        room = self.viewport().height()
        for row in rows:
            height = self._paragraph(row).height
            if self.rowHeight(row) != height:
                # Told of this, the view would lay out and repaint again a frame later.
                with QSignalBlocker(self.verticalHeader()):
                    self.setRowHeight(row, height)
            room -= height
            if room < 0:
                return

    def _paragraph(self, row: int) -> Paragraph:
        if row not in self._paragraphs:
            self._paragraphs[row] = Paragraph(self._log.entry(row), self.viewport().width())
        return self._paragraphs[row]

    def _selected_rows(self) -> list[range]:
        selection = self.selectionModel().selection()
        return [range(part.top(), part.bottom() + 1) for part in map(selection.at, range(selection.count()))]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitting = True
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colors(), self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, theme.panel)
            if not self._log.events:
                painter.setPen(theme.muted)
                hint = translate(
                    "LogView", "Nothing has happened yet. Start the fight, and each roll is explained here."
                )
                painter.drawText(area.adjusted(2, 6, -2, 0), Qt.TextFlag.TextWordWrap, hint)
                return
            picked = self._selected_rows()
            current = self.currentIndex().row() if self.hasFocus() else -1
            for row in range(max(0, self.rowAt(0)), len(self._log.events)):
                top = self.rowViewportPosition(row)
                if top > area.bottom():
                    return
                paragraph = self._paragraph(row)
                if not paragraph.height:
                    continue
                rect = QRect(0, top, area.width(), paragraph.height).adjusted(
                    0, max(0, paragraph.gap - 2), 0, 0
                )
                if any(row in rows for rows in picked):
                    painter.fillRect(rect, theme.selected)
                    paragraph.paint(painter, QPoint(0, top))
                else:
                    painter.drawPixmap(0, top, paragraph.picture(self.devicePixelRatioF()))
                if row == current:
                    painter.setPen(theme.disabled)
                    painter.drawRect(rect.adjusted(0, 0, -1, -1))
