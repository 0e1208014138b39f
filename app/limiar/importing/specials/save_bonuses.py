"""Bonuses that a block prints after its saves, such as "+4 vs. poison"."""

import re
from typing import cast, get_args

from limiar.content.glossary import both
from limiar.importing.portuguese.words import unaccented
from limiar.importing.printed import PrintedCreature
from limiar.model.breakdown import BonusType, Modifier, Stat
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Alignment, Descriptor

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
_AGAINST = r"(?:vs\.?|versus|against|contra)"
_BONUS = re.compile(
    rf"(?:\b(fort|ref|will):? ?[-+]\d+ \()?([-+]\d\d?) ([a-z ]{{0,40}}?){_AGAINST} "
    r"([^-+;()]*(?:-[a-z][^-+;()]*)*)"
)
_FILLER = r"(?:the |o |a |efeitos? (?:de )?)?"


def with_save_bonuses(sheet: Sheet, printed: PrintedCreature) -> Sheet:
    """A number in brackets after one save is that save's total. What has no scope stays in the notes."""
    text = unaccented(printed.save_bonuses).lower()
    given = {one.only for feature in sheet.features for one in feature.modifiers if one.stat == "saves"}
    modifiers = []
    for save, number, kind, against in _BONUS.findall(text):
        total = printed.saves.get(save, 0)
        # After the last save, brackets may also hold a bonus to all three.
        own = save and (int(number) > total or save != "will")
        value = int(number) - total if own and int(number) > total else int(number)
        typed = next((word for word in kind.split() if word in get_args(BonusType)), "untyped")
        for entry in re.split(r",|\b(?:and|or|e|ou)\b", against):
            modifiers += [
                Modifier(stat=cast("Stat", save if own else "saves"), value=value, only=scope).but(type=typed)
                for scope, words in _SCOPES.items()
                if scope not in given
                and re.fullmatch(
                    rf"{_FILLER}(?:{words})(?: (?:effects?|creatures|attacks))?", entry.strip(" .")
                )
            ]
    if not modifiers:
        return sheet
    feature = Feature(name=both("save bonuses", "bônus em resistências"), modifiers=tuple(modifiers))
    return sheet.but(features=(*sheet.features, feature))
