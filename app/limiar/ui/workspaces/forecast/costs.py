"""What the fight costs each character."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from limiar.forecast.summary import MemberSummary, Summary
from limiar.text.figures import percent
from limiar.text.forecast import mean_text
from limiar.text.language import translate
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font
from limiar.ui.workspaces.forecast.chart import (
    CROSSED,
    LEFT,
    RIGHT,
    ROW,
    SOLID,
    STRIPED,
    Chart,
    bar,
    caption,
    write,
)

_NAME, _COST, _FIGURE, _HEADER = 140, 84, 44, 32


class CostChart(Chart):
    def __init__(self) -> None:
        super().__init__(translate("Forecast", "What it costs each character"))
        self._headings = (
            translate("Forecast", "Goes down by hit points"),
            translate("Forecast", "Goes down by the track or an effect"),
            translate("Forecast", "Dies"),
            translate("Forecast", "Mean hit points lost"),
            translate("Forecast", "Mean surges spent"),
            translate("Forecast", "Mean hero points spent"),
        )
        self.show_party([], None)

    def show_party(self, names: list[str], summary: Summary | None) -> None:
        self._names, self._members = names, summary.members if summary else ()
        lines = [
            "; ".join([name, *map(": ".join, zip(self._headings, _figures(member), strict=True))])
            for name, member in zip(names, self._members, strict=False)
        ]
        self.describe(lines, _HEADER + ROW * len(names))

    def draw(self, painter: QPainter) -> None:
        theme, wide = colors(), (self.width() - _NAME - 3 * _COST) / 3
        fills = (theme.hurt, SOLID), (theme.temporary, STRIPED), (theme.foes, CROSSED)
        cells = [QRectF(_NAME + n * wide, 0, wide - 14, ROW) for n in range(3)]
        cells += [QRectF(_NAME + 3 * wide + n * _COST, 0, _COST, ROW) for n in range(3)]
        for column, (cell, heading) in enumerate(zip(cells, self._headings, strict=True)):
            head = cell.adjusted(0, 0, 0, _HEADER - ROW - 3)
            caption(painter, head, heading, LEFT if column < len(fills) else RIGHT)
        for row, name in enumerate(self._names):
            top = _HEADER + row * ROW
            painter.fillRect(QRectF(0, top, self.width(), 1), theme.border)
            write(painter, QRectF(0, top, _NAME - 10, ROW), name, font=ui_font(13, SEMIBOLD))
        for row, member in enumerate(self._members):
            placed = [cell.translated(0, _HEADER + row * ROW) for cell in cells]
            for cell, text in zip(placed, _figures(member), strict=True):
                write(painter, cell, text, RIGHT)
            for cell, chance, fill in zip(placed, member, fills, strict=False):
                bar(painter, cell.adjusted(0, 8, -_FIGURE, -7), (chance, *fill))


def _figures(member: MemberSummary) -> list[str]:
    chances, costs = (
        (member.down_by_hp, member.down_by_track, member.dies),
        (member.hp, member.surges, member.hero_points),
    )
    return [*map(percent, chances), *map(mean_text, costs)]
