"""The panel that shows a number's terms."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from limiar.model.breakdown import Breakdown
from limiar.ui.kit.popover import Popover
from limiar.ui.text.breakdowns import TERMS_WIDTH, breakdown_html, breakdown_line


def explain(
    anchor: QWidget, title: str, breakdown: Breakdown, rect: QRect | None = None, *, feet: bool = False
) -> Popover:
    """Open beside `anchor`, or beside `rect` within it. With `feet`, the values are distances."""
    return explain_all(anchor, [(title, breakdown)], rect, feet=feet)


def explain_all(
    anchor: QWidget,
    numbers: Sequence[tuple[str, Breakdown]],
    rect: QRect | None = None,
    *,
    feet: bool = False,
) -> Popover:
    QToolTip.hideText()
    popover = Popover(anchor)
    popover.setAccessibleName(", ".join(title for title, _ in numbers))
    for title, breakdown in numbers:
        terms = QLabel()
        terms.setTextFormat(Qt.TextFormat.RichText)
        terms.setWordWrap(True)
        terms.setFixedWidth(TERMS_WIDTH)
        terms.setText(breakdown_html(title, breakdown, feet=feet))
        terms.setAccessibleName(title)
        terms.setAccessibleDescription(breakdown_line(breakdown))
        terms.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        popover.body.addWidget(terms)
    popover.popup(rect)
    return popover
