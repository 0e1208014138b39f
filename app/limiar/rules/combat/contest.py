"""The roll to hit that blows, touches and maneuvers share: the parry, the d20 and concealment."""

from typing import Literal, NamedTuple, TypeAlias

from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import D100, Dice
from limiar.model.events import Attacked, ConfirmationRolled, ParryDeclared, Roll
from limiar.model.items import Shield, Weapon
from limiar.model.questions import Option, Question
from limiar.model.vocabulary import Maneuver, Size
from limiar.rules.field import sight
from limiar.rules.field.situation import Situation
from limiar.rules.game import actions, rolls
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.stats import parry
from limiar.rules.stats.derivation import derived
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import fixed, plus

Result: TypeAlias = Literal["hit", "miss", "parried", "concealed", "image"]
_NEAR_MISS = 5  # it still destroys an image


class Parry(NamedTuple):
    item: Weapon | Shield
    value: Breakdown


@derived
def _parries(p: Profile, attacker: Size, charge: bool, touch: bool) -> list[Parry]:
    values = parry.parries(p)
    return [
        Parry(item, parry.against(value, p, attacker, charge=charge, touch=touch)) for item, value in values
    ]


def alert(game: Game, who: str, target: str, *, blow: bool = True) -> None:
    """What being attacked does, hit or miss."""
    if blow and not game.numbers(who).profile.has.isdisjoint(("aided_attack", "ignoring_dr")):
        spent = game[who].records("aided_attack", "ignoring_dr")
        effects.discard(game, who, *(effect for effect in spent if effect.partner in (None, target)))
    if not game.numbers(target).profile.has.isdisjoint(
        ("fascinated", "feinted", "aided_defense", "confused")
    ):
        effects.end_all(game, target, "fascinated")
        spent = game[target].records("feinted", "aided_defense")
        effects.discard(game, target, *(effect for effect in spent if blow and effect.partner == who))
        if game[target].records("confused"):
            game.update_combatant(target, attacked_by=who)


class Contest:
    """`question` names the attacker, its target and its weapon."""

    def __init__(self, game: Game, question: Question, situation: Situation) -> None:
        assert question.target
        self.game, self.situation = game, situation
        self.who, self.target = question.who, question.target
        self.question = question
        self.parry: Parry | None = None
        self._before = game.campaign, len(game.events)
        alert(game, self.who.id, self.target.id)

    @property
    def needed(self) -> int:
        defense = self.situation.defense.total
        return max(defense, self.parry.value.total) if self.parry else defense

    def parries(self, *, charge: bool, touch: bool = False, spared: str | None = None) -> list[Parry]:
        """Those that are legal and could turn a hit aside. An item that is itself the target cannot parry."""
        if self.situation.blindsided or not actions.can_react(self.game.campaign, self.target.id, "attack"):
            return []
        defender, attacker = self.game.numbers(self.target.id), self.game.numbers(self.who.id)
        bonus = self.situation.bonus.total
        to_hit = rolls.chance(bonus, self.situation.defense.total)
        return [
            option
            for option in _parries(defender.profile, attacker.body.size, charge, touch)
            if rolls.chance(bonus, option.value.total) < to_hit and option.item.id != spared
        ]

    def _declare(self, chosen: Parry) -> None:
        self.parry = chosen
        actions.spend_immediate(self.game, self.target.id)
        self.game.emit(ParryDeclared.unchecked(who=self.target, item=chosen.item.name, value=chosen.value))

    def roll(self, parries: list[Parry], ways_out: tuple[Option, ...] = ()) -> Roll | Option:
        """Or the way out that the attacker took instead, and then the blow was never declared."""
        if parries and self.game[self.target.id].reactions == "automatic":
            self._declare(parries[0])
        d20 = rolls.D20Roll(self.game, self.question, odds=1 - self.situation.miss_chance / 100)
        d20.bonus, d20.against = self.situation.bonus, self.situation.defense
        while True:
            offered = ways_out
            if self.parry:
                d20.parry = self.parry.value
            elif parries:
                options = [
                    Option("parry", p.item.id, p.value.total, p.item.name, self.target) for p in parries
                ]
                offered = (*options, *ways_out)
            result = d20.throw(offered)
            if isinstance(result, Roll):
                return result
            if result.offer != "parry":
                campaign, logged = self._before
                self.game.become(campaign)
                del self.game.events[logged:]
                return result
            self._declare(next(option for option in parries if option.item.id == result.id))

    def judge(self, roll: Roll, *, maneuver: Maneuver | None = None, opportunity: bool = False) -> Result:
        outcome: Result = "hit" if roll.total >= self.needed else "parried"
        concealment = veil = None
        if roll.total < self.situation.defense.total:
            outcome = "miss"
        elif odds := self.situation.miss_chance:
            veil = sight.veil_behind(self._before[0], self.who.id, self.target.id, odds)
            asked = Question("concealment", self.who, D100, target=self.target, item=self.question.item)
            concealment = (
                odds,
                rolls.dice(self.game, asked._replace(against=fixed(odds + 1), chance=1 - odds / 100)),
            )
            outcome = "concealed" if concealment[1] <= odds else outcome
        images = self._strike_image(outcome, roll) if self.game[self.target.id].effects else None
        outcome = "image" if outcome == "hit" and images is not None else outcome
        self.game.emit(
            Attacked.unchecked(
                images=images,
                who=self.who,
                target=self.target,
                weapon=self.question.item or "",
                roll=roll,
                defense=self.situation.defense,
                outcome=outcome,
                parry=self.parry.value if self.parry else None,
                concealment=concealment,
                veil=veil,
                maneuver=maneuver,
                opportunity=opportunity,
                touch=self.question.touch,
            )
        )
        if images == 0:
            effects.end(self.game, self.target.id, self._figments[0].id, "expired")
        effects.spend(self.game, self.who.id, "attack", "roll")
        return outcome

    def _strike_image(self, outcome: Result, roll: Roll) -> int | None:
        """Returns how many mirror images are left, if the blow destroyed one."""
        game, target = self.game, self.target.id
        self._figments = [effect for effect in game[target].effects if effect.images]
        near = outcome == "miss" and roll.total >= self.situation.defense.total - _NEAR_MISS
        if not (self._figments and (outcome == "hit" or near)):
            return None
        effect = self._figments[0]
        if not sight.is_fooled(game.campaign, self.who.id, target):
            return None
        asked = Question("image", self.who, Dice(((1, effect.images + 1),)), target=self.target)
        if not near and game.roll(asked._replace(item=self.question.item)) == 1:
            return None
        effects.replace(game, target, effect.but(images=effect.images - 1))
        return effect.images - 1

    def confirm(self, threat: Literal["critical", "fumble"], *terms: Term) -> Roll | None:
        """A critical is confirmed by a second roll that hits, and a fumble by one that misses."""
        topic: Literal["confirm_critical", "confirm_fumble"]
        topic = "confirm_critical" if threat == "critical" else "confirm_fumble"
        asked = self.question._replace(
            topic=topic,
            bonus=plus(self.situation.bonus, *terms),
            against=self.situation.defense,
            parry=self.parry.value if self.parry else None,
            before_blow=False,
        )
        roll = rolls.d20(self.game, asked)
        confirmed = (roll.total >= self.needed) == (threat == "critical")
        self.game.emit(
            ConfirmationRolled.unchecked(
                who=self.who, threat=threat, roll=roll, against=self.needed, confirmed=confirmed
            )
        )
        return roll if confirmed else None
