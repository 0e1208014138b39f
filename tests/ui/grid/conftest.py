import pytest

from limiar.text.units import current_units, set_units
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.view import GridView


@pytest.fixture
def show_grid(qtbot):
    units = current_units()
    set_units("imperial")

    def shown(table):
        view = GridView(Desk(table))
        qtbot.addWidget(view)
        view.resize(800, 600)
        with qtbot.waitActive(view):
            view.show()
        view.setFocus()
        return view

    yield shown
    set_units(units)
