"""How a token looks, and its picture, drawn once for each size on the screen."""

from math import ceil
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPixmapCache

from limiar.model.fight import Combatant
from limiar.model.vocabulary import Kind, Side
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers
from limiar.text.units import distance_text
from limiar.ui.grid.badges import Badge, badges_of, paint_badge, placed, slots, stamp, write_in
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.painters import paint_health_bar, paint_track_pips
from limiar.ui.kit.theme.palette import BADGE_RIM, DARK
from limiar.ui.kit.theme.portraits import Face, face_of
from limiar.ui.kit.theme.theme import BOLD, colors, ui_font

MARGIN = 16  # pixels around its space, for the rings that spill over
_SMALLEST = 12  # pixels across: a Fine creature at true size could not be seen
DETAILED_FROM = 28  # pixels a square, below which there is room for one condition and no track
_BADGED_FROM = 18  # pixels a square, below which badges would bury the face
_SMALLEST_LABEL = 12  # pixels
_GAUGES = 0.22  # of a square: the height of the bar and the track
_DASHES = 8  # around a hidden one
_BETWEEN_DASHES = QColor("white")  # in either theme, to show under the fog
_CACHE_KILOBYTES = 24_000


class Look(NamedTuple):
    """All that the picture depends on, so that equal looks share one."""

    face: Face
    squares: int  # along each side of its space
    width: float  # of the creature itself, in squares
    side: Side
    number: int
    health: float | None
    steps: tuple[Kind, ...]
    badges: tuple[Badge, ...]  # the gravest first
    fallen: bool
    dead: bool
    height: str = ""  # as it is written
    hidden: bool = False
    active: bool = False
    selected: bool = False

    @classmethod
    def of(cls, numbers: Numbers, combatant: Combatant) -> Self:
        creature = numbers.creature
        return cls(
            face=face_of(creature.sheet, token_icon(creature.sheet)),
            squares=sizes.side(numbers.body),
            width=sizes.width(numbers.body),
            side=creature.side,
            number=creature.number,
            health=numbers.hp / max(1, numbers.max_hp.total),
            steps=numbers.track.kinds,
            badges=badges_of(numbers),
            fallen=not numbers.awake,
            dead=numbers.life == "dead",
            height=distance_text(combatant.height) if combatant.height else "",
            hidden=combatant.hidden,
        )

    def bare(self) -> Self:
        """Without its wounds and conditions."""
        return self._replace(health=None, steps=(), badges=())


def token_picture(look: Look, cell: int, ratio: float) -> QPixmap:
    """Its space at `cell` pixels a square, with MARGIN all round."""
    if cell < DETAILED_FROM:
        # Without what cannot be seen from so far, a crowd shares a few pictures.
        health = look.health and ceil(look.health * cell) / cell
        look = look._replace(steps=(), badges=look.badges[:1], height="", health=health)
    if cell < _BADGED_FROM:
        look = look._replace(number=0, badges=())
    key = f"token {hash((look, cell, ratio, colors()))}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _picture(look, cell, ratio)
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(key, picture)
    return picture


def _box(look: Look, cell: int) -> tuple[QRectF, float]:
    """Where in its picture its marks go, and their unit of size. In its own space, they cover no neighbor."""
    side, inset = look.squares * cell, round((look.squares - 1) * cell * 0.07)
    box = QRectF(MARGIN, MARGIN, side, side).adjusted(inset, inset, -inset, -inset)
    return box, cell * min(1.5, 0.75 + look.squares / 4)


def placed_badges(look: Look, cell: int) -> list[tuple[Badge | int, QRectF]]:
    """In the pixels of its picture. A number stands for those left out."""
    if cell < _BADGED_FROM or not look.badges:
        return []
    box, unit = _box(look, cell)
    above_gauges = box.adjusted(0, 0, 0, -unit * _GAUGES)
    return placed(
        look.badges, slots(above_gauges, unit, only_one=cell < DETAILED_FROM or len(look.badges) == 1)
    )


def _picture(look: Look, cell: int, ratio: float) -> QPixmap:
    side = look.squares * cell + 2 * MARGIN
    picture = QPixmap(ceil(side * ratio), ceil(side * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    across = max(_SMALLEST, look.width * cell - min(look.width, 1) * cell * 0.12)
    disc = _centered(QPointF(side / 2, side / 2), across)
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if look.active or look.selected:
            # Rings change at every turn, so they go round the picture that is already made.
            _paint_rings(painter, look, disc, cell)
            painter.drawPixmap(0, 0, token_picture(look._replace(active=False, selected=False), cell, ratio))
            return picture
        _paint_body(painter, look, disc, cell)
        box, unit = _box(look, cell)
        painter.setClipRect(box)
        if cell >= _BADGED_FROM:
            _paint_labels(painter, look, box, unit)
        for badge, rect in placed_badges(look, cell):
            paint_badge(painter, rect, badge)
        if not look.dead and look.health is not None:
            _paint_gauges(painter, look.health, look.steps, box, unit)
    return picture


def _centered(center: QPointF, side: float) -> QRectF:
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side)


def _line_width(cell: int) -> float:
    return min(4.0, max(1.5, cell * 0.05))


def _paint_rings(painter: QPainter, look: Look, disc: QRectF, cell: int) -> None:
    width, outer = _line_width(cell), disc.width()
    for shown, color in ((look.active, DARK.accent), (look.selected, DARK.text)):
        if shown:
            outer += 2  # A gap tells the rings apart where their colours are close.
            for pen in (QPen(BADGE_RIM, width + 2), QPen(color, width)):  # rimmed, to show on any ground
                painter.setPen(pen)
                painter.drawEllipse(_centered(disc.center(), outer + width))
            outer += 2 * width


def _paint_body(painter: QPainter, look: Look, disc: QRectF, cell: int) -> None:
    theme = colors()
    painter.setOpacity(0.45 if look.fallen else 1)
    ring = theme.disabled if look.dead else side_color(look.side)
    look.face.paint(painter, disc, _BETWEEN_DASHES if look.hidden else ring)
    painter.setOpacity(1)
    if look.hidden:
        # A broken ring, since a faint token is lost on a map's picture.
        painter.setPen(QPen(ring, _line_width(cell) + 1, c=Qt.PenCapStyle.FlatCap))
        turn = 360 * 16 // _DASHES  # Qt counts in sixteenths of a degree
        for dash in range(_DASHES):
            painter.drawArc(_centered(disc.center(), disc.width() - 2), dash * turn, turn // 2)
    if look.fallen:
        stroke = _centered(disc.center(), disc.width() * 0.56)
        painter.setPen(QPen(theme.foes, _line_width(cell) * 1.2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(stroke.bottomLeft(), stroke.topRight())
        if look.dead:
            painter.drawLine(stroke.topLeft(), stroke.bottomRight())


def _paint_gauges(
    painter: QPainter, health: float, steps: tuple[Kind, ...], box: QRectF, unit: float
) -> None:
    bar = QRectF(0, 0, box.width() * 0.7, max(2, round(unit * 0.08)))
    bar.moveCenter(box.center())
    bar.moveBottom(round(box.bottom()) - 1)
    _paint_plate(painter, bar.adjusted(-1, -1, 1, 1), bar.height())
    paint_health_bar(painter, bar, health)
    if steps:
        pip = round(unit * 0.12)
        pips = QRectF(box.center().x() - pip * 3, bar.top() - pip - 1.5, pip * 6, pip)
        _paint_plate(painter, pips.adjusted(-2, -1, 1, 1), 3)
        paint_track_pips(painter, pips, steps)


def _paint_plate(painter: QPainter, rect: QRectF, radius: float, fill: QColor | None = None) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill or colors().tooltip)
    painter.drawRoundedRect(rect, radius, radius)


def _paint_labels(painter: QPainter, look: Look, box: QRectF, unit: float) -> None:
    """Down the left: the copy's number, then its height or else its secrecy."""
    theme, size = colors(), max(_SMALLEST_LABEL, round(unit * 0.3))
    place = QRectF(box.left(), box.top(), size, size)
    if look.number:
        _paint_plate(painter, place, size / 2, side_color(look.side))
        write_in(painter, place, str(look.number), theme.on_accent)
        place.translate(0, size)
    if look.height:
        text, font = f"↑{look.height}", ui_font(max(9, round(unit * 0.18)), BOLD)
        width = QFontMetricsF(font).horizontalAdvance(text) + 4
        if width > box.width():
            font.setPixelSize(max(1, int(font.pixelSize() * box.width() / width)))
        plate = QRectF(0, 0, min(width, box.width()), font.pixelSize() + 3)
        plate.moveBottomLeft(QPointF(box.left(), box.bottom() - unit * _GAUGES))
        _paint_plate(painter, plate, 4)
        painter.setPen(theme.text)
        painter.setFont(font)
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
    elif look.hidden and size > _SMALLEST_LABEL:  # From afar its broken ring says enough.
        _paint_plate(painter, place, size / 2)
        stamp(painter, place, "hidden", theme.text, 0.72)
