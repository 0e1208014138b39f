"""The window's way in for maps: it loads files, and shows their progress and what is left to do."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QWidget

from limiar.model.commands import EditMap
from limiar.rules.field.maps import party_present
from limiar.text.language import say, translate
from limiar.text.storage import storage_problem
from limiar.ui.desk.document import Document
from limiar.ui.desk.pictures import gallery
from limiar.ui.kit.banner import Banner, Offer
from limiar.ui.kit.forms import file_dialogs
from limiar.ui.kit.layouts import vbox

if TYPE_CHECKING:
    from limiar.ui.desk.map_loader import MapLoader


class MapNotice(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._navigation = document.desk.navigation
        self.working, self.news, self.progress = Banner(), Banner("error"), QProgressBar()
        self.progress.setAccessibleName(translate("Maps", "Opening a map"))
        self.progress.hide()
        self.veil = Banner()
        self._veil_shown: tuple[str, bool] | None = None
        vbox(self.news, self.working, self.progress, self.veil, on=self, spacing=0)
        document.desk.changed.connect(self._follow_veil)
        self._follow_veil()
        self._loader: MapLoader | None = None
        gallery().arrived.connect(self._name_if_lost)
        if "MapLoader" in document.desk.services:  # it may be at work since before the window was rebuilt
            self._connected_loader()

    def ask_for_file(self) -> None:
        from limiar.importing.maps import MAP_PICTURE_SUFFIXES, UVTT_SUFFIXES

        pattern = " ".join(f"*{suffix}" for suffix in (*UVTT_SUFFIXES, *MAP_PICTURE_SUFFIXES))
        kinds = translate("Maps", "Maps and pictures ({pattern})").format(pattern=pattern)
        file_dialogs.ask_for_file(self, translate("Maps", "Open a map"), kinds, self.load)

    def load(self, path: Path) -> None:
        self.news.hide()
        if self._document.path is None:
            self._document.save()  # Pictures lie beside its file. If that fails, the shell says why.
        if folder := gallery().folder:
            self._connected_loader().load(path, folder, use=not self._navigation.shelves_maps)

    def show_map(self, align: bool) -> None:
        """Bring the fight's map into view, with the tool that it needs next."""
        campaign = self._document.desk.campaign
        waiting = any(campaign.fight.combatants[who].square is None for who in party_present(campaign))
        arriving = waiting and campaign.map is not None and campaign.map.veiled
        self._navigation.tool_wanted.emit("align" if align else "party" if arriving else "select", True)

    def _follow_veil(self) -> None:
        campaign = self._document.desk.campaign
        battle_map = campaign.map
        shown = (
            (say(battle_map.name), bool(party_present(campaign)))
            if battle_map and battle_map.veiled
            else None
        )
        if shown == self._veil_shown:
            return
        self._veil_shown = shown
        if shown is None:
            self.veil.hide()
            return
        name, has_party = shown
        offers: list[Offer] = [(translate("Maps", "Show it to the players"), self._unveil)]
        if has_party:
            offers.insert(
                0,
                (
                    translate("Maps", "Place the party"),
                    partial(self._navigation.tool_wanted.emit, "party", False),
                ),
            )
        text = translate("Maps", "The players do not see “{name}” yet. Set the scene, then show it.")
        self.veil.show_message(text.format(name=name), offers)

    def _unveil(self) -> None:
        desk = self._document.desk
        if map_id := desk.campaign.fight.map:
            desk.submit(EditMap(id=map_id, veiled=False))
            self._navigation.tool_wanted.emit("select", False)

    def _connected_loader(self) -> "MapLoader":
        from limiar.ui.desk.map_loader import MapLoader

        if self._loader is None:
            self._loader = self._document.desk.service(MapLoader)
            self._loader.progressed.connect(self._show_progress)
            self._loader.added.connect(self.show_map)
            self._loader.ended.connect(self._end)
        return self._loader

    def _show_progress(self, name: str, done: float) -> None:
        self.working.show_message(translate("Maps", "Opening “{file}”…").format(file=name))
        self.progress.setValue(round(100 * done))
        self.progress.show()

    def _end(self, news: str) -> None:
        self.working.hide()
        self.progress.hide()
        if news:
            self.news.tell(news)

    def _name_if_lost(self, file: str) -> None:
        maps = self._document.desk.campaign.maps.values()
        names = [say(kept.name) for kept in maps if kept.picture and kept.picture.file == file]
        if names and (error := gallery().lost.get(file)):
            text = translate("Maps", "The map “{name}” has a blank background. {problem}")
            spoiled = translate("Maps", "Its picture, “{file}”, is damaged.").format(file=error.path)
            self.news.tell(
                text.format(
                    name=names[0], problem=spoiled if error.cause == "damaged" else storage_problem(error)
                )
            )
