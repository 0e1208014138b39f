"""The Campaign workspace."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from limiar.model.base import Text
from limiar.model.commands import RenameCampaign
from limiar.text.language import say, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP
from limiar.ui.kit.theme.theme import title_font
from limiar.ui.workspaces.campaign.decks import DecksPage
from limiar.ui.workspaces.campaign.options import OptionsPage
from limiar.ui.workspaces.campaign.resting import Resting
from limiar.ui.workspaces.campaign.story import Story

_WIDEST = 1400


class Overview(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.story, self.resting = Story(desk), Resting(desk)
        hbox((self.story, 1), (self.resting, 1), on=self, spacing=GAP)


_PAGES = (Overview, OptionsPage, DecksPage)


class CampaignWorkspace(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._named: Text = ""
        self.built: dict[int, QWidget] = {}
        self.name = Field(translate("Campaign", "Name the campaign"), translate("Campaign", "Campaign name"))
        self.name.setMaxLength(NAME_LENGTH)
        self.name.setFont(title_font(26))
        self.name.setStyleSheet(
            "QLineEdit:!focus:!hover { border-color: transparent; background: transparent; }"
        )
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(translate("Campaign", "Parts of the campaign"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.addTab(translate("Campaign", "Story and time"))
        self.tabs.addTab(translate("Campaign", "Options"))
        self.tabs.addTab(translate("Campaign", "Decks"))
        self._stack = QStackedWidget()
        self._lay_out()
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self._turn_to)
        edits_campaign(self.name)
        self.name.editingFinished.connect(self._rename)
        self._turn_to(0)

    def _lay_out(self) -> None:
        top = hbox()
        top.addWidget(self.name, 1)
        top.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        middle = QWidget()
        middle.setMaximumWidth(_WIDEST)
        vbox(top, (self._stack, 1), on=middle, spacing=12, margins=(24, 14, 24, 20))
        hbox(middle, on=self)

    def refresh(self) -> None:
        if self.desk.campaign.name != self._named:
            self._named = self.desk.campaign.name
            self.name.setText(say(self._named))

    def finish_typing(self) -> None:
        self._rename()
        for page in self.built.values():
            if isinstance(page, DecksPage):
                page.finish_typing()

    def _turn_to(self, tab: int) -> None:
        if tab not in self.built:
            self.built[tab] = _PAGES[tab](self.desk, self._stack)
            self._stack.addWidget(self.built[tab])
        self._stack.setCurrentWidget(self.built[tab])

    def _rename(self) -> None:
        if (name := self.name.text().strip()) != say(self._named):
            self.desk.submit(RenameCampaign(name=name))
