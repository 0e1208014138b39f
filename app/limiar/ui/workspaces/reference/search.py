"""Finding entries by words of either language, blind to case and accents."""

import re
from functools import cache
from typing import get_args

from limiar.content.reference import Entry, chapter_of, entries
from limiar.model.base import Language
from limiar.text.articles import article
from limiar.text.language import fold, using_language
from limiar.ui.workspaces.reference.spells import is_spell, listed


def search(query: str) -> list[str]:
    """The ids of the entries in which every word of `query` starts a word, the closest matches first."""
    phrase = _words(query)
    wanted = [f" {word}" for word in phrase.split()]
    ranks: dict[str, tuple[bool, bool, int, bool]] = {}
    for entry_id, (names, scopes) in index().items():
        depth = next((n for n, text in enumerate(scopes) if all(word in text for word in wanted)), None)
        if wanted and depth is not None:
            starts = any(name.startswith(phrase) for name in names)
            ranks[entry_id] = (phrase not in names, is_spell(entry_id) and not starts, depth, not starts)
    return sorted(ranks, key=ranks.__getitem__)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


@cache
def index() -> dict[str, tuple[list[str], list[str]]]:
    """Of two that match alike, the rule comes before the spell."""
    rules = {entry.id: _indexed(entry) for entry in entries().values()}
    names = {key: [_words(each.name.en), _words(each.name.pt_BR)] for key, each in listed().items()}
    return rules | {key: (both, [" " + " ".join(both)]) for key, both in names.items()}


def _indexed(entry: Entry) -> tuple[list[str], list[str]]:
    """Its names; and ever wider texts to look in: the titles, then synonyms, summaries and all the rest."""
    versions = []
    for language in get_args(Language):
        with using_language(language):
            versions.append(article(entry.id))
    titles = [version.title for version in versions]
    named = [*titles, *entry.synonyms]
    chapter = chapter_of(entry.id).title
    summed_up = [*named, chapter.en, chapter.pt_BR, *(version.summary for version in versions)]
    body = [text for v in versions for texts in (v.paragraphs, v.rulings, *v.table) for text in texts]
    scopes = (titles, named, summed_up, summed_up + body)
    return [_words(name) for name in named], [" " + _words(" ".join(scope)) for scope in scopes]
