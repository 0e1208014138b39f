"""The maneuvers in which a creature's number is not its general one."""

from collections.abc import Callable

from limiar.model.breakdown import Breakdown
from limiar.model.vocabulary import MANEUVERS, Maneuver
from limiar.text.figures import total_text
from limiar.text.names import maneuver_name


def differing_maneuvers(
    number: Callable[[Maneuver | None], Breakdown | None], wording: Callable[[int], str]
) -> str:
    """Such as "grapple +13". Empty when every maneuver has the general number."""
    general = total_text(number(None), wording)
    totals = ((maneuver, total_text(number(maneuver), wording)) for maneuver in MANEUVERS)
    return ", ".join(f"{maneuver_name(each).lower()} {total}" for each, total in totals if total != general)
