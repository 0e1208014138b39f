"""The bar across the top: the workspaces, the campaign's state, undo and the menus."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenuBar, QSizePolicy, QTabBar

from limiar.model.campaign import Campaign
from limiar.text.commands import redo_label, undo_label
from limiar.text.language import say, translate
from limiar.ui.desk.document import Document
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.unsaved import UnsavedTyping
from limiar.ui.kit.keys import SEARCH_KEY, key_text
from limiar.ui.kit.labels import ElidedLabel, label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.shell.workspaces import workspaces

_HEIGHT = 45
_UNDO_NARROWEST, _UNDO_WIDEST = 110, 270  # with words; short of that, it is an icon alone
_ICON_WIDTH = 34
_UNDO_MARGINS = 46  # its icon and padding
_ROOMY = 1560  # narrower than this, the players' button is an icon alone
_SLOW_SAVE_MS = 400


def campaign_name(campaign: Campaign) -> str:
    return say(campaign.name) or translate("Shell", "Untitled campaign")


def _editing() -> str:
    return translate("Shell", "editing")


class TopBar(QFrame):
    workspace_chosen = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._keys = [workspace.key for workspace in workspaces()]
        self.setFixedHeight(_HEIGHT)
        set_role(self, "panel")

        self.tabs = QTabBar()
        self.tabs.setAccessibleName(translate("Shell", "Workspaces"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setStyleSheet("QTabBar::tab { height: 25px; padding-left: 11px; padding-right: 11px; }")
        for workspace in workspaces():
            self.tabs.addTab(workspace.title)
        self.name = ElidedLabel(campaign_name(document.desk.campaign), role="muted")
        self.name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.state = label(f" · {_editing()}", "muted")
        self.state.setMinimumWidth(self.state.sizeHint().width())  # or typing would shake the bar
        self.undo = button("", icon="undo")
        self.undo.setStyleSheet("QPushButton { text-align: left; }")
        self.undo.setFixedSize(_ICON_WIDTH, 28)
        self.redo = tool_button("redo", translate("Shell", "Redo"), role="")
        self.redo.setFixedSize(_ICON_WIDTH, 28)
        self.search = tool_button("search", translate("Shell", "Search everything"), role="")
        set_tooltip(self.search, f"{self.search.accessibleName()} ({key_text(SEARCH_KEY)})")
        self.search.setFixedSize(_ICON_WIDTH, 28)
        self.players = button("", icon="screen")
        self.players.setAccessibleName(translate("Shell", "Players' screen"))
        set_tooltip(self.players, self.players.accessibleName())
        self.players.setMinimumWidth(_ICON_WIDTH)  # Its words must not keep the window from narrowing.
        for each in (self.tabs, self.undo, self.redo, self.search, self.players):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the workspace.
        self._lay_out()

        # A save that ends at once is not worth a flicker.
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_SAVE_MS)
        self._slow.timeout.connect(self._show_slow_save)
        self._typing = UnsavedTyping(self)
        self._typing.changed.connect(self._show_state)
        document.desk.changed.connect(self._typing.look_soon)
        self.tabs.currentChanged.connect(self._announce_tab)
        self.undo.clicked.connect(document.desk.undo)
        self.redo.clicked.connect(document.desk.redo)
        document.desk.changed.connect(self._show_name)
        document.desk.changed.connect(self._show_history)
        document.status_changed.connect(self._show_state)
        self._show_history()
        self._show_state()

    def add_menus(self, menus: QMenuBar) -> None:
        menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._row.addSpacing(10)
        self._row.addWidget(menus, 0, Qt.AlignmentFlag.AlignVCenter)

    def show_tab(self, key: str) -> None:
        self.tabs.setCurrentIndex(self._keys.index(key))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.players.setText(self.players.accessibleName() if self.width() >= _ROOMY else "")
        self._share_room()

    def _lay_out(self) -> None:
        self._row = row = hbox(on=self, spacing=0, margins=(14, 0, 8, 0))
        row.addWidget(label("Limiar", "title"))
        row.addSpacing(22)
        row.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        row.addSpacing(16)
        row.addWidget(self.name, 1)
        row.addWidget(self.state)
        for widget, gap in ((self.undo, 10), (self.redo, 6), (self.search, 6), (self.players, 6)):
            row.addSpacing(gap)
            row.addWidget(widget, 0, Qt.AlignmentFlag.AlignVCenter)

    def _announce_tab(self, index: int) -> None:
        self.workspace_chosen.emit(self._keys[index])

    def _share_room(self) -> None:
        """The name comes first. Undo's width does not follow its words, so that no gesture moves the bar."""
        self._row.activate()
        spare = self.name.width() + self.undo.width() - self.name.sizeHint().width()
        self.undo.setFixedWidth(min(spare, _UNDO_WIDEST) if spare >= _UNDO_NARROWEST else _ICON_WIDTH)
        self._row.activate()
        self._show_history()

    def _show_name(self) -> None:
        if (name := campaign_name(self._document.desk.campaign)) != self.name.text():
            self.name.setText(name)
            self._share_room()

    def _show_history(self) -> None:
        table = self._document.desk.table
        undo, redo = translate("Shell", "Undo"), translate("Shell", "Redo")
        if table.undoes:
            undo = translate("Shell", "Undo: {what}").format(what=undo_label(table))
        if table.redoes:
            redo = translate("Shell", "Redo: {what}").format(what=redo_label(table))
        room = self.undo.width() - _UNDO_MARGINS
        metrics = self.fontMetrics()
        # At its widest, the start of a long name still says what it is.
        cut = metrics.elidedText(undo, Qt.TextElideMode.ElideRight, _UNDO_WIDEST - _UNDO_MARGINS - 1)
        wordings = (undo, cut, translate("Shell", "Undo"))
        self.undo.set_text(next((one for one in wordings if metrics.horizontalAdvance(one) <= room), ""))
        for widget, text, command in ((self.undo, undo, table.undoes), (self.redo, redo, table.redoes)):
            widget.setEnabled(command is not None)
            set_tooltip(widget, text)
            widget.setAccessibleName(text)

    def _show_state(self) -> None:
        document = self._document
        if not document.saving:
            self._slow.stop()
        elif not self._slow.isActive():
            self._slow.start()
        saved = document.path is not None and document.problem is None
        if saved and document.lagging:
            self._show_slow_save()
        elif saved and self._typing.exists:
            self._set_state(_editing())
        else:
            self._set_state(translate("Shell", "saved") if saved else translate("Shell", "not saved"))
        set_tooltip(self.state, str(document.path or ""))
        set_role(self.state, "error" if document.problem or document.lagging else "muted")

    def _show_slow_save(self) -> None:
        self._set_state(translate("Shell", "saving…"))

    def _set_state(self, text: str) -> None:
        if (text := f" · {text}") != self.state.text():
            self.state.setText(text)
            self._share_room()
