"""The map as the players see it, through a view of its own."""

from math import ceil, floor

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from limiar.geometry.walls import Walls
from limiar.model.campaign import Campaign
from limiar.rules.campaign.public import Figure, Scene, known_bounds
from limiar.rules.field.board import board
from limiar.storage.settings import LARGEST_CELL, SMALLEST_CELL, Framing, PlayersView
from limiar.ui.grid.layers.auras import Halo, paint_auras
from limiar.ui.grid.layers.backdrop import Backdrop
from limiar.ui.grid.layers.fog import FogLayer
from limiar.ui.grid.layers.overlay import paint_grid
from limiar.ui.grid.layers.results import ResultsLayer
from limiar.ui.grid.layers.sight import Sight
from limiar.ui.grid.layers.zones import paint_zones
from limiar.ui.grid.token import MARGIN, token_picture
from limiar.ui.kit.theme.theme import colors
from limiar.ui.workspaces.players.looks import look_of
from limiar.ui.workspaces.players.structure import paint_built, structure

_CLOSEST_FIT = 110  # pixels a square
_LEGIBLE_ROWS = 10  # of squares, down the screen
_ZOOM_STEP = 1.2
_FOLLOWING_MARGIN = 0.22  # of the view, on each side


def _space(figure: Figure) -> QRectF:
    return QRectF(*figure.square, figure.side_squares, figure.side_squares) if figure.square else QRectF()


def _held_in(point: QPointF, area: QRectF) -> QPointF:
    return QPointF(
        max(area.left(), min(area.right(), point.x())), max(area.top(), min(area.bottom(), point.y()))
    )


class PlayersStage(QWidget):
    changed = Signal()  # the view, or the picture under it

    def __init__(self, view: PlayersView, parent: QWidget) -> None:
        super().__init__(parent)
        self.view = view
        self._scene: Scene | None = None
        self._placed: dict[str, Figure] = {}
        self._known = QRectF()
        self._fog = FogLayer()
        self._sight: Sight | None = None
        self._halos: list[Halo] = []
        self.destroyed.connect(self._fog.release)
        self.backdrop = Backdrop(self)
        self.backdrop.changed.connect(self._redraw)
        self.results = ResultsLayer(self, self._space_of, self._results_cell)
        self.results.ended.connect(self.changed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_scene(self, scene: Scene, campaign: Campaign, *, elsewhere: bool) -> None:
        """The campaign goes to the fog and the auras alone, which need its walls."""
        before, self._scene = self._scene, scene
        self._placed = {figure.who.id: figure for figure in scene.figures if figure.square}
        self.backdrop.show(scene.map)
        halos, self._halos = self._halos, _halos(scene, board(campaign).walls)
        sight, self._sight = self._sight, structure(campaign)
        if (
            self._fog.show(campaign)
            or before is None
            or before.veiled != scene.veiled
            or sight != self._sight
            or halos != self._halos
            or before.patches != scene.patches
        ):
            self.update()
        else:
            for figure, _ in _tokens(before) ^ _tokens(scene):
                self.update(self._token_rect(figure))
        bounds = known_bounds(scene)
        self._known = QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:])) if bounds else QRectF()
        if before is not None and (elsewhere or before.map_id != scene.map_id):
            self._frame("follow" if self.view.framing == "follow" else "fit")
        self._keep_framing()

    # The view

    @property
    def center(self) -> QPointF:
        return QPointF(self.view.x, self.view.y)

    def to_pixels(self) -> QTransform:
        cell = self.view.cell
        corner = (QRectF(self.rect()).center() - self.center * cell).toPoint()
        return QTransform(cell, 0, 0, cell, corner.x(), corner.y())

    def visible_area(self) -> QRectF:
        return self.to_pixels().inverted()[0].mapRect(QRectF(self.rect()))

    def set_framing(self, framing: Framing) -> None:
        self._look(self.center, self.view.cell, framing)
        self._keep_framing()

    def show_area(self, area: QRectF) -> None:
        self._look(area.center(), self._cell_for(area), "free")

    def pan(self, pixels: QPointF) -> None:
        """Slide the ground by that much."""
        self._look(self.center - pixels / self.view.cell, self.view.cell, "free")

    def zoom(self, steps: int) -> None:
        framing: Framing = "follow" if self.view.framing == "follow" else "free"
        self._look(self.center, (ceil if steps > 0 else floor)(self.view.cell * _ZOOM_STEP**steps), framing)
        self._keep_framing()

    def _cell_for(self, area: QRectF) -> int:
        return floor(min(self.width() / area.width(), self.height() / area.height()))

    def _padded(self) -> QRectF:
        # With no map the tokens are all there is to fit, and they need room to move.
        pad = 0.5 if self._scene and self._scene.map else 3
        return self._known.adjusted(-pad, -pad, pad, pad)

    def _frame(self, framing: Framing) -> None:
        self._look(self._known.center(), min(_CLOSEST_FIT, self._cell_for(self._padded())), framing)

    def _keep_framing(self) -> None:
        scene = self._scene
        if scene is None or not self.isVisible():
            return
        if self.view.framing == "fit":
            self._frame("fit")
            return
        center = self.center
        if self.view.framing == "follow":
            area = self.visible_area()
            dx, dy = area.width() * _FOLLOWING_MARGIN, area.height() * _FOLLOWING_MARGIN
            # Outside a fight the action is wherever the party is.
            led = [f for f in scene.figures if f.who.id == scene.active or (scene.round is None and f.vitals)]
            action = QRectF()
            for figure in led:
                action |= _space(figure)
            if not action.isNull() and not area.adjusted(dx, dy, -dx, -dy).contains(action):
                center = action.center()
            # Stopping at the edge of what is known keeps the screen from filling with darkness.
            known = self._padded()
            spare_x, spare_y = max(0, known.width() - area.width()), max(0, known.height() - area.height())
            center = _held_in(
                center, QRectF(-spare_x / 2, -spare_y / 2, spare_x, spare_y).translated(known.center())
            )
        self._look(center, self.view.cell, self.view.framing)

    def _look(self, center: QPointF, cell: int, framing: Framing) -> None:
        center = _held_in(center, self._known)  # so that the map cannot be lost off the edge
        view = PlayersView(
            framing=framing,
            cell=max(SMALLEST_CELL, min(LARGEST_CELL, cell)),
            x=center.x(),
            y=center.y(),
        )
        if view != self.view:
            self.view = view
            self._redraw()

    def _redraw(self) -> None:
        self.update()
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_framing()

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_framing()

    # Drawing

    def _results_cell(self) -> int:
        """Results must carry across the room, however small the map is shown."""
        return max(self.view.cell, self.height() // _LEGIBLE_ROWS)

    def _space_of(self, creature_id: str) -> QRect | None:
        figure = self._placed.get(creature_id)
        return self.to_pixels().mapRect(_space(figure)).toRect() if figure else None

    def _token_rect(self, figure: Figure) -> QRect:
        return self.to_pixels().mapRect(_space(figure)).toRect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene or Scene()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black)
            if scene.veiled:
                return
            painter.save()
            painter.setTransform(self.to_pixels())
            self._paint_ground(painter, scene, self.to_pixels().inverted()[0].mapRect(QRectF(event.rect())))
            painter.restore()
            for figure in sorted(self._placed.values(), key=lambda f: (not f.fallen, -f.width)):
                if (rect := self._token_rect(figure)).intersects(event.rect()):
                    look = look_of(figure, active=figure.who.id == scene.active)
                    painter.drawPixmap(
                        rect.topLeft(), token_picture(look, self.view.cell, self.devicePixelRatioF())
                    )
            self.results.paint(painter)

    def _paint_ground(self, painter: QPainter, scene: Scene, area: QRectF) -> None:
        if scene.map is not None:
            area &= QRectF(0, 0, scene.map.columns, scene.map.rows)
            if area.isEmpty():
                return
            painter.setClipRect(area)
        self._paint_floor(painter, scene, area)
        self._fog.paint(painter, area, for_players=True)
        if self._sight is not None and not self._sight.view.isEmpty():
            # The fog's cells stop short of walls and shadows, so what is in view is painted again over them.
            painter.save()
            painter.setClipPath(self._sight.view, Qt.ClipOperation.IntersectClip)
            self._paint_floor(painter, scene, area)
            painter.restore()
        if self._sight is not None:
            paint_built(painter, self._sight, area)

    def _paint_floor(self, painter: QPainter, scene: Scene, area: QRectF) -> None:
        painter.fillRect(area, colors().board)
        self.backdrop.paint(painter, area)
        paint_grid(painter, area, on_picture=bool(scene.map and (scene.map.picture or scene.map.floor)))
        paint_zones(painter, scene.patches)
        paint_auras(painter, self._halos)


def _halos(scene: Scene, walls: Walls) -> list[Halo]:
    return [
        Halo(f.square, f.side_squares, f.side, f.auras, walls) for f in scene.figures if f.square and f.auras
    ]


def _tokens(scene: Scene) -> set[tuple[Figure, bool]]:
    return {(figure, figure.who.id == scene.active) for figure in scene.figures if figure.square}
