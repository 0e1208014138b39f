"""Spells that stay on the ground, and act on whoever enters or stays."""

from limiar.geometry.squares import Space
from limiar.model.amounts import plain
from limiar.model.commands import EndZone
from limiar.model.effects import Effect, Origin
from limiar.model.events import Skipped, ZoneActed, ZoneChanged
from limiar.model.fight import Square, Zone
from limiar.model.payloads import EffectSpec, Ground, Hurt, Lay, Moment, Payload, Trigger
from limiar.model.powers import key_of
from limiar.model.refusal import Refusal
from limiar.rules.combat import routes
from limiar.rules.field import board, positions
from limiar.rules.field.areas import Template
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, saves
from limiar.rules.powers import dispelling, footprints, outcomes, susceptibility
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.use import Use
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.stacking import fixed

_SLICK_DC, _FALLS_BY = 10, 5


def lay(
    use: Use, ground: Lay, template: Template | None, targets: tuple[str, ...], *, aimed: bool = False
) -> None:
    """With no grid, it holds its targets until the GM ends it."""
    game = use.game
    rounds = use.rounds(use.duration)
    bearer = None if aimed else _bearer(use, ground, targets, rounds)
    caster = game.fight.combatants.get(use.user or "")
    zone = Zone(id=game.new_id(), origin=use.origin, map=game.fight.map, metamagic=use.metamagic).but(
        **{name: getattr(ground, name) for name in Ground.model_fields},
        squares=tuple(sorted(template.squares)) if template else (),
        edge=(*template.corner, *template.end) if template and template.end else None,
        cast_from=caster.square if caster else None,
        inside=targets,
        rounds=rounds,
        slot=game.fight.slot,
    )
    if bearer:
        zone = zone.but(bearer=bearer, radius=plain(ground.carried), inside=targets or (bearer,))
        zone = footprints.carried(game.campaign, zone, bearer)
    zone = zone.but(inside=footprints.within(game.campaign, zone))
    game.update_fight(zones=(*game.fight.zones, zone))
    game.emit(ZoneChanged.unchecked(name=use.name, how="laid", rounds=rounds))
    _act(game, zone, "laid" if any(one.on == "laid" for one in zone.triggers) else "enter", zone.inside)
    _act(game, zone, "each_round", new=True)


def keep_about(use: Use, who: str, aura: Trigger) -> bool:
    """Returns whether the aura is a zone, which is laid again whenever it is missing."""
    for ground in aura.outcomes:
        if ground.do == "zone" and ground.carried:
            if not any(zone.bearer == who and zone.origin.name == use.name for zone in use.game.fight.zones):
                lay(use, ground, None, (who,))
            return True
    return False


def _bearer(use: Use, ground: Lay, targets: tuple[str, ...], rounds: int | None) -> str | None:
    """It bears a mark of the spell, and the zone ends with that."""
    game, who = use.game, next(iter(targets), use.user)
    if not (ground.carried and who) or (use.user and game[use.user].side != game[who].side):
        return None
    for old in game.fight.zones:
        if (old.bearer, old.origin.name) == (who, use.name):
            dispelling.lift(game, old.but(bearer=None))
    if not any(mark.rounds == rounds for mark in _marks(game, who, use.origin)):
        outcomes.give(use, Payload(), EffectSpec(what="custom"), who)
    return who


def _marks(game: Game, who: str, origin: Origin) -> list[Effect]:
    creature = game.campaign.creatures.get(who)
    held = creature.effects if creature else ()
    return [effect for effect in held if effect.source == key_of(origin.name) and effect.ends_on != "leaving"]


def _is_borne(game: Game, zone: Zone, who: str) -> bool:
    """A spell outlives its bearer, but a creature's own aura does not."""
    return bool(_marks(game, who, zone.origin)) and bool(zone.origin.caster_level or not game[who].dead)


def _act(
    game: Game, zone: Zone, moment: Moment, targets: tuple[str, ...] | None = None, *, new: bool = False
) -> None:
    """Of triggers that reach unlike distances, each creature meets only the shortest that gets to it."""
    nearer: set[str] = set()
    for feet in sorted({trigger.feet for trigger in zone.triggers if trigger.on == moment}):
        reached = footprints.within(game.campaign, zone, feet) if targets is None else targets
        for trigger in zone.triggers:
            # What acts both on entering and each round acts only once as it appears.
            done = new and trigger.but(on="enter") in zone.triggers
            if (trigger.on, trigger.feet) == (moment, feet) and not done:
                _fire(game, zone, trigger, tuple(who for who in reached if who not in nearer))
        nearer.update(reached)


def _fire(game: Game, zone: Zone, trigger: Trigger, targets: tuple[str, ...]) -> None:
    origin = zone.origin
    caster = origin.user if origin.user in game.campaign.creatures else None
    use = Use(game, origin.name, caster, origin.caster_level, spreads=True, quiet=True, icon=origin.icon)
    use.metamagic = tuple(feat for feat in zone.metamagic if feat != "extend")
    delivery = Delivery(use, trigger)
    delivery.unbidden = True
    for target in targets:
        payload = susceptibility.fitting(game, delivery.payload, caster, target)
        if game[target].dead or payload is None or susceptibility.obstacle(game, payload, use.name, target):
            continue
        bound = (e for e in game[target].effects if e.source == key_of(use.name) and e.ends_on == "leaving")
        if target == zone.bearer and payload.harmless:
            continue  # the spell itself has given it as much
        if payload.damage or not any(bound):  # whoever is caught already needs no new save
            game.emit(ZoneActed.unchecked(name=use.name, target=game.who(target)))
            delivery.reach(payload, target)


def start_turn(game: Game, who: str) -> None:
    for zone in board.zones(game.campaign):
        if who in zone.inside:
            _act(game, zone, "turn_start", (who,))


def settle(game: Game, walker: str | None) -> None:
    for zone in game.fight.zones:
        if zone.bearer and not _is_borne(game, zone, zone.bearer):
            dispelling.lift(game, zone)
        elif zone.bearer:
            moved = footprints.carried(game.campaign, zone, zone.bearer)
            if zone.squares and not moved.squares:
                _admit(game, moved, (zone.bearer,))
            elif (moved.squares, moved.map) != (zone.squares, zone.map):
                _replace(game, moved)
        elif zone.inside and zone.map != game.fight.map:
            _admit(game, zone, ())  # the fight has moved to another map
    for zone in board.zones(game.campaign):
        if walker and walker != zone.bearer and not _crosses(game, zone, walker):
            continue
        inside = footprints.within(game.campaign, zone)
        if inside != zone.inside and set(inside) != set(zone.inside):
            _admit(game, zone, inside)
        if walker and walker in inside and not game.fight.combatants[walker].height:
            _act(game, zone, "step", (walker,))
        if walker and walker in inside and (walker, f"{zone.id}:move") not in game.tally.fired:
            game.tally.fired.add((walker, f"{zone.id}:move"))
            _act(game, zone, "move", (walker,))


def _crosses(game: Game, zone: Zone, walker: str) -> bool:
    """Whether its step can matter to the zone, so that a crowd is not looked over at every square."""
    at = positions.space(game.campaign, walker)
    held = bool(at and footprints.holds(zone, at))
    return held != (walker in zone.inside) or (
        held and any(one.on in ("step", "move") for one in zone.triggers)
    )


def _admit(game: Game, zone: Zone, inside: tuple[str, ...]) -> None:
    _replace(game, zone.but(inside=inside))
    now, before = set(inside), set(zone.inside)
    for who in (who for who in zone.inside if who not in now):
        dispelling.leave(game, who, zone)
    _act(game, zone, "enter", tuple(who for who in inside if who not in before))


def _is_barred(game: Game, who: str, to: Square) -> bool:
    at = positions.space(game.campaign, who)
    if at is None or not any(effect.summoned for effect in game[who].effects):
        return False
    for zone in board.zones(game.campaign):
        enters = who not in zone.inside and footprints.holds(zone, at._replace(x=to[0], y=to[1]))
        if enters and not set(zone.bars).isdisjoint(alignment(game[who].sheet)):
            game.emit(Skipped.unchecked(refusal=Refusal("no_way", game.who(who))))
            return True
    return False


def treads(game: Game, who: str, to: Square) -> bool:
    """Whether it can take this step. Slick ground takes one check a move, and a failure ends the move."""
    if _is_barred(game, who, to):
        return False
    for zone in (zone for zone in board.zones(game.campaign) if zone.slick):
        at = positions.space(game.campaign, who)
        steps_on = at and not board.covered(zone.squares).isdisjoint(Space(*to, at.side).squares())
        if (who, zone.id) in game.tally.fired or not (steps_on or who in zone.inside):
            continue
        if not routes.is_grounded(game.campaign, who):
            return True
        game.tally.fired.add((who, zone.id))
        rolled = saves.roll(game, who, "acrobatics", fixed(_SLICK_DC), name=zone.origin.name)
        if not rolled.success:
            game.update_combatant(who, move=False, feet_left=0)
            if rolled.roll.total <= _SLICK_DC - _FALLS_BY:
                effect_commands.knock_down(game, who)
            else:
                _act(game, zone, "slip", (who,))
            return False
    return True


def _replace(game: Game, zone: Zone) -> None:
    game.update_fight(zones=tuple(zone if old.id == zone.id else old for old in game.fight.zones))


def scorch(game: Game, squares: frozenset[Square]) -> None:
    """An area of fire clears what burns, and whoever is in that part burns with it."""
    for zone in board.zones(game.campaign):
        left = tuple(square for square in zone.squares if square not in squares)
        if not zone.burns or left == zone.squares:
            continue
        burning = footprints.within(
            game.campaign, zone.but(squares=tuple(squares.intersection(zone.squares)))
        )
        game.emit(ZoneChanged.unchecked(name=zone.origin.name, how="burnt"))
        _fire(game, zone, Trigger().but(outcomes=(Hurt(dice=zone.burns, type="fire"),)), burning)
        if left:
            _admit(game, zone.but(squares=left), footprints.within(game.campaign, zone.but(squares=left)))
        else:
            dispelling.lift(game, zone)


def count_down(game: Game, slot: str | None, rounds: int) -> None:
    """Out of a fight, time passes for all of them, and everyone is taken to keep clear."""
    for zone in game.fight.zones:
        if game.fight.started and zone.slot != slot:
            continue
        if zone.rounds is not None and zone.rounds <= rounds:
            dispelling.lift(game, zone, expired=True)
            continue
        acts = game.fight.started and zone.map == game.fight.map
        moved = footprints.drifted(game.campaign, zone) if acts and zone.drifts else zone
        _replace(game, moved.but(rounds=zone.rounds and zone.rounds - rounds))
        if acts:
            _act(game, moved, "each_round")


def end_zone(game: Game, command: EndZone) -> None:
    zone = next((zone for zone in game.fight.zones if zone.id == command.id), None)
    if zone is None:
        game.refuse(Refusal("gone"))
    dispelling.lift(game, zone)
