"""Using a spell or an ability, from its cost to all that it leaves behind."""

from limiar.model.amounts import plain
from limiar.model.breakdown import Modifier
from limiar.model.commands import Bestow, UsePower
from limiar.model.effects import Effect
from limiar.model.events import PowerUsed
from limiar.model.items import Gear
from limiar.model.payloads import EffectSpec, Payload
from limiar.model.powers import Again, Power, key_of
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Metamagic
from limiar.rules.field.areas import Template
from limiar.rules.game import actions, uses
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import effects
from limiar.rules.powers import (
    aiming,
    dispelling,
    outcomes,
    overrun,
    spoiling,
    susceptibility,
    travel,
    vessels,
    zones,
)
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.use import Use
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import stack

_HELD = Again(uses=1)  # the charge of a touch that missed


def power_of(numbers: Numbers, power: str | Power) -> Power | None:
    """Of several with that key, the first that it has a use of."""
    if isinstance(power, Power):
        return power
    named = [one for one in numbers.powers if power == one.uses_key or key_of(power) == one.key]
    named.sort(key=lambda one: (key_of(power) != one.key, numbers.uses_left(one) == 0))
    return next(iter(named), None)


def with_metamagic(power: Power, added: tuple[Metamagic, ...] = ()) -> Power:
    """Added as it is cast, it makes a standard action a full-round one."""
    feats = tuple(dict.fromkeys((*power.metamagic, *added)))
    slower = added and power.cost == "standard"
    cost = "swift" if "quicken" in feats else "full_round" if slower else power.cost
    return power.but(metamagic=feats, cost=cost) if feats else power


def through(rod: Gear | None, power: Power) -> Power:
    """As it is cast, though not as it is paid for. A rod slows only those who prepare no spells."""
    if rod is None or rod.metamagic is None:
        return power
    if power.casting == "known":
        return with_metamagic(power, (rod.metamagic,))
    return with_metamagic(power.but(metamagic=(*power.metamagic, rod.metamagic)))


def _chosen(game: Game, who: str | None, power: Power, choice: int | None) -> Power:
    if not power.choices or power.at_random:
        return power
    if choice is None or choice >= len(power.choices):
        options = tuple(Option("named", str(n), item=one.name) for n, one in enumerate(power.choices))
        asked = Question("variant", game.who(who) if who else NOBODY, options=options, item=power.name)
        choice = int(game.choose(asked).id)
    return power.varied(power.choices[choice]).but(choices=())


def _check_metamagic(game: Game, command: UsePower, power: Power) -> None:
    numbers, level = game.numbers(command.who), power.slot_level or 0
    if power.casting != "known" or any(f"{feat}_spell" not in numbers.talents for feat in command.metamagic):
        game.object_to(Refusal("lacks_feat", numbers.who, name=power.name))
    slots = numbers.sheet.slots_of(power.caster)
    if level > 9 or (slots and not any(slots[level : level + 1])):
        game.object_to(Refusal("no_such_slot", numbers.who, name=power.name, value=level))


def _use_of(game: Game, who: str | None, power: Power) -> Use:
    p = game.numbers(who).profile if who else None
    magic = power.spell_level is not None or power.caster_level is not None
    return Use(
        game,
        power.name,
        who,
        scaling.caster_level(power, p) if magic else None,
        spreads=power.area is not None or bool(power.splash),
        duration=scaling.fix(power, p).duration,
        metamagic=power.metamagic,
        dismissible=power.dismissible,
        dispellable=power.dispellable,
        icon=power.icon,
    )


def use_power(game: Game, command: UsePower) -> None:
    who, listed = command.who, power_of(game.numbers(command.who), command.power)
    if listed is None:
        game.refuse(Refusal("no_such_power", game.who(who), name=str(command.power)))
    lender = next((effect for effect in game[who].effects if effect.power == listed), None)
    paid, spell = with_metamagic(listed, command.metamagic), listed.spell_level is not None
    item, rod = vessels.source(game, command), vessels.rod_of(game, command, paid)
    power = through(rod, paid)
    vessel = item.spell.vessel if item and item.spell else None
    cast = spell and vessel in (None, "scroll")  # nothing spoils a potion's or a wand's
    actions.spend(game, who, power.cost, "cast" if cast else "other")
    if command.metamagic:
        _check_metamagic(game, command, paid)
    if spell and vessel not in vessels.LIQUIDS:
        spoiling.check(game, who, power)
    elif "gaseous" in game.numbers(who).talents:
        game.object_to(Refusal("gaseous", game.who(who)))
    # Every choice is aimed alike, so that all refusals come before the first question.
    fixed = game.numbers(who).fixed(_chosen(game, who, power, command.choice or 0))
    fixed = aiming.first_use(fixed)
    laid = aiming.template(game.campaign, who, fixed, command.aim, command.targets)
    targets = aiming.targets_of(game, command, fixed, laid)
    aiming.check(game, command, fixed, targets)
    uses.spend(game, who, paid)
    if rod:
        vessels.use_up(game, who, rod)
    power = _chosen(game, who, power, command.choice)
    meant = [one for one in targets if not fixed.area or susceptibility.concerns(game, fixed, who, one)]
    named = tuple(map(game.who, dict.fromkeys(meant)))
    name = item.name if item else power.name
    game.emit(PowerUsed.unchecked(who=game.who(who), name=name, spell=spell and not item, targets=named))
    if item and not vessels.use_up(game, who, item):
        return
    if cast and not spoiling.casts(game, command, power, paid.slot_level or 0):
        return
    uses.start_recharge(game, who, paid)
    if cast:
        _let_charges_go(game, who)
    use = _use_of(game, who, power)
    use.spreads, use.around = use.spreads or command.origin is not None, command.circumstances
    use.dispels = command.dispels
    if not item:
        _strengthen(use, game.numbers(who).profile, power)
    missed = _deliver(use, command, power, targets, laid)
    if lender:
        _wear_out(game, who, lender, missed)
    elif power.again or (missed and spell):
        _lend(use, who, power, missed)


def _let_charges_go(game: Game, who: str) -> None:
    """A new spell ends the touch that it was holding."""
    for held in game[who].effects:
        if held.power and held.power.touch == "melee" and held.rounds is None:
            effects.end(game, who, held.id)


def _strengthen(use: Use, p: Profile, power: Power) -> None:
    """With what its user adds to its own spells and channeled energy."""
    if power.spell_level is not None and power.casting != "innate":  # An icon names a school.
        use.intensity = stack(p.terms("spell_damage", f"weapon:{power.icon}")).total
        use.per_die = {one.type: p.highest("spell_die_damage", f"weapon:{one.type}") for one in power.damage}
        use.empowered_healing = "empowered_cures" in p.talents and power.key.startswith("cure_")
    elif "channel" in power.descriptors and any(hurt.type == "positive" for hurt in power.damage):
        use.bonus += stack(p.terms("channel_damage")).total


def _delivery(use: Use, power: Power, targets: tuple[str, ...]) -> Delivery:
    if power.divided and use.duration and targets:
        use.duration = use.duration.but(share=use.duration.share / len(set(targets)))
    return Delivery(use, power)


def _deliver(
    use: Use, command: UsePower, power: Power, targets: tuple[str, ...], laid: Template | None
) -> bool:
    """Returns whether it was a melee touch that missed."""
    game, who = use.game, command.who
    if power.again and not power.again.at_once:
        return False
    hostile = not power.helps and not power.is_empty and bool(targets or power.area)
    hiding = [effect for effect in game[who].effects if effect.ends_on == "attack" and not effect.modifiers]
    if hostile:
        game.abilities.announce("attacks", who)
    delivery = _delivery(use, power, targets)
    fixed = delivery.payload
    assert isinstance(fixed, Power)
    if power.overruns:
        overrun.run_over(delivery, who, targets)
    elif (
        power.choices
        or fixed.save
        or any(one.do not in ("zone", "summon") for one in fixed.outcomes)
        or fixed.instead
        or fixed.touch == "flung"
    ):
        delivery.upon(targets, command.origin or (laid and laid.origin), apart=plain(fixed.shots) > 1)
    _leave_behind(delivery, command, targets, laid)
    if hostile and any(game[target].side != game[who].side for target in targets):
        for effect in hiding:
            effects.end(game, who, effect.id, "expired")
    return delivery.missed and power.touch == "melee"


def _leave_behind(
    delivery: Delivery, command: UsePower, targets: tuple[str, ...], laid: Template | None
) -> None:
    """The outcomes that come once for the whole power."""
    use = delivery.use
    if laid and any(hurt.type == "fire" for hurt in delivery.payload.damage):
        zones.scorch(use.game, laid.squares)
    for outcome in delivery.payload.outcomes:
        if outcome.do == "zone":
            zones.lay(use, outcome, laid, targets, aimed=command.aim is not None)
        elif outcome.do == "summon":
            travel.summon(use, outcome, command.summoned, command.aim)
        elif outcome.do == "dispel":
            for zone in (zone for zone in use.game.fight.zones if zone.id == command.dispels):
                dispelling.dispel_zone(use, zone)
    for jump, traveler in use.travelers:
        if not use.game[traveler].dead:
            travel.teleport(use, jump, traveler, command.aim)


def _lend(use: Use, who: str, power: Power, missed: bool) -> None:
    """Leave its caster the means to use it again."""
    game, fixed = use.game, use.game.numbers(who).fixed(power)
    again = fixed.again or _HELD
    left = None if again.uses is None else plain(again.uses) - (again.at_once and not missed)
    if left is not None and left <= 0:
        return
    lent = fixed.but(
        cost=again.cost,
        spell_level=None,
        caster_level=use.caster_level or None,
        casting="known",
        daily_uses=left or 0,
        pool=f"{power.key} again",
        recharge="1" if again.cost == "free" else None,
        again=None,
        metamagic=tuple(feat for feat in power.metamagic if feat != "quicken"),
    )
    use.duration = use.duration if fixed.again else None
    effects.discard(game, who, *(e for e in game[who].effects if e.power and e.power.pool == lent.pool))
    uses.record(game, who, lent.uses_key, 0)
    glow = (Modifier(stat="light", value=again.light),) if again.light else ()
    outcomes.give(
        use, Payload(), EffectSpec(what="custom", kind="temporary", modifiers=glow), who, power=lent
    )
    if again.at_once:
        uses.start_recharge(game, who, lent)


def _wear_out(game: Game, who: str, lender: Effect, missed: bool) -> None:
    """A touch that misses is not used up."""
    assert lender.power
    key = lender.power.uses_key
    if missed and key in game[who].spent:
        uses.record(game, who, key, game[who].spent[key] - 1)
    elif game.numbers(who).uses_left(lender.power) == 0:
        effects.end(game, who, lender.id, "expired")


def bestow(game: Game, command: Bestow) -> None:
    if not command.targets:
        game.refuse(Refusal("gone"))
    power = _chosen(game, None, command.power, command.choice)
    power = power.but(resistible=False, caster_level=power.caster_level or 1)
    use = _use_of(game, None, power)
    use.by_hand = True
    delivery = Delivery(use, power)
    delivery.unsaved.update(command.targets)
    delivery.upon(command.targets)
    for outcome in delivery.payload.outcomes:
        if outcome.do == "zone" and outcome.carried:
            for target in command.targets:
                zones.lay(use, outcome, None, (target,))
