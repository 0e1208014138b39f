"""What the Bestiary's two pages share: a list beside a stat block."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from limiar.ui.kit.labels import divider
from limiar.ui.kit.theme import set_role

_SIDE_WIDTH = 400
_WIDEST_BLOCK = 1100


def side_by_side(page: QWidget, left: QVBoxLayout, right: QVBoxLayout) -> None:
    side, main = QFrame(), QWidget()
    set_role(side, "panel")
    side.setFixedWidth(_SIDE_WIDTH)
    main.setMaximumWidth(_WIDEST_BLOCK)
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(side)
    row.addWidget(divider(vertical=True))
    row.addWidget(main, 1)
    row.addStretch()
    for holder, column, margin in ((side, left, 12), (main, right, 20)):
        column.setContentsMargins(margin, 12, 12, 10)
        column.setSpacing(8)
        holder.setLayout(column)
