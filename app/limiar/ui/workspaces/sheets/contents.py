"""The line of links above a sheet that is too long for its screen."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.tab_order import Page
from limiar.ui.kit.layouts import HBox, settle_layouts

_ABOVE = 10
_NESTING = 8


def contents(page: Page, sections: Mapping[str, QWidget]) -> QWidget:
    links = [button(name, "chip") for name in sections]
    for link, section in zip(links, sections.values(), strict=True):
        link.clicked.connect(partial(_go, page, section))
    return HBox(*links, None, spacing=4, margins=(18, 0, 18, 6))


def _go(page: Page, section: QWidget, *_: object) -> None:
    page.traversing.emit()
    settle_layouts(_NESTING)
    bar = page.verticalScrollBar()
    top = bar.value() + section.mapTo(page.viewport(), QPoint()).y()
    bar.setValue(top - _ABOVE if top > 2 * _ABOVE else 0)
