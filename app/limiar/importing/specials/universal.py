"""The abilities that blocks name without explaining, from `resources/abilities.toml`."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal

from limiar.content.feats import listings
from limiar.content.glossary import words_of
from limiar.importing.portuguese.words import unaccented
from limiar.model.base import Bilingual
from limiar.model.payloads import Grants
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import CreatureType, DamageType, Size
from limiar.resources import RESOURCES

_SCORES = {
    "str": ("Strength", "Força"),
    "dex": ("Dexterity", "Destreza"),
    "con": ("Constitution", "Constituição"),
    "int": ("Intelligence", "Inteligência"),
    "wis": ("Wisdom", "Sabedoria"),
    "cha": ("Charisma", "Carisma"),
}


class Universal(Grants):
    """An ability's usual shape, which the printed numbers fill in. The file's head explains each field."""

    name: Bilingual
    summary: Bilingual | None = None
    also: tuple[str, ...] = ()
    family: str = ""
    powers: tuple[Power, ...] = ()
    feature: Feature | None = None
    implies: tuple[str, ...] = ()
    feat: bool = False  # only its names are here
    counted: bool = False
    stated: bool = False
    damage: DamageType = "untyped"
    smaller: int | None = None
    fewer_hit_dice: bool = False
    dice_by_size: Mapping[Size, str] = {}
    feet_by_size: Mapping[Size, int] = {}
    only: CreatureType | None = None
    about: str = ""
    assumed: bool = False
    changes: Literal["rake", "charge", "rocks", "extra_damage", "hardness"] | None = None


_FEAT = Universal.model_construct(name=Bilingual.model_construct(en="", pt_BR=""), feat=True)


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """The form in which names are compared."""
    return " ".join(words_of(unaccented(name)))


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "abilities.toml").read_text(encoding="utf-8"))


@cache
def catalogue() -> Mapping[str, Universal]:
    """By each of their names, in either language."""
    entries = [_FEAT.but(name=feat.name, also=feat.also) for feat in listings().values()]
    for entry in (entry for key, entry in _data().items() if key != "one_off"):
        powers = [{"name": entry["name"], **power} for power in entry.get("powers", ())]
        feature = {"name": entry["name"], **entry["feature"]} if "feature" in entry else None
        shape = Universal.model_validate({**entry, "powers": powers, "feature": feature})
        entries += _for_each_score(shape) if "{score}" in shape.name.en else [shape]
    return {plain(name): e for e in entries for name in (e.name.en, e.name.pt_BR, *e.also)}


def _for_each_score(shape: Universal) -> Iterator[Universal]:
    for ability, (english, portuguese) in _SCORES.items():
        names = shape.name.en, shape.name.pt_BR, *shape.also
        yield shape.but(
            name=Bilingual(en=names[0].format(score=english), pt_BR=names[1].format(score=portuguese)),
            also=tuple(name.format(score=word) for name in names for word in (ability, english, portuguese)),
            triggers=tuple(t.but(outcomes=(t.outcomes[0].but(ability=ability),)) for t in shape.triggers),
        )


@cache
def one_off(kind: Literal["aura", "rider", "grip", "button", "weakness"]) -> Universal:
    return Universal.model_validate(_data()["one_off"][kind])


@cache
def unsaved_shapes() -> tuple[Universal, ...]:
    """Of damage that allows no save, each known by what its sentence is `about`."""
    nameless = {"name": {"en": "", "pt_BR": ""}, "stated": True, "damage": "physical"}
    return tuple(Universal.model_validate(nameless | one) for one in _data()["one_off"]["unsaved"])


def find(name: str) -> Universal | None:
    return catalogue().get(plain(name))


@lru_cache(maxsize=4096)
def family_of(name: str) -> Universal | None:
    """What a "paralyzing gaze" is one of."""
    return next((entry for pattern, entry in _families() if pattern.search(plain(name))), None)


@cache
def _families() -> list[tuple[re.Pattern[str], Universal]]:
    families = {entry.family: entry for entry in catalogue().values() if entry.family}
    return [(re.compile(family), entry) for family, entry in families.items()]
