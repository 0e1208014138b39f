"""One imported creature: what was printed, what the house rules make of it, and what to check."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from limiar.model.breakdown import Breakdown
from limiar.rules.numbers import Numbers
from limiar.storage.library import Kept
from limiar.ui.explain.tile import NumberTile
from limiar.ui.importing.keeping import worded
from limiar.ui.kit.icons import icon
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.theme import colors
from limiar.ui.text.figures import attack_text, dice_text, figure, signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import describe_sheet

_NONE = "—"
_TILES_A_ROW = 5


class CreaturePreview(QWidget):
    def __init__(self, kept: Kept, numbers: Numbers) -> None:
        super().__init__()
        self.column, page = QVBoxLayout(), QVBoxLayout(self)
        page.setContentsMargins(0, 0, 8, 0)
        page.addLayout(self.column)
        page.addStretch()
        self.column.addWidget(ElidedLabel(describe_sheet(kept.sheet), "muted"))
        self.add_heading(translate("Import", "House rule numbers"))
        self._add_numbers(kept.printed, numbers)
        if kept.sheet.weapons:
            self.add_heading(translate("Import", "Attacks"))
            self._add_attacks(kept.printed_attacks, numbers)
        if kept.warnings:
            self.add_heading(translate("Import", "To check"))
        for text in worded(kept.warnings):
            self._add_warning(text)

    def add_heading(self, text: str) -> None:
        self.column.addSpacing(6)
        self.column.addWidget(label(text, "heading"))

    def _add_numbers(self, printed: Mapping[str, int], numbers: Numbers) -> None:
        tiles = (
            (translate("Import", "AC"), numbers.ac, printed.get("ac"), figure),
            (translate("Import", "Touch"), numbers.touch_ac, printed.get("touch"), figure),
            (translate("Import", "Surprised"), numbers.surprised_ac, printed.get("flat_footed"), figure),
            (translate("Import", "Maneuver"), numbers.maneuver(), printed.get("cmb"), signed),
            (translate("Import", "Discipline"), numbers.discipline(), printed.get("cmd"), figure),
            (translate("Import", "Hit points"), numbers.max_hp, printed.get("hp"), figure),
            (translate("Import", "Armor DR"), numbers.armor_dr, None, figure),
            (translate("Import", "Threshold"), numbers.threshold, None, figure),
            (translate("Import", "Surges"), numbers.surges, None, figure),
            (translate("Import", "Surge value"), numbers.surge_value, None, figure),
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for index, (caption, number, before, wording) in enumerate(tiles):
            row, column = divmod(index, _TILES_A_ROW)
            grid.addWidget(
                number_tile(caption, wording(number.total) if number else _NONE, number), 2 * row, column
            )
            grid.setColumnStretch(column, 1)
            if before is not None:
                was = label(
                    translate("Import", "printed: {number}").format(number=wording(before)), "caption"
                )
                was.setContentsMargins(0, 0, 0, 7)
                grid.addWidget(was, 2 * row + 1, column, Qt.AlignmentFlag.AlignHCenter)
        self.column.addLayout(grid)

    def _add_attacks(self, printed: Mapping[str, str], numbers: Numbers) -> None:
        grid = QGridLayout()
        for column, share in enumerate((2, 1, 2)):
            grid.setColumnStretch(column, share)
        for row, weapon in enumerate(numbers.sheet.weapons):
            single = numbers.attack(weapon.id)
            full = [line for line in numbers.full_attack(single.weapon.id) if line.weapon is single.weapon]
            names = QVBoxLayout()
            names.setSpacing(0)
            names.addWidget(ElidedLabel(say(single.weapon.name), "strong"))
            if weapon.id in printed:
                was = translate("Import", "printed: {number}").format(number=printed[weapon.id])
                names.addWidget(ElidedLabel(was, "caption"))
            grid.addLayout(names, row, 0)
            if single.weapon.automatic:
                damage = number_tile(
                    translate("Import", "No attack roll"), dice_text(single.damage()), single.flat
                )
                grid.addWidget(damage, row, 1, 1, 2)
                continue
            grid.addWidget(
                number_tile(translate("Import", "Single attack"), attack_text([single]), single.bonus), row, 1
            )
            if full:
                grid.addWidget(
                    number_tile(translate("Import", "Full attack"), attack_text(full), full[0].bonus), row, 2
                )
        self.column.addLayout(grid)

    def _add_warning(self, text: str) -> None:
        mark = label()
        mark.setPixmap(icon("warning", colors().accent).pixmap(16))
        row = QHBoxLayout()
        row.addWidget(mark, 0, Qt.AlignmentFlag.AlignTop)
        row.addWidget(label(text, wrap=True), 1)
        self.column.addLayout(row)


def number_tile(caption: str, text: str, number: Breakdown | None) -> NumberTile:
    tile = NumberTile(caption)
    tile.show_number(text, number)
    return tile
