"""Applying, setting and removing conditions by hand."""

from typing import Any

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.amounts import MAX_ROUNDS, ROUNDS_IN, Duration, Formula, plain
from limiar.model.commands import AddEffect, EditEffects, EndEffects
from limiar.model.effects import Effect, Origin
from limiar.model.events import EffectChanged, Skipped
from limiar.model.items import Item
from limiar.model.payloads import EffectSpec
from limiar.model.powers import key_of
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import EffectType, Side
from limiar.rules.field import positions
from limiar.rules.game import hands
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import effects, healing
from limiar.rules.health.death import check_drain
from limiar.rules.stats import enchantments, gear, scaling, sizes, track
from limiar.rules.stats.conditions import GRAPPLES, LIGHT_ROUNDS, TRAITS

USUAL_BLEED = "1"
_MOST_IMAGES = 8


def obstacle(game: Game, who: str, spec: EffectSpec) -> Refusal | None:
    """Why this creature cannot take this effect."""
    sheet, immune = game[who].sheet, game.numbers(who).immunities
    if spec.what in immune or ("grappled" in TRAITS[spec.what].implies and "grappled" in immune):
        return Refusal("immune", game.who(who), spec.what)
    if spec.what == "broken" and not gear.breakable(sheet):
        return Refusal("nothing_to_break", game.who(who))
    return None


def add_effect(game: Game, command: AddEffect) -> None:
    spec = command.spec
    targets = game.those_who_can(command.targets, lambda who: obstacle(game, who, spec))
    if spec.what == "grappled" and spec.partner is None and _are_rivals(game, targets):
        # Dropped on both together, they share one grapple, which whoever has the turn controls.
        held, holder = sorted(targets, key=lambda who: who == game.fight.active)
        apply(game, held, spec.but(partner=holder))
        return
    for who in targets:
        holders = (e.partner for e in game[who].records("grappled") if e.partner and not e.in_control)
        pinned_by = next(holders, None) if spec.what == "pinned" else None
        apply(game, who, spec.but(partner=spec.partner or pinned_by))


def _are_rivals(game: Game, targets: list[str]) -> bool:
    if len(targets) != 2 or game[targets[0]].side == game[targets[1]].side:
        return False
    arm = max(FEET_A_SQUARE, *(sizes.natural_reach(game.numbers(who).body) for who in targets))
    return (positions.feet_between(game.campaign, *targets) or 0) <= arm


def rounds_of(game: Game, duration: int | Duration | None, asked: Question) -> int | None:
    if not isinstance(duration, Duration):
        return duration
    count = game.roll(asked._replace(topic="duration", dice=scaling.dice(duration)))
    return max(1, min(MAX_ROUNDS, int(count * ROUNDS_IN[duration.unit] * duration.share)))


def _rolled(game: Game, formula: Formula | None) -> int:
    return max(0, game.roll(Question("amount", NOBODY, scaling.dice(formula), quiet=True))) if formula else 0


def apply(game: Game, who: str, spec: EffectSpec, origin: Origin | None = None, **more: Any) -> None:
    """Put an effect on a creature that can take it. `more` are further fields of its record."""
    lasts = spec.rounds or (None if spec.kind == "persistent" else LIGHT_ROUNDS.get(spec.what))
    rounds = rounds_of(game, lasts, Question("duration", NOBODY, quiet=True))
    passing = rounds is not None or spec.what == "drained"
    fields: dict[str, Any] = {
        **(spec.grants if spec.what == "custom" else {"modifiers": spec.modifiers}),
        "name": spec.name,
        "source": key_of(origin.name) if origin else "",
        "origin": origin,
        "kind": spec.kind or ("temporary" if passing else "instant"),
        "steps": min(99, _rolled(game, spec.steps) if isinstance(spec.steps, Formula) else _steps(spec)),
        "rounds": rounds,
        "slot": game.fight.slot if rounds else None,
        "dc": None if spec.dc is None else plain(spec.dc),
        "escapable": spec.escapable,
        "loose": spec.loose,
        "saves_again": spec.saves_again,
        "ends_on": spec.ends_on,
        "temporary_hp": _rolled(game, spec.temporary_hp),
        "images": min(_MOST_IMAGES, _rolled(game, spec.images)),
        **more,
    }
    if spec.what == "bleeding":
        fields["bleed"] = spec.bleed or USUAL_BLEED
    elif spec.what in (*GRAPPLES, "swallowed") and spec.partner not in (None, who):
        fields["partner"] = game[spec.partner].id
    elif spec.what == "broken" and spec.item:
        fields["item"] = spec.item
    master = game.campaign.creatures.get(origin.user or "") if origin and spec.dominates else None
    settle_on(game, who, spec.what, fields, serves=master.side if master else None)


def settle_on(game: Game, who: str, what: EffectType, fields: dict[str, Any], serves: Side | None) -> None:
    """Fit a record to its bearer and put it on, with all that follows. `serves` is a dominator's side."""
    if serves and serves != game[who].side:
        fields["own_side"] = game[who].side
        game.update(who, side=serves)
    if enchanted := fields.get("enchantments"):
        numbers = game.numbers(who)
        items: tuple[Item, ...] = (
            *numbers.weapons,
            *gear.worn_armor(numbers.profile),
            *gear.strapped_shields(numbers.profile),
        )
        fields["item"] = next((item.id for item in items if enchantments.takes(item, enchanted[0])), None)
    if what == "broken":
        fields.setdefault("item", _likely_item(game, who))
    with effects.watching(game, who):
        effect = effects.put(game, who, what, **fields)
        if what == "drained":
            check_drain(game, who)
    if effect.temporary_hp:
        healing.grant(game, who, effect.temporary_hp)
    effects.bind_partner(game, who, effect)
    if what == "swallowed" and effect.partner:
        game.update_combatant(who, square=None)  # it goes where its swallower does
    if what == "panicked":
        hands.drop(game, who, *hands.held(game.numbers(who)))


def inflict(game: Game, who: str, spec: EffectSpec, origin: Origin | None = None, **more: Any) -> None:
    """Apply an effect as part of something else, which an immunity does not undo."""
    if refusal := obstacle(game, who, spec):
        game.emit(Skipped(refusal=refusal))
    elif not _adds_nothing(game, who, spec):
        apply(game, who, spec, origin, **more)


def _adds_nothing(game: Game, who: str, spec: EffectSpec) -> bool:
    """It is on the ground already, or bleeds as much until somebody stanches it."""
    if spec.what == "bleeding":
        bleed = spec.bleed or USUAL_BLEED
        return any(one.bleed == bleed and one.rounds is None for one in game[who].records("bleeding"))
    return spec.what == "prone" and not spec.rounds and bool(game[who].records("prone"))


def knock_down(game: Game, who: str) -> None:
    inflict(game, who, EffectSpec(what="prone"))


def _steps(spec: EffectSpec) -> int:
    stated = spec.steps if isinstance(spec.steps, int) else 0
    if spec.what == "custom":
        return stated
    if spec.what in ("drained", "steps", "damage"):
        return stated or 1
    return TRAITS[spec.what].steps


def _likely_item(game: Game, who: str) -> str | None:
    numbers = game.numbers(who)
    items = sorted(gear.breakable(numbers.sheet), key=numbers.is_broken)
    return items[0].id if items else None


def _holders(game: Game, effect_ids: tuple[str, ...]) -> list[tuple[str, str]]:
    creatures = game.campaign.creatures.values()
    found = [(c.id, effect.id) for c in creatures for effect in c.effects if effect.id in effect_ids]
    if not found:
        game.refuse(Refusal("gone"))
    return found


def edit_effects(game: Game, command: EditEffects) -> None:
    for who, effect_id in _holders(game, command.effects):
        old = game[who].effect(effect_id)
        if old is None:
            continue
        others = tuple(effect for effect in game[who].effects if effect.id != effect_id)
        new = track.fitted(others, _edited(game, who, old, command))
        if new == old:
            continue
        with effects.watching(game, who):
            effects.replace(game, who, new)
            game.emit(EffectChanged(who=game.who(who), effect=new))
            _refit(game, who)
            if new.what == "drained" and new.steps + new.cut > old.steps + old.cut:
                check_drain(game, who)
        if new.partner != old.partner:
            effects.release_partner(game, who, old)
            effects.bind_partner(game, who, new)


def _refit(game: Game, who: str) -> None:
    """A change of kind can leave a pair's members holding more lasting steps than the track has."""
    if game.numbers(who).track.lasting > track.LAST_STEP:
        fitted: track.Effects = ()
        for effect in game[who].effects:
            fitted += (track.fitted(fitted, effect),)
        game.update(who, effects=fitted)


def _edited(game: Game, who: str, effect: Effect, command: EditEffects) -> Effect:
    if command.rounds == "unlimited":
        effect = effect.but(rounds=None, slot=None, through_turn=False)
    elif command.rounds is not None:
        slot = effect.slot if effect.rounds is not None else game.fight.slot
        kind = "temporary" if effect.kind == "instant" else effect.kind
        effect = effect.but(rounds=command.rounds, slot=slot, kind=kind)
    if command.kind == "instant":
        effect = effect.but(rounds=None, slot=None, through_turn=False)
    if command.steps is not None and effect.what in ("drained", "steps", "damage", "custom"):
        effect = effect.but(steps=max(command.steps, effect.what != "custom"), cut=0)
    if command.partner not in (None, who) and effect.what in GRAPPLES:
        effect = effect.but(partner=game[command.partner].id if command.partner else None)
    if command.item is not None and effect.what == "broken" and game[who].sheet.item(command.item):
        effect = effect.but(item=command.item)
    if command.bleed is not None and effect.what == "bleeding":
        effect = effect.but(bleed=command.bleed)
    if command.name is not None and effect.what == "custom":
        effect = effect.but(name=command.name)
    return effect.but(kind=command.kind or effect.kind)


def end_effects(game: Game, command: EndEffects) -> None:
    for who, effect_id in _holders(game, command.effects):
        effect, blocker = game[who].effect(effect_id), track.blocker(game[who].effects)
        # Plain steps have no cause to cure: taking one off is climbing.
        plain = effect is not None and effect.what in ("damage", "steps") and effect.kind == "instant"
        if plain and blocker and not command.erase:
            game.object_to(Refusal("climb_blocked", game.who(who), blocker.what, blocker.name))
        effects.end(game, who, effect_id, erase=command.erase or plain, by_hand=True)
