"""What pointing at a creature tells of its conditions."""

from typing import NamedTuple

from limiar.model.campaign import Campaign
from limiar.text.language import translate
from limiar.text.names import effect_summary
from limiar.text.summaries import dotted
from limiar.ui.parts.conditions.marks import PLAIN_STEPS
from limiar.ui.parts.conditions.rows import Row, rows_of


class Told(NamedTuple):
    heading: str  # its name, its time left and its particulars
    effect: str


def told(campaign: Campaign, who: str, only: tuple[str, ...] = ()) -> list[Told]:
    """Of all that it bears, or `only` of the effects with these ids. Plain steps are read from the track."""
    rows = (row for row in rows_of(campaign, who) if not only or row.key in only)
    return list(
        dict.fromkeys(_told(row) for row in rows if not row.effect or row.effect.what not in PLAIN_STEPS)
    )


def _told(row: Row) -> Told:
    effect = row.effect
    if effect is None:
        return Told(dotted((row.name, row.detail)), "")
    due = effect.until_first_turn or effect.affliction or effect.save_due or effect.ends_on
    timed = effect.rounds is not None or due
    heading = dotted((row.name, row.detail, "" if timed else translate("Drag", "no time limit")))
    return Told(heading, "" if effect.what == "custom" else effect_summary(effect.what))
