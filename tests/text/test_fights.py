"""Whatever happens in a random fight can be read, in both languages."""

import re

import pytest

from fights import ROGUE, gestures
from limiar.model.events import Event
from limiar.text.commands import command_label
from limiar.text.events import event_text
from limiar.text.language import using_language
from limiar.ui.parts.log.export import log_text
from limiar.ui.parts.prompt import wording

HOSTILE = ROGUE.name
# A placeholder, a Python value, or the gap that an empty value leaves.
LEFTOVER = re.compile(r"[{}<]|%[n\d]|Zé|None|\w_\w|\w\(\w+=|  |^[ :]| [.,:?)]|\(\)| $")


@pytest.fixture(scope="module")
def played():
    logs, questions, commands = [], [], []
    for seed in range(36):
        for table in gestures(seed):
            if table.question:
                questions.append(table.question)
            commands.append((table.undoes, table.campaign))
        logs.append(table.log)
    return logs, questions, commands


@pytest.fixture(params=["en", "pt_BR"])
def _language(request, qapp):
    with using_language(request.param):
        yield


def check(text):
    assert not LEFTOVER.search(text.replace(HOSTILE, "Name")), text


@pytest.mark.usefixtures("_language")
def test_every_event_reads_whole(played):
    events = [event for log in played[0] for event in log]
    assert len({type(event) for event in events}) > 0.9 * len(Event.members())
    for event in events:
        text = event_text(event)
        check(text)
        if hasattr(event, "who") and event.who.name == HOSTILE:
            assert HOSTILE in text
    for log in played[0]:
        for line in log_text(log).splitlines():
            check(line.lstrip())


@pytest.mark.usefixtures("_language")
def test_every_question_reads_whole_and_its_options_differ(played):
    assert len({question.topic for question in played[1]}) > 15
    for question in played[1]:
        headline = wording.headline(question)
        options = [wording.option_text(option, question.topic) for option in question.options]
        assert all(options)
        assert len(set(options)) == len({option._replace(id="") for option in question.options}) or (
            question.topic == "recovery"  # two abilities with equal damage differ by id alone
        )
        for text in (headline, wording.particulars(question), wording.advice(question), *options):
            check(text)
        if question.who.name == HOSTILE and question.topic not in ("damage", "story"):
            assert HOSTILE in headline


@pytest.mark.usefixtures("_language")
def test_every_gesture_has_a_label_for_undo(played):
    for command, campaign in played[2]:
        check(command_label(command, campaign))
