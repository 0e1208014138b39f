"""The strip where the rules ask and refuse, so that play never needs a dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from limiar.model.commands import Command
from limiar.model.creature import Who
from limiar.model.refusal import RefusedError
from limiar.ui.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.choices import Choice, ChoiceRow
from limiar.ui.kit.focus import FocusLoan
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.rule_links import show_rule
from limiar.ui.kit.theme import set_role
from limiar.ui.prompt.question import OPTION_KEYS, QuestionRow
from limiar.ui.reference.links import for_refusal
from limiar.ui.text.language import translate
from limiar.ui.text.names import who_name
from limiar.ui.text.refusals import refusal_text

_RULE_KEY = "F3"
_FORCE_KEY = "F4"


class Notice(QWidget):
    """A sentence, with what can be done about it."""

    def __init__(self, role: str, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.sentence = label(role=role, wrap=True)
        self.choices = ChoiceRow()
        self.rule = button(translate("Prompt", "See the rule"), "flat", key_hint=_RULE_KEY)
        self.rule.clicked.connect(self._show_rule)
        QShortcut(QKeySequence(_RULE_KEY), self.rule, self._show_rule)
        self._entry_id: str | None = None
        close = tool_button("close", translate("Prompt", "Cancel (Esc)"))
        close.clicked.connect(dismiss)
        hbox((self.sentence, 1), self.rule, self.choices, close, on=self)
        self.hide()

    def say(self, sentence: str, choices: Sequence[Choice], entry_id: str | None = None) -> None:
        """`entry_id` is the reference's entry on the rule behind it."""
        self._entry_id = entry_id
        self.rule.setVisible(entry_id is not None)
        self.sentence.setText(sentence)
        self.setAccessibleName(sentence)
        self.choices.show_choices(choices)
        self.show()

    def _show_rule(self) -> None:
        if self._entry_id:
            show_rule(self, self._entry_id)


class QuestionStrip(QFrame):
    """Hides itself while it has nothing to say."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._focus = FocusLoan(self)
        self.refusal = Notice("error", self._dismiss_refusal)
        self.aiming = Notice("strong", self.stop_aiming)
        self.asking = QuestionRow(desk)
        self.asking.hide()
        vbox(self.refusal, self.aiming, self.asking, on=self, margins=(14, 9, 8, 9))
        set_role(self, "strip")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        for number, key in enumerate(OPTION_KEYS):
            QShortcut(QKeySequence(key), self.asking, partial(self.asking.options.pick, number))
        QShortcut(QKeySequence(_FORCE_KEY), self.refusal, partial(self.refusal.choices.pick, 0))
        desk.changed.connect(self._follow)
        desk.refused.connect(self._refuse)
        self._follow()

    def aim(self, sentence: str, targets: Sequence[Who], then: Callable[[str], object]) -> None:
        """Wait for a creature to be picked on the grid, in the order or from a menu."""

        def picked(creature_id: str) -> None:
            self.stop_aiming()
            then(creature_id)

        self._desk.aim = picked
        menu = [Choice(who_name(who), partial(picked, who.id)) for who in targets]
        self.refusal.hide()
        self.aiming.say(
            sentence, [Choice(translate("Prompt", "Targets"), menu=menu, key="Enter")] if menu else []
        )
        self._settle()
        self._focus.borrow()
        self.aiming.setFocus()

    def stop_aiming(self) -> None:
        if not self.aiming.isHidden():
            self._desk.aim = None
            self._put_away(self.aiming)
            self._settle()

    def take_key(self, event: QKeyEvent) -> bool:
        """Enter, Esc and digits, wherever they were pressed. Whether the key was for the strip."""
        asking, aiming = not self.asking.isHidden(), not self.aiming.isHidden()
        if event.key() == Qt.Key.Key_Escape and not self.isHidden():
            self._back_out()
        elif is_enter(event) and aiming:
            self.aiming.choices.pick(0)
        elif is_enter(event) and asking:
            # A key held down must not run through the questions that follow.
            if not event.isAutoRepeat():
                self.asking.confirm(only_this=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif asking and event.text().isdecimal():
            self.asking.type_digit(event.text())
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if is_enter(event) and isinstance(focused, QAbstractButton) and focused.hasFocus():
            focused.click()
        else:
            event.setAccepted(self.take_key(event))

    def showEvent(self, event: QShowEvent) -> None:
        if not self.asking.isHidden() and not event.spontaneous():
            self._focus.borrow()
            self.asking.take_focus()

    def _back_out(self) -> None:
        if not self.refusal.isHidden():
            self._dismiss_refusal()
        elif not self.aiming.isHidden():
            self.stop_aiming()
        else:
            self._desk.cancel()

    def _follow(self) -> None:
        self.stop_aiming()
        self._put_away(self.refusal)
        question = self._desk.table.question
        if question is None:
            self._put_away(self.asking)
        elif self.asking.isHidden() or question != self.asking.question:
            self._focus.borrow()
            self.asking.show_question(question)
            self.asking.show()
            if self.isVisible():
                self.asking.take_focus()
        self._settle()

    def _refuse(self, error: RefusedError, command: Command) -> None:
        home = self.parentWidget()
        if home is not None and not home.isVisible():
            return
        force = partial(self._desk.submit, command.but(force=True))
        anyway = Choice(translate("Prompt", "Do it anyway"), force, key=_FORCE_KEY)
        self.refusal.say(
            refusal_text(error.refusal), [anyway] if error.forceable else [], for_refusal(error.refusal)
        )
        self._settle()

    def _dismiss_refusal(self) -> None:
        self._put_away(self.refusal)
        self._settle()

    def _put_away(self, row: QWidget) -> None:
        self._focus.give_back(row)
        row.hide()

    def _settle(self) -> None:
        self.setVisible(not all(row.isHidden() for row in (self.refusal, self.aiming, self.asking)))
