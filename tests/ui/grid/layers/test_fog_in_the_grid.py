from PySide6.QtCore import QPoint, Qt

from limiar.model.commands import AddMap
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
