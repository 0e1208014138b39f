"""Climbing the condition track."""

from limiar.model.campaign import Campaign
from limiar.model.commands import Climb, SetStep
from limiar.model.events import EffectChanged, EffectEnded, SwiftBanked
from limiar.model.refusal import Refusal
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import track


def obstacle(game: Game, who: str) -> Refusal | None:
    held = game[who].effects
    if blocker := track.blocker(held):
        return Refusal("climb_blocked", game.who(who), blocker.what, blocker.name)
    if not track.climbable(held):
        return Refusal("only_temporary" if track.read(held).step else "nothing_to_climb", game.who(who))
    return None


def swifts_to_climb(campaign: Campaign, who: str) -> int:
    """Those still to spend on the next step. Outside a fight nobody counts actions, and one does it."""
    combatant = campaign.fight.fighting(who)
    return track.SWIFTS_TO_CLIMB - combatant.swifts_banked if combatant else 1


def climb(game: Game, command: Climb) -> None:
    who = command.who
    if refusal := obstacle(game, who):
        if refusal.reason != "climb_blocked":
            game.refuse(refusal)
        game.object_to(refusal)
    combatant = game.fight.fighting(who)
    swifts = min(command.swifts, swifts_to_climb(game.campaign, who))
    for _ in range(swifts):
        actions.spend(game, who, "swift", "inward")
    banked = (combatant.swifts_banked + swifts) % track.SWIFTS_TO_CLIMB if combatant else 0
    game.update_combatant(who, swifts_banked=banked, climbed_this_turn=combatant is not None)
    if combatant:
        game.emit(SwiftBanked.unchecked(who=game.who(who), banked=banked or track.SWIFTS_TO_CLIMB))
    if not banked:
        lift(game, who, command.effect)


def lift(game: Game, who: str, pick: str | None = None) -> None:
    """Take one lasting step off."""
    before = game[who].effects
    with effects.watching(game, who):
        game.update(who, effects=track.climbed(before, pick))
        for old in before:
            new = game[who].effect(old.id)
            if new is None and old.what not in ("damage", "steps"):
                game.emit(EffectEnded.unchecked(who=game.who(who), effect=old, why="climbed"))
            elif new is not None and new.what != old.what:
                game.emit(EffectChanged(who=game.who(who), effect=new))


def lose_count(game: Game, who: str) -> None:
    """A turn with no swift action spent on climbing resets the count."""
    combatant = game.fight.combatants[who]
    if combatant.swifts_banked and not combatant.climbed_this_turn:
        game.update_combatant(who, swifts_banked=0)
        game.emit(SwiftBanked.unchecked(who=game.who(who), banked=0))


def set_step(game: Game, command: SetStep) -> None:
    who = command.who
    with effects.watching(game, who):
        while game.numbers(who).track.step < command.step:
            effects.drop_step(game, who, "steps")
        if game.numbers(who).track.step > command.step and (refusal := obstacle(game, who)):
            if not game.numbers(who).track.lasting:
                game.refuse(Refusal("only_temporary", game.who(who)))
            game.object_to(refusal)
        while (now := game.numbers(who).track).step > command.step and now.lasting:
            lift(game, who)
