"""Copying or moving an effect from its bearer to others, as it stands."""

from limiar.model.campaign import Campaign
from limiar.model.commands import PassEffects
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.payloads import EffectSpec
from limiar.model.powers import key_of
from limiar.model.refusal import Reason, Refusal
from limiar.model.vocabulary import STANCES
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects
from limiar.rules.stats.conditions import GRAPPLES

_ITS_OWN = (*STANCES, "damage", "swallowed", "clung_to")
_ADD_UP = ("drained", "steps", "bleeding", "broken")


def is_its_own(campaign: Campaign, who: str, effect: Effect) -> bool:
    """What comes of its bearer's acts, wounds or whereabouts means nothing on another."""
    carried = (key_of(zone.origin.name) for zone in campaign.fight.zones if zone.bearer == who)
    bound = effect.summoned or effect.ends_on == "leaving" or effect.source in carried
    return effect.what in _ITS_OWN or bound


def pass_effects(game: Game, command: PassEffects) -> None:
    bearer = game[command.who]
    passed = [effect for effect in bearer.effects if effect.id in command.effects]
    if not passed:
        game.refuse(Refusal("gone"))
    if own := next((effect for effect in passed if is_its_own(game.campaign, bearer.id, effect)), None):
        game.refuse(Refusal("its_own", bearer.who, own.what, own.name))
    others = tuple(who for who in dict.fromkeys(command.targets) if who != bearer.id)
    if not others:
        game.refuse(Refusal("already_has", bearer.who, passed[0].what, passed[0].name))

    def obstacle(who: str) -> Refusal | None:
        refusals = [_obstacle(game, who, effect) for effect in passed]
        return refusals[0] if all(refusals) else None

    targets = game.those_who_can(others, obstacle)
    taken = set()
    for who in targets:
        with effects.watching(game, who):
            for effect in passed:
                if effect.partner != who and (game.forced or not _obstacle(game, who, effect)):
                    _give(game, bearer, effect, who)
                    taken.add((effect.what, effect.name))
    for effect in passed if command.move and bearer.id not in command.targets else ():
        if (effect.what, effect.name) in taken:
            effects.end(game, bearer.id, effect.id, erase=True, by_hand=True)  # its steps have gone with it


def _obstacle(game: Game, who: str, effect: Effect) -> Refusal | None:
    cause = effect.affliction.payload if effect.affliction else effect.origin
    immune = game.numbers(who).immunities
    if kind := next((kind for kind in (cause.descriptors if cause else ()) if kind in immune), None):
        return Refusal("immune", game.who(who), kind)
    if effect.partner == who:
        reason: Reason = "already_has" if effect.what in GRAPPLES else "its_own"
        return Refusal(reason, game.who(who), effect.what, effect.name)
    if any(_outlasts(old, effect) for old in _alike(game[who], effect)):
        return Refusal("already_has", game.who(who), effect.what, effect.name)
    return effect_commands.obstacle(game, who, EffectSpec.model_construct(what=effect.what))


def _alike(creature: Creature, effect: Effect) -> list[Effect]:
    """Those with which it would not stack. One spell may leave several that do unlike things."""

    def nature(one: Effect) -> object:
        course = one.affliction and one.affliction.payload.outcomes
        return one.name, one.source, one.partner, one.kind, one.modifiers, one.enchantments, course

    adds_up = effect.what in _ADD_UP or (effect.what == "custom" and effect.steps)
    return [] if adds_up else [old for old in creature.records(effect.what) if nature(old) == nature(effect)]


def _outlasts(old: Effect, new: Effect) -> bool:
    return old.rounds is None or (new.rounds is not None and old.rounds >= new.rounds)


def _give(game: Game, bearer: Creature, effect: Effect, who: str) -> None:
    for old in _alike(game[who], effect):
        effects.discard(game, who, old)
        game.update(who, side=old.own_side or game[who].side)
    fields = {name: value for name, value in effect if name not in ("id", "what", "item", "own_side")}
    fields["temporary_hp"] = min(effect.temporary_hp, bearer.temporary_hp)
    effect_commands.settle_on(game, who, effect.what, fields, serves=bearer.side if effect.own_side else None)
