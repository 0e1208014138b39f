"""Poisons, diseases and whatever else goes on acting once it has taken hold."""

from typing import Any

from limiar.model.dice import parse_dice
from limiar.model.effects import Affliction, Effect
from limiar.model.events import AfflictionActed, EffectChanged
from limiar.model.payloads import Payload, SavingThrow
from limiar.model.powers import key_of
from limiar.rules.game.game import Game
from limiar.rules.health import damage, effect_commands, effects, saves
from limiar.rules.powers import outcomes
from limiar.rules.powers.use import Use
from limiar.rules.stats.stacking import fixed

DOSE = 2  # added to the DC by each further one


def running(use: Use, payload: Payload, target: str) -> Effect | None:
    """The target's affliction of that name and effect. A spider's poison is not a wyvern's."""
    found = (effect for effect in use.game[target].records("affliction") if effect.source == key_of(use.name))
    return next(
        (e for e in found if e.affliction and e.affliction.payload.outcomes == payload.outcomes), None
    )


def contract(use: Use, payload: Payload, target: str) -> bool:
    """After a failed first save. Returns whether its outcomes come now."""
    game, course = use.game, payload.course
    assert course
    times = max(1, use.roll("duration", parse_dice(course.times))) if course.times else None
    if (effect := running(use, payload, target)) and (old := effect.affliction):
        if "poison" in payload.descriptors and old.payload.save and effect.dc is not None:
            dc = min(999, effect.dc + DOSE)
            stronger = old.payload.but(save=old.payload.save.but(dc=dc))
            left = old.left and times and old.left + max(1, times // 2)
            effects.replace(game, target, effect.but(dc=dc, affliction=old.but(payload=stronger, left=left)))
            game.emit(AfflictionActed(who=game.who(target), name=use.name, how="dose"))
        else:
            effects.replace(
                game, target, effect.but(affliction=old.but(left=times and max(times, old.left or 0)))
            )
        return not old.dormant and course.onset is None
    onset = effect_commands.rounds_of(game, course.onset, use.asking("duration"))
    save = payload.save and payload.save.but(dc=course.dc or payload.save.dc)
    lasting = Payload(descriptors=payload.descriptors, save=save, outcomes=payload.outcomes, course=course)
    affliction = Affliction(payload=lasting, due=onset or course.every, dormant=onset is not None, left=times)
    fields: dict[str, Any] = {"name": use.name, "source": key_of(use.name), "kind": "temporary"}
    effects.put(game, target, "affliction", affliction=affliction, dc=save and save.dc, **fields)
    return onset is None


def pass_time(game: Game, who: str, rounds: int) -> None:
    for effect in game[who].records("affliction") if game[who].effects else ():
        if effect.affliction and not game[who].dead and game[who].effect(effect.id):
            if effect.affliction.is_held_off(game.numbers(who).immunities):
                continue
            due = effect.affliction.due - rounds
            if due > 0:
                effects.replace(game, who, effect.but(affliction=effect.affliction.but(due=due)))
            else:
                _act(game, who, effect, effect.affliction)
    for effect in game[who].records("drained") if game[who].effects else ():
        if effect.save_due and effect.save_due > rounds:
            effects.replace(game, who, effect.but(save_due=effect.save_due - rounds))
        elif effect.save_due and not game[who].dead:
            _regain_levels(game, who, effect)


def _regain_levels(game: Game, who: str, effect: Effect) -> None:
    """One save for each level. Those that it fails stay until magic restores them."""
    name, quiet = effect.origin.name if effect.origin else None, not saves.is_players(game, who)
    lost = 0
    for _ in range(effect.steps + effect.cut):
        rolled = saves.roll(
            game, who, "fort", fixed(effect.dc or 0), name=name, quiet=quiet, purpose="shake_off"
        )
        lost += not rolled.success
    if not lost:
        effects.end(game, who, effect.id, "expired")
        return
    held = min(lost, effect.steps)
    left = effect.but(steps=held, cut=lost - held, save_due=None, dc=None)
    with effects.watching(game, who):
        effects.replace(game, who, left)
        game.emit(EffectChanged(who=game.who(who), effect=left))


def _act(game: Game, who: str, effect: Effect, affliction: Affliction) -> None:
    payload, name = affliction.payload, effect.name or ""
    course = payload.course
    assert course
    game.emit(
        AfflictionActed(who=game.who(who), name=name, how="onset" if affliction.dormant else "interval")
    )
    saved = not affliction.dormant and course.saves and _saves(game, who, effect, payload.save, payload)
    # The end of an onset is no interval, unless there is no save to make, as with a fire.
    left = affliction.left and affliction.left - (not (affliction.dormant and course.saves))
    streak = affliction.saved + 1 if saved else 0
    changed = affliction.but(due=course.every, dormant=False, left=left, saved=min(99, streak))
    effects.replace(game, who, effect.but(affliction=changed))
    if not saved:
        use, payload = Use(game, name, by_hand=True), payload.but(outcomes=affliction.coming)
        if payload.damage:
            damage.take(game, who, use.harm(payload.damage))
        outcomes.apply(use, payload, payload.outcomes, who)
    cured = bool(course.cure) and streak >= course.cure
    if (cured or left == 0) and not game[who].dead:
        game.emit(AfflictionActed(who=game.who(who), name=name, how="cured" if cured else "ran_out"))
        effects.end(game, who, effect.id, "expired")


def _saves(game: Game, who: str, effect: Effect, save: SavingThrow | None, payload: Payload) -> bool:
    if save is None or effect.dc is None:
        return False
    quiet = not saves.is_players(game, who)
    rolled = saves.roll(
        game, who, save.save, fixed(effect.dc), against=payload.descriptors, name=effect.name, quiet=quiet
    )
    return bool(rolled.success)
