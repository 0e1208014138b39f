"""Wraps the bundle in dist/ as this system's packages, in dist/packages."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import app_icon
import licenses
from limiar import __version__

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
LINUX_LIMIT = 160_000_000
HDIUTIL_PAUSES = (5, 10, 20, 40)  # seconds: it says "Resource busy" while macOS scans the new volume


def linux(dist: Path, stage: Path, out: Path) -> None:
    folder = _staged(dist, stage)
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copyfile(app_icon.SVG, folder / "limiar.svg")
    (folder / "limiar.png").write_bytes(app_icon.png(256))
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"Unpacked: {size / 1e6:.1f} MB")
    if size > LINUX_LIMIT:
        sys.exit(f"The limit is {LINUX_LIMIT / 1e6:.0f} MB.")
    with tarfile.open(out / f"{_name('linux')}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_ownerless)


def windows(dist: Path, stage: Path, out: Path) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    compiler = shutil.which("iscc") or shutil.which("iscc", path=usual)
    if not compiler:
        sys.exit("The installer needs Inno Setup 6.3 or newer, with ISCC.exe on the PATH.")
    folder, icon = _staged(dist, stage), stage / "limiar.ico"
    shutil.make_archive(str(out / f"{_name('windows')}-portable"), "zip", stage, folder.name)
    icon.write_bytes(app_icon.ico())
    values = [f"/DVersion={__version__}", f"/DBundle={folder}", f"/DIcon={icon}"]
    output = [f"/O{out}", f"/F{_name('windows')}-setup"]
    subprocess.run([compiler, "/Q", *values, *output, HERE / "windows" / "limiar.iss"], check=True)


def macos(dist: Path, stage: Path, out: Path) -> None:
    # ditto keeps the links and attributes that the app's signature covers.
    subprocess.run(["ditto", dist / "Limiar.app", stage / "Limiar.app"], check=True)
    shutil.copytree(_licenses(dist), stage / "Licenses")
    (stage / "Applications").symlink_to("/Applications")
    options = ["-volname", f"Limiar {__version__}", "-fs", "HFS+", "-format", "UDZO", "-srcfolder"]
    command = ["hdiutil", "create", "-ov", *options, str(stage), str(out / f"{_name('macos')}.dmg")]
    for pause in HDIUTIL_PAUSES:
        if subprocess.run(command, check=False).returncode == 0:
            return
        time.sleep(pause)
    subprocess.run(command, check=True)


def _licenses(dist: Path) -> Path:
    return dist / "limiar" / "_internal" / "licenses"


def _staged(dist: Path, stage: Path) -> Path:
    """A copy of the bundle, with its licences in plain sight."""
    folder = stage / f"Limiar-{__version__}"
    shutil.copytree(dist / "limiar", folder, symlinks=True)
    (folder / "_internal" / "licenses").rename(folder / "licenses")
    return folder


def _name(system: str) -> str:
    return f"Limiar-{__version__}-{system}-{platform.machine().lower()}"


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def main(dist: Path = DIST, system: str = sys.platform) -> None:
    if (missing := _licenses(dist) / licenses.MISSING).exists():
        sys.exit(f"No licence was found for: {', '.join(missing.read_text(encoding='utf-8').splitlines())}")
    out = dist / "packages"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    with tempfile.TemporaryDirectory(dir=dist) as scratch:
        stage = Path(scratch, "stage")  # The scratch folder itself is readable only by its owner.
        stage.mkdir()
        {"linux": linux, "win32": windows, "darwin": macos}[system](dist, stage, out)
    for file in sorted(out.iterdir()):
        print(f"dist/packages/{file.name}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
