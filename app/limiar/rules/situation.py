"""What one attacker faces in one target: the bonus, the AC and the miss chance of this very blow."""

from typing import NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.model.campaign import Campaign
from limiar.model.commands import Circumstances
from limiar.rules import defense, positions
from limiar.rules.numbers import Numbers
from limiar.rules.offense import AttackLine
from limiar.rules.stacking import plus

TOTAL_CONCEALMENT = 50


class Situation(NamedTuple):
    bonus: Breakdown
    defense: Breakdown
    miss_chance: int
    denies_dex: bool


def unseen(seen: Numbers, by: Numbers) -> bool:
    if "blinded" in by.profile.has:
        return True
    return "invisible" in seen.profile.has and "see_invisible" not in by.sheet.talents


def situation(
    campaign: Campaign, who: str, target: str, line: AttackLine, around: Circumstances
) -> Situation:
    attacker, defender = Numbers.of(campaign, who), Numbers.of(campaign, target)
    weapon = line.weapon
    feet = positions.feet_between(campaign, who, target) if around.distance is None else around.distance
    terms = [Term("circumstance", around.bonus)]
    approach: defense.Approach = "melee"
    if weapon.ranged:
        approach = "near" if feet is not None and feet <= defense.NEAR_FEET else "far"
        if feet and weapon.range:
            terms.append(Term("range", -2 * ((feet - 1) // weapon.range)))
        if around.into_melee and "precise_shot" not in attacker.sheet.talents:
            terms.append(Term("into_melee", -4))
    elif around.flanking and "flanking" not in defender.sheet.immunities:
        terms.append(Term("flanking", 2))
    ambushed = unseen(attacker, by=defender) and "uncanny_dodge" not in defender.sheet.talents
    ac = defense.armor_class(defender.profile, approach, weapon.touch, ambushed)
    return Situation(
        plus(line.bonus, *terms),
        plus(ac, Term("cover", 4 if around.cover else 0)),
        TOTAL_CONCEALMENT if unseen(defender, by=attacker) else around.concealment,
        ambushed or defender.profile.loses_dex,
    )
