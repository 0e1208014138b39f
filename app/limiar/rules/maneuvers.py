"""Grapple, trip, disarm, sunder and bull rush, against Discipline."""

from typing import Any

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.breakdown import Term
from limiar.model.commands import Circumstances, TryManeuver
from limiar.model.effects import EffectSpec
from limiar.model.events import ManeuverWorked
from limiar.model.items import Item, Weapon
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Maneuver
from limiar.rules import (
    assault,
    damage,
    effect_commands,
    effects,
    gear,
    grapple,
    hands,
    opportunity,
    positions,
    reach,
    situation,
)
from limiar.rules.blow import batter, charging, roll_damage
from limiar.rules.conditions import GRAPPLES
from limiar.rules.contest import Contest, alert
from limiar.rules.game import Game
from limiar.rules.numbers import Numbers
from limiar.rules.sizes import RANK
from limiar.rules.stacking import plus

IN_PLACE_OF_A_BLOW: tuple[Maneuver, ...] = ("trip", "disarm", "sunder")  # so also as an opportunity
_WIDE_MARGIN = 10  # missing by so much backfires, and disarming by so much empties both hands
_GRAB = Term("grab", 4)


def obstacle(game: Game, who: str, target: str, maneuver: Maneuver) -> Refusal | None:
    defender = game.numbers(target)
    ghostly = "incorporeal" in defender.profile.has and maneuver in ("grapple", "trip", "bull_rush")
    if ghostly or ("grappled" if maneuver == "grapple" else maneuver) in defender.sheet.immunities:
        return Refusal("maneuver_proof", game.who(target))
    if maneuver in ("trip", "bull_rush") and RANK[defender.sheet.size] > RANK[game[who].sheet.size] + 1:
        return Refusal("too_large", game.who(target))
    return None


def aimable(numbers: Numbers, maneuver: Maneuver) -> list[Item]:
    """What a disarm or a sunder can be aimed at, likeliest first. Nothing, for the others."""
    if maneuver not in ("disarm", "sunder"):
        return []
    if maneuver == "disarm":
        return hands.held(numbers)
    return [item for item in (*hands.held(numbers), *gear.worn_armor(numbers.profile)) if item.max_hp]


def try_maneuver(game: Game, command: TryManeuver) -> None:
    who, target, maneuver = command.who, command.target, command.maneuver
    for party, lack in ((who, "maneuver"), (target, "discipline")):
        if lack in game[party].sheet.lacks:
            game.refuse(Refusal("no_maneuvers", game.who(party)))
    if maneuver == "grapple" and effects.holds(game[who], target):
        _wrestle(game, command)
        return
    assault.pay(game, command, "standard")
    if refusal := obstacle(game, who, target, maneuver):
        game.object_to(refusal)
    item = weapon = None
    if maneuver in ("disarm", "sunder"):
        item = game[target].sheet.item(command.item) or next(
            iter(aimable(game.numbers(target), maneuver)), None
        )
        if item is None:
            game.refuse(Refusal("holds_nothing", game.who(target)))
        usual = next(iter(reach.melee_weapons(game.numbers(who))), None)
        weapon = hands.wield(
            game, who, command.weapon or (usual.id if usual else None), moving=command.charge
        )
    with assault.approach(game, command, weapon) as arrives:
        could_act = game.numbers(who).can_act
        practiced = f"improved_{maneuver}" in game[who].sheet.talents
        wounds = opportunity.offer(game, who, [target]) if arrives and not practiced else 0
        if arrives and (game.numbers(who).can_act or not could_act):
            attempt = _Attempt(game, who, target, maneuver, command.circumstances)
            attempt.item, attempt.weapon, attempt.charge = item, weapon, assault.is_charge(command)
            attempt.resolve(Term("wounded", -wounds))


def riders(game: Game, who: str, target: str, weapon: Weapon, around: Circumstances) -> None:
    """The free trip or grab that follows a hit. Neither provokes, and the trip cannot backfire."""
    for rider in weapon.riders:
        maneuver: Maneuver = "trip" if rider == "trip" else "grapple"
        pointless = (
            "prone" in game.numbers(target).profile.has
            if rider == "trip"
            else effects.holds(game[who], target)
        )
        able = situation.of_maneuver(game.campaign, who, target, maneuver, around)
        if pointless or not able or game[target].dead or obstacle(game, who, target, maneuver):
            continue
        attempt = _Attempt(game, who, target, maneuver, around)
        if rider == "trip":
            attempt.resolve(safe=True)
        elif RANK[game[target].sheet.size] <= RANK[game[who].sheet.size]:
            asked = Question(
                "grab", game.who(who), options=(Option("yes"), Option("no")), target=game.who(target)
            )
            if game.agrees(asked._replace(item=weapon.name)):
                # A stat block's printed bonus to grapple already counts the grab.
                counted = any(modifier.only == "grapple" for modifier in game[who].sheet.adjustments)
                attempt.resolve(*(() if counted else (_GRAB,)))


def _wrestle(game: Game, command: TryManeuver) -> None:
    """A further check, in a grapple already begun."""
    who, target = command.who, command.target
    leads = grapple.controls(game[who], target)
    open_to_it = grapple.goals(game[who], target)
    goal = command.goal or open_to_it[0]
    breaking = goal in ("escape", "reverse")
    if goal not in open_to_it:
        game.object_to(Refusal("in_control" if leads else "not_in_control", game.who(who)))
    assault.pay(game, command, "standard", "escape" if breaking else "attack")
    if goal == "drag":
        grapple.check_load(game, who)
    with assault.approach(game, command.but(charge=False), None, holding=True):
        won = grapple.slips_out(game, who, target) if goal == "escape" else None
        if won is None:
            attempt = _Attempt(game, who, target, "grapple", command.circumstances.but(concealment=0))
            won = attempt.margin(Term("holding", 0 if breaking else 5), by_touch=True) >= 0
        if won:
            grapple.achieve(game, who, target, goal)
        elif not breaking:
            grapple.achieve(game, who, target, "lost_hold")


class _Attempt:
    def __init__(self, game: Game, who: str, target: str, maneuver: Maneuver, around: Circumstances) -> None:
        self.game, self.who, self.target, self.maneuver, self.around = game, who, target, maneuver, around
        self.item: Item | None = None
        self.weapon: Weapon | None = None
        self.charge = False

    def _report(self, **fields: Any) -> None:
        self.game.emit(
            ManeuverWorked(who=self.game.who(self.who), target=self.game.who(self.target), **fields)
        )

    def margin(self, *terms: Term, by_touch: bool = False) -> int:
        """By how much it beats Discipline; negative if it fails."""
        game, who, target = self.game, self.who, self.target
        faces = situation.of_maneuver(game.campaign, who, target, self.maneuver, self.around)
        if faces is None:
            return -1
        bonus = plus(charging(faces.bonus) if self.charge else faces.bonus, *terms)
        if self.weapon:
            bare = self.maneuver == "disarm" and self.weapon.id == gear.FISTS
            bonus = plus(
                bonus, Term("enhancement", self.weapon.enhancement), Term("unarmed", -4 if bare else 0)
            )
            if game.numbers(who).is_broken(self.weapon):
                bonus = plus(bonus, Term("broken", -2, name=self.weapon.name))
        if "helpless" in game.numbers(target).profile.has:
            alert(game, who, target)
            self._report(result="helpless")
            return max(0, 30 + bonus.total - faces.defense.total)  # as a natural 20
        asked = Question("maneuver", game.who(who), target=game.who(target), check=self.maneuver)
        contest = Contest(
            game, asked, faces._replace(bonus=bonus, miss_chance=0 if by_touch else faces.miss_chance)
        )
        roll = contest.roll(contest.parries(charge=self.charge, spared=self.item.id) if self.item else [])
        assert roll
        outcome = contest.judge(roll, maneuver=self.maneuver)
        if outcome == "parried" and contest.parry and self.weapon and self.maneuver == "sunder":
            batter(game, target, contest.parry.item, self._damage, threat=roll.face >= self.weapon.threat)
        return roll.total - faces.defense.total if outcome in ("hit", "miss") else -1

    def resolve(self, *terms: Term, safe: bool = False) -> None:
        margin = self.margin(*terms)
        if margin >= 0:
            self._succeed(margin)
        elif margin <= -_WIDE_MARGIN and not safe:
            self._backfire()

    def _succeed(self, margin: int) -> None:
        game, who, target = self.game, self.who, self.target
        item = game[target].sheet.item(self.item.id) if self.item else None
        if self.maneuver == "grapple":
            effect_commands.apply(game, target, EffectSpec(what="grappled", partner=who))
        elif self.maneuver == "trip":
            effect_commands.knock_down(game, target)
        elif self.maneuver == "bull_rush":
            squares = 1 + margin // 5
            self._report(result="push", feet=squares * FEET_A_SQUARE)
            effects.end_all(game, target, *GRAPPLES)
            positions.push(game, target, away_from=who, squares=squares)
        elif self.maneuver == "disarm" and item:
            others = [held for held in hands.held(game.numbers(target)) if held.id != item.id]
            hands.drop(game, target, item, *(others if margin >= _WIDE_MARGIN else ()))
        elif item:
            damage.damage_item(game, target, item.id, damage.as_rolled(self._damage(item)))

    def _damage(self, struck: Item) -> int:
        assert self.weapon
        line = self.game.numbers(self.who).attack(self.weapon.id)
        return roll_damage(self.game, self.who, self.target, line, struck=struck).total

    def _backfire(self) -> None:
        in_hand = self.game.numbers(self.who).in_hand
        if self.maneuver == "trip":
            self._report(result="backfire")
            effect_commands.knock_down(self.game, self.who)
        elif self.maneuver == "disarm" and (
            used := [w for w in in_hand if self.weapon and w.id == self.weapon.id]
        ):
            self._report(result="backfire")
            hands.drop(self.game, self.who, *used)
