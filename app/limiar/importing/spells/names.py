"""Which spell a printed name is, under its metamagic, superscripts and abbreviations."""

import re
from functools import lru_cache
from typing import NamedTuple

from limiar.content.granted import power_named
from limiar.content.spells import key_named
from limiar.importing.portuguese.words import unaccented
from limiar.model.vocabulary import Metamagic

PLAYED: dict[Metamagic, str] = {
    "empower": "empowered|potencializad[ao]s?",
    "extend": "extended|estendid[ao]s?",
    "maximize": "maximi[sz]ed|maximizad[ao]s?",
    "quicken": "quickened|acelerad[ao]s?",
    "silent": "silent|silenced|silencios[ao]s?",
    "still": "still(?:ed)?|sem gestos",
}
HEIGHTENED = "heightened|elevad[ao]s?"
_OTHERS = (
    "enlarged|widened|intensified|reach|persistent|bouncing|selective|piercing|dazing|merciful|toppling"
    "|focused|lingering|disruptive|ectoplasmic|sickening|thundering|rime|elemental|ampliad[ao]s?"
    "|aumentad[ao]s?|intensificad[ao]s?"
)
_FEAT = "|".join((*PLAYED.values(), HEIGHTENED, _OTHERS))
# English puts it before the name, and Portuguese after.
_METAMAGIC = re.compile(rf"^({_FEAT}) (?:and )?|(?: e)? ({_FEAT})$", re.IGNORECASE)
_BRACKETED = re.compile(r" ?(?:\[([^\]]*)\]?|[†‡]|(?<=[a-z])\d(?:st|nd|rd|th)$)")
_SUPERSCRIPT = re.compile(r"(.*[a-zà-ü](?: (?:IX|IV|VI{0,3}|I{1,3}))?+) ?([A-Z][A-Z ]{0,14})")
_SHORT = {
    "vs": ("against",),
    "&": ("and",),
    "g": ("greater",),
    "d": ("detect", "dispel"),
    "r": ("read",),
    "trans": ("transmute",),
    "prot": ("protection",),
    **{
        str(n): (roman,)
        for n, roman in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"), 1)
    },
}
_ABBREVIATION = re.compile(r"\b(?:vs|g|d|r|trans|prot)\.|\bvs\b|&|(?<= )[1-9]$")


class Named(NamedTuple):
    name: str  # as printed, without what follows
    key: str | None = None  # in the spell list
    granted: str | None = None  # among the powers of domains, schools and bloodlines
    feats: tuple[str, ...] = ()  # its metamagic, as printed
    domain: bool = False  # it is marked as a domain's or a school's

    @property
    def is_summoning(self) -> bool:
        """The monsters' ability, which is no spell of the list."""
        return not self.key and bool(re.match(r"(?:summon|invocar|convocar|invocacao)\b", self.plain))

    @property
    def plain(self) -> str:
        return unaccented(self.name).lower()

    def has(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, feat) for feat in self.feats)


@lru_cache(maxsize=4096)
def identify(entry: str) -> Named:
    marks = " ".join(_BRACKETED.findall(entry)).replace(",", " ").split()
    name = _BRACKETED.sub("", entry).strip()
    if not _find(name) and (raised := _SUPERSCRIPT.fullmatch(name)):
        name, marks = raised[1], [*marks, *raised[2].split()]
    domain = any(re.fullmatch(r"[DS]|D(?:APG|U[CMI]|A[CR]G)|(?:APG|U[CMI]|A[CR]G)D", mark) for mark in marks)
    feats: list[str] = []
    bare = name
    while not (found := _find(bare)) and (feat := _METAMAGIC.search(bare)):
        feats.append((feat[1] or feat[2]).lower())
        bare = bare[: feat.start()] + bare[feat.end() :]
    return found._replace(feats=tuple(feats), domain=domain) if found else Named(name, domain=domain)


def is_known(entry: str) -> bool:
    named = identify(entry)
    return bool(named.key or named.granted or named.plain == "summon")


@lru_cache(maxsize=4096)
def _find(name: str) -> Named | None:
    if short := _ABBREVIATION.search(name):
        words = _SHORT[short[0].rstrip(".")]
        spelled = (_find(f"{name[: short.start()]}{word} {name[short.end() :]}") for word in words)
        return next(filter(None, spelled), None)
    if key := key_named(name):
        return Named(name, key)
    return Named(name, granted=key) if (key := power_named(name)) else None


def keys_in(text: str) -> list[str]:
    """The spells that a phrase lists: "her potion of bull's strength, fly, and mage armor"."""
    keys = []
    for part in re.split(r",|\b(?:and|or|e|nem)\b|the (?=\w+(?: \w+)?'s)", text):
        words = part.split()[:10]
        runs = (words[at : at + n] for n in range(len(words), 0, -1) for at in range(len(words) - n + 1))
        keys.append(next(filter(None, (key_named(" ".join(run)) for run in runs)), None))
    return [key for key in keys if key]
