"""What covers a map for the GM and for the players, with a pixel at each corner of the fog's cells."""

from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.geometry.fog import Mask, both, corners, touched, union, without
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.rules.field import view
from limiar.rules.field.light import lighting
from limiar.rules.field.lit import everywhere
from limiar.ui.grid.layers.light import gm_veil, players_veil
from limiar.ui.grid.layers.stencil import canvas, feather, paint_mask, painting

_STRIDE = 128  # corners, by which the part that is drawn grows
_CLEAR = QColor(0, 0, 0, 0)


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
        self._drawn: dict[bool, tuple[QRect, Veil]] = {}  # by whether it is the players'
        light = lighting(campaign)
        self.looks = (  # equal for any two that would be drawn alike
            self.bounds,
            battle_map.fog != "none" and (battle_map.fog, battle_map.explored, view.in_view(campaign)),
            light and (light, lighting(view.as_shown(campaign)), view.watchers(campaign)),
        )

    def veil(self, for_players: bool, wanted: QRect) -> Veil:
        """It is right for at least those corners. Of a large map, only so much is drawn."""
        drawn, veil = self._drawn.get(for_players, (QRect(), None))
        if veil is None or not drawn.contains(wanted):
            near = wanted.marginsAdded(QMargins(1, 1, 1, 1))  # an edge is softened from its neighbors
            left, top = (at // _STRIDE * _STRIDE for at in (near.left(), near.top()))
            right, bottom = ((at // _STRIDE + 1) * _STRIDE for at in (near.right(), near.bottom()))
            window = QRect(left, top, right - left, bottom - top)
            veil = self._for_players(window) if for_players else self._for_the_gm(window)
            self._drawn[for_players] = window.marginsRemoved(QMargins(1, 1, 1, 1)), veil
        return veil

    @cached_property
    def _lifted(self) -> tuple[Mask, Mask]:
        """The corners that the players know, and those of them in view."""
        seen, whole = view.in_view(self._campaign), everywhere(self.bounds)
        if self._map.fog == "none":  # then the map's own rim does not fade
            seen = without(touched(touched(whole)), touched(without(whole, seen)))
            return seen, seen
        known = both(union((self._map.explored, seen)), whole)  # the map may have shrunk
        return corners(known), corners(both(seen, known))

    def _for_the_gm(self, window: QRect) -> Veil:
        shades, light = _SHADES[False, self._map.light in ("dim", "dark")], lighting(self._campaign)
        fog = self._lifted if self._map.fog != "none" else None
        beyond = shades.unexplored if fog else _CLEAR
        window &= _extent(fog[0] if fog and not light else touched(everywhere(self.bounds)))
        if window.isEmpty():
            return Veil(QImage(), beyond)
        picture = gm_veil(light, self.bounds, window) if light else canvas(window, _CLEAR)
        if fog:
            with painting(picture) as painter:
                _shade(painter, *fog, shades)
        return Veil(picture, beyond)

    def _for_players(self, window: QRect) -> Veil:
        poor, light = self._map.light in ("dim", "dark"), lighting(view.as_shown(self._campaign))
        if self._map.fog == "none" and not light:
            return Veil(QImage(), _CLEAR)
        (known, seen), shades = self._lifted, _SHADES[True, poor]
        window &= _extent(known)
        if window.isEmpty():
            return Veil(QImage(), shades.unexplored)
        picture = (
            players_veil(self._campaign, light, seen, self.bounds, window)
            if light
            else canvas(window, _CLEAR)
        )
        with painting(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            paint_mask(painter, seen, QColor(Qt.GlobalColor.black), outside=True)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if poor:
                feather(painter, known, shades.unexplored)
            _shade(painter, known, seen, shades)
        return Veil(picture, shades.unexplored)


def _extent(known: Mask) -> QRect:
    """As far as the first corners beyond them."""
    return QRect(0, 0, max(known, default=0).bit_length() + 1, len(known) + 1)


def _shade(painter: QPainter, known: Mask, seen: Mask, shades: _Shades) -> None:
    paint_mask(painter, known, shades.unexplored, outside=True)
    paint_mask(painter, without(known, seen), shades.remembered)
