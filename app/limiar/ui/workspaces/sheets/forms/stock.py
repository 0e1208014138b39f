"""A button that adds something ready-made to the sheet."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from typing import TypeVar

from PySide6.QtWidgets import QMenu, QPushButton

from limiar.model.powers import Feature, Power
from limiar.text.language import fold, say
from limiar.ui.kit.buttons import button

_T = TypeVar("_T", Feature, Power)


def stock_button(
    text: str,
    icon: str,
    stock: Callable[[], Iterable[_T]],
    add: Callable[[_T], None],
    *,
    by_letter: bool = False,
) -> QPushButton:
    """The stock is loaded when its menu first opens."""
    adder = button(text, "flat", icon)
    adder.setProperty("stock", True)
    menu = QMenu(adder)

    def offer() -> None:
        if menu.isEmpty():
            for letter, those in groupby(stock(), lambda one: fold(say(one.name))[:1].upper() * by_letter):
                listed = menu.addMenu(letter) if letter else menu
                for each in those:
                    listed.addAction(say(each.name), partial(add, each))

    menu.aboutToShow.connect(offer)
    adder.setMenu(menu)
    return adder
