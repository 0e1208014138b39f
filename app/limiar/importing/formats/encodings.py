"""Bytes to text."""

from limiar.importing.outcome import RefusedError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Notepad and Excel write in English and Portuguese


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A stat block has more digits and signs than the library's usual threshold allows of prose.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise RefusedError("not_text")
    return str(match)
