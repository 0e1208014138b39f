import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA, afflict, hurt, place, play, seat
from limiar.model import commands as c
from limiar.model.payloads import EffectSpec


@pytest.fixture
def grid(show_grid):
    table, her, ogre = seat(VALERIA, OGRE.but(max_hp=300))
    place(table, {her: (2, 2), ogre: (3, 2)})
    afflict(table, her, "dazzled")
    play(table, hurt(ogre, 3, "fire"))
    view = show_grid(table)
    view.her, view.ogre = her, ogre
    return view


def showing(grid):
    return grid.results.showing if grid.results else {}


def test_each_part_of_a_blow_shows_once_as_it_is_rolled(grid):
    desk = grid.desk
    assert showing(grid) == {}
    desk.submit(c.Attack(who=grid.her, target=grid.ogre))
    desk.answer(15)
    assert showing(grid) == {grid.ogre: ["Hit!"]}
    desk.submit(c.AddEffect(targets=(grid.her,), spec=EffectSpec(what="custom", name="Aside")))
    desk.take_default()
    assert showing(grid)[grid.ogre][:2] == ["Hit!", f"−{297 - desk.numbers(grid.ogre).hp}"]


def test_a_step_shows_and_a_long_run_keeps_its_end(grid):
    grid.desk.submit(hurt(grid.ogre, 15, "fire"))
    assert showing(grid) == {grid.ogre: ["−15", "↓ Step 1"]}
    for amount in (1, 2, 3):
        grid.desk.submit(hurt(grid.ogre, amount, "fire"))
    grid.desk.submit(hurt(grid.ogre, 4, "fire", nonlethal=True))
    assert showing(grid) == {grid.ogre: ["↓ Step 1", "−1", "−2", "−3", "−4 nonlethal"]}


def test_undo_takes_them_away_and_redo_does_not_bring_them_back(grid):
    grid.desk.submit(hurt(grid.ogre, 5))
    assert showing(grid)
    for gesture in (grid.desk.undo, grid.desk.undo, grid.desk.redo, grid.desk.redo):
        gesture()
        assert showing(grid) == {}


def test_none_shows_when_they_are_turned_off(grid):
    grid.desk.shows_results = lambda: False
    grid.desk.submit(hurt(grid.ogre, 5))
    assert showing(grid) == {}


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.regions = []
        widget.installEventFilter(self)

    def eventFilter(self, _, event):
        if event.type() == QEvent.Type.Paint:
            self.regions.append(QRegion(event.region()))
        return False


def test_it_fades_in_a_few_frames_of_its_own_place_and_leaves_no_trace(grid):
    def on_screen():
        QApplication.processEvents()
        return grid.screen().grabWindow(grid.winId()).toImage()

    grid.desk.submit(hurt(grid.ogre, 5))
    with_result, paints = on_screen(), Paints(grid.viewport())
    while showing(grid):
        grid.results.tick()
        QApplication.processEvents()
    space = grid.mapFromScene(grid.board.tokens[grid.ogre].space).boundingRect()
    assert 1 <= len(paints.regions) <= 4
    assert all(space.contains(region.boundingRect()) for region in paints.regions)
    after = on_screen()
    grid.viewport().update()
    assert with_result != after == on_screen()


def test_it_goes_with_a_creature_that_leaves_the_grid(grid):
    grid.desk.submit(hurt(grid.ogre, 5))
    grid.desk.submit(c.Leave(targets=(grid.ogre,)))
    assert showing(grid) == {}


def test_neighbors_results_step_aside_for_each_other(grid):
    grid.zoom(-2)
    grid.desk.submit(hurt(grid.ogre, 4, "fire", nonlethal=True).but(targets=(grid.her, grid.ogre)))
    one, other = grid.results.places.values()
    assert one.width() > 1.5 * grid.cell
    assert not one.intersects(other)
