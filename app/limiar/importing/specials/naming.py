"""Which ability a printed special is, and its name and text on the sheet."""

import re

from limiar.content import spells
from limiar.content.glossary import both, capitalized, glossary, measures, rider_name
from limiar.content.named import entry_named
from limiar.importing.printed import PrintedCreature, PrintedSpecial
from limiar.importing.specials.universal import Universal, find, plain
from limiar.model.base import Bilingual, Text
from limiar.model.powers import Feature

_WEAK_TO = re.compile(r"(?:(vulnerab)|susceptib)\w+ (?:to|ao?) (.+)")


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
    if (weak := _WEAK_TO.fullmatch(plain(term))) and (bane := _bane(weak[2])):
        if weak[1]:
            return both(f"vulnerability to {weak[2]}", f"vulnerabilidade {bane}")
        return both(term.lower(), f"suscetível {bane}")
    portuguese = glossary().abilities.get(plain(term)) or _spell(term)
    return both(term.lower(), portuguese) if portuguese else None


def _bane(english: str) -> str:
    spell = _spell(english)
    return glossary().weaknesses.get(english) or (spell and f"a {spell.lower()}")


def _spell(english: str) -> str:
    names = spells.listing(key).name if (key := spells.key_named(english)) else None
    return names.pt_BR if names and plain(names.en) == plain(english) else ""


def in_portuguese(special: PrintedSpecial, name: Text) -> str:
    """Its entry, such as "trample (2d6+9, DC 19)"."""
    rest = special.entry.removeprefix(special.name)
    if not isinstance(name, Bilingual) or rest == special.entry:
        return capitalized(special.entry)
    return name.pt_BR + measures(rest)


def summarized(feature: Feature, special: PrintedSpecial) -> Feature:
    """One that is only named, with what it usually is."""
    entry = entry_named(special.name)
    if "text" not in entry or not re.search(entry.get("about", ""), special.numbers):
        return feature
    name = both(*entry["name"])
    printed = (capitalized(special.entry), in_portuguese(special, name)) if special.numbers else ("", "")
    texts = ("\n".join(lines).strip() for lines in zip(entry["text"], printed, strict=True))
    return feature.but(name=name, text=both(*texts))


def text_of(special: PrintedSpecial, shape: Universal | None) -> Text:
    """The block's own words, or else what the ability usually is."""
    listed = special.entry and special.place != "feat"
    en, pt = (
        (capitalized(special.entry), in_portuguese(special, name_of(special, shape))) if listed else ("", "")
    )
    if shape and shape.summary and not special.text:
        return both(f"{shape.summary.en}\n{en}".strip(), f"{shape.summary.pt_BR}\n{pt}".strip())
    en, pt = (f"{line}\n{special.text}".strip() for line in (en, pt))
    return en if en == pt else both(en, pt)
