"""What happens to a creature as its turn starts: healing, bleeding, dying, confusion and panic."""

from typing import Literal

from limiar.model.dice import D100, Dice
from limiar.model.effects import Effect
from limiar.model.events import ActionTaken, ConfusionStruck, Reminded, Skipped
from limiar.model.payloads import Moment
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules.combat import attack, grapple, maneuvers
from limiar.rules.field import positions
from limiar.rules.game import rolls, uses
from limiar.rules.game.game import Game
from limiar.rules.health import damage, death, effects, healing, saves
from limiar.rules.health.mitigation import Harm
from limiar.rules.stats.creature_types import is_swarm
from limiar.rules.stats.numbers import Numbers

_CONFUSION: tuple[Literal["normal", "babbles", "hurts_itself", "attacks_nearest"], ...]
_CONFUSION = ("normal", "babbles", "hurts_itself", "attacks_nearest")


def is_fallen_foe(game: Game, who: str) -> bool:
    """Down, and no player's: there is nothing for the GM to decide on its turn."""
    return game[who].side != "party" and game[who].sheet.role != "pc" and not game.numbers(who).awake


def pass_round(game: Game, who: str) -> None:
    """One round of it, in a fight or out of one."""
    numbers = game.numbers(who)
    if numbers.hp <= 0 and numbers.creature.wounds and death.is_fatal(numbers):  # its sheet was changed
        death.die(game, who)
    if game[who].dead:
        return
    regenerate(game, who)
    uses.recharge(game, who)
    bled = False
    if game[who].effects:
        bled = damage.bleed(game, who)
        game.abilities.pass_time(who, 1)
    if is_fighting_on(game.numbers(who)):
        with effects.watching(game, who):
            game.emit(ActionTaken.unchecked(who=game.who(who), action="fight_on"))
            death.lose_hit_point(game, who)
            death.check_hit_points(game, who)
    if game.numbers(who).life == "dying":
        death.roll_to_stabilize(game, who, bled=bled, quiet=game.skips_fallen and is_fallen_foe(game, who))


def smoulders(effect: Effect) -> bool:
    """For some rounds it hurts as each turn starts, as an acid arrow does."""
    return bool(effect.rounds) and any(one.on == "turn_start" and one.damage for one in effect.triggers)


def is_fighting_on(numbers: Numbers) -> bool:
    """Ferocity keeps it up below 0, at a hit point a round."""
    return (
        numbers.hp < 0
        and "ferocity" in numbers.talents
        and not (numbers.creature.stable or numbers.creature.dead)
    )


def start(game: Game, who: str) -> None:
    """The abilities that its turn sets off: its own, and those of whoever is near."""
    if game[who].dead:
        return
    game.abilities.announce("turn_start", who, who)
    if game.fight.zones:
        game.abilities.start_turn(who)
    for other in game.fight.combatants:
        if "nearby" in game.numbers(other).profile.triggers:
            game.abilities.announce("nearby", other, who)
    if "still_holding" in game.numbers(who).profile.triggers:
        _announce_holds(game, who, "still_holding")
    if "swallowed" in game.numbers(who).profile.triggers:
        for prey, _ in effects.swallowed_by(game.campaign, who):
            game.abilities.announce("swallowed", who, prey)


def _announce_holds(game: Game, who: str, moment: Moment) -> None:
    for partner in grapple.partners(game[who]):
        if grapple.controls(game[who], partner):
            game.abilities.announce(moment, who, partner)


def finish(game: Game, who: str) -> None:
    """What it does as its turn ends, unless it was told otherwise."""
    maneuvers.keep_holds(game, who)
    if not game[who].dead:
        saves.shake_off(game, who)
    _announce_holds(game, who, "holding")
    numbers = game.numbers(who)
    if is_swarm(numbers.sheet) and numbers.can_act and not game.fight.combatants[who].swarmed:
        for weapon in [weapon for weapon in numbers.weapons if weapon.automatic][:1]:
            attack.swarm_over(game, who, weapon)


def regenerate(game: Game, who: str, rounds: int = 1) -> None:
    """Fast healing and regeneration, which cost no surge and climb no step."""
    creature = game[who]
    sheet = game.numbers(who).body
    if not (sheet.regeneration or sheet.fast_healing or creature.regeneration_stopped):
        return
    stopped = max(0, creature.regeneration_stopped - rounds)
    if creature.regeneration_stopped:
        game.update(who, regeneration_stopped=stopped)
    if stopped:
        game.emit(Reminded(who=creature.who, about="no_regeneration"))
    elif sheet.regeneration and (creature.wounds or creature.nonlethal):
        healing.restore(game, who, sheet.regeneration * rounds, by="regeneration")
    if sheet.fast_healing and (game[who].wounds or game[who].nonlethal):
        healing.restore(game, who, sheet.fast_healing * rounds, by="fast_healing")


def compel(game: Game, who: str) -> None:
    """What its conditions make of the turn that is starting."""
    numbers = game.numbers(who)
    has = numbers.profile.has
    if "fascinated" in has and numbers.awake:
        game.emit(Reminded(who=game.who(who), about="fascinated"))
    if not numbers.can_act or _loses_turn(game, who):
        return
    if "panicked" in has:
        _panic(game, who)
    elif "confused" in has:
        _confusion(game, who)
    for partner in grapple.partners(game[who]):
        if partner in game.fight.combatants[who].must_hold:
            game.emit(Reminded(who=game.who(who), about="keep_hold", other=game.who(partner)))
        elif "pinned" in has:
            game.emit(Reminded(who=game.who(who), about="break_free", other=game.who(partner)))
    if "blinded" in has:
        game.emit(Reminded(who=game.who(who), about="slippery"))


def _loses_turn(game: Game, who: str) -> bool:
    if not (chance := game.numbers(who).profile.highest("lost_turns")):
        return False
    asked = Question("amount", game.who(who), D100, quiet=not saves.is_players(game, who))
    if (d100 := game.roll(asked)) > chance:
        return False
    game.update_combatant(who, standard=False, move=False, swift=False)
    game.emit(Skipped.unchecked(refusal=Refusal("loses_turn", game.who(who), value=d100)))
    return True


def _panic(game: Game, who: str) -> None:
    fate = game.choose(Question("panic", game.who(who), options=(Option("flee"), Option("cornered"))))
    game.emit(ActionTaken.unchecked(who=game.who(who), action="flee" if fate.offer == "flee" else "cornered"))
    if fate.offer == "cornered":
        effects.put(game, who, "cowering", **effects.until_next_turn(game, who))


def _confusion(game: Game, who: str) -> None:
    attacker = game.fight.combatants[who].attacked_by
    game.update_combatant(who, attacked_by=None)
    if attacker and attacker in game.fight.combatants and not game[attacker].dead:
        game.update_combatant(who, raging_at=attacker)
        game.emit(
            ConfusionStruck.unchecked(who=game.who(who), result="retaliates", target=game.who(attacker))
        )
        return
    d4 = rolls.dice(game, Question("confusion", game.who(who), Dice(((1, 4),))))
    result, nearest = _CONFUSION[d4 - 1], None
    if result == "attacks_nearest":
        others = (other for other in positions.nearest_first(game.campaign, who) if not game[other].dead)
        nearest = next((o for o in others if positions.feet_between(game.campaign, who, o) is not None), None)
        game.update_combatant(who, raging_at=nearest or "")
    elif result != "normal":
        game.update_combatant(who, standard=False, move=False, swift=False, bewildered=True)
    game.emit(
        ConfusionStruck.unchecked(
            who=game.who(who), result=result, d4=d4, target=game.who(nearest) if nearest else None
        )
    )
    if result == "hurts_itself":
        dice = Dice(((1, 8),), game.numbers(who).modifier("str").total)
        amount = rolls.dice(
            game, Question("damage", game.who(who), dice, target=game.who(who), damage_type="physical")
        )
        damage.take(
            game,
            who,
            Harm(((amount, "physical"),), source=game[who].sheet.name, dice=str(dice), by_hand=True),
        )
