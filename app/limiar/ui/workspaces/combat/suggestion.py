"""A foe's turn as the forecast's tactics would play it: shown first, then played as ordinary commands."""

from PySide6.QtCore import QObject, QTimer

from limiar.forecast import suggestion
from limiar.model.commands import Command
from limiar.text.language import translate
from limiar.text.suggestion import obstacle_text, suggestion_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice
from limiar.ui.parts.prompt.strip import QuestionStrip


class SuggestedTurn(QObject):
    def __init__(self, desk: Desk, strip: QuestionStrip) -> None:
        super().__init__(strip)
        self._desk, self._strip = desk, strip
        self._who: str | None = None  # whose turn waits on somebody's answer
        self._played: list[Command] = []
        self._start = desk.campaign  # where the turn that is being played was suggested
        self._resume = QTimer(self, singleShot=True, interval=0)  # once the answer has been shown
        self._resume.timeout.connect(self._go_on)
        desk.changed.connect(self._follow)

    def show(self) -> None:
        campaign = self._desk.campaign
        if self._desk.table.question:
            return
        obstacle = suggestion.obstacle(campaign)
        if commands := [] if obstacle else suggestion.suggest(campaign):
            self._propose(commands)
        else:
            self._strip.propose(obstacle_text(obstacle or "nothing"))

    def _propose(self, commands: list[Command]) -> None:
        play = Choice(translate("Combat", "Play it"), self._play)
        self._strip.propose(suggestion_text(commands, self._desk.campaign), play)

    def _play(self) -> None:
        self._start, self._played = self._desk.campaign, []
        self._who = self._start.fight.active
        self._go_on()

    def _follow(self) -> None:
        """Undoing or cancelling takes the turn back from the tactics."""
        table = self._desk.table
        if table.redoes or not (table.question or table.latest):
            self._who = None
        elif self._who:
            self._resume.start()

    def _go_on(self) -> None:
        desk, who, self._who = self._desk, self._who, None
        while who:
            campaign, question = desk.campaign, desk.table.question
            if question is None:
                still = campaign.fight.active == who
                command = suggestion.next_command(campaign, self._played, self._start) if still else None
                if command and self._played and desk.table.afterthoughts:
                    self._propose([command])  # playing on would end a player's chance to spend a hero point
                    return
                if command and self._played:
                    self._strip.passing.outlast(command)
                if command is None or not desk.submit(command):
                    return
                self._played.append(command)
            elif not suggestion.is_for_tactics(campaign, question):
                self._who = who
                return
            elif question.dice is None:
                desk.answer(suggestion.chosen(campaign, question))
            else:
                desk.take_default()
