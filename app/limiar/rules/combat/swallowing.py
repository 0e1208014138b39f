"""Swallowing whole, and the ways out of a stomach or a web."""

from limiar.model.breakdown import Breakdown
from limiar.model.commands import BreakFree
from limiar.model.events import ManeuverWorked
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Check
from limiar.rules.field.battlefield import swallower
from limiar.rules.field.situation import stomach
from limiar.rules.game import actions, uses
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, effects, saves
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.stacking import fixed

_CUT_OPEN = "stomach"  # spent until it rests


def can_swallow(numbers: Numbers, prey: Numbers) -> bool:
    walls = stomach(numbers)
    if walls is None or _CUT_OPEN in numbers.creature.spent:
        return False
    largest = sizes.RANK[walls.largest] if walls.largest else sizes.RANK[numbers.body.size] - 1
    return sizes.RANK[prey.body.size] <= largest


def swallow(game: Game, who: str, prey: str) -> None:
    """The prey stays Grappled, and its swallower is free."""
    effects.forget_holds(game, who, prey)
    effect_commands.apply(game, prey, EffectSpec(what="swallowed", partner=who))
    game.abilities.announce("swallowed", who, prey)


def cuts(weapon: Weapon) -> bool:
    """Whether it can be used in a stomach."""
    sharp = weapon.heft == "light" and bool({"slashing", "piercing"} & set(weapon.damage_types))
    return not weapon.ranged and (bool(weapon.natural) or sharp)


def check_weapon(game: Game, who: str, weapon: Weapon) -> None:
    if swallower(game.campaign, who) and not cuts(weapon):
        game.object_to(Refusal("cannot_cut", game.who(who), name=weapon.name))


def cut(game: Game, who: str, target: str, damage: int) -> None:
    """What it deals from inside counts toward a way out."""
    walls = stomach(game.numbers(target))
    for effect in game[who].records("swallowed") if walls else ():
        if walls and effect.partner == target and effect.wounds + damage >= walls.hp:
            game.emit(ManeuverWorked(who=game.who(who), target=game.who(target), result="cut_out"))
            effects.end(game, who, effect.id)
            uses.record(game, target, _CUT_OPEN, 1)
        elif effect.partner == target:
            effects.replace(game, who, effect.but(wounds=effect.wounds + damage))


def escapes(game: Game, who: str, dc: Breakdown, *, gripped: bool = True) -> bool:
    """With Escape Artist, or by force if better: a maneuver against a grip, Strength against a tangle."""
    numbers = game.numbers(who)
    force: Check = "maneuver" if gripped else "str"
    stronger = saves.check_bonus(numbers.profile, force).total > numbers.skill("escape_artist").total
    return bool(
        saves.roll(game, who, force if stronger else "escape_artist", dc, purpose="break_free").success
    )


def break_free(game: Game, command: BreakFree) -> None:
    who, effect = command.who, game[command.who].effect(command.effect)
    if effect is None:
        game.refuse(Refusal("gone"))
    actions.spend(game, who, "move" if effect.loose else "standard", "escape")
    holder = swallower(game.campaign, who) if effect.what == "swallowed" else None
    dc = game.numbers(holder).discipline("grapple") if holder else None
    if escapes(game, who, dc or fixed(effect.dc or 10), gripped=effect.what != "entangled"):
        effects.end(game, who, effect.id)
        if holder and stomach(game.numbers(holder)):  # it is back in the mouth
            effect_commands.apply(game, who, EffectSpec(what="grappled", partner=holder))
