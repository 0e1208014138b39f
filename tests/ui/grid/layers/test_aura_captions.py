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
