"""What a forecast leaves out, so that it is not taken for more than it is."""

from typing import Literal, NamedTuple

from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.creature import Who


class Omission(NamedTuple):
    who: Who  # the first of its name
    what: Literal["powers", "features", "notes", "flight"]
    names: tuple[Text, ...] = ()


def unplayed(campaign: Campaign) -> list[Omission]:
    found: list[Omission] = []
    named: list[Text] = []
    for creature in (campaign.creatures[who] for who in campaign.fight.combatants):
        sheet, who = creature.sheet, creature.who._replace(number=0)
        if sheet.name in named:
            continue
        named.append(sheet.name)
        if sheet.powers:
            found.append(Omission(who, "powers", tuple(power.name for power in sheet.powers)))
        if idle := tuple(f.name for f in sheet.features if f.play != "rules" or f.use == "switch"):
            found.append(Omission(who, "features", idle))
        if sheet.speeds.get("fly"):
            found.append(Omission(who, "flight"))
        if sheet.notes:
            found.append(Omission(who, "notes"))
    return found
