"""A new saving throw that ends an effect."""

from PySide6.QtWidgets import QWidget

from limiar.model.commands import SaveAgain
from limiar.model.effects import Effect
from limiar.model.payloads import SavingThrow
from limiar.model.vocabulary import SAVES
from limiar.text.language import translate
from limiar.text.names import effect_name, save_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.command_popover import CommandPopover, last_used
from limiar.ui.kit.forms.inputs import NumberField, choice, field_row, pick
from limiar.ui.kit.labels import label


class NewSavePopover(CommandPopover):
    def __init__(self, anchor: QWidget, desk: Desk, who: str, effect: Effect) -> None:
        name = effect_name(effect.what, effect.name)
        super().__init__(anchor, desk, translate("Effects", "New save: {effect}").format(effect=name))
        self._who, self._effect = who, effect
        last = last_used(desk, SaveAgain)
        again = last.save if last and last.effect == effect.id else None
        self.save = choice(translate("Effects", "Saving throw"), ((s, save_name(s)) for s in SAVES))
        self.dc = NumberField(translate("Effects", "DC"), 0, 999)
        pick(self.save, again.save if again else "will")
        self.dc.set_number(again.dc if again and isinstance(again.dc, int) else effect.dc)
        self.form.addRow(field_row(self.save, label(self.dc.accessibleName(), "muted"), self.dc))
        if effect.dc is None:
            self.form.addRow(label(translate("Effects", "With no DC, you judge the result."), "caption"))
        self.finish(translate("Effects", "Roll"))
        self.begin(self.dc)

    def command(self) -> SaveAgain:
        save = SavingThrow(save=self.save.currentData(), dc=self.dc.optional())
        return SaveAgain(who=self._who, effect=self._effect.id, save=save)
