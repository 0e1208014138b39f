# The folder build, for all three systems: python packaging/bootstrap.py build
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

ROOT = Path(SPECPATH).parent
SOURCE = ROOT / "app"
LINUX = sys.platform == "linux"

# Qt's plugins, by folder or by the start of the file name. PyInstaller would bring every one.
PLUGINS = (
    "iconengines/",
    "imageformats/qgif", "imageformats/qico", "imageformats/qjpeg", "imageformats/qsvg", "imageformats/qwebp",
    "platforms/qcocoa", "platforms/qoffscreen", "platforms/qwayland", "platforms/qwindows", "platforms/qxcb",
    "platforminputcontexts/compose", "platforminputcontexts/ibus",  # Dead keys: ã, é, ç.
    "platformthemes/qxdgdesktopportal",  # The desktop's own file dialog, without GTK.
    "printsupport/",
    "styles/",
    "wayland-decoration-client/", "wayland-shell-integration/xdg-shell",
)


def modules():
    """All of Limiar, since much of it is imported late."""
    for file in SOURCE.glob("limiar/**/*.py"):
        yield ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def wanted(name):
    path = Path(name)
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        return f"{path.parent.name}/{path.name.removeprefix('lib')}".startswith(PLUGINS)
    if "translations" in path.parts:
        return path.name in ("qtbase_pt_BR.qm", "qtbase_en.qm")
    return path.name != "opengl32sw.dll"  # Software OpenGL for Windows; widgets do not use it.


def orphans(binaries):
    """File names of the Linux libraries that only the dropped plugins needed."""
    libraries, needed = set(), set()
    for name, source, kind in binaries:
        if kind == "BINARY" and "/plugins/" not in name and not name.startswith("libpython"):
            libraries.add(Path(name).name)
        # The CUPS plugin uses the system's libcups, which every machine that can print has.
        elif kind != "SYMLINK" and "/printsupport/" not in name:
            needed.update(Path(library).name for library, _ in get_imports(source))
    return libraries - needed


analysis = Analysis(
    [str(ROOT / "packaging" / name) for name in ("launch_worker.py", "launch.py")],
    pathex=[str(SOURCE)],
    hiddenimports=list(modules()),
    datas=[
        (str(ROOT / "resources"), "limiar/shipped/resources"),
        (str(ROOT / "i18n" / "*.qm"), "limiar/shipped/i18n"),
        (str(ROOT / "LICENSE"), "."),
    ],
    excludes=[
        # Limiar makes no connections.
        "PySide6.QtNetwork", "ssl", "_ssl", "_hashlib",
        # Optional imports of pydantic and PySide6, which a development environment would satisfy.
        "hypothesis", "mypy", "numpy", "pydantic.mypy", "pytest", "rich", "setuptools",
        "readline", "tkinter",
    ],
)
binaries = [entry for entry in analysis.binaries if wanted(entry[0])]
unused = orphans(binaries) if LINUX else set()
files = [entry for entry in binaries + analysis.datas if wanted(entry[0]) and Path(entry[0]).name not in unused]
archive = PYZ(analysis.pure)
# PyInstaller's start-up hook for PySide6 loads Qt, so workers branch off before it.
scripts = sorted(analysis.scripts, key=lambda script: script[0] in ("pyi_rth_pyside6", "launch"))


def program(name, console):
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, upx=False)


if sys.platform == "win32":
    # A windowed program has no standard output there, and a console program opens a terminal.
    programs = [program("limiar", console=True), program("limiar-window", console=False)]
else:
    programs = [program("limiar", console=LINUX)]

# Python's own libraries often carry debugging symbols on Linux.
folder = COLLECT(*programs, files, name="limiar", strip=LINUX, upx=False)

if sys.platform == "darwin":
    BUNDLE(folder, name="Limiar.app", bundle_identifier="limiar")
