"""Fitting the grid to a picture, by marking a few of its squares."""

from math import ceil, floor

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QDoubleSpinBox, QGridLayout, QWidget

from limiar.model.maps import MAX_SIDE, Picture
from limiar.text.language import translate
from limiar.ui.desk.alignment import aligned, gridded
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.pictures import gallery
from limiar.ui.desk.pyramid import Pyramid
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.backdrop import picture_area
from limiar.ui.grid.layers.walls import paint_lines
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.tool import PANEL_WIDTH, Tool
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.keys import ARROWS, is_enter
from limiar.ui.kit.labels import label
from limiar.ui.kit.theme.theme import colors

_SMALLEST = 5  # pixels a square; a smaller box is a slip of the hand
_FINE = 0.1  # pixels


class AlignTool(Tool):
    edits_map = True

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.count = 3  # squares along the box's side
        self._start: QPointF | None = None
        self._end = QPointF()
        self._anchor: Point = (0, 0)  # the pixel by which the grid is held while its squares are resized
        self._fields: tuple[SpinBox, QDoubleSpinBox] | None = None
        desk.changed.connect(self._show_numbers)
        gallery().arrived.connect(self._show_numbers)

    def options(self, parent: QWidget) -> QWidget:
        panel = QWidget(parent)
        count, across, pixels = SpinBox(), SpinBox(), QDoubleSpinBox()
        count.setRange(1, 100)
        count.setValue(self.count)
        across.setRange(1, MAX_SIDE)
        locale = QLocale()
        locale.setNumberOptions(
            QLocale.NumberOption.OmitGroupSeparator | QLocale.NumberOption.RejectGroupSeparator
        )
        pixels.setLocale(locale)
        pixels.setRange(_SMALLEST, 10_000)
        pixels.setSingleStep(_FINE)
        pixels.setKeyboardTracking(False)
        count.valueChanged.connect(self._set_count)
        across.valueChanged.connect(self._spread)
        pixels.valueChanged.connect(self._resize)
        edits_campaign(across, pixels)
        self._fields = across, pixels
        hint = label(
            translate(
                "Maps",
                "Drag a box over a few squares of the picture, corner to corner. "
                "Arrows nudge it, and Shift with an arrow resizes the squares.",
            ),
            "caption",
            wrap=True,
        )
        hint.setFixedSize(PANEL_WIDTH, hint.heightForWidth(PANEL_WIDTH))
        done = button(translate("Maps", "Done"), "primary", key_hint="Enter")
        done.clicked.connect(self.finished)
        form = QGridLayout(panel)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(4)
        form.addWidget(hint, 0, 0, 1, 4)
        fields = {
            translate("Maps", "Squares along the box"): count,
            translate("Maps", "Squares across the picture"): across,
            translate("Maps", "Pixels a square"): pixels,
        }
        for column, (name, field) in enumerate(fields.items()):
            field.setAccessibleName(name)
            form.addWidget(label(name, "caption"), 1, column)
            form.addWidget(field, 2, column)
        form.addWidget(done, 2, 3)
        self._show_numbers()
        return panel

    def activate(self) -> None:
        self._anchor = (0, 0)

    def _subject(self) -> tuple[Picture, Pyramid] | None:
        shown = self.desk.campaign.map
        picture = shown.picture if shown else None
        pyramid = gallery().held(picture.file) if picture else None
        return (picture, pyramid) if picture and pyramid else None

    def _show_numbers(self) -> None:
        if self._fields and (subject := self._subject()):
            (picture, pyramid), (across, pixels) = subject, self._fields
            with QSignalBlocker(across), QSignalBlocker(pixels):
                across.setValue(round(pyramid.width / picture.square))
                pixels.setValue(picture.square)

    # Marking

    def cancel(self) -> bool:
        begun, self._start = self._start is not None, None
        return begun

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._start = self._end = point

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._end = point

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._end = point
        marked, subject = self._marked(), self._subject()
        self._start = None
        if marked and subject:
            picture, (corner, side) = subject[0], marked
            self._anchor = (
                corner.x() * picture.square + picture.left,
                corner.y() * picture.square + picture.top,
            )
            self._apply(side * picture.square, self._anchor)
            self._frame()

    def _marked(self) -> tuple[QPointF, float] | None:
        """The box's first corner and the side of one of its squares, in the present squares."""
        subject = self._subject()
        if self._start is None or subject is None:
            return None
        box = QRectF(self._start, self._end).normalized()
        side = (box.width() + box.height()) / 2 / self.count
        return (self._start, side) if side * subject[0].square >= _SMALLEST else None

    def paint(self, painter: QPainter) -> None:
        marked, subject = self._marked(), self._subject()
        if subject is None:
            return
        corner, side = marked or (QPointF(), 1)
        area = picture_area(*subject)
        xs = _lines(area.left(), area.right(), corner.x(), side)
        ys = _lines(area.top(), area.bottom(), corner.y(), side)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(Qt.GlobalColor.cyan, 0))
        painter.drawLines(
            [QLineF(x, area.top(), x, area.bottom()) for x in xs]
            + [QLineF(area.left(), y, area.right(), y) for y in ys]
        )
        if marked:
            a, c = corner, self._end
            b, d = QPointF(c.x(), a.y()), QPointF(a.x(), c.y())
            paint_lines(painter, [QLineF(a, b), QLineF(b, c), QLineF(c, d), QLineF(d, a)], colors().accent, 2)

    # Nudging

    def key(self, event: QKeyEvent) -> bool:
        subject = self._subject()
        if is_enter(event):
            self.finished.emit()
        elif event.key() in ARROWS and subject:
            picture, (dx, dy) = subject[0], ARROWS[event.key()]
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._resize(picture.square + (dx - dy) * _FINE)
            else:
                self._apply(picture.square, (picture.left - dx, picture.top - dy))
        else:
            return False
        return True

    def _set_count(self, count: int) -> None:
        self.count = count

    def _spread(self, squares: int) -> None:
        if subject := self._subject():
            self._anchor = (0, 0)
            self._apply(subject[1].width / squares, self._anchor)
            self._frame()

    def _resize(self, square: float) -> None:
        if subject := self._subject():
            old = subject[0]
            pairs = zip(self._anchor, (old.left, old.top), strict=True)
            x, y = (edge + round((n - edge) / old.square) * old.square for n, edge in pairs)
            self._apply(square, (x, y))

    def _apply(self, square: float, corner: Point) -> None:
        campaign, subject = self.desk.campaign, self._subject()
        if subject and campaign.map and campaign.fight.map:
            picture, pyramid = subject
            grid = gridded(picture.file, (pyramid.width, pyramid.height), square, corner)
            self.desk.submit(aligned(campaign.fight.map, campaign.map, picture, grid))

    def _frame(self) -> None:
        if self.camera and (subject := self._subject()):
            self.camera.frame(picture_area(*subject))


def _lines(low: float, high: float, through: float, step: float) -> list[float]:
    return [
        through + n * step for n in range(ceil((low - through) / step), floor((high - through) / step) + 1)
    ]
