"""A picture's kind and size, from its header: what is too large or cut short is never decoded."""

import struct
from typing import NamedTuple

from limiar.importing.outcome import MAX_PIXELS, MapError

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA


class PictureFile(NamedTuple):
    content: bytes
    kind: str  # its usual suffix
    width: int
    height: int


def read_picture(content: bytes) -> PictureFile:
    """Raises MapError."""
    if content.startswith(b"\x89PNG\r\n\x1a\n"):
        kind, measure = "png", _png
    elif content.startswith(b"\xff\xd8\xff"):
        kind, measure = "jpg", _jpeg
    elif content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        kind, measure = "webp", _webp
    else:
        raise MapError("not_a_picture")
    try:
        width, height, whole = measure(content)
    except struct.error as error:
        raise MapError("picture_damaged") from error
    if max(width, height) > MAX_PIXELS:
        raise MapError("picture_too_large", f"{width} \N{MULTIPLICATION SIGN} {height}")
    if not (whole and width and height):
        raise MapError("picture_damaged")
    return PictureFile(content, kind, width, height)


def _png(content: bytes) -> tuple[int, int, bool]:
    width, height = struct.unpack_from(">II", content, 16)
    return width, height, content.rfind(b"IEND\xaeB`\x82") > 0


def _jpeg(content: bytes) -> tuple[int, int, bool]:
    at, width, height = 2, 0, 0
    while True:
        start, marker, length = struct.unpack_from(">BBH", content, at)
        if start != 0xFF or marker == _JPEG_SCAN:
            # Only past the headers, where a thumbnail has an end mark of its own.
            return width, height, marker == _JPEG_SCAN and content.rfind(b"\xff\xd9", at) > 0
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", content, at + 5)
        at += 1 if marker == 0xFF else 2 + length


def _webp(content: bytes) -> tuple[int, int, bool]:
    length, form = struct.unpack_from("<I4x4s", content, 4)
    whole = len(content) >= length + 8
    if form == b"VP8X":
        width, height = (int.from_bytes(n, "little") + 1 for n in struct.unpack_from("3s3s", content, 24))
    elif form == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (n & 0x3FFF for n in struct.unpack_from("<HH", content, 26))
    return width, height, whole
