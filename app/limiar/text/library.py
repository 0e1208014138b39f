"""What happened to the library, in words, for the window and the command line."""

from limiar.storage.errors import StorageError
from limiar.storage.library import Added
from limiar.text.language import translate
from limiar.text.storage import storage_problem


def library_problem(error: StorageError) -> str:
    if error.cause != "damaged":
        return storage_problem(error)
    return translate(
        "Bestiary",
        "The library “{file}” is damaged ({detail}) and was left as it is. Move it away to start a new one.",
    ).format(file=error.path, detail=" ".join(str(error.detail).split())[:100])


def tally(added: Added, offered: int) -> str:
    new, updated = len(added.new), len(added.updated)
    sentences = (
        [translate("Bestiary", "%n new creature(s) in the library.", None, new)] if new or not updated else []
    )
    if updated:
        sentences.append(translate("Bestiary", "%n creature(s) updated.", None, updated))
    if known := offered - new - updated:
        sentences.append(translate("Bestiary", "%n was/were already there.", None, known))
    if added.backup:
        sentences.append(
            translate("Bestiary", "The earlier library is kept in “{file}”.").format(file=added.backup)
        )
    return " ".join(sentences)
