"""The attacks table: a line for each weapon and shield."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby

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
from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.kit.theme.theme import SEMIBOLD, ui_font
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject, on_adjustment
from limiar.ui.workspaces.sheets.forms.derived import Reading, figure, total

_SHARES = (168, 54, 80, 130, 78, 101, 48, 64)  # of the width; in pixels on the smallest screen


def attacks(form: SheetForm) -> QWidget:
    heads = [caption(title) for title in attack_titles()]
    for head in heads:
        head.setContentsMargins(4, 0, 0, 0)
    lines = form.rows("items", lambda row: _line(row, row.value))
    lines.only = (Weapon, Shield)
    lines.box.setSpacing(0)
    fists = _line(form, lambda n: next((weapon for weapon in n.weapons if weapon.id == FISTS), None))
    table = VBox(HBox(*zip(heads, _SHARES, strict=True), spacing=0), lines, fists, spacing=0)
    hint = translate("Sheets", "Click an attack or its damage to roll it; the chevron opens its terms.")
    return section(part_name("attacks"), table, hint=hint)


def _line(form: SheetForm, find: Callable[[Numbers], Weapon | Shield | None]) -> QWidget:
    def cell(read: Callable[..., Reading], shields_too: bool, numbers: Numbers) -> Reading:
        item = find(numbers)
        return read(numbers, item) if item and (shields_too or item.kind == "weapon") else Reading()

    def strike(subject: Subject, numbers: Numbers, anchor: QWidget, full: bool = False) -> None:
        if isinstance(weapon := find(numbers), Weapon):
            rolling.attack(subject, numbers, anchor, weapon, full=full)

    def hurt(subject: Subject, numbers: Numbers, _: QWidget) -> None:
        if weapon := find(numbers):
            rolling.damage(subject, numbers.attack(weapon.id))

    own = form.model is Weapon
    attack = form.bind("attack_adjustment") if own else None
    columns: tuple[tuple[Callable[..., Reading], bool, Binding[Numbers] | None, rolling.Roll | None], ...] = (
        (_name, True, None, None),
        (_attack, False, attack, strike),
        (_damage, False, form.bind("damage_adjustment") if own else None, hurt),
        (_full_attack, False, attack, partial(strike, full=True)),
        (_critical, False, None, None),
        (_power_attack, False, None, None),
        (_parry, True, on_adjustment("parry"), None),
        (_hit_points, True, None, None),
    )
    cells = [
        figure(form, title, partial(cell, read, shields_too), adjust, roll)
        for title, (read, shields_too, adjust, roll) in zip(attack_titles(), columns, strict=True)
    ]
    cells[0].setFont(ui_font(weight=SEMIBOLD))
    for wordy in (cells[0], cells[2], cells[3]):
        wordy.wraps = True
        wordy.setContentsMargins(0, 0, 10, 0)
    line = VBox(HBox(*zip(cells, _SHARES, strict=True), spacing=0), divider(), spacing=0)
    form.watch(lambda numbers: line.setVisible(find(numbers) is not None))
    return line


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
    return Reading(" ".join((dice_text(line.damage()), *extra_dice(weapon))), [_damage_part(line)])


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
