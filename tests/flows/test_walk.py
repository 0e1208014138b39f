from PySide6.QtCore import QObject, QTimer, qWarning

from flows.walk import Walk
from flows.walk_memory import REBUILT_SLACK, census, growth
from flows.walker import Walker


def test_a_short_random_walk_fights_and_meets_no_fault(window, tmp_path):
    walk = Walk(window, tmp_path, seed=1)
    walk.go(60)
    assert not walk.faults
    assert {"NextTurn", "Attack", "Move"} <= set(walk.reached)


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
    grown = growth(before, census(), REBUILT_SLACK)
    for each in kept:
        each.deleteLater()
    assert grown[:2] == ["2000 more live Leak", "2000 more Python Leak"]
