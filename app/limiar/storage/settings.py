"""The GM's preferences, and the folder that holds them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, StringConstraints

from limiar.model.base import Frozen, Language
from limiar.storage import files
from limiar.storage.errors import naming_failures

Units: TypeAlias = Literal["metric", "imperial"]
Paper: TypeAlias = Literal["a4", "letter"]
Framing: TypeAlias = Literal["fit", "follow", "free"]
_PathText: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[^\x00]+$")]
_Geometry: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]*$")]  # Qt's own, in hex
_Pixels: TypeAlias = Annotated[int, Field(ge=0, le=100_000)]

MAX_RECENT = 8
SMALLEST_CELL, LARGEST_CELL = 4, 200  # pixels a square, on the players' screen
TEXT_SIZES = (75, 100, 125, 150, 200)  # percent
_FILE = "settings.json"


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
    geometry: _Geometry = ""
    workspace: str | None = None
    panes: dict[str, tuple[_Pixels, ...]] = Field(default_factory=dict)  # by divider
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


def default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path("Limiar", appauthor=False)


def load_settings(data_dir: Path) -> Settings:
    """Never fails: whatever cannot be understood takes its default, and the rest is kept."""
    try:
        stored = json.loads((data_dir / _FILE).read_bytes())
    except (OSError, ValueError, RecursionError):
        stored = None
    settings = Settings()
    for name in Settings.model_fields if isinstance(stored, dict) else ():
        with suppress(KeyError, ValueError):
            settings = settings.edited(**{name: stored[name]})
    return settings


def save_settings(data_dir: Path, settings: Settings) -> None:
    with naming_failures(data_dir):
        data_dir.mkdir(parents=True, exist_ok=True)
    files.replace(data_dir / _FILE, [json.dumps(settings.model_dump(), indent=2).encode(), b"\n"])
