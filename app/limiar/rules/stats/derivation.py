"""Finding a creature's profile among those already known, and working each number out once for it."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Concatenate, ParamSpec, TypeVar, cast

from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.options import Options
from limiar.model.vocabulary import EffectType
from limiar.rules.caching import Cache, remembered
from limiar.rules.stats.profile import DEFENDING, Profile, grants_of
from limiar.rules.stats.track import LAST_STEP

_P = ParamSpec("_P")
_T = TypeVar("_T")

_GRANTING: tuple[EffectType, ...] = ("custom", *DEFENDING)
_STEPS: tuple[EffectType, ...] = ("damage", "steps")
_MOST_KNOWN = 8192
_known: dict[object, Profile] = {}
_forgetters: list[Callable[[], None]] = [_known.clear]  # the numbers go with their profiles

_grants = Cache[tuple[object, Effect]](_MOST_KNOWN)


@remembered(256)
def _granted(effect: Effect) -> object:
    """By the identity of what it grants, which every casting of one spell shares."""
    pooled = any(one.absorbs for one in effect.resistances) or any(one.limit for one in effect.reductions)
    read = (
        *[grant and tuple(map(id, grant)) for grant in grants_of(effect)],
        *(id(effect.name), effect.steps and effect.kind, effect.steps, effect.item),
        (pooled or bool(effect.triggers)) and (effect.id, id(effect.origin)),
    )
    return (_grants.get(read) or _grants.keep(read, (object(), effect)))[0]  # one object is quick to hash


def profile(creature: Creature, options: Options, down: bool = False) -> Profile:
    """Durations, ids and who dealt the damage move no number, so the same few profiles keep coming back."""
    damage, drain, steps, granting = creature.ability_damage, creature.ability_drain, 0, 0
    key: list[object] = [id(creature.sheet), id(options), down, creature.switched_on]
    if damage or drain:
        key.append((tuple(damage.items()), tuple(drain.items())))
    for e in creature.effects:
        what = e.what
        if what == "custom":
            key.insert(granting, _granted(e))  # it is read first, wherever it stands among conditions
            granting += 1
        elif what in _STEPS and e.kind == "instant" and not e.modifiers:
            steps += e.steps
        else:
            key.append((what, e.steps and e.kind, e.steps, e.item, e.modifiers and (e.modifiers, e.name)))
    key.append(steps)
    return _known.get(tuple(key)) or _learn(tuple(key), creature, options, down)


def is_same_body(one: Creature, other: Creature) -> bool:
    """Whether they are sure to have one profile."""
    return (
        one.effects is other.effects
        and one.sheet is other.sheet
        and one.switched_on is other.switched_on
        and one.ability_damage is other.ability_damage
        and one.ability_drain is other.ability_drain
    )


def forget_profiles() -> None:
    for p in _known.values():
        p.fallen = None  # it leads back here, and a cycle would wait for the garbage collector
    for forget in _forgetters:
        forget()


def _learn(key: object, creature: Creature, options: Options, down: bool) -> Profile:
    if len(_known) >= _MOST_KNOWN:
        forget_profiles()
    effects = creature.effects
    granting = tuple([e for e in effects if e.what in _GRANTING or e.modifiers])
    plain = profile(creature.but(effects=granting), options) if down or len(granting) < len(effects) else None
    found = Profile(creature, options, down, plain)
    others = tuple([e for e in effects if e.what not in _STEPS or e.modifiers])
    if len(others) < len(effects):
        found.unstepped = profile(
            creature.but(effects=others), options, down or found.track.step == LAST_STEP
        )
    _known[key] = found
    return found


def derived(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """Work a number out once for each profile."""
    once = cache(function)
    _forgetters.append(once.cache_clear)
    return cast("Callable[Concatenate[Profile, _P], _T]", once)


def steady(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """As `derived`, for what never reads the track: a step down it leaves this number as it was."""
    return _inherited(function, attrgetter("unstepped"))


def innate(function: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """As `steady`, for what no condition or stance changes either."""
    return _inherited(function, attrgetter("plain"))


def _inherited(
    function: Callable[Concatenate[Profile, _P], _T], simpler: Callable[[Profile], Profile | None]
) -> Callable[Concatenate[Profile, _P], _T]:
    @derived
    def once(p: Profile, /, *args: _P.args, **named: _P.kwargs) -> _T:
        source = simpler(p)
        return recall(source, *args, **named) if source else function(p, *args, **named)

    recall = once
    return once
