import multiprocessing
import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA, hurt, seat
from limiar.forecast import tally
from limiar.forecast.simulation import simulate
from limiar.model.commands import Leave, Place
from limiar.model.powers import Feature
from limiar.ui.parts.library import joining
from limiar.ui.workspaces.forecast import choices
from limiar.ui.workspaces.forecast.screen import ForecastScreen, _status

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(choices, "FIGHTS", (6, 20_000))
    monkeypatch.setattr(choices, "_USUAL_FIGHTS", 6)
    monkeypatch.setattr(tally, "LOOKS", ())


@pytest.fixture
def click(qtbot):
    return lambda widget: qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


@pytest.fixture
def forecast(open_window, qtbot, click):
    def of_a_fight(*sheets):
        window = open_window(seat(*sheets)[0])
        click(window.stack.built["combat"].turns.more)
        menu = QApplication.activePopupWidget()
        line = next(action for action in menu.actions() if action.text() == "Forecast this fight")
        qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(line).center())
        qtbot.waitUntil(lambda: isinstance(window.stack.currentWidget(), ForecastScreen))
        return window, window.stack.currentWidget()

    return of_a_fight


def left_behind():
    return multiprocessing.active_children() + [t for t in threading.enumerate() if t.name == "forecast"]


def test_a_forecast_is_read_changes_nothing_and_says_when_it_is_outdated(forecast, qtbot, click):
    window, screen = forecast(VALERIA, OGRE, OGRE)
    before, report = window.desk.table.record, screen.report
    qtbot.waitUntil(lambda: screen.status.text() == "6 of 6 fights played", timeout=PATIENCE)
    job = screen.run.job
    fights = [simulate(job.campaign, job.behavior, job.seed, number) for number in range(6)]
    wins = sum(result.winner == "party" for result, _ in fights)
    assert f"Victory {wins / 6:.0%}" in report.victory.accessibleDescription()
    assert report.members.accessibleDescription().startswith("Valéria; Goes down by hit points: ")
    rows = [line.split(";")[0] for line in report.variants.accessibleDescription().splitlines()]
    assert rows == ["As it is", "One more: Ogre", "One fewer: Ogre"]
    click(report.reader.picks["worst"])
    assert report.reader.log.model().events == fights[screen.run.summaries[0].worst][1]
    assert report.reader.log.rowAt(0) == 0
    assert window.desk.table.record == before
    assert window.desk.table.undoes is None

    window.desk.submit(hurt(list(before.campaign.creatures)[1], 10))
    assert screen.outdated.isVisible()
    window.desk.undo()
    assert not screen.outdated.isVisible()
    qtbot.keyClick(screen.back, Qt.Key.Key_Escape)
    assert window.stack.built["combat"].isVisible()


@pytest.mark.parametrize(
    "end",
    [
        lambda window, screen: screen.cancel.click(),
        lambda window, screen: window.close(),
        lambda window, screen: window.prefer(language="pt_BR"),
        lambda window, screen: window.files.new(),
    ],
    ids=["cancel", "close", "language", "campaign"],
)
def test_nothing_is_left_running(forecast, qtbot, end):
    window, screen = forecast(VALERIA, OGRE)
    screen.choices.fights.setCurrentIndex(1)
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=PATIENCE)
    end(window, screen)
    assert not left_behind()


def test_a_worker_that_dies_gives_a_message(forecast, qtbot):
    _, screen = forecast(VALERIA, OGRE)
    screen.choices.fights.setCurrentIndex(1)
    qtbot.waitUntil(lambda: screen.run.played > 0, timeout=PATIENCE)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(screen.again.isVisible, timeout=PATIENCE)
    assert "stopped" in screen.problem.message()
    assert not left_behind()


def test_an_empty_side_is_refused_with_the_reason(forecast):
    _, screen = forecast(VALERIA)
    assert "no foe able to fight" in screen.problem.message()
    assert not screen.report.isVisible()


def test_an_encounter_is_forecast_without_being_set_up(window, click):
    before = window.desk.campaign
    window.show_workspace("encounters")
    encounters = window.stack.built["encounters"]
    click(encounters.header.forecast)
    fighting = window.stack.currentWidget().run.job.campaign.fight.combatants
    assert len(fighting) == len(encounters.board.rehearsal.campaign.fight.combatants)
    assert window.desk.campaign is before


def test_reinforcements_stand_by_their_side(open_window, qtbot):
    table, valeria, ogre = seat(VALERIA, OGRE)
    table.submit(Place(squares={ogre: (20, 5), valeria: (0, 5)}))
    window = open_window(table)
    field = window.stack.built["combat"].turns.add
    field.setText("2 ogre")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    squares = [at.square for at in window.desk.campaign.fight.combatants.values()][1:]
    assert len(set(squares)) == 3
    assert all(abs(x - 20) <= 4 and abs(y - 5) <= 4 for x, y in squares)


def test_one_who_joins_from_the_roster_stands_by_its_side():
    table, valeria, ogre, late = seat(VALERIA, OGRE, VALERIA.but(name="Lia"))
    table.submit(Leave(targets=(late,)))
    table.submit(Place(squares={valeria: (0, 5), ogre: (20, 5)}))
    table.submit(joining.joining(table.campaign, (late,)))
    x, y = table.campaign.fight.combatants[late].square
    assert max(abs(x), abs(y - 5)) == 1


def test_an_unfinished_forecast_gives_no_verdict_and_its_bar_matches_its_count(forecast, qtbot):
    _, screen = forecast(VALERIA, OGRE)
    screen.choices.fights.setCurrentIndex(1)
    qtbot.waitUntil(lambda: screen.progress.value() > 0, timeout=PATIENCE)
    assert screen.status.text() == f"{screen.progress.value()} of {screen.progress.maximum()} fights played"
    screen.stop()
    assert "Provisional" in screen.report.victory.accessibleDescription()
    assert "Verdict: …" in screen.report.variants.accessibleDescription()


def test_it_stops_once_the_verdict_is_sure_and_goes_on_if_asked(forecast, qtbot, click, monkeypatch):
    monkeypatch.setattr(tally, "LOOKS", (20,))
    monkeypatch.setattr(choices, "FIGHTS", (30,))
    monkeypatch.setattr(choices, "_USUAL_FIGHTS", 30)
    _, screen = forecast(OGRE.but(role="pc", name="Runt", max_hp=1, items=()), VALERIA.but(role="npc"))
    qtbot.waitUntil(screen.go_on.isVisible, timeout=PATIENCE)
    assert screen.status.text() == "The verdict is sure after 20 of 30 fights"
    assert "Deadly" in screen.report.victory.accessibleDescription()
    click(screen.go_on)
    qtbot.waitUntil(lambda: screen.status.text() == "30 of 30 fights played", timeout=PATIENCE)
    assert not screen.go_on.isVisible()


def test_the_status_says_what_is_left_when_only_the_comparisons_stopped_early():
    run = SimpleNamespace(finished=lambda _: True, complete=True, stopped_early=True, summaries=[None])
    assert "comparisons stopped early" in _status(run, running=False)


def test_a_long_list_of_what_is_not_played_ends_in_a_count(forecast, qtbot):
    features = tuple(Feature(name=f"Eye of {name}") for name in "abcdef")
    _, screen = forecast(VALERIA, OGRE.but(max_hp=1, items=(), features=features))
    qtbot.waitUntil(lambda: screen.run.finished(0), timeout=PATIENCE)
    screen.stop()
    assert screen.report.caveat.text().endswith("Eye of d and 2 more.")


def test_what_the_foes_have_besides_makes_the_verdict_a_floor(forecast, qtbot):
    features = (Feature(name="Evil eye"), Feature(name="Craft Wand"))
    _, screen = forecast(VALERIA, OGRE.but(max_hp=1, items=(), features=features))
    qtbot.waitUntil(lambda: screen.run.finished(0), timeout=PATIENCE)
    screen.stop()
    assert screen.report.caveat.text().endswith("floor. The foes have more than is played: Evil eye.")
    assert "Trivial or worse" in screen.report.victory.accessibleDescription()
