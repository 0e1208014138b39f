"""Runs, tests, lints, builds, packages or benchmarks Limiar in an environment of its own. Needs Python 3.11+.

usage: python packaging/bootstrap.py COMMAND [ARGUMENT...]

  run     open Limiar; arguments go to `limiar`
  test    run the tests; arguments go to pytest
  lint    ruff, mypy, the layer contracts and the translations; arguments go to `ruff check`
  build   make the folder dist/limiar, with a C compiler; arguments go to PyInstaller
  package build, then make this system's packages in dist/packages; arguments go to PyInstaller
  bench   measure speed; arguments go to the benchmark

The environment is .venv, or the folder that LIMIAR_VENV names.
"""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import linux_libraries

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "pins.txt"
TRANSLATIONS = str(ROOT / "packaging" / "translations.py")
# The dependency group of pyproject.toml that each command needs, besides Limiar's own dependencies.
GROUPS = {"run": None, "test": "test", "lint": "lint", "build": "build", "package": "build", "bench": "test"}


def steps(command: str, arguments: list[str]) -> list[list[str]]:
    """The arguments of each run of the environment's Python."""
    bundle = ["-m", "PyInstaller", "--noconfirm", "--workpath", "build/bundle", *arguments]
    build = [["packaging/compile_rules.py"], [*bundle, "packaging/limiar.spec"]]
    return {
        "run": [["-m", "limiar", *arguments]],
        "test": [["-m", "pytest", *arguments]],
        "lint": [
            ["-m", "ruff", "check", *arguments],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as main; main()", "--no-logo"],
            [TRANSLATIONS, "check"],
        ],
        "build": build,
        "package": [*build, ["packaging/package.py"]],
        "bench": [["tests/benchmarks/run.py", *arguments]],
    }[command]


def requirements(command: str) -> list[str]:
    import tomllib  # Late, so that an older Python reaches the message in `main`.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return [*project["project"]["dependencies"], *project["dependency-groups"].get(GROUPS[command], [])]


def prepare(folder: Path, wanted: list[str]) -> Path:
    """Makes the environment, installs what it lacks and returns its Python."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # The pins and requirements that pip has met. A run that was cut short leaves them out.
    record = folder / "limiar-installed.txt"
    if not (python.exists() and record.exists()):
        _create(folder)
        record.write_text("", encoding="utf-8")
    installed = set(record.read_text(encoding="utf-8").splitlines())
    pins = set(PINS.read_text(encoding="utf-8").splitlines())
    if not installed.issuperset(pins):
        installed = pins  # New pins: every requirement has to be met again.
    if not installed.issuperset(wanted):
        print(f"Installing into {folder}", file=sys.stderr)
        pip = ["-m", "pip", "install", "--disable-pip-version-check", "--constraint", str(PINS)]
        # Standard output belongs to the command: `run import --json` must print only JSON.
        if subprocess.call([python, *pip, *wanted], stdout=sys.stderr):
            sys.exit("pip could not install the dependencies; its reason is above.")
        record.write_text("\n".join(sorted(installed.union(wanted))), encoding="utf-8")
    return python


def _create(folder: Path) -> None:
    if subprocess.call([sys.executable, "-m", "venv", folder], stdout=sys.stderr):
        sys.exit(f"Could not make {folder}. On Debian and Ubuntu: sudo apt-get install python3-venv")


def _point_at_checkout(folder: Path) -> None:
    """Lets the environment import `limiar` from this checkout, wherever that has moved to."""
    # Python reads the file in the system's encoding, so the path is spelled in ASCII.
    line = f"import sys; sys.path.append({str(ROOT / 'app')!a})\n"
    for packages in folder.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"):
        (packages / "limiar.pth").write_text(line, encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Limiar needs Python 3.11 or newer.")
    if not arguments or arguments[0] not in GROUPS:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    command, *rest = arguments
    folder = Path(os.environ.get("LIMIAR_VENV") or ROOT / ".venv").resolve()
    if sys.platform == "linux":
        linux_libraries.ensure()
    python = prepare(folder, requirements(command))
    _point_at_checkout(folder)
    if status := subprocess.call([python, TRANSLATIONS, "compile"]):
        return status
    # File names given to Limiar are relative to where the user stands.
    where = None if command == "run" else ROOT
    statuses: Iterable[int] = (subprocess.call([python, *step], cwd=where) for step in steps(command, rest))
    if command == "lint":  # Every check reports; other commands stop at their first failure.
        statuses = list(statuses)
    return next((status for status in statuses if status), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
