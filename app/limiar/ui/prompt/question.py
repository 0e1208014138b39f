"""The open question: who does what, the odds, the options and the dice."""

from functools import partial
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from limiar.model.breakdown import Breakdown
from limiar.model.questions import Question
from limiar.ui.desk import Desk
from limiar.ui.explain.popover import explain
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.field import Field
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import ElidedLabel, label, plain_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme import colors, set_role
from limiar.ui.prompt import wording
from limiar.ui.prompt.hand import Hand
from limiar.ui.text.figures import parse_whole, signed, whole_problem
from limiar.ui.text.language import translate
from limiar.ui.text.summaries import dotted

# Digits belong to the die field, so they pick options only when there is none.
OPTION_KEYS = ("F5", "F6", "F7", "F8", "F9")
_DIGIT_KEYS = tuple("123456789")
_GAP = 6


class QuestionRow(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.question: Question | None = None
        self.headline = ElidedLabel(role="strong")
        self.odds = QLabel()
        self.odds.setTextFormat(Qt.TextFormat.RichText)
        self.odds.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.odds.setMinimumWidth(1)
        self.odds.linkActivated.connect(self._explain)
        set_role(self.odds, "muted")
        self.options = ChoiceRow()
        self.die = Field(name=translate("Prompt", "Result rolled at the table"))
        self.die.setFixedWidth(108)
        self.roll = button(translate("Prompt", "Roll"), "primary", key_hint="Enter")
        keys = translate("Prompt", "Enter leaves the dice to Limiar. {key} rolls only this one.")
        self.roll.setToolTip(plain_tooltip(keys.format(key=key_text("Shift+Enter"))))
        self.roll.clicked.connect(self._confirm_clicked)
        self.advice = label(role="muted", wrap=True)
        self.hand = Hand()
        self.story = Field(translate("Prompt", "What happens"))
        self.tell = button(translate("Prompt", "Record"), "primary", key_hint="Enter")
        self.tell.clicked.connect(self._confirm_clicked)
        self.cancel = tool_button("close", translate("Prompt", "Cancel (Esc)"))
        self.cancel.clicked.connect(desk.cancel)
        self._lay_out()

    def _lay_out(self) -> None:
        words = vbox(self.headline, self.odds, spacing=1)
        self._line = hbox(
            (words, 1),
            (self.story, 1),
            self.options,
            self.die,
            self.roll,
            self.tell,
            self.cancel,
            spacing=_GAP,
        )
        self._column = vbox(on=self, spacing=_GAP)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._column.addLayout(self._line)
        self._column.addWidget(self.hand)
        self._column.addWidget(self.advice)

    def show_question(self, question: Question) -> None:
        self.question = question
        self.headline.setText(wording.headline(question))
        self.setAccessibleName(self.headline.text())
        self.odds.setText(_odds_html(question))
        self.odds.setVisible(bool(self.odds.text()))
        keys = OPTION_KEYS if question.dice else ("Enter", *_DIGIT_KEYS[1:])
        if question.topic == "multiplier":
            keys = ("Enter",)
        choices = [
            Choice(
                wording.option_text(option, question.topic),
                partial(self._desk.answer, option.key),
                icon=wording.OFFER_ICONS.get(option.offer, ""),
                key=keys[number] if number < len(keys) else "",
            )
            for number, option in enumerate(question.options)
        ]
        cards = [(choice, o.card) for choice, o in zip(choices, question.options, strict=True) if o.card]
        self.options.show_choices(choices)
        self.options.setVisible(bool(choices) and not cards)
        self.hand.show_cards(cards)
        self.advice.setText(wording.advice(question))
        self.advice.setVisible(bool(self.advice.text()))
        self.story.setText("")
        self.story.setVisible(question.topic == "story")
        self.tell.setVisible(question.topic == "story")
        self.die.setText("")  # After `clear`, Ctrl+Z would bring back the number instead of undoing.
        self.die.setPlaceholderText(
            translate("Prompt", "table's d20")
            if wording.rolls_d20(question)
            else translate("Prompt", "table's total")
        )
        self.die.setVisible(question.dice is not None)
        self.roll.setVisible(question.dice is not None)
        self._fit()

    def _field(self) -> Field | None:
        return next((field for field in (self.die, self.story) if not field.isHidden()), None)

    def take_focus(self) -> None:
        (self._field() or self).setFocus()

    def type_digit(self, digit: str) -> None:
        if field := self._field():
            field.setFocus()
            field.insert(digit)
        elif self.question and self.question.topic == "multiplier":
            # The digit is the multiplier itself, wherever its button stands.
            if self.question.accepts(key := f"multiplier:{digit}"):
                self._desk.answer(key)
        else:
            self.options.pick(int(digit) - 1)

    def confirm(self, *, only_this: bool = False) -> None:
        """Answer with what was typed, or else take the default."""
        question, text = self.question, self.die.text().strip()
        if not self.story.isHidden():
            self._desk.answer(self.story.text().strip())
        elif question is None or question.dice is None or not text:
            self._desk.take_default(only_this=only_this)
        elif (number := parse_whole(text)) is not None and question.accepts(number):
            self.die.setText("")
            self._desk.answer(number)
        else:
            self.die.show_error(whole_problem(question.dice.lowest, question.dice.highest))
            self.die.selectAll()

    def _confirm_clicked(self) -> None:
        self.confirm()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The options get a line of their own when one cannot hold everything."""
        words = max(self.headline.sizeHint().width(), self.odds.sizeHint().width())
        beside = [part for part in (self.options, self.die, self.roll, self.cancel) if not part.isHidden()]
        fits = words + sum(_GAP + part.sizeHint().width() for part in beside) <= self.width()
        home, other = (self._line, self._column) if fits else (self._column, self._line)
        if home.indexOf(self.options) < 0:
            other.removeWidget(self.options)
            home.insertWidget(2 if fits else 1, self.options)

    def _explain(self, link: str) -> None:
        if (question := self.question) is None:
            return
        if link == "bonus" and question.bonus:
            explain(self.odds, self.headline.text(), question.bonus)
        elif link == "parry" and question.parry:
            explain(self.odds, wording.parry_text(question.parry.total), question.parry)
        elif question.against:
            explain(self.odds, wording.defense_text(question, question.against.total), question.against)


def _odds_html(question: Question) -> str:
    def link(name: str, text: str) -> str:
        return f'<a href="{name}" style="color: {colors().text.name()}">{escape(text)}</a>'

    def defense(against: Breakdown) -> str:
        return link("against", wording.defense_text(question, against.total))

    bonus = link("bonus", signed(question.bonus.total)) if question.bonus else ""
    odds = bonus or (defense(question.against) if question.against else "")
    if bonus and question.against:
        odds = translate("Prompt", "{bonus} against {defense}")
        odds = odds.format(bonus=bonus, defense=defense(question.against))
    parry = link("parry", wording.parry_text(question.parry.total)) if question.parry else ""
    chance = "" if question.chance is None else f"{question.chance:.0%}"
    return dotted((escape(wording.particulars(question)), odds, parry, chance))
