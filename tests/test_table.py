import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, seat
from limiar.model.commands import Attack, DeleteCreatures, NextTurn, SetReactions
from limiar.model.events import Attacked
from limiar.model.refusal import RefusedError
from limiar.table import ImpossibleAnswerError, Table


@pytest.fixture
def clawing():
    """The troll's first claw has hit for 7, and its second waits for the d20."""
    table, troll, her = seat(TROLL, VALERIA)
    table.submit(SetReactions(targets=(her,), reactions="never"))
    table.submit(Attack(who=troll, target=her, full=True))
    table.answer(15)
    table.answer(10)
    return table, troll, her


@pytest.mark.parametrize("value", [0, 21, "parry:shield"])
def test_an_impossible_answer_changes_nothing(clawing, value):
    table, *_ = clawing
    before = table.record
    with pytest.raises(ImpossibleAnswerError):
        table.answer(value)
    assert table.record == before


def test_a_record_reopens_at_the_same_question(clawing):
    table, *_ = clawing
    reopened = Table(table.record)
    assert (reopened.question, reopened.campaign, reopened.log) == (table.question, table.campaign, table.log)


def test_each_answer_is_a_step_of_undo(clawing):
    table, _, her = clawing
    table.undo()
    assert (table.question.topic, table.numbers(her).hp) == ("damage", 72)
    table.redo()
    assert (table.question.topic, table.numbers(her).hp) == ("attack", 65)


def test_a_condition_slipped_in_meets_only_the_open_blow(clawing):
    table, _, her = clawing
    afflict(table, her, "prone")
    assert (table.question.against.total, table.numbers(her).hp) == (14, 65)
    table.answer(2)
    assert [event.defense.total for event in table.log if isinstance(event, Attacked)] == [18, 14]


def test_cancelling_keeps_what_was_slipped_in(clawing):
    table, troll, her = clawing
    afflict(table, her, "prone")
    table.cancel()
    assert (table.question, conditions(table, her), table.numbers(her).hp) == (None, ["prone"], 72)
    assert table.campaign.fight.combatants[troll].standard


def test_what_would_spoil_the_question_is_refused(clawing):
    table, _, her = clawing
    for command in (NextTurn(), DeleteCreatures(targets=(her,))):
        with pytest.raises(RefusedError) as refused:
            table.submit(command)
        assert refused.value.refusal.reason == "question_waiting"


def test_the_program_rolls_a_whole_routine_in_one_step():
    table, troll, ogre = seat(TROLL, OGRE.but(max_hp=500))
    table.submit(Attack(who=troll, target=ogre, full=True))
    table.take_default()
    assert table.question is None
    assert sum(isinstance(event, Attacked) for event in table.log) == 2
    table.undo()
    assert (table.question, any(isinstance(event, Attacked) for event in table.log)) == (None, False)


def test_the_program_stops_for_a_reaction():
    table, troll, her = seat(TROLL, VALERIA.but(max_hp=500))
    table.submit(Attack(who=troll, target=her, full=True))
    table.take_default()
    assert table.question.options[0].offer == "parry"
