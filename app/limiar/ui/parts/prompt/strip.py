"""The strip where the rules ask and refuse, so that play never needs a dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from limiar.model.commands import Command
from limiar.model.creature import Who
from limiar.model.refusal import RefusedError
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.text.refusals import refusal_text
from limiar.text.rule_links import for_refusal
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice
from limiar.ui.kit.focus import FocusLoan
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.prompt.keys import DEFAULT_KEY, FORCE_KEY
from limiar.ui.parts.prompt.notice import Notice, bind_choices
from limiar.ui.parts.prompt.offers import PassingOffers
from limiar.ui.parts.prompt.question import QuestionRow


class QuestionStrip(QFrame):
    """Hides itself while it has nothing to say."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._focus = FocusLoan(self)
        self.refusal = Notice("error", self._dismiss_refusal)
        self.aiming = Notice("strong", self.stop_aiming)
        self.proposal = Notice("strong", self._dismiss_proposal)
        self.asking = QuestionRow(desk)
        self.asking.hide()
        self.passing = PassingOffers(desk, self._dismiss_passing)
        self._rows = (self.refusal, self.aiming, self.proposal, self.asking, self.passing)
        vbox(*self._rows, on=self, margins=(14, 9, 8, 9))
        set_role(self, "strip")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        bind_choices(self.refusal, self.refusal.choices, [FORCE_KEY])
        desk.changed.connect(self._follow)
        desk.refused.connect(self._refuse)
        self._follow()

    def aim(
        self,
        sentence: str,
        targets: Sequence[Who],
        then: Callable[[str], object],
        done: Choice | None = None,
        others: Sequence[Choice] = (),
    ) -> None:
        """Wait for a creature to be picked on the grid, in the order or by key.

        Enter takes the first, or `done` where several are being picked. `others` are done instead.
        """

        def finish(choice: Choice) -> None:
            self.stop_aiming()
            if choice.run:
                choice.run()

        def ending(choice: Choice) -> Choice:
            if choice.menu:
                return choice._replace(menu=[*map(ending, choice.submenu())])
            return choice._replace(run=partial(finish, choice))

        def picked(creature_id: str) -> None:
            self.stop_aiming()
            then(creature_id)

        self._desk.aim = picked
        menu = [Choice(who_name(who), partial(picked, who.id)) for who in targets]
        self.refusal.hide()
        self.passing.hide()
        self._put_away(self.proposal)
        choices = [first._replace(key=DEFAULT_KEY) for first in ([ending(done)] if done else menu[:1])]
        if len(menu) > (0 if done else 1):
            choices.append(Choice(translate("Prompt", "Targets"), menu=menu, key="↓"))
        self.aiming.say(sentence, [*choices, *map(ending, others)])
        self._settle()
        self._focus.borrow()
        self.aiming.setFocus()

    def propose(self, sentence: str, accept: Choice | None = None) -> None:
        """Until anything changes. Enter accepts it."""
        self.stop_aiming()
        self.refusal.hide()
        self.proposal.say(sentence, [accept._replace(key=DEFAULT_KEY)] if accept else [])
        self._settle()
        self._focus.borrow()
        self.proposal.setFocus()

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
        elif is_enter(event) and not self.proposal.isHidden():
            self.proposal.choices.pick(0)
        elif is_enter(event) and aiming:
            self.aiming.choices.pick(0)
        elif event.key() == Qt.Key.Key_Down and aiming:
            if any(choice.key == "↓" for choice in self.aiming.choices.choices):
                self.aiming.choices.pick(1)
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
        elif not self.proposal.isHidden():
            self._dismiss_proposal()
        elif not self.passing.isHidden():
            self._dismiss_passing()
        else:
            self._desk.cancel()

    def _follow(self) -> None:
        self.stop_aiming()
        self._put_away(self.refusal)
        self._put_away(self.proposal)
        self._put_away(self.passing)
        question = self._desk.table.question
        if question is None:
            self._put_away(self.asking)
            if self._at_home():
                self.passing.follow()
        elif self.asking.isHidden() or question != self.asking.question:
            self._focus.borrow()
            self.asking.show_question(question)
            self.asking.show()
            if self.isVisible():
                self.asking.take_focus()
        self._settle()

    def _at_home(self) -> bool:
        """Each workspace has a strip, and only the one in sight speaks of a gesture."""
        home = self.parentWidget()
        return home is None or home.isVisible()

    def _refuse(self, error: RefusedError, command: Command | None) -> None:
        if not self._at_home():
            return
        choices = []
        if command and error.forceable:
            force = partial(self._desk.submit, command.but(force=True))
            choices.append(Choice(translate("Prompt", "Do it anyway"), force, key=FORCE_KEY))
        self.refusal.say(refusal_text(error.refusal), choices, for_refusal(error.refusal))
        self._settle()

    def _dismiss_refusal(self) -> None:
        self._put_away(self.refusal)
        self._settle()

    def _dismiss_proposal(self) -> None:
        self._put_away(self.proposal)
        self._settle()

    def _dismiss_passing(self) -> None:
        self._put_away(self.passing)
        self._settle()

    def _put_away(self, row: QWidget) -> None:
        self._focus.give_back(row)
        row.hide()

    def _settle(self) -> None:
        self.setVisible(not all(row.isHidden() for row in self._rows))
