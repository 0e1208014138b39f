"""Copy the example's spells from the list again. It holds them whole, so that the start reads no list."""

from limiar.content.spells import spell
from limiar.storage import campaigns

CLASSES = {"3": "cleric", "4": "wizard"}


def refreshed(campaign):
    for who, caster in CLASSES.items():
        creature = campaign.creatures[who]
        powers = tuple(
            power
            if power.spell_level is None
            else spell(power.key, caster).but(casting=power.casting, daily_uses=power.daily_uses)
            for power in creature.sheet.powers
        )
        campaign = campaign.with_creature(creature.but(sheet=creature.sheet.but(powers=powers)))
    return campaign


if __name__ == "__main__":
    record = campaigns.load(campaigns.EXAMPLE)
    campaigns.save(campaigns.EXAMPLE, record._replace(campaign=refreshed(record.campaign)))
