"""What a paragraph says of failing its save, and of making it."""

import re
from typing import NamedTuple

from limiar.importing.specials.facts import HALF, Facts
from limiar.importing.specials.outcomes import amounts, from_first, read_outcomes
from limiar.model.payloads import Outcome

_OR_ELSE = re.compile(r"[^,;]{0,60}?\b(?:or(?: else)?|to avoid) ")
_NEGATES = re.compile(r"negates?\)?$|\bunless\b")
_NEGATES_ALL = re.compile(r"negates(?: th(?:e|is) effect|\))?$")
_EASES = re.compile(r"negat(?:es|ing)|avoid")
_NEGATES_CONDITION = re.compile(r" and negates the \w+(?: effect| condition)?$")
_SAVE = r"(?: (?:on )?(?:the|their|its|a|this) (?:\w+ )?sav\w+(?: throws?)?)"
# "Or be wracked by pain, becoming sickened"
_THEREBY = re.compile(
    r"(?:(?!\b(?:if|unless|or|and)\b)[^,;]){1,60}, (?:causing the \w+ to |(?=becoming|taking))"
)
_FAILING = re.compile(
    rf"(?:^|, but )(?:(?:those|an?y? \w+|creatures) (?:who|that)|if (?:it|the \w+)) fails?{_SAVE}?"
    r"(?: against this \w+)?(?:, it)?|^this [a-z ]{1,25}? (?:causes|renders the \w+)"
)
_PASSING = re.compile(
    rf"(?:(?:those|an?y? \w+|creatures) (?:who|that)|if (?:it|the \w+)) "
    rf"(?:(?:makes?|succeeds?){_SAVE}|successfully saves?|is successful)(?:, it)?(?: is| are)?(?: instead)?"
)
_REDUCES = re.compile(r"[^,;]{0,30} reduces (?:this|the) (?:amount|damage) to ")
_DEALS = re.compile(r"\b(?:deal(?:s|ing)?|inflict(?:s|ing)?) (?=\d)")
# "Blinds the target for 1d6 rounds"
_VERB = re.compile(r"\b(blind|stagger|stun|daze|deafen|sicken)s (?:the|those|all) [a-z ]{1,40}?(?= for \d)")
_BESIDES = re.compile(r"\b(?:instead|also|in addition|dc \d)")
_NEARBY = 2  # sentences after the save's, within which its outcome may be told


class Throw(NamedTuple):
    """A paragraph, cut around where it names its save."""

    before: str  # the sentences before the save's
    head: str
    tail: str
    later: tuple[str, ...]  # those after it that may hold a rule
    watched: bool = False  # only the GM ever sets it off


def consequences(facts: Facts, throw: Throw) -> tuple[Facts, bool]:
    """And whether any later sentence is left unread."""
    later = list(throw.later)
    passing = _told(_PASSING, later[:_NEARBY], throw)
    if passing:
        later.remove(passing.sentence)
    stated = _in_its_sentence(facts, throw, bool(later))
    if not stated.outcomes and (failing := _told(_FAILING, [throw.tail, *later[:_NEARBY]], throw)):
        later = [one for one in later if one is not failing.sentence]
        unread = facts.unread or bool(failing.rest or amounts(f"{throw.before}. {throw.head}"))
        stated = facts._replace(outcomes=failing.outcomes, half=False, unread=unread)
    if passing:
        sure = bool(stated.outcomes) and not (stated.if_saved or stated.half)
        stated = stated._replace(
            if_saved=passing.outcomes if sure else stated.if_saved,
            unread=stated.unread or bool(passing.rest) or not sure,
        )
    return stated._replace(unread=stated.unread or any(map(_BESIDES.search, later[:3]))), bool(later)


class _Told(NamedTuple):
    sentence: str
    outcomes: tuple[Outcome, ...]
    rest: str


def _told(opening: re.Pattern[str], sentences: list[str], throw: Throw) -> _Told | None:
    for sentence in sentences:
        if found := (opening.search if opening is _FAILING else opening.match)(sentence):
            outcomes, rest = read_outcomes(sentence[found.end() :], True, throw.watched)
            if outcomes:
                return _Told(sentence, outcomes, rest)
    return None


def _in_its_sentence(facts: Facts, throw: Throw, more: bool) -> Facts:
    before, head, tail = throw[:3]
    lead = f"{before}. {head}"
    dealt = amounts(lead)
    otherwise = _OR_ELSE.match(tail)
    if otherwise and not HALF.search(otherwise[0]):
        return _or_else(facts, throw, tail[otherwise.end() :], dealt, more)
    if HALF.search(tail) or HALF.search(head[-40:]):
        return _halved(facts, lead, tail, dealt or amounts(tail))
    if len(dealt) == 1 and (reduces := _REDUCES.match(tail)):
        lesser, rest = read_outcomes(tail[reduces.end() :])
        unread = facts.unread or bool(rest) or not lesser
        return facts._replace(outcomes=dealt if lesser else (), if_saved=lesser, half=False, unread=unread)
    if dealt and _NEGATES_ALL.search(tail) and (outcomes := _all_dealt(lead, dealt)):
        return facts._replace(outcomes=outcomes, half=False)
    if _NEGATES.search(tail) or _NEGATES.search(head[-40:]):
        # "Paralyzed for 1 round, 30 feet, Will DC 20 negates."
        clause = re.sub(r"\([^()]*\)?|(?:range )?\d+ f(?:eet|t\.?)|\bunless\b.*", "", head)
        outcomes, rest = read_outcomes(from_first(clause) if before or "unless" in head else clause, more)
        unread = facts.unread or bool(rest) or not outcomes
        return facts._replace(outcomes=outcomes, half=False, unread=unread)
    return facts._replace(half=False, unread=True)


def _or_else(facts: Facts, throw: Throw, clause: str, dealt: tuple[Outcome, ...], more: bool) -> Facts:
    outcomes, rest = read_outcomes(clause, more, throw.watched)
    if not outcomes and (thereby := _THEREBY.match(clause)):
        outcomes, rest = read_outcomes(clause[thereby.end() :], more)
    # "They take 1d8 sonic damage and must save or be deafened."
    anyway = amounts(throw.head) if re.search(r"\band (?:the \w+ )?(?:must|make)", throw.head) else ()
    return facts._replace(
        outcomes=(*anyway, *outcomes),
        if_saved=anyway,
        half=bool(HALF.search(rest)),
        unread=facts.unread or bool(rest) or anyway != dealt,
    )


def _halved(facts: Facts, lead: str, tail: str, dealt: tuple[Outcome, ...]) -> Facts:
    single = len(dealt) == 1 or (bool(dealt) and dealt == read_outcomes(from_first(lead))[0])
    if not (single and all(outcome.do == "hurt" for outcome in dealt)):
        return facts._replace(half=True, unread=True)
    if _NEGATES_CONDITION.search(tail) and len(every := _all_dealt(lead, dealt)) > len(dealt):
        return facts._replace(outcomes=every, half=True)
    return facts._replace(outcomes=dealt, half=True, unread=facts.unread or bool(_EASES.search(tail)))


def _all_dealt(lead: str, dealt: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
    """From "deals 1d6 damage and blinds the target for 1 round", if those are all the amounts named."""
    deals = _DEALS.search(lead)
    clause = re.split(r"\. | \(", lead[deals.end() :])[0] if deals else ""
    said = _VERB.sub(lambda verb: verb[1] + "ed" * (verb[1] == "stagger"), clause)
    outcomes, rest = read_outcomes(said)
    return outcomes if outcomes[: len(dealt)] == dealt and not rest else ()
