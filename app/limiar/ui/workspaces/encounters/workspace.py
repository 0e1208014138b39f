"""The Encounters workspace: the list, the board, and the creatures of the one being prepared."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from limiar.model.commands import SetUpEncounter
from limiar.model.encounters import Encounter
from limiar.rules.campaign.encounters import party_of
from limiar.rules.campaign.preparation import rehearse
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.buttons import button
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.synced import Index
from limiar.ui.workspaces.encounters.board import StartingBoard
from limiar.ui.workspaces.encounters.details import Details
from limiar.ui.workspaces.encounters.draft import Draft
from limiar.ui.workspaces.encounters.header import Header
from limiar.ui.workspaces.encounters.shelf import EncounterShelf


class EncountersWorkspace(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.draft = Draft(desk, self)
        self.shelf, self.header = EncounterShelf(self.draft), Header(self.draft)
        self.board, self.details = StartingBoard(), Details(self.draft)
        self.news, self.pages = Banner(), QStackedWidget()
        self._rehearsed: object = None  # what the board was worked out from
        self._asked: list[SetUpEncounter] = []  # as given, and as forced after a refusal
        self.pages.addWidget(self._invitation())
        self.pages.addWidget(self._editor())
        hbox(self.shelf, divider(vertical=True), self.pages, on=self, spacing=0)
        self.setFocusProxy(self.shelf.list)
        self.draft.leaving.connect(self.finish_typing)
        self.draft.switched.connect(self._switched)
        self.shelf.naming_wanted.connect(self._ask_name)
        self.board.edited.connect(self.draft.save)
        self.board.desk.selection_changed.connect(self._show_band_of_token)
        self.details.table.selectionModel().currentRowChanged.connect(self._show_tokens_of_band)
        self.header.name.returnPressed.connect(self._ask_creatures)
        self.header.start.clicked.connect(lambda: self._set_up(start=True))
        self.header.set_up.clicked.connect(lambda: self._set_up(start=False))
        self.header.forecast.clicked.connect(self._forecast)
        self.header.fit.clicked.connect(self.board.fit)
        self.header.print.clicked.connect(self._print)
        self.header.load.clicked.connect(desk.navigation.map_file_wanted)
        desk.navigation.map_shelved.connect(self._take_map)

    @property
    def current(self) -> str:
        return self.draft.id

    def _invitation(self) -> QWidget:
        page, centered = QWidget(), Qt.AlignmentFlag.AlignHCenter
        first = button(translate("Encounters", "New encounter"), "primary", "plus")
        first.clicked.connect(self.shelf.add_blank)
        advice = translate(
            "Encounters", "Choose the creatures, the map and the positions now, and start with one click."
        )
        lines = vbox(on=page, spacing=12)
        lines.addStretch()
        lines.addWidget(label(translate("Encounters", "Prepare your first encounter"), "title"), 0, centered)
        lines.addWidget(label(advice, "muted"), 0, centered)
        lines.addWidget(first, 0, centered)
        lines.addStretch()
        return page

    def _editor(self) -> QWidget:
        page, middle = QWidget(), QWidget()
        keys = translate("Encounters", "Drag each token to its square, or use Space and the arrow keys.")
        hint = label(keys, "caption", wrap=True)
        hint.setContentsMargins(12, 6, 12, 6)
        vbox(self.header, divider(), self.news, (self.board, 1), divider(), hint, on=middle, spacing=0)
        hbox(middle, divider(vertical=True), self.details, on=page, spacing=0)
        return page

    def refresh(self) -> None:
        asked, self._asked = self._asked, []
        if self.desk.table.undoes in asked:
            self.desk.navigation.workspace_wanted.emit("combat")
            return
        self.shelf.refresh()
        self._show_current()

    def finish_typing(self) -> None:
        self.header.save_name()
        self.details.notes.finish()

    def showEvent(self, event: QShowEvent) -> None:
        self.desk.navigation.shelves_maps = True
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._asked = []
        self.desk.navigation.shelves_maps = False

    def _show_current(self) -> None:
        encounter = self.draft.encounter
        self.pages.setCurrentIndex(int(encounter is not None))
        if encounter:
            self.header.show_encounter(encounter)
            self._rehearse(encounter)
            self.details.show_encounter(encounter)

    def _rehearse(self, encounter: Encounter) -> None:
        campaign, before = self.desk.campaign, self.board.rehearsal
        inputs = encounter, party_of(campaign), campaign.maps, campaign.options
        if inputs != self._rehearsed:
            self._rehearsed = inputs
            self.board.show_rehearsal(rehearse(campaign, encounter))
            grew = before is not None and len(encounter.bands) > len(before.bands)
            if grew and not (encounter.map and self.board.shows_everyone()):
                self.board.fit()

    def _switched(self) -> None:
        self.news.hide()
        self.details.table.selectionModel().clear()
        self.board.desk.select(())
        self.refresh()
        self.board.fit()

    def _ask_name(self) -> None:
        self.header.name.setFocus()
        self.header.name.selectAll()

    def _ask_creatures(self) -> None:
        if self.header.name.text().strip():
            self.details.picker.setFocus()

    def _show_tokens_of_band(self, index: Index) -> None:
        bands = self.board.rehearsal.bands if self.board.rehearsal else ()
        if 0 <= index.row() < len(bands) and not set(self.board.desk.selection) & set(bands[index.row()]):
            self.board.desk.select(bands[index.row()])

    def _show_band_of_token(self) -> None:
        picked, table = set(self.board.desk.selection), self.details.table
        for row, copies in enumerate(self.board.rehearsal.bands if self.board.rehearsal else ()):
            if picked.intersection(copies) and table.currentIndex().row() != row:
                table.selectRow(row)

    def _set_up(self, *, start: bool) -> None:
        self.finish_typing()
        command = SetUpEncounter(id=self.current, start=start)
        self._asked = [command, command.but(force=True)]
        self.desk.submit(command)

    def _take_map(self, map_id: str, guessed: bool) -> None:
        self.header.use_map(map_id)
        if guessed:
            news = translate(
                "Encounters", "This picture's grid is a guess. To align it, open the map from the Combat tab."
            )
            self.news.tell(news)

    def _forecast(self) -> None:
        self.finish_typing()
        self.desk.navigation.forecast_wanted.emit(self, self.current)

    def _print(self) -> None:
        self.finish_typing()
        if staged := self.board.rehearsal:
            bands = zip(staged.encounter.bands, staged.bands, strict=True)
            foes = [who for band, copies in bands if band.side == "foes" for who in copies]
            self.desk.navigation.stat_blocks_wanted.emit(staged.campaign, foes, staged.encounter.name)
