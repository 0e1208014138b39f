"""A single or a full attack: its cost, its options and its blows."""

from limiar.model.commands import Attack
from limiar.model.events import Drew
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules import actions, effects, gear, positions, routines
from limiar.rules.blow import Strike
from limiar.rules.game import Game
from limiar.rules.offense import Blow, attack_line
from limiar.rules.profile import is_destroyed

_MOST_NEXT_TARGETS = 4


def attack(game: Game, command: Attack) -> None:
    who = command.who
    if who == game[command.target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    actions.spend(game, who, "full_round" if command.full else "standard")
    usual = game.numbers(who).full_attack_weapon if command.full else None
    weapon = wield(game, who, command.weapon or (usual and usual.id))
    off_hand = wield(game, who, command.off_hand).id if command.full and command.off_hand else None
    standing = game[who].effects
    if command.power_attack and not weapon.ranged:
        effects.take_stance(game, who, "power_attack")
    if command.defensively:
        effects.take_stance(game, who, "fighting_defensively")
    stances = game[who].effects[len(standing) :]
    p = game.numbers(who).profile
    _strike_all(
        game, command, routines.full_attack(p, weapon.id, off_hand) if command.full else (Blow(weapon.id),)
    )
    if game.fighting(who) is None:
        effects.discard(game, who, *stances)  # no next turn will come to end them


def wield(game: Game, who: str, weapon_id: str | None) -> Weapon:
    """The weapon, drawn if it was put away."""
    numbers = game.numbers(who)
    weapon = gear.find_weapon(numbers.profile, weapon_id) if weapon_id else next(iter(numbers.weapons), None)
    if weapon is None:
        game.refuse(Refusal("no_weapon", game.who(who)))
    if weapon.place == "dropped" or is_destroyed(weapon):
        game.object_to(Refusal("weapon_unusable", game.who(who), name=weapon.name))
    if gear.is_held_weapon(weapon):
        if "grappled" in numbers.profile.has and gear.grip(weapon) == "both":
            game.object_to(Refusal("two_handed_in_grapple", game.who(who), name=weapon.name))
        if weapon not in numbers.in_hand:
            game.update(who, sheet=gear.readied(numbers.sheet, weapon))
            game.emit(Drew(who=game.who(who), item=weapon.name))
    return weapon


def _strike_all(game: Game, command: Attack, blows: tuple[Blow, ...]) -> None:
    who, target = command.who, command.target
    could_act, was_up = game.numbers(who).can_act, game.numbers(target).awake
    for n, blow in enumerate(blows):
        game.pause()
        attacker = game.numbers(who)
        if could_act and not attacker.can_act:
            return
        if n and was_up and not game.numbers(target).awake:
            picked = _next_target(game, who, target)
            if picked is None:
                return
            target, was_up = picked, game.numbers(picked).awake
        if gear.find_weapon(attacker.profile, blow.weapon) is None:
            continue
        line = attack_line(attacker.profile, blow)
        if not Strike(game, who, target, line, command.circumstances).resolve(may_stop=n > 0):
            return


def _next_target(game: Game, who: str, fallen: str) -> str | None:
    """Its target has dropped with blows still to come."""
    rivals = [
        other
        for other in positions.nearest_first(game.campaign, who)
        if game[other].side == game[fallen].side and game.numbers(other).awake
    ][:_MOST_NEXT_TARGETS]
    if not game[fallen].dead:
        rivals.append(fallen)
    options = (Option("stop"), *(Option("target", other, who=game.who(other)) for other in rivals))
    return (
        game.choose(Question("next_target", game.who(who), options=options, target=game.who(fallen))).id
        or None
    )
