"""Light and darkness on both screens, by their pixels."""

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from cast import OGRE, VALERIA, place, seat
from lights import add_zone, shine
from limiar.geometry.squares import Space
from limiar.model.commands import AddMap, EditMap, Hide
from limiar.model.maps import Door, Light, Map
from limiar.rules.campaign.public import public_scene
from limiar.rules.stats.numbers import Numbers
from limiar.storage.settings import PlayersView
from limiar.ui.grid.layers.fog import FogLayer
from limiar.ui.workspaces.players.stage import PlayersStage

FOGS = pytest.mark.parametrize("fog", ["none", "brush", "sight"])
WALLS, DOORWAY = ((14, 0, 14.6, 4), (14.6, 5, 14, 12)), (14.6, 4, 14.6, 5)
CELL = 20


def rooms(fog, light="dark", senses="", at=(17, 4)):
    """Valéria at (2, 4), west of a crooked wall with a shut door."""
    table, valeria, goblin = seat(VALERIA.but(senses=senses), OGRE.but(size="small"))
    place(table, {valeria: (2, 4), goblin: at})
    chart = Map(name="", columns=24, rows=12, walls=WALLS, doors=(Door(DOORWAY),), fog=fog, light=light)
    table.submit(AddMap(map=chart.but(explored=(2**96 - 1,) * 48 if fog == "brush" else ())))
    return table, valeria, goblin


def edit(table, **changes):
    table.submit(EditMap(id=table.campaign.fight.map, **changes))


@pytest.fixture
def screen(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    stage = PlayersStage(PlayersView(), parent)
    stage.resize(24 * CELL, 12 * CELL)

    def picture(campaign):
        scene = public_scene(campaign, lambda who: Numbers.of(campaign, who))
        stage.show_scene(scene, campaign, elsewhere=False)
        stage.show_area(QRectF(0, 0, 24, 12))
        return stage.grab().toImage()

    yield picture  # noqa: PT022 - the parent must live until then


def lightness(campaign, for_players, *columns):
    """Of white ground, along row 4."""
    image, layer = QImage(24 * CELL, 12 * CELL, QImage.Format.Format_RGB32), FogLayer()
    image.fill(Qt.GlobalColor.white)
    layer.show(campaign)
    with QPainter(image) as painter:
        painter.scale(CELL, CELL)
        layer.paint(painter, QRectF(0, 0, 24, 12), for_players)
    return [image.pixelColor((QPointF(x + 0.5, 4.5) * CELL).toPoint()).red() for x in columns]


@FOGS
@pytest.mark.parametrize("senses", ["", "low-light vision", "darkvision 60 ft."])
def test_lights_in_a_room_that_they_do_not_see_change_no_pixel(screen, fog, senses):
    table, valeria, goblin = rooms(fog, senses=senses)
    shine(table, valeria, 40)
    before = screen(table.campaign)
    shine(table, goblin)
    edit(table, lights=(Light(14.7, 2.2, 30),))
    assert screen(table.campaign) == before
    edit(table, doors=(Door(DOORWAY, open=True),))
    assert screen(table.campaign) != before


@pytest.mark.parametrize("light", ["bright", "dim", "dark"])
@pytest.mark.parametrize("steps", [-2, 2])
def test_nor_does_a_spell_there(screen, light, steps):
    table, valeria, _ = rooms("sight", light)
    shine(table, valeria, 40)
    squares = [(x, y) for x, y in Space(14, 0, 8).squares() if (x, y) not in ((14, 3), (14, 4), (14, 5))]
    laid = add_zone(table.campaign, squares, light=steps, glow=60 * (steps > 0))
    assert screen(laid) == screen(table.campaign)


@FOGS
@pytest.mark.parametrize("light", ["bright", "dim", "dark"])
def test_a_hidden_creatures_light_and_darkness_change_no_pixel(screen, fog, light):
    table, valeria, goblin = rooms(fog, light, "darkvision 30 ft.", at=(9, 4))
    table.submit(Hide(targets=(goblin,), hidden=True))
    shine(table, valeria, 10)
    before = screen(table.campaign)
    shine(table, goblin)
    assert screen(table.campaign) == before
    for steps in (-2, 2):
        borne = add_zone(table.campaign, Space(5, 0, 9).squares(), light=steps, glow=60, bearer=goblin)
        assert screen(borne) == before


@FOGS
def test_a_foe_beyond_the_light_changes_no_pixel(screen, fog):
    table, valeria, goblin = rooms(fog)
    shine(table, valeria)
    before = screen(table.campaign)
    place(table, {goblin: (11, 4)})
    assert screen(table.campaign) == before
    place(table, {goblin: (10, 4)})
    assert screen(table.campaign) != before


@FOGS
@pytest.mark.usefixtures("qapp")
def test_bright_dim_and_dark_are_told_apart_and_the_gm_sees_through_all(fog):
    table, valeria, _ = rooms(fog)
    shine(table, valeria)
    bright, dim, dark = lightness(table.campaign, True, 5, 8, 12)
    assert bright > 240 > 180 > dim > 100 > 60 > dark
    assert dark == 0 or fog == "brush"  # what the GM has lifted stays on their map
    bright, dim, dark = lightness(table.campaign, False, 5, 8, 12)
    assert bright - 20 > dim > dark + 40 > 140


@pytest.mark.usefixtures("qapp")
def test_a_bright_map_is_left_bare_whatever_its_lights():
    table, *_ = rooms("none", "bright")
    edit(table, lights=(Light(3, 3, 20),))
    assert not FogLayer().show(table.campaign)


@pytest.mark.parametrize("for_players", [False, True])
@pytest.mark.usefixtures("qapp")
def test_a_large_map_looks_the_same_drawn_a_part_at_a_time(for_players):
    table, valeria, _ = rooms("sight", senses="darkvision 30 ft.")
    edit(table, columns=100, rows=80, lights=(Light(66, 30, 15), Light(30, 33, 10)))
    place(table, {valeria: (62, 33)})
    shine(table, valeria)

    def drawn(*parts):
        image, layer = QImage(1000, 800, QImage.Format.Format_RGB32), FogLayer()
        image.fill(Qt.GlobalColor.white)
        layer.show(table.campaign)
        with QPainter(image) as painter:
            painter.scale(10, 10)
            for part in parts:
                layer.paint(painter, part, for_players)
        return image

    assert drawn(QRectF(0, 0, 100, 80)) == drawn(
        *(QRectF(x, y, 4, 4) for x in range(0, 100, 4) for y in range(0, 80, 4))
    )


@FOGS
@pytest.mark.parametrize("light", ["dim", "dark"])
@pytest.mark.parametrize(
    ("wall", "lamp"),
    [
        ((1, 0, 1, 12), (0.5, 4)),
        ((4, 0, 4, 12), (4.5, 4)),
        ((0, 3, 24, 3), (2, 2.5)),
        ((0, 6, 24, 6), (2, 6.5)),
    ],
)
def test_no_light_seeps_through_a_wall_on_any_side(screen, fog, light, wall, lamp):
    table, *_ = rooms(fog, light, "darkvision 60 ft.")
    edit(table, walls=(wall,))
    before = screen(table.campaign)
    edit(table, lights=(Light(*lamp, 20),))
    assert screen(table.campaign) == before


@pytest.mark.usefixtures("qapp")
def test_a_dim_map_looks_dim_though_one_of_them_has_low_light_vision():
    table, *_ = rooms("none", "dim", "low-light vision")
    assert 100 < lightness(table.campaign, True, 5)[0] < 180
