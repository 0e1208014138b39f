"""Storage errors and losses in words."""

from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale

from limiar.storage.errors import StorageError
from limiar.text.language import current_language, say, translate

if TYPE_CHECKING:
    from limiar.storage.salvage import Loss

_LOSSES_NAMED = 8


def storage_problem(error: StorageError) -> str:
    """One sentence that names the file and the cause."""
    if error.cause == "damaged" and isinstance(error.detail, int):
        sentence = translate("Storage", "“{file}” is damaged or cut short at line {detail}.")
    else:
        sentence = {
            "missing": translate("Storage", "“{file}” was not found."),
            "no_permission": translate("Storage", "Permission to use “{file}” was denied."),
            "not_a_campaign": translate("Storage", "“{file}” is not a Limiar campaign."),
            "damaged": translate("Storage", "“{file}” is damaged at {detail}."),
            "newer": translate(
                "Storage", "“{file}” comes from a newer Limiar (format {detail}): update Limiar to open it."
            ),
            "too_large": translate("Storage", "“{file}” is over the limit of {detail} MB for a campaign."),
            "disk_full": translate("Storage", "There is no room on the disk for “{file}”."),
            "locked": translate("Storage", "“{file}” is open in another Limiar window."),
            "expands": translate("Storage", "“{file}” would grow by more than {detail} MB when unpacked."),
            "bad_archive": translate(
                "Storage", "“{file}” is not a whole travel file: export or copy it again."
            ),
            "changed": translate(
                "Storage", "“{file}” was changed by another program, such as a sync client."
            ),
            "empty": translate(
                "Storage",
                "“{file}” is empty: put back a copy of it, or start a new library in the Bestiary.",
            ),
            "failed": translate("Storage", "“{file}” could not be used: {detail}."),
        }[error.cause]
    return sentence.format(file=error.path, detail=" ".join(str(error.detail).split())[:200])


def losses_text(losses: "list[Loss]") -> str:
    sentences = {
        "creature": translate("Storage", "The sheet of “{name}” was damaged, and is now blank."),
        "map": translate("Storage", "The map “{name}” was damaged, and is now blank."),
        "encounter": translate("Storage", "The encounter “{name}” was damaged, and was left out."),
        "log": translate("Storage", "Log entry {name} was damaged, and was left out."),
        "old_log": translate("Storage", "Log entries {name} were damaged, and were left out."),
        "pending": translate("Storage", "The action that was waiting for an answer was cancelled."),
    }
    told = [sentences[loss.part].format(name=say(loss.name)[:80]) for loss in losses[:_LOSSES_NAMED]]
    if len(losses) > _LOSSES_NAMED:
        told.append(
            translate("Storage", "Other damaged parts: {count}.").format(count=len(losses) - len(told))
        )
    return " ".join(told)


def lost_pages_text(names: list[str]) -> str:
    text = translate(
        "Storage", "These files of the old log are missing or damaged, and were left out: {names}."
    )
    return text.format(names=", ".join(names[:_LOSSES_NAMED]) + "…" * (len(names) > _LOSSES_NAMED))


def moment_text(moment: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale(current_language()).toString(local, "ddd, d MMM yyyy, HH:mm:ss")
