"""What the Bestiary's two pages share: a list beside a stat block, and keys of their own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from limiar.ui.kit.theme import set_role

_SIDE_WIDTH = 400
_WIDEST_BLOCK = 1100


def side_by_side(page: QWidget, left: QVBoxLayout, right: QVBoxLayout) -> None:
    side, line, main = QFrame(), QFrame(), QWidget()
    set_role(line, "divider")
    line.setFixedWidth(1)
    set_role(side, "panel")
    side.setFixedWidth(_SIDE_WIDTH)
    main.setMaximumWidth(_WIDEST_BLOCK)
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(side)
    row.addWidget(line)
    row.addWidget(main, 1)
    row.addStretch()
    for holder, column, margin in ((side, left, 12), (main, right, 20)):
        column.setContentsMargins(margin, 12, 12, 10)
        column.setSpacing(8)
        holder.setLayout(column)


def bind(widget: QWidget, act: Callable[[], object], *keys: str) -> None:
    shortcut = QShortcut(widget)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)
