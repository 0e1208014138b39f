import pytest
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cast import OGRE, TROLL, VALERIA, seat
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.parts.conditions.effects import EffectList
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.conditions.track_bar import TrackBar


class Inspector(QWidget):
    """The three widgets following the selection. It is Valéria's turn, and the troll knows no fear."""

    def __init__(self):
        super().__init__()
        table, self.valeria, self.ogre, self.troll = seat(
            VALERIA, OGRE, TROLL.but(immunities=("frightened",))
        )
        self.desk = Desk(table)
        self.under = None  # whom a drop on it is for
        DropZone(self.desk, self, lambda _: self.under)
        self.track, self.effects = TrackBar(self.desk), EffectList(self.desk)
        self.conditions = ConditionPalette(self.desk)
        column = QVBoxLayout(self)
        for widget in (self.track, self.effects, self.conditions):
            column.addWidget(widget)
        self.desk.selection_changed.connect(self.follow)
        self.desk.select([self.valeria])

    def follow(self):
        for widget in (self.track, self.effects):
            widget.show_creature(self.desk.selection[-1] if self.desk.selection else None)

    def held(self, who, field="what"):
        return [getattr(effect, field) for effect in self.desk.campaign.creatures[who].effects]


@pytest.fixture
def panel(qtbot):
    inspector = Inspector()
    qtbot.addWidget(inspector)
    inspector.resize(350, 500)
    with qtbot.waitActive(inspector):
        inspector.show()
    return inspector
