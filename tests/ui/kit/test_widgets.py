import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QTextDocumentFragment, QWheelEvent
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from limiar.ui.kit.banner import Banner
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox, SpinBox
from limiar.ui.kit.labels import ElidedLabel, label, plain_tooltip
from limiar.ui.kit.layouts import FlowLayout, place_beside
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.tile import Tile

NAME = "<b>Zé & Cia</b>"


@pytest.fixture
def show(qtbot):
    """Puts widgets in an active window, where the first has the focus."""
    window = QWidget()
    qtbot.addWidget(window)

    def show(*widgets):
        column = QVBoxLayout(window)
        for widget in widgets:
            column.addWidget(widget)
        column.addStretch()
        window.resize(400, 300)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return show


@pytest.fixture
def delete_pending(qapp):
    return lambda: qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_name_stays_text():
    assert label(NAME).textFormat() == ElidedLabel(NAME).textFormat() == Qt.TextFormat.PlainText
    assert QTextDocumentFragment.fromHtml(plain_tooltip(NAME)).toPlainText() == NAME
    named = button(NAME)
    assert (named.text(), named.accessibleName()) == ("<b>Zé && Cia</b>", NAME)


def test_a_long_name_does_not_widen_its_window(show):
    assert show(ElidedLabel(NAME * 30)).width() == 400


def test_a_key_hint_gets_room():
    assert button("Roll", key_hint="Enter").sizeHint().width() > button("Roll").sizeHint().width() + 20


def test_an_error_floats_under_its_field_until_the_next_edit(qtbot, show):
    field, below = Field("Damage"), button("Apply")
    window = show(field, below)
    place = below.geometry()
    field.setText("x")
    field.show_error(NAME)
    qtbot.wait(1)
    message = window.findChild(QLabel)
    assert (message.isVisible(), message.text(), field.text(), below.geometry()) == (True, NAME, "x", place)
    field.move(field.x(), 100)
    assert 0 < message.y() - field.geometry().bottom() < 10
    qtbot.keyClick(field, "1")
    assert (message.isVisible(), field.error()) == (False, "")


def test_an_error_hides_and_goes_with_its_field(show, delete_pending):
    field = Field("Damage")
    window = show(field)
    field.show_error("No")
    field.hide()
    assert not window.findChild(QLabel).isVisible()
    field.show()
    assert window.findChild(QLabel).isVisible()
    field.deleteLater()
    delete_pending()
    delete_pending()
    assert window.findChildren(QWidget) == []


def test_the_wheel_changes_only_the_focused_box(qapp, show):
    spin, combo = SpinBox(), ComboBox()
    spin.setValue(5)
    combo.addItems(["a", "b", "c"])
    show(spin, combo)

    def scroll_down_over_both():
        for box in (spin, combo):
            held = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
            qapp.sendEvent(box, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *held, False))
        return spin.value(), combo.currentText()

    assert scroll_down_over_both() == (4, "a")
    combo.setFocus()
    assert scroll_down_over_both() == (4, "b")


def test_a_flow_wraps_and_skips_hidden_widgets(qtbot, delete_pending):
    window = QWidget()
    qtbot.addWidget(window)
    flow = FlowLayout(window, spacing=10)
    boxes = [QWidget() for _ in range(4)]
    for box in boxes:
        box.setFixedSize(100, 20)
        flow.addWidget(box)
    boxes.pop(1).hide()
    window.resize(210, 100)
    window.show()
    assert [box.pos().toTuple() for box in boxes] == [(0, 0), (110, 0), (0, 30)]
    assert [flow.heightForWidth(width) for width in (209, 210, 320)] == [80, 50, 20]
    for box in boxes:
        box.deleteLater()
    delete_pending()
    assert flow.heightForWidth(210) == 0


@pytest.mark.parametrize(
    ("anchor", "expected"),
    [((10, 10), (10, 34)), ((10, 170), (10, 116)), ((180, 10), (100, 34)), ((-30, 10), (0, 34))],
)
def test_place_beside(anchor, expected):
    assert place_beside(QRect(*anchor, 20, 20), QSize(100, 50), QRect(0, 0, 200, 200)).toTuple() == expected


def test_a_popover_stays_on_screen_takes_the_keys_and_closes_on_escape(qtbot, show, delete_pending):
    anchor, field = button("Open"), Field("Rounds")
    window = show(anchor)
    popover = Popover(anchor)
    popover.body.addWidget(field)
    popover.popup(QRect(5000, 5000, 10, 10))
    assert popover.screen().availableGeometry().contains(popover.geometry())
    assert popover.focusWidget() is field
    field.show_error("No")
    with qtbot.waitSignal(popover.closed):
        qtbot.keyClick(field, Qt.Key.Key_Escape)
    delete_pending()
    assert window.findChild(Popover) is None


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_Return])
def test_a_tile_opens_from_the_keyboard(qtbot, show, key):
    tile = Tile("AC", "18")
    show(tile)
    assert tile.accessibleName() == "AC 18"
    with qtbot.waitSignal(tile.clicked):
        qtbot.keyClick(tile, key)


def test_a_banner_offers_only_its_latest_actions(show, delete_pending):
    banner, done = Banner(), []
    show(banner)
    assert not banner.isVisible()
    banner.show_message("One", [("Old", lambda: done.append("old"))])
    banner.show_message("Two", [("New", lambda: done.append("new"))])
    delete_pending()
    for choice in banner.findChildren(QPushButton):
        choice.click()
    assert (banner.isVisible(), banner.message(), done) == (True, "Two", ["new"])


def test_news_on_a_banner_can_be_dismissed(show):
    banner = Banner()
    show(banner)
    banner.tell("Done", ("Undo", list))
    undo, dismiss = banner.findChildren(QPushButton)
    assert (banner.isVisible(), undo.text(), dismiss.text()) == (True, "Undo", "Dismiss")
    dismiss.click()
    assert not banner.isVisible()
