"""Running a command on recorded answers, so that a half-finished attack is plain data."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.commands import Act, Command
from limiar.model.dice import Dice
from limiar.model.events import Event
from limiar.model.questions import Answer, Option, Pending, Question
from limiar.rules.game.game import Game
from limiar.rules.turns.turns import move_on

Throw: TypeAlias = Callable[[Dice], int]


class Afterthought(NamedTuple):
    """A hero point that could still go into a roll already made."""

    question: Question
    path: tuple[int, ...]
    answers: int  # given before it


class Outcome(NamedTuple):
    campaign: Campaign
    events: tuple[Event, ...]
    pending: Pending
    question: Question | None = None  # None: the command is finished
    path: tuple[int, ...] = ()  # through the asides, to the command that is asking
    pause: int = 0  # the last pause that it passed
    answers: int = 0  # those that it has used
    afterthoughts: tuple[Afterthought, ...] = ()

    @property
    def command(self) -> Command:
        """The one that is asking."""
        asking = self.pending
        for index in self.path:
            asking = asking.asides[index][1]
        return asking.command


class _UnansweredError(Exception):
    def __init__(self, question: Question, path: tuple[int, ...], pause: int, answers: int) -> None:
        self.where = (question, path, pause, answers)


class _Script:
    def __init__(
        self,
        pending: Pending,
        game: Game,
        throw: Throw,
        passed: list[Afterthought],
        path: tuple[int, ...] = (),
    ) -> None:
        self.pending, self.game, self.throw, self.passed, self.path = pending, game, throw, passed, path
        self.answers = list(pending.answers)
        self.asides = [
            (pause, _Script(aside, game, throw, passed, (*path, index)))
            for index, (pause, aside) in enumerate(pending.asides)
        ]
        self.used = 0
        self.pauses = 0

    def play(self) -> None:
        from limiar.rules.play import execute  # every procedure, which showing a campaign does not need

        self.pause()
        execute(self.game, self.pending.command)
        # An aside can cut the command short of the pause at which a later one waits.
        for pause, aside in self.asides:
            if pause > self.pauses and not isinstance(aside.pending.command, Act):
                aside.play()

    def pause(self) -> None:
        """Play the asides. If one breaks into the turn, the command waits until that is over."""
        game = self.game
        own, depth = (game.forced, game.tally), len(game.fight.interrupted)
        while True:
            self.pauses += 1
            for pause, aside in self.asides:
                if pause == self.pauses:
                    aside.play()
            game.ask, game.pause = self.ask, self.pause
            if len(game.fight.interrupted) <= depth:
                break
            asked = Question("interrupted", game.who(game.fight.active or ""), options=(Option("resume"),))
            self.ask(asked._replace(before_blow=True))
            move_on(game)
        game.forced, game.tally = own

    def ask(self, question: Question) -> int | str:
        if self.used < len(self.answers):
            topic, who, value = self.answers[self.used]
            if (topic, who) == (question.topic, question.who.id) and question.accepts(value):
                self.used += 1
                return value
        if question.topic == "afterthought":
            self.passed.append(Afterthought(question, self.path, self.used))
            return "keep"
        if question.topic != "reroll":  # what came after an afterthought stands, as far as it still fits
            del self.answers[self.used :]  # an aside has changed the course of the command
        if question.dice is None or not self.left_to_program(question):
            raise _UnansweredError(question, self.path, self.pauses, self.used)
        thrown = self.throw(question.dice)
        self.answers.insert(self.used, Answer(question.topic, question.who.id, thrown))
        self.used += 1
        return thrown

    def left_to_program(self, question: Question) -> bool:
        if not all(map(self._passes_by, question.options)):
            return False
        trusted = self.pending.rolling_for
        if question.quiet or question.who.id in trusted:
            return True
        return bool(trusted) and self.game[question.who.id].sheet.role != "pc"

    def _passes_by(self, option: Option) -> bool:
        """Whether it is there only for a GM who is looking."""
        if option.offer == "parry" and option.who:
            return self.game[option.who.id].reactions == "brief"
        return option.offer in ("stop", "switch")

    def recorded(self) -> Pending:
        asides = tuple((pause, aside.recorded()) for pause, aside in self.asides)
        return self.pending.but(answers=tuple(self.answers), asides=asides)


def replay(campaign: Campaign, pending: Pending, throw: Throw) -> Outcome:
    """Run a command from its start, until it ends or its answers run out."""
    game, passed = Game(campaign), list[Afterthought]()
    script = _Script(pending, game, throw, passed)
    try:
        script.play()
    except _UnansweredError as unanswered:
        return Outcome(game.campaign, tuple(game.events), script.recorded(), *unanswered.where, tuple(passed))
    return Outcome(game.campaign, tuple(game.events), script.recorded(), afterthoughts=tuple(passed))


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
        return _with_answer(asking, waiting.answers, answer).but(rolling_for=rolling_for)

    return _changed(waiting.pending, waiting.path, add)


def reconsidered(played: Outcome, afterthought: Afterthought, key: str) -> Pending:
    answer = Answer("afterthought", afterthought.question.who.id, key)
    return _changed(
        played.pending, afterthought.path, lambda asking: _with_answer(asking, afterthought.answers, answer)
    )


def _with_answer(pending: Pending, at: int, answer: Answer) -> Pending:
    return pending.but(answers=(*pending.answers[:at], answer, *pending.answers[at:]))


def without_reroll(waiting: Outcome) -> Pending:
    """Take back the answer that led to the open question: a hero point's reroll."""
    at = waiting.answers

    def drop(asking: Pending) -> Pending:
        return asking.but(answers=(*asking.answers[: at - 1], *asking.answers[at:]))

    return _changed(waiting.pending, waiting.path, drop)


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
