from PySide6.QtCore import QPoint, Qt

from cast import VALERIA, afflict, place, seat
from limiar.model.commands import AddMap, EditMap
from limiar.model.maps import Map
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.view import GridView


def test_a_drag_lifts_the_veil_under_it_and_undo_puts_it_back(qtbot):
    desk = Desk(Table())
    desk.submit(AddMap(map=Map(name="", fog="brush"), use=True))
    grid = GridView(desk)
    qtbot.addWidget(grid)
    grid.resize(900, 600)
    with qtbot.waitExposed(grid):
        grid.show()
    grid.use("fog")
    start, end = QPoint(450, 350), QPoint(700, 350)
    surface = grid.childAt(start) or grid

    def light():
        return grid.grab().toImage().pixelColor(start).lightness()

    veiled = light()
    qtbot.mousePress(surface, Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(surface, end)
    qtbot.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=end)
    assert light() > veiled
    desk.undo()
    assert light() == veiled


def test_no_fog_or_darkness_dims_a_badge_for_the_gm(show_grid):
    table, her = seat(VALERIA)
    table.submit(AddMap(map=Map(name="", columns=8, rows=8), use=True))
    place(table, {her: (3, 3)})
    afflict(table, her, "shaken")
    grid = show_grid(table)
    badge, ground = grid.badge_center(her, "shaken"), grid.mapFromScene(6.5, 6.5)
    by_day = grid.grab().toImage()
    grid.desk.submit(EditMap(id=table.campaign.fight.map, fog="brush", light="dark"))
    by_night = grid.grab().toImage()
    assert [by_day.pixel(at) == by_night.pixel(at) for at in (badge, ground)] == [True, False]
