import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLabel

from cast import OGRE, TROLL, VALERIA, seat
from limiar.model.commands import EditCreature
from limiar.ui.workspaces.sheets.state import hit_points


def titles(gm):
    return [entry.title for entry in gm.space.roster.model.rows]


def test_an_empty_roster_says_what_to_do(gm):
    shown = [label.text() for label in gm.space.roster.findChildren(QLabel) if label.isVisible()]
    assert "Nobody here yet. Create a sheet below, or paste a stat block." in shown


def test_it_is_grouped_sorted_and_searched_without_a_reset(gm, qtbot, qtmodeltester):
    model = gm.space.roster.model
    with qtbot.assertNotEmitted(model.modelReset):
        gm.add(TROLL, OGRE.but(name="Ímpio"), VALERIA, OGRE)
        qtmodeltester.check(model)
        assert titles(gm) == ["Player characters", "Valéria", "Monsters", "Ímpio", "Ogre", "Troll"]
        gm.type("Name", "Abutre\n")
        assert titles(gm)[3:] == ["Abutre", "Ímpio", "Ogre"]
        assert gm.space.roster.view.currentIndex().data() == "Abutre"
        gm.type("Search the roster", "VALERIA\n")
    assert (titles(gm), gm.sheet) == (["Player characters", "Valéria"], VALERIA)


def test_arrow_keys_pass_over_headings(gm, qtbot):
    gm.add(VALERIA, OGRE)
    qtbot.keyClick(gm.space.roster.view, Qt.Key.Key_Down)
    assert gm.field("Name").text() == "Ogre"


@pytest.mark.parametrize("key", [Qt.Key.Key_Delete, Qt.Key.Key_Backspace])
def test_duplicate_join_delete_and_undo(gm, qtbot, key):
    gm.add(OGRE)
    gm.click("Duplicate")
    assert gm.sheet == OGRE.but(name="Ogre (copy)")
    gm.click("Add to the fight")
    assert tuple(gm.desk.campaign.fight.combatants) == gm.desk.selection
    gm.space.roster.view.setFocus()
    qtbot.keyClick(gm.space.roster.view, key)
    assert titles(gm) == ["Monsters", "Ogre"]
    gm.desk.undo()
    assert titles(gm) == ["Monsters", "Ogre", "Ogre (copy)"]


def test_a_stat_block_pasted_on_the_roster_becomes_the_open_sheet(gm, qtbot, real_data):
    blocks = map(json.loads, (real_data / "statblocks" / "bestiary.jsonl").read_text("utf-8").splitlines())
    QGuiApplication.clipboard().setText(
        next(block for block in blocks if (block["name"], block["layout"]) == ("Ogre", "web"))["text"]
    )
    gm.space.roster.view.setFocus()
    qtbot.keySequence(gm.space.roster.view, QKeySequence.StandardKey.Paste)
    QGuiApplication.clipboard().clear()
    gm.space.paste.add_button.click()
    assert (gm.field("Name").text(), gm.tile("AC").value(), gm.tile("DR").value()) == ("Ogre", "13", "4")


def test_the_roster_keeps_a_renamed_creature_in_sight(gm):
    gm.add(*(OGRE.but(name=f"Guard {n}") for n in range(30)))
    gm.type("Name", "Zed\n")
    view = gm.space.roster.view
    assert view.currentIndex().data() == "Zed"
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()).center())


def test_hit_points_below_zero_have_a_true_minus_sign():
    table, ogre = seat(OGRE)
    table.submit(EditCreature(who=ogre, hp=-1))
    assert hit_points(table.numbers(ogre))[0] == "−1/30"
