import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.ui.grid.layers.overlay import Line, paint_card


@pytest.mark.parametrize("token_at", [0, 300, 380, 560, 690])
def test_a_card_keeps_clear_of_the_tools_and_of_the_side_of_the_view(qapp, token_at):
    view = QImage(700, 400, QImage.Format.Format_ARGB32)
    view.fill(Qt.GlobalColor.transparent)
    with QPainter(view) as painter:
        lines, token = [Line("far away " * 20, QColor("red"))], QRectF(token_at, 200, 48, 48)
        paint_card(painter, lines, token, QPointF(500, 0), QRect(50, 0, 650, 400))
    painted = [x for x in range(700) if any(view.pixelColor(x, y).alpha() for y in range(0, 400, 10))]
    assert 60 <= painted[0] < painted[-1] <= 690


def test_a_tall_card_leaves_its_token_in_sight(qapp):
    view = QImage(700, 580, QImage.Format.Format_ARGB32)
    view.fill(Qt.GlobalColor.transparent)
    token = QRectF(300, 270, 70, 70)
    with QPainter(view) as painter:
        paint_card(
            painter,
            [Line("far away", QColor("red"))] * 17 + [Line("far away " * 20, QColor("red"))],
            token,
            token.center(),
            QRect(50, 0, 650, 580),
        )
    assert not view.pixelColor(token.center().toPoint()).alpha()
