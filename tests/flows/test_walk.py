import platform
import re

import pytest
from PySide6.QtCore import QObject, QTimer, qWarning
from PySide6.QtWidgets import QSpinBox, QWidget

from flows.tab_and_switch import tab_and_switch
from flows.walk import Walk
from flows.walk_errands import ANYWHERE, IN_THE_FIGHT
from flows.walk_memory import census, growth, settle, stray_layout_items
from flows.walker import Walker
from limiar.model.commands import RollDice
from limiar.ui.kit.layouts import FlowLayout
from limiar.ui.kit.theme.theme import apply_theme


def test_a_short_random_walk_fights_and_meets_no_fault(window, tmp_path):
    walk = Walk(window, tmp_path, seed=1)
    wanted = {"NextTurn", "Attack", "Move"}
    for _ in range(6):  # a new button changes where a seed leads
        walk.go(160)
        if wanted <= set(walk.reached):
            break
    assert not walk.faults
    assert wanted <= set(walk.reached)


def test_the_walk_opens_folds_and_presses_tab_and_enter_in_sheets(window, tmp_path, monkeypatch):
    walk, done = Walk(window, tmp_path, seed=1), []
    walk.walker.hand.note = done.append
    monkeypatch.setattr(Walker, "step", lambda walker: walker.fill_in_sheet(window))
    walk.go(6)
    assert not walk.faults
    assert {"  press Tab", "  press Return"} <= set(done)
    assert any("open or close" in each for each in done)


def test_the_walk_goes_on_when_the_window_is_rebuilt_under_its_hand(window, tmp_path, monkeypatch):
    walk = Walk(window, tmp_path, seed=1)
    monkeypatch.setattr(Walker, "step", lambda walker: walker.fill_in_sheet(window))
    monkeypatch.setattr("flows.walker.settle", lambda: (window.files.open_example(), settle()))
    walk.go(1)
    assert not walk.faults


def test_starting_over_lets_go_of_the_log(window, tmp_path):
    walk = Walk(window, tmp_path, seed=1)
    window.desk.submit(RollDice(dice="1d6"))
    walk.start_over(rebuild=False)
    assert list(window.desk._log) == window.desk.table.log


def test_the_walk_builds_abilities_and_cards(window, tmp_path, monkeypatch):
    walk = Walk(window, tmp_path, seed=1)
    monkeypatch.setattr(Walker, "step", lambda walker: walker.build_ability(window))
    walk.go(8)
    assert not walk.faults
    assert {"EditSheet", "SetCards"} <= set(walk.reached)


@pytest.mark.parametrize("errand", IN_THE_FIGHT | ANYWHERE)
def test_each_errand_of_the_walk_gets_there(window, tmp_path, monkeypatch, errand):
    walk = Walk(window, tmp_path, seed=1)
    errands = walk.walker.errands

    def until_done(walker):
        if not errands.done[errand]:
            walker.hand.leave()
            errands.run(errand)

    monkeypatch.setattr(Walker, "step", until_done)
    walk.go(25)
    assert not walk.faults
    assert errands.done[errand]


def test_tabbing_through_sheets_keeps_no_wrapper_that_could_dangle(window):
    tab_and_switch(window, rounds=3, seed=1)
    assert stray_layout_items() == 0


def test_nothing_asks_a_layout_for_its_items(pytestconfig):
    """PySide keeps a wrapper for each, which corrupts the heap once Qt has deleted the item."""
    asking = re.compile(r"\.(itemAt|itemAtPosition|takeAt|takeRow|replaceWidget)\b(?!`)")
    sources = (path for part in ("app", "tests") for path in (pytestconfig.rootpath / part).rglob("*.py"))
    assert [path.name for path in sources if asking.search(path.read_text(encoding="utf-8"))] == []


def test_the_walk_notices_a_fault_in_a_slot_and_a_warning(window, tmp_path, monkeypatch):
    walk = Walk(window, tmp_path, seed=1)
    window.desk.changed.connect(lambda: 1 / 0)
    window.desk.changed.connect(lambda: qWarning("askew"))
    monkeypatch.setattr(Walker, "step", lambda _: window.desk.changed.emit())
    walk.go(2)
    raised, warned = walk.faults.values()
    assert "ZeroDivisionError" in raised
    assert "askew" in warned


def test_the_census_tells_a_leak_from_what_was_let_go(qapp):
    class Leak(QObject):
        pass

    before = census()
    for _ in range(200):
        QTimer(qapp).deleteLater()
    kept = [Leak(qapp) for _ in range(2000)]
    grown = growth(before, census())
    for each in kept:
        each.deleteLater()
    assert [each for each in grown if "Leak" in each or "QTimer" in each] == [
        "2000 more live Leak",
        "2000 more Python Leak",
    ]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc measures the heap")
@pytest.mark.parametrize(("kind", "rounds"), [(QWidget, 100), (QSpinBox, 20)])
def test_deleted_rows_of_fields_leave_nothing_on_the_heap(qapp, kind, rounds):
    """Each would leave its layout's item, of about 100 bytes, and a spin box 750 more in the style sheet."""

    def after(rounds):
        rows = [QWidget() for _ in range(rounds)]
        for row in rows:
            flow = FlowLayout(row)
            for _ in range(50):
                flow.addWidget(kind())
            row.ensurePolished()
            row.deleteLater()
        del rows, row, flow
        return census().heap

    apply_theme(qapp, "dark")
    after(rounds)
    before = after(rounds)
    assert after(rounds) - before < 250  # KiB
