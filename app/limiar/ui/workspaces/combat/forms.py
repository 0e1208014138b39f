"""Small forms for the acts that need a word or a number first. Enter does the act."""

from typing import get_args

from PySide6.QtWidgets import QCheckBox

from limiar.model.commands import Ready, SpendHeroPoint, UsePower
from limiar.model.powers import Component, Power
from limiar.model.vocabulary import ABILITIES, SAVES, SKILLS, Cost
from limiar.text.language import sort_key, translate
from limiar.text.names import check_name, component_name, cost_name, part_name
from limiar.ui.kit.forms.command_popover import CommandPopover
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.inputs import NumberField, choice, field_row, pick
from limiar.ui.workspaces.combat.actor import Actor


class _ActForm(CommandPopover):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor.anchor, actor.desk, actor.name_of(actor.who))
        self.who = actor.who


class ReadyForm(_ActForm):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        self.trigger = Field(
            translate("Combat", "Optional: “if the door opens”"), translate("Combat", "Trigger")
        )
        self.trigger.setMaxLength(NAME_LENGTH)
        self.add(self.trigger)
        self.finish(translate("Combat", "Ready an action"))

    def command(self) -> Ready:
        return Ready(who=self.who, trigger=self.trigger.text().strip())


class SpecialActionForm(_ActForm):
    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        checks = (*ABILITIES, *SAVES, *sorted(SKILLS, key=lambda skill: sort_key(check_name(skill))))
        none = None, translate("Combat", "None: a hard attack")
        self.check = choice(translate("Combat", "Check"), [none, *((c, check_name(c)) for c in checks)])
        self.dc = NumberField(translate("Combat", "DC"), 1, 999, translate("Combat", "The GM judges"))
        self.add(self.check)
        self.add(self.dc)
        self.finish(translate("Combat", "Try it"))

    def command(self) -> SpendHeroPoint:
        check = self.check.currentData()
        return SpendHeroPoint(who=self.who, use="special_action", check=check, dc=self.dc.optional())


class SpellForm(_ActForm):
    """A spell that is on no sheet. Only its casting is played, and the GM applies what it does."""

    def __init__(self, actor: Actor) -> None:
        super().__init__(actor)
        usual = Power(name="")
        self.level = NumberField(translate("Combat", "Spell level"), 0, 9)
        self.level.set_number(1)
        self.name = Field(translate("Combat", "Spell"), part_name("name"))
        self.name.setMaxLength(NAME_LENGTH)
        self.cost = choice(
            translate("Combat", "Action"), ((cost, cost_name(cost)) for cost in get_args(Cost))
        )
        pick(self.cost, usual.cost)
        self.components = {part: QCheckBox(component_name(part)) for part in get_args(Component)}
        for part, box in self.components.items():
            box.setChecked(part in usual.components)
        self.defensively = QCheckBox(translate("Combat", "Cast defensively"))
        for widget in (self.level, self.name, self.cost):
            self.add(widget)
        self.form.addRow(field_row(*self.components.values()))
        self.form.addRow(self.defensively)
        self.finish(translate("Combat", "Cast"))
        self.begin(self.level)

    def command(self) -> UsePower:
        power = Power(
            name=self.name.text().strip() or self.name.placeholderText(),
            spell_level=self.level.required(),
            cost=self.cost.currentData(),
            components=tuple(part for part, box in self.components.items() if box.isChecked()),
        )
        return UsePower(who=self.who, power=power, defensively=self.defensively.isChecked())
