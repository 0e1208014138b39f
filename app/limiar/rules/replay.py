"""Running a command on recorded answers, so that a half-finished attack is plain data."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.commands import Command
from limiar.model.dice import Dice
from limiar.model.events import Event
from limiar.model.questions import Answer, Pending, Question
from limiar.rules.game import Game
from limiar.rules.play import execute

Throw: TypeAlias = Callable[[Dice], int]


class Outcome(NamedTuple):
    campaign: Campaign
    events: tuple[Event, ...]
    pending: Pending
    question: Question | None = None  # None: the command is finished
    path: tuple[int, ...] = ()  # through the asides, to the command that is asking
    pause: int = 0  # the last pause that it passed

    @property
    def command(self) -> Command:
        """The one that is asking."""
        asking = self.pending
        for index in self.path:
            asking = asking.asides[index][1]
        return asking.command


class _UnansweredError(Exception):
    def __init__(self, question: Question, path: tuple[int, ...], pause: int) -> None:
        self.where = (question, path, pause)


class _Script:
    def __init__(self, pending: Pending, game: Game, throw: Throw, path: tuple[int, ...] = ()) -> None:
        self.pending, self.game, self.throw, self.path = pending, game, throw, path
        self.answers = list(pending.answers)
        self.asides = [
            (pause, _Script(aside, game, throw, (*path, index)))
            for index, (pause, aside) in enumerate(pending.asides)
        ]
        self.used = 0
        self.pauses = 0

    def play(self) -> None:
        game = self.game
        game.ask, game.pause = self.ask, self.pause
        self.pause()
        execute(game, self.pending.command)
        # An aside can cut the command short of the pause at which a later one waits.
        for pause, aside in self.asides:
            if pause > self.pauses:
                aside.play()

    def pause(self) -> None:
        self.pauses += 1
        for pause, aside in self.asides:
            if pause == self.pauses:
                aside.play()
                self.game.ask, self.game.pause = self.ask, self.pause
                self.game.forced = self.pending.command.force

    def ask(self, question: Question) -> int | str:
        if self.used < len(self.answers):
            topic, who, value = self.answers[self.used]
            if (topic, who) != (question.topic, question.who.id) or not question.accepts(value):
                del self.answers[self.used :]  # an aside has changed the course of the command
        if self.used == len(self.answers):
            if question.dice is None or not self.left_to_program(question):
                raise _UnansweredError(question, self.path, self.pauses)
            self.answers.append(Answer(question.topic, question.who.id, self.throw(question.dice)))
        self.used += 1
        return self.answers[self.used - 1].value

    def left_to_program(self, question: Question) -> bool:
        if any(option.offer != "stop" for option in question.options):
            return False
        trusted = self.pending.rolling_for
        if question.quiet or question.who.id in trusted:
            return True
        return bool(trusted) and self.game[question.who.id].sheet.role != "pc"

    def recorded(self) -> Pending:
        asides = tuple((pause, aside.recorded()) for pause, aside in self.asides)
        return self.pending.but(answers=tuple(self.answers), asides=asides)


def replay(campaign: Campaign, pending: Pending, throw: Throw) -> Outcome:
    """Run a command from its start, until it ends or its answers run out."""
    game = Game(campaign)
    script = _Script(pending, game, throw)
    try:
        script.play()
    except _UnansweredError as unanswered:
        return Outcome(game.campaign, tuple(game.events), script.recorded(), *unanswered.where)
    return Outcome(game.campaign, tuple(game.events), pending)


def _changed(pending: Pending, path: tuple[int, ...], change: Callable[[Pending], Pending]) -> Pending:
    if not path:
        return change(pending)
    asides = list(pending.asides)
    pause, aside = asides[path[0]]
    asides[path[0]] = (pause, _changed(aside, path[1:], change))
    return pending.but(asides=tuple(asides))


def answered(waiting: Outcome, answer: Answer, trusted: str | None = None) -> Pending:
    def add(asking: Pending) -> Pending:
        rolling_for = (*asking.rolling_for, trusted) if trusted else asking.rolling_for
        return asking.but(answers=(*asking.answers, answer), rolling_for=rolling_for)

    return _changed(waiting.pending, waiting.path, add)


def with_aside(waiting: Outcome, command: Command) -> Pending:
    """Slip a command in at the last pause: blows already struck stand, and the open one sees the change."""
    aside = (waiting.pause, Pending(command=command))
    return _changed(waiting.pending, waiting.path, lambda asking: asking.but(asides=(*asking.asides, aside)))


def without_asking(waiting: Outcome) -> list[Pending]:
    """What is left to play when the command that is asking is dropped. Its asides take its place."""
    if not waiting.path:
        return [aside for _, aside in waiting.pending.asides]
    index = waiting.path[-1]

    def drop(outer: Pending) -> Pending:
        pause, dropped = outer.asides[index]
        orphans = ((pause, aside) for _, aside in dropped.asides)
        return outer.but(asides=(*outer.asides[:index], *orphans, *outer.asides[index + 1 :]))

    return [_changed(waiting.pending, waiting.path[:-1], drop)]
