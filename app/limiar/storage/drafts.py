"""The hidden file that a write fills before it takes its name, and clearing up after a killed one."""

import glob
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_NOTE = ".writing"
_data_dir: Path | None = None


def track(data_dir: Path) -> None:
    """Remove the drafts of killed runs, wherever they lie, and note this run's for the next."""
    global _data_dir  # noqa: PLW0603
    _data_dir = data_dir
    for note in data_dir.glob(f".*{_NOTE}"):
        with suppress(OSError, ValueError):
            with note.open("r+b") as file:
                _hold(file)
                draft = Path(os.fsdecode(file.read()))
            if draft.parent.is_dir():  # or its disk is unplugged, and a later run will find it
                note.unlink()
                if draft.name.endswith(f"{note.stem}.tmp"):
                    draft.unlink()


@contextmanager
def beside(target: Path) -> Iterator[Path]:
    """A free name, whose file is gone after the block."""
    writer = f".{os.getpid()}-{threading.get_native_id()}"
    draft = target.with_name(f".{target.name}{writer}.tmp")
    with ExitStack() as ending:
        if _data_dir is not None:
            note = _data_dir / f"{writer}{_NOTE}"
            ending.callback(_remove, note)
            with suppress(OSError):  # A full or absent data folder must not stop a save to another disk.
                file = ending.enter_context(note.open("wb", buffering=0))
                _hold(file)
                file.write(os.fsencode(draft))
        ending.callback(_remove, draft)
        yield draft


def sweep(target: Path) -> None:
    """For a file that nobody else is writing. A power cut may leave a draft without its note."""
    with suppress(OSError):
        for draft in target.parent.glob(f".{glob.escape(target.name)}.[0-9]*.tmp"):
            draft.unlink()


def _hold(note: BinaryIO) -> None:
    """Raises OSError while its writer lives. On Windows, deleting an open file does."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(note, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
