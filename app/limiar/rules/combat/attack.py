"""A single or a full attack, blow by blow."""

from collections.abc import Iterable, Iterator
from typing import Literal

from limiar.geometry.squares import distance, within_reach
from limiar.model.commands import UNSTATED, Attack
from limiar.model.events import Skipped
from limiar.model.fight import Combatant
from limiar.model.items import Weapon
from limiar.model.questions import Offer, Option, Question
from limiar.model.refusal import Refusal
from limiar.rules.combat import assault, opportunity, swallowing, sweeps
from limiar.rules.combat.blow import Strike
from limiar.rules.field import battlefield, positions
from limiar.rules.game import actions, hands
from limiar.rules.game.game import Game
from limiar.rules.stats import gear, reach, routines
from limiar.rules.stats.creature_types import is_swarm
from limiar.rules.stats.item_damage import is_destroyed
from limiar.rules.stats.offense import Blow, attack_line

_STOP, _SWITCH = Option("stop"), Option("switch")


def attack(game: Game, command: Attack) -> None:
    who = command.who
    pounce = assault.is_charge(command) and "pounce" in game.numbers(who).talents
    full = pounce or (command.full and not (command.charge or command.opportunity))
    before = game.fight.fighting(who)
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
        if not arrives:
            return
        p = game.numbers(who).profile
        if command.opportunity:
            _Blows(game, command, weapon, (Blow(weapon.id),)).strike()
        elif command.charge:
            _Blows(game, command, weapon, routines.charge(p, weapon.id, off_hand)).strike()
        elif not full:
            _single(game, command, weapon, before)
        elif not sweeps.whirls(game, command, weapon):
            _Blows(game, command, weapon, routines.full_attack(p, weapon.id, off_hand)).strike()
        if weapon.automatic:
            swarm_over(game, who, weapon, spared=command.target)


def _single(game: Game, command: Attack, weapon: Weapon, before: Combatant | None) -> None:
    manner = sweeps.manner(game, command, weapon, before)
    blow = _Blows(game, command, weapon, (Blow(weapon.id, standard=manner in (None, "vital")),))
    blow.strike()
    if blow.hit and manner in (None, "cleave"):
        sweeps.cleave(game, command.who, blow.target, weapon)


def swarm_over(game: Game, who: str, weapon: Weapon, spared: str | None = None) -> None:
    """A swarm's attack falls on everyone in its space, and a troop's on every foe in its reach."""
    spaces, numbers = positions.spaces(game.campaign), game.numbers(who)
    game.update_combatant(who, swarmed=True)
    for other in spaces if who in spaces else ():
        chosen = not reach.squares(numbers, weapon) or battlefield.opposed(game.campaign, who, other)
        near = battlefield.reaches(numbers, weapon, spaces[who], spaces[other])
        if (
            chosen
            and near
            and other not in (who, spared)
            and not (game[other].dead or is_swarm(game[other].sheet))
        ):
            Strike(game, who, other, numbers.attack(weapon.id), UNSTATED).resolve()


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
    if weapon.rake:
        game.object_to(Refusal("rake_only", who, name=weapon.name))
    swallowing.check_weapon(game, who.id, weapon)
    if not hands.has_ammunition(game, who.id, weapon):
        game.object_to(Refusal("out_of_ammunition", who, name=weapon.name))


class _Blows:
    """Between any two, the attacker may step or turn on another, and others may break in."""

    def __init__(self, game: Game, command: Attack, weapon: Weapon, blows: tuple[Blow, ...]) -> None:
        self.game, self.blows = game, blows
        self.who, self.target, self.around = command.who, command.target, command.circumstances
        self.could_act, self.life = game.numbers(self.who).can_act, game.numbers(self.target).life
        self.vouched = game.forced or assault.is_owed(game, command)  # for the reach to its first target
        self.mode: Literal["charge", "opportunity"] | None
        self.mode = "opportunity" if command.opportunity else "charge" if command.charge else None
        self.moving, self.hit = assault.answers_a_move(game, command), False
        # When, with what and whom it was last known to reach. Its approach has checked, unless it charged.
        self._reached = (None if command.charge else game.campaign, weapon.id, self.target)

    def strike(self) -> None:
        for n in range(len(self.blows)):
            verdict = self._blow(n, switching=False)
            while verdict == "switch":
                verdict = self._blow(n, switching=True)
            if verdict == "stop":
                return

    def _blow(self, n: int, *, switching: bool) -> Offer | None:
        game, who = self.game, self.who
        game.pause()
        weapon = self._weapon(n)
        if weapon and (verdict := self._aim(n, weapon, switching)) != "target":
            return verdict
        if weapon and (weapon.ranged or not weapon.threatens) and not switching:
            opportunity.provoke_by_attacking(game, who, self.target, weapon)
            game.pause()
            weapon = self._weapon(n)
        if weapon is None:
            return None
        ways_out: tuple[Option, ...] = (_STOP,) if n else ()
        if n and next(self._rivals(game.fight.combatants, weapon), None):
            ways_out = (_SWITCH, _STOP)
        blow = self.blows[n]
        twin = blow.twin and gear.shots_left(game[who].sheet, weapon) != 1
        line = attack_line(game.numbers(who).profile, blow if twin == blow.twin else blow._replace(twin=twin))
        strike = Strike(game, who, self.target, line, self.around, self.mode, moving=self.moving)
        strike.place, strike.before_blow = self._place(n), True
        struck = opportunity.strike(strike, ways_out)
        self.hit = struck.hit
        return struck.instead

    def _place(self, n: int) -> tuple[int, int] | None:
        return (n + 1, len(self.blows)) if len(self.blows) > 1 else None

    def _weapon(self, n: int) -> Weapon | None:
        """None once the attacker has lost it, or the means to use it."""
        game, numbers = self.game, self.game.numbers(self.who)
        weapon = gear.find_weapon(numbers.profile, self.blows[n].weapon)
        if weapon is None or (self.could_act and not numbers.can_act):
            return None
        if game.forced and not n:
            return weapon
        hampered = gear.is_held_weapon(weapon) and gear.needs_free_arms(numbers.profile, weapon)
        lost = weapon.place == "dropped" or is_destroyed(weapon) or (hampered and not game.forced)
        return None if lost or not hands.has_ammunition(game, self.who, weapon) else weapon

    def _rivals(self, others: Iterable[str], weapon: Weapon) -> Iterator[str]:
        """Those to whom this blow could go instead."""
        game, who, side = self.game, self.who, self.game[self.target].side
        spaces = positions.spaces(game.campaign)
        own = None if weapon.ranged else spaces.get(who)
        span = reach.squares(game.numbers(who), weapon, attacking=True)
        for other in others:
            if own and other in spaces and not within_reach(own, spaces[other], span):
                continue
            if (
                who != other != self.target
                and game.numbers(other).awake
                and (game[other].side == side or battlefield.opposed(game.campaign, who, other))
                and not battlefield.out_of_reach(game.campaign, who, other, weapon, UNSTATED)
                and not actions.compulsion(game, who, "attack", other)
            ):
                yield other

    def _obstacle(self, weapon: Weapon) -> Refusal | None:
        campaign, (then, used, aimed) = self.game.campaign, self._reached
        if self.vouched or (then is campaign and used == weapon.id and aimed == self.target):
            return None
        far = battlefield.out_of_reach(campaign, self.who, self.target, weapon, self.around)
        self._reached = (None if far else campaign, weapon.id, self.target)
        return far

    def _aim(self, n: int, weapon: Weapon, switching: bool) -> Offer:
        """Ask where the blow goes, if its target has dropped or is out of reach, or another is wanted."""
        game, who, target = self.game, self.who, self.target
        now = game.numbers(target)
        fell = now.life != self.life and not now.awake
        far = self._obstacle(weapon)
        if not (fell or far or switching):
            return "target"
        rivals = self._rivals(positions.nearest_first(game.campaign, who), weapon)
        options = [Option("target", other, who=game.who(other)) for other in rivals]
        if not (far or (fell and now.creature.dead)):
            options.append(Option("target", target, who=game.who(target)))
        if fell or far:
            options.insert(0, Option("stop" if fell or n + 1 == len(self.blows) else "skip"))
        asked = Question("next_target", game.who(who), options=tuple(options), target=game.who(target))
        asked = asked._replace(item=weapon.name, blow=self._place(n), before_blow=True)
        picked = game.choose(asked, even_alone=self._could_step_up(weapon))
        if picked.offer != "target":
            if far and not fell:
                game.emit(Skipped(refusal=far._replace(name=far.name or weapon.name)))
            return picked.offer
        if picked.id != target:  # what the GM said of the first does not hold for it
            self.around, self.vouched = self.around.but(flanking=None, cover=None, distance=None), False
        self.target, self.life = picked.id, game.numbers(picked.id).life
        return "target"

    def _could_step_up(self, weapon: Weapon) -> bool:
        """Whether its 5-foot step might bring a foe within reach."""
        game, who = self.game, self.who
        combatant, spaces = game.fight.fighting(who), positions.spaces(game.campaign)
        if len(self.blows) == 1 or combatant is None or combatant.moved or who not in spaces:
            return False
        farthest = reach.squares(game.numbers(who), weapon, attacking=True) + 1
        return any(
            distance(spaces[who], at) <= farthest and game.numbers(other).awake
            for other, at in spaces.items()
            if battlefield.opposed(game.campaign, who, other)
        )
