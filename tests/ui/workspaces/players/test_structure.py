"""A drawn map on the players' screen."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from cast import VALERIA, place, seat
from limiar.geometry.fog import box
from limiar.model.commands import AddMap
from limiar.model.maps import FOG_CELLS, GRASS, STONE, WATER, Door, Light, Map
from limiar.rules.campaign.public import public_scene
from limiar.storage.settings import PlayersView
from limiar.ui.grid.layers.walls import DOOR, WALL
from limiar.ui.workspaces.players.stage import PlayersStage

WEST = box((0, 0), (6 * FOG_CELLS - 1, 8 * FOG_CELLS - 1), (12 * FOG_CELLS, 8 * FOG_CELLS))
YARD = Map(name="", columns=12, rows=8, floor=(GRASS * 6,) * 8, walls=((6, 0, 6, 8),))
CUT, WAY = ((6, 0, 6, 4), (6, 5, 6, 8)), (6, 4, 6, 5)
LIMITS = {
    "brush": {"fog": "brush", "explored": WEST},
    "sight": {"fog": "sight"},
    "dark": {"light": "dark", "lights": (Light(3, 4, 30),)},
}


@pytest.fixture
def shown(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)

    def picture(chart):
        table, her = seat(VALERIA)
        place(table, {her: (2, 2)})
        table.submit(AddMap(map=chart))
        stage = PlayersStage(PlayersView(), parent)
        stage.resize(720, 480)
        stage.show_scene(public_scene(table.campaign, table.numbers), table.campaign, elsewhere=False)
        stage.show_area(QRectF(0, 0, 12, 8))
        return stage.grab().toImage()

    return picture


def at(image, x, y):
    return image.pixelColor((QPointF(x, y) * 60).toPoint())


@pytest.mark.parametrize("limit", [{}, *LIMITS.values()])
def test_walls_and_doors_show_and_a_secret_door_is_a_wall(shown, limit):
    plain = shown(YARD.but(**limit))
    assert at(plain, 6, 4.5) == WALL
    assert shown(YARD.but(walls=CUT, doors=(Door(WAY, kind="secret"),), **limit)) == plain
    assert at(shown(YARD.but(walls=CUT, doors=(Door(WAY),), **limit)), 6, 4.5) == DOOR


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
@pytest.mark.parametrize("beyond", [STONE.upper(), WATER])
def test_what_lies_behind_the_wall_changes_no_pixel(shown, limit, beyond):
    floor = tuple(row + beyond * 4 * (2 <= y < 6) for y, row in enumerate(YARD.floor))
    walls = (*YARD.walls, (6, 2, 10, 2), (6, 6, 10, 6), (10, 2, 10, 6))
    assert shown(YARD.but(floor=floor, walls=walls, **limit)) == shown(YARD.but(**limit))
