"""Small forms for the acts that need a word or a number first. Enter does the act."""

from typing import get_args

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QWidget

from limiar.model.commands import Command, Ready, SpendHeroPoint, UsePower
from limiar.model.powers import Component, Power
from limiar.model.vocabulary import ABILITIES, SAVES, SKILLS, Cost
from limiar.ui.combat.actor import Actor
from limiar.ui.kit.buttons import button
from limiar.ui.kit.field import Field
from limiar.ui.kit.inputs import ComboBox, SpinBox
from limiar.ui.kit.popover import Popover
from limiar.ui.prompt.focus import is_enter
from limiar.ui.text.language import sort_key, translate
from limiar.ui.text.names import check_name, component_name, cost_name

_LONGEST_TEXT = 200


class _ActForm(Popover):
    def __init__(self, actor: Actor, verb: str) -> None:
        super().__init__(actor.anchor)
        self.actor = actor
        self.form = QFormLayout()
        self._go = button(verb, "primary", key_hint="Enter")
        self._go.clicked.connect(self._submit)
        self.body.addLayout(self.form)
        self.body.addWidget(self._go)

    def command(self) -> Command:
        raise NotImplementedError

    def add(self, name: str, widget: QWidget) -> None:
        widget.setAccessibleName(name)
        self.form.addRow(name, widget)
        if self.focusWidget() is None:
            widget.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._submit()
        else:
            super().keyPressEvent(event)

    def _submit(self) -> None:
        self._go.setFocus()  # A number still being typed counts.
        command = self.command()
        self.close()
        self.actor.desk.submit(command)


class ReadyForm(_ActForm):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor, translate("Combat", "Ready an action"))
        self.trigger = Field(translate("Combat", "Optional: “if the door opens”"))
        self.trigger.setMaxLength(_LONGEST_TEXT)
        self.trigger.setMinimumWidth(240)
        self.add(translate("Combat", "Trigger"), self.trigger)

    def command(self) -> Command:
        return Ready(who=self.actor.who, trigger=self.trigger.text().strip())


class SpecialActionForm(_ActForm):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor, translate("Combat", "Try it"))
        self.check, self.dc = ComboBox(), SpinBox()
        self.check.addItem(translate("Combat", "None: a hard attack"))
        for check in (*ABILITIES, *SAVES, *sorted(SKILLS, key=lambda skill: sort_key(check_name(skill)))):
            self.check.addItem(check_name(check), check)
        self.dc.setRange(0, 999)
        self.dc.setSpecialValueText(translate("Combat", "The GM judges"))
        self.add(translate("Combat", "Check"), self.check)
        self.add(translate("Combat", "DC"), self.dc)

    def command(self) -> Command:
        check, dc = self.check.currentData(), self.dc.value() or None
        return SpendHeroPoint(who=self.actor.who, use="special_action", check=check, dc=dc)


class SpellForm(_ActForm):
    """A spell that is on no sheet. Only its casting is played, and the GM applies what it does."""

    def __init__(self, actor: Actor) -> None:
        super().__init__(actor, translate("Combat", "Cast"))
        self.level, self.cost = SpinBox(), ComboBox()
        self.level.setRange(0, 9)
        self.level.setValue(1)
        self.name = Field(translate("Combat", "Spell"))
        self.name.setMaxLength(_LONGEST_TEXT)
        for cost in get_args(Cost):
            self.cost.addItem(cost_name(cost), cost)
        usual = Power(name="")
        self.cost.setCurrentText(cost_name(usual.cost))
        self.add(translate("Combat", "Spell level"), self.level)
        self.add(translate("Combat", "Name"), self.name)
        self.add(translate("Combat", "Action"), self.cost)
        self.components = {part: QCheckBox(component_name(part)) for part in get_args(Component)}
        boxes = QHBoxLayout()
        self.form.addRow(boxes)
        for part, box in self.components.items():
            box.setChecked(part in usual.components)
            boxes.addWidget(box)
        self.defensively = QCheckBox(translate("Combat", "Cast defensively"))
        self.form.addRow(self.defensively)
        self.level.selectAll()

    def command(self) -> Command:
        power = Power(
            name=self.name.text().strip() or self.name.placeholderText(),
            spell_level=self.level.value(),
            cost=self.cost.currentData(),
            components=tuple(part for part, box in self.components.items() if box.isChecked()),
        )
        return UsePower(who=self.actor.who, power=power, defensively=self.defensively.isChecked())
