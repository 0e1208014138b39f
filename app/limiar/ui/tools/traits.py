"""What else the GM must not forget about a creature: feats switched on, protections, speeds and notes."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SAVES
from limiar.rules.numbers import Numbers
from limiar.ui.kit.labels import label
from limiar.ui.kit.theme import colors, ui_font
from limiar.ui.text.figures import figure, signed
from limiar.ui.text.language import fold, say, translate
from limiar.ui.text.names import movement_name, part_name, save_name
from limiar.ui.text.summaries import dotted
from limiar.ui.text.traits import traits
from limiar.ui.text.units import distance_text

_MOST_LETTERS = 1500  # of prose; the sheet has the rest, and laying it out would slow each turn
_TWO_LINES = 34


def _figures(numbers: Numbers) -> str:
    parts = [
        *(
            f"{movement_name(kind)} {distance_text(numbers.speed(kind).total)}"
            for kind in numbers.sheet.speeds
            if kind != "land"
        ),
        f"{part_name('touch')} {figure(numbers.touch_ac.total)}",
        *(f"{save_name(save)} {signed(numbers.save(save).total)}" for save in SAVES),
    ]
    return dotted(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _prose(sheet: Sheet) -> Iterator[str]:
    """An imported creature's notes are its whole block, so the lines about its weapons come first."""
    weapons = [fold(say(weapon.name)) for weapon in sheet.weapons]
    notes = [line.strip() for line in say(sheet.notes)[: 4 * _MOST_LETTERS].splitlines() if line.strip()]
    on_weapons = [line for line in notes if any(weapon in fold(line) for weapon in weapons)]
    yield from on_weapons
    yield from (f"{say(feature.name)}: {say(feature.text)}" for feature in sheet.features if feature.text)
    yield from (line for line in notes if line not in on_weapons)


def _paragraph(text: str, style: str = "") -> str:
    return f'<div style="white-space: pre-wrap; {style}">{escape(text)}</div>' if text else ""


class Traits(QScrollArea):
    """Takes what room the conditions leave, and scrolls."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sheet: Sheet | None = None
        self._numbers: Numbers | None = None
        self._above = self._below = ""
        self.words = label(wrap=True)
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.words.setFont(ui_font(12))
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, self.words.sizePolicy().verticalPolicy())
        self.setWidget(self.words)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(translate("Tools", "Defenses and notes"))
        self.words.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(0, _TWO_LINES)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_numbers(self, numbers: Numbers) -> None:
        if numbers is self._numbers:
            return
        self._numbers, muted = numbers, f"color: {colors().muted.name()}"
        if numbers.sheet is not self._sheet:
            self._sheet = sheet = numbers.sheet
            feats = ", ".join(say(one.name) for one in sheet.features if one.modifiers and one.active)
            switched = feats and translate("Tools", "Switched on: {feats}").format(feats=feats)
            self._above = _paragraph(switched, f"color: {colors().accent.name()}; font-weight: 600")
            self._above += _paragraph(traits(sheet))
            prose = "\n".join(_prose(sheet))
            self._below = _paragraph(prose[:_MOST_LETTERS] + ("…" if len(prose) > _MOST_LETTERS else ""))
            self.verticalScrollBar().setValue(0)
        self.words.setText(self._above + _paragraph(_figures(numbers), muted) + self._below)
