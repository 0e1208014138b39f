"""The attacks table: a line for each weapon and shield."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from limiar.model.breakdown import Breakdown
from limiar.model.items import Shield, Weapon
from limiar.rules.stats.gear import FISTS
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.text.attack_table import attack_titles, counted_name, extra_dice, item_hp_text, power_attack_text
from limiar.text.figures import NOTHING, attack_text, critical_text, dice_text, signed
from limiar.text.language import say, translate
from limiar.text.names import part_name, stat_name
from limiar.ui.kit.forms.boxes import caption, section
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, on_adjustment
from limiar.ui.workspaces.sheets.forms.derived import Reading, open_terms, total
from limiar.ui.workspaces.sheets.forms.table import Column, Line, ReadingTable

_SHARES = (138, 54, 94, 124, 74, 115, 50, 74)  # of the width; in pixels on the smallest screen
_NAME, _ATTACK, _DAMAGE, _FULL, _CRITICAL, _POWER, _PARRY, _HIT_POINTS = range(len(_SHARES))


def attacks(form: SheetForm) -> QWidget:
    heads = [caption(title) for title in attack_titles()]
    for head in heads:
        head.setContentsMargins(4, 0, 0, 0)
    table = VBox(HBox(*zip(heads, _SHARES, strict=True), spacing=0), AttackTable(form), spacing=0)
    hint = translate("Sheets", "Click an attack or its damage to roll it; the chevron opens its terms.")
    return section(part_name("attacks"), table, hint=hint)


class AttackTable(ReadingTable):
    def __init__(self, form: SheetForm) -> None:
        columns = [
            Column(title, _SHARES[n], rolls=n in (_ATTACK, _DAMAGE, _FULL))
            for n, title in enumerate(attack_titles())
        ]
        super().__init__(part_name("attacks"), columns)
        self._form = form
        self.pressed_cell.connect(self._roll)
        self.terms_wanted.connect(self._explain)
        form.watch(self._refresh)

    def _refresh(self, numbers: Numbers) -> None:
        self.show_lines(
            Line(row, [_cell(item, column, numbers) for column in range(len(_SHARES))])
            for row, item in enumerate(_listed(numbers))
        )

    def _item(self, index: QModelIndex) -> tuple[Numbers, Weapon | Shield] | None:
        """Once whatever was being typed is in."""
        row = index.row()
        self._form.subject.finishing.emit()
        numbers = self._form.subject.numbers
        return (numbers, items[row]) if numbers and row < len(items := _listed(numbers)) else None

    def _roll(self, index: QModelIndex) -> None:
        column, subject = index.column(), self._form.subject
        if not self.columns[column].rolls:
            self._explain(index)
        elif found := self._item(index):
            numbers, item = found
            if item.kind != "weapon" or _cell(item, column, numbers).text == NOTHING:
                return
            if column == _DAMAGE:
                rolling.damage(subject, numbers.attack(item.id))
            else:
                rolling.attack(subject, numbers, self, self.visualRect(index), item, full=column == _FULL)

    def _explain(self, index: QModelIndex) -> None:
        if found := self._item(index):
            column = index.column()
            read, adjust = partial(_cell, found[1], column), self._adjustment(*found, column)
            open_terms(self, self._form.subject, read, adjust, self.visualRect(index))

    def _adjustment(self, numbers: Numbers, item: Weapon | Shield, column: int) -> Binding[Numbers] | None:
        if column == _PARRY:
            return on_adjustment("parry")
        typed = numbers.sheet.item(item.id)  # at its own size
        if not self.columns[column].rolls or not isinstance(typed, Weapon):
            return None
        own = self._form.within(Weapon, "items", numbers.sheet.items.index(typed))
        return own.bind("damage_adjustment" if column == _DAMAGE else "attack_adjustment")


def _listed(numbers: Numbers) -> list[Weapon | Shield]:
    """In another form, it has that form's."""
    carried = [item for item in numbers.profile.sheet.items if isinstance(item, Weapon | Shield)]
    return [*carried, *(weapon for weapon in numbers.weapons if weapon.id == FISTS and weapon not in carried)]


def _cell(item: Weapon | Shield, column: int, numbers: Numbers) -> Reading:
    reads: tuple[Callable[..., Reading], ...]
    reads = _name, _attack, _damage, _full_attack, _critical, _power_attack, _parry, _hit_points
    has_it = item.kind == "weapon" or column in (_NAME, _PARRY, _HIT_POINTS)
    return reads[column](numbers, item) if has_it else Reading()


def _name(_: Numbers, item: Weapon | Shield) -> Reading:
    return Reading(counted_name(item))


def _bonus_part(line: AttackLine) -> tuple[str, Breakdown]:
    return translate("Sheets", "{name}: attack").format(name=say(line.weapon.name)), line.bonus


def _damage_part(line: AttackLine) -> tuple[str, Breakdown]:
    title = translate("Sheets", "Added to {dice}")
    if line.deadly.groups and line.blow.standard:
        title = translate("Sheets", "Added to {dice} and Vital Strike's {deadly}")
    elif line.deadly.groups:
        title = translate("Sheets", "Added to {dice} and deadly strike's {deadly}")
    return title.format(dice=dice_text(line.dice), deadly=dice_text(line.deadly)), line.flat


def _attack(numbers: Numbers, weapon: Weapon) -> Reading:
    line = numbers.attack(weapon.id)
    return Reading() if weapon.automatic else Reading(signed(line.bonus.total), [_bonus_part(line)])


def _damage(numbers: Numbers, weapon: Weapon) -> Reading:
    line = numbers.attack(weapon.id)
    return Reading("\n".join((dice_text(line.damage()), *extra_dice(weapon))), [_damage_part(line)])


def _full_attack(numbers: Numbers, weapon: Weapon) -> Reading:
    second = numbers.off_hand(weapon)
    lines = numbers.full_attack(weapon.id, second.id if second else None)
    parts: list[tuple[str, Breakdown]] = []
    for _, same_weapon in groupby(lines, lambda line: line.weapon.id):
        blows = list(same_weapon)
        parts += [*dict.fromkeys(map(_bonus_part, blows)), _damage_part(blows[0])]
    text = attack_text(lines)
    # A line a hand, or the cell would wrap in the middle of one.
    return Reading(text.replace(", ", ",\n") if second else text, parts)


def _critical(_: Numbers, weapon: Weapon) -> Reading:
    return Reading() if weapon.automatic else Reading(critical_text(weapon))


@lru_cache(maxsize=1)
def _power_attacking(numbers: Numbers) -> Numbers:
    return numbers.taking("power_attack")


def _power_attack(numbers: Numbers, weapon: Weapon) -> Reading:
    numbers = _power_attacking(numbers)
    if (text := power_attack_text(numbers, weapon)) == NOTHING:
        return Reading()
    line = numbers.attack(weapon.id)
    return Reading(text, [_bonus_part(line), _damage_part(line)])


def _parry(numbers: Numbers, item: Weapon | Shield) -> Reading:
    return total(stat_name("parry"), lambda n: n.parry(item))(numbers)


def _hit_points(_: Numbers, item: Weapon | Shield) -> Reading:
    return Reading(item_hp_text(item))
