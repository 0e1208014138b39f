"""The program's entry: its arguments, then a late import of the one command that they name."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from limiar import __version__
from limiar.cli import start, window
from limiar.cli.arguments import Mistake, data_dir, parse


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    options, mistake = parse(sys.argv[1:] if arguments is None else arguments)
    if options.version and not mistake:
        print(f"Limiar {__version__}")
        return 0
    if options.module == "window" and not (mistake or options.help):
        return window.main(options)
    with start.collecting_seldom():
        start.load_libraries()
        return _run_in_console(options, mistake)


def _run_in_console(options: Namespace, mistake: Mistake | None) -> int:
    from limiar.cli import console
    from limiar.ui.desk.preferences import Preferences

    preferences = Preferences(data_dir(options), options.lang)
    preferences.apply_wording()
    if mistake and not options.help:
        return console.fail(console.mistake_text(mistake), 2)
    try:
        if options.help:
            print(console.help_text(), flush=True)
            return 0
        return int(import_module(f"limiar.cli.{options.module}").main(options, preferences))
    except BrokenPipeError:  # its reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return console.fail(console.interrupted_text(), 130)
    except Exception as error:
        return console.fail(console.fault_text(error))


if __name__ == "__main__":
    sys.exit(main())
