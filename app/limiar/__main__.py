"""The command line: arguments, then a late import of what the command needs."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from limiar import __version__

if TYPE_CHECKING:
    from limiar.cli.console import Mistake

_Wrong: TypeAlias = "tuple[Mistake, str] | None"
_OPTIONS = {
    "window": (),
    "self-test": ("self_test",),
    "import": ("json",),
    "print": ("out", "paper", "what", "current"),
    "forecast": ("party", "foes", "fights", "seed", "workers", "json"),
}
_WITHOUT_FILES = ("blank", "cards", "rules")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    options, wrong = _parse(sys.argv[1:] if arguments is None else arguments)
    if options.version and not wrong:
        print(f"Limiar {__version__}")
        return 0
    if options.command == "window" and not (wrong or options.help):
        return _run_window(options)
    return _run_in_console(options, wrong)


def _parse(arguments: Sequence[str]) -> tuple[argparse.Namespace, _Wrong]:
    # One parser for all commands, so that options go anywhere; its own messages are only in English.
    parser = argparse.ArgumentParser("limiar", add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--lang", choices=("pt_BR", "en"))
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--paper", choices=("a4", "letter"), type=str.lower)
    parser.add_argument("--what", choices=("sheets", "statblocks", *_WITHOUT_FILES), type=str.lower)
    parser.add_argument("-h", "--help", action="store_true")
    for flag in ("--json", "--current", "--self-test", "--version"):
        parser.add_argument(flag, action="store_true", default=None)
    for side in ("--party", "--foes"):
        parser.add_argument(side, type=Path, nargs="+", action="extend")
    for number in ("--fights", "--seed", "--workers"):
        parser.add_argument(number, type=int)
    parser.add_argument("words", nargs="*")
    options = argparse.Namespace(command="")
    try:
        _, extra = parser.parse_known_intermixed_args(arguments, options)
    except argparse.ArgumentError as error:
        return options, ("bad_value", error.argument_name or "")
    if options.words and options.words[0] in ("import", "print", "forecast"):
        options.command = options.words.pop(0)
    else:
        options.command = "self-test" if options.self_test else "window"
    options.files = [Path(word) for word in options.words]
    return options, ("unexpected", extra[0]) if extra else _mistake(options)


def _mistake(options: argparse.Namespace) -> _Wrong:
    for name in (name for names in _OPTIONS.values() for name in names):
        if getattr(options, name) is not None and name not in _OPTIONS[options.command]:
            return "unexpected", "--" + name.replace("_", "-")
    if options.command == "forecast" and not (options.party and options.foes):
        return "missing", "--foes" if options.party else "--party"
    most = {"window": 1, "self-test": 0, "forecast": 0}.get(options.command)
    if most is not None:
        return ("unexpected", options.words[most]) if len(options.words) > most else None
    if options.what in _WITHOUT_FILES:
        if options.words or options.current:
            return "unexpected", options.words[0] if options.words else "--current"
    elif not options.words:
        return "missing", ""
    return ("missing", "--out") if options.command == "print" and not options.out else None


def _data_dir(options: argparse.Namespace) -> Path:
    from limiar.storage import data_folder, drafts

    folder = Path(options.data_dir or data_folder.default()).expanduser()
    if options.command != "self-test":
        drafts.track(folder)
    return folder


def _run_window(options: argparse.Namespace) -> int:
    gc.disable()  # Starting makes no garbage worth looking for; the window turns this back on.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every installed package.
    from limiar.cli import pyside

    pyside.load()
    from limiar.ui.shell.launch import run

    return run(_data_dir(options), options.files[0] if options.files else None, options.lang)


def _run_in_console(options: argparse.Namespace, wrong: _Wrong) -> int:
    from limiar.cli import console
    from limiar.ui.desk.preferences import Preferences

    preferences = Preferences(_data_dir(options), options.lang)
    preferences.apply_wording()
    if options.help:
        print(console.help_text())
        return 0
    if wrong:
        return console.fail(console.mistake_text(*wrong), 2)
    try:
        if options.command == "import":
            from limiar.cli import importing

            return importing.run(options.words, bool(options.json), preferences.data_dir)
        if options.command == "print":
            from limiar.cli import printing

            paper = options.paper or preferences.settings.paper
            current = bool(options.current)
            return printing.run(options.files, options.out, paper, options.what or "sheets", current)
        if options.command == "forecast":
            from limiar.cli import forecast

            files = (options.party, options.foes)
            return forecast.run(
                *files, options.fights, options.seed, options.workers, as_json=bool(options.json)
            )
        from limiar.cli import self_test

        return self_test.run()
    except KeyboardInterrupt:
        return console.fail(console.interrupted_text(), 130)
    except Exception as error:
        return console.fail(console.fault_text(error))


if __name__ == "__main__":
    sys.exit(main())
