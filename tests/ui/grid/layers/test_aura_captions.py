import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from cast import VALERIA, ability, having, place, seat
from limiar.model.payloads import EffectSpec
from limiar.ui.grid.layers.auras import paint_auras
from limiar.ui.kit.theme.theme import colors


def test_a_caption_has_a_plate_of_its_own_on_any_ground(show_grid):
    table, her = seat(having(VALERIA, ability("Stench", EffectSpec(what="sickened"), on="nearby", feet=10)))
    place(table, {her: (3, 3)})
    halos = show_grid(table).board.halos
    grass = QImage(280, 280, QImage.Format.Format_RGB32)
    grass.fill(QColor("green"))
    with QPainter(grass) as painter:
        painter.scale(40, 40)
        paint_auras(painter, halos)
    assert grass.pixelColor(140, 42).rgb() == colors().tooltip.rgb()


@pytest.mark.parametrize(("other", "second_line"), [("Heat", True), ("Stench", False)])
def test_captions_that_meet_are_stacked_unless_they_say_the_same(show_grid, other, second_line):
    auras = (ability(name, EffectSpec(what="sickened"), on="nearby", feet=10) for name in ("Stench", other))
    table, *both = seat(*(having(VALERIA, aura) for aura in auras))
    place(table, dict(zip(both, [(3, 3), (4, 3)], strict=True)))
    grass = QImage(320, 280, QImage.Format.Format_RGB32)
    grass.fill(QColor("green"))
    with QPainter(grass) as painter:
        painter.scale(40, 40)
        paint_auras(painter, show_grid(table).board.halos)
    assert (grass.pixelColor(170, 62).rgb() == colors().tooltip.rgb()) == second_line
