"""Opening the players' window, keeping it on its display, and remembering how it was set."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QByteArray, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from limiar.ui.desk.desk import Desk
from limiar.ui.desk.preferences import Preferences
from limiar.ui.workspaces.players.window import PlayersWindow

WINDOWED = ""  # in place of a display's name
_SAVE_AFTER_MS = 1000
_WINDOW_SHARE = 0.55  # of the display's sides


def spare_displays(main: QWidget) -> list[QScreen]:
    """Never the GM's own, where a full screen would bury the controls."""
    return [screen for screen in QGuiApplication.screens() if screen is not main.screen()]


class PlayersScreen(QObject):
    changed = Signal()

    def __init__(
        self, main: QWidget, preferences: Preferences, desk: Desk, gms_view: Callable[[], QRectF | None]
    ) -> None:
        super().__init__(main)
        self.main, self.desk = main, desk
        self.window: PlayersWindow | None = None
        self._preferences, self._gms_view = preferences, gms_view
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self._keep_view)
        # Qt moves a lost display's windows to the primary one only after it has announced the loss.
        self._replacing = QTimer(self, singleShot=True, interval=0)
        self._replacing.timeout.connect(self._place)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.screenAdded.connect(self._displays_changed)
        app.screenRemoved.connect(self._displays_changed)

    def open(self) -> PlayersWindow:
        if self.window is None:
            settings = self._preferences.settings
            self.window = PlayersWindow(self.desk, settings.players_view, settings.players_text)
            self.window.dismissed.connect(self._let_go)
            self.window.changed.connect(self.changed)
            self.window.stage.changed.connect(self._saving.start)
            self._place()
        return self.window

    def close(self) -> None:
        if self.window is not None:
            self.window.close()

    def toggle(self) -> None:
        if self.window is None:
            self.open()
        else:
            self.close()

    def watch(self, desk: Desk) -> None:
        self.desk = desk
        if self.window is not None:
            self.window.watch(desk)

    def fit(self) -> None:
        if self.window is not None:
            self.window.stage.set_framing("fit")

    def copy_view(self) -> None:
        if self.window is not None and (area := self._gms_view()) is not None:
            self.window.stage.show_area(area)

    @property
    def text_size(self) -> int:
        return self._preferences.settings.players_text

    def set_text_size(self, percent: int) -> None:
        self._keep(players_text=percent)
        if self.window is not None:
            self.window.set_text_size(percent)

    @property
    def display(self) -> QScreen | None:
        """The one to fill: the GM's choice while it is plugged in, or any spare one before a choice."""
        chosen = self._preferences.settings.players_display
        named = (s for s in spare_displays(self.main) if chosen is None or s.name() == chosen != WINDOWED)
        return next(named, None)

    def choose_display(self, name: str) -> None:
        self._keep(players_display=name)
        self._place()

    def _displays_changed(self) -> None:
        self._replacing.start()

    def _place(self) -> None:
        window, display = self.window, self.display
        if window is not None and (display or window.isFullScreen() or not window.isVisible()):
            # A full-screen window cannot be moved, and showFullScreen() would take the GM's focus.
            window.hide()
            window.setWindowState(Qt.WindowState.WindowNoState)
            window.setScreen(display or self.main.screen())
            if display is None:
                self._restore(window)
            else:
                window.setGeometry(display.geometry())
                window.setWindowState(Qt.WindowState.WindowFullScreen)
            window.show()
        self.changed.emit()

    def _restore(self, window: PlayersWindow) -> None:
        """To where it last was as a window, or else to the middle of the GM's display."""
        kept = QByteArray.fromHex(self._preferences.settings.players_geometry.encode())
        if not window.restoreGeometry(kept):
            room = self.main.screen().availableGeometry()
            frame = QRect(room.topLeft(), room.size() * _WINDOW_SHARE)
            frame.moveCenter(room.center())
            window.setGeometry(frame)

    def _let_go(self) -> None:
        if self.window is not None:
            if not self.window.isFullScreen():
                self._keep(players_geometry=self.window.saveGeometry().data().hex())
            self._keep_view()
            self.window.deleteLater()
            self.window = None
            self.changed.emit()

    def _keep_view(self) -> None:
        self._saving.stop()
        if self.window is not None:
            self._keep(players_view=self.window.stage.view)

    def _keep(self, **changes: object) -> None:
        self._preferences.keep(self._preferences.settings.but(**changes))
