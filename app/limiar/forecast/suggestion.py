"""What the tactics would do with the turn that is on the table."""

from random import Random

from limiar.forecast.setup import Behavior, at_the_mean
from limiar.forecast.tactics import play
from limiar.forecast.turn import Turn
from limiar.forecast.worth import Appraiser
from limiar.model.campaign import Campaign
from limiar.model.commands import Command
from limiar.rules.field import battlefield, positions


def suggest(campaign: Campaign) -> list[Command]:
    """With every die at its mean, so ask again after each has been played. It needs tokens on the grid."""
    who, spaces = campaign.fight.active, positions.spaces(campaign)
    if who is None or not (who in spaces or battlefield.swallower(campaign, who)):
        return []
    turn = Turn(Appraiser(at_the_mean(campaign), campaign), who, Behavior(), Random(campaign.fight.round))
    play(turn)
    return turn.played
