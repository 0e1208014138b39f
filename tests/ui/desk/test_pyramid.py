import subprocess
import sys

from PySide6.QtGui import QImage

# In a program of its own, since a deadlock with the interpreter held cannot be broken from inside.
BOTH_AT_ONCE = """
import sys
from pathlib import Path
from threading import Thread

from PySide6.QtGui import QImageReader

from limiar.ui.desk.pyramid import Pyramid

worker = Thread(target=lambda: [Pyramid(Path(sys.argv[1])) for _ in range(150)])
worker.start()
while worker.is_alive():
    QImageReader.imageFormat(sys.argv[1])
"""


def test_a_map_is_decoded_while_the_window_opens_pictures_of_its_own(tmp_path):
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(path := tmp_path / "map.png"))
    done = subprocess.run([sys.executable, "-c", BOTH_AT_ONCE, path], timeout=60, check=False)
    assert done.returncode == 0
