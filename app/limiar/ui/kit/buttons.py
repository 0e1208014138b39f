"""Buttons: with a dim hint of the key that presses them, an icon alone, or a row of which one is on."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QStylePainter,
    QToolButton,
)

from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.theme import icons
from limiar.ui.kit.theme.theme import colors, set_role, ui_font

_HINT_PX = 11
_HINT_GAP = 7
_HINT_PLACE = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ICON_SIZE = QSize(16, 16)


def escape_mnemonic(text: str) -> str:
    """Text for a button, tab or menu, where a lone `&` would vanish and become a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    """A push button that shows a key after its text. It only shows it: the screen binds the key."""

    def __init__(self) -> None:
        super().__init__()
        self._key_hint = ""
        self._hint_width = 0
        self.setIconSize(_ICON_SIZE)
        # Otherwise macOS lays it out by the margins of its native button.
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)

    def set_text(self, text: str) -> None:
        """Like `setText`, for plain text."""
        self.setText(escape_mnemonic(text))
        self.setAccessibleName(text)

    def set_key_hint(self, key_hint: str) -> None:
        if key_hint == self._key_hint:
            return
        self._key_hint = key_hint
        letters = QFontMetrics(ui_font(_HINT_PX)).horizontalAdvance(key_hint)
        self._hint_width = _HINT_GAP + letters if key_hint else 0
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        gaps = (2 if self._has_icon_and_text() else 0) + (4 if self.menu() else 0)
        return super().sizeHint() + QSize(self._hint_width + gaps, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        painter = QStylePainter(self)
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_PushButtonBevel, option)
            content = self.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self)
            option.rect = content.adjusted(0, 0, -self._hint_width, 0)
            if self._has_icon_and_text():
                option.text = "\N{HAIR SPACE}" + option.text  # Qt sets the text tight against the icon.
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)
            if self._key_hint:
                self._paint_hint(painter, content)

    def _paint_hint(self, painter: QStylePainter, content: QRect) -> None:
        color = colors().muted if self.isEnabled() else colors().disabled
        if self.isEnabled() and self.property("role") == "primary":
            color = QColor(colors().on_accent)
            color.setAlphaF(0.8)
        painter.setPen(color)
        painter.setFont(ui_font(_HINT_PX))
        painter.drawText(content, _HINT_PLACE, self._key_hint)

    def _has_icon_and_text(self) -> bool:
        return bool(self.text()) and not self.icon().isNull()


def button(text: str, role: str = "", icon: str | None = None, key_hint: str = "") -> Button:
    result = Button()
    result.set_text(text)
    result.set_key_hint(key_hint)
    set_role(result, role)
    if icon:
        tint = {"primary": colors().on_accent, "danger": colors().danger}.get(role)
        result.setIcon(icons.icon(icon, tint))
    return result


def tool_button(icon: str, name: str, role: str = "flat") -> QToolButton:
    """An icon alone; `name` is its tooltip and what a screen reader says."""
    result = QToolButton()
    result.setIcon(icons.icon(icon))
    result.setIconSize(_ICON_SIZE)
    set_tooltip(result, name)
    result.setAccessibleName(name)
    set_role(result, role)
    return result


def add_segments(row: QHBoxLayout, names: Iterable[str]) -> QButtonGroup:
    """One is on at a time, at first the first. Their ids are their places."""
    group = QButtonGroup(row)
    for place, name in enumerate(names):
        segment = button(name, "segment")
        segment.setCheckable(True)
        segment.setChecked(place == 0)
        segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the grid.
        group.addButton(segment, place)
        row.addWidget(segment)
    row.setSpacing(3)
    row.addSpacing(8)
    return group
