import pytest

from limiar.model.record import Record
from limiar.storage import campaigns
from limiar.text.language import set_language
from limiar.text.units import current_units, set_units
from limiar.ui.kit.theme.theme import apply_theme
from limiar.ui.shell.window import MainWindow


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "João" / "data"


@pytest.fixture
def open_window(qapp, qtbot, data_dir, tmp_path):
    """Opens the real window, shown and active, on a scratch data folder.

    `game` is a Table, a Campaign or a file; without one the window starts as the program does.
    """
    windows, units = [], current_units()

    def opened(game=None, language="en"):
        path = game
        if game is not None and not isinstance(game, type(tmp_path)):
            path = tmp_path / f"game {len(windows)}.limiar"
            campaigns.save(path, game.record if hasattr(game, "record") else Record(game))
        window = MainWindow(data_dir, path, language)
        windows.append(window)
        window.resize(1366, 768)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield opened
    for window in windows:
        window.files.jobs.finish()
        window.document.close()
        window.hide()
        window.deleteLater()
    set_language("en")
    set_units(units)
    apply_theme(qapp, "dark")


@pytest.fixture
def window(open_window):
    """The window at its first start, on the example campaign, in English."""
    return open_window()
