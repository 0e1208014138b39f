"""The exact chances of one blow, for the GM to see before it is struck."""

from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple, TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.commands import Circumstances
from limiar.model.dice import Dice, parse_dice
from limiar.model.items import Weapon
from limiar.model.vocabulary import DamageType, Veil
from limiar.rules.caching import remembered
from limiar.rules.combat import cards
from limiar.rules.combat.blow import main_type
from limiar.rules.field.sight import veil_behind
from limiar.rules.field.situation import Situation, blow_situation
from limiar.rules.game import actions, rolls
from limiar.rules.health.mitigation import Guard, Harm, guard_of, mitigated, qualities
from limiar.rules.stats import parry
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, confirming

Throws: TypeAlias = dict[DamageType, Dice]

_MOST_OUTCOMES = 2_000
_LEANS = (-0.6, 0, 0.6)  # from the mean toward the lowest and the highest roll


class Odds(NamedTuple):
    situation: Situation
    hit: float  # if it is not parried
    parried: float | None  # with the target's best parry; None if it cannot parry
    step: float | None  # of damage that reaches the threshold, if it is not parried; None for too many dice
    veil: Veil | None = None  # behind its miss chance


@lru_cache(maxsize=256)
def spread(dice: Dice) -> dict[int, float]:
    """The chance of each total."""
    chances = {dice.flat: 1.0}
    for count, sides in dice.groups:
        for _ in range(abs(count)):
            rolled: dict[int, float] = {}
            for (total, chance), face in product(chances.items(), range(1, sides + 1)):
                key = total + (face if count > 0 else -face)
                rolled[key] = rolled.get(key, 0) + chance / sides
            chances = rolled
    return chances


def _multipliers(campaign: Campaign, weapon: Weapon) -> dict[int, float]:
    """The chance of each, if the highest card drawn is kept."""
    pile = (
        cards.pile(campaign, "critical", weapon)
        if campaign.options.cards and not campaign.options.physical_deck
        else []
    )
    drawn = min(weapon.multiplier - 1, len(pile))
    if not drawn:
        return {weapon.multiplier: 1}

    def at_most(factor: int) -> float:
        return comb(sum(card.multiplier <= factor for card in pile), drawn) / comb(len(pile), drawn)

    return {
        factor: at_most(factor) - at_most(factor - 1) for factor in sorted({card.multiplier for card in pile})
    }


def _to_drop_a_step(
    attacker: Numbers, defender: Numbers, line: AttackLine, multiplier: int, situation: Situation
) -> float | None:
    weapon, threshold = line.weapon, defender.threshold
    if threshold is None:
        return 0
    throws = throws_of(attacker, defender, line, multiplier, situation.sneak)
    if prod(dice.highest - dice.lowest + 1 for dice in throws.values()) > _MOST_OUTCOMES:
        return None
    needed = threshold.total + (0 if weapon.nonlethal else defender.creature.temporary_hp)
    harm = Harm((), qualities(attacker.sheet, weapon), weapon.nonlethal, ignores_dr=situation.ignores_dr)
    guard = guard_of(defender.profile)
    return sum(
        prod(chance for _, chance in outcome)
        for outcome in product(*(spread(dice).items() for dice in throws.values()))
        if mitigated(
            guard, harm._replace(parts=tuple(zip((n for n, _ in outcome), throws, strict=True)))
        ).total
        >= needed
    )


def chances(
    weapon: Weapon, bonus: int, ac: int, defender: Numbers, to_confirm: int = 0
) -> tuple[float, float]:
    """Of a hit, and of a critical one, before any parry or concealment."""
    if weapon.automatic:
        return 1, 0
    hit = rolls.chance(bonus, ac)
    if "critical_hits" in defender.immunities:
        return hit, 0
    # The faces that hit and those that threaten both run down from 20.
    return hit, min(hit, (21 - weapon.threat) / 20) * rolls.chance(bonus + to_confirm, ac)


def throws_of(attacker: Numbers, defender: Numbers, line: AttackLine, multiplier: int, sneak: bool) -> Throws:
    """All the dice of one hit, by type of damage."""
    weapon = line.weapon
    main = main_type(weapon, defender)
    throws: Throws = {main: line.damage(multiplier)}
    extras = [(extra.type, parse_dice(extra.dice)) for extra in weapon.extra]
    if sneak and not weapon.automatic and attacker.sheet.sneak_dice:
        extras.append((main, Dice(((attacker.sheet.sneak_dice, 6),))))
    for kind, dice in extras:
        throws[kind] = throws.get(kind, Dice()).plus(dice)
    return throws


def mean_taken(defender: Numbers, throws: Throws, harm: Harm) -> float:
    """Past its defenses. A low roll may be soaked and a high one not, so the mean alone would mislead."""
    return _mean_taken(guard_of(defender.profile), tuple(throws.items()), harm)


@remembered(20_000)
def _mean_taken(guard: Guard, throws: tuple[tuple[DamageType, Dice], ...], harm: Harm) -> float:
    spans = [(dice.mean, dice.highest - dice.mean, kind) for kind, dice in throws]
    rolled = (tuple((round(mean + lean * span), kind) for mean, span, kind in spans) for lean in _LEANS)
    return sum(mitigated(guard, harm._replace(parts=parts)).total for parts in rolled) / len(_LEANS)


def odds(campaign: Campaign, who: str, target: str, line: AttackLine, around: Circumstances) -> Odds:
    attacker, defender, weapon = Numbers.of(campaign, who), Numbers.of(campaign, target), line.weapon
    situation = blow_situation(campaign, who, target, line, around)
    line = situation.line or line
    if weapon.automatic:
        return Odds(situation, 1, None, _to_drop_a_step(attacker, defender, line, 1, situation))
    bonus, ac, seen = situation.bonus.total, situation.defense.total, 1 - situation.miss_chance / 100
    sure = sum(term.value for term in confirming(attacker.profile, line))
    hit, critical = chances(weapon, bonus, ac, defender, sure)

    parried = None
    best = next(iter(parry.parries(defender.profile)), None)
    if best and not (weapon.ranged or situation.blindsided) and actions.can_react(campaign, target, "attack"):
        charge = line.blow.charge
        value = parry.against(
            best[1], defender.profile, attacker.body.size, charge=charge, touch=weapon.touch
        )
        parried = (hit - rolls.chance(bonus, max(ac, value.total))) * seen

    ways = [
        (1, hit - critical),
        *((factor, critical * p) for factor, p in _multipliers(campaign, weapon).items()),
    ]
    drops = [(p, _to_drop_a_step(attacker, defender, line, factor, situation)) for factor, p in ways if p]
    step = (
        None if any(drop is None for _, drop in drops) else seen * sum(p * (drop or 0) for p, drop in drops)
    )
    veil = veil_behind(campaign, who, target, situation.miss_chance) if situation.miss_chance else None
    return Odds(situation, hit * seen, parried, step, veil)
