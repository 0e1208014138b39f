"""The numbers of every creature in one state of the game, at the price of a look-up."""

from collections.abc import Mapping

from limiar.geometry.squares import Space
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature, Who
from limiar.model.fight import Combatant
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.stats.numbers import Numbers


class Everyone(dict[str, Numbers]):
    """By id. Each is worked out when first asked for, and one that is gone is refused."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.options = campaign, campaign.options
        self.creatures: Mapping[str, Creature] = campaign.creatures
        # Few changes move or resize anyone, so `positions.spaces` keeps its answer here.
        self.spaces: Mapping[str, Space] = {}
        self.placed: Mapping[str, Combatant] | None = None  # those of whom it is known to hold
        self.altered: list[str] = []  # since then

    def change(self, campaign: Campaign, who: str) -> None:
        """To a campaign where only that creature is different."""
        self.campaign, self.creatures = campaign, campaign.creatures
        if self.pop(who, None):
            self.altered.append(who)
        _latest[0] = self

    def __missing__(self, who: str) -> Numbers:
        if who not in self.creatures:
            raise RefusedError(Refusal("gone"))
        found = self[who] = Numbers.of(self.campaign, who)
        return found


class Names(dict[str, Who]):
    """By id. A name is no reason to work a creature's numbers out."""

    def __init__(self, creatures: Mapping[str, Creature]) -> None:
        self.creatures = creatures

    def __missing__(self, who: str) -> Who:
        if who not in self.creatures:
            raise RefusedError(Refusal("gone"))
        found = self[who] = self.creatures[who].who
        return found


_latest = [Everyone(Campaign.model_construct())]


def afresh(campaign: Campaign) -> Everyone:
    _latest[0] = Everyone(campaign)
    return _latest[0]


def everyone(campaign: Campaign) -> Everyone:
    known = _latest[0]
    return (
        known
        if known.creatures is campaign.creatures and known.options is campaign.options
        else afresh(campaign)
    )
