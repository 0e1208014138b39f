"""Bytes to text."""

import re
from unicodedata import normalize

from limiar.importing.outcome import RefusedError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what Notepad and Excel write in English and Portuguese
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x1f\x7f](?:(?<=\x1b)\[[0-9;?]{0,40}[A-Za-z])?")


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A stat block has more digits and signs than the library's usual threshold allows of prose.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    # Nearly any bytes pass for ANSI, and one control character can make the library like it best.
    match = min(matches, key=lambda one: one.encoding == "cp1252", default=None)
    if match is None:
        raise RefusedError("not_text")
    return str(match)


def legible(text: str) -> str:
    """Without a terminal's colours and control characters, and with the accents that macOS keeps apart."""
    return normalize("NFC", _CONTROLS.sub("", text))
