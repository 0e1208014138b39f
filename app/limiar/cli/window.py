"""`limiar [CAMPAIGN]`. The order of its imports is part of a quick start."""

import builtins
import gc
import os
from argparse import Namespace

from limiar.cli.arguments import data_dir


def main(options: Namespace) -> int:
    gc.disable()  # Starting makes no garbage worth looking for; the window turns this back on.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every installed package.
    _load_pyside()
    from limiar.ui.shell.launch import run

    return run(data_dir(options), options.campaign, options.lang)


def _load_pyside() -> None:
    """Without its import hook, which reads the source of every later module in search of `__feature__`."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
