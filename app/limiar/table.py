"""The table: submit, answer, cancel, undo, redo."""

import random
from typing import NamedTuple

from limiar.model.campaign import Campaign
from limiar.model.commands import Act, Command, UsePower
from limiar.model.dice import Dice
from limiar.model.events import Event
from limiar.model.log import Log
from limiar.model.questions import Answer, Pending, Question
from limiar.model.record import Record
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.campaign import naming
from limiar.rules.replay import (
    Afterthought,
    Outcome,
    answered,
    reconsidered,
    replay,
    with_aside,
    without_asking,
    without_reroll,
)
from limiar.rules.stats.numbers import Numbers
from limiar.rules.turns.interruptions import fits_in

UNDO_LIMIT = 1000


class ImpossibleAnswerError(ValueError):
    """The dice cannot give that result, or that option is not on offer."""


class _Moment(NamedTuple):
    settled: Campaign  # before the pending command
    events: tuple[Event, ...] = ()  # settled by the gesture that led here
    open: Outcome | None = None  # the pending command, as far as it has gone
    command: Command | None = None  # the gesture that led here
    finished: tuple[Campaign, Outcome] | None = None  # a command with afterthoughts, and where it began
    replaced: tuple[Event, ...] = ()  # taken off the log, since their command was played again

    @property
    def campaign(self) -> Campaign:
        return self.open.campaign if self.open else self.settled


def _named(outcome: Outcome, before: Campaign) -> Outcome:
    campaign, renamed = naming.named(outcome.campaign, outcome.pending.command, before)
    question = (
        naming.reworded(outcome.question, campaign) if renamed and outcome.question else outcome.question
    )
    return outcome._replace(campaign=campaign, events=(*outcome.events, *renamed), question=question)


class Table:
    """A campaign in play. Each call is one gesture, which undo takes back."""

    def __init__(self, campaign: Campaign | Record | None = None, seed: int | None = None) -> None:
        record = campaign if isinstance(campaign, Record) else Record(campaign or Campaign())
        self._random = random.Random(seed)
        self._log = Log.of(record.log)
        self._past: list[_Moment] = []
        self._future: list[_Moment] = []
        self._now = _Moment(record.campaign)
        if record.pending:
            self._resume(record.pending)

    def _resume(self, pending: Pending) -> None:
        try:
            self._advance(pending, pending.command)
        except RefusedError:
            # Only a version with other rules could have begun it. The campaign stands as before it.
            return

    # Reading

    @property
    def campaign(self) -> Campaign:
        """As it stands now, with whatever the pending command has done so far."""
        return self._now.campaign

    @property
    def question(self) -> Question | None:
        return self._now.open.question if self._now.open else None

    @property
    def log(self) -> list[Event]:
        return list(self.paged_log)

    @property
    def paged_log(self) -> Log:
        """The same events, of which old ones are read only when asked for."""
        log = self._log
        return Log(log.pages, (*log.tail, *self._now.open.events)) if self._now.open else log

    @property
    def log_length(self) -> int:
        return len(self.paged_log)

    def log_from(self, start: int) -> list[Event]:
        """The log's tail, at a cost that does not grow with the log."""
        return list(self.paged_log[start:])

    @property
    def latest(self) -> tuple[Event, ...]:
        """The events of the command that the last gesture finished."""
        return self._now.events

    @property
    def underway(self) -> tuple[Event, ...]:
        """The events of the pending command so far, or else the latest. They end the log."""
        return self._now.open.events if self._now.open else self._now.events

    @property
    def record(self) -> Record:
        return Record(self._now.settled, self._log, self._now.open.pending if self._now.open else None)

    @property
    def afterthoughts(self) -> list[Afterthought]:
        """The rolls of the last command that a hero point could still change."""
        now = self._now
        played = now.open or (now.finished[1] if now.finished else None)
        passed = played.afterthoughts if played else ()
        return [one for one in passed if self.numbers(one.question.who.id).hero_points]

    def numbers(self, creature_id: str) -> Numbers:
        return Numbers.of(self.campaign, creature_id)

    @property
    def undoes(self) -> Command | None:
        """The command whose last gesture undo would take back."""
        return self._now.command if self._past else None

    @property
    def redoes(self) -> Command | None:
        return self._future[-1].command if self._future else None

    @property
    def undone(self) -> Campaign:
        """As undo would leave it."""
        return (self._past[-1] if self._past else self._now).campaign

    @property
    def redone(self) -> Campaign:
        return (self._future[-1] if self._future else self._now).campaign

    # Playing

    def submit(self, command: Command) -> None:
        """Run a command up to its first question. RefusedError leaves everything as it was."""
        if isinstance(command, UsePower):
            from limiar.content import summons  # late, to keep the start quick

            command = summons.completed(command, self.campaign)
        waiting = self._now.open
        if waiting is None:
            self._advance(Pending(command=command), command)
        elif isinstance(command, Act) and not self.admits(command):
            raise RefusedError(Refusal("question_waiting"))
        else:
            self.preview(command)  # its own refusal, if it has one, comes first
            try:
                self._advance(with_aside(waiting, command), command)
            except RefusedError:
                raise RefusedError(Refusal("question_waiting")) from None

    def admits(self, act: Command) -> bool:
        """Whether an act can be played now, as far as the open question goes."""
        waiting = self._now.open
        if waiting is None or waiting.question is None:
            return True
        return fits_in(act, self.campaign.fight, waiting.command, waiting.question)

    def reconsider(self, afterthought: Afterthought, key: str) -> None:
        """Play the last command again, with a hero point spent on one of its rolls."""
        now = self._now
        if afterthought not in self.afterthoughts or not afterthought.question.accepts(key):
            raise ImpossibleAnswerError(key)
        start, played = now.finished or (now.settled, self._waiting()[0])
        moment = self._played([reconsidered(played, afterthought, key)], start)
        self._commit(moment._replace(replaced=played.events if now.finished else ()), played.pending.command)

    def answer(self, value: int | str) -> None:
        """Answer with the result of the question's dice, or with an option's key."""
        waiting, question = self._waiting()
        if not question.accepts(value):
            raise ImpossibleAnswerError(value)
        self._advance(answered(waiting, Answer(question.topic, question.who.id, value)), waiting.command)

    def take_default(self, *, only_this: bool = False) -> None:
        """Take a choice's first option, or leave a roll to the program.

        Unless `only_this`, the program then goes on rolling, for the rest of the command, for that creature
        and for all who are not player characters. It still stops wherever an option is on offer.
        """
        waiting, question = self._waiting()
        first = question.options[0].key if question.options else ""
        value = first if question.dice is None else self.throw(question.dice)
        trusted = None if only_this or question.dice is None else question.who.id
        answer = Answer(question.topic, question.who.id, value)
        now = self._now
        just_given = bool(self._past) and self._past[-1].open is None and not (now.events or now.replaced)
        self._advance(answered(waiting, answer, trusted), waiting.command)
        # A command that the program rolled from start to end is one step, so one undo takes back a fireball.
        if trusted and just_given and self.question is None:
            self._past.pop()

    def cancel(self) -> None:
        """Drop the command that is asking, or only its reroll. Whatever else the GM did meanwhile stays."""
        waiting, question = self._waiting()
        left = [without_reroll(waiting)] if question.topic == "reroll" else without_asking(waiting)
        self._commit(self._played(left, self._now.settled, lenient=True), waiting.command)

    def preview(self, command: Command) -> Outcome:
        """What a command would do, up to its first question. Nothing changes."""
        return replay(self.campaign, Pending(command=command), lambda dice: int(dice.mean))

    def undo(self) -> None:
        if self._past:
            self._swap_tail(self._now.events, self._now.replaced)
            self._future.append(self._now)
            self._now = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self._now)
            self._now = self._future.pop()
            self._swap_tail(self._now.replaced, self._now.events)

    def _swap_tail(self, old: tuple[Event, ...], new: tuple[Event, ...]) -> None:
        self._log = self._log.minus(len(old)).plus(new)

    def throw(self, dice: Dice) -> int:
        return dice.flat + sum(
            self._random.randint(1, sides) * (1 if count > 0 else -1)
            for count, sides in dice.groups
            for _ in range(abs(count))
        )

    def _waiting(self) -> tuple[Outcome, Question]:
        if self._now.open is None or self._now.open.question is None:
            raise ImpossibleAnswerError("nothing is being asked")
        return self._now.open, self._now.open.question

    def _advance(self, pending: Pending, gesture: Command) -> None:
        self._commit(self._played([pending], self._now.settled), gesture)

    def _played(self, commands: list[Pending], campaign: Campaign, *, lenient: bool = False) -> _Moment:
        events, finished = list[Event](), None
        for pending in commands:
            try:
                outcome = _named(replay(campaign, pending, self.throw), campaign)
            except RefusedError:
                if not lenient:
                    raise
                continue
            if outcome.question:
                return _Moment(campaign, tuple(events), outcome)
            finished = (campaign, outcome) if outcome.afterthoughts else None
            campaign = outcome.campaign
            events += outcome.events
        return _Moment(campaign, tuple(events), finished=finished)

    def _commit(self, moment: _Moment, gesture: Command) -> None:
        if moment[:3] == (self._now.settled, (), None) and self._now.open is None:
            return
        self._past.append(self._now)
        del self._past[:-UNDO_LIMIT]
        self._future.clear()
        self._now = moment._replace(command=gesture)
        self._swap_tail(moment.replaced, moment.events)
