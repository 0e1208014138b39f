"""The arguments of each command, apart from its code so that reading them imports nothing heavy."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

_WITHOUT_FILES = ("blank", "cards", "rules")


class Mistake(NamedTuple):
    """Argparse's own messages are only in English, so `console` words this."""

    kind: Literal["unexpected", "bad_value", "missing"]
    argument: str = ""  # empty for the files


def _window(parser: ArgumentParser) -> None:
    parser.add_argument("campaign", type=Path, nargs="?")


def _self_test(parser: ArgumentParser) -> None:
    parser.add_argument("--self-test", action="store_true")


def _import(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*")
    parser.add_argument("--json", action="store_true")


def _print(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--paper", choices=("a4", "letter"), type=str.lower)
    kinds = ("sheets", "statblocks", "spells", *_WITHOUT_FILES)
    parser.add_argument("--what", choices=kinds, type=str.lower, default="sheets")
    parser.add_argument("--current", action="store_true")


def _check_print(options: Namespace) -> Mistake | None:
    if options.what not in _WITHOUT_FILES:
        return _require_files(options) or _require(options, "out")
    if options.files or options.current:
        return Mistake("unexpected", options.files[0] if options.files else "--current")
    return _require(options, "out")


def _forecast(parser: ArgumentParser) -> None:
    for side in ("--party", "--foes"):
        parser.add_argument(side, type=Path, nargs="+", action="extend")
    for number in ("--fights", "--seed", "--workers"):
        parser.add_argument(number, type=int)
    parser.add_argument("--json", action="store_true")


def _require_files(options: Namespace) -> Mistake | None:
    return None if options.files else Mistake("missing")


def _require(options: Namespace, *names: str) -> Mistake | None:
    return next((Mistake("missing", f"--{name}") for name in names if not getattr(options, name)), None)


class _Command(NamedTuple):
    module: str  # in `limiar.cli`, with a `main`
    add_arguments: Callable[[ArgumentParser], None]
    check: Callable[[Namespace], Mistake | None] = lambda _: None


_WINDOW, _SELF_TEST = _Command("window", _window), _Command("self_test", _self_test)
_NAMED = {
    "import": _Command("importing", _import, _require_files),
    "print": _Command("printing", _print, _check_print),
    "forecast": _Command("forecast", _forecast, lambda options: _require(options, "party", "foes")),
}


def _parser(*commands: _Command, named: bool) -> ArgumentParser:
    parser = ArgumentParser(
        "limiar", add_help=False, allow_abbrev=False, exit_on_error=False, conflict_handler="resolve"
    )
    parser.add_argument("--lang", choices=("pt_BR", "en"))
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="store_true")
    if named:
        parser.add_argument("name", nargs="?")
    for command in commands:
        command.add_arguments(parser)
    return parser


def parse(arguments: Sequence[str]) -> tuple[Namespace, Mistake | None]:
    """After a mistake, the options still hold the language to report it in. `module` names the command.

    `add_subparsers` takes no option before its command, nor among its files. So a parser of all the
    options finds the command's name, and then the command's own parser reads everything.
    """
    options = Namespace(module="")
    try:
        _parser(_SELF_TEST, *_NAMED.values(), named=True).parse_known_intermixed_args(arguments, options)
    except ArgumentError as error:
        return options, Mistake("bad_value", error.argument_name or "")
    command = _NAMED.get(options.name) or (_SELF_TEST if options.self_test else _WINDOW)
    parser = _parser(command, named=options.name in _NAMED)
    options, left = parser.parse_known_intermixed_args(arguments, Namespace(module=command.module))
    extra = [word for word in left if word != "--"]
    return options, Mistake("unexpected", extra[0]) if extra else command.check(options)


def data_dir(options: Namespace) -> Path:
    from limiar.storage import data_folder, drafts

    folder = Path(options.data_dir or data_folder.default()).expanduser()
    if options.module != _SELF_TEST.module:
        drafts.track(folder)
    return folder
