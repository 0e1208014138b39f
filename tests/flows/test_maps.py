import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cast import OGRE, seat
from limiar.model.commands import EditMap, Place
from limiar.storage import assets
from limiar.ui.grid.maps.shelf import MapShelf
from limiar.ui.grid.view import GridView
from limiar.ui.shell.map_notice import MapNotice
from mapfiles import cellar, picture, written

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def drop(qtbot, window):
    """Drops a file on the grid, and returns what the window then says."""

    def dropped(path):
        mime, viewport = QMimeData(), window.findChild(GridView).viewport()
        mime.setUrls([QUrl.fromLocalFile(str(path))])
        how = Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(viewport, QDragEnterEvent(QPointF(200, 200), *how))
        QApplication.sendEvent(viewport, QDropEvent(QPointF(200, 200), *how))
        notice = window.findChild(MapNotice)
        assert notice.progress.isVisible()
        qtbot.waitUntil(notice.progress.isHidden)
        return notice.news.message() if notice.news.isVisible() else ""

    return dropped


def color_at(window, x, y):
    grid = window.findChild(GridView)
    return grid.viewport().grab().toImage().pixelColor(grid.mapFromScene(QPointF(x, y))).name()


def test_a_dropped_map_travels_with_the_campaign(qtbot, window, open_window, drop, tmp_path):
    assert drop(written(tmp_path, cellar())) == ""
    assert window.desk.campaign.map.fog == "sight"
    window.desk.submit(EditMap(id=window.desk.campaign.fight.map, fog="none"))
    assert color_at(window, 0.5, 0.5) == "#ff0000"
    old = assets.folder_of(window.document.path)
    window.desk.undo()
    window.desk.undo()
    window.files.save_as(tmp_path / "copy.limiar")
    window.desk.redo()
    window.desk.redo()
    window.close()
    old.rename(tmp_path / "gone")
    again = open_window(tmp_path / "copy.limiar")
    qtbot.waitUntil(lambda: color_at(again, 0.5, 0.5) == "#ff0000")


@pytest.mark.parametrize(("spoil", "words"), [("unlink", "not found"), ("write", "damaged")])
def test_a_lost_picture_is_named_and_the_campaign_opens(
    qtbot, window, open_window, drop, tmp_path, spoil, words
):
    drop(written(tmp_path, cellar()))
    window.close()
    (stored,) = assets.folder_of(window.document.path).iterdir()
    stored.unlink()
    if spoil == "write":
        stored.write_bytes(picture()[:-30])
    again = open_window(window.document.path)
    news = again.findChild(MapNotice).news
    qtbot.waitUntil(news.isVisible)
    assert all(part in news.message() for part in ("cellar", stored.name, words))
    assert len(again.desk.campaign.map.walls) == 3


def test_a_bad_file_leaves_the_map_untouched(window, drop, tmp_path):
    assert "blank background" in drop(written(tmp_path, cellar(image="")))
    before = window.desk.campaign
    assert "cut short" in drop(written(tmp_path, picture(kind="jpg")[:-9], "half.jpg"))
    assert "not a Universal VTT" in drop(written(tmp_path, b"Ogre CR 3", "R&D notes.uvtt"))
    assert window.desk.campaign is before


def test_a_picture_is_aligned_by_a_box_over_three_squares(qtbot, window, drop, tmp_path):
    drop(written(tmp_path, picture(600, 400), "cave.png"))
    grid, guess = window.findChild(GridView), window.desk.campaign.map.picture.square
    start, end = (grid.mapFromScene(QPointF(*pixel) / guess) for pixel in ((120, 100), (270, 250)))
    qtbot.mousePress(grid.viewport(), LEFT, pos=start)
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=end)
    marked = window.desk.campaign.map.picture
    assert (marked.square, marked.left, marked.top) == pytest.approx((50, -30, 0), abs=3)
    qtbot.keyClick(grid, Qt.Key.Key_Right)
    assert window.desk.campaign.map.picture.left == pytest.approx(marked.left - 1)
    qtbot.keyClick(grid, Qt.Key.Key_Return)
    assert grid.tools.active is None


def test_the_shelf_prepares_a_map_without_moving_the_fight(qtbot, qtmodeltester, window):
    desk, start = window.desk, window.desk.campaign
    window.findChild(GridView).tools.maps.click()
    shelf = window.findChild(MapShelf)
    qtmodeltester.check(shelf.model)
    shelf.blank.click()
    qtbot.keyClicks(shelf.name, "<b>Cripta & Cia\r")
    shelf.columns.setValue(12)
    made = shelf.picked
    assert (shelf.preview.map.name, shelf.preview.map.columns) == ("<b>Cripta & Cia", 12)
    assert desk.campaign.fight == start.fight
    shelf.delete.click()
    assert desk.campaign.maps == start.maps
    desk.undo()
    shelf.pick(made)
    shelf.use.click()
    assert desk.campaign.fight.map == made


def test_a_drop_is_taken_once_after_a_change_of_language(qtbot, window, drop, tmp_path):
    drop(written(tmp_path, cellar()))
    count = len(window.desk.campaign.maps)
    window.prefer(language="pt_BR")
    qtbot.waitUntil(lambda: len(window.findChildren(MapNotice)) == 1)
    assert "fundo em branco" in drop(written(tmp_path, cellar(image="")))
    assert len(window.desk.campaign.maps) == count + 1


@pytest.mark.parametrize("corner", [(2, 2), (-9, -7)])
@pytest.mark.parametrize("tool", ["wall", "door", "terrain"])
def test_the_first_drawing_on_an_open_field_leaves_the_view_still(qtbot, open_window, corner, tool):
    table, ogre = seat(OGRE)
    table.submit(Place(squares={ogre: corner}))
    window = open_window(table)
    grid = window.findChild(GridView)
    grid.use(tool)
    grid.zoom(-2)
    before = grid.cell, grid.token_center(ogre)
    qtbot.mousePress(grid.viewport(), LEFT, pos=before[1] + QPoint(120, 0))
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=before[1] + QPoint(120, 120))
    assert window.desk.campaign.map is not None
    for step in (QApplication.processEvents, window.desk.undo, window.desk.redo):
        step()
        assert (grid.cell, grid.token_center(ogre)) == before


def test_undoing_a_dropped_map_brings_the_party_back_and_puts_its_tool_away(window, drop, tmp_path):
    before, tools = window.desk.campaign, window.findChild(GridView).tools
    drop(written(tmp_path, cellar()))
    assert tools.active is not None
    window.desk.undo()
    assert (window.desk.campaign, tools.active) == (before, None)
