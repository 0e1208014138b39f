"""What an ability would do to a creature, in hit points of swing. It reads outcomes, never a spell's name."""

from typing import NamedTuple, get_args

from limiar.forecast import attack_choice
from limiar.model.amounts import ROUNDS_IN, Duration, Formula, plain
from limiar.model.base import Frozen, Text
from limiar.model.breakdown import Breakdown
from limiar.model.dice import Dice, parse_dice
from limiar.model.effects import Effect
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec, Hurt, Outcome, Outcomes, Payload
from limiar.model.powers import Power
from limiar.model.vocabulary import Stance
from limiar.rules.caching import Cache, remembered
from limiar.rules.combat.odds import Throws, mean_taken
from limiar.rules.field.barriers import cut_off
from limiar.rules.game import rolls
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands
from limiar.rules.health.mitigation import Harm, guard_of
from limiar.rules.powers import susceptibility
from limiar.rules.stats import checks, enchantments, gear, scaling, track
from limiar.rules.stats.conditions import TRAITS
from limiar.rules.stats.creature_types import is_swarm
from limiar.rules.stats.derivation import derived, innate
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, flung, line_of_touch
from limiar.rules.stats.profile import Profile

HORIZON = 3  # rounds for which an effect is counted
_SPELL_DAMAGE = 2.5  # a caster level: what a caster's turn is reckoned at
_ATTACKED = 0.5  # the share of rounds in which a creature is reckoned to be attacked
_HINDRANCES = {"panicked": 0, "confused": 0.4, "blinded": 0.5, "grappled": 0.7, "pinned": 0}
_A_HOLD = 4  # a grab, a trip or a push
_HAND = Weapon.model_construct(id="touch", name="", dice="0", heft="light", touch=True)


def dealt(numbers: Numbers, rival: Numbers) -> float:
    """In a round."""
    if not numbers.can_act:
        return 0
    has, sheet = numbers.profile.has, numbers.sheet
    ways = attack_choice.routines(numbers, rival, full="staggered" not in has)
    best = max(ways[0].worth if ways else 0, _SPELL_DAMAGE * sheet.caster_level * bool(sheet.powers), 1)
    return best * min([1, *(share for what, share in _HINDRANCES.items() if what in has)])


def standing(numbers: Numbers, rival: Numbers) -> float:
    """What it deals in a round, less what it takes."""
    ways = attack_choice.routines(rival, numbers, full=True)
    missed = max(50 * ("invisible" in numbers.profile.has), numbers.profile.highest("miss_chance", "melee"))
    images = sum(effect.images for effect in numbers.creature.effects)
    taken = (ways[0].worth if ways else 0) * (1 - missed / 100) / (1 + images / 3)
    return dealt(numbers, rival) - _ATTACKED * taken


class Swing(NamedTuple):
    """Against the target; negative for a boon."""

    damage: float = 0  # expected
    other: float = 0
    fells: float = 0  # the chance that it is out of the fight at once
    heals: float = 0

    def plus(self, more: "Swing", share: float = 1) -> "Swing":
        if more is _NOTHING or (self is _NOTHING and share == 1):
            return self if more is _NOTHING else more
        damage, other, fells, heals = more
        return Swing(
            self.damage + share * damage,
            self.other + share * other,
            self.fells + share * fells,
            self.heals + share * heals,
        )


_NOTHING = Swing()
_swings = Cache[Swing](50_000)
_specs = Cache[object](4096)
_alike = Cache[tuple[object, object]](20_000)
_REPEATABLE = frozenset(("damage", "steps", "custom", "drained", *get_args(Stance)))


@derived
def conditions(p: Profile) -> frozenset[str]:
    """Those that it is no use to give it again."""
    return frozenset(p.has) - _REPEATABLE


@derived
def as_target(p: Profile) -> object:
    """With its conditions, all that a judge reads of a target as it is now.

    Were anything missing, a fight would depend on those played before it.
    Equal ones are one object, which is quick to hash.
    """
    guard = guard_of(p)
    body = (p.sheet.size, p.sheet.spell_resistance, _is_equipped(p), id(guard), frozenset(p.wards))
    read = (p.track.penalty, p.talents, *body)
    return (_alike.get(read) or _alike.keep(read, (object(), guard)))[0]


@remembered(4096)
def _like(spec: EffectSpec) -> object:
    """Equal ones are one object, whoever casts them."""
    return _specs.get(spec) or _specs.keep(spec, object())


@remembered(1024)
def gist(payload: Payload) -> tuple[frozenset[str], bool]:
    """The effects that it may give, and whether it may take an attack roll."""
    parts = _parts(payload)
    gives = frozenset([one.what for one in parts if isinstance(one, EffectSpec)])
    return gives, any(isinstance(one, Payload) and one.touch for one in parts)


def _parts(value: object) -> list[Frozen]:
    if isinstance(value, Frozen):
        return [value, *_parts(tuple(vars(value).values()))]
    return [part for one in value if one for part in _parts(one)] if isinstance(value, tuple) else []


@innate
def _is_equipped(p: Profile) -> bool:
    return bool(gear.breakable(p.sheet))


@derived
def _touch_bonus(p: Profile, ranged: bool) -> int:
    return line_of_touch(p, _HAND.but(ranged=ranged)).bonus.total


def _mean(formula: Formula) -> float:
    return scaling.dice(formula).mean * formula.share


def _rounds(duration: int | Duration | None) -> float:
    if isinstance(duration, Duration):
        return min(HORIZON, _mean(duration) * ROUNDS_IN[duration.unit])
    return min(HORIZON, duration or HORIZON)


def _heeds_hit_points(payload: Payload) -> bool:
    return payload.most_hp is not None or any(map(_heeds_hit_points, payload.instead))


class Judge:
    def __init__(
        self, game: Game, name: Text, user: Numbers, target: Numbers, usual: tuple[Numbers, Numbers, Numbers]
    ) -> None:
        """`usual` are the user, the target and whom that fights, whose bonuses are taken at today's steps."""
        self.game, self.name, self.numbers = game, name, target
        self.user, self.target = user.who.id, target.who.id
        self.caster, self.own, self.rival = usual
        self.aim = user.track.penalty - self.caster.track.penalty
        self.resolve = target.track.penalty - self.own.track.penalty
        self.power: Power | None = None
        self.read_hit_points = False  # which no profile holds

    def _is_lost(self, power: Power, fit: Payload) -> bool:
        """On one that has had its day's exposure, or on a swarm that a spell would single out."""
        if power.once:
            self.read_hit_points = True
            return susceptibility.mark(self.user, self.name) in self.numbers.creature.weathered
        magic = power.spell_level is not None or power.caster_level is not None
        singles_out = magic and not (power.area or power.splash or fit.helps)
        return singles_out and is_swarm(self.numbers.sheet)

    def aimed(self, payload: Payload) -> Swing:
        game, numbers, caster, own = self.game, self.numbers, self.caster, self.own
        self.power = payload if isinstance(payload, Power) else self.power
        self.read_hit_points |= _heeds_hit_points(payload)
        fit = susceptibility.fitting(game, payload, self.user, self.target)
        if fit and self.power and (self.power.spell_level is not None or not self.power.area):
            fit = susceptibility.as_felt(fit, numbers.sheet)
        if fit is None or susceptibility.obstacle(game, fit, self.name, self.target):
            return _NOTHING
        if self.power and self._is_lost(self.power, fit):
            return _NOTHING
        if fit.touch == "flung":
            return self._flung(flung(caster.profile, fit))
        reaches, saves = 1.0, 0.0
        if fit.touch and not fit.helps:
            bonus = _touch_bonus(caster.profile, fit.touch == "ranged")
            reaches *= self._hits(bonus, own.ac if fit.touch == "conjured" else own.touch_ac)
        if fit.resistible and not fit.harmless and (resistance := numbers.body.spell_resistance):
            reaches *= rolls.chance(scaling.caster_level(self.power, caster.profile), resistance, False)
        if fit.save and not fit.harmless:
            bonus = checks.saving_throw(own.profile, fit.save.save, fit.descriptors).total + self.resolve
            saves = rolls.chance(bonus, scaling.save_dc(fit.save, None).total)
        elif fit.maneuver is not None:
            discipline = own.discipline("grapple")
            saves = 1 - rolls.chance(plain(fit.maneuver), discipline.total) if discipline else 1
        failed, lesser = self._outcomes(fit.outcomes), self._outcomes(fit.if_saved)
        if fit.save and fit.save.half and not lesser.damage:
            evades = fit.save.save == "ref" and not numbers.talents.isdisjoint(
                ("evasion", "improved_evasion")
            )
            lesser = lesser._replace(damage=0 if evades else failed.damage / 2)
        if fit.then:
            failed = failed.plus(self.aimed(fit.then))
        if course := fit.course:  # what comes after an onset, or slowly, is no help in this fight
            failed = _NOTHING.plus(failed, (course.onset is None) + (course.every == 1) * (1 - saves))
        return _NOTHING.plus(failed, reaches * (1 - saves)).plus(lesser, reaches * saves)

    def _hits(self, bonus: int, ac: Breakdown) -> float:
        return rolls.chance(
            bonus + self.aim, ac.total + self.resolve * self.own.options.track_lowers_defenses
        )

    def _flung(self, line: AttackLine | None) -> Swing:
        if line is None:
            return _NOTHING
        hits = self._hits(line.bonus.total, self.own.ac)
        return Swing(hits * mean_taken(self.numbers, {line.weapon.damage_types[0]: line.damage()}, Harm(())))

    def _outcomes(self, outcomes: Outcomes) -> Swing:
        if not outcomes:
            return _NOTHING
        throws: Throws = {}
        swing = _NOTHING
        for outcome in outcomes:
            if outcome.do == "hurt":
                dice = self._thrown(outcome)
                throws[outcome.type] = throws.get(outcome.type, Dice()).plus(dice)
            else:
                swing = swing.plus(self._outcome(outcome))
        if not throws:
            return swing
        magic = frozenset(("magic",) * bool(self.power and self.power.spell_level is not None))
        blow = Harm((), magic, area=bool(self.power and self.power.area))
        return swing.plus(Swing(mean_taken(self.numbers, throws, blow)))

    def _thrown(self, hurt: Hurt) -> Dice:
        dice, feats = scaling.dice(hurt), self.power.metamagic if self.power else ()
        empowered, maximized = (bool(dice.groups) and feat in feats for feat in ("empower", "maximize"))
        if hurt.share == 1 and not (empowered or maximized):
            return dice
        whole = (dice.highest if maximized else dice.mean) + empowered * dice.mean / 2
        return Dice(flat=round(whole * hurt.share))

    def _outcome(self, outcome: Outcome) -> Swing:
        numbers = self.own
        match outcome.do:
            case "heal":
                return Swing(other=-_mean(outcome) / 2) if outcome.temporary else Swing(heals=_mean(outcome))
            case "sap":
                share = min(1, _mean(outcome) / (numbers.score(outcome.ability) or 999))
                return Swing(other=share * numbers.max_hp.total / (3 if outcome.penalty else 1))
            case "give" if not effect_commands.obstacle(self.game, self.target, outcome):
                return self._given(outcome)
            case "slay":
                return Swing(fells=1)
            case "try" | "mishap":
                return Swing(other=_A_HOLD)
        return _NOTHING

    def _given(self, spec: EffectSpec) -> Swing:
        """It adds nothing to one who has it already, or who is out of the fight for now."""
        numbers = self.numbers
        if not numbers.can_act or spec.what in conditions(numbers.profile):
            return _NOTHING
        own, rival = self.own, self.rival
        lasts = spec.rounds or (self.power.duration if self.power else None)
        key = (_like(spec), lasts and _rounds(lasts), own, rival)
        if (swing := _swings.get(key)) is None:
            swing = _swings.keep(key, self._change(spec, own, rival))
        for trigger in (trigger for trigger in spec.triggers if trigger.on == "turn_start"):
            swing = swing.plus(self.aimed(trigger), _rounds(spec.rounds))
        return swing

    def _change(self, spec: EffectSpec, own: Numbers, foe: Numbers) -> Swing:
        rounds = _rounds(spec.rounds or (self.power.duration if self.power else None))
        rounds = min(rounds, 1 if spec.ends_on in ("attack", "roll") else 2 if spec.saves_again else HORIZON)
        bearer, rival = (foe, own) if spec.marks else (own, foe)
        after = self._with(bearer, spec, rival)
        if not after.awake:
            return Swing(fells=0.6 if spec.what == "asleep" else 1)
        if cut_off(after, rival):  # nobody wins by leaving the fight, or by putting it off
            return _NOTHING
        lost = (standing(bearer, rival) - standing(after, rival)) * rounds * (-1 if spec.marks else 1)
        lost += (after.track.lasting - bearer.track.lasting) * bearer.max_hp.total / 10
        lost += 2 * rounds * dealt(bearer, rival) * spec.dominates
        lost -= _mean(spec.temporary_hp) / 2 if spec.temporary_hp else 0
        return Swing(parse_dice(spec.bleed or "0").mean * rounds, lost)

    def _with(self, bearer: Numbers, spec: EffectSpec, rival: Numbers) -> Numbers:
        stated = round(_mean(spec.steps)) if isinstance(spec.steps, Formula) else spec.steps
        fitting = (
            w.id for spell in spec.enchantments[:1] for w in bearer.weapons if enchantments.takes(w, spell)
        )
        effect = Effect.unchecked(id="", what=spec.what, name=self.name).but(
            **spec.grants,
            kind="temporary" if spec.rounds or (self.power and self.power.duration) else "instant",
            steps=stated or TRAITS[spec.what].steps,
            images=round(_mean(spec.images)) if spec.images else 0,
            item=next(fitting, None),
            partner=rival.creature.id if spec.marks else None,
        )
        effects = bearer.creature.effects
        return Numbers(
            bearer.creature.but(effects=(*effects, track.fitted(effects, effect))), bearer.profile.options
        )
