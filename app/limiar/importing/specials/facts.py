"""The numbers that a block states about an ability, and those in the parentheses after its name."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from limiar.importing.specials.outcomes import AMOUNT, DURATION, TYPES, duration, from_first, read_outcomes
from limiar.model.amounts import ROUNDS_IN, Duration, TimeUnit
from limiar.model.payloads import Course, Outcome
from limiar.model.powers import Area
from limiar.model.vocabulary import SIZES, Cost, Descriptor, Save, Size

SAVE = re.compile(
    r"(?<![a-z])(?:save)?(fort|ref|will(?= ?(?:sav|dc|\(dc|neg|half|part|\))))(?:itude|lex)?(?:\b|(?=dc))"
)
DC = re.compile(r"dc ?(\d+)")
HALF = re.compile(r"\bhal(?:f|ves)\b")
_FEET = r"(\d+)[- ]{0,2}(?:foot|feet|ft\b\.?)"
_SHAPE = r"(cone|conical|line|burst|spread|radius|emanation|blast|cloud)"
AREA = re.compile(rf"{_FEET}(?:[- ](?:long|radius))?[- ]{{1,2}}{_SHAPE}|{_SHAPE} of {_FEET}")
_ROW = re.compile(rf"(?:{AREA.pattern}) of (?P<energy>[a-z]+)")
FEET = re.compile(_FEET)
_TIMES = {"once": 1, "twice": 2, "two": 2, "three": 3, "four": 4, "five": 5}
_DAILY = re.compile(rf"\b(\d+|{'|'.join(_TIMES)})(?: times?)?(?: ?/ ?| per | a )day")
_RECHARGE = re.compile(
    rf"(?:\b(?:once (?:every|per)|usable every|every(?= \d))|\b1/) ?({AMOUNT})? ?(round|minute|hour)s?"
)
_SIZE = re.compile(rf"\b(?:{'|'.join(SIZES)}|any size)\b")
_STOMACH = re.compile(r"\bac (\d+)|(\d+) hp\b|\bhp (\d+)")
_DURATION = re.compile(rf"(?:for )?(?<![\w+]){DURATION}")
_ELVES = re.compile(r"elves are immune[^,;)]*")
_THREAT = re.compile(r"/(?:1\d ?- ?20|x\d)")
_NOISE = re.compile(
    r"[-+]\d+ (?:ranged(?: touch)?|melee)"
    r"|\b(?:for|half|halves|negates|usable|once|save|creatures|range|of|damage|or smaller)\b"
)


class Facts(NamedTuple):
    """Whatever is not stated is None or empty."""

    save: Save | None = None
    dc: int | None = None
    half: bool | None = None
    outcomes: tuple[Outcome, ...] = ()
    if_saved: tuple[Outcome, ...] = ()
    course: Course | None = None
    duration: Duration | None = None
    area: Area | None = None
    feet: int | None = None  # a radius, a range or a distance moved
    daily: int | None = None
    recharge: str | None = None
    cost: Cost | None = None
    touch: Literal["melee", "ranged"] | None = None
    size: Size | None = None
    ac: int | None = None
    hp: int | None = None
    spares: tuple[str, ...] = ()
    descriptors: tuple[Descriptor, ...] = ()
    living_only: bool = False
    on_held: bool = False
    picky: bool = False  # it spares some creatures, which are those of its owner's company
    by_sight: bool = False  # only on those who see its owner
    once: Literal["a_target", "an_exposure"] | None = None
    unread: bool = False  # some of what it does

    def over(self, other: "Facts") -> "Facts":
        """These, with their gaps filled from the others."""
        differs = bool(self.outcomes and self.dc and other.dc) and other.outcomes != self.outcomes
        if differs:  # the other save is against something more
            other = other._replace(save=None, half=None, descriptors=(), living_only=False, unread=True)
        if self.outcomes:
            lesser = other.if_saved if other.outcomes == self.outcomes else ()
            other = other._replace(if_saved=lesser, unread=differs or (other.unread and bool(other.dc)))
        merged = Facts._make(mine or theirs for mine, theirs in zip(self, other, strict=True))
        return merged._replace(half=other.half if self.half is None else self.half)


@lru_cache(maxsize=256)
def limits(text: str) -> Facts:
    """Its area, and how often it can be used."""
    area, feet, daily, recharge = (pattern.search(text) for pattern in (AREA, FEET, _DAILY, _RECHARGE))
    size = _SIZE.search(text)
    return Facts(
        area=_area(area) if area else None,
        feet=int(feet[1]) if feet else None,
        daily=(_TIMES.get(daily[1]) or int(daily[1])) if daily else None,
        recharge=_rounds(recharge[1] or "1", cast("TimeUnit", f"{recharge[2]}s")) if recharge else None,
        size=cast("Size", size[0].replace("any size", "colossal")) if size else None,
    )


def _area(found: re.Match[str]) -> Area:
    shape, feet = found[2] or found[3], int(found[1] or found[4])
    if shape in ("cone", "conical", "line"):
        return Area(shape="line" if shape == "line" else "cone", feet=feet)
    return Area(
        feet=feet, centered=not re.search(r"\brange (?:of|\d)|\baway\b|\bpoint\b(?! of)", found.string)
    )


def first_listed(facts: Facts, paragraph: str) -> Facts | None:
    """With the first area and energy of a table of them, where it has no area. The GM may pick another."""
    rows = [row for row in _ROW.finditer(paragraph) if row["energy"] in TYPES]
    if facts.area or len(rows) < 2 or not facts.outcomes:
        return None
    kind = TYPES[rows[0]["energy"]]
    outcomes = (o.but(type=kind) if o.do == "hurt" and o.type == "physical" else o for o in facts.outcomes)
    return facts._replace(area=_area(rows[0]), outcomes=tuple(outcomes), unread=False)


def _rounds(amount: str, unit: TimeUnit) -> str | None:
    if amount.isdigit():
        return str(int(amount) * ROUNDS_IN[unit])
    return amount if unit == "rounds" else None


@lru_cache(maxsize=2048)  # The same numbers come up in every bestiary.
def from_numbers(text: str, known: tuple[str, ...] = ()) -> Facts:
    """From `(60-ft. cone, 8d6 fire, DC 20)`. The `known` words, such as a weapon's name, raise no doubt."""
    save, dc = SAVE.search(text), DC.search(text)
    stomach = _STOMACH.findall(text)
    facts = limits(text)._replace(
        save=cast("Save", save[1]) if save else None,
        dc=int(dc[1]) if dc else None,
        half=True if HALF.search(text) else False if "negates" in text else None,
        ac=next((int(ac) for ac, _, _ in stomach if ac), None),
        hp=next((int(a or b) for _, a, b in stomach if a or b), None),
        touch="ranged" if "ranged touch" in text else None,
        spares=("elf",) if _ELVES.search(text) else (),
    )
    rest = text
    for pattern in (AREA, FEET, _DAILY, _RECHARGE, SAVE, DC, _SIZE, _STOMACH, _ELVES, _THREAT):
        rest = pattern.sub(",", rest)
    for word in known:
        rest = re.sub(rf"(?:\b\d )?\b{re.escape(word)}(?:e?s)?\b", ",", rest)
    outcomes: list[Outcome] = []
    unread = []
    for piece in re.split(r"[,;()]", rest):
        clause = from_first(piece)
        found, left = read_outcomes(clause)
        outcomes += found
        unread += [piece.removesuffix(clause), left]
    left = " ".join(unread)
    lasting = _DURATION.search(left)
    words = set(re.findall(r"[a-z]{2,}|\d+d\d+", _NOISE.sub("", _DURATION.sub("", left))))
    # "A line of acid, 7d6 damage"
    if len(energy := words & TYPES.keys()) == 1:
        kind = TYPES[min(energy)]
        outcomes = [o.but(type=kind) if o.do == "hurt" and o.type == "physical" else o for o in outcomes]
    return facts._replace(
        outcomes=tuple(outcomes),
        duration=duration(lasting) if lasting else None,
        unread=bool(words - energy - {"and", "plus"}),
    )
