"""A line of the strip that is not a question."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from limiar.text.language import translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.rule_links import show_rule
from limiar.ui.parts.prompt.keys import RULE_KEY

_CLOSE_AND_GAPS = 50
_TWO_LINES = 0.6  # of a sentence's width on one, since words do not break


def bind_choices(owner: QWidget, row: ChoiceRow, keys: Iterable[str]) -> None:
    """While `owner` is shown, each key takes the choice that wears it."""

    def press(key: str) -> None:
        row.pick(next((number for number, choice in enumerate(row.choices) if choice.key == key), -1))

    for key in keys:
        QShortcut(QKeySequence(key), owner, partial(press, key)).setAutoRepeat(False)


class Notice(QWidget):
    """A sentence, with what can be done about it."""

    def __init__(self, role: str, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.sentence = label(role=role, wrap=True)
        self.choices = ChoiceRow()
        self.rule = button(translate("Prompt", "See the rule"), "flat", key_hint=RULE_KEY)
        self.rule.clicked.connect(self._show_rule)
        QShortcut(QKeySequence(RULE_KEY), self.rule, self._show_rule)
        self._entry_id: str | None = None
        close = tool_button("close", translate("Prompt", "Cancel (Esc)"))
        close.clicked.connect(dismiss)
        self._body = hbox((self.sentence, 1), hbox(self.rule, self.choices))
        hbox((self._body, 1), close, on=self)
        self.hide()

    def say(self, sentence: str, choices: Sequence[Choice], entry_id: str | None = None) -> None:
        """`entry_id` is the reference's entry on the rule behind it."""
        self._entry_id = entry_id
        self.rule.setVisible(entry_id is not None)
        self.sentence.setText(sentence)
        self.setAccessibleName(sentence)
        self.choices.show_choices(choices)
        self._arrange()
        self.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The buttons go under a sentence that they would squeeze into more than two lines."""
        words = self.sentence.fontMetrics().horizontalAdvance(self.sentence.text())
        buttons = self.choices.needed_width() + (0 if self.rule.isHidden() else self.rule.sizeHint().width())
        beside = _TWO_LINES * words + buttons + _CLOSE_AND_GAPS <= self.width()
        ways = QBoxLayout.Direction
        self._body.setDirection(ways.LeftToRight if beside else ways.TopToBottom)

    def _show_rule(self) -> None:
        if self._entry_id:
            show_rule(self, self._entry_id)
