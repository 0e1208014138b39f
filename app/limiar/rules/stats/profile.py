"""The inputs of a creature's derived numbers, gathered once and shared by all of them."""

from functools import cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from limiar.model.amounts import Number, plain
from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Modifier, Source, Stat, Term, When
from limiar.model.creature import Creature
from limiar.model.effects import Effect, Origin
from limiar.model.items import Gear, Gifts, Item
from limiar.model.options import Options
from limiar.model.payloads import Enchantment, Grants, Moment, Reduction, Resistance, Trigger
from limiar.model.powers import Feature, Form, NaturalAttack
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import MOVEMENTS, EffectType, Talent
from limiar.rules.caching import remembered
from limiar.rules.stats import track
from limiar.rules.stats.conditions import TRAITS, state_of
from limiar.rules.stats.creature_types import immunities
from limiar.rules.stats.item_damage import is_battered, is_ready
from limiar.rules.stats.sizes import dice_at, natural_reach, resized, side
from limiar.rules.stats.stacking import EXACT, at_least, stack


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
DEFENDING: tuple[EffectType, ...] = ("fighting_defensively", "total_defense")  # some feats add to these
_Entry: TypeAlias = tuple[frozenset[str], Term]  # with the scopes that it needs


@cache
def _terms_of(what: EffectType, times: int) -> list[tuple[Stat, _Entry]]:
    modifiers = TRAITS[what].modifiers
    return [(one.stat, (one.needs, Term(what, plain(one.value) * times, one.type))) for one in modifiers]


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


grants_of = attrgetter(*Grants.model_fields)


@remembered(1024)
def _has_grants(feature: Feature) -> bool:
    return any(grants_of(feature))


class Profile:
    """The only reader of grants. It leaves out hit points, so a wound does not make its numbers stale."""

    # Too many for Python to share their layout, which would slow every read.
    __slots__ = (  # noqa: RUF023
        "effects", "ability_damage", "ability_drain", "options", "track", "plain", "unstepped", "fallen",
        "sheet", "creature", "own_size", "side", "arm", "features", "splitting", "fortification", "heeds",
        "talents", "immunities", "reductions", "resistances", "halved", "wards", "hedges", "pools",
        "enchantments", "triggers", "has", "stopped_by", "loses_dex", "loses_dex_in_melee",
        "_imposed", "_lasting", "_terms", "_own_terms",
    )  # fmt: skip

    talents: frozenset[Talent]
    _terms: dict[Stat, list[_Entry]]
    _own_terms: dict[Stat, list[_Entry]]  # without those of its conditions

    def __init__(
        self, creature: Creature, options: Options, down: bool, plain: "Profile | None" = None
    ) -> None:
        """`down` stands for the hit points."""
        self.creature = creature  # the first that had this profile, whose parts the cache knows by identity
        self.effects = creature.effects
        self.ability_damage = creature.ability_damage
        self.ability_drain = creature.ability_drain
        self.options, self.track = options, track.read(self.effects)
        # The same creature, where that is another profile:
        self.plain = plain  # without its conditions, stances and steps
        self.unstepped: Profile | None = None  # without the steps that are nothing else
        self.fallen: Profile | None = None  # down, once that has been asked for
        if plain:
            self._share(plain)
        else:
            self._read(creature)
        self._read_conditions(down or self.track.step == track.LAST_STEP)

    def _read(self, creature: Creature) -> None:
        """All that no condition changes. `_share` takes the same from another."""
        self.sheet = sheet = creature.sheet
        self.own_size = sheet.size
        on = (f for f in sheet.features if f.use == "always" or f.key in creature.switched_on)
        self.features = [
            f
            for f in on
            if (not f.during or f.during in creature.switched_on)
            and not (self.effects and f.counted and self._is_cast_again(f))
        ]
        self.splitting = next((f for f in self.features if f.split_by), None)
        form = next((f.form for f in self.features if f.form), None)
        # Of what melds into a form, only armor and what is held stop working.
        worn = [i for i in sheet.items if i.gifts and is_ready(i) and (i.kind == "gear" or not form)]
        gifts = [_granted_by(item.gifts, item.name) for item in worn if item.gifts]
        self.fortification = max((item.gifts.fortification for item in worn if item.gifts), default=0)
        self.heeds = {
            bane.scope for weapon in sheet.weapons for bane in weapon.banes
        }  # the scopes that matter
        self.heeds.update(
            b.scope for i in sheet.items if i.kind == "gear" and i.missile for b in i.missile.banes
        )
        granting: list[Feature | Effect] = [f for f in (*self.features, *gifts) if _has_grants(f)]
        granting += [e for e in self.effects if e.what == "custom"]
        self._read_grants(granting)
        if form:
            self._take(form)
        elif grown := [attack for f in self.features if f.attacks for attack in f.attacks]:
            self._grow(grown)
        self._imposed = [what for one in granting for what in one.conditions]
        self._read_modifiers(gifts)
        if "air_walking" in self.talents or not self._terms.keys().isdisjoint(_BODILY):
            self._transform()
        self.side, self.arm = side(self.sheet), natural_reach(self.sheet)  # in squares, and in feet

    def _read_conditions(self, out: bool) -> None:
        state = state_of((*[e.what for e in self.effects], *self._imposed), out)
        self.has, self.stopped_by, exposing = state.has.keys(), state.stopped_by, state.exposing
        if exposing and "uncanny_dodge" in self.talents:
            exposing -= {"surprised"}
        self.loses_dex = bool(exposing)
        self.loses_dex_in_melee = bool(exposing - {"blinded"} if "blind_fight" in self.talents else exposing)
        self._terms = self._own_terms
        for what in state.modifying:
            scale = TRAITS[what].times
            times = self.option_step.total if scale == "option_step" else self.focus_bonus if scale else 1
            self._terms = dict(self._terms)
            for stat, entry in _terms_of(what, times):
                self._terms[stat] = [*self._terms.get(stat, ()), entry]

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

    def _read_modifiers(self, worn: list[Feature]) -> None:
        self._lasting: list[tuple[Stat, Term]] = []
        self._terms = self._own_terms = {}
        for effect in self.effects:
            if effect.modifiers:
                self._collect(effect.modifiers, effect.what, effect.name)
        for feature in self.features:
            lasting = feature.use == "always" and not feature.during
            self._collect(feature.modifiers, "feature", feature.name, lasting=lasting)
        for gift in worn:
            self._collect(gift.modifiers, "item", gift.name, lasting=True)
        for modifier in self.sheet.adjustments:
            self._collect(
                (modifier,), "printed" if modifier.type == "printed" else "adjustment", lasting=True
            )

    def _collect(
        self,
        modifiers: tuple[Modifier, ...],
        source: Source,
        name: Text | None = None,
        *,
        lasting: bool = False,
    ) -> None:
        for modifier in modifiers:
            term = Term(source, self.number(modifier.value), modifier.type, True, name)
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
            "defending": any(e.what in DEFENDING for e in self.effects),
            "two_weapons": any(i.kind == "weapon" and i.grip == "off" and not i.natural for i in ready),
        }
        return {when for when, does in holds.items() if does}

    def _share(self, p: "Profile") -> None:
        self.sheet, self.own_size, self.side, self.arm = p.sheet, p.own_size, p.side, p.arm
        self.features, self.talents, self.triggers = p.features, p.talents, p.triggers
        self.immunities, self.reductions, self.resistances = p.immunities, p.reductions, p.resistances
        self.halved, self.wards, self.hedges, self.pools = p.halved, p.wards, p.hedges, p.pools
        self.enchantments, self.fortification, self.heeds = p.enchantments, p.fortification, p.heeds
        self.splitting = p.splitting
        self._imposed, self._own_terms, self._lasting = p._imposed, p._own_terms, p._lasting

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
