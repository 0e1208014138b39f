"""What is on the screen, and on the disk, just after a gesture."""

from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA, hurt, seat
from limiar.model.commands import EditCreature, NextTurn, Place, SetSide
from limiar.storage import campaigns


def test_repainting_only_what_changed_leaves_nothing_behind(open_window):
    table, valeria, ogre = seat(VALERIA, OGRE)
    window = open_window(table)
    ground = window.stack.built["combat"].grid.viewport()

    def on_screen():
        QApplication.processEvents()
        whole = window.screen().grabWindow(window.winId()).toImage()
        return whole.copy(ground.rect().translated(ground.mapTo(window, ground.pos())))

    seen = [on_screen()]
    for command in (
        Place(squares={valeria: (0, 0), ogre: (1, 0)}),
        Place(squares={valeria: (-2, 1)}),
        hurt(ogre, 20),
        NextTurn(),
        SetSide(targets=(ogre,), side="party"),
        Place(squares={ogre: None}),
        Place(squares={valeria: None}),
    ):
        assert window.desk.submit(command)
        seen.append(on_screen())
        ground.repaint()
        assert seen[-2] != seen[-1] == on_screen(), command


def test_closing_in_the_same_instant_as_a_gesture_keeps_it(open_window):
    table, _, ogre = seat(VALERIA, OGRE)
    window = open_window(table)
    window.desk.submit(EditCreature(who=ogre, hp=7))
    window.close()
    assert campaigns.load(window.document.path).campaign == window.desk.campaign
