"""What a creature does with its turn. Every act goes through the rules, which may refuse it."""

from contextlib import suppress
from itertools import islice
from random import Random

from limiar.forecast import positioning, worth
from limiar.forecast.attack_choice import Routine
from limiar.forecast.power_choice import Plan, Planner
from limiar.forecast.setup import Behavior
from limiar.geometry.squares import FEET_A_SQUARE, distance
from limiar.model import commands as c
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.model.refusal import RefusedError
from limiar.rules.combat import grapple, routes, swallowing
from limiar.rules.field import battlefield, positions
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats import reach, track
from limiar.rules.stats.numbers import Numbers

_TRIED_SQUARES = 4  # around a target, before it is given up as unreachable
_SERIOUS_STEP = 3
_NEAR_DEATH = 3  # hit points


def attempt(game: Game, command: c.Command) -> bool:
    """A refused command changes nothing."""
    campaign, logged = game.campaign, len(game.events)
    try:
        execute(game, command)
    except RefusedError:
        game.campaign = campaign
        game.watched.clear()
        game.unsummoned.clear()
        game.reprieved.clear()
        del game.events[logged:]
        return False
    return True


class _GoneError(Exception):
    """It has left the fight in its own turn, as a summoned creature does when it is slain."""


class Turn:
    def __init__(self, appraiser: worth.Appraiser, who: str, behavior: Behavior, dice: Random) -> None:
        game = self.game = appraiser.game
        self.appraiser, self.who, self.dice = appraiser, who, dice
        self.played: list[c.Command] = []
        self.careful = behavior.is_careful(game[who].side)

    def _try(self, command: c.Command) -> bool:
        if not attempt(self.game, command):
            return False
        self.played.append(command)
        if self.game.fight.active != self.who:
            raise _GoneError
        return True

    def _has(self, action: str) -> bool:
        game, who = self.game, self.who
        return bool(getattr(game.fight.combatants[who], action)) and game.numbers(who).can_act

    def play(self) -> None:
        with suppress(_GoneError):
            self._play()

    def _play(self) -> None:
        game, who = self.game, self.who
        numbers = game.numbers(who)
        if not numbers.can_act or "panicked" in numbers.profile.has or game[who].side == "neutral":
            return
        if holder := battlefield.swallower(game.campaign, who):
            self._cut_out(holder)
            return
        self._get_up_and_armed()
        if self.careful:
            self._look_after()
        if numbers.sheet.features or numbers.powers:
            self._prepare()
        if self._has("standard") and not (self.careful and numbers.life == "disabled"):
            self._act()
        # Whatever is left goes into the track.
        while any(map(self._has, ("swift", "move", "standard"))) and game.numbers(who).track.lasting:
            if not self._try(c.Climb(who=who)):
                break

    def _cut_out(self, holder: str) -> None:
        ways = self.appraiser.routines(self.who, holder, full=True)
        for way in (way for way in ways if swallowing.cuts(way.weapon)):
            attack = c.Attack(who=self.who, target=holder, weapon=way.weapon.id)
            if self._try(attack.but(full=True)) or self._try(attack):
                return
        self._try(c.BreakFree(who=self.who, effect=self.game[self.who].records("swallowed")[0].id))

    def _prepare(self) -> None:
        """All that takes no standard or move action."""
        game, who = self.game, self.who
        if not (foes := self._targets()):
            return
        for feature in game[who].sheet.features:
            numbers, rival = game.numbers(who), game.numbers(foes[0])
            if feature.use == "switch" and not numbers.is_on(feature) and numbers.uses_left(feature) != 0:
                on = numbers.creature.but(switched_on=(*numbers.creature.switched_on, feature.key))
                if worth.standing(Numbers(on, game.campaign.options), rival) > worth.standing(numbers, rival):
                    self._try(c.Switch(who=who, feature=feature.key))
        for cost in ("free", "swift") if game.numbers(who).powers else ():
            if (cost == "free" or self._has(cost)) and (foes := self._targets()):
                any(
                    self._use(plan, foes)
                    for plan in Planner(self.appraiser, who, foes).plans(cost)
                    if not plan.touches
                )

    def _act(self) -> None:
        game, who = self.game, self.who
        creature, foes = game[who], self._targets()
        if not foes or (creature.effects and self._wrestle()):
            return
        if game.numbers(who).powers:
            costs = ("standard", "move", "full_round") if self._has("move") else ("standard",)
            by_arms = self._worth_of_arms(foes[0])
            plans = (
                plan for plan in Planner(self.appraiser, who, foes).plans(*costs) if plan.worth > by_arms
            )
            if any(self._use(plan, foes) for plan in plans) and not self._has("standard"):
                return
        self._take_wing(foes)
        self._fight()

    def _wrestle(self) -> bool:
        """It keeps a hold that hurts more than its weapons would, and gets out of one that stops it."""
        game, who = self.game, self.who
        numbers = game.numbers(who)
        p = numbers.profile
        crushes = not p.triggers.keys().isdisjoint(("hold", "holding", "swallowed")) or any(
            weapon.rake for weapon in numbers.sheet.weapons
        )
        for partner in grapple.partners(game[who]):
            leads = grapple.controls(game[who], partner)
            if (crushes and game.numbers(partner).awake) if leads else "pinned" in p.has:
                return self._try(c.TryManeuver(who=who, target=partner, maneuver="grapple"))
        stuck = (e for e in numbers.creature.effects if e.escapable and e.what != "entangled")
        return any(self._try(c.BreakFree(who=who, effect=effect.id)) for effect in stuck)

    def _worth_of_arms(self, target: str) -> float:
        """What its weapons could do this turn."""
        game, who = self.game, self.who
        spaces = positions.spaces(game.campaign)
        feet = distance(spaces[who], spaces[target]) * FEET_A_SQUARE
        best = 0.0
        for full in (True, False):
            for way in self.appraiser.routines(who, target, full=full):
                walk = FEET_A_SQUARE if full else 2 * routes.pace(game.campaign, who)
                if way.weapon.ranged or feet <= game.numbers(who).reach(way.weapon) + walk:
                    best = max(best, way.worth * hands.has_ammunition(game, who, way.weapon))
        return best

    def _use(self, plan: Plan, foes: list[str]) -> bool:
        command, power = plan.command, plan.command.power
        if plan.touches and not self._come_up(plan.touches, None, last_action=False):
            return False
        if (
            not isinstance(power, str)
            and power.spell_level is not None
            and power.cost not in ("free", "swift")
        ):
            own = positions.spaces(self.game.campaign)[self.who]
            if positioning.is_threatened(self.game, own, foes) and (
                plan.touches or not self._get_clear(foes)
            ):
                command = command.but(defensively=True)
        return self._try(command)

    def _take_wing(self, foes: list[str]) -> None:
        """A flyer that is faster in the air keeps just above the ground, or comes level with its foe."""
        game, who = self.game, self.who
        numbers, places = game.numbers(who), game.fight.combatants
        if "fly" in numbers.body.speeds and "prone" not in numbers.profile.has:
            faster = numbers.speed("fly").total > numbers.speed().total
            height = max(places[foes[0]].height, FEET_A_SQUARE * faster)
            if height != places[who].height:
                self._try(c.SetHeight(targets=(who,), feet=height))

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
        low = numbers.surges_left and 3 * numbers.hp <= numbers.max_hp.total
        if low and self._has("move") and numbers.surge_value.total >= self._worth_of_a_turn():
            self._try(c.SpendSurge(who=who, use="second_wind"))
        if numbers.track.lasting > _SERIOUS_STEP and not track.blocker(numbers.creature.effects):
            self._try(c.Climb(who=who, swifts=3))
        for ally in positions.spaces(game.campaign):
            patient = game.numbers(ally)
            if patient.awake or patient.life == "dead" or patient.creature.side != numbers.creature.side:
                continue
            wakes = patient.surges_left and patient.hp + patient.surge_value.total > 0
            # A turn is dear: it is given only for a friend's life, or when it could do little else.
            slipping = patient.life == "dying" and patient.hp - patient.dead_at <= _NEAR_DEATH
            if (
                ((slipping and patient.sheet.role == "pc") or (wakes and not self._worth_of_a_turn()))
                and self._has("standard")
                and self._come_up(ally, None, last_action=False)
            ):
                self._try(
                    c.FirstAid(who=who, target=ally, goal="surge" if patient.surges_left else "stabilize")
                )

    def _worth_of_a_turn(self) -> float:
        return max(map(self._worth_of_arms, self._targets()[:1]), default=0)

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
            ways = [
                way
                for way in self.appraiser.routines(who, target, full=True)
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
        who = self.who
        if not self._has("standard"):
            return True
        single = next(
            w
            for w in self.appraiser.routines(who, target, full=False)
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
            single = next(w for w in self.appraiser.routines(who, target, full=False) if not w.weapon.ranged)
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
