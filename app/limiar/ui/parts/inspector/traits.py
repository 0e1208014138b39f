"""What else the GM must not forget about a creature: feats switched on, protections, speeds and notes."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from limiar.model.vocabulary import SAVES
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure, signed
from limiar.text.language import say, translate
from limiar.text.names import movement_name, part_name, save_name
from limiar.text.notes import Note, ability_notes, note_lines
from limiar.text.summaries import dotted
from limiar.text.traits import traits
from limiar.text.units import distance_text, unbroken_measures
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, ui_font

_MOST_LETTERS = 3000  # of prose; the sheet has the rest, and laying it out would slow each turn
_TWO_LINES = 34
_BAR_AND_BOLD = 30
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
            for kind in numbers.body.speeds
            if kind != "land"
        ),
    ]
    return dotted(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


class Run(NamedTuple):
    text: str
    color: QColor
    lead: str = ""  # in bold, before it


def note_runs(note: Note) -> list[Run]:
    theme = colors()
    if note.gist:
        return [Run(note.gist, theme.text, note.name), Run(note.text, theme.muted)]
    return [Run(note.text, theme.text, note.name)]


def _prose(numbers: Numbers) -> Iterator[Run]:
    """An imported creature's notes are its whole block, so the lines about its weapons come first."""
    names = [weapon.name for weapon in numbers.sheet.weapons]
    # The block may be in either language.
    weapons = [
        w.casefold() for name in names for w in ((name,) if isinstance(name, str) else (name.en, name.pt_BR))
    ]
    lines = note_lines(numbers.sheet)
    lines.sort(key=lambda line: not any(weapon in line.casefold() for weapon in weapons))
    # The text of what the rules play would only push the rest out of sight.
    played = {say(one.name) for one in numbers.sheet.features_and_powers if one.play == "rules"}
    notes = [n._replace(text="") if n.gist and n.name in played else n for n in ability_notes(numbers)]
    room = _MOST_LETTERS
    for run in (*(run for note in notes for run in note_runs(note)), Run("\n".join(lines), colors().text)):
        yield run if len(run.text) <= room else run._replace(text=run.text[:room] + "…")
        if (room := room - len(run.text)) <= 0:
            return


def _ink(color: QColor, weight: int = REGULAR) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setForeground(color)
    ink.setFontWeight(weight)
    return ink


class NotesBox(QPlainTextEdit):
    """Unlike a label, it lays out only the lines in view."""

    def __init__(self, font_size: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawn: object = None
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setStyleSheet(_STYLE)
        # A bar that came and went would rewrap the text, which at some heights takes it away again, for ever.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._offer_scrolling)
        self._offer_scrolling()
        self.setFont(ui_font(font_size))
        self.document().setDocumentMargin(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(translate("Tools", "Defenses and notes"))

    def _offer_scrolling(self) -> None:
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)

    def height_at(self, width: int) -> int:
        """Enough for all of its text."""
        page = QRect(0, 0, width - _BAR_AND_BOLD, 0)
        metrics = self.fontMetrics()
        return (
            metrics.boundingRect(page, Qt.TextFlag.TextWordWrap, self.toPlainText()).height()
            + metrics.height()
        )

    def write(self, runs: list[Run]) -> None:
        if runs == self._drawn:
            return
        self._drawn = runs
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for text, color, lead in (run for run in runs if run.text or run.lead):
            cursor.insertText("" if cursor.atStart() else "\n")
            cursor.insertText(f"{lead}: " if lead and text else lead, _ink(color, SEMIBOLD))
            cursor.insertText(unbroken_measures(text), _ink(color))
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(0)


class Traits(NotesBox):
    """Takes what room its neighbours leave. For whoever `acts`, it leaves out the defenses."""

    def __init__(self, parent: QWidget | None = None, *, acts: bool = False) -> None:
        super().__init__(12, parent)
        self._acts = acts
        self._numbers: Numbers | None = None
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._soon.timeout.connect(self._write)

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
        switched = Run(feats and translate("Tools", "Switched on: {feats}").format(feats=feats), theme.accent)
        # The figures come first, since a list of immunities can fill the box.
        defenses = [Run(_figures(numbers), theme.muted), Run(traits(numbers.body), theme.text)]
        self.write([switched, *([] if self._acts else defenses), *_prose(numbers)])
