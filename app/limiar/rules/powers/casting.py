"""Using a spell or an ability: its cost, its daily uses, and what can spoil it."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import UNSTATED, UsePower
from limiar.model.dice import D100
from limiar.model.events import PowerUsed, SpellLost
from limiar.model.powers import Power, key_of
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.combat import assault, grapple, opportunity
from limiar.rules.field import areas, positions
from limiar.rules.field.battlefield import out_of_reach, wall_cover
from limiar.rules.field.situation import unseen
from limiar.rules.game import actions, rolls, uses
from limiar.rules.game.game import Game
from limiar.rules.health import saves
from limiar.rules.powers import overrun
from limiar.rules.powers.delivery import Delivery
from limiar.rules.powers.outcomes import Use
from limiar.rules.stats.stacking import fixed, stack

VERBAL_FAILURE = 20


def power_of(sheet: Sheet, power: str | Power) -> Power | None:
    if isinstance(power, Power):
        return power
    return next((one for one in sheet.powers if one.key == key_of(power)), None)


def use_power(game: Game, command: UsePower) -> None:
    who, power = command.who, power_of(game[command.who].sheet, command.power)
    if power is None:
        game.refuse(Refusal("no_such_power", game.who(who), name=str(command.power)))
    caster, spell, targets = game.who(who), power.spell_level is not None, command.targets
    if not targets and power.area and power.area.centered:
        targets = areas.around(game.campaign, who, power.area.feet, itself=power.helps)
    named = tuple(map(game.who, targets))
    actions.spend(game, who, power.cost, "cast" if spell else "other")
    if spell and "pinned" in game.numbers(who).profile.has and set(power.components) - {"verbal"}:
        game.object_to(Refusal("pinned_components", caster, name=power.name))
    for target in targets:
        _check_aim(game, command, power, target)
    uses.spend(game, who, power)
    game.emit(PowerUsed(who=caster, name=power.name, spell=spell, targets=named))
    if spell and not _casts(game, command, power):
        return
    uses.start_recharge(game, who, power)
    if not power.helps:
        game.abilities.announce("attacks", who)
    spreads = power.area is not None or command.origin is not None
    use = Use(game, power.name, who, magic=spell, spreads=spreads, around=command.circumstances)
    delivery = Delivery(use, power, power.spell_level)
    if power.overruns:
        overrun.run_over(delivery, who, targets)
    else:
        delivery.upon(targets, command.origin)


def _check_aim(game: Game, command: UsePower, power: Power, target: str) -> None:
    """A ray can be shot at a guess. Anything else needs a target in sight, or a friend within touch."""
    who, campaign, around = command.who, game.campaign, command.circumstances
    if power.touch == "melee":
        assault.check_reach(game, who, target, None, around)
    if target == who or power.touch == "melee" or power.area:
        return
    feet = positions.feet_between(campaign, who, target) if around.distance is None else around.distance
    if power.range is not None and (feet or 0) > power.range:
        game.object_to(
            Refusal("out_of_reach", game.who(who), other=game.who(target), value=feet, limit=power.range)
        )
    own, other = positions.space(campaign, who), positions.space(campaign, target)
    if own and other and around.cover is None and wall_cover(campaign, own, other) == "total":
        game.object_to(Refusal("total_cover", game.who(who), other=game.who(target)))
    at_hand = game[who].side == game[target].side and not out_of_reach(campaign, who, target, None, UNSTATED)
    if unseen(game.numbers(target), by=game.numbers(who)) and not (power.touch or at_hand):
        game.object_to(Refusal("unseen_target", game.who(who), other=game.who(target)))


def _casts(game: Game, command: UsePower, power: Power) -> bool:
    """Everything that can spoil a spell, in the order that it comes up."""
    who, level = command.who, power.spell_level or 0
    could_act = game.numbers(who).can_act
    trials: dict[str, Breakdown] = {}
    if command.defensively:
        trials["defensive"] = stack([Term("base", 15), Term("spell_level", 2 * level)])
    elif power.cost not in ("free", "swift", "immediate") and (wounds := opportunity.provoke(game, who)):
        trials["wounded"] = stack([Term("base", 10), Term("wounded", wounds), Term("spell_level", level)])
    has = game.numbers(who).profile.has
    if "grappled" in has:
        trials["grappled"] = grapple.concentration_dc(game, who, level)
    if "entangled" in has:
        trials["entangled"] = stack([Term("base", 15), Term("spell_level", level)])
    felled = could_act and not game.numbers(who).can_act
    if felled or not all(
        saves.roll(game, who, "concentration", dc, purpose=why).success for why, dc in trials.items()
    ):
        game.emit(SpellLost(who=game.who(who), name=power.name))
        return False
    if "deafened" in has and "verbal" in power.components:
        asked = Question("verbal", game.who(who), D100, item=power.name, against=fixed(VERBAL_FAILURE + 1))
        d100 = rolls.dice(game, asked._replace(chance=1 - VERBAL_FAILURE / 100))
        if d100 <= VERBAL_FAILURE:
            game.emit(SpellLost(who=game.who(who), name=power.name, d100=d100))
            return False
    return True
