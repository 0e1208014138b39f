"""Which ability a printed special is, and its name and text on the sheet."""

import re

from limiar.content.glossary import both, capitalized, rider_name
from limiar.content.named import entry_named
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.universal import Universal, find, plain
from limiar.model.base import Bilingual, Text
from limiar.model.powers import Feature

_WEAK_TO = re.compile(r"vulnerab\w+ (?:to|ao?) (\w+)")
_ENERGIES = {
    "acid": "ácido",
    "cold": "frio",
    "electricity": "eletricidade",
    "fire": "fogo",
    "sonic": "sônico",
}


def shape_of(special: PrintedSpecial, creature: PrintedCreature) -> Universal | None:
    shape = find(special.term)
    if shape and shape.name.en == "Channel energy":
        said = f"{special.numbers} {special.rules}"
        energy = re.search("positive|negative", said)
        side = {"G": "positive", "E": "negative"}.get(creature.alignment[-1:])
        return find(f"channel {energy[0] if energy else side} energy") or shape
    if shape and shape.only not in (None, creature.type):
        return None
    if shape and shape.feature and not re.search(shape.about, special.rules):
        return None
    # The feat Improved Trip is not the trip of a wolf, nor a bard's distraction that of a swarm.
    return None if shape and special.place == "feat" and (shape.triggers or shape.powers) else shape


def name_of(special: PrintedSpecial, shape: Universal | None) -> Text:
    if shape is None and (weak := _WEAK_TO.fullmatch(plain(special.term))) and weak[1] in _ENERGIES:
        return both(f"vulnerability to {weak[1]}", f"vulnerabilidade a {_ENERGIES[weak[1]]}")
    if shape is None:
        return usual_name(special.term) or capitalized(special.name)
    if special.place == "feat" and special.entry:
        choice = special.entry.removeprefix(special.name).removeprefix("B")
        return both(shape.name.en + choice, shape.name.pt_BR + choice)
    return shape.name


def usual_name(term: str) -> Bilingual | None:
    """In both languages, for an ability that has no universal shape."""
    rider = rider_name(term)
    for names in ((rider.en, rider.pt_BR) if rider else (), entry_named(term).get("name", ())):
        if plain(term) in map(plain, names):
            return both(*names)
    return None


def summarized(feature: Feature, special: PrintedSpecial) -> Feature:
    """One that is only named, with what it usually is."""
    entry = entry_named(special.name)
    if "text" not in entry or not re.search(entry.get("about", ""), special.numbers):
        return feature
    printed = capitalized(special.entry) if special.numbers else ""
    texts = (f"{summary}\n{printed}".strip() for summary in entry["text"])
    return feature.but(name=both(*entry["name"]), text=both(*texts))


def text_of(special: PrintedSpecial, shape: Universal | None) -> Text:
    """The block's own words, or else what the ability usually is."""
    printed = capitalized(special.entry) if special.place != "feat" else ""
    if special.text or not (shape and shape.summary):
        return f"{printed}\n{special.text}".strip()
    return both(*(f"{summary}\n{printed}".strip() for summary in (shape.summary.en, shape.summary.pt_BR)))
