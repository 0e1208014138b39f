"""What the program holds in memory besides the campaign, its undo history and caches of a fixed size."""

import ctypes
import functools
import gc
import importlib
import inspect
import linecache
import pkgutil
import platform
import sys
from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QLayout, QLayoutItem
from shiboken6 import createdByPython, getAllValidWrappers

import limiar
from flows.walk_hand import family
from limiar.content import spells
from limiar.geometry import paths
from limiar.model.base import Frozen
from limiar.rules.caching import Cache
from limiar.rules.stats.derivation import forget_profiles
from limiar.text import language
from limiar.ui.grid.layers.backdrop import Backdrop
from limiar.ui.grid.layers.fog import FogLayer
from limiar.ui.kit.layouts import FlowLayout
from windows import top_level_widgets

_LRU = type(functools.cache(int))
_LATE = (
    "bbcode",
    "charset_normalizer",
    "email.parser",
    "markdown_it",
    "python_calamine",
    "selectolax.lexbor",
    "yaml",
)


class Census(NamedTuple):
    qt: Counter  # live Qt objects, by class
    python: Counter  # objects that the collector tracks, by type
    blocks: int  # of Python's allocator, which also has the strings and numbers
    heap: int  # KiB from malloc, with Qt's pictures and connections, less `_frames`; 0 without glibc

    def __str__(self):
        return f"{self.qt.total()} Qt objects, {self.blocks} Python blocks, {self.heap} KiB of heap"


class Slack(NamedTuple):
    """How far two censuses may differ."""

    of_a_qt_class: int
    of_a_python_type: int
    blocks: int
    heap: int


# Tabs, tools, the players' window and Qt's fonts come at their first use, and stay.
SLACK = Slack(of_a_qt_class=50, of_a_python_type=500, blocks=8000, heap=6000)


def warm_up():
    """Pay now for what the program puts off until it is first needed."""
    for module in pkgutil.walk_packages(limiar.__path__, "limiar."):
        for each in list(vars(importlib.import_module(module.name)).values()):
            if type(each) is _LRU and not inspect.signature(each).parameters:
                each()  # It reads a shipped file, once.
    for key in spells.listings():
        spells.spell(key)
    for library in _LATE:
        importlib.import_module(library)
    models = [Frozen]
    for model in models:
        model.model_rebuild()
        models += model.__subclasses__()


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _is_foreign(cache):
    """The guesser of encodings keeps a record of each letter that it has met."""
    return cache.__module__.startswith("charset_normalizer")


def _is_shipped(cache):
    """Each spell of each class and each summoned creature is built at its first use, and kept."""
    return cache.__module__.startswith("limiar.content") and inspect.signature(cache).parameters


def _empty_caches():
    forget_profiles()
    paths._dead_ends.clear()  # the last 32, each with its walls
    for each in gc.get_objects():
        if type(each) is Cache:
            each.clear()
        elif type(each) is _LRU and (each.cache_info().maxsize or _is_foreign(each) or _is_shipped(each)):
            each.cache_clear()
        elif type(each) is Backdrop:
            each._sharp = []  # the tiles of one screenful
        elif type(each) is FogLayer:
            each._tiles.clear()  # emptied when it is full
    language._origins.clear()  # at most an entry for each translation
    QPixmapCache.clear()
    for timer in QApplication.instance().children():
        if timer.objectName() == "sweeping" and timer.isActive():
            timer.timeout.emit()  # Hours of play pass here in minutes.


def _frames():
    """KiB in the pixels of windows. A menu or a list that has been opened keeps its own while it lives."""
    stores = (each.backingStore() for each in top_level_widgets() if each.windowHandle())
    sizes = (each.size() for each in stores if each)
    return sum(4 * each.width() * each.height() for each in sizes if each.isValid()) // 1024


def census():
    linecache.clearcache()  # A fault that was told leaves its sources and its frames.
    sys.last_value = sys.last_traceback = None
    for _ in range(2):  # Each side lets go of some of the other's.
        settle()
        _empty_caches()  # after settling, whose painting fills them
        gc.collect()
    roots = [QApplication.instance(), *(w for w in top_level_widgets() if w.parent() is None)]
    qt = Counter(type(each).__name__ for root in roots for each in (root, *family(root)))
    python = Counter(type(each).__name__ for each in gc.get_objects())
    return Census(qt, python, sys.getallocatedblocks(), (heap := _heap()) and heap - _frames())


def stray_layout_items():
    """How many wrappers of layout items would dangle if Qt deleted the item.

    One that Python made is told of its end, and a FlowLayout drops its own.
    """
    gc.collect()
    own = {id(item) for each in gc.get_objects() if type(each) is FlowLayout for item in each._items}
    items = (each for each in getAllValidWrappers() if isinstance(each, QLayoutItem))
    return sum(not (isinstance(each, QLayout) or createdByPython(each) or id(each) in own) for each in items)


def growth(before, after, slack=SLACK):
    """What grew by more than its slack, in words."""
    grown = [(n, f"live {name}", slack.of_a_qt_class) for name, n in (after.qt - before.qt).items()]
    grown += [
        (n, f"Python {name}", slack.of_a_python_type) for name, n in (after.python - before.python).items()
    ]
    grown += [(after.blocks - before.blocks, "Python blocks", slack.blocks)]
    grown += [(after.heap - before.heap, "KiB of heap", slack.heap)]
    return [f"{n} more {what}" for n, what, allowed in grown if n > allowed]


class _MallocInfo(ctypes.Structure):
    _fields_ = (("counts", ctypes.c_size_t * 10),)


def _heap():
    if platform.libc_ver()[0] != "glibc":
        return 0
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = _MallocInfo
    counts = mallinfo2().counts
    return (counts[4] + counts[7]) // 1024  # hblkhd and uordblks: mapped blocks, and the rest
