"""The players' map under line-of-sight fog."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from cast import VALERIA, afflict, seat
from limiar.model.commands import AddMap, EditMap, Place
from limiar.model.maps import Door, Map
from limiar.rules.campaign.public import public_scene
from limiar.storage.settings import PlayersView
from limiar.ui.grid.layers.walls import DOOR, WINDOW
from limiar.ui.grid.tools.drafting import cut, doorway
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
    assert [tv.at(5.87, 1.5), tv.at(1.6, 6.4)] == [floor, floor]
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


def with_doors(tv, *doors):
    tv.table.submit(EditMap(id=tv.table.campaign.fight.map, doors=doors, explored=()))
    return tv


@pytest.mark.parametrize("wall", [(6, 0, 6, 8), (6, 8, 6, 0), (5, 0, 8, 8)])
def test_a_secret_door_is_a_plain_wall_pixel_for_pixel_until_it_opens(room, wall):
    way = doorway(wall, (6.5, 4.2))
    plain = with_doors(room((wall,))).picture()
    tv = with_doors(room(cut([wall], way)), Door(way, kind="secret"))
    assert tv.picture() == plain
    opened = with_doors(room(cut([wall], way)), Door(way, open=True)).picture()
    assert with_doors(tv, Door(way, True, "secret")).picture() == opened != plain


def test_a_secret_door_that_opens_unseen_stays_a_wall(room):
    tv = with_doors(room(), Door(DOORWAY, kind="secret"))
    afflict(tv.table, tv.valeria, "blinded")
    before = tv.picture()
    tv.table.submit(EditMap(id=tv.table.campaign.fight.map, doors=(Door(DOORWAY, True, "secret"),)))
    assert tv.picture() == before


def test_the_far_room_and_its_walls_show_through_a_window(room):
    tv = with_doors(room((*NEAR, (9, 0, 9, 8))), Door(DOORWAY, kind="window"))
    assert [tv.at(6, 4.5), tv.at(7.5, 5.3)] == [WINDOW.name(), colors().board.name()]
    assert tv.at(9, 6.2) == tv.at(6, 1.5) != BLACK
