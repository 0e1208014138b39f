"""Bonuses that a block prints after its saves or its AC, such as "+4 vs. poison"."""

import re
from functools import lru_cache
from typing import cast, get_args

from limiar.content.glossary import both
from limiar.importing.portuguese.words import unaccented
from limiar.importing.printed import Caveat, PrintedCreature
from limiar.importing.statblock.defenses import HEALING
from limiar.importing.statblock.fields import has_words
from limiar.model.breakdown import BonusType, Modifier, Stat
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, Alignment, Descriptor, Save

_SCOPES: dict[Descriptor | Alignment, str] = {
    "poison": "poisons?|venenos?",
    "disease": "diseases?|doencas?",
    "fear": "fear|medo",
    "sleep": "sleep|sono",
    "death": "death|morte",
    "curse": "curses?|maldic(?:ao|oes)",
    "mind_affecting": "mind[- ]affecting|acao mental|mentais",
    "good": "good|bem",
    "evil": "evil|mal",
    "lawful": "law(?:ful)?|ordem",
    "chaotic": "chao(?:s|tic)|caos",
}
_SCHOOLS = {"enchantment": "enchantments?|encantamentos?", "illusion": "illusions?|ilus(?:ao|oes)"}
_AGAINST = r"(?:vs\.?|versus|against|contra)"
_BONUS = re.compile(
    rf"(?:\b(fort|ref|will):? ?[-+]\d+ \()?([-+]\d\d?) ([a-z ]{{0,40}}?){_AGAINST} "
    r"([^-+;()]*(?:-[a-z][^-+;()]*)*)"
)
_USED = re.compile(rf"(?:fort(?:itude)?|ref(?:lex)?|will|hardness):? ?[-+]? ?\d+|{HEALING.pattern}")
_FILLER = r"(?:the |o |a |efeitos? (?:de )?)?"


@lru_cache(maxsize=512)
def _scopes(entry: str) -> list[dict[str, str]]:
    """As the fields of a modifier."""
    shape = rf"{_FILLER}(?:{{}})(?: (?:effects?|creatures|attacks))?"
    return [
        {field: scope}
        for field, scopes in (("only", _SCOPES), ("weapon", _SCHOOLS))
        for scope, words in scopes.items()
        if re.fullmatch(shape.format(words), entry)
    ]


def is_printed(modifier: Modifier, printed: PrintedCreature) -> bool:
    """Whether the block has a bonus of that scope after its saves."""
    words = _SCHOOLS.get(modifier.weapon) or _SCOPES.get(cast("Descriptor", modifier.only))
    return bool(words and re.search(rf"\b(?:{words})\b", unaccented(printed.save_bonuses).lower()))


def with_ac_bonuses(sheet: Sheet, printed: PrintedCreature, caveats: list[Caveat]) -> Sheet:
    """Those against an alignment, unless an aura or a spell on the sheet gives as much."""
    modifiers = []
    for part in printed.conditional_ac:
        bonus = _BONUS.fullmatch(unaccented(part).lower())
        against = [one["only"] for one in _scopes(bonus[4]) if one.get("only") in ALIGNMENTS] if bonus else []
        if not (bonus and against):
            caveats.append(Caveat("ac_conditional", part))
            continue
        typed = next((one for one in get_args(BonusType) if one.startswith(bonus[3].strip() or "defl")), None)
        modifier = Modifier(stat="ac", value=int(bonus[2])).but(type=typed or "untyped", only=against[0])
        modifiers += [] if any(modifier in one.modifiers for one in sheet.features) else [modifier]
    if not modifiers:
        return sheet
    feature = Feature(name=both("AC bonuses", "bônus na CA"), modifiers=tuple(modifiers))
    return sheet.but(features=(*sheet.features, feature))


def with_save_bonuses(sheet: Sheet, printed: PrintedCreature, caveats: list[Caveat]) -> Sheet:
    """A number in brackets after one save is that save's total. What has no scope is warned of."""
    text = unaccented(printed.save_bonuses).lower()
    given = {one.only for feature in sheet.features for one in feature.modifiers if one.stat == "saves"}
    modifiers = []
    rest = _USED.sub("", _BONUS.sub("", text))
    unplayed = [rest.strip(" ,;()")] if has_words(rest) else []
    for bonus in _BONUS.finditer(text):
        save, number, kind, against = bonus.groups("")
        total = printed.saves.get(cast("Save", save), 0)
        # After the last save, brackets may also hold a bonus to all three.
        own = save and (int(number) > total or save != "will")
        value = int(number) - total if own and int(number) > total else int(number)
        typed = next((word for word in kind.split() if word in get_args(BonusType)), "untyped")
        listed = [entry.strip(" .") for entry in re.split(r",|\b(?:and|or|e|ou)\b", against)]
        if not all(_scopes(entry) for entry in listed if entry):
            unplayed.append(printed.save_bonuses[bonus.start(2) : bonus.end()].strip(" ,."))
        for entry in listed:
            modifiers += [
                Modifier(stat=cast("Stat", save if own else "saves"), value=value).but(type=typed, **scope)
                for scope in _scopes(entry)
                if scope.get("only", "") not in given
            ]
    if unplayed:
        caveats.append(Caveat("save_bonus", ", ".join(unplayed)))
    if not modifiers:
        return sheet
    feature = Feature(name=both("save bonuses", "bônus em resistências"), modifiers=tuple(modifiers))
    return sheet.but(features=(*sheet.features, feature))
