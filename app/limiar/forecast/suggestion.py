"""What the tactics would do with the turn that is on the table."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeAlias

from limiar.forecast.answers import Answerer
from limiar.forecast.appraisal import Appraiser
from limiar.forecast.setup import Behavior, at_the_mean
from limiar.forecast.tactics import play
from limiar.forecast.turn import Turn
from limiar.model.campaign import Campaign
from limiar.model.commands import Climb, Command
from limiar.model.questions import Question
from limiar.rules.caching import remembered
from limiar.rules.field import battlefield, positions
from limiar.rules.game.game import Game

Obstacle: TypeAlias = Literal["no_turn", "players_turn", "off_grid", "no_opponent", "nothing"]

MOST_COMMANDS = 12  # in one turn
_FOR_THE_GM = ("story", "judge_save", "within", "interrupted", "multiplier", "pick_card", "afterthought")


def suggest(campaign: Campaign) -> list[Command]:
    """With every die at its mean, so ask again after each has been played. It needs tokens on the grid."""
    return [command for command, _ in foreseen(campaign)]


@remembered(2)
def foreseen(campaign: Campaign) -> list[tuple[Command, Campaign]]:
    """Each command, with where it would lead."""
    who = campaign.fight.active
    if who is None or not _is_placed(campaign, who):
        return []
    turn = Turn(Appraiser(at_the_mean(campaign), campaign), who, Behavior(), Random(campaign.fight.round))
    play(turn)
    return turn.played


def _is_placed(campaign: Campaign, who: str) -> bool:
    return bool(who in positions.spaces(campaign) or battlefield.swallower(campaign, who))


def obstacle(campaign: Campaign) -> Obstacle | None:
    """What keeps the tactics from even weighing this turn."""
    who = campaign.fight.active
    if who is None:
        return "no_turn"
    if campaign.creatures[who].sheet.role == "pc":
        return "players_turn"
    if not _is_placed(campaign, who):
        return "off_grid"
    opposed = any(battlefield.opposed(campaign, who, other) for other in positions.spaces(campaign))
    return None if opposed else "no_opponent"


def next_command(campaign: Campaign, played: Sequence[Command], start: Campaign) -> Command | None:
    """What was suggested at `start`, for as long as all goes as foreseen; then it thinks again.

    After that nothing but a climb comes twice, and a turn has only so many, so it always ends.
    """
    if len(played) >= MOST_COMMANDS:
        return None
    done, left = foreseen(start)[: len(played)], foreseen(start)[len(played) :]
    expected = done[-1][1] if done else start
    as_shown = [command for command, _ in done] == list(played)
    if as_shown and (campaign.creatures, campaign.fight) == (expected.creatures, expected.fight):
        return left[0][0] if left else None
    return next((one for one in suggest(campaign) if isinstance(one, Climb) or one not in played), None)


def is_for_tactics(campaign: Campaign, question: Question) -> bool:
    """Not what a player rolls or chooses, nor a blow that one may parry, nor what the GM must judge."""
    parriers = (option.who for option in question.options if option.offer == "parry" and option.who)
    for creature in (campaign.creatures[who.id] for who in (question.who, *parriers)):
        if creature.sheet.role == "pc" or (creature.side == "party" and creature.id != campaign.fight.active):
            return False
    return question.topic not in _FOR_THE_GM


def chosen(campaign: Campaign, question: Question) -> str:
    """The option that a forecast would take."""
    return Answerer(Game(campaign), Behavior(), Random(0)).choice(question)
