"""What a hit can bring if its striker chooses: one critical feat, a stunning fist, a channel."""

from limiar.model.powers import key_of
from limiar.model.questions import Option, Question
from limiar.rules.game import actions, feats, uses
from limiar.rules.game.game import Game
from limiar.rules.powers import susceptibility
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.use import Use
from limiar.rules.stats.profile import Armed


def picked(game: Game, who: str, target: str, offered: list[Armed]) -> list[Armed]:
    """At most one, of those that could work. By default none that spends a daily use is taken."""
    numbers = game.numbers(who)
    limited = {one.key: one for one in numbers.profile.features if one.daily_uses and one.use == "always"}
    open_to_it = {
        key: armed
        for armed in offered
        if (who, key := key_of(armed.name)) not in game.tally.fired
        and not (key in limited and numbers.uses_left(limited[key]) == 0)
        and not susceptibility.obstacle(game, armed.trigger, armed.name, target)
    }
    if not open_to_it or game[target].dead:
        return []
    costly = not limited.keys().isdisjoint(open_to_it)
    options = (Option("no"),) * costly + tuple(
        Option("feat", key, item=a.name) for key, a in open_to_it.items()
    )
    asked = Question(
        "feat" if costly else "which_feat", game.who(who), options=options, target=game.who(target)
    )
    key = game.choose(asked).id
    if key in limited:
        uses.spend(game, who, limited[key])
    return [open_to_it[key]] if key else []


def channel_smite(game: Game, who: str, target: str) -> None:
    numbers, combatant = game.numbers(who), game.fight.fighting(who)
    if "channel_smite" not in numbers.talents:
        return
    if game[target].dead or (combatant and not (game.fight.active == who and combatant.swift)):
        return
    channels = (one for one in numbers.powers if "channel" in one.descriptors and one.damage)
    channel = next((one for one in channels if numbers.uses_left(one) != 0), None)
    if channel is None or susceptibility.obstacle(game, channel, channel.name, target):
        return
    if feats.agrees(game, who, "channel_smite", target, usual=False):
        actions.spend(game, who, "swift", "attack", target)
        uses.spend(game, who, channel)
        delivery = Delivery(Use(game, channel.name, who), channel)
        delivery.reach(delivery.payload, target)
