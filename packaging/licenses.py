"""Gathers the licence of everything in the bundle, from what PyInstaller found."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Names what has no licence text. `package` refuses a bundle that holds it.
MISSING = "MISSING.txt"
# Their wheels carry no licence text, so resources/licenses does.
QT = ("PySide6_Essentials", "shiboken6")
# The loader of one and mypyc's runtime are in every bundle.
BUILT_IN = {"pyinstaller", "mypy"}
DEBIAN = Path("/usr/share")


def gather(folder: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    """Fills `folder` for these Python modules and the files that the binaries were copied from."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "resources" / "licenses", folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Limiar-MIT.txt")
    parts = _python() | _distributions(modules)
    if sys.platform == "linux":
        parts |= _system_libraries(binaries)
    for name, files in parts.items():
        (folder / name).mkdir()
        for file in files:
            shutil.copyfile(file, folder / name / file.name)
    if missing := [name for name, files in parts.items() if not files]:
        (folder / MISSING).write_text("\n".join(missing), encoding="utf-8")


def _python() -> dict[str, list[Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return {f"Python-{platform.python_version()}": _existing(place / "LICENSE.txt" for place in places)}


def _distributions(modules: Iterable[str]) -> dict[str, list[Path]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    parts = {}
    for found in map(metadata.distribution, sorted((names | BUILT_IN) - {"limiar"})):
        files = [file for file in found.files or () if file.parts[0].endswith(".dist-info")]
        texts = [file for file in files if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))]
        paths = [Path(file.locate()) for file in texts]
        if found.name in QT:
            paths = [ROOT / "resources" / "licenses" / "Qt.txt"]
        elif paths and any(file.suffix in (".so", ".pyd") for file in found.files or ()):
            # A bill of materials names the libraries that were compiled in, and their licences.
            paths += [Path(file.locate()) for file in files if "sboms" in file.parts]
        parts[f"{found.name}-{found.version}"] = paths
    return parts


def _system_libraries(binaries: Iterable[Path]) -> dict[str, list[Path]]:
    covered = [Path(sysconfig.get_path(name)).resolve() for name in ("platlib", "stdlib")]
    libraries = {
        binary.resolve().name
        for binary in binaries
        if not binary.name.startswith("libpython") and not any(map(binary.resolve().is_relative_to, covered))
    }
    owners = _debian_packages(libraries) if libraries and shutil.which("dpkg-query") else {}
    parts: dict[str, list[Path]] = {library: [] for library in libraries - owners.keys()}
    for package in owners.values():
        parts[package] = _existing([DEBIAN / "doc" / package / "copyright"])
    if owners:  # Debian's copyright files refer to these for the full texts.
        parts["common-licenses"] = sorted((DEBIAN / "common-licenses").iterdir())
    return parts


def _debian_packages(libraries: set[str]) -> dict[str, str]:
    # By name, since dpkg may know a file of /usr/lib as being in /lib. Each pattern costs a whole search.
    query = ["dpkg-query", "--search", "*/lib/*-linux-gnu/lib*.so*"]
    lines = subprocess.run(query, capture_output=True, encoding="utf-8", check=False).stdout.splitlines()
    return {Path(line).name: line.partition(":")[0] for line in lines if Path(line).name in libraries}


def _existing(files: Iterable[Path]) -> list[Path]:
    return [file for file in files if file.is_file()]
