"""Creating, editing and deleting the GM's own effects."""

from PySide6.QtWidgets import QWidget

from limiar.model.commands import SaveEffects
from limiar.model.payloads import EffectSpec
from limiar.text.language import fold, say, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.command_popover import CommandPopover
from limiar.ui.kit.forms.inputs import refuse


def without(desk: Desk, spec: EffectSpec) -> SaveEffects:
    return SaveEffects(effects=tuple(saved for saved in desk.campaign.saved_effects if saved != spec))


class NamedEffectPopover(CommandPopover):
    """Edits one of the campaign's effects, or starts a `new` one from `spec`."""

    def __init__(self, anchor: QWidget, desk: Desk, spec: EffectSpec, *, new: bool) -> None:
        from limiar.ui.parts.conditions.spec_editor import SpecEditor

        title = translate("Palette", "New effect") if new else translate("Palette", "Edit the effect")
        super().__init__(anchor, desk, title, 600)
        self._old = None if new else spec
        self.editor = SpecEditor(desk, spec, named=True)
        self.form.addRow(self.editor)
        self.delete = button(translate("Palette", "Delete"), "danger", "trash")
        self.delete.clicked.connect(self._delete)
        self.finish(translate("Palette", "Save to the palette"), self.delete)
        self.delete.setVisible(not new)
        self.editor.name.setFocus()

    def command(self) -> SaveEffects:
        spec, saved = self.editor.read(), self.desk.campaign.saved_effects
        others = [other for other in saved if other != self._old]
        if not spec.name:
            refuse(self.editor.name, translate("Palette", "Give the effect a name."))
        if any(fold(say(other.name or "")) == fold(say(spec.name)) for other in others):
            refuse(self.editor.name, translate("Palette", "Another of your effects has that name."))
        return SaveEffects(effects=(*others, spec))

    def _delete(self) -> None:
        if self._old:
            self.send(without(self.desk, self._old))
