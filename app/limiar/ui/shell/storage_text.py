"""Storage errors in words."""

from limiar.storage.errors import StorageError
from limiar.ui.text.language import translate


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
            "failed": translate("Storage", "“{file}” could not be used: {detail}."),
        }[error.cause]
    return sentence.format(file=error.path, detail=" ".join(str(error.detail).split())[:200])
