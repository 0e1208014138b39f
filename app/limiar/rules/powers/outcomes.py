"""What each outcome does to a creature that a payload has reached."""

from functools import partial

from limiar.model.amounts import MAX_ROUNDS, ROUNDS_A_DAY, ROUNDS_AN_HOUR, Formula, plain
from limiar.model.breakdown import Modifier
from limiar.model.dice import D20
from limiar.model.effects import Effect
from limiar.model.events import Skipped
from limiar.model.items import Item
from limiar.model.payloads import (
    AbilityLoss,
    Cure,
    EffectSpec,
    FreeManeuver,
    Mishap,
    Outcome,
    Payload,
    Restore,
)
from limiar.model.powers import key_of
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Ability
from limiar.rules.combat import attempt, opportunity
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, damage, death, effect_commands, effects, healing, saves
from limiar.rules.powers import dispelling
from limiar.rules.powers.use import Use
from limiar.rules.stats import gear
from limiar.rules.stats.sizes import RANK
from limiar.rules.stats.stacking import fixed
from limiar.rules.turns import surges

_DRAINERS_GAIN = 5  # temporary hit points a level
_REPEATABLE = ("drained", "steps", "damage", "bleeding", "broken")  # other effects replace their like


def apply(use: Use, payload: Payload, outcomes: tuple[Outcome, ...], target: str) -> None:
    """All but damage, which comes first and as one hit, and what is done once for the whole power."""
    game, lasted = use.game, 0
    for part, outcome in enumerate(outcomes):
        if game[target].dead and outcome.do != "heal":
            return
        match outcome.do:
            case "heal":
                _cure(use, outcome, target, part)
            case "sap":
                _sap(use, payload, outcome, target, part)
            case "restore":
                _restore(use, outcome, target, part)
            case "give":
                lasted = give(use, payload, outcome, target, part, lasted)
                dispelling.shake_off_control(game, target, outcome.hedges)
            case "end":
                dispelling.end(use, outcome, target)
            case "dispel":
                dispelling.dispel_on(use, outcome, target)
            case "mishap":
                _mishap(use, outcome, target, part)
            case "try" if use.user:
                _try(use, payload, outcome, use.user, target)
            case "slay":
                death.die(game, target)
    use.travelers += [(outcome, target) for outcome in outcomes if outcome.do == "teleport"]


def is_wasted(use: Use, outcomes: tuple[Outcome, ...], target: str) -> bool:
    """A mummy's rot, and its like, yield to a healing spell only on a caster level check."""
    if not (use.magic and use.game[target].effects):
        return False
    if not any(one.do == "restore" or (one.do == "heal" and not one.temporary) for one in outcomes):
        return False
    courses = [one.affliction.payload.course for one in use.game[target].effects if one.affliction]
    dc = max([course.healing_dc or 0 for course in courses if course], default=0)
    return dc > 0 and dispelling.caster_check(use, fixed(dc), "healing") < dc


def _cure(use: Use, cure: Cure, target: str, part: int) -> None:
    game, creature = use.game, use.game[target]
    if cure.temporary:
        healing.grant(game, target, use.amount(cure, part))
        return
    amount, payer = use.amount(cure, part, "healing"), use.user if cure.healer_pays else None
    numbers = game.numbers(target)
    if cure.revives and creature.dead and numbers.surges_left and numbers.hp + amount > numbers.dead_at:
        with effects.watching(game, target):
            game.update(target, dead=False)
            healing.heal_if_able(game, target, amount, payer)
            effect_commands.inflict(game, target, EffectSpec(what="drained", rounds=ROUNDS_A_DAY))
        return
    # Caught in an area, it may keep its surge. That is asked where most of the healing would be wasted.
    wasteful = 0 < 2 * (creature.wounds + creature.nonlethal) < amount and not healing.obstacle(game, target)
    if use.spreads and wasteful and not payer and creature.reactions == "ask" and numbers.awake:
        options = (Option("yes", value=creature.wounds + creature.nonlethal), Option("no"))
        if not game.agrees(Question("accept_healing", creature.who, options=options, item=use.name)):
            return
    healing.heal_if_able(game, target, amount, payer)


def _try(use: Use, payload: Payload, free: FreeManeuver, who: str, target: str) -> None:
    if free.maneuver == "demoralize":
        _demoralize(use, payload, who, target)
    elif not (free.maneuver == "grab" and use.weapon and attempt.grips_are_full(use.game, who)):
        attempt.free_maneuver(use.game, who, target, free, use.around, payload.largest)


def _demoralize(use: Use, payload: Payload, who: str, target: str) -> None:
    """One Intimidate check serves for all. It shakes for a round, and one more for every 5 to spare."""
    game = use.game
    if ("check", 0, D20) not in use.rolled:
        use.rolled["check", 0, D20] = saves.roll(game, who, "intimidate", None, name=use.name).roll.total
    foe = game.numbers(target)
    larger = RANK[game.numbers(who).body.size] - RANK[foe.body.size]
    total = use.rolled["check", 0, D20] + 4 * ((larger > 0) - (larger < 0))
    spare = total - 10 - foe.sheet.level - foe.modifier("wis").total
    if spare >= 0:
        give(use, payload, EffectSpec(what="shaken", rounds=1 + spare // 5), target)
    else:
        game.emit(Skipped(refusal=Refusal("unaffected", game.who(target), name=use.name)))


def feed(use: Use, points: int) -> None:
    """Temporary hit points for an hour. What is left of an earlier meal lasts as long, if it is more."""
    if use.user and points:
        fed = use.game[use.user]
        earlier = [one.temporary_hp for one in fed.effects if one.source == key_of(use.name)]
        points = max(points, min(fed.temporary_hp, max(earlier, default=0)))
        gain = EffectSpec(what="custom", rounds=ROUNDS_AN_HOUR, temporary_hp=Formula(dice=str(points)))
        give(use, Payload(), gain, use.user)


def _sap(use: Use, payload: Payload, loss: AbilityLoss, target: str, part: int) -> None:
    game = use.game
    if refusal := ability_damage.obstacle(game, target, loss.ability, drain=loss.drain):
        game.emit(Skipped(refusal=refusal))
    elif loss.penalty:
        _penalize(use, payload, loss.ability, use.amount(loss, part), target)
    else:
        ability_damage.change(
            game, target, loss.ability, use.amount(loss, part), drain=loss.drain, kills=loss.kills
        )


def _penalize(use: Use, payload: Payload, ability: Ability, points: int, target: str) -> None:
    """Of two from the same spell, the worse stands."""
    numbers, source = use.game.numbers(target), key_of(use.name)
    earlier = (one for e in numbers.creature.effects if e.source == source for one in e.modifiers)
    before = max((-plain(one.value) for one in earlier if one.stat == ability), default=0)
    # Penalties count in pairs, and the most that it can lose leaves the modifier of a score of 1.
    most = before + 2 * (numbers.modifier(ability).total + 5)
    if (points := min(points, most)) >= before:
        spec = EffectSpec(what="custom", modifiers=(Modifier(stat=ability, value=-points),))
        give(use, payload, spec if use.duration else spec.but(kind="persistent"), target)


def _restore(use: Use, restore: Restore, target: str, part: int) -> None:
    game, damaged, drained = use.game, use.game[target].ability_damage, use.game[target].ability_drain
    if not restore.every:
        surges.recover(game, target, partial(use.amount, restore, part))
    for ability, points in damaged.items() if restore.every else ():
        ability_damage.change(game, target, ability, -points)
    if restore.drain and drained:
        ability = max(drained, key=lambda ability: drained[ability])
        ability_damage.change(game, target, ability, -drained[ability], drain=True)


def give(
    use: Use, payload: Payload, spec: EffectSpec, target: str, part: int = 0, lasted: int = 0, **more: object
) -> int:
    """Returns its rounds. `lasted` are those of the effect given before it."""
    game = use.game
    if refusal := effect_commands.obstacle(game, target, spec):
        game.emit(Skipped(refusal=refusal))
        return lasted
    diseased = "disease" in payload.descriptors and payload.course and spec.rounds is None
    steps = use.amount(spec.steps, part) if isinstance(spec.steps, Formula) else spec.steps
    drained = (steps or 1) * (2 if use.critical else 1) if spec.what == "drained" else 0
    rounds = _rounds(use, payload, spec, target, lasted)
    if spec.lingers:
        spec, more = spec.but(ends_on="leaving", kind="temporary"), {**more, "lingers": rounds}
    resistible = spec.saves_again or spec not in payload.if_saved  # else no later save ends it either
    if spec.becomes:
        grown = Modifier(stat="size", value=RANK[spec.becomes] - RANK[game[target].sheet.size], type="size")
        spec = spec.but(modifiers=(*spec.modifiers, grown))
    spec = spec.but(
        rounds=None if spec.lingers else rounds,
        name=spec.name or (use.name if spec.what == "custom" else None),
        kind=spec.kind or ("persistent" if diseased else None),
        steps=min(99, drained) or steps,
        partner=use.user if spec.by_user or spec.what == "swallowed" else spec.partner,
        dc=spec.dc or (payload.save.dc if payload.save and resistible else None),
        temporary_hp=spec.temporary_hp and Formula(dice=str(use.amount(spec.temporary_hp, part))),
        images=spec.images and Formula(dice=str(use.amount(spec.images, part))),
    )
    if drained and spec.dc and not rounds:
        more = {**more, "save_due": ROUNDS_A_DAY}
    if spec.marks and use.user:
        marks = [e for e in game[use.user].effects if e.partner and e.source == key_of(use.name)]
        effects.discard(game, use.user, *(e for e in marks if e.partner != target or e.name == spec.name))
        target, more = use.user, {**more, "partner": target}
    save = payload.save.save if payload.save else None
    origin = use.origin.but(descriptors=payload.descriptors, save=save) if use.name else None
    with effects.watching(game, target):
        if _renews(game, target, spec, key_of(use.name)):
            effect_commands.inflict(game, target, spec, origin, **more)
    if drained and use.user and not use.magic:
        feed(use, _DRAINERS_GAIN * drained)
    if spec.what == "swallowed" and use.user:
        game.abilities.announce("swallowed", use.user, target)
    return rounds or 0


def _rounds(use: Use, payload: Payload, spec: EffectSpec, target: str, lasted: int) -> int | None:
    usual = spec.kind in (None, "temporary") and not (payload.course or spec.outlasts)
    rounds = use.rounds(spec.rounds or (use.duration if usual else None)) or 0
    rounds *= use.game[target].sheet.level if spec.per_hit_die else 1
    return min(MAX_ROUNDS, rounds + lasted * spec.outlasts) or None


def _renews(game: Game, target: str, spec: EffectSpec, source: str) -> bool:
    """Nothing stacks with itself: of the old and the new, the longer stays, unless the new refills it."""
    if not source or spec.what in _REPEATABLE or (spec.what == "custom" and spec.steps):
        return True
    refills = spec.temporary_hp or spec.images or spec.resistances or spec.reductions or spec.modifiers

    def does(grants: EffectSpec | Effect) -> object:
        return [(one.stat, one.only) for one in grants.modifiers], [one.type for one in grants.resistances]

    for old in game[target].records(spec.what):
        if (old.source, old.name, old.partner) == (source, spec.name, None) and does(old) == does(spec):
            if not refills and (
                old.rounds is None or (isinstance(spec.rounds, int) and old.rounds > spec.rounds)
            ):
                return False
            effects.discard(game, target, old)
            game.update(target, side=old.own_side or game[target].side)
    return True


def _mishap(use: Use, mishap: Mishap, target: str, part: int) -> None:
    game, p = use.game, use.game.numbers(target).profile
    anothers = use.user not in (None, target)  # the weapon that it rides on
    held = [
        weapon for weapon in gear.in_hand(p) if use.weapon is None or anothers or weapon.id == use.weapon.id
    ]
    items: dict[str, list[Item]] = {
        "drop_weapon": [*held],
        "damage_weapon": [*held],
        "damage_armor": [*gear.worn_armor(p)],
        "damage_shield": [*gear.shields_in_use(p), *gear.worn_armor(p)],
    }
    if mishap.what == "provoke":
        opportunity.provoke(game, target)
    for item in items.get(mishap.what, [])[:1]:
        if mishap.what == "drop_weapon":
            hands.drop(game, target, item)
        else:
            damage.damage_item(
                game, target, item.id, damage.as_rolled(use.amount(mishap, part)), hardness=False
            )
