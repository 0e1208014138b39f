"""Using a spell or an ability: its cost, its daily uses, and what can spoil it."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import UNSTATED, UsePower
from limiar.model.dice import D100
from limiar.model.events import PowerUsed, SpellLost
from limiar.model.powers import Power
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.combat import assault, grapple, opportunity
from limiar.rules.field import positions
from limiar.rules.field.battlefield import out_of_reach, wall_cover
from limiar.rules.field.situation import unseen
from limiar.rules.game import actions, rolls
from limiar.rules.game.game import Game
from limiar.rules.health import saves
from limiar.rules.powers.delivery import Delivery
from limiar.rules.stats.stacking import fixed, stack

VERBAL_FAILURE = 20


def use_power(game: Game, command: UsePower) -> None:
    who, power = command.who, command.power
    caster, spell = game.who(who), power.spell_level is not None
    targets = tuple(game.who(target) for target in command.targets)
    actions.spend(game, who, power.cost, "cast" if spell else "other")
    if spell and "pinned" in game.numbers(who).profile.has and set(power.components) - {"verbal"}:
        game.object_to(Refusal("pinned_components", caster, name=power.name))
    if power.touch == "melee":
        for target in command.targets:
            assault.check_reach(game, who, target, None, command.circumstances)
    elif not power.area and (spell or power.cost != "free"):  # a free ability rides on a blow already struck
        for target in command.targets:
            _check_aim(game, command, target)
    _use_up(game, who, power)
    game.emit(PowerUsed(who=caster, name=power.name, spell=spell, targets=targets))
    if not spell or _casts(game, command, power.spell_level or 0):
        Delivery(game, power, who, around=command.circumstances).upon(command.targets, command.origin)


def _check_aim(game: Game, command: UsePower, target: str) -> None:
    """A ray can be shot at a guess. Anything else needs a target in sight, or a friend within touch."""
    who, campaign = command.who, game.campaign
    if target == who:
        return
    own, other = positions.space(campaign, who), positions.space(campaign, target)
    if own and other and command.circumstances.cover is None and wall_cover(campaign, own, other) == "total":
        game.object_to(Refusal("total_cover", game.who(who), other=game.who(target)))
    at_hand = game[who].side == game[target].side and not out_of_reach(campaign, who, target, None, UNSTATED)
    if unseen(game.numbers(target), by=game.numbers(who)) and not (command.power.touch or at_hand):
        game.object_to(Refusal("unseen_target", game.who(who), other=game.who(target)))


def _use_up(game: Game, who: str, power: Power) -> None:
    sheet = game[who].sheet
    if power.daily_uses and power in sheet.powers:
        if power.used >= power.daily_uses:
            game.object_to(Refusal("no_uses_left", game.who(who), name=power.name))
        at, spent = sheet.powers.index(power), power.but(used=min(power.daily_uses, power.used + 1))
        game.update(who, sheet=sheet.but(powers=(*sheet.powers[:at], spent, *sheet.powers[at + 1 :])))
    elif (level := power.spell_level) is not None and level < len(sheet.spell_slots):
        slots = list(sheet.spell_slots)
        if slots[level].daily:
            if slots[level].used >= slots[level].daily:
                game.object_to(Refusal("no_uses_left", game.who(who), name=power.name))
            slots[level] = slots[level].but(used=min(slots[level].daily, slots[level].used + 1))
            game.update(who, sheet=sheet.but(spell_slots=tuple(slots)))


def _casts(game: Game, command: UsePower, level: int) -> bool:
    """Everything that can spoil a spell, in the order that it comes up."""
    who, power = command.who, command.power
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
