"""The round and the turn order, in letters that carry across a room."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from limiar.rules.campaign.public import Figure, Scene, Vitals
from limiar.text.language import translate
from limiar.text.names import effect_name, who_name
from limiar.ui.grid.badges import Badge, paint_badge, placed
from limiar.ui.kit.theme.painters import paint_health_bar, paint_text, paint_track_pips
from limiar.ui.kit.theme.theme import BOLD, SEMIBOLD, colors, title_font, ui_font
from limiar.ui.workspaces.players.looks import (
    health_color,
    health_name,
    known_badges,
    paint_face,
    points_text,
)

# In units that `scale` turns into pixels.
WIDTH = 420
_HEAD, _ROW, _FOOT, _PAD, _FACE, _BADGE = 136, 88, 44, 22, 64, 32
_MOST_BADGES = 4
_RIGHT = Qt.AlignmentFlag.AlignRight
_write = partial(paint_text, elide=Qt.TextElideMode.ElideMiddle)


class PublicOrder(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = Scene()
        self._scale = 1.0
        self._leader = 0  # the place of the last one seen to act, which a long order keeps in view
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedWidth(round(WIDTH * scale))
        self.update()

    def show_scene(self, scene: Scene) -> None:
        figures = tuple(figure._replace(square=None, height=0) for figure in scene.figures)
        scene = Scene(figures, scene.round, scene.active)
        if scene != self._scene:
            self._scene = scene
            places = (place for place, figure in enumerate(figures) if figure.who.id == scene.active)
            self._leader = next(places, 0 if scene.round is None else self._leader)
            self.setAccessibleDescription(" ".join(self.headings()))
            self.update()

    def headings(self) -> tuple[str, str]:
        scene = self._scene
        if scene.round is None:
            waiting = "" if scene.figures else translate("Players", "Nobody in sight yet")
            return translate("Players", "On the scene"), waiting
        title = (
            translate("Players", "Round {number}") if scene.round else translate("Players", "Surprise round")
        )
        names = [who_name(figure.who) for figure in scene.figures if figure.who.id == scene.active]
        turn = translate("Players", "Now acting: {name}").format(name=names[0]) if names else ""
        return title.format(number=scene.round), turn

    def _room(self) -> float:
        return self.height() / self._scale - _HEAD

    def _listed(self) -> list[Figure]:
        """Short of room, the dead give up their rows, and then the fallen who are not of the party."""
        listed, active = list(self._scene.figures), self._scene.active
        if len(listed) * _ROW > self._room():
            listed = [f for f in listed if f.health != "dead" or f.who.id == active]
        if len(listed) * _ROW > self._room():
            listed = [f for f in listed if not f.fallen or f.side == "party" or f.who.id == active]
        return listed

    def rows(self) -> list[Figure]:
        """All that are listed, or else as many as fit from whoever is acting on, wrapping round."""
        listed, room = self._listed(), self._room()
        if len(listed) * _ROW <= room:
            return listed
        passed = {figure.who.id for figure in self._scene.figures[: self._leader]}
        return sorted(listed, key=lambda f: f.who.id in passed)[: max(1, int((room - _FOOT) // _ROW))]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rows, (title, turn) = colors(), self.rows(), self.headings()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.panel)
            painter.scale(self._scale, self._scale)
            _write(painter, QRectF(_PAD, 16, WIDTH - 2 * _PAD, 62), title, title_font(48), theme.text)
            _write(painter, QRectF(_PAD, 78, WIDTH - 2 * _PAD, 40), turn, ui_font(28, SEMIBOLD), theme.accent)
            painter.fillRect(QRectF(0, _HEAD - 2, WIDTH, 2), theme.border)
            for place, figure in enumerate(rows):
                row = QRectF(0, _HEAD + place * _ROW, WIDTH, _ROW)
                if figure.who.id == self._scene.active:
                    painter.fillRect(row, theme.active)
                    painter.fillRect(QRectF(0, row.top(), 7, _ROW), theme.accent)
                _paint_row(painter, row.top(), figure)
            if more := len(self._listed()) - len(rows):
                foot = QRectF(_PAD, _HEAD + len(rows) * _ROW, WIDTH - 2 * _PAD, _FOOT)
                text = translate("Players", "and {count} more").format(count=more)
                _write(painter, foot, text, ui_font(22), theme.muted)


def _paint_row(painter: QPainter, top: float, figure: Figure) -> None:
    theme, out = colors(), figure.fallen
    face = QRectF(_PAD, top + (_ROW - _FACE) / 2, _FACE, _FACE)
    paint_face(painter, face, figure)
    name = QRectF(face.right() + 16, top + 7, WIDTH - face.right() - 16 - _PAD, 36)
    line = name.translated(0, 36)
    if figure.vitals is None:
        _paint_state(painter, line, figure)
    else:
        points = _write(painter, name, points_text(figure.vitals), ui_font(25, BOLD), theme.text, _RIGHT)
        _paint_gauges(painter, line, figure.vitals)
        name.setRight(name.right() - points - 10)
        _paint_badges(painter, line.adjusted(130, 9, 0, 9), known_badges(figure))
    _write(painter, name, who_name(figure.who), ui_font(27, SEMIBOLD), theme.muted if out else theme.text)


def _paint_state(painter: QPainter, line: QRectF, figure: Figure) -> None:
    """A foe's wounds in words, its badges, and the name of the gravest where there is room for it."""
    font, badges = ui_font(22), known_badges(figure)
    words = _write(painter, line, health_name(figure.health), font, health_color(figure.health))
    rest = line.adjusted(words, 0, 0, 0)
    rest.setRight(rest.right() - _paint_badges(painter, rest, badges))
    named = (f" · {effect_name(what)}" for b in badges for what in figure.conditions if what == b.what)
    if QFontMetricsF(font).horizontalAdvance(gravest := next(named, "")) < rest.width() - 2:
        _write(painter, rest, gravest, font, colors().text)


def _paint_gauges(painter: QPainter, line: QRectF, vitals: Vitals) -> None:
    paint_health_bar(
        painter, QRectF(line.left(), line.top() + 1, line.width(), 8), vitals.hp / max(1, vitals.max_hp)
    )
    paint_track_pips(painter, QRectF(line.left(), line.top() + 16, 120, 18), vitals.steps)


def _paint_badges(painter: QPainter, line: QRectF, badges: Sequence[Badge]) -> float:
    """At the line's right end. Returns the width that they took."""
    count = min(_MOST_BADGES, len(badges), int(line.width() // (_BADGE + 3)))
    first = QRectF(line.right() - count * (_BADGE + 3) + 3, line.center().y() - _BADGE / 2, _BADGE, _BADGE)
    for badge, rect in placed(badges, [first.translated(n * (_BADGE + 3), 0) for n in range(count)]):
        paint_badge(painter, rect, badge)
    return count * (_BADGE + 3)
