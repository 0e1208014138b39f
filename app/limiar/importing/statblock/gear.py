"""The gear and treasure lines, in either language."""

import re
from collections.abc import Iterator

from limiar.importing.printed import PrintedItem
from limiar.importing.statblock.fields import Fields, entries, has_words, masked

_CARRIED = ("combat gear", "other gear", "gear")
_THOUSANDS = re.compile(r"(?<=\d)[,.](?=\d{3}\b)")
_WITH = re.compile(r" (?:with|plus|and|com|e) (?=\d)")
_LEADING = re.compile(r"(\d{1,9}|an?|one|two|three|four|five|six|uma?|dois|duas|tr[eê]s) ", re.IGNORECASE)
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "dois": 2, "duas": 2, "três": 3, "tres": 3}
_NOTE = re.compile(r" ?\(([^()]*)\)?")
_QUANTITY = re.compile(r"[x×]? ?(\d{1,5})(?: doses?)?", re.IGNORECASE)
_CHARGES = re.compile(
    r"(\d{1,3})(?:/\d+)? (?:charges?|cargas?)(?: remaining| left| restantes?)?", re.IGNORECASE
)
_SHOTS = re.compile(r"\d+ (?:\S+ ){0,3}(?:arrow|bolt|bullet|flecha|virote|bala)s?")
_VAGUE = re.compile(r"\b(?:other|outros?) (?:treasure|gear|tesouro)|^(?:none|nenhum)$", re.IGNORECASE)
# A treasure line may say what kind of treasure it is.
_KIND = re.compile(
    r"\b(?:no|only|typically|usually|mostly|double|triple|standard|half|listed|see|sem|apenas) "
)


def read_gear(fields: Fields) -> tuple[PrintedItem, ...]:
    """A treasure line repeats the gear where a block has both, and lists things only in its parentheses."""
    lines = [_own(fields.wrapped[label]) for label in _CARRIED if label in fields.wrapped]
    if lines:
        return tuple(item for line in lines for item in _items(line, treasure=False))
    treasure = _own(fields.wrapped.get("treasure", ""))
    inside = re.match(r"[^(.]{0,40}\((_*)", masked(treasure)) if "(" in treasure else None
    return tuple(_items(treasure[inside.start(1) : inside.end(1)], treasure=True)) if inside else ()


def _own(text: str) -> str:
    """Without the description that may follow it."""
    line, *rest = text.split("\n")
    for below in rest:
        if not (
            line.endswith((",", ";", " of")) or line.count("(") > line.count(")") or not below[:1].isupper()
        ):
            break
        line = f"{line}{'' if line.endswith('-') else ' '}{below}"
    return line


def _items(line: str, treasure: bool) -> Iterator[PrintedItem]:
    line = re.sub(r"\[[A-Z][A-Z\d]{1,5}\]", "", _THOUSANDS.sub("", line))  # Hero Lab marks the book
    line = re.sub(r", (\+\d)(?=[,;]|$)", r" \1", line).replace("[", "(").replace("]", ")")
    for entry in entries(line):
        position = 0
        for end in [*_WITH.finditer(masked(entry)), None]:
            part = entry[position : end.start() if end else None].removeprefix("and ").strip(" .")
            position = end.end() if end else 0
            if has_words(part) and not (_VAGUE.search(part) or (treasure and _KIND.search(f"{part} "))):
                yield from _item(part)


def _item(entry: str) -> Iterator[PrintedItem]:
    quantity, charges, notes, shots = None, None, [], []
    for note in (note for inside in _NOTE.findall(entry) for note in entries(inside)):
        if counted := _QUANTITY.fullmatch(note):
            quantity = int(counted[1])
        elif charged := _CHARGES.fullmatch(note):
            charges = int(charged[1])
        elif _SHOTS.fullmatch(note):
            shots.append(note)
        else:
            notes.append(note)
    name = _NOTE.sub("", entry).strip(" )")
    if (leading := _LEADING.match(name)) and not re.match(r"to |[gscp]p \w", name[leading.end() :]):
        name, word = re.sub(r"^doses? (?:of|de) ", "", name[leading.end() :]), leading[1].lower()
        quantity = int(word) if word.isdecimal() else _NUMBERS.get(word, quantity)
    elif trailing := re.search(r" x ?(\d{1,5})$", name):
        name, quantity = name[: trailing.start()], int(trailing[1])
    if name:
        yield PrintedItem(name[:200], quantity, charges, ", ".join(notes))
    for shot in shots:
        yield from _item(shot)
