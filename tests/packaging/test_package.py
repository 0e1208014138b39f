import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from PySide6.QtGui import QImageReader

import app_icon
import licenses
import package
from limiar import __version__

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux's tools")


@pytest.fixture
def dist(tmp_path):
    texts = tmp_path / "dist/limiar/_internal/licenses"
    texts.mkdir(parents=True)
    (texts / "Qt.txt").write_text("LGPL", encoding="utf-8")
    (tmp_path / "dist/limiar/limiar").write_bytes(b"program")
    return tmp_path / "dist"


@pytest.mark.parametrize(
    ("kind", "sizes"), [("ico", [16, 24, 32, 48, 64, 256]), ("icns", [32, 64, 128, 256, 512, 1024])]
)
def test_qt_reads_every_size_of_the_icon(tmp_path, kind, sizes):
    file = tmp_path / f"limiar.{kind}"
    file.write_bytes(getattr(app_icon, kind)())
    reader = QImageReader(str(file))
    images = [reader.read() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert sorted(image.width() for image in images) == sizes
    for image in images:
        assert image.pixelColor(image.width() // 2, image.height() * 3 // 4).name() == "#e8b44a"


@on_linux
def test_the_archive_adds_itself_to_the_menu_from_any_folder(dist, tmp_path):
    package.main(dist, "linux")
    (tmp_path / "Ação $5").mkdir()
    subprocess.run(["tar", "-xf", *(dist / "packages").iterdir()], cwd=tmp_path / "Ação $5", check=True)
    folder = tmp_path / "Ação $5" / f"Limiar-{__version__}"
    assert (folder / "licenses/Qt.txt").is_file()
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    lines = (tmp_path / "applications/limiar.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith("Exec")] == [
        rf'Exec="{tmp_path}/Ação \\$5/Limiar-{__version__}/limiar" %f'
    ]
    assert (tmp_path / "icons/hicolor/256x256/apps/limiar.png").is_file()


def test_an_archive_over_the_limit_is_refused(dist, monkeypatch):
    monkeypatch.setattr(package, "LINUX_LIMIT", 100)
    with pytest.raises(SystemExit, match="limit"):
        package.main(dist, "linux")


def test_windows_gets_a_zip_and_a_call_to_inno_setup(dist, monkeypatch):
    calls = []
    monkeypatch.setattr("platform.machine", lambda: "AMD64")
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("subprocess.run", lambda command, check: calls.append(command))
    package.main(dist, "win32")
    with zipfile.ZipFile(dist / f"packages/Limiar-{__version__}-windows-amd64-portable.zip") as archive:
        assert archive.read(f"Limiar-{__version__}/licenses/Qt.txt") == b"LGPL"
    [command] = calls
    assert f"/DVersion={__version__}" in command
    assert command[-1].is_file()


def test_licences_follow_the_bundled_modules(tmp_path, monkeypatch):
    # Of the build's environment, the tests' lacks PyInstaller.
    monkeypatch.setattr(licenses, "BUILT_IN", {"pytest"})
    licenses.gather(tmp_path, ["json", "pydantic.main", "PySide6.QtCore"], [])
    folders = {folder.name.partition("-")[0] for folder in tmp_path.iterdir() if folder.is_dir()}
    assert folders == {"libraries", "Python", "pydantic", "PySide6_Essentials", "pytest"}
    assert "MIT" in next(tmp_path.glob("pydantic-*/LICENSE")).read_text(encoding="utf-8")
    assert (tmp_path / "LGPL-3.0.txt").is_file()
    assert not (tmp_path / licenses.MISSING).exists()


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="Needs Debian's list of files")
def test_a_library_of_unknown_licence_stops_the_package(dist, monkeypatch):
    monkeypatch.setattr(licenses, "BUILT_IN", {"pytest"})
    texts = dist / "limiar/_internal/licenses"
    licenses.gather(texts, [], [next(Path("/usr/lib").glob("*/libz.so.1")), dist / "libstray.so.1"])
    assert (texts / "zlib1g/copyright").is_file()
    with pytest.raises(SystemExit, match=r"for: libstray\.so\.1$"):
        package.main(dist, "linux")


@pytest.mark.parametrize("busy", [2, 99])
def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(dist, tmp_path, monkeypatch, busy):
    calls = []

    def run(command, check):
        calls.append(command[0])
        done = subprocess.CompletedProcess(command, int(0 < calls.count("hdiutil") <= busy))
        if check:
            done.check_returncode()
        return done

    (dist / "Limiar.app").mkdir()
    monkeypatch.setattr("subprocess.run", run)
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    monkeypatch.setattr(Path, "symlink_to", lambda *_arguments: None)  # Windows asks for a privilege.
    with pytest.raises(subprocess.CalledProcessError) if busy == 99 else nullcontext():
        package.main(dist, "darwin")
    assert calls.count("hdiutil") == min(busy + 1, 5)
