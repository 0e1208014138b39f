"""Damage from outside an attack, with its save, its condition and spell resistance."""

from typing import get_args

from PySide6.QtWidgets import QCheckBox, QWidget

from limiar.model.commands import Damage
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.model.vocabulary import PHYSICAL, SAVES, Bypass, DamageType
from limiar.text.language import translate
from limiar.text.names import bypass_name, damage_name, part_name, save_name
from limiar.text.summaries import dotted, spec_summary
from limiar.ui.desk.aiming import Aiming
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.inputs import NumberField, choice, field_row, refuse
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox
from limiar.ui.parts.inspector.entry import EntryError, read_entry
from limiar.ui.parts.inspector.popover import AmountField, ToolPopover

_MOST_PARTS = 4
_CHIPS_A_LINE = 6


def damage_summary(damage: Damage) -> str:
    notes = [" + ".join(f"{part.dice} {damage_name(part.type).lower()}" for part in damage.parts)]
    if save := damage.save:
        notes.append(translate("Tools", "{save} DC {dc}").format(save=save_name(save.save), dc=save.dc))
    if damage.effect:
        notes.append(spec_summary(damage.effect))
    return dotted(notes)


def _read(field: AmountField, usual: DamageType) -> Damage:
    """Written as in the ± field. Its words outrank the list beside it."""
    try:
        entry = read_entry(field.text(), (), usual)
    except EntryError as error:
        refuse(field, str(error))
    if not isinstance(entry, Damage):
        refuse(field, translate("Tools", "This panel only deals damage. Try 17 or 2d6+3 fire."))
    return entry


class DamagePopover(ToolPopover):
    """Opens blank, so that a typed number never carries the last save or condition. The row repeats those."""

    def __init__(self, anchor: QWidget, desk: Desk, targets: tuple[str, ...]) -> None:
        from limiar.ui.parts.conditions.spec_editor import SpecEditor

        super().__init__(anchor, desk, targets, translate("Tools", "Damage"), 440)
        self._add_parts()
        self._add_qualities()
        self._add_save()
        self.caster_level = NumberField(part_name("caster_level"), 0, 999)
        against = label(translate("Tools", "if spell resistance applies"), "caption")
        self.add(self.caster_level, against)
        self.inflicts = QCheckBox(translate("Tools", "A condition, on those who do not save"))
        self.effect = SpecEditor(desk, EffectSpec(what="shaken"))
        self.form.addRow(self.inflicts)
        self.form.addRow(self.effect)
        self.inflicts.toggled.connect(self._follow)
        self._follow()
        self.finish(translate("Tools", "Deal damage"))
        self.begin(self.dice[0])

    def _add_parts(self) -> None:
        types = [(kind, damage_name(kind)) for kind in get_args(DamageType)]
        self.dice = [AmountField() for _ in range(_MOST_PARTS)]
        self.types = [choice(translate("Tools", "Type of damage"), types) for _ in self.dice]
        self.more = tool_button("plus", translate("Tools", "Add another type of damage"))
        self.more.clicked.connect(self._add_part)
        self._lines = []
        holder = QWidget()
        column = vbox(on=holder, spacing=4)
        for place, (dice, kind) in enumerate(zip(self.dice, self.types, strict=True)):
            end = tool_button("close", translate("Tools", "Remove this damage")) if place else self.more
            self._lines.append(row := field_row(dice, kind, end))
            column.addWidget(row)
            if place:
                row.hide()
                for slot in (dice.clear, self.dice[0].setFocus, row.hide):
                    end.clicked.connect(slot)
        self.form.addRow(holder)

    def _add_part(self) -> None:
        for row, dice in zip(self._lines, self.dice, strict=True):
            if row.isHidden():
                row.show()
                dice.setFocus()
                return

    def _add_qualities(self) -> None:
        self.counts_as = {b: button(bypass_name(b), "chip") for b in get_args(Bypass) if b not in PHYSICAL}
        self.nonlethal = button(translate("Tools", "Nonlethal"), "chip")
        chips = (self.nonlethal, *self.counts_as.values())
        for chip in chips:
            chip.setCheckable(True)
        self.form.addRow(label(translate("Tools", "Counts as"), "muted"))
        self.form.addRow(field_row(*chips[:_CHIPS_A_LINE]))
        self.form.addRow(field_row(*chips[_CHIPS_A_LINE:]))

    def _add_save(self) -> None:
        saves = [(None, translate("Tools", "None")), *((save, save_name(save)) for save in SAVES)]
        results = [(True, translate("Tools", "Half")), (False, translate("Tools", "Negates"))]
        self.save = choice(translate("Tools", "Saving throw"), saves)
        self.dc = NumberField(translate("Tools", "DC"), 0, 999)
        self.half = choice(translate("Tools", "What a success does"), results)
        self.save.currentIndexChanged.connect(self._follow)
        caption = label(self.dc.accessibleName(), "muted")
        self.add(self.save, caption, self.dc, self.half)

    def _follow(self) -> None:
        self.form.setRowVisible(self.effect, self.inflicts.isChecked())
        self.dc.clear_error()
        for widget in (self.dc, self.half):
            widget.setEnabled(self.save.currentData() is not None)

    def command(self) -> Damage:
        rows = list(zip(self.dice, self.types, strict=True))
        # A condition needs no damage; otherwise the first field says what is missing.
        typed = [row for row in rows if row[0].text().strip()]
        if not typed and not self.inflicts.isChecked():
            typed = rows[:1]
        entries = [_read(dice, kind.currentData()) for dice, kind in typed]
        qualities = {bypass for entry in entries for bypass in entry.counts_as}
        save = self.save.currentData()
        throw = save and SavingThrow(save=save, dc=self.dc.required(), half=self.half.currentData())
        damage = Damage(
            targets=self.targets,
            parts=tuple(part for entry in entries for part in entry.parts),
            counts_as=tuple(b for b, chip in self.counts_as.items() if chip.isChecked() or b in qualities),
            nonlethal=self.nonlethal.isChecked() or any(entry.nonlethal for entry in entries),
            save=throw,
            effect=self.effect.read() if self.inflicts.isChecked() else None,
            caster_level=self.caster_level.optional(),
        )
        return self.desk.service(Aiming).spread(damage)
