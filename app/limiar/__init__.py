"""Limiar: Pathfinder 1e fights under Bastet's "Combate Avançado" house rules."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"

if TYPE_CHECKING:
    from limiar.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line starts without the rules.
        if name[0].isupper() or name in ("__all__", "build_sheet", "read_sheets"):
            return getattr(import_module("limiar.api"), name)
        raise AttributeError(name)
