"""Importing into a library that may hold the creature already, as an earlier reader made it."""

from collections.abc import Iterable

from limiar.importing import plain_text, read_text
from limiar.importing.rereading import read_again
from limiar.storage.library import Added, Kept, Library, source_key
from limiar.ui.desk.library_entry import confirmed, kept_from


def store(library: Library, creatures: Iterable[tuple[str, Kept]]) -> Added:
    """Raises StorageError."""
    return library.add(creatures, former_keys(library), _updated)


def former_keys(library: Library) -> dict[str, str]:
    """The keys under which Limiar 0.2 kept its imports, by the keys that their sources have now."""
    return {source_key(plain_text(text)): key for key, text in library.unkeyed_imports()}


def _updated(old: Kept, new: Kept) -> Kept:
    """In the library the GM can only rename a creature and decline its abilities, and both stay."""
    if not new.printed:
        return old.but(sheet=new.sheet.but(name=old.sheet.name))
    if old.declined:  # The command line asks nothing, so its proposals are still open.
        new = confirmed(new, old.declined)
    # Limiar 0.2 did not note a renaming, so any of its names may be the GM's.
    if not new.renamed and (old.renamed or (old.sheet.source is None and not _is_nameless(old))):
        warnings = tuple(each for each in new.warnings if each[0] != "no_name")
        new = new.but(sheet=new.sheet.but(name=old.sheet.name), warnings=warnings, renamed=True)
    return new.but(source=new.source or old.source)


def reread(old: Kept) -> Kept:
    """An import is made anew. A sheet that was saved from a campaign may have been edited, and only gains."""
    creatures = read_text(old.sheet.source_text).creatures if old.printed else ()
    if len(creatures) != 1:
        return old.but(sheet=read_again(old.sheet))
    new = kept_from(creatures[0])
    if _is_nameless(new):  # It was named after its file.
        new = new.but(sheet=new.sheet.but(name=old.sheet.name))
    return _updated(old, new)


def _is_nameless(kept: Kept) -> bool:
    return any(kind == "no_name" for kind, _, _ in kept.warnings)
