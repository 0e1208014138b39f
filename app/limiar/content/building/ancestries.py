"""The core ancestries, read from `resources/ancestries.toml`."""

from collections.abc import Mapping
from functools import cache

from limiar.content.building.classes import read, words
from limiar.content.creatures import worded
from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.powers import Feature
from limiar.model.vocabulary import Ability, Size


class Ancestry(Frozen):
    key: str
    name: Bilingual
    names: tuple[str, ...] = ()  # others, in either language
    size: Size = "medium"
    speed: int = 30
    senses: Text = ""
    subtypes: tuple[str, ...]
    scores: Mapping[Ability, int] = {}  # only to be told, as scores are typed final. None: +2 to any one
    skill_points: int = 0  # more at each level
    feats: int = 0
    traits: tuple[Feature, ...] = ()


@cache
def ancestries() -> Mapping[str, Ancestry]:
    return {
        key: Ancestry.model_validate(
            {**worded(fields), "key": key, "traits": list(map(worded, fields["traits"]))}
        )
        for key, fields in read("ancestries.toml").items()
    }


def ancestry_named(text: Text) -> Ancestry | None:
    """By its whole name, whatever brackets follow: a "half-elf" is no elf, nor a "dwarf zombie" a dwarf."""
    typed = words((text if isinstance(text, str) else text.en).partition("(")[0])
    for one in ancestries().values() if typed else ():
        if typed in map(words, (one.name.en, one.name.pt_BR, *one.names)):
            return one
    return None
