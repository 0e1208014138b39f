"""Which campaign is open: starting, opening, restoring, saving elsewhere, exporting and leaving one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns, old_log
from limiar.storage.campaigns import SUFFIX, TRAVEL_SUFFIX, file_name
from limiar.storage.errors import StorageError
from limiar.text.language import say, translate
from limiar.text.storage import lost_pages_text, moment_text, storage_problem
from limiar.ui.desk.document import Document
from limiar.ui.desk.pictures import gallery
from limiar.ui.kit.banner import Offer
from limiar.ui.kit.forms.file_dialogs import ask_for_file, ask_where_to_save
from limiar.ui.shell import copies
from limiar.ui.shell.background_jobs import BackgroundJobs
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.notices import Version
from limiar.ui.shell.top_bar import campaign_name

if TYPE_CHECKING:
    from limiar.storage.travel import LeftOut


class CampaignFiles(QObject):
    """What goes wrong is told in the window's notices, and the campaign that was open stays open."""

    switched = Signal()  # to another `document`
    document: Document

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self.jobs = BackgroundJobs(self)
        self._window = window
        self._preferences = window.preferences
        self._discarding = False

    def start(self, path: Path | None) -> None:
        """`path`, or else a copy of the example. A blank campaign stands in for one that is not ready."""
        if path and campaigns.is_travel_file(path):
            self._adopt(self._blank())
            self.open(path)
            return
        try:
            first = self._opened(path) if path else self._example()
        except StorageError as error:
            self._adopt(self._blank())
            self._recover(error)
        else:
            self._adopt(first)
            for file in self._preferences.damaged:
                self._tell_of_settings(file)

    def new(self, name: str = "", then: Callable[[], object] = lambda: None) -> None:
        campaign = Campaign(name=name or translate("Shell", "New campaign"))
        self._switch(partial(self._created, Record(campaign)), then)

    def open_example(self) -> None:
        self._switch(self._example)

    def open(self, path: Path) -> None:
        if campaigns.is_travel_file(path):
            self._open_copy(copies.unpacked, path)
        elif path.resolve() != self.document.path:
            self._switch(partial(self._opened, path))

    def ask_to_open(self) -> None:
        folder = self.document.path.parent if self.document.path else self._preferences.data_dir
        title = translate("Shell", "Open a campaign")
        ask_for_file(self._window, title, _kinds(SUFFIX, TRAVEL_SUFFIX), self.open, folder)

    def ask_to_save_as(self) -> None:
        title, name = (
            translate("Shell", "Save the campaign as"),
            file_name(campaign_name(self.document.desk.campaign)),
        )
        ask_where_to_save(self._window, title, _kinds(SUFFIX), name, self.save_as)

    def ask_to_export(self) -> None:
        title = translate("Shell", "Export for another computer")
        name = file_name(campaign_name(self.document.desk.campaign), TRAVEL_SUFFIX)
        ask_where_to_save(self._window, title, _kinds(TRAVEL_SUFFIX), name, self.export)

    def browse_backups(self, campaign: Path | None = None) -> None:
        from limiar.ui.shell.backup_list import BackupList

        BackupList(self._window.top_bar.undo, campaign or self.document.path, self._restore)

    def save_as(self, path: Path) -> None:
        former = self.document.path
        if not self._saved_as(path):
            return
        if former:
            self._tell_of_left_behind(former)
        if problem := self._preferences.problem:  # or the next start would quietly open the old file
            text = translate("Shell", "Saved. Next time, open “{file}” yourself: Limiar could not note it.")
            self._window.notices.tell(f"{text.format(file=path)} {storage_problem(problem)}")

    def choose_version(self, version: Version) -> None:
        """Between the game on screen and the file that another program changed."""
        copy, rival = self.document.path, self.document.rival
        if not (copy and rival):
            return

        def settle(text: str) -> None:
            self._preferences.set_rival(copy, None)
            self.document.status_changed.emit()
            self._window.notices.tell(text.format(copy=copy.stem, file=rival.stem), role="")

        if version == "other":
            text = translate("Shell", "The version that you were playing is “{copy}”, in File › Open recent.")
            self._switch(partial(self._opened, rival), partial(settle, text))
        elif version == "both":
            settle(translate("Shell", "You go on in “{copy}”. “{file}” is in File › Open recent."))
        elif self._saved_as(rival):
            settle(translate("Shell", "You go on in “{file}”. The other version is in File › Backups."))

    def export(self, path: Path) -> None:
        from limiar.storage import travel

        self._window.stack.finish_typing()
        if not campaigns.is_travel_file(path):  # It must never take a campaign's place.
            path = path.with_name(path.name + campaigns.TRAVEL_SUFFIX)
        self.jobs.start(
            translate("Shell", "Exporting to “{file}”…").format(file=path.name),
            partial(travel.pack, path, self.document.desk.table.record, self.document.path),
            partial(self._tell_of_export, path),
        )

    def may_leave(self, leave: Callable[[], object]) -> bool:
        """False while that would lose changes; the GM is then offered `leave` all the same."""
        self._window.stack.finish_typing()
        if self._discarding or self.document.flush():
            return True

        def discard() -> None:
            self._discarding = True
            try:
                leave()
            finally:
                self._discarding = False

        self._window.notices.offer_to_discard(discard)
        return False

    def _saved_as(self, path: Path) -> bool:
        self._window.stack.finish_typing()
        try:
            self.document.save_as(path)
        except StorageError as error:
            self._window.notices.show_refused_file(error)
            return False
        return True

    def _tell_of_left_behind(self, former: Path) -> None:
        """The old folder may be on a disk that can be plugged in again."""
        path = self.document.path or former
        held = {each.name for each in assets.folder_of(path).glob("*")}
        told = []
        if blank := assets.lacking(self.document.desk.campaign, held):
            text = translate(
                "Shell", "Saved without the pictures of these maps: {names}. They were in “{folder}”."
            ).format(names=", ".join(map(say, blank)), folder=assets.folder_of(former))
            told.append(text)
        if pages := old_log.lacking(path, self.document.desk.table.paged_log):
            told.append(lost_pages_text(pages))
        if told:
            again = translate("Shell", "Look there again"), partial(self._fetch_left_behind, former, path)
            self._window.notices.tell(" ".join(told), [again])

    def _fetch_left_behind(self, former: Path, path: Path) -> None:
        self.document.save()  # Each save looks for the pages that it lacks.
        self.document.flush()
        self._window.notices.news.hide()
        try:
            assets.store_all(path, assets.sound(former))
        except StorageError as error:
            self._window.notices.show_refused_file(error)
        else:
            gallery().use_folder(assets.folder_of(path))  # so that it forgets what it had given up for lost
            self._tell_of_left_behind(former)

    def _tell_of_settings(self, file: Path) -> None:
        text = translate(
            "Shell",
            "The settings in “{file}” could not be read, but no campaign was touched."
            " If this is not the one that you were playing, open yours.",
        )
        choose = translate("Shell", "Open a campaign"), self.ask_to_open
        self._window.notices.tell(text.format(file=file), [choose])

    def _opened(self, path: Path) -> Document:
        return Document.open(self._preferences, path)

    def _blank(self) -> Document:
        return Document(self._preferences, Record(Campaign()))

    def _example(self) -> Document:
        return self._created(campaigns.load(campaigns.EXAMPLE))

    def _created(self, record: Record) -> Document:
        document = Document(self._preferences, record)
        document.save()
        document.flush()
        return document

    def _switch(self, make: Callable[[], Document], then: Callable[[], object] = lambda: None) -> None:
        if not self.may_leave(partial(self._switch, make, then)):
            return
        try:
            document = make()
        except StorageError as error:
            self._recover(error)
            return
        self.document.close()
        self.document.deleteLater()
        self._adopt(document)
        then()

    def _adopt(self, document: Document) -> None:
        self.document = document
        document.setParent(self)
        self.switched.emit()

    def _recover(self, error: StorageError) -> None:
        if error.cause == "damaged":
            self._open_copy(partial(copies.salvaged, error), error.path)
        else:
            self._refuse(error)

    def _refuse(self, error: StorageError) -> None:
        """Say why a file did not open, and offer the way round it."""
        offers: list[Offer] = []
        if error.cause == "locked":
            copy = partial(self._open_copy, copies.duplicated, error.path)
            offers.append((translate("Shell", "Open a copy"), copy))
        elif error.cause in ("damaged", "not_a_campaign", "missing") and (
            good := backups.newest_good(error.path)
        ):
            text = translate("Shell", "Open the backup of {when}").format(when=moment_text(good.made))
            offers.append((text, partial(self._restore, error.path, good)))
        self._window.notices.show_refused_file(error, offers)

    def _restore(self, campaign: Path, backup: backups.Backup) -> None:
        self._open_copy(partial(copies.restored, backup), campaign)

    def _open_copy(self, make: Callable[[Path, Path], copies.Copy], source: Path) -> None:
        self._window.notices.news.hide()
        self.jobs.start(
            translate("Shell", "Opening “{file}”…").format(file=source.name),
            partial(make, self._preferences.campaigns_folder, source),
            partial(self._switch_to_copy, source),
        )

    def _switch_to_copy(self, source: Path, made: Future[copies.Copy]) -> None:
        try:
            copy = made.result()
        except StorageError as error:
            self._refuse(error)
        else:
            self._switch(partial(self._opened, copy.path), partial(self._tell_of_copy, source, copy))

    def _tell_of_copy(self, source: Path, copy: copies.Copy) -> None:
        text = translate("Shell", "You are now playing in “{copy}”. “{original}” was kept as it was.")
        text = text.format(copy=copy.path.name, original=source.name)
        if copy.losses:
            browse = translate("Shell", "Backups…"), partial(self.browse_backups, source)
            self._window.notices.tell(f"{copy.losses} {text}", [browse])
        else:
            self._window.notices.tell(text, role="")

    def _tell_of_export(self, path: Path, packed: "Future[LeftOut]") -> None:
        try:
            blank, pages = packed.result()
        except StorageError as error:
            self._window.notices.show_refused_file(error)
            return
        text = translate("Shell", "Take “{file}” to the other computer, and open it in Limiar.")
        text = text.format(file=path)
        if blank:
            lost = translate("Shell", "These maps go without their pictures, which are lost: {names}.")
            text = f"{text} {lost.format(names=', '.join(map(say, blank)))}"
        if pages:
            text = f"{text} {lost_pages_text(pages)}"
        self._window.notices.tell(text, role="error" if blank or pages else "")


def _kinds(*suffixes: str) -> str:
    pattern = " ".join(f"*{each}" for each in suffixes)
    return translate("Shell", "Limiar campaigns ({pattern})").format(pattern=pattern)
