"""Feats that act on a single blow with no question asked."""

from limiar.model.base import Bilingual
from limiar.model.effects import Origin
from limiar.model.items import Weapon
from limiar.rules.game import actions, feats, hands
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import gear

_SHATTERED = Bilingual(en="Shattered defenses", pt_BR="Defesas rompidas")
_AFRAID = ("shaken", "frightened", "panicked")
_MASSIVE = ("rock", "boulder")


def deflects(game: Game, who: str, weapon: Weapon) -> bool:
    """Deflect Arrows, for one that sees the shot coming."""
    numbers, combatant = game.numbers(who), game.fight.fighting(who)
    if "deflect_arrows" not in numbers.talents or (combatant and combatant.deflected):
        return False
    missile = weapon.ranged and gear.is_held_weapon(weapon) and not weapon.touch
    if not missile or any(gear.is_a(weapon, kind) for kind in _MASSIVE):
        return False
    busy = sum(
        2 if item.kind == "weapon" and gear.grip(item) == "both" else 1 for item in hands.held(numbers)
    )
    if busy > 1 or numbers.profile.loses_dex or actions.inability(numbers, "other"):
        return False
    game.update_combatant(who, deflected=combatant is not None)
    feats.log(game, who, "deflect_arrows")
    return True


def shatter_defenses(game: Game, who: str, target: str) -> None:
    if "shatter_defenses" not in game.numbers(who).talents or game[target].dead:
        return
    if any(what in game.numbers(target).profile.has for what in _AFRAID):
        origin = Origin(name=_SHATTERED, user=who)
        old = [effect for effect in game[target].effects if effect.origin == origin]
        effects.discard(game, target, *old)
        mark = {"name": _SHATTERED, "source": "shatter_defenses", "origin": origin}
        effects.put(game, target, "custom", logged=not old, **mark, **effects.through_next_turn(game, who))
