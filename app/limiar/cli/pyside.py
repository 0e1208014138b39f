"""Loading PySide without its import hook."""

import builtins


def load() -> None:
    """The hook reads the source of every later module, looking for a `__feature__` that Limiar never uses."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
