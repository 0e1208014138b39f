import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox

from cast import OGRE, VALERIA, hurt, seat
from limiar.text.language import using_language
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.log.view import LogView


@pytest.fixture
def export(qtbot):
    """Picks the context menu's export, in pt-BR, and answers the file dialog with a path."""
    table, _, ogre = seat(VALERIA, OGRE.but(name="<b>Zé</b> 🐉"))
    table.submit(hurt(ogre, 19))
    view = LogView(Desk(table))
    qtbot.addWidget(view)
    view.show()

    def export_to(path):
        with using_language("pt_BR"):
            view.contextMenuEvent(QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint()))
            menu = view.findChild(QMenu)
            next(action for action in menu.actions() if action.text() == "Exportar o registro…").trigger()
            menu.close()
            dialog = view.findChild(QFileDialog)
            dialog.fileSelected.emit(str(path))
            dialog.close()
        return view.findChild(QMessageBox)

    return export_to


def test_the_log_is_written_as_utf8_in_the_current_language(export, tmp_path):
    assert export(tmp_path / "sessão.txt") is None
    lines = (tmp_path / "sessão.txt").read_bytes().decode().splitlines()
    assert lines[-5:] == [
        "== Rodada 1 ==",
        "Turno de Valéria",
        "<b>Zé</b> 🐉: 19 − RD 4 = 15 de dano, atinge CON 15: cai um passo",
        "    fica com 15 PA",
        "    Passo 0 → 1: −1 nos testes",
    ]


def test_a_failed_write_names_the_file(export, tmp_path):
    path = tmp_path / "gone" / "log.txt"
    message = export(path)
    assert message.isVisible()
    assert f"Não foi possível gravar o registro em {path}" in message.text()
