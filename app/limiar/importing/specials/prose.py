"""What a paragraph plainly states. Whatever is in doubt is left to the GM, never guessed."""

import re
from typing import NamedTuple, cast

from limiar.importing.specials.afflictions import carrier, read_affliction
from limiar.importing.specials.consequences import Throw, consequences
from limiar.importing.specials.facts import AREA, DC, SAVE, Facts, limits
from limiar.importing.specials.outcomes import amounts, from_first
from limiar.model.payloads import Moment
from limiar.model.powers import Area
from limiar.model.vocabulary import Cost, Descriptor, Save

_OPENING = 6  # sentences. A save that comes later is about something else.
SENTENCE = re.compile(r"(?<!\bft)\.(?: |$)")
_THROW = re.compile(
    r"dc ?\d+\)? (?:fort|ref|will|sav)|(?:fort|ref|will)\w*\.?(?: sav\w+(?: throw)?)?,? \(?dc ?\d"
)
_UNNUMBERED = re.compile(r"(?:fortitude|reflex|will) sav")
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
_SEES = re.compile(r"\b(?:that|who|which) (?:(?:can )?sees?|does not avert|sets? eyes)\b")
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
_WAITS = re.compile(r"(?:cannot (?:do so|use [^.]{1,30}) again for|must wait) ")
_ALL_WITHIN = re.compile(
    r"\b(?:all|any|anyone|every|each|creatures|those)\b(?! single| one)[^.]{0,70}?within (\d+) f"
)
# It does not reach everyone, or not at every hit.
_PARTIAL = re.compile(
    r"\b(?:except|other than|aside from|non-?\w+(?<!lethal)|humanoids?|good|evil|lawful|chaotic|critical"
    r"|both|two|charges?|helpless|pinned|grappl\w+|already|underwater"
    r"|sneak|chance|choice|choose|flat-footed|hit dice|hd)\b"
)
_KIN = re.compile(r"\b(?:other than|except|aside from) (?:an)?other [a-z]+\b(?! or| [a-z]+s\b)")
_EXCEPT = re.compile(r"\b(?:creatures?|beings)\b[^.]{0,40}\b(?:except|other than|aside from|save for)\b")
_HELD = re.compile(r"\b(?:anyone|any creature|a creature|creatures) (?:held|grappled) (?:in|by)\b")
# Words that would make it partial, where they only name its moment.
_MOMENT = re.compile(
    r"\b(?:(?P<critical>(?:confirms|scores|^on) a critical hit)"
    r"|(?P<second_hit>(?:hits|strikes) [a-z ]{1,30} with (?:both|two) [a-z]+ attacks))"
)


class Prose(NamedTuple):
    facts: Facts
    lead: str = ""  # up to its save, which says when it happens and to whom
    partial: bool = False
    more: bool = False  # sentences that follow its save
    moment: Moment | None = None  # of a blow, where not every wound sets it off
    spares_kin: bool = False  # and it is partial in no other way


def read_prose(text: str, dc_known: bool = False, watched: bool = False) -> Prose:
    """What is `watched` never comes about without the GM."""
    kinds = " ".join(_KIND.findall(text))
    descriptors = tuple(kind for kind, words in _DESCRIPTORS.items() if kinds and re.search(words, kinds))
    if (affliction := read_affliction(text)) and not _THROW.search(carrier(text)):
        lead = carrier(text).rpartition(". ")[2]
        descriptors += tuple(kind for kind in _AFFLICTIONS if kind in lead)
        # A cursed disease does something to healing, which its text may put in other words.
        if {*_AFFLICTIONS} <= {*descriptors} and not (affliction.course and affliction.course.healing_dc):
            affliction = affliction._replace(unread=True)
        return Prose(
            affliction._replace(descriptors=descriptors), lead, "inhaled" in lead or "ingested" in lead
        )
    sentences = [sentence for sentence in SENTENCE.split(text) if sentence]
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
    later = [one for one in sentences[at + 1 :] if not (_ROUTINE.match(one) or _SAFE.search(one))]
    safe = next(filter(_SAFE.search, sentences[at + 1 :]), "")
    save, dc = SAVE.search(re.sub(r"will\b", "will save", tail[:40])), DC.search(tail)
    facts = setting(f"{lead}{tail[:80]}", lead, text)._replace(
        save=cast("Save", save[1]) if save else None,
        dc=int(dc[1]) if dc else None,
        descriptors=descriptors,
        once=("an_exposure" if _EITHER_WAY.search(safe) else "a_target") if safe else None,
    )
    head = sentence[: throw.start()]
    facts, more = consequences(facts, Throw(before, head, tail, tuple(later), watched))
    if _PARTIAL.search(lead):
        moment = _MOMENT.search(head)
        if moment and facts.outcomes and not _PARTIAL.search(lead.replace(moment[0], "")):
            return Prose(facts, lead, more=more, moment=cast("Moment", moment.lastgroup))
        return Prose(facts, lead, True, more, spares_kin=not _PARTIAL.search(_KIN.sub("", lead)))
    return Prose(facts, lead, more=more)


def _without_save(text: str, descriptors: tuple[Descriptor, ...]) -> Prose:
    """Only its first sentence with an amount of damage counts."""
    sentence = next((one for one in SENTENCE.split(text)[:3] if amounts(one)), "")
    lead = text[: text.find(sentence) + len(sentence)] if sentence else text
    outcomes = amounts(sentence)
    doubt = "sav" in text or " or " in from_first(sentence)[:60].partition("damage")[0]
    facts = setting(lead, lead, text)._replace(outcomes=() if doubt else outcomes, descriptors=descriptors)
    return Prose(facts, lead, bool(_PARTIAL.search(lead)))


def setting(stated: str, lead: str, text: str) -> Facts:
    """Where it reaches, what it costs and how often it can be used."""
    facts, anywhere = limits(stated), limits(" ".join(_USES.findall(text[:900])) if "use" in text else "")
    if not anywhere.recharge and (waits := _WAITS.search(text)):
        anywhere = anywhere._replace(recharge=limits(f"once every {text[waits.end() :][:16]}").recharge)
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
        on_held=bool(_HELD.search(lead)),
        picky=bool(_EXCEPT.search(lead)),
        by_sight=bool(_SEES.search(lead)),
        unread=len({found[0] for found in AREA.finditer(stated)}) > 1,
    )
