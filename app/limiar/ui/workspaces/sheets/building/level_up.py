"""A level more: the class, the Hit Die, and what would change, before it is taken."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from limiar.content.building.applying import build_of
from limiar.content.building.classes import class_of, stock_classes
from limiar.content.building.leveling import Step, level_up
from limiar.model.builds import MAX_LEVELS, OwnClass
from limiar.model.sheet import Sheet
from limiar.text.language import by_name, say, translate
from limiar.text.prerequisites import advice_text
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import caption
from limiar.ui.kit.forms.inputs import BadInputError, ComboBox, NumberField
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.popover import Popover
from limiar.ui.workspaces.sheets.building.wording import changed_lines, pending_text

_WIDTH = 460
_FEATS_NAMED = 12


class LevelUp(Popover):
    taken = Signal(object)  # the step

    def __init__(self, anchor: QWidget, sheet: Sheet, known: Mapping[str, OwnClass]) -> None:
        """`known` are the campaign's own classes."""
        super().__init__(anchor)
        self._sheet, self._known = sheet, known
        self._step: Step | None = None
        self._build = build = build_of(sheet)
        own = [(key, say(class_of(build, key).name)) for key in build.classes]
        stock = {key: say(one.name) for key, one in stock_classes().items() if key not in known}
        listed = *by_name((key, one.name) for key, one in known.items()), *by_name(stock.items())
        others = [(key, name) for key, name in listed if key not in build.classes]
        self._class = ComboBox(translate("Building", "Class of the new level"), [*own, *others])
        self._class.setCurrentIndex(self._class.findData(build.levels[-1].of if build.levels else "fighter"))
        self._roll = NumberField(
            translate("Building", "Hit Die rolled"), 1, 99, translate("Building", "average")
        )
        self._preview = label(wrap=True)
        self._preview.setFixedWidth(_WIDTH)
        self._go = button(translate("Building", "Take the level"), "primary", key_hint="Enter")
        kind, roll = (
            VBox(caption(one.accessibleName()), one, spacing=2) for one in (self._class, self._roll)
        )
        roll.setMinimumWidth(130)
        title = label(translate("Building", "Level up"), "heading")
        for part in (title, HBox((kind, 1), roll), self._preview, HBox(None, self._go)):
            self.body.addWidget(part)
        self._class.currentIndexChanged.connect(self._foresee)
        self._roll.textChanged.connect(self._foresee)
        self._go.clicked.connect(self._take)
        self._foresee()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._take()
        else:
            super().keyPressEvent(event)

    def _foresee(self) -> None:
        key, self._step = self._class.currentData(), None
        name = key if key in self._build.classes else self._class.currentText()
        try:
            self._step = level_up(self._sheet, name, self._roll.optional(), self._known.get(key))
            self._preview.setText("\n\n".join(filter(None, self._lines(self._step))))
        except BadInputError:
            pass  # The field says why.
        except ValueError:
            text = translate("Building", "A sheet holds at most {most} levels.")
            self._preview.setText(text.format(most=MAX_LEVELS))
        self._go.setEnabled(self._step is not None)
        self._preview.setMinimumHeight(0)
        self._preview.setMinimumHeight(self._preview.heightForWidth(_WIDTH))
        self.adjustSize()

    def _lines(self, step: Step) -> list[str]:
        opened = sorted(say(one.name) for one in step.opened)
        feats = ", ".join(opened[:_FEATS_NAMED]) + "…" * (len(opened) > _FEATS_NAMED)
        return [
            *changed_lines(self._sheet, step.sheet),
            pending_text(step.pending),
            feats and translate("Building", "Now qualifies for: {feats}").format(feats=feats),
            "\n".join(
                f"{say(one.name)}. {advice_text(one, step.sheet)}" for one, _ in step.unmet[:_FEATS_NAMED]
            ),
        ]

    def _take(self) -> None:
        if step := self._step:
            self.close()
            self.taken.emit(step)
