"""Listing Qt's windows safely."""

import gc

from PySide6.QtWidgets import QApplication


def top_level_widgets():
    """A collection that starts while PySide wraps the list can delete a widget that is further down it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return QApplication.topLevelWidgets()
    finally:
        if collecting:
            gc.enable()
