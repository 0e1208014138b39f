from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA
from limiar.model.commands import Attack, Place


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def settle():
    for _ in range(10):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)


def test_a_question_that_comes_as_a_token_changes_is_painted_once(sit):
    gm, her, ogre = sit(VALERIA, OGRE)
    gm.desk.submit(Place(squares={her: (0, 0), ogre: (1, 0)}, force=True))
    settle()
    paints = Paints(gm.screen.strip)
    gm.desk.select([ogre])
    gm.desk.submit(Attack(who=her, target=ogre, force=True))
    settle()
    assert gm.desk.table.question
    assert paints.count == 1
