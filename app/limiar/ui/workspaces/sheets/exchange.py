"""Files coming into the roster and going out of it: sheets and portraits."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QImageReader
from PySide6.QtWidgets import QWidget

from limiar.importing.maps import PICTURE_SUFFIXES
from limiar.model.commands import EditSheet
from limiar.model.sheet import Sheet
from limiar.storage import sheets
from limiar.storage.errors import StorageError
from limiar.text.language import say, translate
from limiar.text.storage import storage_problem
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.forms.file_dialogs import ask_for_file, ask_for_files, ask_where_to_save
from limiar.ui.kit.mime import files_in
from limiar.ui.kit.theme import portraits
from limiar.ui.kit.theme.theme import set_role

_LINES_SHOWN = 8


class Exchange(QObject):
    """Takes the files dropped on `home`: an image is the open sheet's portrait, and all else is a sheet."""

    imported = Signal(list)  # the sheets read

    def __init__(self, desk: Desk, home: QWidget) -> None:
        super().__init__(home)
        self._desk, self._home = desk, home
        self.banner = Banner("error")
        home.setAcceptDrops(True)
        home.installEventFilter(self)

    def ask_to_import(self) -> None:
        from limiar.importing import SUFFIXES

        pattern = " ".join(f"*{suffix}" for suffix in (sheets.SUFFIX, *SUFFIXES))
        kinds = translate("Exchange", "Sheets, Hero Lab and text files ({pattern})").format(pattern=pattern)
        ask_for_files(self._home, translate("Exchange", "Import sheets"), kinds, self.import_sheets)

    def ask_to_export(self) -> None:
        sheet, title = self._open_sheet(), translate("Exchange", "Export the sheet")
        name = sheets.file_name(say(sheet.name))
        ask_where_to_save(self._home, title, _sheet_files(), name, lambda path: self.export(path, sheet))

    def ask_for_portrait(self) -> None:
        pattern = " ".join(f"*{suffix}" for suffix in _image_suffixes())
        kinds = translate("Exchange", "Images ({pattern});;All files (*)").format(pattern=pattern)
        ask_for_file(self._home, translate("Exchange", "Choose a portrait"), kinds, self.set_portrait)

    def import_sheets(self, paths: Sequence[Path]) -> None:
        from limiar.importing import SUFFIXES
        from limiar.ui.workspaces.sheets.characters import read_characters

        read, problems, notes = [], [], []
        for path in paths:
            if path.suffix.lower() in SUFFIXES:
                found = read_characters(path)
                read += found.sheets
                problems += found.problems
                notes += found.notes
                continue
            try:
                read.append(sheets.load(path))
            except StorageError as error:
                problems.append(_sheet_problem(error))
        self._report(*problems, notes=notes)
        if read:
            self.imported.emit(read)

    def export(self, path: Path, sheet: Sheet) -> None:
        try:
            sheets.save(path, sheet)
        except StorageError as error:
            self._report(_sheet_problem(error))
        else:
            self._report()

    def set_portrait(self, path: Path) -> None:
        if not self._desk.selection:
            self._report(translate("Exchange", "Open a sheet first, then give it the portrait."))
            return
        try:
            portrait = portraits.read_portrait(path)
        except portraits.PortraitError as error:
            self._report(_portrait_problem(error, path))
            return
        self._report()
        self._desk.submit(
            EditSheet(who=self._desk.selection[-1], sheet=self._open_sheet().but(portrait=portrait))
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = files_in(event.mimeData())
        if not paths:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            if len(paths) == 1 and paths[0].suffix.lower() in PICTURE_SUFFIXES:
                self.set_portrait(paths[0])
            else:
                self.import_sheets(paths)
        return True

    def watch(self, widget: QWidget) -> None:
        """A part that takes drops of its own would otherwise keep the files from `home`."""
        widget.installEventFilter(self)

    def _open_sheet(self) -> Sheet:
        return self._desk.campaign.creatures[self._desk.selection[-1]].sheet

    def _report(self, *problems: str, notes: Sequence[str] = ()) -> None:
        if lines := [*problems, *notes]:
            if (more := len(lines) - _LINES_SHOWN) > 0:
                lines[_LINES_SHOWN:] = [translate("Exchange", "And %n more.", None, more)]
            set_role(self.banner, "error" if problems else "")
            self.banner.tell("\n".join(lines))
        else:
            self.banner.hide()


def _sheet_files() -> str:
    return translate("Exchange", "Limiar sheets ({pattern})").format(pattern=f"*{sheets.SUFFIX}")


def _image_suffixes() -> list[str]:
    return [f".{kind.toStdString()}" for kind in QImageReader.supportedImageFormats()]


def _sheet_problem(error: StorageError) -> str:
    if isinstance(error, sheets.NotASheetError) and error.is_campaign:
        sentence = translate(
            "Exchange", "“{file}” is a whole campaign. Open it and export the sheet from it."
        )
    elif isinstance(error, sheets.NotASheetError):
        sentence = translate("Exchange", "“{file}” is not a sheet exported by Limiar.")
    elif error.cause == "too_large":
        sentence = translate("Exchange", "“{file}” is over the limit of {limit} MB for a sheet.")
    else:
        return storage_problem(error)
    return sentence.format(file=error.path.name, limit=error.detail)


def _portrait_problem(error: portraits.PortraitError, path: Path) -> str:
    return {
        "unreadable": translate("Exchange", "“{file}” could not be opened."),
        "no_image": translate("Exchange", "“{file}” is not an image that Limiar reads. Try a PNG or a JPEG."),
        "too_large": translate(
            "Exchange",
            "“{file}” is too large for a portrait: the limit is {bytes} MB and {pixels} megapixels.",
        ),
    }[error.reason].format(file=path.name, bytes=portraits.MAX_MEGABYTES, pixels=portraits.MAX_MEGAPIXELS)
