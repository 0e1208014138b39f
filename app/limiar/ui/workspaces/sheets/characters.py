"""Players' characters out of another program's file, with what the GM should know of them."""

from pathlib import Path
from typing import NamedTuple

from limiar.content.building.guesses import followed_guesses
from limiar.importing import read_each
from limiar.importing.ancestry_and_classes import as_party_member
from limiar.importing.outcome import Problem
from limiar.model.sheet import Sheet
from limiar.text.importing import problem_text, warning_text
from limiar.text.language import say, translate

_LARGEST_PARTY = 20


class Characters(NamedTuple):
    sheets: list[Sheet]
    problems: list[str]
    notes: list[str]  # on the sheets that were read


def read_characters(path: Path) -> Characters:
    found, reading = Characters([], [], []), read_each(path)
    if reading.total > _LARGEST_PARTY:
        text = translate(
            "Exchange", "“{file}” has {count} creatures, too many for a party. Import it in the Bestiary."
        )
        found.problems.append(text.format(file=path.name, count=reading.total))
        return found
    for result in reading.results:
        if isinstance(result, Problem):
            found.problems.append(f"{path.name}: {problem_text(result)}")
            continue
        sheet = as_party_member(result.sheet)
        found.sheets.append(followed_guesses(sheet.but(classes=""), sheet))
        caveats = (caveat for caveat in result.warnings if caveat.kind != "no_challenge")
        found.notes.extend(f"{say(sheet.name)}: {warning_text(caveat)}" for caveat in caveats)
    return found
