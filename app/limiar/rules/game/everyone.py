"""The numbers of every creature in one state of the game, at the price of a look-up."""

from collections.abc import Mapping

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.stats.numbers import Numbers


class Everyone(dict[str, Numbers]):
    """By id. Each is worked out when first asked for, and one that is gone is refused."""

    def __init__(self, campaign: Campaign) -> None:
        self.take(campaign)

    def take(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.creatures: Mapping[str, Creature] = campaign.creatures
        self.options = campaign.options

    def change(self, campaign: Campaign, who: str) -> None:
        """To a campaign where only that creature is different."""
        self.take(campaign)
        self.pop(who, None)
        _latest[0] = self

    def __missing__(self, who: str) -> Numbers:
        if who not in self.creatures:
            raise RefusedError(Refusal("gone"))
        found = self[who] = Numbers.of(self.campaign, who)
        return found


_latest = [Everyone(Campaign.model_construct())]


def everyone(campaign: Campaign) -> Everyone:
    known = _latest[0]
    if known.creatures is not campaign.creatures or known.options is not campaign.options:
        known = _latest[0] = Everyone(campaign)
    return known
