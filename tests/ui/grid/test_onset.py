"""Taking the acting token to a foe. Valéria walks 30 feet, and the orc is 25 feet away."""

import pytest
from PySide6.QtCore import QPointF, Qt

from cast import OGRE, VALERIA, conditions, hurt, place, seat
from drag_gestures import LEFT
from limiar.model.commands import UNSTATED, Advance, Attack, Move, Place, SetHeight, TakeAction
from limiar.rules.stats.parry import parries

Key = Qt.Key
ORC = OGRE.but(name="Orc", size="medium")


@pytest.fixture
def field(show_grid):
    table, *ids = seat(VALERIA, ORC, OGRE, VALERIA.but(name="Bruno"))
    place(table, dict(zip(ids, [(0, 0), (5, 0), (0, 4), (6, 0)], strict=True)))
    return show_grid(table), *ids


def pull(qtbot, grid, who, onto):
    """The card's text."""
    qtbot.mousePress(grid.viewport(), LEFT, pos=grid.token_center(who))
    qtbot.mouseMove(grid.viewport(), grid.token_center(onto))
    return card(grid)


def card(grid):
    grid.grab()
    onset = (grid.walk or grid.gesture.walk).onset
    return onset and "\n".join(line.text for line in onset.lines)


def let_go(qtbot, grid, onto):
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=grid.token_center(onto))
    return grid.desk.table.undoes


def test_it_walks_up_and_attacks_with_the_odds_from_where_it_will_stand(qtbot, field):
    grid, valeria, orc, *_ = field
    before, seen = grid.desk.campaign, pull(qtbot, grid, valeria, orc)
    # Base attack 8, Strength 4, and 2 for flanking with Bruno.
    assert all(words in seen for words in ("Walk 20 ft and attack", "+14", "Space: Charge 20 ft"))
    assert ([ghost.square for ghost in grid.board.ghosts], grid.desk.campaign) == ([(4, 0)], before)
    assert isinstance(let_go(qtbot, grid, orc), Advance)
    question = grid.desk.table.question
    assert (question.topic, question.bonus.total, grid.board.tokens[valeria].square) == ("attack", 14, (4, 0))
    grid.desk.undo()
    assert grid.desk.campaign == before


def test_space_makes_it_a_charge(qtbot, field):
    grid, valeria, orc, *_ = field
    pull(qtbot, grid, valeria, orc)
    qtbot.keyClick(grid, Key.Key_Space)
    assert all(words in card(grid) for words in ("Orc · Charge 20 ft", "+16", "−2 to AC"))
    assert let_go(qtbot, grid, orc).charge
    assert (grid.desk.table.question.bonus.total, conditions(grid.desk.table, valeria)) == (16, ["charging"])


def test_the_bars_power_attack_goes_with_it(qtbot, field):
    grid, valeria, orc, *_ = field
    grid.attacker = lambda: (grid.desk.numbers(valeria).taking("power_attack"), UNSTATED)
    seen = pull(qtbot, grid, valeria, orc)
    assert let_go(qtbot, grid, orc).power_attack
    assert f"+{grid.desk.table.question.bonus.total} against" in seen


def test_it_says_whom_it_provokes(qtbot, field):
    grid, valeria, _, ogre, _ = field
    assert "Provokes: Ogre" in pull(qtbot, grid, valeria, ogre)
    let_go(qtbot, grid, ogre)
    assert grid.desk.table.question.topic == "opportunity"


def test_with_its_action_spent_it_says_so_and_stays(qtbot, field):
    grid, valeria, orc, *_ = field
    grid.desk.submit(TakeAction(who=valeria, action="total_defense"))
    before = grid.desk.campaign
    assert "no standard action left" in pull(qtbot, grid, valeria, orc)
    let_go(qtbot, grid, orc)
    assert grid.desk.campaign is before


def test_escape_drops_it(qtbot, field):
    grid, valeria, orc, *_ = field
    pull(qtbot, grid, valeria, orc)
    qtbot.keyClick(grid, Key.Key_Escape)
    assert isinstance(let_go(qtbot, grid, orc), Place)


def test_past_the_foe_it_is_a_plain_walk_again(qtbot, field):
    grid, valeria, orc, *_ = field
    pull(qtbot, grid, valeria, orc)
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=grid.mapFromScene(QPointF(3.5, 0.5)))
    assert grid.desk.table.undoes == Move(who=valeria, waypoints=((3, 0),))


def test_a_friend_is_not_attacked(qtbot, field):
    grid, valeria, *_, bruno = field
    assert pull(qtbot, grid, valeria, bruno) is None
    assert isinstance(let_go(qtbot, grid, bruno), Place)


@pytest.mark.parametrize("why", ["fallen", "overhead"])
def test_it_still_walks_over_the_fallen_and_under_a_flier(qtbot, field, why):
    grid, valeria, orc, *_ = field
    grid.desk.submit(hurt(orc, 200) if why == "fallen" else SetHeight(targets=(orc,), feet=30))
    assert pull(qtbot, grid, valeria, orc) is None
    assert let_go(qtbot, grid, orc) == Move(who=valeria, waypoints=((5, 0),))


def test_by_key_it_goes_for_the_selected_foe(qtbot, field):
    grid, _, orc, *_ = field
    grid.desk.select([orc])
    qtbot.keyClick(grid, Key.Key_J)
    assert "Orc · Walk 20 ft" in card(grid)
    qtbot.keyClick(grid, Key.Key_Space)
    qtbot.keyClick(grid, Key.Key_Return)
    done = grid.desk.table.undoes
    assert (type(done), done.target, done.charge) == (Attack, orc, True)


def test_by_key_it_goes_on_from_the_way_planned_with_the_arrows(qtbot, field):
    grid, valeria, orc, *_ = field
    grid.desk.select([orc])
    for key in (Key.Key_Up, Key.Key_J, Key.Key_Return):
        qtbot.keyClick(grid, key)
    assert (0, -1) in grid.desk.table.undoes.waypoints
    assert grid.board.tokens[valeria].square == (4, -1)


def test_a_charge_shows_its_chance_of_a_parry_which_is_six_harder(qtbot, show_grid):
    fencer = VALERIA.but(name="Fencer", bab=14)
    table, orc, her = seat(ORC, fencer)
    place(table, {orc: (0, 0), her: (5, 0)})
    numbers, grid = table.numbers(her), show_grid(table)
    margin = parries(numbers.profile)[0][1].total - 6 - numbers.ac.total
    pull(qtbot, grid, orc, her)
    qtbot.keyClick(grid, Key.Key_Space)
    assert margin > 0
    assert all(words in card(grid) for words in ("Charge", f"can be parried {5 * margin}%"))
