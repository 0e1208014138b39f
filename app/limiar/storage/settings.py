"""The GM's preferences."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints

from limiar.model.base import Frozen, Language
from limiar.storage import files
from limiar.storage.errors import StorageError, naming_failures

Units: TypeAlias = Literal["metric", "imperial"]
Paper: TypeAlias = Literal["a4", "letter"]
Framing: TypeAlias = Literal["fit", "follow", "free"]
_PathText: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[^\x00]+$")]
_Geometry: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]*$")]  # Qt's own, in hex
_Pixels: TypeAlias = Annotated[int, Field(ge=0, le=100_000)]

MAX_RECENT = 8
SMALLEST_CELL, LARGEST_CELL = 4, 200  # pixels a square, on the players' screen
TEXT_SIZES = (75, 100, 125, 150, 200)  # percent
_FILE, _SPARE, _DAMAGED = "settings.json", "settings.spare.json", "settings.damaged.json"


class PlayersView(Frozen):
    framing: Framing = "fit"
    cell: Annotated[int, Field(ge=SMALLEST_CELL, le=LARGEST_CELL)] = 64
    x: Annotated[float, Field(allow_inf_nan=False)] = 0  # of its middle, in squares
    y: Annotated[float, Field(allow_inf_nan=False)] = 0


class Settings(Frozen):
    """None means that the GM has not chosen."""

    language: Language | None = None
    theme: Literal["dark", "light"] = "dark"
    units: Units | None = None
    paper: Paper | None = None
    recent: tuple[_PathText, ...] = ()  # the latest first
    last_campaign: _PathText | None = None
    # Copies made when another program changed the open file, each with that file, until the GM chooses.
    rivals: dict[_PathText, _PathText] = Field(default_factory=dict)
    geometry: _Geometry = ""
    workspace: str | None = None
    panes: dict[str, tuple[_Pixels, ...]] = Field(default_factory=dict)  # by divider
    show_results: bool = True  # on the tokens, briefly
    hints_followed: frozenset[str] = frozenset()
    players_open: bool = False
    players_geometry: _Geometry = ""  # when it is a window
    players_display: str | None = None  # its name; empty for a window
    players_text: Annotated[int, Field(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    players_view: PlayersView = PlayersView.model_construct()

    def units_in(self, language: Language) -> Units:
        return self.units or ("metric" if language == "pt_BR" else "imperial")

    def after_opening(self, entry: str) -> Self:
        recent = tuple(dict.fromkeys((entry, *self.recent)))[:MAX_RECENT]
        return self.but(recent=recent, last_campaign=entry)


def load_settings(data_dir: Path, on_damage: Callable[[Path], object] = lambda _file: None) -> Settings:
    """Never fails: a value that cannot be understood takes its default, and the rest is kept.

    When that costs the way to the campaign, the spare copy stands in, and `on_damage` is called.
    """
    settings, whole = _read(data_dir / _FILE, Settings())
    if whole:
        return settings
    on_damage(data_dir / _FILE)
    spare, _ = _read(data_dir / _SPARE, Settings())
    return _read(data_dir / _FILE, spare)[0]


def save_settings(data_dir: Path, settings: Settings) -> None:
    with naming_failures(data_dir):
        data_dir.mkdir(parents=True, exist_ok=True)
    if not _read(data_dir / _FILE, settings)[1]:
        with suppress(OSError):
            shutil.copyfile(data_dir / _FILE, data_dir / _DAMAGED)
    _write(data_dir / _FILE, settings)


def save_spare(data_dir: Path, settings: Settings) -> None:
    with suppress(StorageError):  # The settings' own failure is the one to tell.
        if _read(data_dir / _SPARE, Settings())[0] != settings:
            _write(data_dir / _SPARE, settings)


def _read(path: Path, settings: Settings) -> tuple[Settings, bool]:
    """The file's values over `settings`, and whether its list of campaigns came through."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return settings, True
    except (OSError, ValueError, RecursionError):
        return settings, False
    if not isinstance(stored, dict):
        return settings, False
    whole = True
    for name in stored.keys() & Settings.model_fields.keys():
        try:
            settings = settings.edited(**{name: stored[name]})
        except ValueError:
            whole &= name not in ("recent", "last_campaign")
    return settings, whole


def _write(path: Path, settings: Settings) -> None:
    files.replace(path, [json.dumps(settings.model_dump(mode="json"), indent=2).encode(), b"\n"])
