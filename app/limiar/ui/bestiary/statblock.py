"""A library creature as a stat block in house numbers."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QScrollArea

from limiar.model.options import Options
from limiar.model.vocabulary import ABILITIES, SAVES, Ability
from limiar.rules.numbers import Numbers
from limiar.storage.library import Kept
from limiar.ui.explain.tile import NumberTile
from limiar.ui.importing.preview import CreaturePreview, number_tile
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import FlowLayout
from limiar.ui.printing.details import listed_skills
from limiar.ui.printing.vitals import NONE, traits
from limiar.ui.text import names
from limiar.ui.text.figures import signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.summaries import dotted, power_summary
from limiar.ui.text.units import distance_text


class StatBlock(CreaturePreview):
    def __init__(self, kept: Kept, numbers: Numbers) -> None:
        super().__init__(kept, numbers)
        sheet = kept.sheet
        self.add_heading(translate("Bestiary", "Saves and movement"))
        tiles = [
            number_tile(names.save_name(s), signed(numbers.save(s).total), numbers.save(s)) for s in SAVES
        ]
        initiative = numbers.initiative
        tiles.append(number_tile(translate("Bestiary", "Initiative"), signed(initiative.total), initiative))
        for movement in sheet.speeds:
            tiles.append(NumberTile(names.movement_name(movement), feet=True))
            tiles[-1].show_number(distance_text(numbers.speed(movement).total), numbers.speed(movement))
        self._add_row(tiles)
        self.add_heading(translate("Bestiary", "Abilities and skills"))
        self._add_row(_ability(numbers, ability) for ability in ABILITIES)
        skills = FlowLayout(None, 6)
        for skill in listed_skills(numbers):
            total = numbers.skill(skill)
            skills.addWidget(number_tile(names.skill_name(skill), signed(total.total), total))
        self.column.addLayout(skills)
        self._add_text(
            translate("Bestiary", "Traits"),
            traits(sheet),
            dotted(map(names.talent_name, sheet.talents)),
            *(": ".join(filter(None, (say(each.name), say(each.text)))) for each in sheet.features),
            *(f"{say(power.name)}: {power_summary(power, numbers)}" for power in sheet.powers),
        )
        if kept.printed:
            self._add_text(translate("Bestiary", "Original text"), say(sheet.notes), role="muted")
        else:
            self._add_text(translate("Bestiary", "Notes"), say(sheet.notes))

    def _add_row(self, tiles: Iterable[NumberTile]) -> None:
        row = QHBoxLayout()
        for tile in tiles:
            row.addWidget(tile, 1)
        self.column.addLayout(row)

    def _add_text(self, title: str, *paragraphs: str, role: str = "") -> None:
        if any(paragraphs):
            self.add_heading(title)
        for paragraph in filter(None, paragraphs):
            self.column.addWidget(_prose(paragraph, role))


def _ability(numbers: Numbers, ability: Ability) -> NumberTile:
    score, modifier = numbers.score(ability), numbers.modifier(ability)
    tile = NumberTile(names.ability_abbreviation(ability), names.ability_name(ability))
    tile.show_number(NONE if score is None else f"{score} ({signed(modifier.total)})", modifier)
    return tile


def _prose(text: str, role: str) -> QLabel:
    prose = label(text, role, wrap=True)
    prose.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    prose.setMinimumWidth(1)  # A long word must not widen the block.
    return prose


class StatBlockPane(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(translate("Bestiary", "Stat block"))

    def show_creature(self, kept: Kept, options: Options) -> None:
        self.setWidget(StatBlock(kept, Numbers.fresh(kept.sheet, options)))

    def show_hint(self, text: str, role: str = "muted") -> None:
        hint = label(text, role, wrap=True)
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWidget(hint)
