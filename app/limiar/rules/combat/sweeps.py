"""Feats that change what an attack is: Cleave, Whirlwind Attack, and the choice among those that clash."""

from limiar.model.base import Bilingual
from limiar.model.breakdown import Modifier
from limiar.model.commands import UNSTATED, Attack
from limiar.model.fight import Combatant
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.rules.combat import footwork, opportunity
from limiar.rules.combat.blow import Strike
from limiar.rules.field import battlefield, positions
from limiar.rules.game import actions, feats
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import gear
from limiar.rules.stats.item_damage import is_destroyed
from limiar.rules.stats.offense import Blow, attack_line

_CLEAVE = Bilingual.model_construct(en="Cleave", pt_BR="Trespassar")
_OVERREACHING = (Modifier.model_construct(stat="ac", value=-2),)
_BESIDE = 5  # feet


def _foes_in_reach(game: Game, who: str, weapon: Weapon) -> list[str]:
    """Off the grid that is all of them, and the GM judges."""
    return [
        other
        for other in positions.nearest_first(game.campaign, who)
        if battlefield.opposed(game.campaign, who, other)
        and game.numbers(other).awake
        and not battlefield.out_of_reach(game.campaign, who, other, weapon, UNSTATED)
        and not actions.compulsion(game, who, "attack", other)
    ]


def to_cleave(game: Game, who: str, weapon: Weapon, struck: list[str]) -> list[str]:
    """Those beside the last one struck."""
    numbers = game.numbers(who)
    great = "great_cleave" in numbers.talents
    if weapon.ranged or weapon.automatic or not (great or ("cleave" in numbers.talents and len(struck) == 1)):
        return []
    wielded = gear.find_weapon(numbers.profile, weapon.id)
    if not numbers.can_act or wielded is None or wielded.place == "dropped" or is_destroyed(wielded):
        return []
    others = (other for other in _foes_in_reach(game, who, weapon) if other not in struck)
    return [one for one in others if (positions.feet_between(game.campaign, struck[-1], one) or 0) <= _BESIDE]


def manner(game: Game, command: Attack, weapon: Weapon, before: Combatant | None) -> str | None:
    """The feat that a single attack is made with: "vital", a talent, or None to leave Cleave open.

    Vital Strike goes with neither of the others, so whoever could use them is asked before the blow.
    """
    who, target = command.who, command.target
    if before and before.springing_at == target:
        game.update_combatant(who, feet_left=before.feet_left)
        return "spring_attack"
    moving = footwork.moves_on_by(game, who, weapon, before)
    picked: str | None = None
    if game.numbers(who).attack(weapon.id).deadly.groups:
        vital = max(game.numbers(who).profile.every_term("vital_dice"), key=lambda one: one[1].value)[1]
        others = (moving, "cleave" if to_cleave(game, who, weapon, [target]) else None)
        options = (Option("feat", "vital", item=vital.name), *(Option("feat", o) for o in others if o))
        picked = game.choose(
            Question("which_feat", game.who(who), options=options, target=game.who(target))
        ).id
    if picked == "cleave":
        _overreach(game, who)
    elif moving and before and picked != "vital":
        feats.log(game, who, moving, target)
        game.update_combatant(who, feet_left=before.feet_left, springing_at=None if weapon.ranged else target)
    return picked


def _overreach(game: Game, who: str) -> None:
    if game.fight.fighting(who) and all(effect.name != _CLEAVE for effect in game[who].effects):
        stance = effects.until_next_turn(game, who)
        effects.put(game, who, "custom", name=_CLEAVE, modifiers=_OVERREACHING, **stance)
        game.update_combatant(who, feet_left=0)


def cleave(game: Game, who: str, first: str, weapon: Weapon) -> None:
    """After a hit on the first."""
    struck = [first]
    while others := to_cleave(game, who, weapon, struck):
        options = [*(Option("target", other, who=game.who(other)) for other in others), Option("stop")]
        if positions.space(game.campaign, who) is None:
            options.insert(0, options.pop())
        picked = game.choose(Question("cleave", game.who(who), options=tuple(options), item=weapon.name))
        if picked.offer == "stop":
            return
        _overreach(game, who)
        struck.append(picked.id)
        blow = Strike(game, who, picked.id, game.numbers(who).blow(weapon.id), UNSTATED)
        if not opportunity.strike(blow).hit:
            return


def whirls(game: Game, command: Attack, weapon: Weapon) -> bool:
    """Returns whether its full attack was given up for a blow at each foe."""
    who = command.who
    if "whirlwind_attack" not in game.numbers(who).talents or weapon.ranged or weapon.automatic:
        return False
    foes = list(dict.fromkeys((command.target, *_foes_in_reach(game, who, weapon))))
    if len(foes) < 2 or not feats.agrees(game, who, "whirlwind_attack", usual=False):
        return False
    for n, foe in enumerate(foes):
        game.pause()
        numbers = game.numbers(who)
        if numbers.can_act and any(w.id == weapon.id for w in numbers.weapons) and not game[foe].dead:
            line = attack_line(numbers.profile, Blow(weapon.id, "primary"))
            blow = Strike(game, who, foe, line, UNSTATED if n else command.circumstances)
            blow.place = (n + 1, len(foes))
            opportunity.strike(blow, (Option("skip"),))
    return True
