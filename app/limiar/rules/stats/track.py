"""The condition track, worked out from its causes. Every function here is pure."""

from typing import NamedTuple, TypeAlias

from limiar.model.effects import Effect
from limiar.model.vocabulary import Kind
from limiar.rules.stats.conditions import TRAITS

Effects: TypeAlias = tuple[Effect, ...]

LAST_STEP = 5
HALF_SPEED_STEP = 4
PENALTIES = (0, -1, -2, -5, -10, -10)
SWIFTS_TO_CLIMB = 3


class Track(NamedTuple):
    step: int
    lasting: int  # instant and persistent steps
    kinds: tuple[Kind, ...]  # of each step held

    @property
    def penalty(self) -> int:
        return PENALTIES[self.step]


def is_cause(effect: Effect) -> bool:
    return bool(effect.steps or effect.cut or TRAITS[effect.what].steps)


def _group(effect: Effect) -> object:
    """Causes of one group hold their steps in common: a pair, or a repeated condition."""
    if effect.what in ("drained", "damage", "steps", "custom"):
        return effect.id
    return TRAITS[effect.what].mild or effect.what


def _held(effects: Effects, group: object, *kinds: Kind) -> int:
    return max((e.steps for e in effects if e.kind in kinds and _group(e) == group), default=0)


def read(effects: Effects) -> Track:
    groups: dict[object, dict[Kind, int]] = {}
    for effect in effects:
        if effect.steps:
            held = groups.setdefault(_group(effect), {"instant": 0, "persistent": 0, "temporary": 0})
            held[effect.kind] = max(held[effect.kind], effect.steps)
    lasting: list[Kind] = []
    temporary = 0
    for held in groups.values():
        steps = max(held["instant"], held["persistent"])
        lasting += ["persistent" if n < held["persistent"] else "instant" for n in range(steps)]
        temporary += max(0, held["temporary"] - steps)
    step = LAST_STEP if len(lasting) >= LAST_STEP else min(len(lasting) + temporary, LAST_STEP - 1)
    passing: list[Kind] = ["temporary"] * LAST_STEP
    lasting.sort(reverse=True)  # the persistent ones first, since they are the last to be climbed
    return Track(step, len(lasting), tuple((lasting + passing)[:step]))


def fitted(others: Effects, cause: Effect) -> Effect:
    """The cause with as many of its steps as fit beside the others: lasting steps never pass five."""
    wanted = cause.steps + cause.cut
    if not cause.cut and (not wanted or cause.kind == "temporary"):
        return cause
    if cause.kind == "temporary":
        return cause.but(steps=wanted, cut=0)
    room = LAST_STEP - read(others).lasting + _held(others, _group(cause), "instant", "persistent")
    steps = max(0, min(wanted, room))
    return cause.but(steps=steps, cut=wanted - steps)


def blocker(effects: Effects) -> Effect | None:
    """The persistent cause that stops all climbing and rest, if there is one."""
    return next((effect for effect in effects if effect.kind == "persistent"), None)


def steps_left_by(effects: Effects, ended: Effect) -> int:
    """How many plain instant steps stay behind when a cause ends."""
    if ended.kind == "temporary":
        return 0
    others = tuple(effect for effect in effects if effect.id != ended.id)
    if ended.kind == "instant" and blocker(others) is None:
        return 0
    return max(0, ended.steps - _held(others, _group(ended), "instant", "persistent", "temporary"))


def climbable(effects: Effects) -> list[Effect]:
    """The instant causes, oldest first."""
    return [effect for effect in effects if effect.kind == "instant" and is_cause(effect)]


def climbed(effects: Effects, pick: str | None = None) -> Effects:
    """Lift one lasting step: that of `pick`, or the newest instant one. Blocking is the caller's to check."""
    lasting = [effect for effect in effects if effect.kind != "temporary" and effect.steps]
    chosen = max(reversed(lasting), key=lambda e: (e.id == pick, e.kind == "instant"), default=None)
    group = chosen and _group(chosen)
    remaining = _held(effects, group, "instant", "persistent") - 1
    result: list[Effect] = []
    for effect in effects:
        if effect.kind == "temporary" or not is_cause(effect):
            result.append(effect)
        elif _group(effect) != group or effect.steps <= remaining:
            if effect.steps or effect.kind == "persistent":
                result.append(effect)
        elif remaining:
            mild = TRAITS[effect.what].mild
            if not any(e.what == mild and e.kind == effect.kind and e.steps for e in (*effects, *result)):
                result.append(effect.but(what=mild or effect.what, steps=remaining, cut=0))
    return tuple(result)
