"""The row of tools under the card, and their keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

from limiar.model.commands import Damage, RollCheck
from limiar.model.vocabulary import SAVES, Save
from limiar.text.language import translate
from limiar.text.names import save_name
from limiar.ui.desk.aiming import Aiming
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.command_popover import last_used
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.parts.inspector.amounts import AbilityPopover, HealPopover, TemporaryHpPopover
from limiar.ui.parts.inspector.check import CheckPopover
from limiar.ui.parts.inspector.damage import DamagePopover, damage_summary
from limiar.ui.parts.inspector.dice_box import DiceBox
from limiar.ui.parts.inspector.popover import ToolPopover

_REPEAT_KEY = "Shift+D"
_HEIGHT = 26


class ToolRow(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._targets: tuple[str, ...] = ()
        self._row = hbox(on=self, spacing=2)
        self._on_targets: list[QAbstractButton] = []
        self.damage = self._tool(button(translate("Tools", "Damage"), "chip"), "D", DamagePopover)
        repeat = tool_button("redo", translate("Tools", "Repeat the last damage"), "")
        self.repeat = self._add(repeat, _REPEAT_KEY, self._repeat)
        self.repeat.installEventFilter(self)
        self.heal = self._tool(tool_button("heart", translate("Tools", "Healing"), ""), "H", HealPopover)
        temporary = tool_button("shield", translate("Tools", "Temporary hit points"), "")
        self.temporary = self._tool(temporary, "T", TemporaryHpPopover)
        ability = tool_button("fist", translate("Tools", "Ability damage"), "")
        self.ability = self._tool(ability, "B", AbilityPopover)
        self._row.addStretch()
        self.check = self._tool(button(translate("Tools", "Check"), "chip"), "K", CheckPopover)
        short = translate("Tools", "Fort"), translate("Tools", "Ref"), translate("Tools", "Will")
        self.saves = {save: self._save(save, text) for save, text in zip(SAVES, short, strict=True)}
        self._row.addStretch()
        self.dice = self._add(tool_button("dice", translate("Tools", "Dice box"), ""), "R", self._open_dice)

    def set_targets(self, targets: tuple[str, ...]) -> None:
        self._targets = targets
        for tool in self._on_targets:
            tool.setEnabled(bool(targets))
        self.repeat.setEnabled(bool(targets) and last_used(self._desk, Damage) is not None)

    def _add(self, tool: QAbstractButton, key: str, act: Callable[[], None]) -> QAbstractButton:
        tool.setFixedHeight(_HEIGHT)
        tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that after a click Enter still answers a question
        set_tooltip(tool, tool.accessibleName() + (f" ({key_text(key)})" if key else ""))
        tool.clicked.connect(lambda _checked=False: act())
        if key:
            QShortcut(QKeySequence(key), tool, tool.click).setAutoRepeat(False)
        self._row.addWidget(tool)
        return tool

    def _tool(self, tool: QAbstractButton, key: str, popover: Callable[..., ToolPopover]) -> QAbstractButton:
        self._on_targets.append(tool)
        return self._add(tool, key, partial(self._open, popover))

    def _save(self, save: Save, text: str) -> QAbstractButton:
        tool = button(text, "segment")
        tool.setAccessibleName(translate("Tools", "Roll a save: {save}").format(save=save_name(save)))
        self._on_targets.append(tool)
        return self._add(tool, "", partial(self._roll_save, save))

    def _open(self, popover: Callable[..., ToolPopover]) -> None:
        popover(self, self._desk, self._targets).popup()

    def _open_dice(self) -> None:
        DiceBox(self, self._desk).popup()

    def _roll_save(self, save: Save) -> None:
        self._desk.submit(RollCheck(targets=self._targets, check=save))

    def _repeat(self) -> None:
        """Area damage is aimed again, unless a template has just selected its targets."""
        last, areas = last_used(self._desk, Damage), self._desk.service(Aiming)
        if last is None:
            return
        aims_again = last.origin and not areas.marked
        if not (aims_again and areas.last_damage and areas.aim(areas.last_damage)):
            self._desk.submit(areas.spread(last.but(targets=self._targets)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and (last := last_used(self._desk, Damage)):
            tip = f"{self.repeat.accessibleName()} ({key_text(_REPEAT_KEY)})\n{damage_summary(last)}"
            set_tooltip(self.repeat, tip)
        return False
