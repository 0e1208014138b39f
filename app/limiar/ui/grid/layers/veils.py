"""What covers a map for the GM and for the players, with a pixel at each corner of the fog's cells."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.geometry.fog import Mask, both, corners, touched, union, without
from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS, Map
from limiar.rules.field import view
from limiar.rules.field.light import lighting
from limiar.rules.field.lit import everywhere
from limiar.ui.grid.layers.light import gm_veil, players_veil
from limiar.ui.grid.layers.stencil import feather, paint_mask


class _Shades(NamedTuple):
    unexplored: QColor
    remembered: QColor


# By whether it is the players', and whether the map is in poor light. There, what they remember must be
# darker than what they see dimly, and the GM's fog thinner, since it lies over the darkness.
_SHADES = {
    (True, False): _Shades(QColor(0, 0, 0), QColor(0, 0, 0, 140)),
    (True, True): _Shades(QColor(0, 0, 0), QColor(2, 3, 12, 205)),
    (False, False): _Shades(QColor(8, 10, 24, 110), QColor(8, 10, 24, 50)),
    (False, True): _Shades(QColor(8, 8, 8, 44), QColor(8, 8, 8, 20)),
}


class Veil(NamedTuple):
    picture: QImage
    beyond: QColor  # all around it


class Veils:
    """Shades are blended between the cells' corners, and a corner is as dark as its darkest cell.

    So an edge fades within the lifted ground, and a covered cell is covered all over.
    """

    def __init__(self, campaign: Campaign, battle_map: Map) -> None:
        self._campaign, self._map = campaign, battle_map
        self.bounds = battle_map.columns, battle_map.rows
        self._drawn: dict[bool, Veil] = {}
        light = lighting(campaign)
        self.looks = (  # equal for any two that would be drawn alike
            self.bounds,
            battle_map.fog != "none" and (battle_map.fog, battle_map.explored, view.in_view(campaign)),
            light and (light, lighting(view.as_shown(campaign)), view.watchers(campaign)),
        )

    def veil(self, for_players: bool) -> Veil:
        if for_players not in self._drawn:
            self._drawn[for_players] = self._for_players() if for_players else self._for_the_gm()
        return self._drawn[for_players]

    def _lifted(self) -> tuple[Mask, Mask]:
        """The corners that the players know, and those of them in view."""
        seen, explored = view.in_view(self._campaign), self._map.explored if self._map.fog != "none" else ()
        known = both(union((explored, seen)), everywhere(self.bounds))  # the map may have shrunk
        return corners(known), corners(both(seen, known))

    def _for_the_gm(self) -> Veil:
        shades, light = _SHADES[False, self._map.light != "bright"], lighting(self._campaign)
        fog = self._lifted() if self._map.fog != "none" else None
        if light:
            picture = gm_veil(light, self.bounds, QSize(*self.bounds) * FOG_CELLS + QSize(1, 1))
        else:
            picture = _clear(_extent(fog[0] if fog else ()))
        if fog:
            _shade(picture, *fog, shades)
        return Veil(picture, shades.unexplored if fog else QColor(Qt.GlobalColor.transparent))

    def _for_players(self) -> Veil:
        shades = _SHADES[True, self._map.light != "bright"]
        light = lighting(view.as_shown(self._campaign))
        if self._map.fog == "none" and not light:
            return Veil(QImage(), QColor(Qt.GlobalColor.transparent))
        known, seen = self._lifted()
        if self._map.fog == "none":  # with no fog, the map's own rim does not fade
            whole = everywhere(self.bounds)
            seen = known = without(touched(whole), touched(without(whole, view.in_view(self._campaign))))
        size = _extent(known)
        picture = players_veil(self._campaign, light, seen, self.bounds, size) if light else _clear(size)
        with QPainter(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            paint_mask(painter, seen, QColor(Qt.GlobalColor.black), outside=True)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if self._map.light != "bright":
                feather(painter, known, shades.unexplored)
        _shade(picture, known, seen, shades)
        return Veil(picture, shades.unexplored)


def _extent(known: Mask) -> QSize:
    """As far as the first corners beyond the known ground."""
    return QSize(max(known, default=0).bit_length() + 1, len(known) + 1)


def _clear(size: QSize) -> QImage:
    picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _shade(picture: QImage, known: Mask, seen: Mask, shades: _Shades) -> None:
    with QPainter(picture) as painter:
        paint_mask(painter, known, shades.unexplored, outside=True)
        paint_mask(painter, without(known, seen), shades.remembered)
