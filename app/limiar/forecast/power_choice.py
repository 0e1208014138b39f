"""Which spell or ability is worth the most now, and at whom."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import floor
from operator import itemgetter
from typing import NamedTuple

from limiar.forecast import worth
from limiar.forecast.appraisal import Appraiser, Mark, fresh, usually_dealt
from limiar.forecast.repertoire import Sides, Way, ready_ways
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.model.amounts import plain
from limiar.model.commands import Aim, Summoned, UsePower
from limiar.model.dice import parse_dice
from limiar.model.effects import Effect
from limiar.model.payloads import Outcome, Payload, Summon
from limiar.model.powers import Feature, Power, key_of
from limiar.rules.caching import Cache
from limiar.rules.combat import routes
from limiar.rules.field import areas, positions, sight
from limiar.rules.field.battlefield import is_blocked
from limiar.rules.field.board import board
from limiar.rules.powers import aiming, dispelling
from limiar.rules.stats import scaling
from limiar.rules.stats.conditions import TRAITS

MOST_SUMMONED = 6  # on one side
_FRIENDLY_FIRE = 2  # harm to an ally counts so many times
_AIMS = 3  # foes at whom an area is tried
_LINGERS = 1.5  # a zone acts about so many times on those caught in it
_HURRIED = 3  # move actions: both of this turn's, and one of the next
_DISPELS = 0.5
_USED_UP = 0.75  # an item is gone for good, so it must do clearly better
_ROD = 0.95  # its charge is kept where it would add nothing


class Plan(NamedTuple):
    worth: float
    command: UsePower
    touches: str | None  # whom it must first come up to
    cost: str
    is_cone: bool


class Planner:
    def __init__(self, appraiser: Appraiser, who: str, foes: list[str]) -> None:
        """`foes` are those on their feet, the likeliest target first."""
        game = self.game = appraiser.game
        self.appraiser, self.who, self.foes = appraiser, who, foes
        self.spaces, self.numbers = positions.spaces(game.campaign), game.numbers(who)
        side, present = game[who].side, map(game.campaign.creatures.__getitem__, self.spaces)
        self.allies = [other.id for other in present if other.side == side and not other.dead]
        own = self.spaces[who]
        self.feet = {one: distance(own, at) * FEET_A_SQUARE for one, at in self.spaces.items()}
        self._walled = any(zone.blocks for zone in game.fight.zones) or bool(
            board(game.campaign).walls.segments
        )
        self._blocked: dict[str, bool] = {}
        self._pools: dict[tuple[Sides, bool], list[str]] = {}
        self.pace = routes.pace(game.campaign, who)
        self._marks: dict[str, Mark] = {}
        self._sure = 0.0  # the worth of the best plan so far that takes no walk

    def _is_blocked(self, other: str) -> bool:
        if self._walled and other not in self._blocked:
            self._blocked[other] = is_blocked(self.game.campaign, self.spaces[self.who], self.spaces[other])
        return self._walled and self._blocked[other]

    def _pool(self, sides: Sides, walks: bool) -> list[str]:
        """Those that it can pick. What it `walks` up to may be round a corner."""
        if (sides, walks) not in self._pools:
            meant = self.foes * (sides != "allies") + self.allies * (sides != "foes")
            seen = [one for one in meant if self._sees(one) and (walks or not self._is_blocked(one))]
            self._pools[sides, walks] = seen
        return self._pools[sides, walks]

    def _sees(self, other: str) -> bool:
        at_hand = other in self.allies and self.feet[other] <= FEET_A_SQUARE
        return at_hand or not sight.unseen(self.game.campaign, other, by=self.who)

    def plans(self, *costs: str) -> list[Plan]:
        """The best first."""
        found: list[tuple[float, int, Way, dict[str, object], str | None]] = []
        self._sure = 0.0
        for way in ready_ways(self.numbers):
            if way.cost not in costs:
                continue
            gain, fields, touches = self._best(way)
            gain *= _USED_UP if way.item else _ROD if way.rod else 1
            if gain > 0:
                found.append((gain, len(found), way, fields, touches))
            if gain > self._sure and not touches:
                self._sure = gain
        return [
            Plan(
                gain,
                _BLANK.but(
                    who=self.who, power=way.listed, choice=way.choice, item=way.item, rod=way.rod, **fields
                ),
                touches,
                way.cost,
                way.fixed.area is not None and way.fixed.area.shape == "cone",
            )
            for gain, _, way, fields, touches in sorted(found, reverse=True)[:3]
        ]

    def kept_up(self, feature: Feature) -> float:
        """The worth of what a switch, such as a song or an aura, gives to those around its owner."""
        total, lent = 0.0, _NAMELESS.but(name=feature.name)
        for trigger in feature.triggers:
            if trigger.on == "kept_up":
                fixed = scaling.fix(trigger, self.numbers.profile)
                near = [one for one in (*self.allies, *self.foes) if self.feet[one] <= trigger.feet]
                total += sum(self._gains(lent, fixed, near))
        return total

    def _gains(self, power: Power, payload: Payload, targets: Iterable[str], shots: int = 1) -> list[float]:
        """Each of the targets is a foe or an ally."""
        name, key, gains = power.name, power.key, []
        remedies = [one for one in payload.outcomes if one.do in ("end", "dispel")]
        for target in targets:
            allied = target in self.allies
            mark = self._marks.get(target) or self._mark(target, self.foes if allied else self.allies)
            harm = mark.harm(payload, name, key, 1 if allied else shots)
            gain = -harm * (_FRIENDLY_FIRE if harm > 0 else 1) if allied else harm
            gains.append(
                gain + self._relief(remedies, target) if remedies and mark.numbers.creature.effects else gain
            )
        return gains

    def _mark(self, target: str, rivals: list[str]) -> Mark:
        self._marks[target] = Mark(self.appraiser, self.who, target, self.appraiser.mightiest(rivals))
        return self._marks[target]

    def _relief(self, remedies: Sequence[Outcome], target: str) -> float:
        """Of ending what is on it: an ally's curse or a foe's boon."""
        effects = self.game[target].effects
        allied, gains = target in self.allies, [0.0]
        for remedy, effect in product(remedies, effects):
            origin = effect.origin
            if remedy.do == "end" and allied and dispelling.ends(remedy, effect):
                gains.append(self._burden(effect, target))
            elif remedy.do == "dispel" and origin and origin.caster_level and origin.user in self.foes:
                gains.append(_DISPELS * (self._burden(effect, target) if allied else origin.caster_level))
        return max(gains)

    def _burden(self, effect: Effect, ally: str) -> float:
        usual = self.appraiser.usual(ally)
        stopped = (
            TRAITS[effect.what].no_actions * 2 * usually_dealt(usual, self.appraiser.usual(self.foes[0]))
        )
        return (
            stopped + (effect.steps + bool(effect.affliction or effect.modifiers)) * usual.max_hp.total / 10
        )

    def worth_coming_for(self) -> tuple[float, str]:
        """The best of its touches on a foe that it could lay next turn, after hurrying in this one."""
        found = (0.0, "")
        for way in ready_ways(self.numbers):
            if way.fixed.touch == "melee" and way.item is None:
                gain, _, whom = self._best(way, _HURRIED * self.pace)
                if whom and whom in self.foes and self.feet[whom] > self.pace + FEET_A_SQUARE:
                    found = max(found, (gain, whom))
        return found

    def _feet_to_go(self) -> int:
        """That it can still cover this turn, and keep its standard action."""
        place = self.game.fight.combatants[self.who]
        step = FEET_A_SQUARE * (place.moved is None)
        return max(step, place.feet_left + self.pace * place.move * (place.moved != "step"))

    def _best(self, way: Way, to_go: int | None = None) -> tuple[float, dict[str, object], str | None]:
        power = way.fixed
        if power.outcomes and (first := power.outcomes[0]).do == "summon":
            return self._summoning(power, first)
        if power.area:
            return self._area(power)
        walks = power.touch == "melee" or power.overruns
        reach = (to_go or self._feet_to_go()) + FEET_A_SQUARE if walks else None
        limit = reach or (None if power.range is None else plain(power.range))
        pool = [self.who] if power.range == 0 else self._pool(way.sides, walks)
        if power.on_held:
            pool = aiming.held_by(self.game.campaign, self.who)
        pool = pool if limit is None else [one for one in pool if self.feet[one] <= limit]
        shots = plain(power.shots)
        each = self._gains(power, power, pool, shots) if pool else [0.0]
        if max(each) <= 0:
            return 0, {}, None
        most = 1 if reach or shots > 1 else max(1, plain(power.targets or 1))
        ranked = sorted(zip(each, pool, strict=True), key=itemgetter(0), reverse=True)
        gains = [pair for pair in ranked[:most] if pair[0] > 0]
        targets, total = tuple([one for _, one in gains]), sum([gain for gain, _ in gains])
        if power.again and not power.again.at_once:  # casting it only makes it ready
            running = any(effect.source == power.key for effect in self.numbers.creature.effects)
            return 0 if running else total / 2, {}, None
        touches = targets[0] if targets and power.touch == "melee" and targets[0] != self.who else None
        return total, {"targets": targets}, touches

    def _summoning(self, power: Power, summon: Summon) -> tuple[float, dict[str, object], None]:
        from limiar.content import summons  # late: few fights need its creatures

        game = self.game
        called = sum(effect.summoned for ally in self.allies for effect in game[ally].effects)
        if called >= MOST_SUMMONED or any(effect.summoned for effect in game[self.who].effects):
            return 0, {}, None
        key = (id(summon), self.numbers.profile)
        options = (
            _callable.get(key)
            or _callable.keep(key, (summon, summons.choices(summon, self.numbers.sheet)[:6]))
        )[1]
        foe, rounds = (
            self.appraiser.usual(self.foes[0]),
            min(worth.HORIZON, self.numbers.sheet.caster_level or worth.HORIZON),
        )

        def gain(one: Summoned) -> float:
            each = usually_dealt(fresh(one.sheet), foe) * (rounds - 1) + one.sheet.max_hp / 5
            return each * parse_dice(one.count).mean * summon.chance / 100

        best = max(options, key=gain, default=None)
        in_range = power.range is None or self.feet[self.foes[0]] <= plain(power.range)
        near = in_range and not self._is_blocked(self.foes[0])
        return (
            (gain(best), {"summoned": best, "aim": self._at(self.foes[0]) if near else None}, None)
            if best
            else (0, {}, None)
        )

    def _at(self, who: str) -> Aim:
        at = self.spaces[who]
        return _AIM.but(point=(at.x + at.side / 2, at.y + at.side / 2))

    def _area(self, power: Power) -> tuple[float, dict[str, object], None]:
        assert power.area
        game, area, feet = self.game, power.area, plain(power.area.feet)
        laid = [outcome for outcome in power.outcomes if outcome.do == "zone"]
        if laid and any(key_of(zone.origin.name) == power.key for zone in game.fight.zones):
            return 0, {}, None
        payloads = [(1.0, power)] if not laid else [(_LINGERS, one) for one in laid[0].triggers]
        gains = dict.fromkeys((*self.foes, *self.allies), 0.0)
        for times, payload in payloads:
            for who, gain in zip(list(gains), self._gains(power, payload, gains), strict=True):
                gains[who] += times * gain
        ideal = sum([gain for gain in gains.values() if gain > 0])
        if ideal <= 0 or ideal < self._sure:  # wherever it were aimed
            return 0, {}, None
        if area.centered:
            near = (who for who in gains if self.feet[who] <= feet and (who != self.who or power.helps))
            return sum(gains[who] for who in near), {}, None
        limit = (
            feet if area.shape in ("cone", "line") else None if power.range is None else plain(power.range)
        )
        marks = [who for who in gains if gains[who] > 0 and (limit is None or self.feet[who] <= limit)]
        marks = [who for who in marks if not self._is_blocked(who)]
        aims = [self._at(who) for who in marks[:_AIMS]]
        if area.shape == "burst" and marks and not power.helps:
            aims += self._beyond(marks[0], feet // FEET_A_SQUARE - 1)
        wading = []
        if any(payload.on == "step" for one in laid for payload in one.triggers):
            wading = [who for who in self.allies if who != self.who and self._fights_hand_to_hand(who)]
        best, chosen = 0.0, None
        for aim in aims:
            inside = areas.lay(game.campaign, area, aim.point, self.who).inside
            if power.hit_dice is not None:
                inside = aiming.weakest(game, self.who, power, inside)
            gain = sum([gain for who, gain in gains.items() if who in inside or who in wading])
            if gain > best:
                best, chosen = gain, aim
            if best == ideal:
                break
        return best, {"aim": chosen}, None

    def _fights_hand_to_hand(self, ally: str) -> bool:
        ways = self.appraiser.routines(ally, self.foes[0], full=True)
        return bool(ways) and not ways[0].weapon.ranged

    def _beyond(self, foe: str, squares: int) -> list[Aim]:
        """A point past it, which spares its attackers; none if a wall is in the way."""
        own, other = self.spaces[self.who], self.spaces[foe]
        dx, dy = other.x - own.x, other.y - own.y
        far = max(1, abs(dx), abs(dy)) * (1.4 if dx and dy else 1)
        x, y = other.x + other.side / 2 + dx / far * squares, other.y + other.side / 2 + dy / far * squares
        return (
            [] if is_blocked(self.game.campaign, own, Space(floor(x), floor(y))) else [_AIM.but(point=(x, y))]
        )


_callable = Cache[tuple[Summon, list[Summoned]]](256)
_NAMELESS = Power.model_construct(name="")
_BLANK, _AIM = UsePower.model_construct(who="", power=""), Aim.model_construct(point=(0, 0))
