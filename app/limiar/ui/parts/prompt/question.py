"""The open question: who does what, the odds, the options and the dice."""

from functools import partial
from html import escape

from PySide6.QtCore import QRegularExpression, QSize, Qt
from PySide6.QtGui import QRegularExpressionValidator, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from limiar.model.breakdown import Breakdown
from limiar.model.commands import ActNow
from limiar.model.events import Damaged
from limiar.model.questions import Question
from limiar.text.breakdowns import circumstances
from limiar.text.figures import parse_whole, percent, signed, whole_problem
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import ElidedLabel, label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import colors, set_role
from limiar.ui.parts.explain.popover import explain
from limiar.ui.parts.prompt import wording
from limiar.ui.parts.prompt.hand import Hand
from limiar.ui.parts.prompt.keys import OPTION_KEYS, option_keys
from limiar.ui.parts.prompt.notice import bind_choices

# A shortcut pressed too soon must not stay in the field. The d of "2d6" does, or it would be read as 26.
_NO_LETTERS = r"(\P{L}|(?<=\d)[dD])*"
_RECENT_EVENTS = 20
_GAP = 6
_MOST_BUTTONS = 6


class QuestionRow(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.question: Question | None = None
        self.headline = ElidedLabel(role="strong")
        self.odds = QLabel()
        self._odds_width = 0  # on one line
        self.odds.setTextFormat(Qt.TextFormat.RichText)
        self.odds.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.odds.setMinimumWidth(1)
        self.odds.linkActivated.connect(self._explain)
        set_role(self.odds, "muted")
        self.options = ChoiceRow()
        bind_choices(self, self.options, OPTION_KEYS)
        self.die = Field(name=translate("Prompt", "Result rolled at the table"))
        self.die.setFixedWidth(108)
        self.die.setValidator(QRegularExpressionValidator(QRegularExpression(_NO_LETTERS), self.die))
        self.roll = button(translate("Prompt", "Roll"), "primary", key_hint="Enter")
        keys = translate("Prompt", "Enter leaves the dice to Limiar. {key} rolls only this one.")
        set_tooltip(self.roll, keys.format(key=key_text("Shift+Enter")))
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
        self.odds.setWordWrap(False)
        self.odds.setText(_odds_html(question))
        self._odds_width = self.odds.sizeHint().width()
        self.odds.setVisible(bool(self.odds.text()))
        choices = [
            Choice(
                wording.option_text(option, question.topic),
                partial(self._desk.answer, option.key),
                icon=wording.OFFER_ICONS.get(option.offer, ""),
                key=key,
            )
            for option, key in zip(question.options, option_keys(question), strict=True)
        ]
        cards = [(choice, o.card) for choice, o in zip(choices, question.options, strict=True) if o.card]
        self.options.show_choices([*_folded(choices), *self._breaking_in(question)])
        self.options.setVisible(bool(self.options.choices) and not cards)
        self.hand.show_cards(cards)
        target = question.target and self._desk.campaign.fight.combatants.get(question.target.id)
        hidden = bool(target and target.hidden)
        self.advice.setText(wording.advice(question, drops=self._drops(question), hidden=hidden))
        self.advice.setVisible(bool(self.advice.text()))
        self.story.setText("")
        self.story.setVisible(question.topic == "story")
        self.tell.setVisible(question.topic == "story")
        self.die.setText("")  # After `clear`, Ctrl+Z would bring back the number instead of undoing.
        self.die.clear_error()
        self.die.setPlaceholderText(wording.placeholder(question))
        self.die.setVisible(question.dice is not None or question.topic == "multiplier")
        self.roll.setVisible(question.dice is not None)
        self._fit()

    def _breaking_in(self, question: Question) -> list[Choice]:
        """Whoever holds a readied action can take it before the blow."""
        campaign = self._desk.campaign
        readied = (who for who, at in campaign.fight.combatants.items() if at.waiting == "ready")
        text = translate("Prompt", "Readied action: {who}")
        return [
            Choice(
                text.format(who=who_name(campaign.creatures[who].who)),
                partial(self._desk.submit, ActNow(who=who)),
                icon="hourglass",
            )
            for who in readied
            if question.before_blow and who != campaign.fight.active and self._desk.numbers(who).can_act
        ]

    def _drops(self, question: Question) -> bool:
        """Whether the damage that it has just taken costs it a step."""
        table = self._desk.table
        recent = reversed(table.log_from(max(0, table.log_length - _RECENT_EVENTS)))
        hurts = (event for event in recent if isinstance(event, Damaged) and event.who.id == question.who.id)
        return next((event.step_dropped for event in hurts), False)

    def _field(self) -> Field | None:
        return next((field for field in (self.die, self.story) if not field.isHidden()), None)

    def take_focus(self) -> None:
        (self._field() or self).setFocus()

    def type_digit(self, digit: str) -> None:
        """On a choice too it goes into the field, so that the Enter after it does not choose."""
        if self._field() is None:
            self.die.show()
            self._fit()
        field = self._field() or self.die
        field.setFocus()
        field.insert(digit)

    def confirm(self, *, only_this: bool = False) -> None:
        """Answer with what was typed, or else take the default."""
        question, text = self.question, self.die.text().strip()
        if not self.story.isHidden():
            self._desk.answer(self.story.text().strip())
        elif question is None or not text:
            self._desk.take_default(only_this=only_this)
        elif question.dice is None:
            self._number_for_a_choice(question, text)
        elif (number := parse_whole(text)) is not None and question.accepts(number):
            self.die.setText("")
            self._desk.answer(number)
        else:
            self.die.show_error(whole_problem(question.dice.lowest, question.dice.highest))
            self.die.selectAll()

    def _number_for_a_choice(self, question: Question, text: str) -> None:
        self.die.setText("")
        if question.accepts(multiplier := f"multiplier:{text}"):
            self._desk.answer(multiplier)
        elif question.topic == "hero_point" and question.blow and question.blow[0] < question.blow[1]:
            # The GM has gone on to the next attack's d20, so this roll is kept.
            self._desk.take_default()
            if (following := self._desk.table.question) and following.dice:
                self.die.setText(text)
                if following.topic == "attack":
                    self.confirm()
        else:
            problem = translate("Prompt", "{number} is not an answer here. Pick one of the buttons.")
            self.die.show_error(problem.format(number=text))

    def _confirm_clicked(self) -> None:
        self.confirm()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The options get a line of their own when one cannot hold everything."""
        words = max(self.headline.sizeHint().width(), self._odds_width)
        beside = [part for part in (self.options, self.die, self.roll, self.cancel) if not part.isHidden()]
        widths = {part: _GAP + part.sizeHint().width() for part in beside}
        fits = words + sum(widths.values()) <= self.width()
        # Only if it must, since Qt lays out a label that wraps at many widths.
        taken = sum(width for part, width in widths.items() if part is not self.options)
        self.odds.setWordWrap(self._odds_width + taken > self.width() or not self.story.isHidden())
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


def _folded(choices: list[Choice]) -> list[Choice]:
    """A long list of targets ends in a menu."""
    if len(choices) <= _MOST_BUTTONS:
        return choices
    rest = [choice._replace(key="") for choice in choices[_MOST_BUTTONS - 1 :]]
    return [*choices[: _MOST_BUTTONS - 1], Choice(translate("Prompt", "Others"), menu=rest)]


def _odds_html(question: Question) -> str:
    def link(name: str, text: str) -> str:
        return f'<a href="{name}" style="color: {colors().text.name()}">{escape(text)}</a>'

    def defense(against: Breakdown) -> str:
        number = link("against", wording.defense_text(question, against.total))
        return number + escape(circumstances(against, touch=question.touch))

    bonus = ""
    if question.bonus:
        bonus = link("bonus", signed(question.bonus.total)) + escape(circumstances(question.bonus))
    odds = bonus or (defense(question.against) if question.against else "")
    if bonus and question.against:
        odds = translate("Prompt", "{bonus} against {defense}")
        odds = odds.format(bonus=bonus, defense=defense(question.against))
    parry = link("parry", wording.parry_text(question.parry.total)) if question.parry else ""
    chance = "" if question.chance is None else escape(percent(question.chance))
    return dotted((escape(wording.particulars(question)), odds, parry, chance))
