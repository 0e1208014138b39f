from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel

from blocks import SHRIEKER
from limiar.importing.outcome import MAX_BYTES
from limiar.table import Table
from limiar.text.language import using_language
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.explain.tile import NumberTile
from limiar.ui.parts.library.paste import PastePanel

RAIDER = (Path(__file__).parents[3] / "importing" / "raider.txt").read_text(encoding="utf-8")


@pytest.fixture
def desk():
    return Desk(Table(None, seed=1))


@pytest.fixture
def panel(qtbot, desk):
    with using_language("en"):
        panel = PastePanel(desk)
        qtbot.addWidget(panel)
        with qtbot.waitActive(panel):
            panel.show()
        yield panel


def test_house_numbers_are_previewed_beside_the_printed_ones(panel, desk):
    panel.paste(RAIDER)
    ac = panel.findChild(NumberTile)
    assert (ac.value(), ac.breakdown.total) == ("21", 21)
    texts = {label.text() for label in panel.findChildren(QLabel)}
    assert "printed: 25" in texts
    assert not desk.campaign.creatures


@pytest.mark.parametrize("accepted", [True, False])
def test_an_ability_read_from_prose_can_be_declined(panel, desk, accepted):
    panel.paste(SHRIEKER)
    (box,) = panel.findChildren(QCheckBox)
    assert (box.text(), box.isChecked()) == ("Wail", True)
    box.setChecked(accepted)
    panel.add_button.click()
    (creature,) = desk.campaign.creatures.values()
    (wail,) = (one for one in creature.sheet.features_and_powers if one.key == "wail")
    assert wail.play == ("rules" if accepted else "text")


def test_the_keyboard_renames_and_adds_all_in_one_undo_step(qtbot, panel, desk):
    panel.text_box.insertPlainText(RAIDER * 2)
    qtbot.waitUntil(panel.add_button.isEnabled)
    panel.chooser.setCurrentIndex(1)
    qtbot.keyClicks(panel.name, " <b>2")
    with qtbot.waitSignal(panel.added) as added, qtbot.waitSignal(panel.closed):
        qtbot.keyClick(panel.text_box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert [desk.campaign.creatures[i].sheet.name for i in added.args[0]] == [
        "Marsh Raider",
        "Marsh Raider <b>2",
    ]
    desk.undo()
    assert not desk.campaign.creatures


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Buy milk.", "not a Pathfinder"), ("a" * (MAX_BYTES + 1), "8 MB")],
    ids=["prose", "huge"],
)
def test_a_bad_paste_gets_a_message_and_changes_nothing(qtbot, panel, desk, text, cause):
    panel.paste(text)
    qtbot.keyClick(panel.text_box, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert panel.message.isVisible()
    assert cause in panel.message.message()
    assert not panel.add_button.isEnabled()
    assert not desk.campaign.creatures
