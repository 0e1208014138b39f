"""The current language, and text translated, searched and sorted in it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from limiar.model.base import Language, Text
from limiar.resources import TRANSLATIONS

_chosen: Language = "en"
_borrowed: ContextVar[Language | None] = ContextVar("borrowed_language", default=None)
_origins: dict[str, set[tuple[str, str, str | None]]] = {}  # of each translation shown so far
_Key = TypeVar("_Key")


def current_language() -> Language:
    return _borrowed.get() or _chosen


def other_language() -> Language:
    return "en" if current_language() == "pt_BR" else "pt_BR"


def system_language() -> Language:
    """Portuguese when the system's interface is in any Portuguese, otherwise English."""
    preferred = QLocale.system().uiLanguages()
    return "pt_BR" if preferred and preferred[0].startswith("pt") else "en"


def set_language(language: Language) -> None:
    """Choose the program's language, including that of Qt's own menus and dialogs."""
    global _chosen  # noqa: PLW0603 - an application has one language
    _chosen = language
    QLocale.setDefault(QLocale(language))
    if QCoreApplication.instance() is not None:
        QCoreApplication.removeTranslator(_qt_portuguese())
        if language == "pt_BR":
            QCoreApplication.installTranslator(_qt_portuguese())


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    """Word things in `language` for a moment, unseen by the window and by other threads."""
    token = _borrowed.set(language)
    try:
        yield
    finally:
        _borrowed.reset(token)


def translate(context: str, text: str, disambiguation: str | None = None, n: int = -1) -> str:
    """`text` in the current language, with `%n` replaced by the count `n`."""
    return _look_up(current_language(), context, text, disambiguation, n)


def both_wordings(shown: str) -> list[str]:
    """What a widget shows and, if `translate` gave that, the same in the other language. For searches."""
    origins = tuple(_origins.get(shown, ()))
    return [shown, *(_look_up(other_language(), *origin, -1) for origin in origins)]


def say(text: Text) -> str:
    """A model's text in the current language; what the GM typed is the same in both."""
    if isinstance(text, str):
        return text
    return text.pt_BR if current_language() == "pt_BR" else text.en


def fold(text: str) -> str:
    """A search key that is blind to case and accents."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))


def sort_key(text: str) -> tuple[str, str]:
    """Dictionary order in both languages: accents only break ties, and Goblin 2 precedes Goblin 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(text)), text.casefold()


def by_name(options: Iterable[tuple[_Key, str]]) -> list[tuple[_Key, str]]:
    """Keys and their names, in the names' dictionary order."""
    return sorted(options, key=lambda option: sort_key(option[1]))


@lru_cache(maxsize=8192)
def _look_up(language: Language, context: str, text: str, disambiguation: str | None, n: int) -> str:
    # Qt gives zero the singular in Portuguese, but Brazilians write "0 rodadas".
    found = _catalogue(language).translate(context, text, disambiguation, n or 2) or text
    _origins.setdefault(found, set()).add((context, text, disambiguation))
    return found.replace("%n", str(n)) if n >= 0 else found


@cache
def _catalogue(language: Language) -> QTranslator:
    translator = QTranslator()
    translator.load(str(TRANSLATIONS / f"limiar_{language}.qm"))
    return translator


@cache
def _qt_portuguese() -> QTranslator:
    translator = QTranslator()
    translator.load("qtbase_pt_BR", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator
