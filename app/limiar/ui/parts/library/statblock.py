"""A creature as a stat block in house numbers, beside the printed ones and the import's warnings."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from limiar.content.feats import shown_features
from limiar.model.breakdown import Breakdown
from limiar.model.options import Options
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import ABILITIES, SAVES, Ability
from limiar.rules.stats.numbers import Numbers
from limiar.storage.library import Kept
from limiar.text import names
from limiar.text.attack_table import extra_dice
from limiar.text.figures import NOTHING, attack_text, dice_text, figure, signed, total_text
from limiar.text.language import say, translate
from limiar.text.maneuvers import differing_maneuvers
from limiar.text.notes import own_text
from limiar.text.summaries import ability_summary, dotted, weapon_riders
from limiar.text.summaries.spell_lines import casting, spell_lines
from limiar.text.traits import listed_skills, traits, unlisted_talents
from limiar.text.units import distance_text
from limiar.ui.desk.library_entry import confirmed, proposed, worded
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import FlowLayout, hbox, vbox
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.parts.library.proposals import Proposals

_TILES_A_ROW = 5


class StatBlockPane(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(translate("Bestiary", "Stat block"))

    def show_creature(self, kept: Kept, options: Options, declined: set[str] | None = None) -> None:
        """An import's preview gives `declined`, to collect the abilities that the GM unticks."""
        numbers, keys = Numbers.fresh(kept.sheet, options), proposed(kept)
        asked = Proposals(numbers, keys, declined) if keys and declined is not None else None
        self._replace(_StatBlock(confirmed(kept, ()) if asked else kept, numbers, asked))

    def show_hint(self, text: str, role: str = "muted") -> None:
        hint = label(text, role, wrap=True)
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._replace(hint)

    def _replace(self, contents: QWidget) -> None:
        # setWidget would delete the old one at once, perhaps under the click that asked for the new one.
        if (old := self.takeWidget()) is not None:
            old.setParent(self)  # which hides it
            old.deleteLater()
        self.setWidget(contents)


class _StatBlock(QWidget):
    def __init__(self, kept: Kept, numbers: Numbers, proposals: Proposals | None) -> None:
        super().__init__()
        self._numbers, sheet = numbers, kept.sheet
        self._column = vbox(ElidedLabel(names.describe_sheet(sheet), "muted"), on=self, margins=(0, 0, 8, 0))
        self._add_totals(kept.printed)
        if sheet.weapons:
            self._add_attacks(kept.printed_attacks)
        if proposals:
            self._add_heading(translate("Bestiary", "Read from its text"))
            self._column.addWidget(proposals)
        if kept.warnings:
            self._add_warnings(worded(kept.warnings))
        self._add_text(
            translate("Bestiary", "Traits"),
            traits(sheet),
            dotted(unlisted_talents(sheet)),
            *(_ability_line(each, numbers) for each in shown_features(sheet)),
            *(_ability_line(each, numbers) for each in sheet.powers if each.spell_level is None),
        )
        if levels := [f"{title}: {listed}" for title, listed in spell_lines(numbers)]:
            self._add_text(translate("Print", "Spells"), casting(numbers), *levels)
        self._add_saves_and_movement()
        self._add_abilities_and_skills()
        if kept.printed:
            self._add_text(translate("Bestiary", "Original text"), sheet.source_text, role="muted")
        else:
            self._add_text(names.part_name("notes"), say(sheet.notes))
        self._column.addStretch()

    def _add_heading(self, text: str) -> None:
        self._column.addSpacing(6)
        self._column.addWidget(label(text, "heading"))

    def _add_totals(self, printed: Mapping[str, int]) -> None:
        self._add_heading(translate("Bestiary", "House rule numbers"))
        numbers, grid = self._numbers, QGridLayout()
        tiles = (
            (names.stat_name("ac"), numbers.ac, printed.get("ac"), figure),
            (names.part_name("touch"), numbers.touch_ac, printed.get("touch"), figure),
            (names.effect_name("surprised"), numbers.surprised_ac, printed.get("flat_footed"), figure),
            (names.stat_name("maneuver"), numbers.maneuver(), printed.get("cmb"), signed),
            (names.stat_name("discipline"), numbers.discipline(), printed.get("cmd"), figure),
            (names.part_name("hit_points"), numbers.max_hp, printed.get("hp"), figure),
            (names.stat_name("armor_dr"), numbers.armor_dr, None, figure),
            (names.stat_name("threshold"), numbers.threshold, None, figure),
            (names.stat_name("surges"), numbers.surges, None, figure),
            (names.stat_name("surge_value"), numbers.surge_value, None, figure),
        )
        grid.setVerticalSpacing(3)
        for index, (caption, number, before, wording) in enumerate(tiles):
            row, column = divmod(index, _TILES_A_ROW)
            grid.addWidget(_tile(caption, total_text(number, wording), number), 2 * row, column)
            grid.setColumnStretch(column, 1)
            if before is not None:
                was = label(_printed_text(wording(before)), "caption")
                was.setContentsMargins(0, 0, 0, 7)
                grid.addWidget(was, 2 * row + 1, column, Qt.AlignmentFlag.AlignHCenter)
        self._column.addLayout(grid)
        special = (
            (names.stat_name("maneuver"), differing_maneuvers(numbers.maneuver, signed)),
            (names.stat_name("discipline"), differing_maneuvers(numbers.discipline, figure)),
        )
        if line := dotted(f"{title}: {text}" for title, text in special if text):
            self._column.addWidget(label(line, wrap=True))

    def _add_attacks(self, printed: Mapping[str, str]) -> None:
        self._add_heading(names.part_name("attacks"))
        numbers, grid = self._numbers, QGridLayout()
        for column, share in enumerate((2, 1, 2)):
            grid.setColumnStretch(column, share)
        for row, weapon in enumerate(numbers.sheet.weapons):
            title = vbox(spacing=0)
            manner = names.suit_name("ranged").lower() if weapon.ranged else ""  # A dagger may be both.
            riders = (f"+ {rider.lower()}" for rider in weapon_riders(weapon, numbers))
            name = " ".join((say(weapon.name), *riders))
            title.addWidget(ElidedLabel(dotted((name, manner)), "strong"))
            if extra := ", ".join(extra_dice(weapon)):
                title.addWidget(ElidedLabel(translate("Bestiary", "Extra damage: {dice}").format(dice=extra)))
            if weapon.id in printed:
                title.addWidget(ElidedLabel(_printed_text(printed[weapon.id]), "caption"))
            grid.addLayout(title, row, 0)
            single = numbers.attack(weapon.id)
            if weapon.automatic:
                caption = translate("Bestiary", "No attack roll")
                grid.addWidget(_tile(caption, dice_text(single.damage()), single.flat), row, 1, 1, 2)
                continue
            full = [line for line in numbers.full_attack(weapon.id) if line.weapon.id == weapon.id]
            captions = translate("Bestiary", "Single attack"), translate("Bestiary", "Full attack")
            for column, (caption, lines) in enumerate(zip(captions, ([single], full), strict=True), 1):
                grid.addWidget(_tile(caption, attack_text(lines), lines[0].bonus), row, column)
        self._column.addLayout(grid)

    def _add_warnings(self, warnings: Iterable[str]) -> None:
        self._add_heading(translate("Bestiary", "To check"))
        for text in warnings:
            mark, row = label(), hbox()
            mark.setPixmap(icon("warning", colors().accent).pixmap(16))
            row.addWidget(mark, 0, Qt.AlignmentFlag.AlignTop)
            row.addWidget(label(text, wrap=True), 1)
            self._column.addLayout(row)

    def _add_saves_and_movement(self) -> None:
        self._add_heading(translate("Bestiary", "Saves and movement"))
        numbers = self._numbers
        tiles = [_bonus_tile(names.save_name(save), numbers.save(save)) for save in SAVES]
        tiles.append(_bonus_tile(names.stat_name("initiative"), numbers.initiative))
        for movement in numbers.body.speeds:
            tile, speed = NumberTile(names.movement_name(movement), feet=True), numbers.speed(movement)
            tile.show_number(distance_text(speed.total), speed)
            tiles.append(tile)
        self._add_row(tiles)

    def _add_abilities_and_skills(self) -> None:
        self._add_heading(translate("Bestiary", "Abilities and skills"))
        numbers, skills = self._numbers, FlowLayout()
        self._add_row(_ability_tile(numbers, ability) for ability in ABILITIES)
        for skill in listed_skills(numbers):
            skills.addWidget(_bonus_tile(names.skill_name(skill), numbers.skill(skill)))
        self._column.addLayout(skills)

    def _add_row(self, tiles: Iterable[NumberTile]) -> None:
        self._column.addLayout(hbox(*((tile, 1) for tile in tiles)))

    def _add_text(self, title: str, *paragraphs: str, role: str = "") -> None:
        if any(paragraphs):
            self._add_heading(title)
        for paragraph in filter(None, paragraphs):
            prose = label(paragraph, role, wrap=True)
            prose.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            prose.setMinimumWidth(1)  # A long word must not widen the block.
            self._column.addWidget(prose)


def _ability_line(ability: Feature | Power, numbers: Numbers) -> str:
    """What the rules play of it, and its text wherever that is not all."""
    name, gist = say(ability.name), ability_summary(ability, numbers)
    if ability.play != "rules":
        name += f" ({names.play_name(ability.play).lower()})"
    rest = "" if gist and ability.play == "rules" else own_text(ability)
    return ": ".join(filter(None, (name, dotted((gist, rest)))))


def _printed_text(number: str) -> str:
    return translate("Bestiary", "printed: {number}").format(number=number)


def _tile(caption: str, text: str, number: Breakdown | None) -> NumberTile:
    tile = NumberTile(caption)
    tile.show_number(text, number)
    return tile


def _bonus_tile(caption: str, bonus: Breakdown) -> NumberTile:
    return _tile(caption, signed(bonus.total), bonus)


def _ability_tile(numbers: Numbers, ability: Ability) -> NumberTile:
    score, modifier = numbers.shown_score(ability), numbers.modifier(ability)
    tile = NumberTile(names.ability_abbreviation(ability), names.ability_name(ability))
    tile.show_number(NOTHING if score is None else f"{score} ({signed(modifier.total)})", modifier)
    return tile
