"""Moving the focus in reading order, whatever the order in which the widgets were made."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QScrollArea, QWidget

from limiar.ui.kit.layouts import laid_out

_LAYOUT_MS = 10
_FIELDS_FIRST = "fields_first"


class Page(QScrollArea):
    """Scrolls up and down. Rows and folds come and go, so it sets the tab order when Tab is pressed."""

    traversing = Signal()  # the focus is about to move on, maybe to a part that is out of sight

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.traversing.emit()
        for first, second in pairwise(_stops(self._content)):
            if first.nextInFocusChain() is not second:
                QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)


def fields_first(part: QWidget) -> QWidget:
    """Tab runs through the fields of `part`, so that a row of values can be typed, and then its totals."""
    part.setProperty(_FIELDS_FIRST, True)
    return part


def focus_field_after(widget: QWidget) -> None:
    """What Enter does: on to the next thing to type, past the totals and buttons that Tab stops at."""
    if page := _page_of(widget):
        page.traversing.emit()
        fields = _fields(page.widget() or page)
        if widget in fields[:-1]:
            _focus(fields[fields.index(widget) + 1])


def focus_row_after(widget: QWidget) -> None:
    """On to the next row of values that `fields_first` marks, past whatever lies between."""
    if page := _page_of(widget):
        fields = _fields(page.widget() or page)
        later = fields[fields.index(widget) + 1 :] if widget in fields else []
        if first := next(filter(_is_in_row, later), None):
            _focus(first)


def _is_in_row(widget: QWidget | None) -> bool:
    return widget is not None and (bool(widget.property(_FIELDS_FIRST)) or _is_in_row(widget.parentWidget()))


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
    return list(filter(_is_field, _stops(part)))


def _is_field(widget: QWidget) -> bool:
    return isinstance(widget, QLineEdit | QComboBox)


def _stops(part: QWidget) -> list[QWidget]:
    if part.isHidden():
        return []
    if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return [part]
    stops = [stop for child in laid_out(part) for stop in _stops(child)]
    return sorted(stops, key=lambda stop: not _is_field(stop)) if part.property(_FIELDS_FIRST) else stops
