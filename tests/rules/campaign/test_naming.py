import random

import pytest

from cast import OGRE, VALERIA, seat
from limiar.model import commands as c
from limiar.model.events import Renumbered
from limiar.model.maps import Map
from limiar.rules.campaign.naming import renumbered
from limiar.rules.campaign.public import public_scene


def do(table, command):
    table.submit(command)
    while table.question:
        table.take_default()


def add(table, count, **fields):
    do(table, c.AddCopies(sheet=OGRE, count=count, **fields))
    return list(table.campaign.creatures)[-count:]


def numbers(table, ids):
    return [table.campaign.creatures[who].number for who in ids]


def show(table, who):
    table.submit(c.Hide(targets=(who,), hidden=False))


def test_the_first_to_be_seen_has_no_number_until_there_is_a_second():
    table, _ = seat(VALERIA)
    ogres = add(table, 3, hidden=True)
    assert numbers(table, ogres) == [1, 2, 3]
    show(table, ogres[2])
    assert numbers(table, ogres) == [3, 2, 0]
    do(table, c.NextTurn())
    show(table, ogres[0])
    assert numbers(table, ogres) == [2, 3, 1]
    assert all(table.campaign.creatures[who].is_copy for who in ogres)


def test_hiding_one_while_the_scene_is_set_leaves_no_gap_and_is_logged_and_undone():
    table, _ = seat(VALERIA)
    ogres = add(table, 3)
    before = table.record
    table.submit(c.Hide(targets=(ogres[0],)))
    assert numbers(table, ogres) == [3, 2, 1]
    (event,) = table.latest
    assert [(was.number, now) for was, now in event.changes] == [(1, 3), (3, 1)]
    table.undo()
    assert table.record == before


def test_once_met_in_play_a_number_stays_out_of_sight():
    table, _ = seat(VALERIA)
    ogres = add(table, 3)
    do(table, c.NextTurn())
    table.submit(c.Hide(targets=tuple(ogres[:2])))
    table.submit(c.DeleteCreatures(targets=(ogres[0],)))
    assert numbers(table, [*ogres[1:], *add(table, 1)]) == [2, 3, 4]
    assert not any(isinstance(event, Renumbered) for event in table.log)


def test_one_of_the_roster_that_gives_up_its_bare_name_does_not_become_a_copy():
    table, _, own = seat(VALERIA, OGRE)
    table.submit(c.Hide(targets=(own,)))
    (copy,) = add(table, 1)
    assert numbers(table, [own, copy]) == [2, 0]
    assert [table.campaign.creatures[who].is_copy for who in (own, copy)] == [False, True]


def test_a_question_names_one_that_has_just_walked_into_sight_as_the_players_do():
    table, valeria = seat(VALERIA)
    table.submit(c.Place(squares={valeria: (2, 1)}))
    table.submit(c.AddMap(map=Map(name="", walls=((4, 0, 4, 6),), fog="sight")))
    ogre = add(table, 2, square=(9, 1))[1]
    table.submit(c.Place(squares={ogre: (5, 1)}))
    table.submit(c.Attack(who=valeria, target=ogre, force=True))
    assert table.question.target.number == 2
    table.submit(c.Place(squares={ogre: (2, 2)}))
    assert table.question.target == table.campaign.creatures[ogre].who
    assert table.question.target.number == 0


@pytest.mark.parametrize("seed", range(40))
def test_the_numbers_known_run_from_one_and_no_two_copies_share_a_name(seed):
    rng = random.Random(seed)
    table, _ = seat(VALERIA)
    ogres = add(table, rng.randint(2, 4), hidden=rng.random() < 0.5)
    for _ in range(25):
        roll, before = rng.random(), table.campaign.creatures
        if roll < 0.15:
            ogres += add(table, rng.randint(1, 2), hidden=rng.random() < 0.5)
        elif roll < 0.25:
            do(table, c.NextTurn())
        else:
            table.submit(c.Hide(targets=(rng.choice(ogres),), hidden=rng.random() < 0.5))
        creatures = table.campaign.creatures
        seen = {figure.who for figure in public_scene(table.campaign, table.numbers).figures}
        known = sorted(
            creatures[who].number for who in ogres if creatures[who].met or creatures[who].who in seen
        )
        assert seen <= {one.who for one in creatures.values()}
        assert known == ([0] if len(known) == 1 else list(range(1, len(known) + 1)))
        assert len(set(numbers(table, ogres))) == len(ogres)
        assert all(
            creatures[who].number == one.number for who, one in before.items() if one.met and one.number > 1
        )
        assert renumbered(table.campaign) == (table.campaign, ())
