"""The banners under the top bar: failed saves and backups, two versions, slow work, refusals, faults."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtWidgets import QWidget

from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.text.storage import storage_problem
from limiar.ui.desk.document import Document
from limiar.ui.kit.banner import Banner, Offer
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.shell.background_jobs import BackgroundJobs
from limiar.ui.shell.map_notice import MapNotice

Version: TypeAlias = Literal["this", "other", "both"]


class Notices(QWidget):
    def __init__(
        self,
        document: Document,
        jobs: BackgroundJobs,
        save_as: Callable[[], object],
        choose: Callable[[Version], object],
    ) -> None:
        super().__init__()
        self._document = document
        self._jobs = jobs
        self._save_as = save_as
        self._choose = choose
        self._told_of_backups = False
        self._leave: Callable[[], object] | None = None
        self.unsaved = Banner("error")
        self.rival = Banner("error")
        self.no_backups = Banner("error")
        self.working = Banner()
        self.news = Banner("error")
        self.maps = MapNotice(document)
        vbox(
            self.unsaved, self.rival, self.no_backups, self.working, self.news, self.maps, on=self, spacing=1
        )
        document.status_changed.connect(self._follow_saving)
        document.status_changed.connect(self._follow_backups)
        document.status_changed.connect(self._follow_rival)
        jobs.changed.connect(self._follow_jobs)
        self._follow_rival()
        self._follow_saving()
        self._follow_jobs()

    def show_refused_file(self, error: StorageError, offers: Sequence[Offer] = ()) -> None:
        self.tell(
            translate("Shell", "{problem} Nothing was changed.").format(problem=storage_problem(error)),
            offers,
        )

    def show_fault(self, summary: str, log: Path | None) -> None:
        text = translate("Shell", "Something went wrong ({error}). Your fight is still here.")
        where = translate("Shell", "The details are in “{file}”.").format(file=log) if log else ""
        self.tell(f"{text.format(error=summary)} {where}".strip())

    def offer_to_discard(self, leave: Callable[[], object]) -> None:
        """The GM wants to leave a campaign that could not be saved."""
        self._leave = leave
        self.unsaved.hide()
        self._follow_saving()

    def tell(self, text: str, offers: Sequence[Offer] = (), role: str = "error") -> None:
        set_role(self.news, role)
        self.news.tell(text, *offers)

    def _follow_jobs(self) -> None:
        if words := self._jobs.doing:
            self.working.show_message(words)
        else:
            self.working.hide()

    def _follow_rival(self) -> None:
        rival = self._document.rival
        if rival is None:
            self.rival.hide()
            return
        text = translate("Shell", "{problem} Both versions are safe. Which do you want to play?")
        text = text.format(problem=storage_problem(StorageError("changed", Path(rival.name))))
        if self.rival.isHidden() or self.rival.message() != text:
            self.rival.show_message(
                text,
                [
                    (translate("Shell", "Open the other version"), partial(self._choose, "other")),
                    (translate("Shell", "Replace it with this one"), partial(self._choose, "this")),
                    (translate("Shell", "Keep them apart"), partial(self._choose, "both")),
                ],
            )

    def _follow_backups(self) -> None:
        problem = self._document.backup_problem
        if problem is None or self._document.problem:  # A failed save says more.
            self._told_of_backups = False
            self.no_backups.hide()
        elif not self._told_of_backups:
            self._told_of_backups = True
            text = translate("Shell", "The game is saved, but its backups are failing. {problem}")
            save_as = translate("Shell", "Save as…"), self._save_as
            self.no_backups.tell(text.format(problem=storage_problem(problem)), save_as)

    def _follow_saving(self) -> None:
        problem = self._document.problem
        if problem is None:
            self._leave = None
            self.unsaved.hide()
            return
        text = translate("Shell", "Your latest changes are not saved. {problem}")
        text = text.format(problem=storage_problem(problem))
        if self.unsaved.isHidden() or self.unsaved.message() != text:
            actions: list[Offer] = [
                (translate("Shell", "Save as…"), self._save_as),
                (translate("Shell", "Try again"), self._document.save),
            ]
            if self._leave:
                actions.append((translate("Shell", "Leave without saving"), self._leave))
            self.unsaved.show_message(text, actions)
