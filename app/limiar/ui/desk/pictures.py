"""The open campaign's pictures, decoded once for all the views that show them."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Qt, Signal

from limiar.storage import assets
from limiar.storage.errors import StorageError
from limiar.ui.desk.pyramid import Pyramid


class Gallery(QObject):
    """A pyramid lasts as long as some view holds it."""

    arrived = Signal(str, object)  # a picture's file, and its Pyramid, or None when it is lost
    _decoded = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.folder: Path | None = None
        self.lost: dict[str, StorageError] = {}
        # One thread, so that two large pictures are never being decoded at once.
        self.worker = ThreadPoolExecutor(1, "pictures")
        self._pyramids: WeakValueDictionary[str, Pyramid] = WeakValueDictionary()
        self._awaited: set[Path] = set()
        self._decoded.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def use_folder(self, folder: Path | None) -> None:
        if folder is None:  # Another campaign, whose own copies must be found sound.
            self._pyramids.clear()
        self.folder, self.lost = folder, {}

    def held(self, file: str) -> Pyramid | None:
        return self._pyramids.get(file)

    def pyramid(self, file: str) -> Pyramid | None:
        """Has it decoded if no view holds it, and is None until it has `arrived`."""
        found = self.held(file)
        if found is None and self.folder is not None and file not in self.lost:
            path = self.folder / file
            if path not in self._awaited:
                self._awaited.add(path)
                self.worker.submit(self._decode, path)
        return found

    def keep(self, file: str, pyramid: Pyramid) -> None:
        self._pyramids[file] = pyramid
        self.lost.pop(file, None)
        self.arrived.emit(file, pyramid)

    def _decode(self, path: Path) -> None:
        outcome: Pyramid | StorageError
        try:
            assets.read(path)  # A spoiled picture may decode all the same.
            outcome = Pyramid(path)
        except StorageError as error:
            outcome = error
        except (ValueError, MemoryError):
            outcome = StorageError("damaged", path)
        self._decoded.emit(path, outcome)

    def _receive(self, path: Path, outcome: Pyramid | StorageError) -> None:
        self._awaited.discard(path)
        if isinstance(outcome, Pyramid):
            self.keep(path.name, outcome)
        elif path.parent == self.folder:
            self.lost[path.name] = outcome
            self.arrived.emit(path.name, None)


@cache
def gallery() -> Gallery:
    return Gallery()
