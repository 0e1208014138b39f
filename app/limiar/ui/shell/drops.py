"""Files dropped anywhere on the window, each sent to where its kind belongs."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent

from limiar.storage import campaigns
from limiar.ui.kit.mime import files_in
from limiar.ui.shell.campaign_files import CampaignFiles
from limiar.ui.shell.frame import Frame

if TYPE_CHECKING:
    from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace


def _kind(path: Path) -> Literal["map", "picture", "sheet", "campaign", "creatures"]:
    from limiar.importing.maps import PICTURE_SUFFIXES, UVTT_SUFFIXES
    from limiar.storage import sheets

    suffix = path.suffix.lower()
    if suffix in (*UVTT_SUFFIXES, *PICTURE_SUFFIXES):
        return "map" if suffix in UVTT_SUFFIXES else "picture"
    if suffix in (sheets.SUFFIX, campaigns.SUFFIX, campaigns.TRAVEL_SUFFIX):
        return "sheet" if suffix == sheets.SUFFIX else "campaign"
    return "creatures"


class FileDrops(QObject):
    def __init__(self, window: Frame, files: CampaignFiles) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            if event.type() == QEvent.Type.Show and (handle := self._window.windowHandle()):
                handle.installEventFilter(self)  # It sees a drop before any text field can take it.
            return False
        paths = files_in(event.mimeData())
        if not paths or (watched is not self._window and self._is_portrait(paths)):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._send(paths)
        return True

    def _is_portrait(self, paths: list[Path]) -> bool:
        sheets = self._window.stack.built.get("sheets")
        return bool(sheets and sheets.isVisible()) and [_kind(path) for path in paths] == ["picture"]

    def _send(self, paths: list[Path]) -> None:
        window = self._window
        for path in paths:
            if _kind(path) == "campaign":
                self._files.open(path)
        for path in paths:
            if _kind(path) in ("map", "picture"):
                window.notices.maps.load(path)
        if sheets := [path for path in paths if _kind(path) == "sheet"]:
            window.show_workspace("sheets")
            cast("SheetsWorkspace", window.stack.built["sheets"]).exchange.import_sheets(sheets)
        if creatures := [path for path in paths if _kind(path) == "creatures"]:
            window.bestiary().import_files(creatures)
