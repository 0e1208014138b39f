import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QLabel, QToolTip

from limiar.model.breakdown import Breakdown, Term
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.explain.tile import NumberTile

AC = Breakdown(12, (Term("base", 10), Term("shield", 2, "shield", name="Pavise")))


@pytest.fixture
def tile(qtbot):
    tile = NumberTile("AC")
    qtbot.addWidget(tile)
    tile.show_number("12", AC)
    tile.show()
    return tile


@pytest.mark.parametrize("by_mouse", [True, False])
def test_it_opens_its_terms_and_escape_closes_them(qtbot, tile, by_mouse):
    if by_mouse:
        qtbot.mouseClick(tile, Qt.MouseButton.LeftButton)
    else:
        qtbot.keyClick(tile, Qt.Key.Key_Return)
    popover = tile.findChild(Popover)
    assert "Pavise" in popover.findChild(QLabel).text()
    qtbot.keyClick(popover, Qt.Key.Key_Escape)
    assert not popover.isVisible()


def test_hovering_shows_the_terms(tile):
    QApplication.sendEvent(tile, QHelpEvent(QEvent.Type.ToolTip, QPoint(), tile.mapToGlobal(QPoint())))
    assert "Pavise" in QToolTip.text()
    QToolTip.hideText()


def test_a_number_with_no_terms_opens_nothing(tile):
    tile.show_number("—", None)
    tile.click()
    assert (tile.value(), tile.findChild(Popover)) == ("—", None)
