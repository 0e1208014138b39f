"""What attacks and abilities are worth against creatures as they are now."""

from math import inf
from operator import itemgetter

from limiar.forecast import attack_choice, worth
from limiar.forecast.attack_choice import Routine
from limiar.forecast.worth import Judge, Swing
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.items import Weapon
from limiar.model.payloads import Payload
from limiar.model.sheet import Sheet
from limiar.rules.caching import Cache, remembered
from limiar.rules.combat.blow import main_type
from limiar.rules.game.game import Game
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers

_PATIENCE = 10  # rounds
_DELAYS = 0.1  # what is left after them of the worth of a hindrance, a boon or a cure
_HINDERS = 0.75  # the most that a hindrance is worth, against felling its victim
_SPLITS = 0.1  # the worth of a blow that makes two foes of one

_judged = Cache[dict[int, tuple[Payload, Swing]]](10_000)
_cases = Cache[tuple[Payload, Swing]](50_000)
usually_dealt = remembered(4096)(worth.dealt)


class Appraiser:
    """Creatures' bonuses are taken as they were at `start`, so that few cases have to be worked out."""

    def __init__(self, game: Game, start: Campaign) -> None:
        self.game, self._usual = game, _usual(start)
        # Riders may read hit points, which no key holds, so these are kept for this fight alone.
        self._routines: dict[object, tuple[Routine, ...]] = {}

    @property
    def is_patient(self) -> bool:
        """Once a fight has dragged on, nobody waits, and only what brings its end nearer counts."""
        return self.game.fight.round <= _PATIENCE

    def usual(self, who: str) -> Numbers:
        return self._usual.get(who) or fresh(self.game[who].sheet)

    def mightiest(self, among: list[str]) -> str:
        """Whom the other side is reckoned to fight. A summoned creature counts only when it is alone."""
        return next((who for who in self._usual if who in among), among[0])

    def routines(self, who: str, target: str, *, full: bool) -> tuple[Routine, ...]:
        """The best first, with what rides on each hit."""
        defender = self.game.numbers(target)
        ways, split = self._ridden(self.game.numbers(who), defender, full), defender.profile.splitting
        if split is None or defender.hp <= split.split_above:
            return ways
        weighed = [
            way._replace(worth=way.worth * _SPLITS)
            if main_type(way.weapon, defender) in split.split_by
            else way
            for way in ways
        ]
        return tuple(sorted(weighed, key=itemgetter(0), reverse=True))

    def _ridden(self, attacker: Numbers, defender: Numbers, full: bool) -> tuple[Routine, ...]:
        p = attacker.profile
        sneaks = "sneak" in p.triggers and attack_choice.is_open(defender)
        if not sneaks and "hit" not in p.triggers and "wound" not in p.triggers:
            return attack_choice.routines(attacker, defender, full=full)
        who, target = attacker.who.id, defender.who.id
        key = (who, target, p, defender.profile, full)
        if key not in self._routines:
            mark, wounding = Mark(self, who, target, who), p.triggers.get("wound", [])
            wounding = wounding + p.triggers["sneak"] if sneaks else wounding

            def riders(weapon: Weapon, wounds: bool) -> float:
                armed = [
                    one
                    for one in p.triggers.get("hit", []) + wounding * wounds
                    if one.trigger.rides_on(weapon)
                ]
                swings = [mark.swing(scaling.fix(one.trigger, p), one.name) for one in armed]
                return sum(swing.damage + swing.other + swing.fells * mark.most for swing in swings)

            self._routines[key] = attack_choice.weigh(attacker, defender, full, riders)
        return self._routines[key]


class Mark:
    """One creature, as the target of one user. `rival` is whom it is reckoned to fight."""

    def __init__(self, appraiser: Appraiser, user: str, target: str, rival: str) -> None:
        self.game = game = appraiser.game
        self.user, self.numbers = game.numbers(user), game.numbers(target)
        self.usual = usual = appraiser.usual(user), appraiser.usual(target), appraiser.usual(rival)
        creature, p = self.numbers.creature, self.numbers.profile
        kinship = user == target, self.user.creature.side == creature.side
        self.pair = (usual[0], usual[1], self.user.talents, worth.as_target(p), kinship)
        self.conditions = worth.conditions(p)
        key = (self.pair, usual[2], self.user.track.step, self.conditions)
        known = _judged.get(key)
        self.known = _judged.keep(key, {}) if known is None else known
        self.sources = [effect.source for effect in creature.effects if effect.source]
        self.most, threshold = self.numbers.max_hp.total, self.numbers.threshold
        self.threshold = threshold.total if threshold else inf
        self.left = max(0, self.numbers.hp) + creature.temporary_hp
        self.patience = 1.0 if appraiser.is_patient else _DELAYS
        self.whole: float | None = None  # the worth of felling it

    def swing(self, payload: Payload, name: Text) -> Swing:
        """Of a payload with fixed numbers."""
        if known := self.known.get(id(payload)):
            return known[1]
        # Most payloads read only a part of what tells one mark from another.
        gives, aims = worth.gist(payload)
        bearer = gives and (self.usual[2], self.numbers.can_act, self.conditions & gives)
        case = (id(payload), self.pair, bearer, aims and self.user.track.step)
        if (known := _cases.get(case)) is None:
            judge = Judge(self.game, name, self.user, self.numbers, self.usual)
            known = payload, judge.aimed(payload)
            if judge.read_hit_points:
                return known[1]
            _cases.keep(case, known)
        self.known[id(payload)] = known
        return known[1]

    def harm(self, payload: Payload, name: Text, key: str, shots: int = 1) -> float:
        """In hit points. `key` is that of the name."""
        if key in self.sources and not payload.damage:
            return 0
        known = self.known.get(id(payload))
        damage, other, fells, heals = known[1] if known else self.swing(payload, name)
        numbers = self.numbers
        if heals and (wounds := numbers.creature.wounds) and numbers.surges_left:
            other -= (1 if not numbers.awake or 3 * numbers.hp <= self.most else 0.3) * min(heals, wounds)
        if not (damage or fells or other > 0):
            return other * self.patience
        if (whole := self.whole) is None:
            whole = self.whole = self.left + 2 * usually_dealt(self.usual[1], self.usual[2])
        if not (damage or fells):
            return min(other, _HINDERS * whole) * self.patience
        if damage * shots > self.left:
            return whole
        step = self.most / 10 * (damage >= self.threshold)
        return min(whole, (damage + step) * shots + other + fells * whole)


@remembered(1024)
def is_better_with(usual: Numbers, key: str, rival: Numbers) -> bool:
    """Of a switch, such as a rage."""
    others = tuple([one for one in usual.creature.switched_on if one != key])
    on, off = [
        Numbers(usual.creature.but(switched_on=keys), usual.options) for keys in ((*others, key), others)
    ]
    return worth.standing(on, rival) > worth.standing(off, rival)


@remembered(16)
def _usual(start: Campaign) -> dict[str, Numbers]:
    """Those with the most Hit Dice first."""
    fighters = sorted(
        [start.creatures[who] for who in start.fight.combatants], key=lambda one: -one.sheet.level
    )
    return {one.id: Numbers(one.but(wounds=0, nonlethal=0), start.options) for one in fighters}


@remembered(256)
def fresh(sheet: Sheet) -> Numbers:
    return Numbers.fresh(sheet)
