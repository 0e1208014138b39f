"""Where settings, the library and new campaigns are kept by default."""

import shutil
import sys
from pathlib import Path

import platformdirs

from limiar.storage.errors import StorageError
from limiar.storage.settings import load_settings, save_settings

_NAME = "Limiar"
_IN_STORE_PYTHONS = f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{_NAME}"


def default(system: str = sys.platform) -> Path:
    usual = platformdirs.user_data_path(_NAME, appauthor=False)
    if system != "win32":
        return usual
    # Microsoft Store Python redirects all of AppData to a folder that its uninstaller clears.
    safe = Path.home() / "Saved Games" / _NAME
    if safe.exists() or not (earlier := _in_app_data(usual)):
        return safe
    try:
        _gather(earlier, usual, safe)
    except (OSError, StorageError):  # The campaigns must still open, and the next start tries again.
        return safe if safe.exists() else earlier[0]
    return safe


def _in_app_data(usual: Path) -> list[Path]:
    """The folders of Limiar 0.1 and 0.2, the last used first. Each Store Python had its own."""
    found = {each.resolve() for each in (usual, *usual.parent.glob(_IN_STORE_PYTHONS)) if each.is_dir()}
    return sorted(found, key=_last_used, reverse=True)


def _last_used(folder: Path) -> float:
    return max((each.lstat().st_mtime for each in folder.glob("campaigns/*.limiar")), default=0)


def _gather(earlier: list[Path], usual: Path, safe: Path) -> None:
    """Copies them, all or nothing. The first becomes the data folder, and the rest go into its campaigns."""
    stage = safe.with_name(f".{_NAME}.tmp")
    places = {old: Path("campaigns", f"Limiar {n + 1}") if n else Path() for n, old in enumerate(earlier)}
    shutil.rmtree(stage, ignore_errors=True)
    for old, place in places.items():
        shutil.copytree(old, stage / place, ignore=shutil.ignore_patterns(".*.lock"))

    def moved(entry: str, place: Path) -> str:
        # Under redirection even a campaign inside the data folder was noted by its full path.
        for old, new in ({usual: place} | places).items():
            if Path(entry).is_relative_to(old):
                return str(new / Path(entry).relative_to(old))
        return str(place / entry)

    recent = [moved(each, place) for old, place in places.items() for each in load_settings(old).recent]
    settings = load_settings(stage).but(recent=(), last_campaign=None)
    for entry in reversed(recent):
        settings = settings.after_opening(entry)
    save_settings(stage, settings)
    stage.rename(safe)
