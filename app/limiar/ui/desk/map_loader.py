"""Bringing a map's file into the campaign, off the window's thread."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from limiar.importing.maps import read_map
from limiar.importing.outcome import MapError, Problem
from limiar.model.commands import AddMap
from limiar.model.maps import Map, Picture
from limiar.storage import assets
from limiar.storage.errors import StorageError
from limiar.text.importing import problem_text
from limiar.text.language import translate
from limiar.text.storage import storage_problem
from limiar.ui.desk.alignment import gridded
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.pictures import gallery
from limiar.ui.desk.pyramid import Pyramid

_GUESSED_SQUARES = 30  # along the longer side of a picture that has yet to be aligned


class _Loaded(NamedTuple):
    map: Map
    pyramid: Pyramid | None
    aligned: bool
    folder: Path


class MapLoader(QObject):
    """The campaign changes only once the whole file has been read, decoded and stored."""

    progressed = Signal(str, float)  # the file's name, and how much of it is done
    added = Signal(bool)  # whether its picture still has to be aligned
    ended = Signal(str)  # what the GM should know, if anything
    _done = Signal(object, object, bool)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)  # It outlasts a change of language, and goes with its campaign.
        self._desk = desk
        self._done.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def load(self, path: Path, folder: Path, use: bool = True) -> None:
        self.progressed.emit(path.name, 0.05)
        gallery().worker.submit(self._work, path, folder, use)

    def _work(self, path: Path, folder: Path, use: bool) -> None:
        outcome: _Loaded | Exception
        try:
            outcome = self._read(path, folder)
        except Exception as error:  # Even a bug must end the progress bar; it is raised again over there.
            outcome = error
        self._done.emit(path, outcome, use)

    def _read(self, path: Path, folder: Path) -> _Loaded:
        found, picture, square = read_map(path)
        found = found.but(veiled=True, fog="sight" if found.walls else "none")
        if picture is None:
            return _Loaded(found, None, True, folder)
        self.progressed.emit(path.name, 0.25)
        earlier = set(folder.glob("*"))
        file = assets.store(folder, picture.content, picture.kind)
        try:
            pyramid = Pyramid(folder / file, lambda done: self.progressed.emit(path.name, done))
        except ValueError as error:
            if folder / file not in earlier:
                (folder / file).unlink()
            raise MapError("picture_damaged") from error
        if square is not None:
            return _Loaded(found.but(picture=Picture(file=file, square=square)), pyramid, True, folder)
        size = pyramid.width, pyramid.height
        guess, columns, rows = gridded(file, size, max(size) / _GUESSED_SQUARES, (0, 0))
        return _Loaded(found.but(picture=guess, columns=columns, rows=rows), pyramid, False, folder)

    def _finish(self, path: Path, outcome: _Loaded | Exception, use: bool) -> None:
        refusal = translate("Maps", "“{file}” was not opened. {problem}")
        if isinstance(outcome, _Loaded):
            self._add(path, outcome, use)
        elif isinstance(outcome, MapError):
            problem = problem_text(Problem(path.name, outcome.kind, outcome.detail))
            self.ended.emit(refusal.format(file=path.name, problem=problem))
        elif isinstance(outcome, StorageError):
            self.ended.emit(refusal.format(file=path.name, problem=storage_problem(outcome)))
        else:
            self.ended.emit("")
            raise outcome

    def _add(self, path: Path, loaded: _Loaded, use: bool) -> None:
        folder, news = gallery().folder, ""
        if not (loaded.map.picture and loaded.pyramid):
            news = f"{path.name}: {problem_text(Problem(path.name, 'no_picture'))}"
        elif folder and folder != loaded.folder:  # The campaign was saved elsewhere meanwhile.
            self.load(path, folder, use)
            return
        else:
            gallery().keep(loaded.map.picture.file, loaded.pyramid)
        if self._desk.submit(AddMap(map=loaded.map, use=use)):
            if use:
                self.added.emit(not loaded.aligned)
            else:
                self._desk.navigation.map_shelved.emit(list(self._desk.campaign.maps)[-1], not loaded.aligned)
        self.ended.emit(news)
