from PySide6.QtWidgets import QFileDialog, QWidget

from limiar.ui.kit.forms.file_dialogs import ask_where_to_save


def test_a_suffix_added_to_the_typed_name_never_replaces_a_file_unasked(qtbot, tmp_path):
    qtbot.addWidget(parent := QWidget())
    chosen = []
    (tmp_path / "old.txt").touch()
    ask_where_to_save(parent, "Export", "Text (*.txt)", "log.txt", chosen.append)
    first = parent.findChild(QFileDialog)
    first.fileSelected.emit(str(tmp_path / "old"))  # as the desktop's dialog answers
    qtbot.waitUntil(lambda: len(parent.findChildren(QFileDialog)) == 2)
    second = parent.findChildren(QFileDialog)[1]
    assert (chosen, second.selectedFiles()) == ([], [(tmp_path / "old.txt").as_posix()])
    second.fileSelected.emit(str(tmp_path / "new"))
    assert chosen == [tmp_path / "new.txt"]
