"""What the Bestiary's two pages share: a list beside a stat block."""

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import set_role

_SIDE_WIDTH = 400
_WIDEST_BLOCK = 980  # any wider, and the eye loses the way from a weapon to its numbers


def side_by_side(page: QWidget, left: QVBoxLayout, right: QVBoxLayout) -> None:
    side, main = QFrame(), QWidget()
    set_role(side, "panel")
    side.setFixedWidth(_SIDE_WIDTH)
    main.setMaximumWidth(_WIDEST_BLOCK)
    row = hbox(side, divider(vertical=True), on=page, spacing=0)
    row.addStretch()
    row.addWidget(main, 1)
    row.addStretch()
    for holder, column, margin in ((side, left, 12), (main, right, 20)):
        column.setContentsMargins(margin, 12, 12, 10)
        column.setSpacing(8)
        holder.setLayout(column)
