"""The line that says what was just done to the library, or why it could not be."""

from collections.abc import Iterator
from contextlib import contextmanager

from limiar.storage.errors import StorageError
from limiar.text.library import library_problem
from limiar.ui.kit.banner import Banner, Offer
from limiar.ui.kit.theme.theme import set_role


class News(Banner):
    def tell(self, text: str, *offers: Offer, role: str = "") -> None:
        set_role(self, role)
        super().tell(text, *offers)

    def complain(self, error: StorageError) -> None:
        self.tell(library_problem(error), role="error")

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self.complain(error)
