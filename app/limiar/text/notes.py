"""What a GM reads to run a creature: each ability with its numbers and its text, and then the notes."""

import re
from typing import NamedTuple

from limiar.content.peaceful import could_matter
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import fold, say
from limiar.text.summaries import ability_summary, dotted, uses_text


class Note(NamedTuple):
    name: str
    gist: str  # what the rules play
    text: str


def note_lines(sheet: Sheet) -> list[str]:
    return [line.strip() for line in say(sheet.notes).splitlines() if line.strip()]


def unplayed(sheet: Sheet) -> list[Feature | Power]:
    """Those that a fight leaves to the GM, wholly or partly. Those with something to read come first."""
    left = (one for one in sheet.features_and_powers if one.play != "rules" and say(one.name))
    return sorted(
        filter(could_matter, left), key=lambda one: (_is_spell(one), one.play != "prompt", not one.text)
    )


def _is_spell(ability: Feature | Power) -> bool:
    return isinstance(ability, Power) and ability.spell_level is not None


def own_text(ability: Feature | Power) -> str:
    """Without the name that an import repeats, as in "Unity (2/day)" or "Sneak attack +2d6"."""

    def shortened(found: re.Match[str]) -> str:
        said = found[1] or found[2]
        return f" ({said})" if found.start() else said  # alone on a later line, it would say nothing

    repeated = rf"(?:\A|\n){re.escape(say(ability.name))} (?:\(([^()]+)\)|(\+\d\w*))$"
    return re.sub(repeated, shortened, say(ability.text).strip(), flags=re.IGNORECASE | re.MULTILINE)


def ability_note(ability: Feature | Power, numbers: Numbers) -> Note:
    """One with no text of its own has the lines of the notes that name it."""
    name, text = say(ability.name), own_text(ability)
    if not text and ability.play != "rules":
        text = "\n".join(line for line in note_lines(numbers.sheet) if fold(name) in fold(line))
    return Note(name, dotted((ability_summary(ability, numbers), uses_text(ability, numbers))), text)


def ability_notes(numbers: Numbers) -> list[Note]:
    """Those that say more than their name: powers, then what goes off by itself, then the rest.

    What is of no use in a fight comes last. Spells have a list of their own.
    """

    def rank(ability: Feature | Power) -> int:
        return (
            0 if isinstance(ability, Power) else 1 if ability.triggers else 2 if could_matter(ability) else 3
        )

    abilities = sorted((one for one in numbers.sheet.features_and_powers if not _is_spell(one)), key=rank)
    in_force = (one for one in abilities if isinstance(one, Power) or numbers.is_on(one))
    notes = (ability_note(one, numbers) for one in in_force if one.text or one.play != "text")
    return [note for note in notes if note.gist or note.text]
