"""What a creature does with its turn. Every act goes through the rules, which may refuse it."""

from itertools import islice
from random import Random

from limiar.forecast import positioning
from limiar.forecast.attack_choice import Routine, routines
from limiar.forecast.setup import Behavior
from limiar.geometry.squares import FEET_A_SQUARE, distance
from limiar.model import commands as c
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.model.refusal import RefusedError
from limiar.rules.combat import grapple, routes
from limiar.rules.field import battlefield, positions
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats import reach, track

_TRIED_SQUARES = 4  # around a target, before it is given up as unreachable
_SERIOUS_STEP = 3


def attempt(game: Game, command: c.Command) -> bool:
    """A refused command changes nothing."""
    campaign, logged = game.campaign, len(game.events)
    try:
        execute(game, command)
    except RefusedError:
        game.campaign = campaign
        game.watched.clear()
        del game.events[logged:]
        return False
    return True


class Turn:
    def __init__(self, game: Game, who: str, behavior: Behavior, dice: Random) -> None:
        self.game, self.who, self.dice = game, who, dice
        self.careful = behavior.is_careful(game[who].side)

    def _try(self, command: c.Command) -> bool:
        return attempt(self.game, command)

    def _has(self, action: str) -> bool:
        return (
            bool(getattr(self.game.fight.combatants[self.who], action))
            and self.game.numbers(self.who).can_act
        )

    def play(self) -> None:
        game, who = self.game, self.who
        numbers = game.numbers(who)
        if (
            not numbers.can_act
            or numbers.profile.has & {"panicked", "swallowed"}
            or game[who].side == "neutral"
        ):
            return
        self._get_up_and_armed()
        if self.careful:
            self._look_after()
        if "pinned" in numbers.profile.has:
            for partner in grapple.partners(game[who])[:1]:
                self._try(c.TryManeuver(who=who, target=partner, maneuver="grapple"))
        elif self._has("standard") and not (self.careful and numbers.life == "disabled"):
            self._fight()
        # Whatever is left goes into the track.
        while game.numbers(who).track.lasting and any(map(self._has, ("swift", "move", "standard"))):
            if not self._try(c.Climb(who=who)):
                break

    def _get_up_and_armed(self) -> None:
        numbers, who = self.game.numbers(self.who), self.who
        if "prone" in numbers.profile.has:
            self._try(c.TakeAction(who=who, action="stand_up"))
        if not numbers.in_hand:
            for weapon in [
                weapon
                for weapon in numbers.sheet.weapons
                if weapon.place == "dropped" and not weapon.thrown_away
            ][:1]:
                self._try(c.TakeAction(who=who, action="pick_up", item=weapon.id))

    def _look_after(self) -> None:
        game, who = self.game, self.who
        numbers = game.numbers(who)
        if numbers.surges_left and 3 * numbers.hp <= numbers.max_hp.total and self._has("move"):
            self._try(c.SpendSurge(who=who, use="second_wind"))
        if numbers.track.lasting > _SERIOUS_STEP and not track.blocker(numbers.creature.effects):
            self._try(c.Climb(who=who, swifts=3))
        for ally in positions.spaces(game.campaign):
            patient = game.numbers(ally)
            if patient.awake or patient.life == "dead" or patient.creature.side != numbers.creature.side:
                continue
            wakes = patient.surges_left and patient.hp + patient.surge_value.total > 0
            if (
                (wakes or patient.life == "dying")
                and self._has("standard")
                and self._come_up(ally, None, last_action=False)
            ):
                self._try(
                    c.FirstAid(who=who, target=ally, goal="surge" if patient.surges_left else "stabilize")
                )

    def _targets(self) -> list[str]:
        """Foes on their feet: those in reach by how hurt they are, then the rest by distance."""
        game, spaces = self.game, positions.spaces(self.game.campaign)
        own, compelled = spaces[self.who], game.fight.combatants[self.who].raging_at
        if compelled and compelled in spaces:
            return [compelled]
        numbers = game.numbers(self.who)
        arm = max((reach.squares(numbers, weapon) for weapon in reach.melee_weapons(numbers)), default=0)
        ranked = []
        for other, space in spaces.items():
            if battlefield.opposed(game.campaign, self.who, other) and (foe := game.numbers(other)).awake:
                ranked.append((max(distance(own, space), arm), foe.hp, self.dice.random(), other))
        return [entry[-1] for entry in sorted(ranked)]

    def _fight(self) -> None:
        game, who = self.game, self.who
        targets, hidden = self._targets(), list[tuple[str, Routine]]()
        for target in targets[:2]:
            numbers = game.numbers(who)
            ways = [
                way
                for way in routines(numbers, game.numbers(target), full=True)
                if way.worth and hands.has_ammunition(game, who, way.weapon)
            ]
            melee = next((way for way in ways if not way.weapon.ranged), None)
            shot = next((way for way in ways if way.weapon.ranged), None)
            if shot and (melee is None or shot.worth > melee.worth):
                clear = self._get_clear(targets)
                if (clear or melee is None) and self._strike(target, shot):
                    return
            if melee and self._engage(target, melee):
                return
            if shot and (self.careful or melee is None) and self._strike(target, shot):
                return
            if shot and (melee is None or shot.worth > melee.worth):
                hidden.append((target, shot))
        for target, shot in hidden:
            if self._has("move") and self._come_in_sight(target) and self._strike(target, shot):
                return
        for target in targets[:2]:
            if self._has("standard") and self._come_up(target, None, last_action=True):
                return

    def _get_clear(self, foes: list[str]) -> bool:
        """Whether it can shoot without provoking, after a 5-foot step if need be."""
        game, who = self.game, self.who
        if not positioning.is_threatened(game, positions.spaces(game.campaign)[who], foes):
            return True
        return self._may_step() and self._step(positioning.steps_to_safety(game, who, foes))

    def _strike(self, target: str, way: Routine) -> bool:
        """A full attack if it can make one, or else the best single attack of that kind."""
        game, who = self.game, self.who
        if not self._has("standard"):
            return True
        single = next(
            w
            for w in routines(game.numbers(who), game.numbers(target), full=False)
            if w.weapon.ranged == way.weapon.ranged
        )
        for full, chosen in ((True, way), (False, single)):
            if not full or (self._has("move") and way.worth > single.worth):
                attack = c.Attack(
                    who=who,
                    target=target,
                    weapon=chosen.weapon.id,
                    full=full,
                    off_hand=chosen.off_hand,
                    power_attack=chosen.power_attack,
                )
                if self._try(attack):
                    return True
        return False

    def _engage(self, target: str, way: Routine) -> bool:
        game, who, weapon = self.game, self.who, way.weapon
        spaces, numbers = positions.spaces(game.campaign), game.numbers(who)
        own, other = spaces[who], spaces[target]
        if positioning.in_reach(game, who, weapon, own, other):
            if self._may_step():
                self._step(positioning.steps_to_flank(game, who, target, weapon))
            if self._strike(target, way):
                return True
        far = (distance(own, other) - reach.squares(numbers, weapon)) * FEET_A_SQUARE
        speed = routes.pace(game.campaign, who)
        if far > (speed if self.careful else FEET_A_SQUARE) and far <= 2 * speed and self._has("move"):
            single = next(
                w for w in routines(numbers, game.numbers(target), full=False) if not w.weapon.ranged
            )
            if self._try(
                c.Attack(
                    who=who,
                    target=target,
                    weapon=single.weapon.id,
                    charge=True,
                    power_attack=single.power_attack,
                )
            ):
                return True
        return far <= speed and self._come_up(target, weapon, last_action=False) and self._strike(target, way)

    def _may_step(self) -> bool:
        return self.game.fight.combatants[self.who].moved is None

    def _step(self, squares: list[Square]) -> bool:
        """A 5-foot step to any of them."""
        self.dice.shuffle(squares)
        for square in squares:
            route = routes.plan(self.game.campaign, self.who, (square,))
            if route.gait == "step" and not route.refusal:
                return self._try(c.Move(who=self.who, waypoints=(square,)))
        return False

    def _come_in_sight(self, target: str) -> bool:
        """A shooter walks only as far as it takes to have a line past the walls."""
        game, who = self.game, self.who
        spaces = positions.spaces(game.campaign)
        if battlefield.wall_cover(game.campaign, spaces[who], spaces[target]) != "total":
            return False
        squares = routes.pace(game.campaign, who) // FEET_A_SQUARE
        for station in islice(
            positioning.attack_squares(game, who, target, None, within=None, dice=self.dice), 1
        ):
            for stride in routes.plan(game.campaign, who, (station,)).strides:
                spot = spaces[who]._replace(x=stride.spot[0], y=stride.spot[1])
                if (
                    stride.cost <= squares
                    and battlefield.wall_cover(game.campaign, spot, spaces[target]) != "total"
                    and self._try(c.Move(who=who, waypoints=(stride.spot,)))
                ):
                    return True
        return False

    def _come_up(self, target: str, weapon: Weapon | None, *, last_action: bool) -> bool:
        """Move next to the target, keeping the standard action; or, with `last_action`, as near as it can."""
        game, who = self.game, self.who
        spaces = positions.spaces(game.campaign)
        if weapon is None and positioning.in_reach(game, who, None, spaces[who], spaces[target]):
            return True
        squares = routes.pace(game.campaign, who) // FEET_A_SQUARE * (self._has("move") + last_action)
        within = None if last_action else max(1, squares)
        attack_squares = positioning.attack_squares(game, who, target, weapon, within=within, dice=self.dice)
        for station in islice(attack_squares, _TRIED_SQUARES):
            route = routes.plan(game.campaign, who, (station,))
            if route.refusal and route.refusal.reason != "too_far":
                continue
            if not last_action:
                if (
                    route.refusal
                    or route.move_actions > self._has("move")
                    or (self.careful and len(route.provokes) > 1)
                ):
                    continue
                return self._try(c.Move(who=who, waypoints=(station,)))
            stops = [stride.spot for stride in route.strides if stride.cost <= squares]
            if any(self._try(c.Move(who=who, waypoints=(stop,))) for stop in stops[:-_TRIED_SQUARES:-1]):
                return True
        return False
