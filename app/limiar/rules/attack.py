"""A single or a full attack, blow by blow."""

from typing import Literal

from limiar.model.commands import UNSTATED, Attack
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules import assault, battlefield, gear, hands, maneuvers, opportunity, positions, routines
from limiar.rules.blow import Strike
from limiar.rules.game import Game
from limiar.rules.offense import Blow, attack_line
from limiar.rules.wear import is_destroyed

_MOST_NEXT_TARGETS = 3


def attack(game: Game, command: Attack) -> None:
    who = command.who
    full = command.full and not (command.charge or command.opportunity)
    assault.pay(game, command, "full_round" if full else "standard")
    usual = game.numbers(who).full_attack_weapon if full and not command.weapon else None
    weapon = hands.wield(game, who, command.weapon or (usual.id if usual else None), moving=command.charge)
    off_hand = None
    if full and command.off_hand not in (None, weapon.id):
        off_hand = _take_in_off_hand(game, who, weapon, command.off_hand)
    _check_weapon(game, command, weapon, full)
    if assault.is_owed(game, command) and command.circumstances.cover is None:
        command = command.but(circumstances=command.circumstances.but(cover=False))
    with assault.approach(game, command, weapon) as arrives:
        if arrives:
            p = game.numbers(who).profile
            _strike_all(
                game, command, routines.full_attack(p, weapon.id, off_hand) if full else (Blow(weapon.id),)
            )


def _take_in_off_hand(game: Game, who: str, main: Weapon, item_id: str | None) -> str:
    second = game[who].sheet.item(item_id)
    if (
        second is None
        or second.kind != "weapon"
        or second not in routines.second_weapons(game.numbers(who).profile, main)
    ):
        game.refuse(Refusal("no_weapon", game.who(who)))
    if "grappled" in game.numbers(who).profile.has:
        game.object_to(Refusal("two_handed_in_grapple", game.who(who), name=second.name))
    if second.grip != "off":
        game.update_item(who, second.but(grip="off", place="stowed"))
    return hands.wield(game, who, item_id).id


def _check_weapon(game: Game, command: Attack, weapon: Weapon, full: bool) -> None:
    who = game.who(command.who)
    if weapon.ranged and (command.charge or command.opportunity):
        game.object_to(Refusal("melee_only", who, name=weapon.name))
    if weapon.natural == "secondary" and not full and weapon not in game.numbers(who.id).weapons:
        game.object_to(Refusal("secondary_alone", who, name=weapon.name))
    if not hands.has_ammunition(game, who.id, weapon):
        game.object_to(Refusal("out_of_ammunition", who, name=weapon.name))


def _strike_all(game: Game, command: Attack, blows: tuple[Blow, ...]) -> None:
    who, target = command.who, command.target
    could_act, life = game.numbers(who).can_act, game.numbers(target).life
    mode: Literal["charge", "opportunity"] | None
    mode = "opportunity" if command.opportunity else "charge" if command.charge else None
    for n, blow in enumerate(blows):
        game.pause()
        weapon = gear.find_weapon(game.numbers(who).profile, blow.weapon)
        if weapon is None or (n and not _still_usable(game, who, weapon)):
            continue
        if n and game.numbers(target).life != life and not game.numbers(target).awake:
            picked = _next_target(game, who, target, weapon)
            if picked is None:
                return
            target, life = picked, game.numbers(picked).life
        # Off the grid a shot provokes nobody that Limiar knows of, and saying so each time would be noise.
        if weapon.ranged and positions.space(game.campaign, who):
            opportunity.provoke(game, who)
        if could_act and not game.numbers(who).can_act:
            return
        line = attack_line(game.numbers(who).profile, blow)
        place = (n + 1, len(blows)) if len(blows) > 1 else None
        struck = Strike(game, who, target, line, command.circumstances, mode).resolve(place)
        if struck.stopped:
            return
        hands.use_ammunition(game, who, weapon)
        if struck.hit:
            maneuvers.riders(game, who, target, weapon, command.circumstances)
        if struck.provokes:
            opportunity.provoke(game, who if struck.provokes == "attacker" else target)


def _still_usable(game: Game, who: str, weapon: Weapon) -> bool:
    return weapon.place != "dropped" and not is_destroyed(weapon) and hands.has_ammunition(game, who, weapon)


def _next_target(game: Game, who: str, fallen: str, weapon: Weapon) -> str | None:
    """Its target has dropped with blows still to come."""
    rivals = [
        other
        for other in positions.nearest_first(game.campaign, who)
        if game[other].side == game[fallen].side
        and game.numbers(other).awake
        and not battlefield.out_of_reach(game.campaign, who, other, weapon, UNSTATED)
    ][:_MOST_NEXT_TARGETS]
    if not game[fallen].dead:
        rivals.append(fallen)
    options = (Option("stop"), *(Option("target", other, who=game.who(other)) for other in rivals))
    return (
        game.choose(Question("next_target", game.who(who), options=options, target=game.who(fallen))).id
        or None
    )
