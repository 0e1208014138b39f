"""Renders the program's icon in each system's format.

usage: python packaging/app_icon.py FILE.ico|FILE.icns
"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

SVG = Path(__file__).resolve().parent.parent / "resources" / "icons" / "limiar.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(reader.read()):
        sys.exit(f"Could not render {SVG}: {reader.errorString()}")
    return bytes(buffer.data().data())


# Both formats are a list of PNG files. Qt's own writers store only one size.
def ico() -> bytes:
    images = {size: png(size) for size in ICO_SIZES}
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_SIZES.items()))


if __name__ == "__main__":
    file = Path(sys.argv[1])
    file.write_bytes({".ico": ico, ".icns": icns}[file.suffix]())
