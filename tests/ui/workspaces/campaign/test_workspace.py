import pytest
from PySide6.QtCore import Qt

from cast import afflict, conditions, hurt
from limiar.model.commands import DeleteCreatures, EditCreature, StartFight
from limiar.model.options import Options


@pytest.fixture
def story(workspace):
    return workspace.built[0].story


@pytest.fixture
def resting(workspace, qtmodeltester):
    qtmodeltester.check(workspace.built[0].resting.model)
    return workspace.built[0].resting


def test_renaming_and_undoing(workspace, desk, retype):
    retype(workspace.name, " {0} & <b> ")
    assert desk.campaign.name == "{0} & <b>"
    desk.undo()
    assert workspace.name.text() == ""


def test_hero_points_over_sessions_and_arcs(story, desk):
    desk.submit(EditCreature(who="1", hero_points=0))
    her, him = story.heroes.values()
    her.heroic.click()
    her.brilliant.click()
    assert (her.points.text(), her.detail.text()) == ("2", "session point spent · 2 earned")
    story.new_session.click()
    assert (story.session.text(), her.points.text(), him.points.text()) == ("2", "3", "1")
    story.end_arc.click()
    assert (story.arc.text(), her.points.text(), him.points.text()) == ("2", "4", "2")
    desk.submit(DeleteCreatures(targets=("1", "2")))
    assert not story.heroes
    assert "Create one" in story.hint.text()


def test_a_rest_says_beforehand_who_is_blocked(resting, desk):
    afflict(desk.table, "2", "fatigued", kind="persistent")
    desk.submit(hurt("1", 17))
    her, him, ogre = resting.model.rows
    assert her.outlook == "hp 58 → 66 · step 1 → 0"
    assert him.blocked
    assert "Fatigued" in him.outlook
    assert not ogre.ticked
    resting.rest.click()
    assert desk.numbers("1").hp == 66


def test_only_the_ticked_rest(resting, desk, qtbot):
    desk.submit(hurt("1", 13))
    desk.submit(hurt("3", 14))
    for row in (0, 2):
        resting.view.setCurrentIndex(resting.model.index(row, 0))
        qtbot.keyClick(resting.view, Qt.Key.Key_Space)
    resting.rest.click()
    assert (desk.numbers("1").hp, desk.numbers("3").hp) == (62, 24)


def test_a_fight_does_not_hide_who_is_blocked(resting, desk):
    afflict(desk.table, "2", "fatigued", kind="persistent")
    desk.submit(StartFight())
    assert "fight" in resting.warning.text()
    assert [row.blocked for row in resting.model.rows] == [False, True, False]


def test_time_passes_in_the_chosen_unit(resting, desk, retype):
    afflict(desk.table, "1", "shaken", rounds=21)
    retype(resting.time.count, "2")
    assert desk.campaign.creatures["1"].effects[0].rounds == 1
    resting.time.go.click()
    assert conditions(desk.table, "1") == []


@pytest.mark.parametrize("typed", ["0", "1,5", "soon", "70"])
def test_bad_amounts_of_time_change_nothing(resting, desk, retype, choose, typed):
    choose(resting.time.unit, 24 * 600)
    before = desk.table.log_length
    retype(resting.time.count, typed)
    assert resting.time.count.error()
    assert desk.table.log_length == before


@pytest.mark.parametrize("field", Options.model_fields)
def test_each_option_has_its_box(workspace, desk, field):
    workspace.tabs.setCurrentIndex(1)
    box, usual = workspace.built[1].boxes[field], getattr(Options(), field)
    box.click()
    assert desk.campaign.options == Options(**{field: not usual})
    desk.undo()
    assert box.isChecked() == usual


def test_a_dying_foe_neither_is_listed_nor_blanks_the_preview(resting, desk):
    desk.submit(hurt("1", 13))
    desk.submit(EditCreature(who="3", hp=-1))
    assert desk.numbers("3").life == "dying"
    assert [row.outlook for row in resting.model.rows] == [
        "hp 62 → 70",
        "No change to hit points, surges or the track",
    ]


def test_a_rest_says_that_it_was_taken(resting, desk):
    desk.submit(hurt("1", 13))
    resting.rest.click()
    assert (resting.done.isVisible(), resting.model.rows[0].outlook) == (True, "Rested: 70 of 72 hp")
    desk.undo()
    assert (resting.done.isVisible(), resting.model.rows[0].outlook) == (False, "hp 62 → 70")
