"""What an encounter is worth, in words."""

from PySide6.QtCore import QLocale

from limiar.model.encounters import Encounter
from limiar.rules.preparation import challenge, total_xp
from limiar.ui.text.language import translate


def xp_text(xp: int) -> str:
    return translate("Encounters", "{xp} XP").format(xp=QLocale().toString(xp))


def worth_text(encounter: Encounter) -> str:
    rating, xp = challenge(encounter), xp_text(total_xp(encounter))
    return translate("Encounters", "CR {rating} · {xp}").format(rating=rating, xp=xp) if rating else xp
