"""Small pictures and Universal VTT files, made on the spot."""

import base64
import json

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter


def picture(width=400, height=300, kind="png", quality=-1, alpha=False):
    """Blue, but for its top left quarter, which is red."""
    image = QImage(width, height, QImage.Format.Format_ARGB32 if alpha else QImage.Format.Format_RGB32)
    image.fill(QColor(0, 0, 255, 128 if alpha else 255))
    with QPainter(image) as painter:
        painter.fillRect(QRect(0, 0, width // 2, height // 2), QColor(255, 0, 0))
    target = QBuffer()
    writer = QImageWriter(target, kind.encode())
    writer.setQuality(quality)
    assert writer.write(image)
    return target.data().data()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def cellar(**changes):
    """4 by 3 squares, cropped from a level at (10, 20)."""
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 10, "y": 20},
            "map_size": {"x": 4, "y": 3},
            "pixels_per_grid": 100,
        },
        "line_of_sight": [points((10, 20), (14, 20), (14, 20), (14, 23)), points((1, 1), (2, 1))],
        "objects_line_of_sight": [points((11.5, 21), (12, 21.25))],
        "portals": [
            {"bounds": points((12, 22), (13, 22)), "closed": True},
            {"bounds": points((11, 22), (11, 23)), "closed": False},
        ],
        "image": base64.b64encode(picture()).decode(),
        **changes,
    }


def written(folder, content, name="cellar.dd2vtt"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return folder / name
