"""The inputs of a creature's derived numbers, gathered once and shared by all of them."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from limiar.model.amounts import Number
from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Modifier, Source, Stat, Term, When
from limiar.model.creature import Creature
from limiar.model.effects import Effect, Origin
from limiar.model.items import Gear, Gifts, Item
from limiar.model.options import Options
from limiar.model.payloads import Enchantment, Grants, Moment, Reduction, Resistance, Trigger
from limiar.model.powers import Feature, Form, NaturalAttack
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import MOVEMENTS, EffectType
from limiar.rules.stats import track
from limiar.rules.stats.caching import remembered
from limiar.rules.stats.conditions import TRAITS, UNCONSCIOUS
from limiar.rules.stats.creature_types import immunities
from limiar.rules.stats.item_damage import is_battered, is_ready
from limiar.rules.stats.sizes import dice_at, natural_reach, resized, side
from limiar.rules.stats.stacking import EXACT, at_least, stack

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Armed(NamedTuple):
    """A trigger, with the name of the feature or effect that has it."""

    name: Text
    trigger: Trigger
    origin: Origin | None = None


class Pool(NamedTuple):
    """A resistance or a DR that stops only so many points."""

    key: str  # under which they are spent
    points: int
    ward: Resistance | Reduction


_OF_ITS_GEAR: tuple[When, ...] = (
    "unarmored", "lightly_armored", "without_heavy_armor", "with_shield", "two_weapons", "defending",
)  # fmt: skip
_BODILY: tuple[Stat, ...] = ("size", "new_speed", "spell_resistance", "fast_healing")


@remembered(256)
def _granted_by(gifts: Gifts, name: Text) -> Feature:
    return Feature(
        name=name,
        modifiers=gifts.modifiers,
        resistances=tuple(Resistance(type=kind, amount=n) for kind, n in gifts.resistances),
        reductions=(Reduction(amount=gifts.reduction),) if gifts.reduction else (),
        enchantments=(Enchantment(of="natural", enhancement=gifts.fists),) if gifts.fists else (),
    )


@remembered(1024)
def _driven(sheet: Sheet) -> list[Gear]:
    return [item for item in sheet.items if item.kind == "gear" and item.vehicle and item.place == "ready"]


class Profile:
    """The only reader of grants. It leaves out hit points, so a wound does not make its numbers stale."""

    def __init__(self, creature: Creature, options: Options, down: bool) -> None:
        """`down` stands for the hit points."""
        self.sheet = sheet = creature.sheet
        self.effects = creature.effects
        self.ability_damage = creature.ability_damage
        self.ability_drain = creature.ability_drain
        self.options, self.own_size = options, sheet.size
        self._terms: dict[Stat, list[tuple[frozenset[str], Term]]] = {}
        self.heeds: set[str] = set()  # the scopes that any of its modifiers needs
        self.track = track.read(creature.effects)
        on = (f for f in sheet.features if f.use == "always" or f.key in creature.switched_on)
        self.features = [
            f
            for f in on
            if (not f.during or f.during in creature.switched_on)
            and not (self.effects and f.counted and self._is_cast_again(f))
        ]
        form = next((f.form for f in self.features if f.form), None)
        # Of what melds into a form, only armor and what is held stop working.
        worn = [i for i in sheet.items if i.gifts and is_ready(i) and (i.kind == "gear" or not form)]
        self._worn = [_granted_by(item.gifts, item.name) for item in worn if item.gifts]
        self.fortification = max((item.gifts.fortification for item in worn if item.gifts), default=0)
        self.heeds.update(bane.scope for weapon in sheet.weapons for bane in weapon.banes)
        self.heeds.update(
            b.scope for i in sheet.items if i.kind == "gear" and i.missile for b in i.missile.banes
        )
        granting: list[Feature | Effect] = [f for f in (*self.features, *self._worn) if _has_grants(f)]
        granting += [e for e in self.effects if e.what == "custom"]
        self._read_grants(granting)
        if form:
            self._take(form)
        elif grown := [attack for f in self.features if f.attacks for attack in f.attacks]:
            self._grow(grown)

        has: dict[EffectType, None] = {}  # ordered, unlike a set
        for what in (*(e.what for e in self.effects), *(c for one in granting for c in one.conditions)):
            has.update(dict.fromkeys((what, *TRAITS[what].implies)))
        if down or self.track.step == track.LAST_STEP:
            has.update(dict.fromkeys(UNCONSCIOUS))
        self.has = has.keys()
        self.stopped_by = next((what for what in has if TRAITS[what].no_actions), None)
        alert = "uncanny_dodge" in self.talents
        exposing = {what for what in has if TRAITS[what].loses_dex and not (alert and what == "surprised")}
        self.loses_dex = bool(exposing)
        self.loses_dex_in_melee = bool(exposing - {"blinded"} if "blind_fight" in self.talents else exposing)
        self._read_modifiers()
        if "air_walking" in self.talents or not self._terms.keys().isdisjoint(_BODILY):
            self._transform()
        self.side, self.arm = side(self.sheet), natural_reach(self.sheet)  # in squares, and in feet
        # The same creature without the steps that are nothing else, if it has any.
        self.unstepped: Profile | None = None
        others = tuple(e for e in self.effects if e.what not in ("damage", "steps") or e.modifiers)
        if len(others) < len(self.effects):
            out = down or self.track.step == track.LAST_STEP
            self.unstepped = profile(creature.but(effects=others), options, out)

    def _is_cast_again(self, feature: Feature) -> bool:
        return any(e.name == feature.name and e.grants.keys() >= feature.grants.keys() for e in self.effects)

    def _read_grants(self, granting: list[Feature | Effect]) -> None:
        sheet = self.sheet
        self.talents = frozenset(sheet.talents).union(*(one.talents for one in granting))
        self.immunities = immunities(sheet, tuple(kind for one in granting for kind in one.immunities))
        self.reductions = (
            *sheet.reductions,
            *(dr for one in granting for dr in one.reductions if not dr.limit),
        )
        self.resistances = dict(sheet.resistances)
        self.halved = {ward.type for one in granting for ward in one.resistances if ward.halves}
        self.wards = {key for one in granting for key in one.wards}
        self.hedges = {kind for one in granting for kind in one.hedges}
        self.pools: list[Pool] = []
        self.enchantments: list[tuple[str | None, Enchantment]] = []  # each with its item's id, if it has one
        self.triggers: dict[Moment, list[Armed]] = {}
        for one in granting:
            owner, item, origin = (
                (one.id, one.item, one.origin) if isinstance(one, Effect) else (one.key, None, None)
            )
            for ward in one.resistances:
                amount = self.number(ward.amount)
                if ward.absorbs:
                    self.pools.append(Pool(f"{owner}:{ward.type}", amount, ward))
                elif not ward.halves:
                    self.resistances[ward.type] = max(amount, self.resistances.get(ward.type, 0))
            self.pools += [
                Pool(f"{owner}:dr", self.number(dr.limit), dr) for dr in one.reductions if dr.limit
            ]
            self.enchantments += [(None if spell.every else item, spell) for spell in one.enchantments]
            for trigger in one.triggers:
                bound = trigger.but(weapons=(item,)) if item else trigger  # to the weapon that it enchants
                self.triggers.setdefault(trigger.on, []).append(Armed(one.name or "", bound, origin))

    def number(self, value: Number) -> int:
        """Of a feature, which grows with its owner's own scores. An effect's numbers are already fixed."""
        if isinstance(value, int):
            return value
        sheet = self.sheet
        if value.of in ("caster_level", "hit_dice", "bab"):
            return value.at(
                {"caster_level": sheet.caster_level, "hit_dice": sheet.level}.get(value.of, sheet.bab)
            )
        return value.at(((sheet.abilities.get(value.of, 10) or 10) - 10) // 2)

    def _take(self, form: Form) -> None:
        """As `_transform`."""
        self.own_size = form.size
        if "natural_spell" not in self.talents:
            self.talents |= {"spellless"}
        self.sheet = self.sheet.but(
            size=form.size,
            quadruped=form.quadruped,
            reach=None,
            speeds={"land": form.speed},
            items=tuple(attack.weapon for attack in form.attacks),
            coins={},
        )

    def _grow(self, attacks: list[NaturalAttack]) -> None:
        """As `_transform`."""
        sheet = self.sheet
        new = {one.weapon.id: one.weapon.but(dice=dice_at(sheet.size, one.dice)) for one in attacks}
        self.sheet = sheet.but(
            items=(*sheet.items, *(one for key, one in new.items() if not sheet.item(key)))
        )

    def _transform(self) -> None:
        """From here on `sheet` is of the body that it has for now, and must never be stored."""
        sheet = self.sheet
        gained = {how: feet for how in MOVEMENTS if (feet := self.highest("new_speed", how))}
        if "air_walking" in self.talents:
            gained["fly"] = max(gained.get("fly", 0), sheet.speeds.get("land", 0))
        self.sheet = resized(sheet, stack(self.terms("size")).total).but(
            speeds={
                **sheet.speeds,
                **{how: max(feet, sheet.speeds.get(how, 0)) for how, feet in gained.items()},
            },
            spell_resistance=max(sheet.spell_resistance, self.highest("spell_resistance")),
            fast_healing=max(sheet.fast_healing, self.highest("fast_healing")),
        )

    def highest(self, stat: Stat, *scopes: str | None) -> int:
        return (
            max((term.value for term in self.terms(stat, *scopes)), default=0) if stat in self._terms else 0
        )

    def _read_modifiers(self) -> None:
        self._lasting: list[tuple[Stat, Term]] = []
        for what in (what for what in self.has if not TRAITS[what].times):
            self._collect(TRAITS[what].modifiers, what)
        for effect in self.effects:
            if effect.modifiers:
                self._collect(effect.modifiers, effect.what, effect.name)
        for feature in self.features:
            lasting = feature.use == "always" and not feature.during
            self._collect(feature.modifiers, "feature", feature.name, lasting=lasting)
        for worn in self._worn:
            self._collect(worn.modifiers, "item", worn.name, lasting=True)
        for modifier in self.sheet.adjustments:
            self._collect(
                (modifier,), "printed" if modifier.type == "printed" else "adjustment", lasting=True
            )
        # Last, since a feature can change the step that these are counted in.
        for what in (what for what in self.has if TRAITS[what].times):
            times = self.option_step.total if TRAITS[what].times == "option_step" else self.focus_bonus
            self._collect(TRAITS[what].modifiers, what, times=times)

    def _collect(
        self,
        modifiers: tuple[Modifier, ...],
        source: Source,
        name: Text | None = None,
        *,
        lasting: bool = False,
        times: int = 1,
    ) -> None:
        for modifier in modifiers:
            term = Term(source, self.number(modifier.value) * times, modifier.type, True, name)
            needs = modifier.needs
            if not needs.isdisjoint(_OF_ITS_GEAR):
                needs -= self._equipped()
            self.heeds |= needs
            self._terms.setdefault(modifier.stat, []).append((needs, term))
            if lasting and term.value > 0:
                self._lasting.append((modifier.stat, term))

    def _equipped(self) -> set[When]:
        ready = [item for item in self.sheet.items if is_ready(item)]
        armor, shield = (
            next((i for i in ready if i.kind == "armor"), None),
            any(i.kind == "shield" for i in ready),
        )
        holds: dict[When, bool] = {
            "unarmored": armor is None and not shield,
            "lightly_armored": armor is None or armor.slows is None,
            "without_heavy_armor": armor is None or armor.slows != "heavy",
            "with_shield": shield,
            "defending": "fighting_defensively" in self.has or "total_defense" in self.has,
            "two_weapons": any(i.kind == "weapon" and i.grip == "off" and not i.natural for i in ready),
        }
        return {when for when, does in holds.items() if does}

    @property
    def option_step(self) -> Breakdown:
        """What power attack and fighting defensively trade: 1, and 1 more for every 4 of base attack."""
        terms = [Term("base", 1), Term("bab", min(5, self.sheet.bab // 4)), *self.terms("option_step")]
        return at_least(stack(terms), 0)

    @property
    def focus_bonus(self) -> int:
        return 1 + self.sheet.level // 4

    def lasting_bonuses(self, stat: Stat) -> list[Term]:
        """Such as a belt's, and unlike a rage's or a spell's."""
        return [term for to, term in self._lasting if to == stat]

    def terms(self, stat: Stat, *scopes: str | None) -> list[Term]:
        """The modifiers to a stat: the general ones, and those whose needs are among the scopes."""
        if stat not in self._terms:  # as is usual, and a comprehension costs a call
            return []
        return [term for needs, term in self._terms[stat] if not needs or needs.issubset(scopes)]

    def every_term(self, stat: Stat) -> tuple[tuple[frozenset[str], Term], ...]:
        """With the scopes that each needs."""
        return tuple(self._terms.get(stat, ()))

    def only_when(self, stat: Stat, when: str, *scopes: str | None) -> list[Term]:
        """What one more scope adds to the others' modifiers."""
        held = {when, *scopes}
        return [term for needs, term in self._terms.get(stat, ()) if when in needs and needs <= held]

    def carried_over(self, stat: Stat, *scopes: str | None) -> list[Term]:
        """The modifiers to a stat that also reach the numbers derived from it."""
        terms = self.terms(stat, *scopes)
        return terms and [term for term in terms if term.type not in EXACT]

    def roll_penalties(self) -> list[Term]:
        """What every d20 roll takes."""
        return [Term("track", self.track.penalty), *self.broken_vehicle()]

    def broken_vehicle(self) -> list[Term]:
        return [Term("broken", -2, name=one.name) for one in _driven(self.sheet) if self.is_broken(one)][:1]

    def is_broken(self, item: Item) -> bool:
        marked = "broken" in self.has and any(effect.item == item.id for effect in self.effects)
        return marked or is_battered(item)


_MOST_KNOWN = 4096
_known: dict[object, Profile] = {}
_forgetters: list[Callable[[], None]] = [_known.clear]  # the numbers go with their profiles

_grants_of = attrgetter(*Grants.model_fields)


@remembered(1024)
def _has_grants(feature: Feature) -> bool:
    return any(_grants_of(feature))


@remembered(256)
def _granted(effect: Effect) -> tuple[object, ...]:
    """By the identity of its grants, which outlasts the counting down of its rounds."""
    owned = effect.resistances or effect.reductions or effect.triggers
    return (
        *map(id, _grants_of(effect)),
        *(id(effect.name), effect.kind, effect.steps, effect.item),
        owned and (effect.id, id(effect.origin)),
    )


def profile(creature: Creature, options: Options, down: bool = False) -> Profile:
    """Durations, ids and who dealt the damage move no number, so the same few profiles keep coming back."""
    key = (
        id(creature.sheet),
        id(creature.ability_damage),
        id(creature.ability_drain),
        id(options),
        down,
        creature.switched_on,
        *[
            _granted(e)
            if e.what == "custom"
            else (e.what, e.kind, e.steps, e.item, e.modifiers and (e.modifiers, e.name))
            for e in creature.effects
        ],
    )
    known = _known.get(key)
    if known is None:
        if len(_known) >= _MOST_KNOWN:
            for forget in _forgetters:
                forget()
        known = _known[key] = Profile(creature, options, down)
    return known


def derived(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """Work a number out once for each profile."""
    once = cache(function)
    _forgetters.append(once.cache_clear)
    return cast("Callable[Concatenate[Profile, _P], _T]", once)


def steady(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """As `derived`, for what never reads the track: a step down it leaves this number as it was."""

    @derived
    def once(p: Profile, /, *args: _P.args, **named: _P.kwargs) -> _T:
        return recall(p.unstepped, *args, **named) if p.unstepped else function(p, *args, **named)

    recall = once
    return once
