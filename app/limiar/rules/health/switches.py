"""Features that are switched on and off, as a rage, a song or a wild shape is."""

from limiar.model.commands import Switch
from limiar.model.events import FeatureSwitched
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature
from limiar.model.refusal import Refusal
from limiar.rules.game import actions, uses
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects

_TIRED_A_ROUND = 2  # rounds of fatigue


def switch(game: Game, command: Switch) -> None:
    """Switching on a feature with daily uses spends one, and ends any other of its pool."""
    who, key = command.who, command.feature
    feature = next((one for one in game[who].sheet.features if one.key == key and one.use == "switch"), None)
    if feature is None:
        game.refuse(Refusal("gone"))
    if command.on == (key in game[who].switched_on):
        return
    if not command.on:
        _end(game, who, feature)
        return
    has = game.numbers(who).profile.has
    if feature.tiring and ("fatigued" in has or "exhausted" in has):
        game.object_to(Refusal("too_tired", game.who(who), name=feature.name))
    if feature.when_hurt and not (game[who].wounds or game[who].nonlethal):
        game.object_to(Refusal("needs_wound", game.who(who), name=feature.name))
    if feature.cost != "free":
        actions.spend(game, who, feature.cost)
    _spend(game, who, feature)
    for other in _on(game, who):
        if other.uses_key == feature.uses_key:
            _end(game, who, other)
    _set(game, who, feature, on=True)
    for power in [power for one in game[who].sheet.features if one.during == key for power in one.powers]:
        if not power.pool:
            uses.record(game, who, power.uses_key, 0)
    if feature.by_round:
        game.abilities.announce("kept_up", who)


def keep_up(game: Game, who: str) -> None:
    """As its turn starts, each switch that is paid by the round takes another, or ends."""
    for feature in _paid_by_round(game, who):
        if game.numbers(who).awake and game.numbers(who).uses_left(feature) != 0:
            _spend(game, who, feature)
        else:
            _end(game, who, feature)
    game.abilities.announce("kept_up", who)


def let_up(game: Game, who: str) -> None:
    """End those paid by the round: nobody spends them dead, or on the time between fights."""
    for feature in _paid_by_round(game, who):
        _end(game, who, feature)


def _paid_by_round(game: Game, who: str) -> list[Feature]:
    return [one for one in _on(game, who) if one.by_round] if game[who].switched_on else []


def _on(game: Game, who: str) -> list[Feature]:
    creature = game[who]
    return [one for one in creature.sheet.features if one.key in creature.switched_on]


def _streak(feature: Feature) -> str:
    """The key of the rounds that it has been on."""
    return f"on:{feature.key}"


def _spend(game: Game, who: str, feature: Feature) -> None:
    uses.spend(game, who, feature)
    if feature.tiring:
        uses.record(game, who, _streak(feature), min(999, game[who].spent.get(_streak(feature), 0) + 1))


def _set(game: Game, who: str, feature: Feature, *, on: bool) -> None:
    with effects.watching(game, who):
        others = tuple(other for other in game[who].switched_on if other != feature.key)
        game.update(who, switched_on=(*others, feature.key) if on else others)
        if game.fight.fighting(who) and not game[who].dead:
            game.emit(FeatureSwitched(who=game.who(who), name=feature.name, active=on))


def _end(game: Game, who: str, feature: Feature) -> None:
    _set(game, who, feature, on=False)
    for bearer in list(game.campaign.creatures) if feature.by_round else ():
        for effect in game[bearer].effects:
            if effect.source == feature.key and effect.origin and effect.origin.user == who:
                effects.end(game, bearer, effect.id, "expired")
    if rounds := game[who].spent.get(_streak(feature)):
        uses.record(game, who, _streak(feature), 0)
        if not game[who].dead:
            with effects.watching(game, who):
                effect_commands.inflict(
                    game, who, EffectSpec(what="fatigued", rounds=_TIRED_A_ROUND * rounds)
                )
