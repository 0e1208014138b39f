"""How a token looks, and its picture, drawn once for each size on the screen."""

from math import ceil, cos, radians, sin
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPixmapCache

from limiar.model.fight import Combatant
from limiar.model.vocabulary import Kind, Side
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers
from limiar.text.units import distance_text
from limiar.ui.kit.theme.art import effect_icon, side_color, token_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import paint_health_bar, paint_track_pips
from limiar.ui.kit.theme.portraits import Face, face_of
from limiar.ui.kit.theme.theme import BOLD, colors, ui_font
from limiar.ui.parts.conditions.marks import marks

MARGIN = 16  # pixels around its space, for the rings and badges that spill over
_SMALLEST = 12  # pixels across: a Fine creature at true size could not be seen
DETAILED_FROM = 28  # pixels a square, below which there is room for one condition and no track
_BADGED_FROM = 18  # pixels a square, below which badges would bury the face
_MOST_BADGES = 3
_SMALLEST_BADGE, _LARGEST_BADGE = 12, 26  # pixels
_PRONE = effect_icon("prone")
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
    marks: tuple[str, ...]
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
            marks=tuple(mark.icon for mark in marks(numbers)),
            fallen=not numbers.awake,
            dead=numbers.life == "dead",
            height=distance_text(combatant.height) if combatant.height else "",
            hidden=combatant.hidden,
        )

    def bare(self) -> Self:
        """Without its wounds and conditions."""
        return self._replace(health=None, steps=(), marks=())


def token_picture(look: Look, cell: int, ratio: float) -> QPixmap:
    """Its space at `cell` pixels a square, with MARGIN all round."""
    if cell < DETAILED_FROM:
        # Without what cannot be seen from so far, a crowd shares a few pictures.
        health = look.health and ceil(look.health * cell) / cell
        look = look._replace(steps=(), marks=_foremost(look.marks)[:1], height="", health=health)
    if cell < _BADGED_FROM:
        look = look._replace(number=0, marks=())
    key = f"token {hash((look, cell, ratio, colors()))}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _picture(look, cell, ratio)
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(key, picture)
    return picture


def _foremost(marks: tuple[str, ...]) -> tuple[str, ...]:
    """Prone leads, as it changes every attack on the creature and its way of moving."""
    return tuple(sorted(marks, key=lambda mark: mark != _PRONE))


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
        # The marks of the very small keep their size, around the middle of the square.
        frame = _centered(disc.center(), max(across, cell * 0.7))
        if not look.dead and look.health is not None:
            _paint_gauges(painter, look.health, look.steps, frame, cell)
        if cell >= _BADGED_FROM:
            _paint_badges(painter, look, frame, max(_SMALLEST_BADGE, min(_LARGEST_BADGE, round(cell * 0.32))))
    return picture


def _centered(center: QPointF, side: float) -> QRectF:
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side)


def _line_width(cell: int) -> float:
    return min(4.0, max(1.5, cell * 0.05))


def _paint_rings(painter: QPainter, look: Look, disc: QRectF, cell: int) -> None:
    theme, width, outer = colors(), _line_width(cell), disc.width()
    for shown, color in ((look.active, theme.accent), (look.selected, theme.text)):
        if shown:
            painter.setPen(QPen(color, width))
            outer += 2  # A gap tells the rings apart where their colours are close.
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
    painter: QPainter, health: float, steps: tuple[Kind, ...], frame: QRectF, cell: int
) -> None:
    height = min(8, max(2, round(cell * 0.08)))
    bar = QRectF(0, round(frame.bottom()) - height, frame.width() * 0.78, height)
    bar.moveLeft(frame.center().x() - bar.width() / 2)
    _paint_plate(painter, bar.adjusted(-1, -1, 1, 1), height)
    paint_health_bar(painter, bar, health)
    if steps:
        pip = min(12, round(cell * 0.13))
        pips = QRectF(frame.center().x() - pip * 3, bar.bottom() + 2, pip * 6, pip)
        _paint_plate(painter, pips.adjusted(-2, -1.5, 1, 1.5), 3)
        paint_track_pips(painter, pips, steps)


def _paint_plate(painter: QPainter, rect: QRectF, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colors().tooltip)
    painter.drawRoundedRect(rect, radius, radius)


def _paint_badges(painter: QPainter, look: Look, frame: QRectF, size: int) -> None:
    """The copy's number and secrecy on the left, height on top, and conditions down the right."""
    theme, radius = colors(), max(size, frame.width() / 2 - size * 0.1)

    def badge(angle: float, fill: QColor) -> QRectF:
        rect = _centered(frame.center() + QPointF(cos(angle), sin(angle)) * radius, size)
        painter.setPen(QPen(theme.empty, 1))
        painter.setBrush(fill)
        painter.drawEllipse(rect)
        return rect

    def write(rect: QRectF, text: str, color: QColor) -> None:
        painter.setPen(color)
        painter.setFont(ui_font(round(size * (0.66 if len(text) < 3 else 0.48)), BOLD))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)

    def stamp(rect: QRectF, icon: str, color: QColor) -> None:
        art = pixmap(icon, round(size * 0.72), color, painter.device().devicePixelRatioF())
        painter.drawPixmap(_centered(rect.center(), round(size * 0.72)).topLeft(), art)

    if look.hidden and size > _SMALLEST_BADGE:  # From afar its broken ring says enough.
        stamp(badge(radians(-135) - size / radius, theme.tooltip), "hidden", theme.text)
    if look.height:
        _paint_height(painter, look.height, frame, size)
    if look.number:
        write(badge(radians(-135), side_color(look.side)), str(look.number), theme.on_accent)
    beyond = len(look.marks) - _MOST_BADGES
    for place, icon in enumerate(_foremost(look.marks)[:_MOST_BADGES]):
        fill, ink = (theme.accent, theme.on_accent) if icon == _PRONE else (theme.tooltip, theme.text)
        rect = badge(radians(-62) + place * size / radius, fill)
        if beyond > 0 and place == _MOST_BADGES - 1:
            write(rect, f"+{beyond + 1}", ink)
        else:
            stamp(rect, icon, ink)


def _paint_height(painter: QPainter, height: str, frame: QRectF, size: int) -> None:
    text, font = f"↑{height}", ui_font(min(12, max(9, round(size * 0.6))), BOLD)
    plate = QRectF(0, frame.top() - 13, QFontMetricsF(font).horizontalAdvance(text) + 8, 15)
    plate.moveLeft(frame.center().x() - plate.width() / 2)
    _paint_plate(painter, plate, 5)
    painter.setPen(colors().text)
    painter.setFont(font)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
