"""What a creature has to get by in poor light."""

import re
from functools import lru_cache
from typing import NamedTuple

from limiar.model.base import Text
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.profile import Profile

_USUAL_FEET = 60  # of a sense that states no range
_RANGE = r"\D{0,3}(?:(\d{1,4})\s*(m\b)?)?"
_DARKVISION = re.compile(rf"(?:darkvision|vis[aã]o no escuro){_RANGE}", re.IGNORECASE)
_BLINDSIGHT = re.compile(rf"(?:blindsight|percep[cç][aã]o [aà]s cegas){_RANGE}", re.IGNORECASE)
_LIFESENSE = re.compile(rf"(?:life ?sense|life sight|sentir vida){_RANGE}", re.IGNORECASE)
_IN_FOG = re.compile(r"(?:mist|fog|cloud) ?(?:vision|sight)|vis[aã]o na n[eé]voa", re.IGNORECASE)
_LOW_LIGHT = re.compile(r"low.light|vis[aã]o na penumbra", re.IGNORECASE)
_IN_DARKNESS = re.compile(
    r"see in darkness|darksense|true seeing|ver na escurid[aã]o|vis[aã]o da verdade", re.IGNORECASE
)
_DRACONIC = re.compile(r"dragon senses|sentidos (?:drac[oô]nicos|de drag[aã]o)", re.IGNORECASE)


class Senses(NamedTuple):
    darkvision: int  # feet
    blindsight: int
    low_light: bool
    sees_in_darkness: bool  # of any kind, at any distance
    lifesense: int  # blindsight, for the living only
    sees_in_fog: bool


@lru_cache(maxsize=1024)
def _listed(listed: Text) -> Senses:
    """As a sheet words them, in either language."""
    text = listed if isinstance(listed, str) else listed.en
    if _DRACONIC.search(text):
        text += ", darkvision 120, low-light"

    def feet(sense: re.Pattern[str]) -> int:
        found = sense.search(text)
        if found is None or not found[1]:
            return _USUAL_FEET if found else 0
        return int(found[1]) * 10 // 3 if found[2] else int(found[1])

    return Senses(
        feet(_DARKVISION),
        feet(_BLINDSIGHT),
        bool(_LOW_LIGHT.search(text)),
        bool(_IN_DARKNESS.search(text)),
        feet(_LIFESENSE),
        bool(_IN_FOG.search(text)),
    )


@innate
def senses(p: Profile) -> Senses:
    """With what spells and items add."""
    own = _listed(p.sheet.senses)
    return own._replace(
        darkvision=max(own.darkvision, p.highest("darkvision")),
        sees_in_darkness=own.sees_in_darkness or "true_seeing" in p.talents,
    )
