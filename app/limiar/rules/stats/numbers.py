"""Every number of one creature, in one place: what sheets, tooltips, print and scripts read."""

from typing import Self

from limiar.model.breakdown import Breakdown
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature, Who
from limiar.model.effects import Effect
from limiar.model.items import Armor, Item, Shield, Weapon
from limiar.model.options import Options
from limiar.model.payloads import SavingThrow
from limiar.model.powers import Feature, Power, slot_key
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import CONDITIONS, STATES, Ability, Maneuver, Movement, Save, Skill, Stance
from limiar.rules.caching import Cache
from limiar.rules.stats import checks, defense, gear, load, offense, parry, routines, scaling, scores
from limiar.rules.stats.derivation import is_same_body
from limiar.rules.stats.life import AWAKE, condition_of, upright
from limiar.rules.stats.offense import AttackLine, Blow
from limiar.rules.stats.powers import daily_uses, own_powers, prepared_for
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import stack

_DEFAULTS = Options.model_construct()
_RIDER_WORTH = 5  # points of damage that a poison or a grab is reckoned at
_latest = Cache["Numbers"](4096)  # by creature id


class Numbers:
    """Each number is worked out when first read. A Breakdown has a `total` and its `terms`."""

    who: Who
    _upright: Profile

    def __init__(
        self, creature: Creature, options: Options = _DEFAULTS, was: "Numbers | None" = None
    ) -> None:
        """`was` are the same creature's before a change, most of which still hold."""
        self.creature, self.options, self.sheet = creature, options, creature.sheet
        named = was and was.sheet is self.sheet and was.creature.number == creature.number
        self.who = was.who if was and named else creature.who
        same = was and was.options is options and is_same_body(was.creature, creature)
        self._upright = was._upright if was and same else upright(creature, options)
        p, self.hp, self.life = condition_of(creature, self._upright)
        self.profile, self.immunities, self.talents, self.track = p, p.immunities, p.talents, p.track
        self.body = p.sheet  # with the size and speeds that it has for now; never to be stored
        self.awake = self.life in AWAKE
        self.can_act = p.stopped_by is None

    @staticmethod
    def of(campaign: Campaign, creature_id: str) -> "Numbers":
        creature = campaign.creatures[creature_id]
        known = _latest.get(creature_id)
        if known is None:
            return _latest.keep(creature_id, Numbers(creature, campaign.options))
        if known.creature is not creature or known.options is not campaign.options:
            known = _latest[creature_id] = Numbers(creature, campaign.options, known)
        return known

    @classmethod
    def fresh(cls, sheet: Sheet, options: Options = _DEFAULTS) -> Self:
        """Of an unhurt creature with this sheet."""
        return cls(Creature(id="", sheet=sheet, switched_on=sheet.starting_switches), options)

    def taking(self, *stances: Stance) -> Self:
        """As they would be with power attack or fighting defensively."""
        added = [
            Effect.unchecked(id=stance, what=stance) for stance in stances if stance not in self.profile.has
        ]
        if not added:
            return self
        return type(self)(self.creature.but(effects=(*self.creature.effects, *added)), self.options, self)

    # Body and track

    def score(self, ability: Ability) -> int | None:
        return scores.score(self.profile, ability)

    def shown_score(self, ability: Ability) -> int | None:
        """With its bonuses, as a stat block prints it. Those that only offset a printed one cancel out."""
        score = self.score(ability)
        terms = [term for term in self.profile.terms(ability) if term.value > 0 or term.type == "printed"]
        return None if score is None else score + stack(terms).total

    def modifier(self, ability: Ability) -> Breakdown:
        return scores.ability_modifier(self.profile, ability)

    @property
    def conditions(self) -> list[str]:
        """The keys of those that it has, implied ones included."""
        return [what for what in self.profile.has if what in CONDITIONS or what in STATES]

    @property
    def max_hp(self) -> Breakdown:
        return scores.max_hp(self.profile)

    @property
    def dead_at(self) -> int:
        return scores.dead_at(self.profile)

    @property
    def threshold(self) -> Breakdown | None:
        return scores.threshold(self.profile)

    @property
    def surges(self) -> Breakdown:
        return scores.surges(self.profile)

    @property
    def surges_left(self) -> int:
        left = scores.surges(self.profile).total - self.creature.surges_spent
        return left if left > 0 else 0

    @property
    def surge_value(self) -> Breakdown:
        return scores.surge_value(self.profile)

    @property
    def focus_bonus(self) -> int:
        return self.profile.focus_bonus

    @property
    def hero_points(self) -> int | None:
        """None for all but player characters."""
        if self.sheet.role != "pc":
            return None
        return self.creature.session_point + self.creature.earned_points

    # Defense

    @property
    def ac(self) -> Breakdown:
        """Against melee, as it stands now."""
        return defense.armor_class(self.profile)

    @property
    def touch_ac(self) -> Breakdown:
        return defense.armor_class(self.profile, touch=True)

    @property
    def surprised_ac(self) -> Breakdown:
        return defense.armor_class(self.profile, denied="uncanny_dodge" not in self.talents)

    @property
    def armor_dr(self) -> Breakdown:
        return defense.armor_dr(self.profile)

    def protection(self, item: Armor | Shield) -> defense.Split:
        return defense.protection(self.profile, item)

    def discipline(self, against: Maneuver | None = None) -> Breakdown | None:
        return defense.discipline(self.profile, against)

    def parry(self, item: Weapon | Shield) -> Breakdown | None:
        return parry.parry_value(self.profile, item)

    def is_broken(self, item: Item) -> bool:
        return self.profile.is_broken(item)

    # Checks

    def save(self, save: Save) -> Breakdown:
        return checks.saving_throw(self.profile, save)

    def skill(self, skill: Skill) -> Breakdown:
        return checks.skill_bonus(self.profile, skill)

    def passive(self, skill: Skill) -> Breakdown:
        return checks.passive_skill(self.profile, skill)

    @property
    def concentration(self) -> Breakdown:
        return checks.concentration(self.profile)

    def power_dc(self, power: Power) -> Breakdown:
        return scaling.save_dc(power.save or SavingThrow(save="will"), self.profile, power)

    @property
    def powers(self) -> tuple[Power, ...]:
        """Those that a lasting spell or a held charge lends it, then its own."""
        return (*[one.power for one in self.creature.effects if one.power], *own_powers(self.profile))

    def fixed(self, power: Power) -> Power:
        """With the numbers that it has in this creature's hands."""
        return scaling.fix(power, self.profile)

    def uses_left(self, ability: Power | Feature) -> int | None:
        """Of its own, or of the spell slots that it takes. None if they are not counted."""
        if isinstance(ability, Power) and ability.casting == "converted":
            return sum(self.uses_left(spell) or 0 for spell in self.convertible(ability))
        if isinstance(ability, Power) and ability.is_prepared and not ability.daily_uses:
            return 0
        key, most = self.allowance(ability)
        return max(0, most - self.creature.spent.get(key, 0)) if most else None

    def has_use(self, power: Power) -> bool:
        if power.casting == "converted":
            return any(map(self.has_use, self._prepared_for(power)))
        return self.uses_left(power) != 0

    def allowance(self, ability: Power | Feature) -> tuple[str, int]:
        """The key under which its uses are spent, and how many a day it has; 0 for no limit."""
        if isinstance(ability, Feature):
            return ability.uses_key, daily_uses(self.profile, ability)
        caster = self.sheet.caster_of(ability)
        level, slots = ability.slot_level, self.sheet.slots_of(caster)
        if ability.is_prepared and level == 0:  # it is not used up
            return ability.uses_key, 0
        if ability.daily_uses or ability.casting != "known" or level is None or level >= len(slots):
            return ability.uses_key, daily_uses(self.profile, ability)
        return slot_key(level, caster), slots[level]

    def convertible(self, power: Power) -> list[Power]:
        """The prepared spells that it could give up for this one, lowest first."""
        return [one for one in self._prepared_for(power) if self.uses_left(one)]

    def _prepared_for(self, power: Power) -> list[Power]:
        return prepared_for(self.sheet, self.sheet.caster_of(power), power.slot_level)

    def is_on(self, feature: Feature) -> bool:
        return feature.use == "always" or feature.key in self.creature.switched_on

    @property
    def carried(self) -> float:
        """In pounds, like the maximum load."""
        return load.carried(self.sheet)

    @property
    def maximum_load(self) -> float:
        return load.maximum_load(self.profile)

    @property
    def overloaded(self) -> bool:
        return load.weight_class(self.profile) == "overloaded"

    @property
    def initiative(self) -> Breakdown:
        return checks.initiative(self.profile)

    def speed(self, movement: Movement = "land") -> Breakdown:
        """In feet."""
        return checks.speed(self.profile, movement)

    # Offense

    @property
    def option_step(self) -> int:
        """The N of power attack and fighting defensively."""
        return self.profile.option_step.total

    @property
    def option_terms(self) -> Breakdown:
        return self.profile.option_step

    def maneuver(self, maneuver: Maneuver | None = None) -> Breakdown | None:
        return offense.maneuver_bonus(self.profile, maneuver)

    def attempt(self, maneuver: Maneuver, *, breaking: bool = False) -> Breakdown | None:
        """With its hands as they are. `breaking` is a check to get out of a grapple."""
        return offense.attempt_bonus(self.profile, maneuver, breaking)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Those that can lead an attack, the usual one first."""
        return routines.attack_choices(self.profile)

    @property
    def full_attack_weapon(self) -> Weapon | None:
        """The usual one for a full attack: among natural weapons, the primary that does the most harm."""
        if not self.weapons or not self.weapons[0].natural:
            return next(iter(self.weapons), None)
        naturals = [w for w in self.weapons if w.natural and w.ranged == self.weapons[0].ranged]
        riders = [one.trigger for on in ("hit", "wound") for one in self.profile.triggers.get(on, ())]

        def worth(line: AttackLine) -> float:
            return line.damage().mean + _RIDER_WORTH * sum(gear.carries(line.weapon, one) for one in riders)

        return max(naturals, key=lambda weapon: sum(map(worth, self.full_attack(weapon.id))))

    @property
    def in_hand(self) -> tuple[Weapon, ...]:
        return gear.in_hand(self.profile)

    def second_weapons(self, weapon: Weapon) -> list[Weapon]:
        return routines.second_weapons(self.profile, weapon)

    def off_hand(self, weapon: Weapon) -> Weapon | None:
        """The second weapon of its usual full attack with this one: both in hand, and it has the feat."""
        if "two_weapon_fighting" not in self.talents or weapon not in self.in_hand:
            return None
        return next((other for other in self.second_weapons(weapon) if other in self.in_hand), None)

    def attack(self, weapon_id: str) -> AttackLine:
        """A single one, as a standard action."""
        return offense.attack_line(self.profile, Blow(weapon_id, standard=True))

    def blow(self, weapon_id: str) -> AttackLine:
        """One that is part of something else, as an attack of opportunity is."""
        return offense.attack_line(self.profile, Blow(weapon_id))

    def full_attack(self, weapon_id: str, off_hand_id: str | None = None) -> list[AttackLine]:
        blows = routines.full_attack(self.profile, weapon_id, off_hand_id)
        return [offense.attack_line(self.profile, blow) for blow in blows]

    def charge(self, weapon_id: str) -> list[AttackLine]:
        return [offense.attack_line(self.profile, blow) for blow in routines.charge(self.profile, weapon_id)]

    def power_attack_damage(self, weapon_id: str) -> int:
        """What power attack adds to a single attack's damage."""
        terms = self.taking("power_attack").attack(weapon_id).flat.terms
        return sum(term.value for term in terms if term.source == "power_attack")

    def reach(self, weapon: Weapon) -> int:
        """In feet."""
        return offense.reach(self.profile, weapon)
