"""The offer to read the library's creatures again, where an earlier Limiar read them."""

from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QTimer

from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.ui.desk.library import CreatureLibrary
from limiar.ui.kit.banner import Banner
from limiar.ui.workspaces.bestiary.intake import Intake

_POLL_MS = 40


def _find(library: CreatureLibrary, keys: list[str]) -> None:
    with suppress(StorageError):  # The Bestiary reports a library that cannot be read.
        keys += library.file.outdated()


class Outdated(Banner):
    """Counting goes through the whole file, so it is done off the window's thread."""

    def __init__(self, library: CreatureLibrary, intake: Intake) -> None:
        super().__init__()
        self._library, self._intake = library, intake
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)
        intake.stored.connect(self._count)
        self._count()

    def _count(self) -> None:
        self.hide()
        self._keys: list[str] = []
        self._thread = Thread(target=_find, args=(self._library, self._keys), daemon=True)
        self._thread.start()
        self._poll.start()

    def _look(self) -> None:
        if self._thread.is_alive():
            return
        self._poll.stop()
        if count := len(self._keys):
            text = translate(
                "Bestiary",
                "An earlier Limiar imported %n creature(s) of the library. Reading again adds abilities "
                "and spells.",
                None,
                count,
            )
            self.tell(text, (translate("Bestiary", "Reread the library"), self._intake.read_stored))
