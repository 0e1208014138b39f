"""What the command line says."""

import sys

from limiar.cli.arguments import Mistake
from limiar.text.language import translate


def fail(message: str, code: int = 1) -> int:
    print("limiar:", *message.splitlines(), file=sys.stderr)
    return code


def mistake_text(mistake: Mistake) -> str:
    return {
        "unexpected": translate("Console", "The argument {name} was not expected here. See limiar --help."),
        "bad_value": translate("Console", "The value of {name} is missing or invalid. See limiar --help."),
        "missing": translate("Console", "This command needs {name}. See limiar --help."),
    }[mistake.kind].format(name=mistake.argument or translate("Console", "at least one file"))


def fault_text(error: Exception) -> str:
    return translate("Console", "Something went wrong ({error}).").format(error=repr(error))


def interrupted_text() -> str:
    return translate("Console", "Interrupted.")


def help_text() -> str:
    rows = [
        (translate("Console", "limiar [CAMPAIGN]"), translate("Console", "Open the window.")),
        (
            translate("Console", "limiar import FILE... [--json]"),
            translate("Console", "Import creatures. With --json, print them and store nothing."),
        ),
        (
            translate("Console", "limiar print FILE... --out X.pdf [--paper a4|letter]"),
            translate("Console", "Print the sheets in campaigns, exported sheets or importable files."),
        ),
        (
            "limiar print ... --what sheets|statblocks|blank|cards|rules",
            translate(
                "Console",
                "Sheets or the foes' stat blocks; with no file, a blank sheet, condition cards or the rules.",
            ),
        ),
        ("limiar print ... --what spells", translate("Console", "A card for each of the casters' spells.")),
        (
            "limiar print ... --current",
            translate("Console", "Show wounds, conditions and what has been spent."),
        ),
        (
            translate("Console", "limiar forecast --party FILE... --foes FILE... [--json]"),
            translate(
                "Console", "Play a fight many times and report how it goes. A file named twice counts twice."
            ),
        ),
        (
            "limiar forecast ... [--fights N] [--seed S] [--workers N]",
            translate(
                "Console", "How many fights (1000), the seed of their dice and how many processes play them."
            ),
        ),
        ("limiar --self-test", translate("Console", "Check that this installation works.")),
        ("limiar --version", translate("Console", "Show the version.")),
        ("--lang pt_BR|en", translate("Console", "With any command: the language of this run.")),
        (
            translate("Console", "--data-dir FOLDER"),
            translate("Console", "With any command: where settings and new campaigns are kept."),
        ),
    ]
    return "\n".join(f"{usage}\n    {meaning}" for usage, meaning in rows)
