"""The players' map under line-of-sight fog."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from cast import VALERIA, afflict, seat
from limiar.model.commands import AddMap, EditMap, Place
from limiar.model.maps import Door, Map
from limiar.rules.campaign.public import public_scene
from limiar.storage.settings import PlayersView
from limiar.ui.grid.layers.walls import DOOR
from limiar.ui.kit.theme.theme import colors
from limiar.ui.workspaces.players.stage import PlayersStage

DOORWAY = (6, 4, 6, 5)
NEAR = ((6, 0, 6, 4), (6, 5, 6, 8), (0, 5, 3, 8))
NEXT_ROOM = ((6, 2, 9, 2), (6.3, 5, 6.3, 8))
BLACK = "#000000"


class Tv:
    """Valéria at (2, 2), west of a wall with a shut door."""

    def __init__(self, parent, walls):
        self.table, self.valeria = seat(VALERIA)
        self.table.submit(Place(squares={self.valeria: (2, 2)}))
        chart = Map(name="", columns=12, rows=8, walls=walls, doors=(Door(DOORWAY),), fog="sight")
        self.table.submit(AddMap(map=chart))
        self.stage = PlayersStage(PlayersView(), parent)
        self.stage.resize(960, 640)

    def picture(self):
        campaign = self.table.campaign
        self.stage.show_scene(public_scene(campaign, self.table.numbers), campaign, elsewhere=False)
        self.stage.show_area(QRectF(0, 0, 12, 8))
        return self.stage.grab().toImage()

    def at(self, x, y):
        return self.picture().pixelColor(self.stage.to_pixels().map(QPointF(x, y)).toPoint()).name()


@pytest.fixture
def room(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    return lambda walls=NEAR: Tv(parent, walls)


def test_the_floor_reaches_the_wall_and_the_wall_and_door_are_drawn(room):
    tv, floor = room(), colors().board.name()
    assert [tv.at(5.9, 1.5), tv.at(1.6, 6.4)] == [floor, floor]
    assert tv.at(6, 1.5) == tv.at(1.5, 6.5) not in (floor, BLACK)
    assert tv.at(5.92, 4.5) == DOOR.name()
    assert [tv.at(6.15, 1.5), tv.at(6.15, 4.5), tv.at(1.4, 6.6)] == [BLACK] * 3


def test_the_next_room_changes_no_pixel(room):
    assert room().picture() == room(NEAR + NEXT_ROOM).picture()


def test_a_party_that_sees_nothing_is_shown_nothing_new_not_even_a_door_that_opens(room):
    tv = room()
    afflict(tv.table, tv.valeria, "blinded")
    before = tv.picture()
    tv.table.submit(EditMap(id=tv.table.campaign.fight.map, doors=(Door(DOORWAY, open=True),)))
    assert tv.picture() == before
    assert tv.at(8.5, 5.5) == BLACK != tv.at(6, 1.5)
