"""What a block's classes let it do, such as a smite or a wild shape, where the block only names it."""

import re

from limiar.content.building.features import gifts
from limiar.content.building.reading import as_written
from limiar.importing.printed import PrintedSpecial
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet

_USES = re.compile(r"\b(\d{1,3})(?: rounds| rodadas)? ?(?:/ ?d(?:ay|ia)|points?|pontos?)\b")


def class_powers(sheet: Sheet, special: PrintedSpecial) -> list[Feature | Power]:
    """Those of that name or that draw on a pool of that name, at its class level, with the printed uses."""
    if not (sheet.classes and special.numbers) or special.place in ("feat", "rider") or special.text:
        return []
    scores = {ability: score for ability, score in sheet.abilities.items() if score is not None}
    key, uses = key_of(special.term), _USES.search(special.numbers)
    return [
        one.but(daily_uses=int(uses[1])) if uses and one.daily_uses else one
        for one, _, level in gifts(as_written(sheet, Build(scores=scores))).values()
        if level and key in (one.key, key_of(one.pool)) and _is_unprinted_act(one)
    ]


def _is_unprinted_act(ability: Feature | Power) -> bool:
    """What is passive is in the block's totals, as a rage or a flurry may be. A channel has its own line."""
    if isinstance(ability, Power):
        return "channel" not in ability.descriptors
    return ability.use == "switch" and bool(ability.pool)
