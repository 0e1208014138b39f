"""Copies Limiar to build/limiar, and there compiles with mypyc what a forecast spends its time in.

The packages are made from that copy. Needs a C compiler.

Compiled code differs in two ways. It checks annotations as it runs, so a list is refused for a tuple.
And it works a generator expression out in full, unless that is given straight to `next`, `any` or `all`.
"""

import os
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
LIBRARY = "limiar_rules"  # mypyc adds "__mypyc"; each module is a small stub that loads it
FOLDERS = ("forecast", "geometry", "rules")
# What a simulated fight seldom or never runs would only make the build slower.
PLAIN = (
    "forecast/batches", "forecast/suggestion", "forecast/summary", "forecast/tally", "forecast/unplayed",
    "forecast/variants", "geometry/fog", "geometry/seams", "geometry/vision", "rules/campaign",
    "rules/combat/decks", "rules/field/fog", "rules/field/maps", "rules/health/effect_commands",
    "rules/health/roster", "rules/replay", "rules/turns/loot", "rules/turns/rest",
)  # fmt: skip
_MYPY = """
[mypy]
plugins = pydantic.mypy
follow_imports = silent
"""


def sources(package: Path) -> list[Path]:
    files = (file for folder in FOLDERS for file in sorted((package / folder).rglob("[!_]*.py")))
    return [
        file
        for file in files
        if not any(file.with_suffix("").is_relative_to(package / name) for name in PLAIN)
    ]


def main() -> None:
    from mypyc.build import mypycify
    from setuptools import setup  # type: ignore[import-untyped]

    BUILD.mkdir(exist_ok=True)
    os.chdir(BUILD)
    package = Path("limiar")
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(ROOT / "app" / package, package, ignore=shutil.ignore_patterns("__pycache__"))
    Path("mypy.ini").write_text(_MYPY, encoding="utf-8")
    # Most of the time goes to Python's own functions, so a higher level only compiles more slowly.
    extensions = mypycify(
        list(map(str, sources(package))), opt_level="1", debug_level="0", group_name=LIBRARY, target_dir="c"
    )
    for extension in extensions if sys.platform != "win32" else ():
        extension.extra_compile_args.append("-ffp-contract=off")  # round as the interpreter does
    arguments = ["--quiet", "build_ext", "--build-lib", ".", "--build-temp", "objects", "--force"]
    setup(name="limiar", packages=[], ext_modules=extensions, script_args=arguments)


if __name__ == "__main__":
    main()
