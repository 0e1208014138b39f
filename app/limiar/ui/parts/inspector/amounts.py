"""Healing, temporary hit points and ability damage."""

from PySide6.QtWidgets import QWidget

from limiar.model.commands import DamageAbility, GrantTemporaryHp, Heal
from limiar.model.vocabulary import ABILITIES
from limiar.text.language import by_name, translate
from limiar.text.names import ability_name, who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.command_popover import last_used
from limiar.ui.kit.forms.inputs import choice
from limiar.ui.kit.labels import label
from limiar.ui.parts.inspector.popover import AmountField, ToolPopover


class HealPopover(ToolPopover):
    def __init__(self, anchor: QWidget, desk: Desk, targets: tuple[str, ...]) -> None:
        super().__init__(anchor, desk, targets, translate("Tools", "Healing"))
        last, campaign = last_used(desk, Heal), desk.campaign
        present = (campaign.creatures[who] for who in campaign.fight.combatants or campaign.creatures)
        payers = by_name((c.id, who_name(c.who)) for c in present)
        self.amount = AmountField(last.dice if last else "")
        self.payer = choice(
            translate("Tools", "Surge paid by"), [(None, translate("Tools", "Whoever is healed")), *payers]
        )
        self.add(self.amount)
        self.add(self.payer)
        self.finish(translate("Tools", "Heal"))
        self.begin(self.amount)

    def command(self) -> Heal:
        return Heal(targets=self.targets, dice=self.amount.read(), payer=self.payer.currentData())


class TemporaryHpPopover(ToolPopover):
    def __init__(self, anchor: QWidget, desk: Desk, targets: tuple[str, ...]) -> None:
        super().__init__(anchor, desk, targets, translate("Tools", "Temporary hit points"))
        last = last_used(desk, GrantTemporaryHp)
        self.amount = AmountField(last.dice if last else "")
        self.add(self.amount)
        self.form.addRow(label(translate("Tools", "They do not add up: the larger pool stays."), "caption"))
        self.finish(translate("Tools", "Grant"))
        self.begin(self.amount)

    def command(self) -> GrantTemporaryHp:
        return GrantTemporaryHp(targets=self.targets, dice=self.amount.read())


class AbilityPopover(ToolPopover):
    def __init__(self, anchor: QWidget, desk: Desk, targets: tuple[str, ...]) -> None:
        super().__init__(anchor, desk, targets, translate("Tools", "Ability damage"))
        changes = {
            "damage": translate("Tools", "Damage"),
            "drain": translate("Tools", "Drain"),
            "restore damage": translate("Tools", "Restore damage"),
            "restore drain": translate("Tools", "Restore drain"),
        }
        self.amount = AmountField()
        self.ability = choice(translate("Tools", "Ability"), ((a, ability_name(a)) for a in ABILITIES))
        self.change = choice(translate("Tools", "Change"), changes.items())
        self.add(self.amount, self.ability)
        self.add(self.change)
        self.finish(translate("Tools", "Apply"))
        self.begin(self.amount)

    def command(self) -> DamageAbility:
        change = self.change.currentData()
        restore, drain = "restore" in change, "drain" in change
        ability, dice = self.ability.currentData(), self.amount.read()
        return DamageAbility(targets=self.targets, ability=ability, dice=dice, drain=drain, restore=restore)
