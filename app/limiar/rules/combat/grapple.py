"""Inside a grapple: who is in control, what a won check does, and moving while held."""

from typing import Literal

from limiar.geometry.squares import half
from limiar.model.breakdown import Breakdown, Term
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.events import ActionTaken, ManeuverWorked
from limiar.model.payloads import EffectSpec
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost, GrappleGoal
from limiar.rules.combat import swallowing
from limiar.rules.combat.blow import roll_damage
from limiar.rules.game.game import Contact, Game
from limiar.rules.health import damage, death, effect_commands, effects, saves
from limiar.rules.stats import gear, load, reach
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import grabs
from limiar.rules.stats.stacking import stack

_IN_CONTROL: tuple[GrappleGoal, ...] = ("hold", "pin", "hurt", "drag")
_HELD: tuple[GrappleGoal, ...] = ("escape", "reverse")


def partners(creature: Creature) -> list[str]:
    held: list[str] = []
    for effect in creature.effects:
        if effect.partner and effect.what in GRAPPLES and effect.partner not in held:
            held.append(effect.partner)
    return held


def controls(creature: Creature, partner: str) -> bool:
    return any(effect.in_control for effect in effects.holds(creature, partner))


def goals(campaign: Campaign, who: str, partner: str) -> tuple[GrappleGoal, ...]:
    """What its check against that partner can be for, the usual one first."""
    numbers, combatant = Numbers.of(campaign, who), campaign.fight.fighting(who)
    if not controls(numbers.creature, partner):
        return _HELD
    in_mouth = combatant is None or partner in combatant.must_hold or "fast_swallow" in numbers.talents
    if in_mouth and swallowing.can_swallow(numbers, Numbers.of(campaign, partner)):
        return ("swallow", *_IN_CONTROL)
    return _IN_CONTROL


def cost_of(numbers: Numbers, goal: GrappleGoal) -> Cost:
    if goal == "swallow" and "fast_swallow" in numbers.talents:
        return "free"
    return "move" if goal in _IN_CONTROL and "greater_grapple" in numbers.talents else "standard"


def must_hold(campaign: Campaign, who: str) -> tuple[str, ...]:
    """Those whom it keeps only with a check each turn. One that has attached itself needs none."""
    creatures = campaign.creatures
    if not (held := partners(creatures[who])):
        return ()
    return tuple(
        other
        for other in held
        if controls(creatures[who], other)
        and any(effect.what != "clung_to" for effect in effects.holds(creatures[other], who))
    )


def release(game: Game, who: str, partner: str) -> None:
    for effect in effects.holds(game[who], partner):
        effects.end(game, who, effect.id)


def let_go(game: Game, who: str, partner: str) -> None:
    if controls(game[who], partner):
        game.emit(ActionTaken(who=game.who(who), action="let_go", target=game.who(partner)))
        release(game, who, partner)


def check_load(game: Game, who: str) -> None:
    """It moves only if it can carry its grapplers without reaching its maximum load."""
    if game.numbers(who).profile.has.isdisjoint((*GRAPPLES, "swallowed")):
        return
    if game[who].records("swallowed") or any(not effect.partner for effect in game[who].records(*GRAPPLES)):
        game.object_to(Refusal("held_fast", game.who(who)))
    held_by = partners(game[who])
    pounds = load.carried(game[who].sheet) + sum(load.total_weight(game[other].sheet) for other in held_by)
    most = load.maximum_load(game.numbers(who).profile)
    if held_by and pounds >= most:
        other = game.who(held_by[0])
        game.object_to(
            Refusal("cannot_carry", game.who(who), other=other, value=int(pounds), limit=int(most))
        )


def concentration_dc(game: Game, who: str, spell_level: int) -> Breakdown:
    bonuses = (game.numbers(other).maneuver("grapple") for other in partners(game[who]))
    # A spell's grip is known by the DC to break free of it, which is 10 + its Maneuver.
    spells = [hold.dc - 10 for hold in game[who].records("grappled") if hold.escapable and hold.dc]
    grip = max([*(bonus.total for bonus in bonuses if bonus), *spells], default=0)
    return stack([Term("base", 10), Term("grappler", grip), Term("spell_level", spell_level)])


def slips_out(game: Game, who: str, target: str) -> bool | None:
    """An Escape Artist check, where that is the better way out; otherwise None."""
    numbers, dc = game.numbers(who), game.numbers(target).discipline("grapple")
    wrestling = numbers.attempt("grapple", breaking=True)
    if wrestling and wrestling.total >= numbers.skill("escape_artist").total:
        return None
    return saves.roll(game, who, "escape_artist", dc, purpose="escape", target=game.who(target)).success


def achieve(game: Game, who: str, target: str, result: GrappleGoal | Literal["lost_hold"]) -> None:
    numbers = game.numbers(who)
    feet = half(numbers.speed().total) if result == "drag" else None
    game.emit(ManeuverWorked(who=game.who(who), target=game.who(target), result=result, feet=feet))
    if feet and (combatant := game.fight.fighting(who)):
        game.update_combatant(who, feet_left=combatant.feet_left + feet)
    if result in ("escape", "lost_hold"):
        release(game, who, target)
    elif result == "reverse":
        effects.forget_holds(game, who, target)
        effects.put(game, who, "grappled", logged=False, partner=target, in_control=True)
        effects.put(game, target, "grappled", logged=False, partner=who)
    elif result == "pin" and all(effect.what != "pinned" for effect in effects.holds(game[target], who)):
        effect_commands.inflict(game, target, EffectSpec(what="pinned", partner=who))
    waits = death.postpone(game, target)
    if result == "swallow" or result in _IN_CONTROL:
        _squeeze(game, who, target, hurts=result == "hurt")
    if result == "swallow" and effects.holds(game[who], target):
        swallowing.swallow(game, who, target)
    if waits:
        death.resume(game, target)


def _squeeze(game: Game, who: str, target: str, *, hurts: bool) -> None:
    """Whatever grabbed its prey wounds it at each check won. Other weapons do so only on purpose."""
    if any(e.ends_on == "release" and e.origin and e.origin.user == who for e in game[target].effects):
        return  # it has been moved to another grip, which does its own harm
    numbers = game.numbers(who)
    grab = grabs(numbers.profile)
    small = [weapon for weapon in reach.melee_weapons(numbers) if gear.grip(weapon) != "both"]
    gripping = [w for w in numbers.sheet.weapons if grab and w.id in grab.weapons] or small
    if gripping and (hurts or grab):
        line = numbers.blow(gripping[0].id)
        if (harm := roll_damage(game, who, target, line)).total and damage.take(game, target, harm):
            game.abilities.announce("wound", who, target, Contact(line.weapon))
    game.abilities.announce("hold", who, target)
