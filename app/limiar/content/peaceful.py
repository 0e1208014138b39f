"""Telling what could change a fight from what plainly cannot."""

import tomllib
from functools import cache

from limiar.content import feats
from limiar.model.powers import Feature, Power
from limiar.resources import RESOURCES


@cache
def _peaceful() -> dict[str, tuple[str, ...]]:
    lists = tomllib.loads((RESOURCES / "peaceful.toml").read_text(encoding="utf-8"))
    return {name: tuple(keys) for name, keys in lists.items()}


def could_matter(ability: Feature | Power) -> bool:
    """Whatever is not known to be peaceful could."""
    key, peaceful = ability.key, _peaceful()
    if isinstance(ability, Power):
        if ability.lengthy or ability.spell_level == 0:
            return False
    elif feat := feats.parsed(ability.name):
        key = feat.key
        if feats.listings()[key].group == "item_creation":
            return False
    listed = key in peaceful["spells"] or key in peaceful["features"]
    return not (listed or key.startswith(peaceful["prefixes"]) or key.endswith(peaceful["suffixes"]))
