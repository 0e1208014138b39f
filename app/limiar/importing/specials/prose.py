"""What a paragraph plainly states. Whatever is in doubt is left to the GM, never guessed."""

import re
from typing import NamedTuple, cast

from limiar.importing.specials.afflictions import carrier, read_affliction
from limiar.importing.specials.facts import AREA, DC, HALF, SAVE, Facts, limits
from limiar.importing.specials.outcomes import every_outcome, from_first, read_outcomes
from limiar.model.payloads import Outcome
from limiar.model.powers import Area
from limiar.model.vocabulary import Cost, Descriptor, Save

_OPENING = 6  # sentences. A save that comes later is about something else.
_SENTENCE = re.compile(r"(?<!\bft)\.(?: |$)")
_THROW = re.compile(
    r"dc ?\d+\)? (?:fort|ref|will|sav)|(?:fort|ref|will)\w*\.?(?: sav\w+(?: throw)?)?,? \(?dc ?\d"
)
_UNNUMBERED = re.compile(r"(?:fortitude|reflex|will) sav")
_OR_ELSE = re.compile(r"[^,;]{0,60}?\b(?:or(?: else)?|to avoid) ")
_NEGATES = re.compile(r"negates?\)?$|\bunless\b")
_ROUTINE = re.compile(
    r"(?:the|this) (?:save )?(?:dcs?|save|ability) (?:is|are) \w+[- ]{1,2}based"
    r"|this is an? [^.]{0,60}(?:[ae]ffect|ability)$"
)
_SAFE = re.compile(r"(?:immune|cannot be affected|not subject|unaffected).{0,90}(?:24 hours|1 day|one day)")
_EITHER_WAY = re.compile(r"(?:whether or not|regardless of whether) (?:the|its|a|this) sav")
_DESCRIPTORS: dict[Descriptor, str] = {
    "mind_affecting": r"mind- ?affecting",
    "fear": r"fear",
    "poison": r"poison",
    "disease": r"disease",
    "sleep": r"sleep",
    "death": r"death",
}
_AFFLICTIONS: tuple[Descriptor, ...] = ("curse", "disease")
_SEES = re.compile(r"\b(?:that|who|which) (?:can )?sees?\b")
_KIND = re.compile(r"this (?:\w+ )?is an? ([^.]{0,60})")
_COSTS: dict[str, Cost] = {
    "free": "free",
    "swift": "swift",
    "move": "move",
    "standard": "standard",
    "full-round": "full_round",
    "immediate": "immediate",
}
_COST = re.compile(rf"\bas an? ({'|'.join(_COSTS)}) action")
_USES = re.compile(r"(?:can|may) (?:only )?(?:be )?used? [^.]{0,80}|usable [^.]{0,40}")
_BESIDES = re.compile(r"\b(?:instead|also|in addition|dc \d)")
_ALL_WITHIN = re.compile(
    r"\b(?:all|any|anyone|every|each|creatures|those)\b(?! single| one)[^.]{0,70}?within (\d+) f"
)
# It does not reach everyone, or not at every hit.
_PARTIAL = re.compile(
    r"\b(?:except|other than|aside from|non-?\w+(?<!lethal)|humanoids?|good|evil|lawful|chaotic|critical"
    r"|both|two|charges?|helpless|pinned|grappl\w+|already|underwater"
    r"|sneak|chance|choice|choose|flat-footed|hit dice|hd)\b"
)


class Prose(NamedTuple):
    facts: Facts
    lead: str = ""  # up to its save, which says when it happens and to whom
    partial: bool = False
    more: bool = False  # sentences that follow its save


def read_prose(text: str, dc_known: bool = False) -> Prose:
    kinds = " ".join(_KIND.findall(text))
    descriptors = tuple(kind for kind, words in _DESCRIPTORS.items() if kinds and re.search(words, kinds))
    if (affliction := read_affliction(text)) and not _THROW.search(carrier(text)):
        lead = carrier(text).rpartition(". ")[2]
        descriptors += tuple(kind for kind in _AFFLICTIONS if kind in lead)
        # What a cursed disease does to healing is in its text alone.
        affliction = affliction._replace(unread=affliction.unread or {*_AFFLICTIONS} <= {*descriptors})
        return Prose(
            affliction._replace(descriptors=descriptors), lead, "inhaled" in lead or "ingested" in lead
        )
    sentences = [sentence for sentence in _SENTENCE.split(text) if sentence]
    throws = (
        (at, found)
        for at, sentence in enumerate(sentences[:_OPENING])
        if (found := _THROW.search(sentence) or (dc_known and _UNNUMBERED.search(sentence)))
    )
    at, throw = next(throws, (0, None))
    if not throw:
        return _without_save(text, descriptors)
    before, sentence = ". ".join(sentences[:at]), sentences[at]
    lead, tail = f"{before}. {sentence[: throw.start()]}", sentence[throw.start() :]
    later = [one for one in sentences[at + 1 :] if not _ROUTINE.match(one)]
    safe = next(filter(_SAFE.search, sentences[at + 1 :]), "")
    more = any(not _SAFE.search(one) for one in later)
    save, dc = SAVE.search(re.sub(r"will\b", "will save", tail[:40])), DC.search(tail)
    facts = _setting(f"{lead}{tail[:80]}", lead, text)._replace(
        save=cast("Save", save[1]) if save else None,
        dc=int(dc[1]) if dc else None,
        descriptors=descriptors,
        once=("an_exposure" if _EITHER_WAY.search(safe) else "a_target") if safe else None,
    )
    facts = _consequences(facts, before, sentence[: throw.start()], tail, more)
    facts = facts._replace(unread=facts.unread or any(map(_BESIDES.search, later[:3])))
    return Prose(facts, lead, bool(_PARTIAL.search(lead)), more)


def _without_save(text: str, descriptors: tuple[Descriptor, ...]) -> Prose:
    """Only its first sentence with an amount of damage counts."""
    sentence = next((one for one in _SENTENCE.split(text)[:3] if _amounts(one)), "")
    lead = text[: text.find(sentence) + len(sentence)] if sentence else text
    outcomes = _amounts(sentence)
    doubt = "sav" in text or " or " in from_first(sentence)[:60].partition("damage")[0]
    facts = _setting(lead, lead, text)._replace(outcomes=() if doubt else outcomes, descriptors=descriptors)
    return Prose(facts, lead, bool(_PARTIAL.search(lead)))


def _setting(stated: str, lead: str, text: str) -> Facts:
    """Where it reaches, what it costs and how often it can be used."""
    facts, anywhere = limits(stated), limits(" ".join(_USES.findall(text[:900])) if "use" in text else "")
    cost, around, touch = _COST.search(lead), _ALL_WITHIN.search(lead), "touch attack" in lead
    return facts._replace(
        area=facts.area
        or (Area(feet=int(around[1]), centered=True) if around and "range" not in lead else None),
        daily=facts.daily or anywhere.daily,
        recharge=facts.recharge or anywhere.recharge,
        size="colossal" if "any size" in text else None,
        cost=_COSTS[cost[1]] if cost else None,
        touch=None if not touch else "ranged" if "ranged touch" in lead else "melee",
        living_only=bool(re.search(r"\bliving (?:creature|target|being|foe|opponent)", lead)),
        by_sight=bool(_SEES.search(lead)),
        unread=len({found[0] for found in AREA.finditer(stated)}) > 1,
    )


def _amounts(text: str) -> tuple[Outcome, ...]:
    """Damage of any kind, where the text calls it that."""
    if not re.search(r"damage|drain|negative level", text):
        return ()
    dealt = re.sub(r"\d+d\d+\S* (?:f[eo]{2}t|ft|creatures|squares)", "", text)
    return tuple(o for o in every_outcome(dealt) if o.do in ("hurt", "sap") or (o.do == "give" and o.steps))


def _consequences(facts: Facts, before: str, head: str, tail: str, more: bool) -> Facts:
    """`head` and `tail` are the save's sentence, on either side of where the save is named."""
    dealt = _amounts(f"{before}. {head}")
    otherwise = _OR_ELSE.match(tail)
    if otherwise and not HALF.search(otherwise[0]):
        outcomes, rest = read_outcomes(tail[otherwise.end() :], more)
        # "They take 1d8 sonic damage and must save or be deafened."
        anyway = _amounts(head) if re.search(r"\band (?:must|make)", head) else ()
        halved = bool(HALF.search(rest)) or None
        unread = facts.unread or bool(rest) or anyway != dealt
        return facts._replace(
            outcomes=(*anyway, *outcomes), if_saved=anyway, half=bool(halved), unread=unread
        )
    if HALF.search(tail) or HALF.search(head[-40:]):
        dealt = dealt or _amounts(tail)
        single = len(dealt) == 1 or (
            bool(dealt) and dealt == read_outcomes(from_first(f"{before}. {head}"))[0]
        )
        plain = single and all(outcome.do == "hurt" for outcome in dealt)
        unread = facts.unread or not plain or bool(re.search(r"negat(?:es|ing)|avoid", tail))
        return facts._replace(outcomes=dealt if plain else (), half=True, unread=unread)
    if _NEGATES.search(tail) or _NEGATES.search(head[-40:]):
        # "Paralyzed for 1 round, 30 feet, Will DC 20 negates."
        clause = re.sub(r"\([^()]*\)?|(?:range )?\d+ f(?:eet|t\.?)|\bunless\b.*", "", head)
        outcomes, rest = read_outcomes(from_first(clause) if before or "unless" in head else clause, more)
        return facts._replace(
            outcomes=outcomes, half=False, unread=facts.unread or bool(rest) or not outcomes
        )
    return facts._replace(half=False, unread=True)
