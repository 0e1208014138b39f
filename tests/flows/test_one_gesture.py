"""A kill costs at most one gesture, however late the disk is, and no disk freezes the window."""

import errno
import threading

import pytest

from cast import OGRE, seat
from limiar.model.commands import RollDice
from limiar.storage import autosave, campaigns, files


class Disk:
    """It writes nothing until it is let go. `waits` are the seconds that gestures offered to wait for it."""

    def __init__(self, document, monkeypatch):
        self.free, self.waits, self.full = threading.Event(), [], False
        self.comes_back = True  # as soon as it is waited for
        turn, sync = document._saver._turn, files._sync
        wait = turn.wait

        def waiting(seconds=None):
            if seconds:
                self.waits.append(seconds)
                if self.comes_back:
                    self.free.set()
            return wait(seconds)

        def syncing(handle):
            self.free.wait()
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")
            sync(handle)

        monkeypatch.setattr(turn, "wait", waiting)
        monkeypatch.setattr(files, "_sync", syncing)


@pytest.fixture
def window(open_window):
    window = open_window(seat(OGRE)[0])
    window.document.flush()
    return window


@pytest.fixture
def disk(window, monkeypatch):
    monkeypatch.setattr(autosave, "PATIENCE_SECONDS", 60)
    disk = Disk(window.document, monkeypatch)
    yield disk
    disk.free.set()


def roll(window, *, frame=True):
    """On a busy machine the next key may be read before the `frame` after which a save begins."""
    window.desk.submit(RollDice(dice="1d6"))
    while window.desk.table.question:
        window.desk.take_default()
    if frame and window.document._due.isActive():
        window.document.save()


def unsaved(window):
    return len(window.desk.table.log) - len(campaigns.load(window.document.path).log)


def bar(window):
    return window.top_bar.state.text(), window.top_bar.state.property("role")


@pytest.mark.parametrize("frame", [True, False])
def test_no_gesture_is_shown_before_the_last_is_on_disk(window, disk, frame):
    behind = []
    window.desk.changed.connect(lambda: behind.append(unsaved(window)))
    for _ in range(6):
        disk.free.clear()
        roll(window, frame=frame)
    assert (len(behind), max(behind)) == (6, 1)


def test_a_gesture_does_not_wait_for_its_own_save(window, disk):
    for _ in range(3):
        disk.free.clear()
        roll(window)
        assert (disk.waits, unsaved(window)) == ([], 1)
        disk.free.set()
        window.document.flush()


def test_a_stuck_disk_is_waited_for_once_and_the_bar_says_so(window, disk, monkeypatch):
    monkeypatch.setattr(autosave, "PATIENCE_SECONDS", 0.01)
    disk.comes_back = False
    for _ in range(5):
        roll(window)
    assert (disk.waits, unsaved(window), bar(window)) == ([0.01], 5, (" · saving…", "error"))
    disk.free.set()
    window.document.flush()
    assert (unsaved(window), bar(window)) == (0, (" · saved", "muted"))


@pytest.mark.parametrize("fault", ["slow", "full"])
def test_a_bad_disk_is_not_waited_for_until_it_has_made_a_good_save(window, disk, monkeypatch, fault):
    def save_one_and_roll_two():
        disk.free.set()
        roll(window)
        window.document.flush()
        monkeypatch.setattr(autosave, "PATIENCE_SECONDS", 60)
        disk.free.clear()
        disk.waits.clear()
        roll(window)
        roll(window)

    disk.full = fault == "full"
    if fault == "slow":
        monkeypatch.setattr(autosave, "PATIENCE_SECONDS", -1)
    save_one_and_roll_two()
    assert (disk.waits, bar(window)[1]) == ([], "error")
    disk.full = False
    save_one_and_roll_two()
    assert (disk.waits, bar(window)[1]) == ([60], "muted")
