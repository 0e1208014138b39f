"""What one attacker meets in one target: the bonus, the AC and the miss chance of this very blow."""

from typing import NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.model.campaign import Campaign
from limiar.model.commands import Circumstances
from limiar.model.powers import Stomach
from limiar.model.vocabulary import Maneuver, Stance
from limiar.rules.field import sight
from limiar.rules.field.battlefield import Surroundings, surroundings, swallower
from limiar.rules.field.sight import unseen
from limiar.rules.stats import defense
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, in_scopes
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import fixed, plus

SNEAK_FEET = 30
_BLOWN_ASIDE = 30  # the miss chance of what is thrown through a wind wall
_TOTAL = 50  # concealment
_NOTHING, _FLANKING, _COVER = Term("base", 0), Term("flanking", 2), Term("cover", 4)


class Situation(NamedTuple):
    bonus: Breakdown
    defense: Breakdown
    miss_chance: int
    blindsided: bool  # the target cannot see the attacker, and so cannot parry
    sneak: bool = False  # the target is open to a sneak attack
    ignores_dr: bool = False
    armor_dr: int | None = None  # a stomach's, in place of its owner's
    line: AttackLine | None = None  # of a blow, with the bonuses that hold against this target


def _off_guard(defender: Numbers, attacker: Numbers, blindsided: bool, *, ranged: bool = False) -> bool:
    """Whether the defender loses Dexterity to AC against this attacker in particular."""
    who, talents = attacker.creature.id, defender.talents
    for effect in defender.creature.effects:
        shattered = effect.source == "shatter_defenses" and effect.origin and effect.origin.user == who
        if shattered or (effect.what == "feinted" and effect.partner == who):
            return True
    return blindsided and "uncanny_dodge" not in talents and (ranged or "blind_fight" not in talents)


def _aid(helped: Numbers, what: Stance, foe: str) -> Term:
    """Each helper's adds to the others'."""
    if what not in helped.profile.has:
        return _NOTHING
    return Term(what, 2 * sum(e.what == what and e.partner == foe for e in helped.creature.effects))


def _miss_chance(
    campaign: Campaign, attacker: Numbers, defender: Numbers, around: Circumstances, *, ranged: bool
) -> int:
    who, target = attacker.who.id, defender.who.id
    blinks = sight.blinks(attacker, defender)
    if "true_aim" in attacker.talents:
        return blinks
    averted = "averting_eyes" in attacker.profile.has and gazes(defender)
    blurred = 0
    if defender.profile.every_term("miss_chance"):
        mover = campaign.fight.fighting(target)
        moving = "on_the_move" if mover and mover.moved == "walk" else None
        blurred = defender.profile.highest("miss_chance", "ranged" if ranged else "melee", moving)
    if blurred and ("outlined" in defender.talents or not sight.is_fooled(campaign, who, target)):
        blurred = 0
    dim = sight.concealment(campaign, who, target)
    if not (around.concealment or dim or averted or blurred):
        return blinks
    chance = max(around.concealment, dim, sight.CONCEALMENT * averted, blurred)
    if ranged:
        chance *= chance >= _TOTAL or "improved_precise_shot" not in attacker.talents
    elif "blind_fight" in attacker.talents:
        chance = chance * chance // 100  # as if rolled twice
    return max(chance, blinks)


def facing(own: Numbers, other: Numbers) -> tuple[str, ...]:
    """The scopes that an opponent brings, of those that any of its modifiers heed."""
    heeds = own.profile.heeds
    if not heeds:
        return ()
    scopes = _as_foe(other.profile)
    if "marked" in heeds and any(
        e.what == "custom" and e.partner == other.who.id for e in own.creature.effects
    ):
        scopes += ("marked",)
    return () if heeds.isdisjoint(scopes) else tuple(scope for scope in scopes if scope in heeds)


@innate
def _as_foe(p: Profile) -> tuple[str, ...]:
    return (*alignment(p.sheet), *(f"foe:{kind}" for kind in (p.sheet.type, *p.sheet.subtypes)))


def gazes(numbers: Numbers) -> bool:
    return any(trigger.gaze for _, trigger, _ in numbers.profile.triggers.get("nearby", ()))


def stomach(numbers: Numbers) -> Stomach | None:
    return next((feature.stomach for feature in numbers.profile.features if feature.stomach), None)


def _flanked(defender: Numbers, around: Surroundings) -> bool:
    return around.flanking and "flanking" not in defender.immunities


def blow_situation(
    campaign: Campaign,
    who: str,
    target: str,
    line: AttackLine,
    around: Circumstances,
    *,
    moving: bool = False,
) -> Situation:
    """`moving`: it is an opportunity that the target's movement gave."""
    attacker, defender = Numbers.of(campaign, who), Numbers.of(campaign, target)
    weapon = line.weapon
    here = surroundings(campaign, who, target, around, ranged=weapon.ranged)
    feet, flanked = here.feet, _flanked(defender, here)
    if attacker.profile.heeds:
        moment = ("within_30_feet",) * ((feet or 0) <= SNEAK_FEET) + ("flanking",) * flanked
        line = in_scopes(attacker.profile, line, (*facing(attacker, defender), *moment))
    terms = [Term("circumstance", around.bonus)] if around.bonus else []
    if flanked:
        terms.append(_FLANKING)
    approach: defense.Approach = "melee"
    if weapon.ranged:
        approach = "near" if feet is not None and feet <= defense.NEAR_FEET else "far"
        if feet and weapon.range:
            terms.append(
                Term("range", (-1 if "far_shot" in attacker.talents else -2) * ((feet - 1) // weapon.range))
            )
        if here.into_melee and "precise_shot" not in attacker.talents:
            terms.append(Term("into_melee", -4))
    blindsided = unseen(campaign, who, by=target)
    flickers = "blinking" in attacker.talents and sight.blinks(defender, attacker) == _TOTAL
    if flickers:
        terms.append(Term("circumstance", 2))  # it strikes as the invisible do
    off_guard = _off_guard(defender, attacker, blindsided or flickers, ranged=weapon.ranged)
    denied = off_guard or (
        defender.profile.loses_dex if weapon.ranged else defender.profile.loses_dex_in_melee
    )
    covered = here.cover != "none" and not (weapon.ranged and "improved_precise_shot" in attacker.talents)
    miss_chance = _miss_chance(campaign, attacker, defender, around, ranged=weapon.ranged)
    if weapon.ranged and not weapon.touch and sight.is_windswept(campaign, who, target):
        miss_chance = max(miss_chance, _BLOWN_ASIDE)
    out_of_range = weapon.ranged and (feet or 0) > SNEAK_FEET
    scopes = facing(defender, attacker) + ("provoked_by_moving",) * moving
    ac = defense.armor_class(defender.profile, approach, weapon.touch, off_guard, scopes)
    inside = "swallowed" in attacker.profile.has and swallower(campaign, who) == target
    lining = defense.lining(walls) if inside and (walls := stomach(defender)) else None
    if lining:
        ac = fixed(10 if weapon.touch else 10 + lining.ac)
    return Situation(
        plus(line.bonus, *terms, _aid(attacker, "aided_attack", target)),
        plus(ac, _COVER if covered else _NOTHING, _aid(defender, "aided_defense", who)),
        miss_chance,
        inside or blindsided,
        (flanked or denied) and not (miss_chance or out_of_range or "precision" in defender.immunities),
        "ignoring_dr" in attacker.profile.has,
        lining.dr if lining else None,
        line,
    )


def maneuver_situation(
    campaign: Campaign,
    who: str,
    target: str,
    maneuver: Maneuver,
    around: Circumstances,
    breaking: bool = False,
) -> Situation | None:
    """None if either has no part in maneuvers, like a swarm."""
    attacker, defender = Numbers.of(campaign, who), Numbers.of(campaign, target)
    blindsided = unseen(campaign, who, by=target)
    off_guard = _off_guard(defender, attacker, blindsided)
    bonus = attacker.attempt(maneuver, breaking=breaking)
    discipline = defense.discipline(defender.profile, maneuver, off_guard, facing(defender, attacker))
    if bonus is None or discipline is None:
        return None
    bonus = plus(
        bonus,
        Term("circumstance", around.bonus),
        Term(
            "flanking",
            2 if _flanked(defender, surroundings(campaign, who, target, around, ranged=False)) else 0,
        ),
        Term("stunned", 4 if "stunned" in defender.profile.has else 0),
        _aid(attacker, "aided_attack", target),
    )
    discipline = plus(discipline, _aid(defender, "aided_defense", who))
    return Situation(
        bonus, discipline, _miss_chance(campaign, attacker, defender, around, ranged=False), blindsided
    )
