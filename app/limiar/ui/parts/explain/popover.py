"""The panel that shows a number's terms."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from limiar.model.breakdown import Breakdown
from limiar.text.breakdowns import breakdown_line
from limiar.text.rule_links import for_source
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.rich_text import TERMS_WIDTH, breakdown_html
from limiar.ui.kit.rule_links import show_rule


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
        popover.body.addWidget(_Terms(title, breakdown, feet=feet))
    popover.popup(rect)
    return popover


class _Terms(QLabel):
    """Each term is a link to its rule, by click or by Tab and Enter."""

    def __init__(self, title: str, breakdown: Breakdown, *, feet: bool) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setFixedWidth(TERMS_WIDTH)
        self.setText(breakdown_html(title, breakdown, feet=feet, link=lambda term: for_source(term.source)))
        self.setAccessibleName(title)
        self.setAccessibleDescription(breakdown_line(breakdown, feet=feet))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.linkActivated.connect(self._open_rule)

    def _open_rule(self, entry_id: str) -> None:
        show_rule(self, entry_id)
