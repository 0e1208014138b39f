from PySide6.QtCore import qWarning

from flows.walk import walk
from flows.walker import Walker


def test_a_short_random_walk_meets_no_fault(window, tmp_path):
    before = window.desk.campaign
    assert walk(window, tmp_path, seed=1, gestures=100) == []
    assert window.desk.campaign != before


def test_the_walk_notices_a_fault_in_a_slot_and_a_warning(window, tmp_path, monkeypatch):
    window.desk.changed.connect(lambda: 1 / 0)
    window.desk.changed.connect(lambda: qWarning("askew"))
    monkeypatch.setattr(Walker, "step", lambda _: window.desk.changed.emit())
    raised, warned = walk(window, tmp_path, seed=1, gestures=2)
    assert "ZeroDivisionError" in raised
    assert "askew" in warned
