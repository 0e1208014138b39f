"""What can keep a spell from being cast, or spoil it."""

from typing import Literal

from limiar.model.base import Text
from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import UsePower
from limiar.model.dice import D100
from limiar.model.events import Skipped, SpellLost
from limiar.model.items import Armor, Shield
from limiar.model.powers import Component, Power
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.combat import grapple, opportunity
from limiar.rules.field import battlefield, positions
from limiar.rules.field.board import zones
from limiar.rules.field.sight import CONCEALMENT
from limiar.rules.game import feats, rolls
from limiar.rules.game.game import Game
from limiar.rules.health import saves
from limiar.rules.stats import gear, scaling
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.stacking import fixed, stack

VERBAL_FAILURE = 20
_DROPPED = {"silent": "verbal", "still": "somatic"}
_DISRUPTION = 4


def components(power: Power) -> tuple[Component, ...]:
    dropped = [_DROPPED.get(feat) for feat in power.metamagic]
    return () if power.casting == "innate" else tuple(one for one in power.components if one not in dropped)


def spell_failure(numbers: Numbers, power: Power) -> int:
    """The chance in 100 that its armor and shield spoil this spell."""
    if not (power.arcane and "somatic" in components(power)):
        return 0
    worn: list[Armor | Shield] = [*gear.worn_armor(numbers.profile), *gear.strapped_shields(numbers.profile)]
    if "armored_casting" in numbers.talents:
        worn = [item for item in worn if item.kind == "armor" and item.slows]
    return min(100, sum(item.spell_failure for item in worn))


def check(game: Game, who: str, power: Power) -> None:
    caster, needs = game.who(who), components(power)
    if "pinned" in game.numbers(who).profile.has and set(needs) - {"verbal"}:
        game.object_to(Refusal("pinned_components", caster, name=power.name))
    if "spellless" in game.numbers(who).talents:
        game.object_to(Refusal("cannot_cast", caster, name=power.name))
    if "verbal" in needs and any(zone.silent and who in zone.inside for zone in zones(game.campaign)):
        game.object_to(Refusal("silenced", caster, name=power.name))
    holders = [hold.partner for hold in game[who].records(*GRAPPLES) if hold.partner and not hold.in_control]
    if "verbal" in needs and any("strangle" in game.numbers(holder).talents for holder in holders):
        game.object_to(Refusal("strangled", caster, name=power.name))
    if power.lengthy and game.fight.fighting(who):
        game.object_to(Refusal("takes_too_long", caster, name=power.name))


def blinks_out(game: Game, who: str, name: Text, chance: int) -> bool:
    """Whether a spell meets nothing, or comes from nowhere, as a creature flickers between planes."""
    d100 = game.roll(Question("amount", game.who(who), D100, item=name))
    if d100 <= chance:
        game.emit(Skipped(refusal=Refusal("blinked", game.who(who), name=name, value=d100)))
    return d100 <= chance


def casts(game: Game, command: UsePower, power: Power, level: int) -> bool:
    """Everything that can spoil a spell, in the order that it comes up."""
    who = command.who
    could_act = game.numbers(who).can_act
    trials: dict[str, Breakdown] = {}
    if command.defensively:
        trials["defensive"] = stack(
            [Term("base", 15), Term("spell_level", 2 * level), *_disruption(game, who)]
        )
    elif power.cost not in ("free", "swift", "immediate") and (wounds := opportunity.provoke(game, who)):
        trials["wounded"] = stack([Term("base", 10), Term("wounded", wounds), Term("spell_level", level)])
    numbers = game.numbers(who)
    has, sheet = numbers.profile.has, numbers.sheet
    if "grappled" in has:
        trials["grappled"] = grapple.concentration_dc(game, who, level)
    if "entangled" in has:
        trials["entangled"] = stack([Term("base", 15), Term("spell_level", level)])
    ability = power.ability or sheet.casting_ability
    own = (
        Term("caster_level", scaling.caster_level(power, numbers.profile) - sheet.caster_level),
        Term(ability, numbers.modifier(ability).total - numbers.modifier(sheet.casting_ability).total),
    )
    practice = numbers.profile.only_when("concentration", "casting_defensively")
    if (could_act and not numbers.can_act) or not all(
        saves.roll(
            game,
            who,
            "concentration",
            dc,
            *own,
            *(practice if why in ("defensive", "grappled") else ()),
            purpose=why,
        ).success
        for why, dc in trials.items()
    ):
        game.emit(SpellLost(who=game.who(who), name=power.name))
        return False
    outward = power.range != 0 and not power.touch  # a touch has the miss chance of its attack
    if outward and "blinking" in numbers.talents and blinks_out(game, who, power.name, CONCEALMENT):
        return False
    deaf = VERBAL_FAILURE * ("deafened" in has and "verbal" in components(power))
    return _escapes(game, who, power, deaf, "deafness") and _escapes(
        game, who, power, _trained(game, who, spell_failure(numbers, power)), "armor"
    )


def _disruption(game: Game, who: str) -> list[Term]:
    """Off the grid, nobody is known to threaten it."""
    campaign, own = game.campaign, positions.space(game.campaign, who)
    for other in positions.spaces(campaign):
        hinders = "disruptive" in game.numbers(other).talents and battlefield.opposed(campaign, who, other)
        if hinders and own and battlefield.threatening(campaign, other, own):
            feats.log(game, other, "disruptive", who)
            return [Term("circumstance", _DISRUPTION)]
    return []


def _trained(game: Game, who: str, chance: int) -> int:
    """What is left of armor's spell failure, after any training that it has a swift action for."""
    change, combatant = (
        stack(game.numbers(who).profile.terms("spell_failure")).total,
        game.fight.fighting(who),
    )
    if not (chance and change) or (combatant and not combatant.swift):
        return chance
    game.update_combatant(who, swift=False)
    return max(0, min(100, chance + change))


def _escapes(game: Game, who: str, power: Power, chance: int, to: Literal["deafness", "armor"]) -> bool:
    if not chance:
        return True
    asked = Question("verbal" if to == "deafness" else "spell_failure", game.who(who), D100, item=power.name)
    d100 = rolls.dice(game, asked._replace(against=fixed(chance + 1), chance=1 - chance / 100))
    if d100 <= chance:
        game.emit(SpellLost(who=game.who(who), name=power.name, d100=d100, to=to))
    return d100 > chance
