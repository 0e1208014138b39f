import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cast import hurt
from limiar.model.commands import AddEffect, EditCreature
from limiar.model.payloads import EffectSpec
from limiar.ui.parts.conditions import drop
from limiar.ui.parts.conditions.marks import marks

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def dropped(panel, what, *targets):
    drop.give(panel.desk, EffectSpec(what=what), targets or (panel.valeria,))
    return panel.effects.editor


def give(panel, what, **fields):
    panel.desk.submit(AddEffect(targets=(panel.valeria,), spec=EffectSpec(what=what, **fields)))


def choose(box, key):
    box.setCurrentIndex(box.findData(key))
    box.activated.emit(box.currentIndex())


def test_drop_type_enter_sets_the_duration_of_all_with_one_undo(qtbot, panel):
    panel.conditions.focus_search()
    dropped(panel, "shaken", panel.valeria, panel.ogre)
    qtbot.keyClicks(QApplication.focusWidget(), "3\r")
    assert panel.held(panel.valeria, "rounds") == panel.held(panel.ogre, "rounds") == [3]
    assert panel.held(panel.ogre, "kind") == ["temporary"]
    assert (panel.effects.editor, QApplication.focusWidget()) == (None, panel.effects.view)
    panel.desk.undo()
    assert panel.held(panel.valeria, "rounds") == panel.held(panel.ogre, "rounds") == [None]


def test_escape_discards_and_leaving_keeps_what_was_typed(qtbot, panel):
    editor = dropped(panel, "prone")
    qtbot.keyClicks(editor.duration, "4")
    qtbot.keyClick(editor.duration, Key.Key_Escape)
    qtbot.keyClicks(dropped(panel, "dazed").duration, "2")
    panel.conditions.focus_search()
    assert (panel.held(panel.valeria, "rounds"), panel.effects.editor) == ([None, 2], None)


def test_a_click_on_bare_window_leaves_the_editor(qtbot, panel):
    qtbot.keyClicks(dropped(panel, "prone").duration, "4")
    QTest.mouseClick(panel.windowHandle(), LEFT, pos=QPoint(1, 1))
    assert (panel.held(panel.valeria, "rounds"), panel.effects.editor) == ([4], None)


def test_minutes_and_hours(qtbot, panel):
    editor = dropped(panel, "invisible")
    qtbot.keyClicks(editor.duration, "2")
    for unit, rounds in ((10, 20), (600, 1200)):
        choose(editor.duration.unit, unit)
        assert panel.held(panel.valeria, "rounds") == [rounds]


@pytest.mark.parametrize("text", ["0", "-1", "1,5", "2 days", "99999999"])
def test_a_bad_duration_gets_a_message_and_changes_nothing(qtbot, panel, text):
    editor = dropped(panel, "prone")
    qtbot.keyClicks(editor.duration, text + "\r")
    assert "whole number" in editor.duration.error()
    assert (panel.held(panel.valeria, "rounds"), panel.effects.editor) == ([None], editor)


def test_bad_dice_get_a_message_and_good_ones_go_through(qtbot, panel):
    field, before = dropped(panel, "bleeding").bleed, panel.desk.campaign
    field.clear()
    qtbot.keyClicks(field, "2d\r")
    assert field.error()
    assert panel.desk.campaign is before
    qtbot.keyClicks(field, "4 + 1\r")
    assert panel.held(panel.valeria, "bleed") == ["2d4+1"]


def test_a_partner_can_be_chosen_and_cleared(panel):
    editor = dropped(panel, "grappled")
    assert panel.held(panel.ogre) == []
    choose(editor.choices["partner"], panel.ogre)
    assert panel.held(panel.valeria, "partner") == [panel.ogre]
    choose(editor.choices["partner"], "")
    assert (panel.held(panel.valeria, "partner"), panel.held(panel.ogre)) == ([None], [])


def test_a_condition_off_the_track_can_be_persistent(panel):
    choose(dropped(panel, "blinded").choices["kind"], "persistent")
    assert panel.held(panel.valeria, "kind") == ["persistent"]
    assert panel.effects.view.effects.rows[0].detail == "persistent"


def test_levels_partner_item_and_kind(panel):
    dropped(panel, "drained").steps.setValue(3)
    assert panel.desk.numbers(panel.valeria).track.step == 3
    choose(dropped(panel, "grappled").choices["partner"], panel.troll)
    assert panel.held(panel.troll, "partner") == [panel.valeria]
    choose(dropped(panel, "broken").choices["item"], "shield")
    assert panel.held(panel.valeria, "item")[-1] == "shield"
    choose(dropped(panel, "fatigued").choices["kind"], "persistent")
    assert panel.held(panel.valeria, "kind")[-1] == "persistent"


def test_undoing_the_drop_closes_its_editor(panel):
    assert dropped(panel, "prone") is not None
    panel.desk.undo()
    assert panel.effects.editor is None


def test_a_fixed_cause_leaves_its_steps_and_a_mistake_does_not(qtbot, qtmodeltester, panel):
    view = panel.effects.view
    give(panel, "exhausted", kind="persistent")
    qtmodeltester.check(view.effects)
    QApplication.processEvents()
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.button_rect(0, "end").center())
    assert (panel.held(panel.valeria), panel.desk.numbers(panel.valeria).track.step) == (["steps"], 2)
    panel.desk.undo()
    view.setCurrentIndex(view.effects.index(0))
    qtbot.keyClick(view, Key.Key_Delete, Qt.KeyboardModifier.ShiftModifier)
    assert panel.held(panel.valeria) == []


def test_a_row_reopens_by_enter_and_climbs_by_key(qtbot, panel):
    give(panel, "shaken")
    give(panel, "dazzled")
    view = panel.effects.view
    view.setCurrentIndex(view.effects.index(0))
    qtbot.keyClick(view, Key.Key_Return)
    assert panel.effects.editor.effect.what == "shaken"
    qtbot.keyClick(view, Key.Key_C)
    assert panel.held(panel.valeria) == ["dazzled"]


def test_states_from_hit_points_are_listed_and_marked(panel):
    give(panel, "deafened", rounds=2)
    give(panel, "deafened", rounds=5)
    panel.desk.submit(EditCreature(who=panel.valeria, hp=-3))
    assert panel.effects.view.effects.rows[0].name == "Dying"
    shown = [(mark.label, mark.rounds) for mark in marks(panel.desk.numbers(panel.valeria))]
    assert shown == [("Dying", None), ("Deafened", 5), ("Prone", None)]


def test_the_bar_sets_the_step_and_banks_three_swifts(qtbot, panel):
    bar = panel.track
    qtbot.mouseClick(bar.segments[3], LEFT)
    qtbot.keyClick(bar.segments[3], Key.Key_Left)
    assert panel.desk.numbers(panel.valeria).track.step == 2
    bar.climb.click()
    assert "● ○ ○" in bar.swifts.text()
    bar.climb.click()
    bar.climb.click()
    assert [segment.isChecked() for segment in bar.segments].index(True) == 1


def test_the_bar_names_what_blocks_a_climb_even_out_of_turn(panel):
    choose(dropped(panel, "fatigued", panel.ogre).choices["kind"], "persistent")
    assert panel.track.blocked.isVisible()
    assert "Fatigued" in panel.track.blocked.text()


@pytest.mark.parametrize("what", ["shaken", "prone", "grappled"])
@pytest.mark.parametrize("held", [Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier])
def test_a_condition_is_removed_from_the_whole_selection_with_one_undo(qtbot, panel, what, held):
    panel.desk.submit(AddEffect(targets=(panel.troll,), spec=EffectSpec(what="shaken")))
    qtbot.keyClick(dropped(panel, what, panel.valeria, panel.ogre).duration, Key.Key_Escape)
    before = panel.desk.campaign
    qtbot.keyClick(panel.effects.view, Key.Key_Delete, held)
    assert what not in panel.held(panel.valeria) + panel.held(panel.ogre)
    assert "shaken" in panel.held(panel.troll)
    panel.desk.undo()
    assert panel.desk.campaign == before


def test_removal_leaves_the_others_wounds_and_effects_of_other_names(qtbot, panel):
    for who, name in ((panel.ogre, "Hunger"), (panel.valeria, "Bless")):
        panel.desk.submit(AddEffect(targets=(who,), spec=EffectSpec(what="custom", name=name)))
        panel.desk.submit(hurt(who, 22))
        while panel.desk.table.question:
            panel.desk.take_default()
    panel.desk.select([panel.ogre, panel.valeria])
    before = panel.held(panel.ogre)
    for effect in panel.held(panel.valeria, "id"):
        panel.effects.view.acted.emit("erase", effect)
    assert (panel.held(panel.valeria), panel.held(panel.ogre)) == ([], before)
    assert {"custom", "damage"} <= set(before)


def test_enter_in_an_open_list_leaves_the_editor_open(panel):
    editor = dropped(panel, "shaken")
    editor.choices["kind"].setFocus()
    for key in (Key.Key_Space, Key.Key_End, Key.Key_Return):
        QTest.keyClick(panel.windowHandle(), key)
    assert (panel.effects.editor, panel.held(panel.valeria, "kind")) == (editor, ["temporary"])
