"""A clause such as "1d4 Con damage and sickened for 1 minute", as outcomes. It stops at the first doubt."""

import re
from functools import cache, lru_cache
from typing import cast, get_args

from limiar.model.amounts import Duration, TimeUnit
from limiar.model.payloads import AbilityLoss, EffectSpec, Hurt, Outcome, Slay
from limiar.model.vocabulary import Ability, DamageType, EffectType, Energy, Physical

DICE = r"\d+d\d+(?: ?[-+] ?\d+(?![\dd]))?"
AMOUNT = rf"(?:{DICE}|\d+)"
DURATION = rf"(?P<time>{AMOUNT}|an?|one) ?(?P<unit>round|minute|hour|day)s?\b"
TYPES: dict[str, DamageType] = {
    **{name: name for name in (*get_args(Energy), *get_args(Physical))},
    "electrical": "electricity",
    "elect": "electricity",
    "lightning": "electricity",
}
_CONDITIONS: dict[EffectType, str] = {
    "shaken": "shaken",
    "frightened": "frightened",
    "panicked": "panicked",
    "cowering": "cower(?:ing)?",
    "fatigued": "fatigued?",
    "exhausted": "exhaust(?:ed|ion)",
    "sickened": "sicken(?:ed)?",
    "nauseated": "nausea(?:ted)?",
    "dazzled": "dazzled",
    "dazed": "dazed?",
    "stunned": "stun(?:ned)?",
    "staggered": "staggered",
    "prone": "(?:knocked )?prone",
    "blinded": "blind(?:ed|ness)?",
    "deafened": "deaf(?:ened|ness)?",
    "confused": "confus(?:ed|ion)",
    "fascinated": "fascinated",
    "paralyzed": "paraly(?:zed|sis)",
    "petrified": "petrifi(?:ed|cation)|turn(?:s|ed)? to stone",
    "entangled": "entangled",
    "asleep": "a?sleep",
    "helpless": "unconscious(?:ness)?|helpless(?! (?!for |until ))",
}
_ENDLESS = ("prone", "petrified", "fatigued", "exhausted")  # these are usually given no duration
# With no duration they are instant, and so their bearer can be rid of them without the GM.
_CLIMBED = ("shaken", "frightened", "sickened", "nauseated", "dazzled")
_WHILE = re.compile(r"(?:lasts )?(?:for )?(?:as long as|until|while)\b")
_SCORE = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"
_TYPE = "|".join(sorted(TYPES, key=len, reverse=True))
_POINTS = r"(?: points?)?(?: of)?(?: additional)?"
_OUTCOME = re.compile(
    rf"(?<![\w+/-])(?:(?P<loss>{AMOUNT}){_POINTS} (?P<scores>{_SCORE}(?:(?:,| and|, and) {_SCORE})*)"
    r"(?: damage| (?P<drain>drain))?"
    r"|(?P<levels>\d+|one|two|a) (?:negative )?levels?\b"
    rf"|(?P<bleed>{AMOUNT}){_POINTS} bleed(?: damage)?"
    rf"|(?P<hurt>(?>{DICE})(?! ?(?:round|minute|hour|day))|\d+(?={_POINTS} (?:damage|{_TYPE})\b)){_POINTS}"
    rf"(?P<nonlethal> nonlethal)?(?: (?P<type>{_TYPE})\b\.?)?(?: energy)?(?: damage)?"
    rf"(?: from (?P<source>{_TYPE})(?: energy)?)?"
    rf"|(?P<ever>permanent(?:ly)? )?(?P<condition>{'|'.join(_CONDITIONS.values())})\b"
    r"(?: (?:with|in|by) (?:fear|(?:[a-z]+ ){0,2}[a-z]+(?= for \d)))?"
    rf"(?:(?: for(?: up to)?)? {DURATION}|(?P<forever> permanently))?"
    r"|(?P<slay>die|death)\b(?! (?:effect|attack|ward)))"
)
_FILLER = re.compile(
    r"(?:[ ,.]|\b(?:and|plus|also|be|being|becomes?|becoming|is|are|takes?|taking|suffers?|gains?|falls?"
    r"|falling|instantly|immediately|an additional|target|victim|creature|the|stands?|making|merely)\b)*"
)
_DOUBT = re.compile(r"(?:or|if|each|every|per|to (?!all|any))\b|/")


def duration(found: re.Match[str]) -> Duration:
    """From a match of `DURATION`."""
    amount = found["time"] if found["time"][0].isdigit() else "1"
    return Duration(dice=amount, unit=cast("TimeUnit", f"{found['unit']}s"))


def from_first(text: str) -> str:
    """The text from its first outcome on."""
    first = _OUTCOME.search(text)
    return text[first.start() :] if first else ""


def every_outcome(text: str) -> list[Outcome]:
    return [outcome for found in _OUTCOME.finditer(text) for outcome in _outcomes(found)]


def amounts(text: str) -> tuple[Outcome, ...]:
    """Damage of any kind, where the text calls it that."""
    if not re.search(r"damage|drain|negative level", text):
        return ()
    dealt = re.sub(r"\d+d\d+\S* (?:f[eo]{2}t|ft|creatures|squares)", "", text)
    return tuple(o for o in every_outcome(dealt) if o.do in ("hurt", "sap") or (o.do == "give" and o.steps))


@lru_cache(maxsize=1024)
def read_outcomes(text: str, more: bool = False, watched: bool = False) -> tuple[tuple[Outcome, ...], str]:
    """Those that the text opens with, and the rest of it. With `more` to come, a duration may be there.

    What is `watched` never comes about without the GM, who can then be left to end it.
    """
    matches: list[re.Match[str]] = []
    position = _past_filler(text, 0)
    while found := _OUTCOME.match(text, position):
        matches.append(found)
        position = _past_filler(text, found.end())
    rest = text[position:]
    if _DOUBT.match(rest):
        matches = []
    outcomes: list[Outcome] = []
    shared = None  # "blinded and deafened for 1 round"
    for found in reversed(matches):
        for outcome in reversed(_outcomes(found)):
            if found["condition"] and outcome.do == "give" and outcome.what not in _ENDLESS:
                shared = outcome.rounds or shared
                open_ended = (watched or outcome.what in _CLIMBED) and _WHILE.match(rest)
                if not (shared or found["ever"] or found["forever"] or open_ended) and (rest or more):
                    rest = rest or found[0]
                    continue
                outcome = outcome.but(rounds=shared)  # noqa: PLW2901
            outcomes.insert(0, outcome)
    return tuple(outcomes), rest


def _past_filler(text: str, position: int) -> int:
    return cast("re.Match[str]", _FILLER.match(text, position)).end()


def _outcomes(found: re.Match[str]) -> list[Outcome]:
    if found["loss"]:
        return [
            AbilityLoss(dice=found["loss"], ability=cast("Ability", score[:3]), drain=bool(found["drain"]))
            for score in re.findall(_SCORE, found["scores"])
        ]
    if levels := found["levels"]:
        return [EffectSpec(what="drained", steps=int(levels) if levels.isdigit() else 1 + (levels == "two"))]
    if found["bleed"]:
        return [EffectSpec(what="bleeding", bleed=found["bleed"])]
    if found["hurt"]:
        kind = TYPES.get(found["type"] or found["source"], "physical")
        return [Hurt(dice=found["hurt"], type=kind, nonlethal=bool(found["nonlethal"]))]
    if found["slay"]:
        return [Slay()]
    effect = EffectSpec(
        what=_condition(found["condition"]), rounds=duration(found) if found["time"] else None
    )
    falls = found["time"] and found["condition"].startswith("unconscious")
    return [effect, EffectSpec(what="prone")] if falls else [effect]


@cache
def _condition(said: str) -> EffectType:
    return next(what for what, words in _CONDITIONS.items() if re.fullmatch(words, said))
