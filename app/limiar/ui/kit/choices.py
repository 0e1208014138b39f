"""Things the GM can pick, described as data and shown as buttons or menus."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from limiar.ui.kit.buttons import Button, escape_mnemonic
from limiar.ui.kit.labels import plain_tooltip, set_rich_tooltip
from limiar.ui.kit.layouts import FlowLayout, place_beside
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.theme import set_role


class Choice(NamedTuple):
    """It runs something, or opens a menu of further choices."""

    text: str
    run: Callable[[], object] | None = None
    # A function builds it each time that it opens, so it costs a refresh nothing and is never out of date.
    menu: "Sequence[Choice] | Callable[[], Sequence[Choice]]" = ()
    icon: str = ""
    key: str = ""  # only a hint: the screen binds it
    tooltip: str = ""  # rich text
    checked: bool | None = None  # in a menu
    icon_only: bool = False
    spoken: str = ""  # a button's accessible name, where its text was cut short
    arrow: bool = True  # a button shows that it opens a menu

    def submenu(self) -> Sequence["Choice"]:
        return self.menu() if callable(self.menu) else self.menu


def _fill_menu(menu: QMenu, choices: Sequence[Choice]) -> None:
    menu.setToolTipsVisible(True)
    for choice in choices:
        text = escape_mnemonic(choice.text)
        if choice.menu:
            _fill_menu(menu.addMenu(text), choice.submenu())
            continue
        action = menu.addAction(text)
        action.setToolTip(choice.tooltip)
        action.setCheckable(choice.checked is not None)
        action.setChecked(bool(choice.checked))
        if choice.icon:
            action.setIcon(icon(choice.icon))
        if choice.run:
            action.triggered.connect(lambda _checked=False, run=choice.run: run())


def open_menu(anchor: QWidget, choices: Sequence[Choice], at: QPoint | None = None) -> None:
    """Beside the anchor, or at a point of the screen. It does not block."""
    menu = QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _fill_menu(menu, choices)
    if at is None:
        beside = QRect(anchor.mapToGlobal(QPoint()), anchor.size())
        at = place_beside(beside, menu.sizeHint(), anchor.screen().availableGeometry())
    menu.popup(at)
    # The first line is ready for Enter. setActiveAction would also open it, if it were a submenu.
    down = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Down, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(menu, down)


class ChoiceRow(QWidget):
    """A wrapping row of buttons. They are reused, since styling a new one is slow."""

    def __init__(self, parent: QWidget | None = None, role: str = "", spacing: int = 6) -> None:
        super().__init__(parent)
        self._flow, self._role = FlowLayout(self, spacing), role
        self.choices: Sequence[Choice] = ()
        self.buttons: list[Button] = []

    def show_choices(self, choices: Sequence[Choice]) -> None:
        before, self.choices = self.choices, choices
        self._flow.setEnabled(False)  # or each button that is shown would lay the window out again
        while len(self.buttons) < len(choices):
            self._add_button()
        for number, button in enumerate(self.buttons):
            if number < len(choices):
                _dress(button, choices[number], before[number] if number < len(before) else None)
            button.setVisible(number < len(choices))
        self._flow.setEnabled(True)

    def needed_width(self) -> int:
        """For its buttons to stay on one line."""
        return self._flow.sizeHint().width()

    def pick(self, number: int) -> None:
        if 0 <= number < len(self.choices):
            choice = self.choices[number]
            if choice.run:
                choice.run()
            else:
                open_menu(self.buttons[number], choice.submenu())

    def _add_button(self) -> None:
        button = Button()
        set_role(button, self._role)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(partial(self._clicked, len(self.buttons)))
        self._flow.addWidget(button)
        QWidget.setTabOrder(self.buttons[-1] if self.buttons else self, button)
        self.buttons.append(button)

    def _clicked(self, number: int, _checked: bool = False) -> None:
        self.pick(number)


def _dress(button: Button, choice: Choice, old: Choice | None) -> None:
    set_rich_tooltip(button, plain_tooltip(choice.text) if choice.icon_only else choice.tooltip)
    looks = attrgetter("text", "icon", "icon_only", "key", "spoken", "arrow")
    if old and looks(old) == looks(choice):
        return
    button.set_text("" if choice.icon_only else choice.text + (" ▾" if choice.menu and choice.arrow else ""))
    button.setAccessibleName(choice.spoken or choice.text)
    button.setIcon(icon(choice.icon) if choice.icon else QIcon())
    button.set_key_hint(choice.key)
