"""Results that show on the tokens for a moment: ready pictures, whose places alone are repainted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import zip_longest
from textwrap import wrap

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from limiar.rules.campaign.results import Result, Verdict
from limiar.text.results import result_text
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.palette import BADGE_COLORS, BADGE_INK, BADGE_RIM, Family
from limiar.ui.kit.theme.theme import BOLD, ui_font

_TICK_MS = 70
_TICKS, _FADING_TICKS = 32, 4
_MOST_LINES = 5
_SMALLEST, _LARGEST = 11, 30  # pixels, of the letters
_WIDEST = 14  # letters to a line of a card's name
_HARM: tuple[Verdict, ...] = ("damage", "nonlethal")
_PAINTED_AS: dict[Family, tuple[Verdict, ...]] = {
    "out": ("damage", "critical", "failed"),
    "held": ("hit", "nonlethal", "dropped"),
    "mind": ("fumble", "card"),
    "body": ("healed", "climbed", "saved", "resisted"),
    "magic": ("parried", "image"),
    "stance": ("miss", "concealed"),
}
VERDICT_FAMILY = {verdict: family for family, verdicts in _PAINTED_AS.items() for verdict in verdicts}


@dataclass
class _Flash:
    results: Sequence[Result]
    ticks: int = _TICKS  # still to live
    aside: QPoint = field(default_factory=QPoint)  # pixels from its own place, to clear a neighbor's

    @cached_property
    def lines(self) -> tuple[tuple[str, Verdict], ...]:
        return tuple((result_text(result), result.verdict) for result in self.results)


class ResultsLayer(QObject):
    """`space` gives a creature's square in the pixels of `canvas`, and `cell` the pixels to a square."""

    ended = Signal()

    def __init__(
        self, canvas: QWidget, space: Callable[[str], QRect | None], cell: Callable[[], int]
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._space, self._cell = canvas, space, cell
        self._flashes: dict[str, _Flash] = {}
        self.places: dict[str, QRect] = {}  # where each was last asked for
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self.tick)

    @property
    def showing(self) -> dict[str, list[str]]:
        return {who: list(map(result_text, flash.results)) for who, flash in self._flashes.items()}

    def add(self, results: Sequence[Result]) -> None:
        """They join those that their creature still shows. Call it too when tokens may have moved."""
        for result in results:
            earlier = self._flashes.pop(result.who, _Flash(()))  # The newest is painted last.
            self._flashes[result.who] = _Flash(_fitted([*earlier.results, result]))
        self._flashes = {who: flash for who, flash in self._flashes.items() if self._space(who)}
        spread = self._spread()
        moved = {who for who in (*spread, *self.places) if spread.get(who) != self.places.get(who)}
        self._repaint(moved.union(result.who for result in results))
        if self._flashes and not self._clock.isActive():
            self._clock.start()

    def clear(self) -> None:
        self._flashes.clear()
        self._repaint(set(self.places))

    def tick(self) -> None:
        for flash in self._flashes.values():
            flash.ticks -= 1
        fading = {who for who, flash in self._flashes.items() if flash.ticks < _FADING_TICKS}
        self._flashes = {who: flash for who, flash in self._flashes.items() if flash.ticks}
        self._repaint(fading)
        if not self._flashes:
            self._clock.stop()
            self.ended.emit()

    def paint(self, painter: QPainter) -> None:
        """With a painter that counts in the canvas's pixels."""
        painter.save()
        for who, flash in self._flashes.items():
            if shown := self._shown(who):
                self.places[who] = shown[0]
                painter.setOpacity(min(1, flash.ticks / _FADING_TICKS))
                painter.drawPixmap(shown[0].topLeft(), shown[1])
        painter.restore()

    def _spread(self) -> dict[str, QRect]:
        """The newest keep their places, and the others step aside as far as still touches their tokens."""
        taken, places = QRegion(), {}
        for who, flash in reversed(self._flashes.items()):
            flash.aside = QPoint()
            if (shown := self._shown(who)) and (space := self._space(who)):
                rect = shown[0]
                under = taken.intersected(rect).boundingRect()
                ways = (
                    QPoint(*way) for n in (-1, 1) for way in ((n * under.width(), 0), (0, n * under.height()))
                )
                for way in sorted(ways, key=QPoint.manhattanLength):
                    if space.intersects(moved := rect.translated(way)) and not taken.intersects(moved):
                        flash.aside, rect = way, moved
                        break
                taken += rect
                places[who] = rect
        return places

    def _repaint(self, creatures: Iterable[str]) -> None:
        region = QRegion()
        for who in creatures:
            region += self.places.pop(who, QRect())
            if shown := self._shown(who):
                self.places[who] = shown[0]
                region += shown[0]
        if not region.isEmpty():
            self._canvas.update(region)

    def _shown(self, who: str) -> tuple[QRect, QPixmap] | None:
        """From the token's middle up, so that its track stays in sight."""
        flash, space, room = self._flashes.get(who), self._space(who), self._canvas.rect()
        if flash is None or space is None or not space.intersects(room):
            return None
        size = max(_SMALLEST, min(_LARGEST, round(self._cell() * 0.24)))
        picture = _picture(flash.lines, size, self._canvas.devicePixelRatioF())
        rect = QRect(QPoint(), picture.deviceIndependentSize().toSize())
        rect.moveCenter(space.center())
        rect.moveBottom(min(rect.bottom(), space.top() + round(space.height() * 0.72)))
        rect.translate(flash.aside)
        rect.moveTo(max(0, min(rect.left(), room.width() - rect.width())), max(0, rect.top()))
        return rect, picture


def _fitted(results: list[Result]) -> list[Result]:
    """A critical speaks for its hit. Short of room, so does damage, and then the oldest go."""
    louder = ("critical", *_HARM) if len(results) > _MOST_LINES else ("critical",)
    pairs = zip_longest(results, results[1:])
    kept = [one for one, then in pairs if not (one.verdict == "hit" and then and then.verdict in louder)]
    return kept[-_MOST_LINES:]


@lru_cache(maxsize=256)
def _picture(lines: tuple[tuple[str, Verdict], ...], size: int, ratio: float) -> QPixmap:
    chips: list[tuple[str, QFont, QSize, Family]] = []
    for text, verdict in lines:
        font = ui_font(round(size * (1.3 if text[1:].isdigit() else 1)), BOLD)
        metrics = QFontMetrics(font)
        rows = wrap(text, _WIDEST, max_lines=2, placeholder="…") if verdict == "card" else [text]
        width = max(map(metrics.horizontalAdvance, rows)) + round(size * 0.7)
        box = QSize(width, round(font.pixelSize() * 1.35 * len(rows)))
        chips.append(("\n".join(rows), font, box, VERDICT_FAMILY[verdict]))
    width, top = max(box.width() for _, _, box, _ in chips), 0
    picture = blank_pixmap(QSize(width, sum(box.height() for _, _, box, _ in chips)), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for shown, font, box, family in chips:
            rect = QRectF((width - box.width()) // 2, top, box.width(), box.height())
            paint_chip(painter, rect, shown, font, family)
            top += box.height()
    return picture


def paint_chip(painter: QPainter, rect: QRectF, text: str, font: QFont, family: Family) -> None:
    painter.setPen(QPen(BADGE_RIM, 1))
    painter.setBrush(BADGE_COLORS[family])
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), font.pixelSize() / 3, font.pixelSize() / 3)
    painter.setPen(BADGE_INK[family])
    painter.setFont(font)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
