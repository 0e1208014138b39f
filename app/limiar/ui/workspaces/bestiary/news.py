"""The line that says what was just done to the library, or why it could not be."""

from collections.abc import Iterator
from contextlib import contextmanager

from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.text.library import library_problem
from limiar.ui.desk.library import CreatureLibrary
from limiar.ui.kit.banner import Banner, Offer
from limiar.ui.kit.theme.theme import set_role


class News(Banner):
    def __init__(self, library: CreatureLibrary) -> None:
        super().__init__()
        self._library = library

    def tell(self, text: str, *offers: Offer, role: str = "") -> None:
        set_role(self, role)
        super().tell(text, *offers)

    def complain(self, error: StorageError) -> None:
        afresh = translate("Bestiary", "Start a new library"), self._start_afresh
        self.tell(library_problem(error), *([afresh] if error.cause == "empty" else []), role="error")

    def _start_afresh(self) -> None:
        self.hide()
        with self.reporting():
            self._library.start_afresh()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.complain(error)
