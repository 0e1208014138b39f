"""Properties of seeded random fights."""

import random

import pytest

from fights import gestures, new_table, random_answer, random_command
from limiar.model.refusal import RefusedError
from limiar.rules.campaign.naming import named
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats.conditions import GRAPPLES
from limiar.storage import campaigns
from limiar.table import Table

SEEDS = range(25)


@pytest.mark.parametrize("seed", SEEDS)
def test_replay_equals_direct_execution(seed):
    rng = random.Random(seed)
    table = new_table(rng)
    for _ in range(60):
        command, game, answers = random_command(rng, table.campaign), Game(table.campaign), []

        def ask(question, answers=answers):
            if question.topic == "afterthought":
                return "keep"
            answers.append((question.quiet, random_answer(rng, question)))
            return answers[-1][1]

        game.ask = ask
        try:
            execute(game, command)
        except RefusedError:
            continue
        quiet = iter([value for is_quiet, value in answers if is_quiet])
        table.throw = lambda _, quiet=quiet: next(quiet)
        start = table.log_length
        after, renamed = named(game.campaign, command, table.campaign)
        table.submit(command)
        for value in [value for is_quiet, value in answers if not is_quiet]:
            table.answer(value)
        assert (table.question, table.campaign, table.log_from(start)) == (
            None,
            after,
            [*game.events, *renamed],
        )


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_saving_and_loading_changes_nothing_at_any_question(seed, tmp_path):
    path, asked = tmp_path / "game.limiar", 0
    for table in gestures(seed):
        if table.question:
            asked += 1
            campaigns.save(path, table.record)
            reopened = Table(campaigns.load(path))
            assert (reopened.question, reopened.campaign, reopened.log) == (
                table.question,
                table.campaign,
                table.log,
            )
    assert asked


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_everything_restores_the_start_and_redoing_the_end(seed):
    *_, table = gestures(seed)
    end = table.record
    while table.undoes:
        table.undo()
    assert (table.campaign.creatures, table.log, table.question) == ({}, [], None)
    while table.redoes:
        table.redo()
    assert table.record == end


@pytest.mark.parametrize("seed", SEEDS)
def test_the_state_stays_whole(seed):
    for table in gestures(seed, 200):
        campaign, fight = table.campaign, table.campaign.fight
        assert sorted(slot.creature for slot in fight.lineup) == sorted(fight.combatants)
        assert table.question or not fight.started or fight.active in fight.combatants
        slots = {None, *(slot.id for slot in fight.order)}
        for who, creature in campaign.creatures.items():
            assert table.numbers(who).track.lasting <= 5
            for effect in creature.effects:
                assert effect.rounds is None or effect.slot in slots
                if effect.what in GRAPPLES and effect.partner:
                    assert any(other.partner == who for other in campaign.creatures[effect.partner].effects)
