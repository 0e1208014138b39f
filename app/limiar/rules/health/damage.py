"""Taking damage: temporary hit points, hit points, the threshold, then dying or death."""

from limiar.model.amounts import plain
from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import parse_dice
from limiar.model.events import Damaged, ItemDamaged
from limiar.model.items import MAX_POINTS
from limiar.model.powers import Feature
from limiar.model.questions import Option, Question
from limiar.rules.field import positions
from limiar.rules.game import actions, rolls, uses
from limiar.rules.game.game import Game
from limiar.rules.health import death, effects, healing
from limiar.rules.health.mitigation import Harm, guard_of, mitigated
from limiar.rules.stats.item_damage import is_destroyed, item_hardness, item_hp
from limiar.rules.stats.stacking import plus
from limiar.rules.stats.track import LAST_STEP

_MOST_HALVES = 32  # healing between splits would otherwise breed them without end


def take(game: Game, who: str, harm: Harm) -> int:
    """Returns the damage that got past every defense, temporary hit points included."""
    before = game.numbers(who)
    if (split := before.profile.splitting) and _splits(game, who, harm, split):
        rest = tuple([part for part in harm.parts if part[1] not in split.split_by])
        taken = take(game, who, harm._replace(parts=rest)) if rest else 0
        if _splits(game, who, harm, split):
            game.abilities.split(who)
        return taken
    creature = before.creature
    amount = _past_pools(game, who, harm)
    shielder = None if harm.shared else _shielder(game, who)
    spared = amount.total - amount.total // 2 if shielder else 0
    amount = plus(amount, Term("halved", -spared)) if spared else amount
    absorbed = 0 if harm.nonlethal else min(creature.temporary_hp, amount.total)
    amount = plus(amount, Term("temporary_hp", -absorbed)) if absorbed else amount
    if harm.leaves_one:
        amount = plus(amount, Term("last_point", min(0, max(0, before.hp - 1) - amount.total)))
    # Nonlethal damage past the maximum hit points turns lethal.
    bruises = min(amount.total, max(0, before.max_hp.total - creature.nonlethal)) if harm.nonlethal else 0
    threshold = before.threshold
    drops = threshold is not None and amount.total >= threshold.total and not creature.dead
    may_react = amount.total > 0 and not harm.bleed and actions.can_react(game.campaign, who, "inward")
    with effects.watching(game, who):
        game.update(
            who,
            temporary_hp=creature.temporary_hp - absorbed,
            nonlethal=creature.nonlethal + bruises,
            wounds=min(MAX_POINTS, creature.wounds + amount.total - bruises),
            stable=creature.stable and not amount.total,
        )
        game.emit(
            Damaged.unchecked(
                who=before.who,
                amount=amount,
                types=tuple({kind: None for _, kind in harm.parts}),
                hp=before.hp - amount.total + bruises,
                threshold=threshold,
                step_dropped=drops,
                nonlethal=harm.nonlethal,
                dice=harm.dice,
                bleed=harm.bleed,
                bruises=creature.nonlethal + bruises,
                precision=harm.precision,
            )
        )
        game.pause()  # whatever the GM does from here on, the damage stands
        if amount.total + absorbed:
            _stop_regeneration(game, who, harm)
            effects.end_all(game, who, "fascinated", "asleep")
        if may_react:
            _offer_second_wind(game, who, harm)
        if drops:
            effects.drop_step(game, who, "damage", name=harm.source)
        if amount.total:
            death.check_hit_points(game, who)
            if "orc_ferocity" in before.talents and before.awake:
                _fight_on(game, who)
    if shielder and spared:
        take(
            game, shielder, Harm(((spared, "untyped"),), nonlethal=harm.nonlethal, by_hand=True, shared=True)
        )
    return amount.total + absorbed


def _splits(game: Game, who: str, harm: Harm, split: Feature) -> bool:
    if (
        game[who].dead
        or game.numbers(who).hp <= max(1, split.split_above)
        or (harm.eased and not harm.eased[1])
    ):
        return False
    halves = sum(
        [one.sheet.name == game[who].sheet.name for one in game.campaign.creatures.values() if not one.dead]
    )
    return halves < _MOST_HALVES and any(amount > 0 and kind in split.split_by for amount, kind in harm.parts)


def _fight_on(game: Game, who: str) -> None:
    """A half-orc that would now be dying stays up until its next turn ends."""
    numbers = game.numbers(who)
    feature = next((one for one in numbers.profile.features if "orc_ferocity" in one.talents), None)
    dying = numbers.life == "dying" and numbers.track.step < LAST_STEP
    if feature and dying and game.fight.fighting(who) and numbers.uses_left(feature) != 0:
        uses.spend(game, who, feature)
        lasting = effects.through_next_turn(game, who)
        effects.put(game, who, "custom", name=feature.name, talents=("diehard",), **lasting)


def _shielder(game: Game, who: str) -> str | None:
    """Who takes half of its wounds. The bond ends once they are too far apart."""
    for effect in game[who].effects:
        if not effect.modifiers:
            continue
        giver = game.campaign.creatures.get(effect.origin.user or "") if effect.origin else None
        reach = next((plain(one.value) for one in effect.modifiers if one.stat == "shared_damage"), None)
        if reach and giver and giver.id != who and not giver.dead:
            if (positions.feet_between(game.campaign, who, giver.id) or 0) <= reach:
                return giver.id
            effects.end(game, who, effect.id, "expired")
    return None


def _past_pools(game: Game, who: str, harm: Harm) -> Breakdown:
    p, spent = game.numbers(who).profile, game[who].spent
    if not p.pools:
        return mitigated(guard_of(p), harm)
    left = {key: max(0, points - spent.get(key, 0)) for key, points, _ in p.pools}
    amount = mitigated(guard_of(p), harm, left)
    for key, points, _ in p.pools:
        uses.record(game, who, key, points - left[key])
        if not left[key]:
            effects.end(game, who, key.partition(":")[0], "expired")
    return amount


def _offer_second_wind(game: Game, who: str, harm: Harm) -> None:
    """Offered once an act, where the creature drops or none of it is wasted; then only to stop a fall."""
    numbers = game.numbers(who)
    creature, value = numbers.creature, numbers.surge_value.total
    hp, fatal = min(numbers.max_hp.total, numbers.hp + value), death.is_fatal(numbers)
    if creature.reactions == "brief" or not numbers.surges_left or hp <= numbers.dead_at:
        return
    falling = numbers.life != "standing"
    unwasted = not harm.by_hand and creature.wounds + creature.nonlethal >= value
    if creature.reactions == "automatic":
        wanted = falling or 4 * numbers.hp <= numbers.max_hp.total
    elif (fatal or (falling and hp >= 0)) if who in game.tally.declined else (falling or unwasted):
        options = (Option("no"), Option("yes", value=hp))
        wanted = game.agrees(Question("second_wind", numbers.who, options=options, fatal=fatal))
        game.tally.declined.add(who)
    else:
        return
    if wanted:
        actions.spend_immediate(game, who)
        healing.heal_surge_value(game, who, "second_wind")
        game.update(who, stable=False)  # it comes before the fall


def _stop_regeneration(game: Game, who: str, harm: Harm) -> None:
    sheet = game[who].sheet
    if not sheet.regeneration:
        return
    immune = game.numbers(who).immunities
    kinds = harm.counts_as.union(kind for amount, kind in harm.parts if amount and kind not in immune)
    if not kinds.isdisjoint(sheet.regeneration_stopped_by):
        game.update(who, regeneration_stopped=2)  # through its next turn, and until the one after


def as_rolled(amount: int) -> Breakdown:
    return Breakdown(max(0, amount), (Term("rolled", max(0, amount)),))


def bleed(game: Game, who: str) -> bool:
    """Only the worst bleed counts. Returns whether there was one."""
    bleeds = [parse_dice(effect.bleed) for effect in game[who].effects if effect.bleed]
    if bleeds:
        worst = max(bleeds, key=lambda dice: dice.mean)
        amount = rolls.dice(game, Question("bleed", game.who(who), worst, quiet=game[who].sheet.role != "pc"))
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
        game.update_item(who, item)
    broken = game.numbers(who).is_broken(item)
    game.emit(
        ItemDamaged.unchecked(
            who=game.who(who),
            item=item.name,
            amount=amount,
            hp=item_hp(item),
            state="destroyed" if is_destroyed(item) else "broken" if broken else "whole",
        )
    )
