"""What makes every command start quickly. The order of imports is part of it."""

import atexit
import builtins
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = 1_000_000  # new objects between collections


def load_libraries() -> None:
    """PySide comes without its import hook, which reads every later module in search of `__feature__`."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every installed package.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """A command keeps most of what it makes until it exits, when there is no need to look for garbage."""
    usual = gc.get_threshold()
    gc.set_threshold(_SELDOM)
    atexit.register(gc.freeze)
    try:
        yield
    finally:
        gc.freeze()  # with the next line, it ages all at once what would otherwise be collected now
        gc.unfreeze()
        gc.set_threshold(*usual)
