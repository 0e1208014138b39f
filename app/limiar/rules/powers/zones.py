"""Spells that stay on the ground, and act on whoever enters or stays."""

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.model.commands import EndZone
from limiar.model.events import ZoneActed, ZoneChanged
from limiar.model.fight import Square, Zone
from limiar.model.payloads import Ground, Lay, Moment, Trigger
from limiar.model.powers import key_of
from limiar.model.refusal import Refusal
from limiar.rules.combat import routes
from limiar.rules.field import board, positions
from limiar.rules.field.areas import Template
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, saves
from limiar.rules.powers import dispelling, susceptibility
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.use import Use
from limiar.rules.stats.stacking import fixed

_HIGH = 4  # squares; whoever flies higher is above it
_SLICK_DC, _FALLS_BY = 10, 5


def lay(use: Use, ground: Lay, template: Template | None, targets: tuple[str, ...]) -> None:
    """With no grid, it holds its targets until the GM ends it."""
    game = use.game
    rounds = use.rounds(use.duration)
    zone = Zone(id=game.new_id(), origin=use.origin, map=game.fight.map, metamagic=use.metamagic).but(
        **{name: getattr(ground, name) for name in Ground.model_fields},
        squares=tuple(sorted(template.squares)) if template else (),
        edge=(*template.corner, *template.end) if template and template.end else None,
        rounds=rounds,
        slot=game.fight.slot,
    )
    zone = zone.but(inside=_within(game, zone) if zone.squares else targets)
    game.update_fight(zones=(*game.fight.zones, zone))
    game.emit(ZoneChanged(name=use.name, how="laid", rounds=rounds))
    _act(game, zone, "enter", zone.inside)
    # What acts both on entering and each round acts only once as it appears.
    further = tuple(t for t in zone.triggers if t.but(on="enter") not in zone.triggers)
    _act(game, zone.but(triggers=further), "each_round")


def _within(game: Game, zone: Zone, feet: int = 0) -> tuple[str, ...]:
    """In turn order."""
    if not zone.squares:
        return tuple(who for who in zone.inside if who in game.campaign.creatures)
    spaces, squares = positions.spaces(game.campaign), board.covered(zone.squares)

    def is_in(at: Space) -> bool:
        if feet:
            return any(distance(at, Space(*square)) * FEET_A_SQUARE <= feet for square in squares)
        return at.z < _HIGH and not squares.isdisjoint(at.squares())

    lineup = (slot.creature or "" for slot in game.fight.order)
    return tuple(who for who in lineup if who in spaces and is_in(spaces[who]))


def _act(game: Game, zone: Zone, moment: Moment, targets: tuple[str, ...] | None = None) -> None:
    for trigger in zone.triggers:
        if trigger.on == moment:
            _fire(game, zone, trigger, _within(game, zone, trigger.feet) if targets is None else targets)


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
        if payload.damage or not any(bound):  # whoever is caught already needs no new save
            game.emit(ZoneActed(name=use.name, target=game.who(target)))
            delivery.reach(payload, target)


def start_turn(game: Game, who: str) -> None:
    for zone in board.zones(game.campaign):
        if who in zone.inside:
            _act(game, zone, "turn_start", (who,))


def settle(game: Game, walker: str | None) -> None:
    for zone in board.zones(game.campaign):
        inside = _within(game, zone)
        if set(inside) != set(zone.inside):
            _replace(game, zone.but(inside=inside))
            for who in (who for who in zone.inside if who not in inside):
                dispelling.leave(game, who, zone)
            _act(game, zone, "enter", tuple(who for who in inside if who not in zone.inside))
        if walker and walker in inside and not game.fight.combatants[walker].height:
            _act(game, zone, "step", (walker,))


def treads(game: Game, who: str, to: Square) -> bool:
    """Whether it can take this step. Slick ground takes one check a move, and a failure ends the move."""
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


def count_down(game: Game, slot: str | None, rounds: int) -> None:
    """Out of a fight, time passes for all of them, and everyone is taken to keep clear."""
    for zone in game.fight.zones:
        if game.fight.started and zone.slot != slot:
            continue
        if zone.rounds is not None and zone.rounds <= rounds:
            dispelling.lift(game, zone, expired=True)
            continue
        _replace(game, zone.but(rounds=zone.rounds and zone.rounds - rounds))
        if game.fight.started and zone.map == game.fight.map:
            _act(game, zone, "each_round")


def end_zone(game: Game, command: EndZone) -> None:
    zone = next((zone for zone in game.fight.zones if zone.id == command.id), None)
    if zone is None:
        game.refuse(Refusal("gone"))
    dispelling.lift(game, zone)
