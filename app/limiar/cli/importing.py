"""`limiar import`."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from pydantic_core import PydanticSerializationError, to_json

from limiar.cli.creature_json import converted, exported
from limiar.importing import read_file
from limiar.importing.maps import UVTT_SUFFIXES, read_map
from limiar.importing.outcome import MapError, Problem
from limiar.storage import sheets
from limiar.storage.errors import StorageError
from limiar.storage.library import Kept, Library
from limiar.text.importing import problem_text
from limiar.text.language import translate
from limiar.text.library import library_problem, tally
from limiar.text.storage import storage_problem
from limiar.ui.desk.library_entry import kept_from
from limiar.ui.desk.library_updates import store
from limiar.ui.desk.preferences import Preferences


def main(options: Namespace, preferences: Preferences) -> int:
    return run(options.files, options.json, preferences.data_dir)


def run(files: Sequence[str | Path], as_json: bool, data_dir: Path) -> int:
    """Fails only when no creature or map was read; whatever was refused is among the problems either way."""
    if not as_json:
        return _add_to_library(files, data_dir)
    report = _Report()
    for file in files:
        report.read(str(file))
    print(_json(vars(report)))
    if report.problems and not (report.creatures or report.maps):
        print("{source}: {message}".format_map(report.problems[0]), file=sys.stderr)
        return 1
    return 0


def _json(report: object) -> str:
    try:
        return to_json(report, indent=2, ensure_ascii=True).decode()  # many times faster
    except PydanticSerializationError:  # a path that is not Unicode
        return json.dumps(report, indent=2)


def _add_to_library(files: Sequence[str | Path], data_dir: Path) -> int:
    found: list[Kept] = []
    for file in map(str, files):
        problems: list[str] = []
        if Path(file).suffix.lower() == sheets.SUFFIX:
            try:
                found.append(Kept(sheet=sheets.load(Path(file)), source=Path(file).name))
            except StorageError as error:
                problems.append(_sheet_problem(error))
        else:
            result = read_file(file)
            found += map(kept_from, result.creatures)
            problems += map(problem_text, result.problems)
        for problem in problems:
            print(f"{file}: {problem}", file=sys.stderr)
    if not found:
        return 1
    try:
        added = store(Library(data_dir), ((kept.key, kept) for kept in found))
    except StorageError as error:
        print(library_problem(error), file=sys.stderr)
        return 1
    print(tally(added, len(found)))
    return 0


def _sheet_problem(error: StorageError) -> str:
    if isinstance(error, sheets.NotASheetError):
        return translate("Import", "This is not a sheet exported by Limiar.")
    return storage_problem(error)


class _Report:
    def __init__(self) -> None:
        self.creatures: list[dict[str, object]] = []
        self.maps: list[dict[str, object]] = []
        self.problems: list[dict[str, str]] = []

    def read(self, source: str) -> None:
        suffix = Path(source).suffix.lower()
        try:
            if suffix in UVTT_SUFFIXES:
                self._read_map(source)
            elif suffix == sheets.SUFFIX:
                self.creatures.append(exported(source, sheets.load(Path(source))))
            else:
                result = read_file(source)
                self.creatures += map(converted, result.creatures)
                for problem in result.problems:
                    self._complain(source, problem_text(problem))
        except MapError as error:
            self._complain(source, problem_text(Problem(source, error.kind, error.detail)))
        except StorageError as error:
            self._complain(source, _sheet_problem(error))

    def _read_map(self, source: str) -> None:
        found, picture, _ = read_map(Path(source))
        size = {"columns": found.columns, "rows": found.rows}
        self.maps.append(
            {
                "source": source,
                **size,
                "walls": found.walls,
                "doors": [door.wall for door in found.doors if door.kind != "window"],
                "windows": [door.wall for door in found.doors if door.kind == "window"],
                # As far as each reaches, which is the file's own range.
                "lights": [{"x": x, "y": y, "feet": 2 * feet} for x, y, feet in found.lights],
            }
        )
        if picture is None:
            self._complain(source, problem_text(Problem(source, "no_picture")))

    def _complain(self, source: str, message: str) -> None:
        self.problems.append({"source": source, "message": message})
