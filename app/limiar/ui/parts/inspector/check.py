"""A save, a skill or any other check, for everyone selected."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.commands import RollCheck
from limiar.model.vocabulary import ABILITIES, SAVES, SKILLS, Check, Save
from limiar.text.figures import NOTHING
from limiar.text.language import sort_key, translate
from limiar.text.names import check_name, save_name, skill_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.command_popover import last_used
from limiar.ui.kit.forms.inputs import NumberField, choice, field_row, pick
from limiar.ui.kit.labels import label
from limiar.ui.parts.inspector.popover import ToolPopover


class CheckPopover(ToolPopover):
    def __init__(self, anchor: QWidget, desk: Desk, targets: tuple[str, ...]) -> None:
        super().__init__(anchor, desk, targets, translate("Tools", "Check"), 360)
        last = last_used(desk, RollCheck) or RollCheck(targets=(), check="perception")
        skills = sorted(SKILLS, key=lambda skill: sort_key(skill_name(skill)))
        checks: tuple[Check, ...] = (*SAVES, *skills, *ABILITIES, "concentration", "caster_level")
        self.check = choice(translate("Tools", "Check"), ((check, check_name(check)) for check in checks))
        self.dc = NumberField(translate("Tools", "DC"), 0, 999, NOTHING)
        self.bonus = NumberField(translate("Tools", "Bonus"), -999, 999, "0")
        self.still = QCheckBox(translate("Tools", "Invisible and keeping still"))
        self.saves = {save: button(save_name(save), "chip") for save in SAVES}
        pick(self.check, last.check)
        dc, bonus = (label(field.accessibleName(), "muted") for field in (self.dc, self.bonus))
        self.form.addRow(field_row(self.check, dc, self.dc, bonus, self.bonus))
        self.form.addRow(self.still)
        for save, chip in self.saves.items():
            chip.clicked.connect(partial(self._roll_save, save))
        self.finish(translate("Tools", "Roll"), *self.saves.values())
        self.check.currentIndexChanged.connect(self._follow)
        self._follow()
        self.check.setFocus()

    def _follow(self) -> None:
        unseen = any("invisible" in self.desk.numbers(who).profile.has for who in self.targets)
        self.form.setRowVisible(self.still, unseen and self.check.currentData() == "stealth")

    def _roll_save(self, save: Save, _checked: bool = False) -> None:
        pick(self.check, save)
        self.submit()

    def command(self) -> RollCheck:
        return RollCheck(
            targets=self.targets,
            check=self.check.currentData(),
            dc=self.dc.optional(),
            bonus=self.bonus.optional() or 0,
            still=self.still.isChecked(),
        )
