"""The remote control for the players' screen, in the GM's window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QFormLayout, QWidget

from limiar.storage.settings import TEXT_SIZES
from limiar.text.language import translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.keys import ARROWS, key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme.theme import colors
from limiar.ui.workspaces.players.screen import WINDOWED, PlayersScreen, spare_displays
from limiar.ui.workspaces.players.steering import Steering
from limiar.ui.workspaces.players.window import PlayersWindow

_WIDTH, _TALLEST = 440, 300
_Key = Qt.Key
_CLOSE_KEY = "Ctrl+J"


class Miniature(Steering):
    """What the players see, for a GM who sits behind the TV."""

    def __init__(self, window: PlayersWindow) -> None:
        super().__init__()
        self.stage, self._window = window.stage, window
        self._picture: QPixmap | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(translate("Players", "What the players see"))

    def refresh(self) -> None:
        self.setFixedSize(self._window.size().scaled(_WIDTH, _TALLEST, Qt.AspectRatioMode.KeepAspectRatio))
        self._picture = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None:
            width = round(self.width() * self.devicePixelRatioF())
            self._picture = self._window.grab().scaledToWidth(
                width, Qt.TransformationMode.SmoothTransformation
            )
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._picture)
            painter.setPen(QPen(colors().accent if self.hasFocus() else colors().border, 2))
            painter.drawRect(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stage = self.stage
        acts: dict[int, Callable[[], None]] = {
            **{key: partial(stage.pan, QPointF(*way) * -stage.view.cell) for key, way in ARROWS.items()},
            **dict.fromkeys((_Key.Key_Plus, _Key.Key_Equal), partial(stage.zoom, 1)),
            _Key.Key_Minus: partial(stage.zoom, -1),
            **dict.fromkeys((_Key.Key_F, _Key.Key_F12), partial(stage.set_framing, "fit")),
        }
        acts.get(event.key(), event.ignore)()


class PlayersControls(Popover):
    """Opens the players' screen too, if it is closed."""

    def __init__(self, players: PlayersScreen, anchor: QWidget) -> None:
        super().__init__(anchor)
        self._players = players
        window = players.open()
        self.setAccessibleName(translate("Players", "Players' screen"))
        self.miniature = Miniature(window)
        self.fit = button(translate("Players", "Fit the map"))
        self.follow = button(translate("Players", "Follow the action"))
        self.copy = button(translate("Players", "Copy my view"))
        self.zoom_out = tool_button("zoom-out", translate("Players", "Zoom out"), role="")
        self.zoom_in = tool_button("zoom-in", translate("Players", "Zoom in"), role="")
        self.display, self.text_size = ComboBox(), ComboBox(options=((n, f"{n}%") for n in TEXT_SIZES))
        self.text_size.setCurrentIndex(self.text_size.findData(players.text_size))
        self.turn_off = button(
            translate("Players", "Close the players' screen"), key_hint=key_text(_CLOSE_KEY)
        )
        self._lay_out()

        for each, framing in ((self.fit, "fit"), (self.follow, "follow")):
            each.setCheckable(True)
            each.clicked.connect(lambda on, to=framing: window.stage.set_framing(to if on else "free"))
        self.copy.clicked.connect(players.copy_view)
        self.zoom_out.clicked.connect(lambda: window.stage.zoom(-1))
        self.zoom_in.clicked.connect(lambda: window.stage.zoom(1))
        self.display.activated.connect(lambda row: players.choose_display(self.display.itemData(row)))
        self.text_size.activated.connect(lambda row: players.set_text_size(TEXT_SIZES[row]))
        self.turn_off.setShortcut(_CLOSE_KEY)  # A popover keeps the menus' keys from firing.
        self.turn_off.clicked.connect(players.close)
        players.changed.connect(self._sync)
        self._sync()
        self.miniature.setFocus()
        self.popup()

    def _lay_out(self) -> None:
        hint = translate(
            "Players", "Drag or use the arrows to move it; the wheel, + and − zoom; F fits the map."
        )
        form = QFormLayout()
        views = hbox(self.fit, self.follow, self.copy)
        zoom = hbox((label(hint, "caption", wrap=True), 1), self.zoom_out, self.zoom_in)
        for name, box in (
            (translate("Players", "Display"), self.display),
            (translate("Players", "Text size"), self.text_size),
        ):
            box.setAccessibleName(name)
            form.addRow(name, box)
        self.body.addWidget(self.miniature, 0, Qt.AlignmentFlag.AlignHCenter)
        for layout in (zoom, views, form):
            self.body.addLayout(layout)
        self.body.addWidget(self.turn_off)

    def _sync(self) -> None:
        window = self._players.window
        if window is None:
            self.close()
            return
        self.miniature.refresh()
        self.fit.setChecked(window.stage.view.framing == "fit")
        self.follow.setChecked(window.stage.view.framing == "follow")
        self._list_displays()

    def _list_displays(self) -> None:
        box, current = self.display, self._players.display
        choices = {WINDOWED: translate("Players", "In a window")}
        for screen in spare_displays(self._players.main):
            choices[screen.name()] = translate("Players", "Full screen on {name}").format(name=screen.name())
        if list(choices) != [box.itemData(row) for row in range(box.count())]:
            box.clear()
            for name, text in choices.items():
                box.addItem(text, name)
        box.setCurrentIndex(box.findData(current.name() if current else WINDOWED))
