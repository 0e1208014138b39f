"""One imported creature: what was printed, what the house rules make of it, and what to check."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from limiar.importing.outcome import ImportedAttack, ImportedCreature
from limiar.importing.printed import PrintedAttack, PrintedCreature
from limiar.model.breakdown import Breakdown
from limiar.model.dice import Dice, parse_dice
from limiar.rules.numbers import Numbers
from limiar.ui.explain.tile import NumberTile
from limiar.ui.importing.wording import warning_text
from limiar.ui.kit.icons import icon
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.theme import colors
from limiar.ui.text.figures import attack_text, dice_text, figure, signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import describe_sheet

_NONE = "—"
_TILES_A_ROW = 5


class CreaturePreview(QWidget):
    def __init__(self, creature: ImportedCreature, numbers: Numbers) -> None:
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 8, 0)
        self._column.addWidget(ElidedLabel(describe_sheet(creature.sheet), "muted"))
        self._heading(translate("Import", "House rule numbers"))
        self._add_numbers(creature.printed, numbers)
        if creature.attacks:
            self._heading(translate("Import", "Attacks"))
            self._add_attacks(creature.attacks, numbers)
        if creature.warnings:
            self._heading(translate("Import", "To check"))
        for caveat in creature.warnings:
            self._add_warning(warning_text(caveat))
        self._column.addStretch()

    def _heading(self, text: str) -> None:
        self._column.addSpacing(6)
        self._column.addWidget(label(text, "heading"))

    def _add_numbers(self, printed: PrintedCreature, numbers: Numbers) -> None:
        cmb, cmd = (value.total if value else None for value in (printed.cmb, printed.cmd))
        tiles = (
            (translate("Import", "AC"), numbers.ac, printed.ac, figure),
            (translate("Import", "Touch"), numbers.touch_ac, printed.touch_ac, figure),
            (translate("Import", "Surprised"), numbers.surprised_ac, printed.flat_footed_ac, figure),
            (translate("Import", "Maneuver"), numbers.maneuver(), cmb, signed),
            (translate("Import", "Discipline"), numbers.discipline(), cmd, figure),
            (translate("Import", "Hit points"), numbers.max_hp, printed.hp, figure),
            (translate("Import", "Armor DR"), numbers.armor_dr, None, figure),
            (translate("Import", "Threshold"), numbers.threshold, None, figure),
            (translate("Import", "Surges"), numbers.surges, None, figure),
            (translate("Import", "Surge value"), numbers.surge_value, None, figure),
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for index, (caption, number, before, worded) in enumerate(tiles):
            row, column = divmod(index, _TILES_A_ROW)
            grid.addWidget(_tile(caption, worded(number.total) if number else _NONE, number), 2 * row, column)
            grid.setColumnStretch(column, 1)
            if before is not None:
                was = label(translate("Import", "printed: {number}").format(number=worded(before)), "caption")
                was.setContentsMargins(0, 0, 0, 7)
                grid.addWidget(was, 2 * row + 1, column, Qt.AlignmentFlag.AlignHCenter)
        self._column.addLayout(grid)

    def _add_attacks(self, attacks: tuple[ImportedAttack, ...], numbers: Numbers) -> None:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for row, attack in enumerate(attacks):
            single = numbers.attack(attack.blow.weapon)
            full = [line for line in numbers.full_attack(single.weapon.id) if line.weapon is single.weapon]
            names = QVBoxLayout()
            names.setSpacing(0)
            names.addWidget(ElidedLabel(say(single.weapon.name), "strong"))
            was = translate("Import", "printed: {number}").format(number=_as_printed(attack.printed))
            names.addWidget(ElidedLabel(was, "caption"))
            grid.addLayout(names, row, 0)
            if single.weapon.automatic:
                damage = _tile(translate("Import", "No attack roll"), dice_text(single.damage()), single.flat)
                grid.addWidget(damage, row, 1, 1, 2)
                continue
            grid.addWidget(
                _tile(translate("Import", "Single attack"), attack_text([single]), single.bonus), row, 1
            )
            grid.addWidget(
                _tile(translate("Import", "Full attack"), attack_text(full), full[0].bonus), row, 2
            )
        self._column.addLayout(grid)

    def _add_warning(self, text: str) -> None:
        mark = label()
        mark.setPixmap(icon("warning", colors().accent).pixmap(16))
        row = QHBoxLayout()
        row.addWidget(mark, 0, Qt.AlignmentFlag.AlignTop)
        row.addWidget(label(text, wrap=True), 1)
        self._column.addLayout(row)


def _tile(caption: str, text: str, number: Breakdown | None) -> NumberTile:
    tile = NumberTile(caption)
    tile.show_number(text, number)
    return tile


def _as_printed(attack: PrintedAttack) -> str:
    damage = dice_text(parse_dice(attack.damage.dice).plus(Dice(flat=attack.damage.flat)))
    count = f"{attack.count} " if attack.count > 1 else ""
    return f"{count}{attack.name} {'/'.join(map(signed, attack.bonuses))} ({damage})"
