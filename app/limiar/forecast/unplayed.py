"""What a forecast leaves out, so that it is not taken for more than it is."""

from typing import Literal, NamedTuple

from limiar.forecast.power_choice import is_weighed
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.creature import Who


class Omission(NamedTuple):
    who: Who  # the first of its name
    what: Literal["powers", "features", "flight"]
    names: tuple[Text, ...] = ()


def unplayed(campaign: Campaign) -> list[Omission]:
    found: list[Omission] = []
    named: list[Text] = []
    for creature in (campaign.creatures[who] for who in campaign.fight.combatants):
        sheet, who = creature.sheet, creature.who._replace(number=0)
        if sheet.name in named:
            continue
        named.append(sheet.name)
        idle = (
            one for one in sheet.powers if (one.play != "text" and not one.lengthy) and not is_weighed(one)
        )
        if powers := tuple(
            dict.fromkeys(one.name for one in (*idle, *(p for p in sheet.powers if p.narrated)))
        ):
            found.append(Omission(who, "powers", powers))
        if features := tuple(one.name for one in sheet.features if one.play != "rules"):
            found.append(Omission(who, "features", features))
        if sheet.speeds.get("fly"):  # it flies, but does not keep out of reach
            found.append(Omission(who, "flight"))
    return found
