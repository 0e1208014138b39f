"""What else the GM must not forget about a creature: feats switched on, protections, speeds and notes."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SAVES
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure, signed
from limiar.text.language import say, translate
from limiar.text.names import movement_name, part_name, save_name
from limiar.text.summaries import dotted
from limiar.text.traits import traits
from limiar.text.units import distance_text
from limiar.ui.kit.theme.theme import colors, ui_font

_MOST_LETTERS = 3000  # of prose; the sheet has the rest, and laying it out would slow each turn
_TWO_LINES = 34
_DELAY_MS = 30  # so that a new turn's first frame does not wait for this text
_STYLE = """
QPlainTextEdit { background: transparent; border: none; padding: 0; }
QScrollBar::handle:disabled { background: transparent; }
"""


def _figures(numbers: Numbers) -> str:
    parts = [
        *(f"{save_name(save)} {signed(numbers.save(save).total)}" for save in SAVES),
        f"{part_name('touch')} {figure(numbers.touch_ac.total)}",
        *(
            f"{movement_name(kind)} {distance_text(numbers.speed(kind).total)}"
            for kind in numbers.sheet.speeds
            if kind != "land"
        ),
    ]
    return dotted(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _prose(sheet: Sheet) -> str:
    """An imported creature's notes are its whole block, so the lines about its weapons come first."""
    weapons = [say(weapon.name).casefold() for weapon in sheet.weapons]
    notes = [line.strip() for line in say(sheet.notes).splitlines() if line.strip()]
    on_weapons = [line for line in notes if any(weapon in line.casefold() for weapon in weapons)]
    features = (f"{say(feature.name)}: {say(feature.text)}" for feature in sheet.features if feature.text)
    prose = "\n".join((*on_weapons, *features, *(line for line in notes if line not in on_weapons)))
    return prose if len(prose) <= _MOST_LETTERS else prose[:_MOST_LETTERS] + "…"


def _ink(color: QColor) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setForeground(color)
    return ink


class Traits(QPlainTextEdit):
    """Takes what room the conditions leave. Unlike a label, it lays out only the lines in view."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._numbers: Numbers | None = None
        self._drawn: object = None
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._write)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setStyleSheet(_STYLE)
        # A bar that came and went would rewrap the text, which at some heights takes it away again, for ever.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._offer_scrolling)
        self._offer_scrolling()
        self.setFont(ui_font(12))
        self.document().setDocumentMargin(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(translate("Tools", "Defenses and notes"))

    def _offer_scrolling(self) -> None:
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)

    def sizeHint(self) -> QSize:
        return QSize(0, _TWO_LINES)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_numbers(self, numbers: Numbers) -> None:
        if numbers is not self._numbers:
            self._numbers = numbers
            self._soon.start()

    def _write(self) -> None:
        if (numbers := self._numbers) is None:
            return
        sheet, theme = numbers.sheet, colors()
        feats = ", ".join(
            say(one.name) for one in sheet.features if one.use == "switch" and numbers.is_on(one)
        )
        paragraphs = (
            (feats and translate("Tools", "Switched on: {feats}").format(feats=feats), theme.accent),
            (_figures(numbers), theme.muted),  # first, since a list of immunities can fill the box
            (traits(sheet), theme.text),
            (_prose(sheet), theme.text),
        )
        if paragraphs != self._drawn:
            self._drawn = paragraphs
            cursor = QTextCursor(self.document())
            cursor.beginEditBlock()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.removeSelectedText()
            for text, color in paragraphs:
                if text:
                    cursor.insertText(text if cursor.atStart() else "\n" + text, _ink(color))
            cursor.endEditBlock()
            self.verticalScrollBar().setValue(0)
