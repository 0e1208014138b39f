"""What an encounter is worth, in words."""

from limiar.model.encounters import Encounter
from limiar.rules.campaign.preparation import challenge, total_xp
from limiar.text.figures import grouped
from limiar.text.language import say, translate


def xp_text(xp: int) -> str:
    return translate("Encounters", "{xp} XP").format(xp=grouped(xp))


def worth_text(encounter: Encounter) -> str:
    rating, xp = challenge(encounter), xp_text(total_xp(encounter))
    return translate("Encounters", "CR {rating} · {xp}").format(rating=rating, xp=xp) if rating else xp


def uncounted_text(encounter: Encounter) -> str:
    """Empty when the total counts every foe."""
    unrated = [band for band in encounter.bands if band.side == "foes" and not band.sheet.xp_award]
    text = translate("Encounters", "Not in the total: {names}. Click the CR column to choose a rating.")
    return text.format(names=", ".join(say(band.sheet.name) for band in unrated)) if unrated else ""
