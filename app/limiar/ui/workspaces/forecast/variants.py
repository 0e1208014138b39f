"""What one more or one fewer of each kind of foe does to the odds."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from limiar.forecast.summary import Summary
from limiar.forecast.variants import Variant
from limiar.text.figures import percent
from limiar.text.forecast import margin_text, verdict_name
from limiar.text.language import say, translate
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, ui_font
from limiar.ui.workspaces.forecast.chart import RIGHT, ROW, SOLID, Chart, bar, caption, whisker, write
from limiar.ui.workspaces.forecast.run import Run

_NAME, _CELL, _HEADER = 210, 88, 20


class VariantChart(Chart):
    def __init__(self) -> None:
        super().__init__(translate("Forecast", "With one foe more or fewer"))
        self._headings = (
            translate("Forecast", "Victory"),
            translate("Forecast", "Someone dies"),
            translate("Forecast", "Verdict"),
            translate("Forecast", "Fights"),
        )
        self.show_run(None)

    def show_run(self, run: Run | None) -> None:
        self._rows: list[tuple[str, Summary | None, list[str]]] = []
        if run:
            names = [translate("Forecast", "As it is"), *map(_name, run.variants)]
            for index, (name, summary) in enumerate(zip(names, run.summaries, strict=True)):
                self._rows.append((name, summary, _figures(summary, run.finished(index)) if summary else []))
        lines = [
            "; ".join([name, *map(": ".join, zip(self._headings, figures, strict=True))])
            for name, summary, figures in self._rows
            if summary
        ]
        self.describe(lines, _HEADER + ROW * len(self._rows))

    def draw(self, painter: QPainter) -> None:
        theme, left = colors(), self.width() - _CELL * len(self._headings)
        for column, heading in enumerate(self._headings):
            caption(painter, QRectF(left + column * _CELL, 0, _CELL, _HEADER - 3), heading, RIGHT)
        for row, (name, summary, figures) in enumerate(self._rows):
            top, font = _HEADER + row * ROW, ui_font(13, REGULAR if row else SEMIBOLD)
            track = QRectF(_NAME, top + 7, left - _NAME, ROW - 13)
            painter.fillRect(QRectF(0, top, self.width(), 1), theme.border)
            write(painter, QRectF(0, top, _NAME - 10, ROW), name, font=font)
            bar(painter, track, (summary.victory if summary else 0, theme.party, SOLID))
            if summary:
                whisker(painter, track, summary)
                for column, text in enumerate(figures):
                    write(painter, QRectF(left + column * _CELL, top, _CELL, ROW), text, RIGHT, font)


def _name(variant: Variant) -> str:
    more, fewer = translate("Forecast", "One more: {name}"), translate("Forecast", "One fewer: {name}")
    return (more if variant.change > 0 else fewer).format(name=say(variant.foe))


def _figures(summary: Summary, final: bool) -> list[str]:
    victory = f"{percent(summary.victory)} {margin_text(summary.margin)}"
    verdict = verdict_name(summary) if final else "…"
    return [victory, percent(summary.anyone_dies), verdict, str(summary.fights)]
