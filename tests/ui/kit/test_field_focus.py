from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from limiar.ui.kit.forms.field import Field


def test_an_error_floats_only_until_its_field_is_left(qtbot):
    window, field, other = QWidget(), Field("one"), Field("other")
    column = QVBoxLayout(window)
    column.addWidget(field)
    column.addWidget(other)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()

    def floating():
        return [bubble.text() for bubble in window.findChildren(QLabel) if bubble.isVisible()]

    field.setFocus()
    field.show_error("Too big")
    assert floating() == ["Too big"]
    other.setFocus()
    assert (floating(), field.error()) == ([], "Too big")
    field.setFocus()
    assert floating() == ["Too big"]
