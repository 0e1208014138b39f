"""Damage that a paragraph deals with no save: to whoever strikes or is held, or by a touch."""

import re
from contextlib import suppress
from typing import NamedTuple

from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.facts import Facts
from limiar.importing.specials.outcomes import amounts
from limiar.importing.specials.prose import SENTENCE, setting
from limiar.importing.specials.shapes import Shaper, UnreadableError
from limiar.importing.specials.universal import unsaved_shapes
from limiar.model.payloads import Trigger
from limiar.model.powers import Power

_DOUBT = re.compile(r"(?<!no )\bsav|\bdc ?\d|\bper (?!round|attack|day)|\bif\b(?!.{0,40}begins)|\bwhile in\b")


class Unsaved(NamedTuple):
    triggers: tuple[Trigger, ...]
    powers: tuple[Power, ...]
    rest: str  # of the paragraph


def read(special: PrintedSpecial, creature: PrintedCreature) -> Unsaved | None:
    if "damage" not in special.rules or special.place in ("feat", "weakness"):
        return None
    triggers: list[Trigger] = []
    powers: list[Power] = []
    before, rest = "", []
    for sentence in filter(None, SENTENCE.split(special.rules)):
        before, had = f"{before}. {sentence}", len(triggers) + len(powers)
        dealt = amounts(sentence)
        plain = len(dealt) == 1 and dealt[0].do == "hurt" and not _DOUBT.search(sentence)
        shape = next((one for one in unsaved_shapes() if plain and re.search(one.about, sentence)), None)
        if shape and not (shape.powers and special.numbers):  # Numbers in its heading mark a class's power.
            facts = setting(special.rules, before, special.rules) if shape.powers else Facts()
            shaper = Shaper(shape, facts._replace(outcomes=dealt, area=None), creature)
            with suppress(UnreadableError, ValueError):
                triggers += map(shaper.trigger, shape.triggers)
                powers += map(shaper.power, shape.powers)
        if had == len(triggers) + len(powers):
            rest.append(sentence)
    if not (triggers or powers):
        return None
    # Where a save is named, the rest is read as an ability of its own.
    more = any(map(amounts, rest)) and not any("dc" in sentence for sentence in rest)
    return Unsaved(
        tuple(one.but(narrated=more) for one in triggers),
        tuple(one.but(narrated=more) for one in powers),
        "".join(f"{sentence}. " for sentence in rest).strip(),
    )
