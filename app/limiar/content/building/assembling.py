"""A whole player character from a few words."""

from collections.abc import Iterable, Mapping

from limiar.content.building.classes import stock_classes
from limiar.content.building.editing import followed
from limiar.content.building.features import boon_named
from limiar.content.feats import feat_named
from limiar.content.items.typed import with_typed_item
from limiar.model.builds import MAX_LEVELS
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability


def assembled(
    name: str,
    ancestry: str,
    classes: Mapping[str, int],
    abilities: Mapping[Ability, int],
    feats: Iterable[str],
    items: Iterable[str],
) -> Sheet:
    levels = list(classes.values())
    if any(not isinstance(level, int) or level < 1 for level in levels) or sum(levels) > MAX_LEVELS:
        raise ValueError(f"each class takes a level from 1, and they add up to at most {MAX_LEVELS}")
    if isinstance(feats, str) or isinstance(items, str):
        raise ValueError("feats and items are lists")
    blank = Sheet(name=name, role="pc", abilities=abilities)
    named = (f"{key.capitalize() if key in stock_classes() else key} {n}" for key, n in classes.items())
    sheet = followed(blank, blank.edited(ancestry=ancestry, classes=" / ".join(named)))
    given = {one.key for one in sheet.features}
    dressed = sheet.but(features=(*sheet.features, *(one for one in _feats(feats) if one.key not in given)))
    for typed in filter(str.strip, items):
        dressed = with_typed_item(dressed, typed)
    return followed(sheet, dressed)


def _feats(typed: Iterable[str]) -> tuple[Feature, ...]:
    """One that is listed twice counts once."""
    found = (
        feat_named(name) or boon_named(name) or Feature(name=name.strip()) for name in typed if name.strip()
    )
    return tuple({one.key: one for one in found}.values())
