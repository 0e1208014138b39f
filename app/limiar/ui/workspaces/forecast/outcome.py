"""How the fights end, and how long they take."""

from typing import get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from limiar.forecast.simulation import ROUND_LIMIT
from limiar.forecast.summary import Summary, Verdict
from limiar.text.figures import percent
from limiar.text.forecast import margin_text, mean_text, verdict_meaning, verdict_title
from limiar.text.language import translate
from limiar.ui.kit.theme.theme import BOLD, SEMIBOLD, colors, title_font, ui_font
from limiar.ui.workspaces.forecast.chart import (
    CENTER,
    CROSSED,
    RIGHT,
    SOLID,
    STRIPED,
    Chart,
    bar,
    caption,
    whisker,
    write,
)

_HEIGHT = 150
_FEWEST_COLUMNS = 6
_LABEL_WIDTH = 30


class VictoryChart(Chart):
    def __init__(self) -> None:
        super().__init__(translate("Forecast", "Chance of victory"))
        self.floor = False  # the foes have more than is played
        self.show_summary(None, final=False)

    def show_summary(self, summary: Summary | None, final: bool) -> None:
        self._summary, self._final, lines = summary, final, []
        if summary:
            lines = [f"{percent(summary.victory)} {_margin(summary)}", *_endings(summary)]
            lines += _verdict(summary, final, self.floor)
        self.describe(lines, _HEIGHT)

    def draw(self, painter: QPainter) -> None:
        summary, theme, width = self._summary, colors(), self.width()
        track = QRectF(0, 66, width, 20)
        if summary is None:
            bar(painter, track)
            return
        write(painter, QRectF(0, 0, 170, 42), percent(summary.victory), font=ui_font(38, BOLD))
        caption(painter, QRectF(0, 42, width / 2 + 40, 16), _margin(summary))
        verdict, meaning = _verdict(summary, self._final, self.floor)
        write(painter, QRectF(170, 0, width - 170, 40), verdict, RIGHT, title_font(24 if self.floor else 30))
        verdicts = get_args(Verdict)
        level = verdicts.index(summary.verdict)
        tone = (theme.health, theme.health, theme.accent, theme.hurt, theme.foes)[level]
        for place in range(0 if summary.stalemate else len(verdicts)):
            pip = QRectF(width - 22 * (len(verdicts) - place) + 3, 46, 19, 7)
            bar(painter, pip, (self._final and place <= level, tone, SOLID))
        parts = (
            (summary.victory, theme.party, SOLID),
            (summary.draws / summary.fights, theme.neutral, CROSSED),
            (summary.foe_wins / summary.fights, theme.foes, STRIPED),
        )
        bar(painter, track, *parts)
        whisker(painter, track, summary)
        left = 0
        for (_, color, pattern), text in zip(parts, _endings(summary), strict=True):
            bar(painter, QRectF(left, 96, 12, 12), (1, color, pattern))
            caption(painter, QRectF(left + 17, 92, width, 20), text)
            left += painter.fontMetrics().horizontalAdvance(text) + 32
        caption(painter, QRectF(0, 118, width, 32), meaning)


def _verdict(summary: Summary, final: bool, floor: bool) -> tuple[str, str]:
    name = verdict_title(summary, floor=floor)
    if final:
        return name, verdict_meaning(summary)
    so_far = translate("Forecast", "After %n fight(s) it looks like this: {verdict}.", None, summary.fights)
    reason = f" {verdict_meaning(summary)}" if summary.stalemate else ""
    return translate("Forecast", "Provisional"), so_far.format(verdict=name) + reason


def _margin(summary: Summary) -> str:
    return translate("Forecast", "Margin of {margin}, at 95% confidence").format(
        margin=margin_text(summary.margin)
    )


def _endings(summary: Summary) -> list[str]:
    counts = summary.party_wins, summary.draws, summary.foe_wins
    texts = (
        translate("Forecast", "Victory {chance}"),
        translate("Forecast", "Draw {chance}"),
        translate("Forecast", "Defeat {chance}"),
    )
    return [text.format(chance=percent(n / summary.fights)) for text, n in zip(texts, counts, strict=True)]


class RoundsChart(Chart):
    def __init__(self) -> None:
        super().__init__(translate("Forecast", "Rounds it takes"))
        self.show_summary(None)

    def show_summary(self, summary: Summary | None) -> None:
        self._summary, lines = summary, []
        if summary:
            lines = [_mean(summary), _limit()]
            lines += [f"{rounds}: {percent(n / summary.fights)}" for rounds, n in summary.rounds.items()]
        self.describe(lines, _HEIGHT)

    def draw(self, painter: QPainter) -> None:
        summary, width, floor = self._summary, self.width(), self.height() - 38
        painter.fillRect(QRectF(0, floor, width, 1), colors().empty)
        caption(painter, QRectF(0, floor + 20, width, 18), _limit())
        if summary is None:
            return
        write(painter, QRectF(0, 0, width, 20), _mean(summary), font=ui_font(15, SEMIBOLD))
        columns, tallest = max(_FEWEST_COLUMNS, *summary.rounds), max(summary.rounds.values())
        step = width / columns
        every = 1 if step > _LABEL_WIDTH / 2 else 5
        for rounds in range(1, columns + 1):
            count, middle = summary.rounds.get(rounds, 0), (rounds - 0.5) * step
            height = max(2, (floor - 42) * count / tallest)
            text = QRectF(middle - 20, floor + 2, 40, 16)
            if rounds % every == 0:
                caption(painter, text, str(rounds), CENTER)
            if count:
                bar(
                    painter,
                    QRectF(middle - 0.4 * step, floor - height, 0.8 * step, height),
                    (1, colors().accent, SOLID),
                )
            if count and (
                step >= _LABEL_WIDTH or rounds == max(summary.rounds, key=summary.rounds.__getitem__)
            ):
                share = percent(count / summary.fights)
                half = text.width() / 2  # The label of a bar at either end must stay on the chart.
                inward = min(max(middle, half), width - half) - middle
                caption(painter, text.translated(inward, -height - 19), share, CENTER)


def _mean(summary: Summary) -> str:
    return translate("Forecast", "{mean} rounds on average").format(mean=mean_text(summary.mean_rounds))


def _limit() -> str:
    return translate("Forecast", "After {limit} rounds, it is a draw.").format(limit=ROUND_LIMIT)
