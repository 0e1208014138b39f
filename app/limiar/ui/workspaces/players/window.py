"""The window that the players look at."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QLayout

from limiar.rules.campaign.public import Scene, public_scene
from limiar.storage.settings import PlayersView
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.workspaces.players.chronicle import Chronicle
from limiar.ui.workspaces.players.news import NewsStrip
from limiar.ui.workspaces.players.order import WIDTH, PublicOrder
from limiar.ui.workspaces.players.stage import PlayersStage
from limiar.ui.workspaces.players.steering import Steering

_DESIGN_HEIGHT = 1080  # at which a text size of 100% is a pixel a unit
_MOST_FOR_ORDER = 0.45  # of the width
_LAG_MS = 30  # The GM's window is painted first, and a burst of edits is drawn once.


class PlayersWindow(Steering):
    changed = Signal()
    dismissed = Signal()

    def __init__(self, desk: Desk, view: PlayersView, text_size: int) -> None:
        super().__init__()
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, on=False)
        self.setMinimumSize(480, 270)
        self.scene = Scene()
        self._desk, self._text_size = desk, text_size
        self.order = PublicOrder(self)
        self.stage = PlayersStage(view, self)
        self.news = NewsStrip(self)
        self._chronicle = Chronicle(desk)
        row = hbox(on=self, spacing=0)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        row.addWidget(self.order)
        row.addLayout(vbox((self.stage, 1), self.news, spacing=0), 1)
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag.timeout.connect(self._catch_up)
        self.stage.changed.connect(self.changed)
        desk.changed.connect(self._fall_behind)
        self.watch(desk)

    def watch(self, desk: Desk) -> None:
        """Show this desk, in the current language and theme."""
        elsewhere = desk is not self._desk
        if elsewhere:
            self._desk.changed.disconnect(self._fall_behind)
            self._desk, self._chronicle = desk, Chronicle(desk)
            desk.changed.connect(self._fall_behind)
        self.setWindowTitle(translate("Players", "Players' screen") + " – Limiar")
        self.order.setAccessibleName(translate("Players", "Turn order"))
        self.stage.setAccessibleName(translate("Players", "Map"))
        self.news.setAccessibleName(translate("Players", "Last action"))
        self._show(elsewhere=elsewhere)
        self.update()

    def set_text_size(self, percent: int) -> None:
        self._text_size = percent
        scale = self.height() / _DESIGN_HEIGHT * percent / 100
        for panel in (self.order, self.news):
            panel.set_scale(min(scale, self.width() * _MOST_FOR_ORDER / WIDTH))
        self.changed.emit()

    def _catch_up(self) -> None:
        self._show(elsewhere=False)

    def _show(self, *, elsewhere: bool) -> None:
        self._lag.stop()
        campaign = self._desk.campaign
        self.scene = public_scene(campaign, self._desk.numbers)
        self.order.show_scene(self.scene)
        self.stage.show_scene(self.scene, campaign, elsewhere=elsewhere)
        self.news.show_report(self._chronicle.last, self.scene)
        if elsewhere or self._chronicle.taken_back:
            self.stage.results.clear()
        self.stage.results.add(self._chronicle.take_results())
        self.changed.emit()

    @property
    def behind(self) -> bool:
        return self._lag.isActive()

    def _fall_behind(self) -> None:
        self._chronicle.follow()
        if not self.behind:
            self._lag.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_text_size(self._text_size)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._lag.stop()
        self.dismissed.emit()
