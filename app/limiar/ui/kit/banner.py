"""A line that tells the GM something without stopping play."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from limiar.text.language import translate
from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import set_role

Offer: TypeAlias = tuple[str, Callable[[], object]]  # a button's text, and what it calls


class Banner(QFrame):
    """Hidden until it has a message, which stays until `hide()`. The role "error" marks it in red."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self._message = label(wrap=True)
        self._actions = hbox()
        self._buttons: list[Button] = []
        hbox((self._message, 1), self._actions, on=self, margins=(12, 7, 10, 7))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        set_role(self, role)
        self.hide()

    def message(self) -> str:
        return self._message.text()

    def show_message(self, text: str, offers: Sequence[Offer] = ()) -> None:
        self._message.setText(text)
        self.setAccessibleName(text)
        while self._buttons:
            old = self._buttons.pop()
            old.hide()
            old.deleteLater()  # It may be the one whose click brought this message.
        for name, act in offers:
            choice = button(name)
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys where they were.
            choice.clicked.connect(lambda _checked=False, act=act: act())
            self._actions.addWidget(choice)
            self._buttons.append(choice)
        self.show()

    def tell(self, text: str, *offers: Offer) -> None:
        """A message that the GM dismisses."""
        self.show_message(text, [*offers, (translate("Banner", "Dismiss"), self.hide)])
