"""A token's badges: which come first, the shape and colour of each family, and where they lie."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from limiar.model.base import Text
from limiar.model.effects import Effect
from limiar.model.vocabulary import STANCES, EffectType, Life
from limiar.rules.stats.numbers import Numbers
from limiar.ui.kit.theme.art import effect_icon, spell_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.palette import BADGE_COLORS, BADGE_INK, BADGE_RIM, Family
from limiar.ui.kit.theme.portraits import initials
from limiar.ui.kit.theme.theme import BOLD, ui_font

# The gravest first, both down the families and along each.
# fmt: off
FAMILIES: dict[Family, tuple[EffectType | Life, ...]] = {
    "out": (
        "dead", "dying", "petrified", "unconscious", "stable", "paralyzed", "asleep", "helpless", "stunned",
        "cowering", "dazed", "nauseated", "disabled",
    ),
    "held": ("swallowed", "pinned", "prone", "grappled", "entangled", "clung_to", "staggered"),
    "mind": ("panicked", "confused", "fascinated", "frightened", "shaken"),
    "body": (
        "blinded", "bleeding", "affliction", "exhausted", "drained", "sickened", "weakened", "fatigued",
        "deafened", "dazzled", "broken",
    ),
    "magic": ("invisible", "incorporeal", "custom", "torch", "lantern"),
    "stance": ("surprised", *STANCES),
}
# fmt: on
_FAMILY = {what: family for family, whats in FAMILIES.items() for what in whats}
_RANK = {what: rank for rank, what in enumerate(_FAMILY)}
_SMALLEST, _READABLE = 12, 22  # pixels
_MOST = 6
_ALONE, _FIRST, _OTHER, _LAST = 0.52, 0.42, 0.35, 0.3  # of a square


def _regular(sides: int, turn: float, radius: float) -> list[tuple[float, float]]:
    angles = (radians(turn + 360 * corner / sides) for corner in range(sides))
    return [(radius * cos(angle), radius * sin(angle)) for angle in angles]


# Corners in a square from -1 to 1, and the share of that square which the icon takes.
_SHAPES: dict[Family, tuple[list[tuple[float, float]], float]] = {
    "out": (_regular(8, 22.5, 1.08), 0.74),
    "held": (_regular(4, 45, 1.32), 0.78),
    "mind": ([(0, -1), (1, -0.25), (0.66, 1), (-0.66, 1), (-1, -0.25)], 0.66),
    "body": ([(-0.5, -0.92), (0.5, -0.92), (1, 0), (0.5, 0.92), (-0.5, 0.92), (-1, 0)], 0.68),
    "magic": (_regular(32, 0, 1), 0.72),
    "stance": ([(-0.9, -1), (0.9, -1), (0.9, 0.45), (0, 1), (-0.9, 0.45)], 0.66),
}


class Badge(NamedTuple):
    what: EffectType | Life
    icon: str
    letters: str = ""  # in place of the icon, which all of the GM's own effects would share

    @property
    def family(self) -> Family:
        return _FAMILY[self.what]


def plain_badge(what: EffectType | Life) -> Badge:
    return Badge(what, effect_icon(what))


def named_badge(name: Text, school: str) -> Badge:
    """A spell's icon, or else the initials of the effect."""
    return (
        Badge("custom", spell_icon(name, school))
        if school
        else plain_badge("custom")._replace(letters=initials(name))
    )


def effect_badge(effect: Effect) -> Badge:
    if effect.what != "custom":
        return plain_badge(effect.what)
    origin = effect.origin
    return (
        named_badge(origin.name, origin.icon)
        if origin and origin.icon
        else named_badge(effect.name or "", "")
    )


def gravest_first(badges: Iterable[Badge]) -> tuple[Badge, ...]:
    return tuple(sorted(dict.fromkeys(badges), key=lambda badge: _RANK[badge.what]))


def badges_of(numbers: Numbers) -> tuple[Badge, ...]:
    """Plain steps have only their pips."""
    held = [effect_badge(effect) for effect in numbers.creature.effects if effect.what in _FAMILY]
    return gravest_first(held if numbers.life == "standing" else [plain_badge(numbers.life), *held])


def slots(box: QRectF, unit: float, *, only_one: bool) -> list[QRectF]:
    """Inside `box`: the largest in its corner, then down its right side, and a last one along the top."""
    first, other, last = (max(_SMALLEST, round(unit * share)) for share in (_FIRST, _OTHER, _LAST))
    if only_one:
        first = max(first, min(_READABLE, round(unit * _ALONE)))
    places = [QRectF(box.right() - first, box.top(), first, first)]
    if only_one:
        return places
    while len(places) < _MOST - 1 and places[-1].bottom() + other <= box.bottom() + 1:
        places.append(QRectF(box.right() - other, places[-1].bottom(), other, other))
    if box.width() >= (first + 2 * last) * 0.95:  # The other corner is the number's.
        places.append(QRectF(places[0].left() - last, box.top(), last, last))
    return places


def placed(badges: Sequence[Badge], places: Sequence[QRectF]) -> list[tuple[Badge | int, QRectF]]:
    """Short of places, the last one counts those left out, unless it is the only one."""
    room = len(places) - 1
    shown: list[Badge | int] = list(badges)
    if room > 0 and len(badges) > len(places):
        shown[room] = len(badges) - room
    return list(zip(shown, places, strict=False))


def paint_badge(painter: QPainter, rect: QRectF, badge: Badge | int) -> None:
    family = "stance" if isinstance(badge, int) else badge.family
    corners, share = _SHAPES["magic" if isinstance(badge, int) else family]
    rim = max(1.0, rect.width() / 18)
    middle, radius = rect.center(), (rect.width() - rim) / 2
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(QPen(BADGE_RIM, rim, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(BADGE_COLORS[family])
    painter.drawPolygon([middle + QPointF(*corner) * radius for corner in corners])
    if isinstance(badge, int):
        write_in(painter, rect, f"+{badge}", BADGE_INK[family])
    elif badge.letters:
        write_in(painter, rect, badge.letters, BADGE_INK[family])
    else:
        stamp(painter, rect, badge.icon, BADGE_INK[family], share)
    painter.restore()


def write_in(painter: QPainter, rect: QRectF, text: str, color: QColor) -> None:
    painter.setPen(color)
    painter.setFont(ui_font(max(1, round(rect.width() * {1: 0.72, 2: 0.56}.get(len(text), 0.44))), BOLD))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def stamp(painter: QPainter, rect: QRectF, icon: str, color: QColor, share: float) -> None:
    side = round(rect.width() * share)
    art = pixmap(icon, side, color, painter.deviceTransform().m11())
    painter.drawPixmap(rect.center() - QPointF(side, side) / 2, art)
