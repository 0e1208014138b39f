"""The inputs of a creature's derived numbers, gathered once and shared by all of them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from limiar.model.breakdown import Modifier, Source, Stat, Term
from limiar.model.creature import Creature
from limiar.model.items import Item
from limiar.model.options import Options
from limiar.model.vocabulary import EffectType
from limiar.rules.stats import track
from limiar.rules.stats.caching import Cache
from limiar.rules.stats.conditions import TRAITS, UNCONSCIOUS
from limiar.rules.stats.creature_types import immunities
from limiar.rules.stats.item_damage import is_battered
from limiar.rules.stats.stacking import EXACT

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Profile:
    """It leaves out hit points, so a wound does not make its numbers stale; `down` stands for them."""

    def __init__(self, creature: Creature, options: Options, down: bool) -> None:
        self.sheet = sheet = creature.sheet
        self.effects = creature.effects
        self.ability_damage = creature.ability_damage
        self.ability_drain = creature.ability_drain
        self.options = options
        self.memo: dict[object, Any] = {}
        self.immunities = immunities(sheet)
        self.track = track.read(creature.effects)

        has: dict[EffectType, None] = {}  # ordered, unlike a set
        for effect in creature.effects:
            has.update(dict.fromkeys((effect.what, *TRAITS[effect.what].implies)))
        if down or self.track.step == track.LAST_STEP:
            has.update(dict.fromkeys(UNCONSCIOUS))
        self.has = has.keys()
        self.stopped_by = next((what for what in has if TRAITS[what].no_actions), None)
        alert = "uncanny_dodge" in sheet.talents
        self.loses_dex = any(TRAITS[what].loses_dex and not (alert and what == "surprised") for what in has)

        self._terms: dict[Stat, list[tuple[str | None, Term]]] = {}
        self._lasting: list[tuple[Stat, Term]] = []
        for what in has:
            self._collect(TRAITS[what].modifiers, what)
        for effect in creature.effects:
            self._collect(effect.modifiers, effect.what, effect)
        for feature in sheet.features:
            if feature.active:
                self._collect(feature.modifiers, "feature", feature, lasting=not feature.is_passing)
        for modifier in sheet.adjustments:
            self._collect(
                (modifier,), "printed" if modifier.type == "printed" else "adjustment", lasting=True
            )

    def _collect(
        self, modifiers: tuple[Modifier, ...], source: Source, owner: object = None, *, lasting: bool = False
    ) -> None:
        for modifier in modifiers:
            term = Term(source, modifier.value, modifier.type, True, getattr(owner, "name", None))
            self._terms.setdefault(modifier.stat, []).append((modifier.only, term))
            if lasting and modifier.value > 0:
                self._lasting.append((modifier.stat, term))

    def lasting_bonuses(self, stat: Stat) -> list[Term]:
        """Such as a belt's, and unlike a rage's or a spell's."""
        return [term for to, term in self._lasting if to == stat]

    def terms(self, stat: Stat, *scopes: str | None) -> list[Term]:
        """The modifiers to a stat: the general ones, and those for any of the scopes."""
        return [term for only, term in self._terms.get(stat, ()) if only is None or only in scopes]

    def carried_over(self, stat: Stat, *scopes: str | None) -> list[Term]:
        """The modifiers to a stat that also reach the numbers derived from it."""
        return [term for term in self.terms(stat, *scopes) if term.type not in EXACT]

    def roll_penalties(self) -> list[Term]:
        """What every d20 roll takes."""
        return [Term("track", self.track.penalty), *self.broken_vehicle()]

    def broken_vehicle(self) -> list[Term]:
        driven = (i for i in self.sheet.items if i.kind == "gear" and i.vehicle and i.place == "ready")
        return [Term("broken", -2, name=item.name) for item in driven if self.is_broken(item)][:1]

    def is_broken(self, item: Item) -> bool:
        marked = "broken" in self.has and any(effect.item == item.id for effect in self.effects)
        return marked or is_battered(item)


_known = Cache[Profile](4096)


def profile(creature: Creature, options: Options, down: bool = False) -> Profile:
    """Durations, ids and who dealt the damage move no number, so the same few profiles keep coming back."""
    key = (
        id(creature.sheet),
        id(creature.ability_damage),
        id(creature.ability_drain),
        id(options),
        down,
        *[(e.what, e.kind, e.steps, e.item, e.modifiers and (e.modifiers, e.name)) for e in creature.effects],
    )
    return _known.get(key) or _known.keep(key, Profile(creature, options, down))


def derived(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """Work a number out once for each profile."""

    @wraps(function)
    def once(p: Profile, /, *args: _P.args, **named: _P.kwargs) -> _T:
        key = (function, args, *named.items()) if named else (function, args)
        try:
            return p.memo[key]  # type: ignore[no-any-return]
        except KeyError:
            found = p.memo[key] = function(p, *args, **named)
            return found

    return once
