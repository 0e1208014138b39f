"""From a file to a map: a Universal VTT export, or a bare picture."""

from pathlib import Path
from typing import NamedTuple

from limiar.importing.outcome import MAX_MAP_MEGABYTES, MapError
from limiar.importing.pictures import PictureFile, read_picture
from limiar.importing.uvtt import read_uvtt
from limiar.model.maps import Map

UVTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
MAP_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
# All that Qt reads on some system. The rest are fit for a portrait, though not for a map.
PICTURE_SUFFIXES = (
    *MAP_PICTURE_SUFFIXES, ".bmp", ".cur", ".gif", ".heic", ".heif", ".icns", ".ico", ".jp2", ".pbm", ".pgm",
    ".ppm", ".svg", ".svgz", ".tga", ".tif", ".tiff", ".wbmp", ".xbm", ".xpm",
)  # fmt: skip


class ImportedMap(NamedTuple):
    map: Map  # with no `picture`, which is named only once it is stored
    picture: PictureFile | None
    square: float | None  # pixels; None while the picture has yet to be aligned


def read_map(path: Path) -> ImportedMap:
    """Raises MapError."""
    try:
        if path.stat().st_size > MAX_MAP_MEGABYTES * 1_000_000:
            raise MapError("map_too_heavy")
        content = path.read_bytes() if path.is_file() else b""
    except FileNotFoundError as error:
        raise MapError("not_found") from error
    except OSError as error:
        raise MapError("unreadable", error.strerror or "") from error
    name = path.stem.encode(errors="replace").decode()
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return ImportedMap(Map(name=name), read_picture(content), None)
    return ImportedMap(*read_uvtt(content, name))
