"""Moving the focus in reading order, whatever the order in which the widgets were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QScrollArea, QWidget

_LAYOUT_MS = 10


class Page(QScrollArea):
    """Scrolls up and down. Rows and folds come and go, so it sets the tab order when Tab is pressed."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def focusNextPrevChild(self, forward: bool) -> bool:
        for first, second in pairwise(_stops(self._content)):
            if first.nextInFocusChain() is not second:
                QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)


def focus_field_after(widget: QWidget) -> None:
    """What Enter does: on to the next thing to type, past the totals and buttons that Tab stops at."""
    if page := _page_of(widget):
        fields = _fields(page.widget() or page)
        if widget in fields[:-1]:
            _focus(fields[fields.index(widget) + 1])


def focus_first_field(part: QWidget) -> None:
    if fields := _fields(part):
        _focus(fields[0])


def _focus(field: QWidget) -> None:
    field.setFocus(Qt.FocusReason.TabFocusReason)
    reveal(field)


def reveal(widget: QWidget) -> None:
    """Scroll to a widget, once the page has made room for it."""
    if page := _page_of(widget):
        QTimer.singleShot(_LAYOUT_MS, widget, lambda: page.ensureWidgetVisible(widget, 0, 24))


def _page_of(widget: QWidget | None) -> Page | None:
    while widget is not None and not isinstance(widget, Page):
        widget = None if widget.isWindow() else widget.parentWidget()
    return widget


def _fields(part: QWidget) -> list[QWidget]:
    return [widget for widget in _stops(part) if isinstance(widget, QLineEdit | QComboBox)]


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif part is not None and not part.isHidden():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        else:
            yield from _stops(part.layout())
