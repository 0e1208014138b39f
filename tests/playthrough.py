"""Plays a command to its end, and checks that the table can be stored and replayed on the way."""

from pathlib import Path

import pytest

from cast import VALERIA
from fights import random_answer
from limiar.rules.replay import replay
from limiar.storage import campaigns
from limiar.storage.encoding import Encoder
from limiar.table import Table

# Easy to hit and to hold, and hard to kill.
PREY = VALERIA.but(size="small", level=5, bab=0, max_hp=5000, items=(), lacks=("threshold",))


def answer(rng, question):
    """Blows land and hurt, and a victim seldom saves. The rest is chance."""
    if question.dice is None:
        return random_answer(rng, question) if question.topic == "second_wind" else None
    if question.topic == "check":
        return rng.randint(1, 4) if question.check == "ref" else rng.randint(1, 12)
    if question.topic in ("attack", "maneuver", "grab", "swallow", "keep_hold", "damage"):
        return min(19, question.dice.highest) if question.topic != "damage" else question.dice.highest
    return rng.randint(question.dice.lowest, question.dice.highest)


def no_throw(dice):
    pytest.fail(f"{dice} was not among the answers")


def check_stored(table):
    path, record = Path("stored.limiar"), table.record
    reopened = campaigns.parse(path, campaigns.decode(path, b"".join(Encoder().encode(record))))
    assert (reopened.campaign, list(reopened.log), reopened.pending) == (
        record.campaign,
        list(record.log),
        record.pending,
    )
    again = Table(reopened)
    assert (again.campaign, list(again.log), again.question) == (
        table.campaign,
        list(table.log),
        table.question,
    )
    if record.pending:
        assert replay(record.campaign, record.pending, no_throw).question == table.question


def questions(table, command, rng):
    """Forces the command, and yields each of its questions before answering it."""
    table.submit(command.but(force=True))
    while question := table.question:
        yield question
        if (value := answer(rng, question)) is None:
            table.take_default(only_this=True)
        else:
            table.answer(value)
