"""Putting effects on creatures, ending them, and counting their rounds down."""

from typing import Any, Literal, TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.events import EffectAdded, EffectEnded, LifeChanged, TrackMoved
from limiar.model.payloads import Ending
from limiar.model.vocabulary import CONDITIONS, EffectType, Stance
from limiar.rules.field import positions
from limiar.rules.game.game import Game
from limiar.rules.stats import track
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.numbers import Numbers

Why: TypeAlias = Literal["removed", "expired", "climbed"]


class watching:  # noqa: N801 - as a generator, it would cost several times as much
    """Log what the enclosed changes do to a creature's track and life, and what follows from that."""

    def __init__(self, game: Game, who: str) -> None:
        self.game, self.who = game, who
        self.before = None if who in game.watched else game.numbers(who)

    def __enter__(self) -> None:
        self.game.watched.add(self.who)

    def __exit__(self, error: object, _value: object, _trace: object) -> None:
        if self.before and error is None:
            self.game.watched.remove(self.who)
            _follow(self.game, self.who, self.before)


def _follow(game: Game, who: str, before: Numbers) -> None:
    after = game.numbers(who)
    if after is before:
        return
    if after.track.step != before.track.step and after.life != "dead":
        game.emit(TrackMoved.unchecked(who=game.who(who), before=before.track.step, after=after.track.step))
    if after.life != before.life:
        game.emit(LifeChanged.unchecked(who=game.who(who), life=after.life, revived=before.life == "dead"))
    if after.hp <= 0 and after.hp - after.dead_at < before.hp - before.dead_at:
        game.near_death.add(who)
    if before.track.lasting and not after.track.lasting:
        game.update_combatant(who, swifts_banked=0)
    if not (after.can_act or after.profile.has.isdisjoint(GRAPPLES)):
        for effect in game[who].records(*GRAPPLES):
            if effect.in_control or game[who].dead:
                end(game, who, effect.id)
    if after.life == "dead" != before.life:
        _unmark(game, who)
    if before.awake and not after.awake:
        _collapse(game, who)


def _unmark(game: Game, who: str) -> None:
    """A smite, and its like, last until their foe dies."""
    for other in game.fight.combatants:
        for effect in game[other].effects:
            if effect.partner == who and any("marked" in one.when for one in effect.modifiers):
                end(game, other, effect.id, "expired")


def _collapse(game: Game, who: str) -> None:
    game.tally.collapsed.append(who)
    # It is prone for being unconscious; the record keeps it so once it wakes.
    if not (game[who].dead or game[who].records("prone", "petrified")):
        attach(game, who, Effect.unchecked(id=game.new_id(), what="prone"), True)


def put(game: Game, who: str, what: EffectType, *, logged: bool = True, **fields: Any) -> Effect:
    return attach(game, who, Effect(id=game.new_id(), what=what, **fields), logged)


def attach(game: Game, who: str, new: Effect, logged: bool) -> Effect:
    creature = game[who]
    effect = track.fitted(creature.effects, new)
    if logged:
        item = creature.sheet.item(effect.item) if effect.item else None
        game.emit(EffectAdded.unchecked(who=game.who(who), effect=effect, item=item.name if item else None))
    game.update(who, effects=(*creature.effects, effect))
    return effect


def drop_step(game: Game, who: str, what: Literal["damage", "steps"], **fields: Any) -> None:
    if game.numbers(who).track.lasting < track.LAST_STEP:
        attach(game, who, Effect.unchecked(id=game.new_id(), what=what, **{"steps": 1, **fields}), False)


def until_next_turn(game: Game, who: str) -> dict[str, Any]:
    """The fields of an effect that lasts until this creature's next turn starts."""
    slot = game.fight.slot_of(who) if game.fight.started else None
    return {"kind": "temporary", "rounds": 1, "slot": slot.id if slot else None}


def through_next_turn(game: Game, who: str) -> dict[str, Any]:
    return {**until_next_turn(game, who), "through_turn": True}


def take_stance(game: Game, who: str, stance: Stance) -> None:
    if stance not in game.numbers(who).profile.has or not game[who].records(stance):
        effect = Effect.unchecked(id=game.new_id(), what=stance, **until_next_turn(game, who))
        attach(game, who, effect, stance != "charging")


def discard(game: Game, who: str, *effects: Effect) -> None:
    """Take records away with no word in the log and no step left behind."""
    if effects:
        ids = {effect.id for effect in effects}
        game.update(who, effects=tuple(effect for effect in game[who].effects if effect.id not in ids))


def end(
    game: Game, who: str, effect_id: str, why: Why = "removed", *, erase: bool = False, by_hand: bool = False
) -> None:
    """Of what ends on a corpse, the log tells only what the GM took off `by_hand`."""
    creature = game[who]
    effects, effect = creature.effects, creature.effect(effect_id)
    if effect is None:
        return
    with watching(game, who):
        left = 0 if erase else track.steps_left_by(effects, effect)
        if by_hand or not creature.dead:
            remains = effect.what in CONDITIONS and len(creature.records(effect.what)) > 1
            game.emit(
                EffectEnded.unchecked(
                    who=game.who(who), effect=effect, why=why, steps_left=left, remains=remains
                )
            )
        # Steps that stay behind keep the cause's place among the others, and so their age.
        behind = (Effect(id=game.new_id(), what="steps", steps=left),) if left else ()
        at = [one.id for one in effects].index(effect_id)
        game.update(who, effects=(*effects[:at], *behind, *effects[at + 1 :]))
        if effect.temporary_hp:
            game.update(who, temporary_hp=max(0, game[who].temporary_hp - effect.temporary_hp))
        if effect.own_side:
            game.update(who, side=effect.own_side)
    if effect.summoned:
        game.unsummoned.append(who)
    if effect.partner:
        release_partner(game, who, effect)
    if effect.what == "swallowed":
        _emerge(game, who, effect)
    for symptom in game[who].effects if effect.affliction else ():
        if symptom.source == effect.source and symptom.kind == "persistent":
            end(game, who, symptom.id)


def _emerge(game: Game, who: str, swallowed: Effect) -> None:
    beside = game.fight.combatants.get(swallowed.partner or "")
    if beside and beside.square and who in game.fight.combatants:
        positions.place_around(game, [who], beside.square)
    for effect in game[who].records("pinned"):
        if swallowed.source and effect.source == swallowed.source:
            end(game, who, effect.id)


def spend(game: Game, who: str, *deeds: Ending) -> None:
    """End whatever lasted until it did one of these."""
    for effect in game[who].effects:
        if effect.ends_on in deeds:
            end(game, who, effect.id, "expired")


def end_all(game: Game, who: str, *whats: EffectType) -> None:
    for effect in game[who].effects:
        if effect.what in whats:
            end(game, who, effect.id)


def holds(creature: Creature, partner: str) -> list[Effect]:
    """Its records of its grapple with another."""
    return [effect for effect in creature.records(*GRAPPLES) if effect.partner == partner]


def forget_holds(game: Game, one: str, other: str) -> None:
    """Their grapple is about to be replaced by another."""
    discard(game, one, *holds(game[one], other))
    discard(game, other, *holds(game[other], one))
    _slip_free(game, one, other)
    _slip_free(game, other, one)


def _slip_free(game: Game, who: str, holder: str) -> None:
    """End what lasted only as long as that grapple."""
    for effect in game[who].effects:
        if effect.ends_on == "release" and effect.origin and effect.origin.user == holder:
            end(game, who, effect.id, "expired")


def bind_partner(game: Game, who: str, effect: Effect) -> None:
    """Both sides of a grapple are Grappled."""
    if game[who].effect(effect.id) is None:
        return  # the dead hold nobody
    if effect.what in GRAPPLES and effect.partner and not holds(game[effect.partner], who):
        put(game, effect.partner, "grappled", partner=who, in_control=not effect.in_control)


def release_partner(game: Game, who: str, ended: Effect) -> None:
    partner = ended.partner or ""
    if ended.what in GRAPPLES and partner in game.campaign.creatures and not holds(game[who], partner):
        _slip_free(game, who, partner)
        for effect in holds(game[partner], who):
            end(game, partner, effect.id)


def part(game: Game, who: str) -> None:
    """End its grapples with other creatures, and let out whom it has swallowed. A web goes on holding it."""
    for effect in game[who].records(*GRAPPLES):
        if effect.partner:
            end(game, who, effect.id)
    for prey, effect in swallowed_by(game.campaign, who):
        end(game, prey, effect.id)


def swallowed_by(campaign: Campaign, who: str) -> list[tuple[str, Effect]]:
    everyone = campaign.creatures.values()
    return [(c.id, e) for c in everyone for e in c.effects if e.what == "swallowed" and e.partner == who]


def timed(game: Game) -> list[tuple[str, Effect]]:
    """Every effect that has a duration, with the creature that holds it."""
    creatures = game.campaign.creatures.values()
    return [(c.id, effect) for c in creatures for effect in c.effects if effect.rounds is not None]


def count_down(game: Game, who: str, effect: Effect, rounds: int = 1) -> None:
    left = max(0, (effect.rounds or 0) - rounds)
    if game[who].effect(effect.id) is None:
        return  # it ended with its partner's
    if left or effect.through_turn:
        replace(game, who, effect.but(rounds=left))
    else:
        end(game, who, effect.id, "expired")


def replace(game: Game, who: str, effect: Effect) -> None:
    game.update(who, effects=tuple(effect if old.id == effect.id else old for old in game[who].effects))
