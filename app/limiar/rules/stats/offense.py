"""The numbers of one blow: its attack bonus and its damage."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import Dice, parse_dice
from limiar.model.items import Heft, Weapon
from limiar.model.payloads import Payload, Trigger
from limiar.model.powers import Power
from limiar.model.vocabulary import Ability, Maneuver
from limiar.rules.stats import enchantments, gear, sizes
from limiar.rules.stats.derivation import derived, innate
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term, score
from limiar.rules.stats.stacking import plus, stack

DEADLY_STRIKE_BAB = 6
_MOST_VITAL = 9

# How a weapon is used: alone, or as the primary, off-hand or secondary weapon of a full attack.
Use: TypeAlias = Literal["single", "primary", "off_hand", "secondary"]


class Blow(NamedTuple):
    weapon: str
    use: Use = "single"
    penalties: tuple[Term, ...] = ()  # from its place in the routine
    charge: bool = False
    scopes: tuple[str, ...] = ()  # those of the moment and of its target
    standard: bool = False  # a single attack that is a standard action of its own
    twin: bool = False  # it looses two arrows


class AttackLine(NamedTuple):
    weapon: Weapon
    bonus: Breakdown
    dice: Dice  # the weapon's own
    flat: Breakdown
    deadly: Dice  # deadly strike's or Vital Strike's, which a critical does not multiply
    blow: Blow

    @property
    def is_vital(self) -> bool:
        return bool(self.blow.standard and self.deadly.groups)

    def damage(self, multiplier: int = 1) -> Dice:
        """Without precision damage and the weapon's extra dice."""
        return _damage(self.dice, self.flat.total, multiplier, self.deadly)


@lru_cache(maxsize=4096)
def _damage(dice: Dice, flat: int, multiplier: int, deadly: Dice) -> Dice:
    return dice.plus(Dice(flat=flat)).times(multiplier).plus(deadly)


def scopes_of(p: Profile, weapon: Weapon, blow: Blow) -> tuple[str, ...]:
    shape = (
        ("full_attack",) * (blow.use != "single")
        + ("charge",) * blow.charge
        + ("armed",) * (not weapon.touch)
    )
    return ("ranged" if weapon.ranged else "melee", *shape, *blow.scopes, *gear.weapon_scopes(p, weapon))


def attack_modifiers(p: Profile, ranged: bool, *scopes: str) -> list[Term]:
    """What attacks, maneuvers and parries all take."""
    return p.carried_over("attack", "ranged" if ranged else "melee", *scopes) + p.roll_penalties()


def _attack_ability(p: Profile, weapon: Weapon) -> Ability:
    if weapon.attack_ability:
        return weapon.attack_ability
    if weapon.ranged or score(p, "str") is None:
        return "dex"
    nimble = "weapon_finesse" in p.talents and (weapon.heft == "light" or weapon.natural or weapon.finesse)
    return "dex" if nimble and ability_term(p, "dex").value > ability_term(p, "str").value else "str"


def _counts_as(weapon: Weapon, use: Use) -> tuple[Heft, float]:
    """The heft that power attack sees, and the share of Strength that damage gets."""
    if use in ("off_hand", "secondary") or weapon.natural == "secondary":
        return "light", 0.5
    if weapon.natural:
        return ("two_handed", 1.5) if use == "single" else ("one_handed", 1)
    if gear.grip(weapon) == "off":
        return "light", 0.5
    if gear.grip(weapon) == "both" and weapon.heft != "light":
        return "two_handed", 1.5
    return weapon.heft, 1


def _bonus(p: Profile, weapon: Weapon, blow: Blow) -> Breakdown:
    scopes = scopes_of(p, weapon, blow) if p.heeds else ()
    terms = [
        Term("bab", p.sheet.bab),
        ability_term(p, _attack_ability(p, weapon)),
        Term("size", sizes.MODIFIER[p.sheet.size]),
        Term("enhancement", max(weapon.enhancement, int(weapon.masterwork)), "enhancement"),
        Term("adjustment", weapon.attack_adjustment),
        *(
            term
            for term in p.terms("attack", "ranged" if weapon.ranged else "melee")
            if term.type == "adjustment"
        ),
        *blow.penalties,
        *p.terms("base_attack", *scopes),
        *attack_modifiers(p, weapon.ranged, *scopes),
    ]
    if blow.use == "secondary" or weapon.natural == "secondary":
        terms.append(Term("secondary", -2 if "multiattack" in p.talents else -5))
    if weapon.pull is not None and ability_term(p, "str").value < weapon.pull:
        terms.append(Term("item", -2, name=weapon.name))
    if p.is_broken(weapon):
        terms.append(Term("broken", -2, name=weapon.name))
    return _on_step(stack(terms), p.track.penalty)


def _flat_damage(p: Profile, weapon: Weapon, blow: Blow) -> Breakdown:
    heft, share = _counts_as(weapon, blow.use)
    if "double_slice" in p.talents and gear.is_held_weapon(weapon):
        share = max(1, share)
    terms: list[Term] = []
    # A touch or a swarm does not strike with muscle.
    muscle = not (weapon.touch or weapon.automatic)
    taken = weapon.strength if weapon.ranged and not weapon.thrown else "full"
    if muscle and taken != "none":
        strength = ability_term(p, "str").value
        strength = strength if weapon.pull is None else min(strength, weapon.pull)
        share = 0 if taken == "penalty" else min(share, 1) if weapon.ranged else share
        terms.append(Term("str", int(strength * share) if strength > 0 else strength))
    terms += [
        Term("enhancement", weapon.enhancement, "enhancement"),
        Term("adjustment", weapon.damage_adjustment),
    ]
    swung = heft if muscle and not weapon.ranged else None
    return stack(terms + p.terms("damage", swung, *(scopes_of(p, weapon, blow) if p.heeds else ())))


@derived
def attack_line(p: Profile, blow: Blow) -> AttackLine:
    if p.unstepped:
        line = attack_line(p.unstepped, blow)
        return line._replace(bonus=_on_step(line.bonus, p.track.penalty))
    if blow.penalties:
        line = attack_line(p, blow._replace(penalties=()))
        return line._replace(bonus=_on_step(plus(line.bonus, *blow.penalties), p.track.penalty), blow=blow)
    weapon = gear.find_weapon(p, blow.weapon)
    if weapon is None:
        raise KeyError(blow.weapon)
    return line_with(p, weapon, blow)


def _on_step(bonus: Breakdown, penalty: int) -> Breakdown:
    """The track's term comes last, in place of any that it had."""
    if not penalty:
        return bonus
    others = [term for term in bonus.terms if term.source != "track"]
    total = bonus.total - sum([term.value for term in bonus.terms if term.source == "track"])
    return Breakdown(total + penalty, (*others, Term("track", penalty)))


def line_with(p: Profile, weapon: Weapon, blow: Blow) -> AttackLine:
    """The weapon need not be on its sheet."""
    weapon = enchantments.against(enchantments.enchanted(p, weapon), blow.scopes)
    if "marked" in blow.scopes and "smiting" in p.talents:
        weapon = weapon.but(counts_as=(*weapon.counts_as, "smite"))
    dice = parse_dice((blow.charge and weapon.charge_dice) or weapon.dice)
    primary = blow.use == "primary" and gear.grip(weapon) != "off" and p.sheet.bab >= DEADLY_STRIKE_BAB
    vital = blow.standard and p.every_term("vital_dice")
    again = p.highest("vital_dice", *scopes_of(p, weapon, blow)) - 1 if vital else int(primary)
    deadly = (
        Dice(dice.groups).times(min(again, _MOST_VITAL)) if again > 0 and not weapon.automatic else Dice()
    )
    return AttackLine(weapon, _bonus(p, weapon, blow), dice, _flat_damage(p, weapon, blow), deadly, blow)


def in_scopes(p: Profile, line: AttackLine, scopes: tuple[str, ...]) -> AttackLine:
    """With the bonuses that this moment and this target bring."""
    heeded = tuple([scope for scope in scopes if scope in p.heeds]) if scopes else ()
    if heeded == line.blow.scopes:
        return line
    blow = line.blow._replace(scopes=heeded)
    if gear.find_weapon(p, blow.weapon):
        return attack_line(p, blow)
    return line._replace(bonus=_bonus(p, line.weapon, blow), blow=blow) if line.weapon.touch else line


def confirming(p: Profile, line: AttackLine) -> list[Term]:
    """What the roll to confirm a critical hit has over the attack's."""
    return p.only_when("attack", "confirming", *scopes_of(p, line.weapon, line.blow))


def flung(p: Profile, payload: Payload) -> AttackLine | None:
    """The melee weapon in its hand, as a missile that the casting ability aims. None if it holds none."""
    held = next((weapon for weapon in gear.in_hand(p) if not weapon.ranged), None)
    if held is None:
        return None
    ability = (payload.ability if isinstance(payload, Power) else None) or p.sheet.casting_ability
    missile = held.but(id="flung", ranged=True, thrown=True, range=0, reach=None, attack_ability=ability)
    return line_with(p, missile, Blow(missile.id))


def line_of_touch(p: Profile, hand: Weapon) -> AttackLine:
    """A spell's touch, which has an attack bonus and no damage of its own."""
    return AttackLine(hand, _bonus(p, hand, Blow(hand.id)), Dice(), Breakdown(0), Dice(), Blow(hand.id))


@derived
def maneuver_bonus(p: Profile, maneuver: Maneuver | None = None) -> Breakdown | None:
    if "maneuver" in p.sheet.lacks:
        return None
    agile = "agile_maneuvers" in p.talents and ability_term(p, "dex").value > ability_term(p, "str").value
    nimble = agile or sizes.is_tiny_or_smaller(p.sheet.size) or score(p, "str") is None
    terms = [
        Term("bab", p.sheet.bab),
        ability_term(p, "dex" if nimble else "str"),
        Term("size", -sizes.MODIFIER[p.sheet.size]),
        *attack_modifiers(p, ranged=False),
    ]
    if "grappled" in p.has and maneuver != "grapple":
        terms.append(Term("grappled", -2))
    if f"improved_{maneuver}" in p.talents:
        terms.append(Term("improved_maneuver", 2))
    if maneuver == "grapple" and grabs(p):
        terms.append(Term("grab", 4))
    return stack(terms + p.terms("maneuver", maneuver))


@innate
def grabs(p: Profile) -> Trigger | None:
    """What lets it grab on a hit, if anything does."""
    riders = (trigger for _, trigger, _ in p.triggers.get("hit", ()))
    return next((t for t in riders if any(o.do == "try" and o.maneuver == "grab" for o in t.outcomes)), None)


def attempt_bonus(p: Profile, maneuver: Maneuver, breaking: bool) -> Breakdown | None:
    """Grab helps to take or keep a hold, and so do two free hands. Neither matters to break one."""
    bonus = maneuver_bonus(p, maneuver)
    if bonus is None or maneuver != "grapple":
        return bonus
    if breaking:
        return stack(term for term in bonus.terms if term.source != "grab")
    busy = p.sheet.type == "humanoid" and not grabs(p) and (gear.in_hand(p) or gear.shields_in_use(p))
    return plus(bonus, Term("hands_full", -4 if busy else 0))


def reach(p: Profile, weapon: Weapon) -> int:
    """In feet."""
    arm = p.arm
    if weapon.reach is None or p.sheet.size == p.own_size:
        return arm if weapon.reach is None else weapon.reach
    own = sizes.natural_reach(sizes.resized(p.sheet, sizes.RANK[p.own_size] - sizes.RANK[p.sheet.size]))
    return weapon.reach * arm // own if own and arm else weapon.reach
