"""One maneuver's roll against Discipline and what comes of it, and the free ones that ride on a hit."""

from typing import Any

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.breakdown import Term
from limiar.model.commands import Circumstances
from limiar.model.events import ManeuverWorked
from limiar.model.items import Item, Weapon
from limiar.model.payloads import EffectSpec, FreeManeuver, FreeMove
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Maneuver, Size
from limiar.rules.combat import opportunity, sanctuary
from limiar.rules.combat.blow import charging, damage_parrying_item, roll_damage
from limiar.rules.combat.contest import Contest, alert
from limiar.rules.field import positions
from limiar.rules.field.battlefield import swallower
from limiar.rules.field.situation import maneuver_situation
from limiar.rules.game import hands
from limiar.rules.game.game import Game
from limiar.rules.health import damage, effect_commands, effects
from limiar.rules.health.mitigation import Harm
from limiar.rules.stats import reach
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.gear import carries
from limiar.rules.stats.item_damage import item_hardness, item_hp
from limiar.rules.stats.sizes import RANK
from limiar.rules.stats.stacking import plus

_WIDE_MARGIN = 10  # missing by so much backfires, and disarming by so much empties both hands
_FLUNG_FEET = 15
_FREE: dict[FreeMove, Maneuver] = {
    "grab": "grapple",
    "attach": "grapple",
    "trip": "trip",
    "push": "bull_rush",
    "pull": "bull_rush",
    "hurl": "bull_rush",
}


def obstacle(game: Game, who: str, target: str, maneuver: Maneuver) -> Refusal | None:
    defender, place = game.numbers(target), game.fight.combatants.get(target)
    ghostly = "incorporeal" in defender.profile.has and maneuver in ("grapple", "trip", "bull_rush")
    afoot = defender.body.speeds.get("land") or not defender.body.speeds.get("fly")
    airborne = maneuver == "trip" and (not afoot or (place is not None and place.height > 0))
    if ghostly or airborne or ("grappled" if maneuver == "grapple" else maneuver) in defender.immunities:
        return Refusal("maneuver_proof", game.who(target))
    if maneuver in ("trip", "bull_rush") and RANK[defender.body.size] > RANK[game.numbers(who).body.size] + 1:
        return Refusal("too_large", game.who(target))
    return None


def free_maneuver(
    game: Game, who: str, target: str, free: FreeManeuver, around: Circumstances, largest: Size | None
) -> None:
    """It is left out where it could do nothing."""
    maneuver, holding = _FREE[free.maneuver], effects.holds(game[who], target)
    too_large = RANK[game.numbers(target).body.size] > RANK[largest or game.numbers(who).body.size]
    pointless = {
        "trip": "prone" in game.numbers(target).profile.has,
        "attach": bool(holding),
        "hurl": False,
    }.get(free.maneuver, bool(holding) or too_large)
    if pointless or game[target].dead or not game.numbers(who).can_act or swallower(game.campaign, target):
        return
    attempt = Attempt(game, who, target, maneuver, around)
    if free.maneuver == "attach":
        attempt.report(result="attach")
        effect_commands.apply(game, target, EffectSpec(what="clung_to", partner=who))
    elif obstacle(game, who, target, maneuver) or not maneuver_situation(
        game.campaign, who, target, maneuver, around
    ):
        return
    elif free.maneuver == "hurl":
        attempt.hurl(free.feet)
    elif maneuver == "bull_rush":
        attempt.asked = attempt.asked._replace(topic="shove", options=(Option("no"),))
        if (margin := attempt.margin()) is not None and margin >= 0:
            attempt.report(result=free.maneuver, feet=free.feet)
            squares = free.feet // FEET_A_SQUARE
            positions.push(game, target, who, squares if free.maneuver == "push" else -squares)
    else:
        if maneuver == "grapple":
            attempt.asked = attempt.asked._replace(topic="grab", options=(Option("no"),))
        attempt.resolve(safe=True)


def grips_are_full(game: Game, who: str) -> bool:
    """Each weapon that grabs holds one creature. Whoever has been swallowed needs no holding."""
    numbers = game.numbers(who)
    held = {one.partner for one in numbers.creature.records(*GRAPPLES) if one.in_control}
    if not held:
        return False
    held -= {prey for prey, _ in effects.swallowed_by(game.campaign, who)}
    grabs = [
        armed.trigger
        for listed in numbers.profile.triggers.values()
        for armed in listed
        if any(one.do == "try" and one.maneuver == "grab" for one in armed.trigger.outcomes)
    ]
    grips = [weapon.count for weapon in numbers.weapons if any(carries(weapon, one) for one in grabs)]
    return len(held) >= sum(grips)


class Attempt:
    """Where `asked` has a "no" among its options, the attacker may decline it."""

    def __init__(self, game: Game, who: str, target: str, maneuver: Maneuver, around: Circumstances) -> None:
        self.game, self.who, self.target, self.maneuver, self.around = game, who, target, maneuver, around
        self.asked = Question("maneuver", game.who(who), target=game.who(target), check=maneuver)
        self.item: Item | None = None
        self.weapon: Weapon | None = None
        self.charge = False

    def report(self, **fields: Any) -> None:
        self.game.emit(
            ManeuverWorked(who=self.game.who(self.who), target=self.game.who(self.target), **fields)
        )

    def margin(self, *terms: Term, by_touch: bool = False, breaking: bool = False) -> int | None:
        """By how much it beats Discipline: negative if it fails, and None if it is declined."""
        game, who, target = self.game, self.who, self.target
        situation = maneuver_situation(game.campaign, who, target, self.maneuver, self.around, breaking)
        if situation is None:
            return -1
        bonus = plus(
            charging(situation.bonus) if self.charge else situation.bonus, *terms, *self._weapon_terms()
        )
        if "helpless" in game.numbers(target).profile.has:
            if not game.agrees(self.asked._replace(options=(Option("yes"), *self.asked.options))):
                return None
            alert(game, who, target)
            self.report(result="helpless")
            return max(0, 30 + bonus.total - situation.defense.total)  # as a natural 20
        contest = Contest(
            game,
            self.asked,
            situation._replace(bonus=bonus, miss_chance=0 if by_touch else situation.miss_chance),
        )
        parries = contest.parries(charge=self.charge, spared=self.item.id) if self.item else []
        roll = contest.roll(parries, self.asked.options)
        if isinstance(roll, Option):
            return None
        outcome = contest.judge(roll, maneuver=self.maneuver)
        if outcome == "parried" and contest.parry and self.weapon and self.maneuver == "sunder":
            damage_parrying_item(
                game, target, contest.parry.item, self._damage, threat=roll.face >= self.weapon.threat
            )
        return roll.total - situation.defense.total if outcome in ("hit", "miss") else -1

    def _weapon_terms(self) -> list[Term]:
        if self.weapon is None:
            return []
        bare = self.maneuver == "disarm" and self.weapon.unarmed
        broken = self.game.numbers(self.who).is_broken(self.weapon)
        return [
            Term("enhancement", self.weapon.enhancement),
            Term("unarmed", -4 if bare else 0),
            Term("broken", -2 if broken else 0, name=self.weapon.name),
        ]

    def resolve(self, *terms: Term, safe: bool = False) -> None:
        if sanctuary.deters(self.game, self.who, self.target):
            return
        margin = self.margin(*terms)
        if margin is not None and margin >= 0:
            self._succeed(margin)
        elif margin is not None and margin <= -_WIDE_MARGIN and not safe:
            self._backfire()

    def _succeed(self, margin: int) -> None:
        game, who, target = self.game, self.who, self.target
        item = game[target].sheet.item(self.item.id) if self.item else None
        talents = game.numbers(who).talents
        if self.maneuver == "grapple":
            effects.forget_holds(game, who, target)  # its target may have grabbed it first
            effect_commands.apply(game, target, EffectSpec(what="grappled", partner=who))
            positions.draw_in(game, target, who)
            if combatant := game.fight.fighting(who):  # a new hold needs no further check this turn
                game.update_combatant(who, must_hold=tuple(o for o in combatant.must_hold if o != target))
            game.abilities.announce("hold", who, target)
        elif self.maneuver == "trip":
            standing = "prone" not in game.numbers(target).profile.has
            effect_commands.knock_down(game, target)
            if standing and "greater_trip" in talents:
                opportunity.provoke(game, target)
        elif self.maneuver == "bull_rush":
            squares = 1 + margin // 5
            self.report(result="push", feet=squares * FEET_A_SQUARE)
            effects.end_all(game, target, *GRAPPLES)
            if "greater_bull_rush" in talents:
                opportunity.provoke(game, target, spared=who, moving=True)
            positions.push(game, target, away_from=who, squares=squares)
        elif self.maneuver == "disarm" and item:
            others = [held for held in hands.held(game.numbers(target)) if held.id != item.id]
            lost = item, *(others if margin >= _WIDE_MARGIN else ())
            hands.drop(game, target, *lost, feet=_FLUNG_FEET * ("greater_disarm" in talents))
        elif item:
            harm = self._harm(item)
            left_over = harm.total - item_hardness(item) - item_hp(item)
            damage.damage_item(game, target, item.id, damage.as_rolled(harm.total))
            if left_over > 0 and item.max_hp and "greater_sunder" in talents:
                damage.take(game, target, harm._replace(parts=((left_over, harm.parts[0][1]),)))

    def hurl(self, feet: int) -> None:
        """An Awesome Blow: its target takes a blow's damage, flies back and falls."""
        game, who, target = self.game, self.who, self.target
        if (margin := self.margin()) is None or margin < 0:
            return
        if weapon := next(iter(reach.melee_weapons(game.numbers(who))), None):
            damage.take(game, target, roll_damage(game, who, target, game.numbers(who).blow(weapon.id)))
        self.report(result="push", feet=feet)
        effects.end_all(game, target, *GRAPPLES)
        positions.push(game, target, who, feet // FEET_A_SQUARE)
        if not game[target].dead:
            effect_commands.knock_down(game, target)

    def _harm(self, struck: Item) -> Harm:
        assert self.weapon
        line = self.game.numbers(self.who).blow(self.weapon.id)
        return roll_damage(self.game, self.who, self.target, line, struck=struck)

    def _damage(self, struck: Item) -> int:
        return self._harm(struck).total

    def _backfire(self) -> None:
        in_hand = self.game.numbers(self.who).in_hand
        if self.maneuver == "trip":
            self.report(result="backfire")
            effect_commands.knock_down(self.game, self.who)
        elif self.maneuver == "disarm" and (
            used := [w for w in in_hand if self.weapon and w.id == self.weapon.id]
        ):
            self.report(result="backfire")
            hands.drop(self.game, self.who, *used)
