import pytest

from cast import OGRE, VALERIA, seat
from limiar.ui.desk.desk import Desk
from limiar.ui.workspaces.campaign.workspace import CampaignWorkspace


@pytest.fixture
def desk():
    """Valéria is "1", Zé "2" and the ogre "3"."""
    return Desk(seat(VALERIA, VALERIA.but(name="<b>Zé & Cia</b>"), OGRE, start=False)[0])


@pytest.fixture
def workspace(qtbot, desk):
    widget = CampaignWorkspace(desk)
    qtbot.addWidget(widget)
    widget.resize(1366, 720)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    return widget


@pytest.fixture
def retype(qtbot):
    def typed(field, text):
        field.setFocus()
        field.selectAll()
        qtbot.keyClicks(field, text + "\r")

    return typed


@pytest.fixture
def choose():
    def chosen(box, key):
        box.setCurrentIndex(box.findData(key))
        box.activated.emit(box.currentIndex())

    return chosen
