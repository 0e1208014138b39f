"""Giving something another name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import label
from limiar.ui.kit.popover import Popover

WIDTH = 280


class RenamePopover(Popover):
    """Calls `rename` with the name typed, or says `missing` when there is none."""

    def __init__(
        self, anchor: QWidget, title: str, name: str, missing: str, rename: Callable[[str], object]
    ) -> None:
        super().__init__(anchor)
        self._missing, self._rename = missing, rename
        self._field = Field(name=title)
        self._field.setMaxLength(NAME_LENGTH)
        self._field.setMinimumWidth(WIDTH)
        self._field.setText(name)
        self._field.selectAll()
        edits_campaign(self._field)
        self._field.returnPressed.connect(self._accept)
        self.body.addWidget(label(title, "heading"))
        self.body.addWidget(self._field)

    def _accept(self) -> None:
        if name := self._field.text().strip():
            self.close()
            self._rename(name)
        else:
            self._field.show_error(self._missing)
