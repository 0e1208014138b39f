"""Taking damage: temporary hit points, hit points, the threshold, then dying or death."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Damage
from limiar.model.dice import parse_dice
from limiar.model.events import Damaged, ItemDamaged
from limiar.model.items import MAX_POINTS
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules import death, effects
from limiar.rules.game import Game
from limiar.rules.mitigation import Harm, mitigated
from limiar.rules.profile import is_destroyed, item_hardness, item_hp
from limiar.rules.stacking import plus


def take(game: Game, who: str, harm: Harm) -> int:
    """Returns the damage that got past every defense, temporary hit points included."""
    before = game.numbers(who)
    creature = before.creature
    amount = mitigated(before.profile, harm)
    absorbed = 0 if harm.nonlethal else min(creature.temporary_hp, amount.total)
    amount = plus(amount, Term("temporary_hp", -absorbed))
    # Nonlethal damage past the maximum hit points turns lethal.
    bruises = min(amount.total, max(0, before.max_hp.total - creature.nonlethal)) if harm.nonlethal else 0
    threshold = before.threshold.total if before.threshold else None
    drops = threshold is not None and amount.total >= threshold and not creature.dead
    with effects.watching(game, who):
        game.update(
            who,
            temporary_hp=creature.temporary_hp - absorbed,
            nonlethal=creature.nonlethal + bruises,
            wounds=min(MAX_POINTS, creature.wounds + amount.total - bruises),
            stable=creature.stable and not amount.total,
        )
        game.emit(
            Damaged(
                who=creature.who,
                amount=amount,
                types=tuple(dict.fromkeys(kind for _, kind in harm.parts)),
                hp=before.hp - amount.total + bruises,
                threshold=threshold,
                step_dropped=drops,
                nonlethal=harm.nonlethal,
                dice=harm.dice,
                bleed=harm.bleed,
            )
        )
        if drops:
            effects.drop_step(game, who, "damage", name=harm.source)
        death.check_hit_points(game, who)
    return amount.total + absorbed


def damage(game: Game, command: Damage) -> None:
    if not command.targets or not command.parts:
        game.refuse(Refusal("gone"))
    first = game.who(command.targets[0])
    parts = tuple(
        (game.roll(Question("damage", first, parse_dice(p.dice), damage_type=p.type, quiet=True)), p.type)
        for p in command.parts
    )
    rolled = "+".join(part.dice for part in command.parts if parse_dice(part.dice).groups)
    for who in command.targets:
        game.pause()
        take(game, who, Harm(parts, frozenset(command.counts_as), command.nonlethal, dice=rolled))


def bleed(game: Game, who: str) -> bool:
    """Only the worst bleed counts. Returns whether there was one."""
    bleeds = [parse_dice(effect.bleed) for effect in game[who].effects if effect.bleed]
    if bleeds:
        worst = max(bleeds, key=lambda dice: dice.mean)
        amount = game.roll(Question("bleed", game.who(who), worst, quiet=game[who].sheet.role != "pc"))
        take(game, who, Harm(((amount, "untyped"),), dice=str(worst) if worst.groups else "", bleed=True))
    return bool(bleeds)


def damage_item(game: Game, who: str, item_id: str, amount: Breakdown, *, hardness: bool = True) -> None:
    item = game[who].sheet.item(item_id)
    if item is None or not item.max_hp:
        return
    if hardness:
        amount = plus(amount, Term("hardness", -min(amount.total, item_hardness(item))))
    item = item.but(damage=item.damage + min(amount.total, item_hp(item)))
    if amount.total:
        game.update(who, sheet=game[who].sheet.with_item(item))
    broken = game.numbers(who).is_broken(item)
    game.emit(
        ItemDamaged(
            who=game.who(who),
            item=item.name,
            amount=amount,
            hp=item_hp(item),
            state="destroyed" if is_destroyed(item) else "broken" if broken else "whole",
        )
    )
