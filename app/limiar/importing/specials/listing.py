"""Every special that a block prints, each once, with all that the block says of it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from limiar.importing.printed import Place, PrintedAttack, PrintedSpecial
from limiar.importing.specials.paragraphs import Paragraph
from limiar.importing.specials.universal import find, plain
from limiar.importing.statblock.fields import Fields, masked
from limiar.importing.statblock.immunities import POOL
from limiar.importing.statblock.movement import qualities

_PLACES: dict[str, Place] = {
    "aura": "aura",
    "special attacks": "attack",
    "defensive abilities": "defense",
    "weaknesses": "weakness",
    "sq": "quality",
    "feats": "feat",
}
_NUMBERS = re.compile(r" ?[(\[]| [-+]?\d| (?:DC|CD) ?\d")
_AMOUNT = re.compile(r"\+?\d+(?:d\d+)?(?:[-+]\d+)? (?:points? of )?(?=[^\W\d])")
_AFFLICTION = re.compile(r"\bsave.{0,90}\b(?:frequency|effect ?\d|; ?effect)")
_COMMA = re.compile(r"[,;]|(?<=\))\s(?=[^\W\d])|$")
_WORD = re.compile(r"[^\W\d]{2}")
_BONUS_FEAT = re.compile(r"B(?<=[a-z]B)$")
_HARDNESS = re.compile(r"(Hardness(?<=[;)\d] Hardness):? \d+)")
_PREFIXES = ("improved", "greater", "mythic", "orc")
_MOST = 150


def list_specials(
    fields: Fields,
    attacks: Sequence[PrintedAttack],
    paragraphs: Sequence[Paragraph],
    english: Callable[[str], str] = str.lower,
) -> tuple[PrintedSpecial, ...]:
    """`fields` are as printed, and `english` gives their words in lower-case English."""
    found: dict[str, PrintedSpecial] = {}
    headings = frozenset(plain(paragraph.name) for paragraph in paragraphs)

    def add(entry: str, place: Place, attack: int | None = None) -> str:
        name, numbers = parted(entry)
        name = _aura(name) if place == "aura" else name
        term = name if find(name) else english(name)
        key = _identity(term) + (numbers if place == "feat" else "")
        old = found.get(key) or PrintedSpecial(name, term, place)
        if numbers and (not old.numbers or (old.place == "rider" != place and not _AMOUNT.match(old.entry))):
            old = old._replace(numbers=english(numbers), entry=entry)
        if old.place == "rider" and place != "rider":
            old = old._replace(name=name)
        found[key] = old if attack is None else old._replace(attacks=(*old.attacks, attack))
        return key

    for entry, place, attack in _mentions(fields, attacks, headings):
        add(entry, place, attack)
    for name, numbers, text in paragraphs:
        rules = english(text)
        own = found.get(_identity(english(name)))
        adopted = _AFFLICTION.search(rules) and not (own and own.attacks) and _undescribed(found, paragraphs)
        # The Aura line has "madness" for an Aura of Madness.
        names = (adopted or name, f"{name} aura", re.sub(r"(?i)^aura (?:of|d[aeo]) | aura$", "", name))
        listed = next((one for one in names if _identity(english(one)) in found), name)
        key = add(f"{listed} {numbers}".strip(), "paragraph")
        old = found[key]
        found[key] = old._replace(text=f"{old.text}\n{text}".strip(), rules=old.rules or rules)
    return tuple(found.values())[:_MOST]


def _mentions(
    fields: Fields, attacks: Sequence[PrintedAttack], headings: frozenset[str]
) -> Iterator[tuple[str, Place, int | None]]:
    for index, attack in enumerate(attacks):
        yield from ((rider, "rider", index) for rider in attack.damage.riders)
    for label, place in _PLACES.items():
        if label in fields.wrapped:
            yield from ((entry, place, None) for entry in _entries(fields.wrapped[label], headings))
    yield from ((entry, "quality", None) for entry in qualities(fields.get("speed")))
    if "all-around" in fields.get("senses").lower():
        yield "all-around vision", "defense", None
    if hardness := _HARDNESS.search(fields.upper):
        yield hardness[1].replace(":", ""), "defense", None
    for pool in POOL.finditer(fields.get("immune")):
        yield f"protection from energy ({pool[1]}, {pool[2]})", "defense", None


@lru_cache(maxsize=4096)
def _identity(term: str) -> str:
    """An ability goes by several names, even in one block."""
    return known.name.en if (known := find(term)) else plain(term).removesuffix("s")


def _aura(name: str) -> str:
    """On the Aura line, "fear" is a fear aura."""
    longer = (f"{name} aura", f"aura de {name}")
    return next((one for one in longer if find(one)), name)


def _undescribed(found: dict[str, PrintedSpecial], paragraphs: Sequence[Paragraph]) -> str:
    """A bite's "disease" may be described under a name of its own."""
    described = {_identity(paragraph.name) for paragraph in paragraphs}
    bare = (found.get(key) for key in ("Poison", "Disease") if key not in described)
    return next((special.name for special in bare if special and not special.text), "")


@lru_cache(maxsize=4096)
def parted(entry: str) -> tuple[str, str]:
    """Its name, and its numbers: from `rend (2 claws, 1d6+7)`, `bleed 2` or `1d4 Con drain`."""
    if amount := _AMOUNT.match(entry):
        return parted(entry[amount.end() :])[0], entry
    cut = _NUMBERS.search(entry, 1)
    name, numbers = (entry[: cut.start()], entry[cut.start() :].strip()) if cut else (entry, "")
    return _BONUS_FEAT.sub("", name.strip()), numbers


def _entries(text: str, headings: frozenset[str]) -> Iterator[str]:
    """Text from a PDF has lost the commas that ended its lines."""

    def known(entry: str) -> bool:
        name = parted(entry)[0]
        return bool(find(name)) or plain(name) in headings

    position = 0
    for end in _COMMA.finditer(masked(text)) if text else ():
        head, *lines = text[position : end.start()].strip(" .\n").split("\n")
        position = end.end()
        for line in lines:
            joined = f"{head}{'' if head[-1:] in '-+/' else ' '}{line}"
            inside = head.count("(") > head.count(")") or not line[:1].isalpha() or head.lower() in _PREFIXES
            whole = known(joined) and parted(joined)[0] != parted(head)[0]
            if not (inside or whole) and (known(head) or known(line)):
                yield head
                joined = line
            head = joined
        if _WORD.search(head):
            yield head
