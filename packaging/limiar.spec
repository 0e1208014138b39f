# The folder build, for all three systems: python packaging/bootstrap.py build
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

ROOT = Path(SPECPATH).parent
SOURCE = ROOT / "build"  # where compile_rules.py has put its copy
LINUX = sys.platform == "linux"

sys.path[:0] = [SPECPATH, str(SOURCE)]
import compile_rules
import licenses
from limiar import __version__

COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if line.startswith("Copyright"))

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
    hiddenimports=[*modules(), f"{compile_rules.LIBRARY}__mypyc"],
    datas=[
        (str(ROOT / "resources"), "limiar/shipped/resources"),
        (str(ROOT / "docs"), "limiar/shipped/docs"),
        (str(ROOT / "i18n" / "*.qm"), "limiar/shipped/i18n"),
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
texts = Path(workpath, "licenses")
licenses.gather(
    texts,
    modules=[name for name, _, _ in analysis.pure],
    binaries=[Path(source) for _, source, kind in files if kind == "BINARY"],
)
archive = PYZ(analysis.pure)
# PyInstaller's start-up hook for PySide6 loads Qt, so workers branch off before it.
scripts = sorted(analysis.scripts, key=lambda script: script[0] in ("pyi_rth_pyside6", "launch"))


def program(name, console, **details):
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, upx=False, **details)


def icon(suffix):
    """Rendered in another process, since Qt loaded into this one would change where libraries are found."""
    file = str(Path(workpath, f"limiar.{suffix}"))
    subprocess.run([sys.executable, ROOT / "packaging" / "app_icon.py", file], check=True)
    return file


def windows_version():
    """What Explorer and the Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "ProductName": "Limiar", "FileDescription": "Limiar", "LegalCopyright": COPYRIGHT,
        "ProductVersion": __version__, "FileVersion": __version__,
    }
    # 0409 and 04B0 (1033 and 1200) stand for English and Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])],
    )


def macos_documents():
    """What lets the Finder open a campaign or a travel file in Limiar."""
    kinds = {
        "app.limiar.campaign": ("limiar", "Limiar campaign"),
        "app.limiar.travel": ("limiar-travel", "Limiar travel file"),
    }
    return {
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": kind, "UTTypeDescription": name, "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for kind, (suffix, name) in kinds.items()
        ],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name, "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner",
                "LSItemContentTypes": [kind],
            }
            for kind, (_, name) in kinds.items()
        ],
    }


if sys.platform == "win32":
    details = {"icon": icon("ico"), "version": windows_version()}
    # A windowed program has no standard output there, and a console program opens a terminal.
    programs = [program("limiar", console=True, **details), program("limiar-window", console=False, **details)]
else:
    programs = [program("limiar", console=LINUX)]

# Python's own libraries often carry debugging symbols on Linux.
folder = COLLECT(*programs, files, Tree(str(texts), prefix="licenses"), name="limiar", strip=LINUX, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder, name="Limiar.app", bundle_identifier="app.limiar.Limiar", version=__version__, icon=icon("icns"),
        info_plist={
            "CFBundleVersion": __version__,
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": ["en", "pt-BR"],  # Or the system's own dialogs stay in English.
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
            "LSMinimumSystemVersion": "14.0",
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSPrincipalClass": "NSApplication",
            **macos_documents(),
        },
    )
