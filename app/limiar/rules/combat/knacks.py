"""Feats that act on a single blow with no question asked."""

from limiar.model.base import Bilingual
from limiar.model.effects import Origin
from limiar.model.items import Weapon
from limiar.model.powers import key_of
from limiar.rules.game import actions, feats, hands
from limiar.rules.game.game import Game
from limiar.rules.health import effects, saves
from limiar.rules.stats import gear
from limiar.rules.stats.sizes import RANK
from limiar.rules.stats.stacking import fixed

_SHATTERED = Bilingual(en="Shattered defenses", pt_BR="Defesas rompidas")
_AFRAID = ("shaken", "frightened", "panicked")
_MASSIVE = frozenset(("rock", "rocks", "boulder", "boulders", "rocha", "rochas"))


def deflects(game: Game, who: str, weapon: Weapon, shooter: str) -> bool:
    """Deflect Arrows and rock catching, for one that sees the shot coming."""
    if not weapon.ranged or weapon.touch:
        return False
    numbers, combatant = game.numbers(who), game.fight.fighting(who)
    if numbers.talents.isdisjoint(("deflect_arrows", "rock_catching")) or (combatant and combatant.deflected):
        return False
    if not _MASSIVE.isdisjoint(key_of(weapon.name).split("_")):
        return "rock_catching" in numbers.talents and _catches(game, who, weapon, shooter)
    if "deflect_arrows" not in numbers.talents or not gear.is_held_weapon(weapon):
        return False
    busy = sum(
        2 if item.kind == "weapon" and gear.grip(item) == "both" else 1 for item in hands.held(numbers)
    )
    if busy > 1 or numbers.profile.loses_dex or actions.inability(numbers, "other"):
        return False
    game.update_combatant(who, deflected=combatant is not None)
    feats.log(game, who, "deflect_arrows")
    return True


def _catches(game: Game, who: str, rock: Weapon, thrower: str) -> bool:
    """A rock is two sizes below its thrower: DC 15 for a Small one, and 5 more a size up to Large."""
    if actions.inability(game.numbers(who), "other") or game.numbers(who).profile.loses_dex:
        return False
    game.update_combatant(who, deflected=bool(game.fight.fighting(who)))
    larger = max(0, min(2, RANK[game.numbers(thrower).body.size] - RANK["large"]))
    dc = fixed(15 + 5 * larger + rock.enhancement)
    caught = saves.roll(game, who, "ref", dc, name=rock.name, quiet=not saves.is_players(game, who)).success
    if caught:
        feats.log(game, who, "rock_catching")
    return bool(caught)


def shatter_defenses(game: Game, who: str, target: str) -> None:
    if "shatter_defenses" not in game.numbers(who).talents or game[target].dead:
        return
    if any(what in game.numbers(target).profile.has for what in _AFRAID):
        origin = Origin(name=_SHATTERED, user=who)
        old = [effect for effect in game[target].effects if effect.origin == origin]
        effects.discard(game, target, *old)
        mark = {"name": _SHATTERED, "source": "shatter_defenses", "origin": origin}
        effects.put(game, target, "custom", logged=not old, **mark, **effects.through_next_turn(game, who))
