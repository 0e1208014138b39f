"""One blow, from the parry and the d20 to its damage."""

from typing import Literal, NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Circumstances
from limiar.model.dice import D100, Dice, parse_dice
from limiar.model.events import Attacked, ConfirmationRolled, ParryDeclared, Roll
from limiar.model.items import Shield, Weapon
from limiar.model.questions import Option, Question, Topic
from limiar.model.vocabulary import DamageType
from limiar.rules import actions, damage, parry, rolls
from limiar.rules.game import Game
from limiar.rules.mitigation import Harm, qualities
from limiar.rules.offense import AttackLine
from limiar.rules.situation import situation
from limiar.rules.stacking import fixed


class _Parry(NamedTuple):
    item: Weapon | Shield
    value: Breakdown


class Strike:
    def __init__(self, game: Game, who: str, target: str, line: AttackLine, around: Circumstances) -> None:
        self.game, self.who, self.target, self.line = game, who, target, line
        self.weapon = line.weapon
        self.faces = situation(game.campaign, who, target, line, around)
        self.parry: _Parry | None = None

    def resolve(self, *, may_stop: bool = False) -> bool:
        """Returns False if the attacker chose to stop instead."""
        if self.weapon.automatic:
            damage.take(self.game, self.target, self._roll_damage())
            return True
        roll = self._roll_to_hit(may_stop)
        if roll is None:
            return False
        outcome = self._judge(roll)
        threat = roll.face >= self.weapon.threat
        if outcome == "hit":
            vulnerable = "critical_hits" not in self.game[self.target].sheet.immunities
            critical = threat and vulnerable and self._confirm("critical")
            damage.take(self.game, self.target, self._roll_damage(self.weapon.multiplier if critical else 1))
        elif outcome == "parried" and self.parry:
            self._batter(self.parry.item, threat)
        if roll.face == 1 and self.game.campaign.options.cards:
            self._confirm("fumble")
        return True

    def _question(self, topic: Topic) -> Question:
        return Question(
            topic, self.game.who(self.who), target=self.game.who(self.target), item=self.weapon.name
        )

    @property
    def _needed(self) -> int:
        return max(self.faces.defense.total, self.parry.value.total if self.parry else -999)

    def _parries(self) -> list[_Parry]:
        """Those that are legal and could turn a hit aside."""
        if self.weapon.ranged or self.faces.denies_dex or not actions.can_react(self.game, self.target):
            return []
        defender, attacker = self.game.numbers(self.target).profile, self.game.numbers(self.who).profile
        bonus = self.faces.bonus.total
        to_hit = rolls.chance(bonus, self.faces.defense.total)
        values = (
            _Parry(item, parry.against(value, defender, attacker, charge=False, touch=self.weapon.touch))
            for item, value in parry.parries(defender)
        )
        return [option for option in values if rolls.chance(bonus, option.value.total) < to_hit]

    def _declare(self, chosen: _Parry) -> None:
        self.parry = chosen
        actions.spend_immediate(self.game, self.target)
        self.game.emit(
            ParryDeclared(who=self.game.who(self.target), item=chosen.item.name, value=chosen.value)
        )

    def _roll_to_hit(self, may_stop: bool) -> Roll | None:
        parries = self._parries()
        if parries and self.game[self.target].reactions == "automatic":
            self._declare(parries[0])
        question = self._question("attack")._replace(bonus=self.faces.bonus, against=self.faces.defense)
        d20 = rolls.D20Roll(self.game, question, odds=1 - self.faces.miss_chance / 100)
        defender = self.game.who(self.target)
        while True:
            options = [Option("parry", p.item.id, p.value.total, p.item.name, defender) for p in parries]
            if self.parry:
                options = []
                d20.question = question._replace(parry=self.parry.value)
            elif may_stop:
                options.append(Option("stop"))
            result = d20.throw(tuple(options))
            if isinstance(result, Roll):
                return result
            if result.offer == "stop":
                return None
            self._declare(next(option for option in parries if option.item.id == result.id))

    def _judge(self, roll: Roll) -> str:
        outcome: Literal["hit", "miss", "parried", "concealed"] = (
            "hit" if roll.total >= self._needed else "parried"
        )
        concealment = None
        if roll.total < self.faces.defense.total:
            outcome = "miss"
        elif miss_chance := self.faces.miss_chance:
            asked = self._question("concealment")._replace(
                dice=D100, against=fixed(miss_chance + 1), chance=1 - miss_chance / 100
            )
            concealment = (miss_chance, self.game.roll(asked))
            outcome = "concealed" if concealment[1] <= miss_chance else outcome
        self.game.emit(
            Attacked(
                who=self.game.who(self.who),
                target=self.game.who(self.target),
                weapon=self.weapon.name,
                roll=roll,
                defense=self.faces.defense,
                outcome=outcome,
                parry=self.parry.value.total if self.parry else None,
                concealment=concealment,
            )
        )
        return outcome

    def _confirm(self, threat: Literal["critical", "fumble"]) -> bool:
        """A critical is confirmed by a second roll that hits, and a fumble by one that misses."""
        question = self._question("confirm_critical" if threat == "critical" else "confirm_fumble")._replace(
            bonus=self.faces.bonus, against=self.faces.defense, parry=self.parry.value if self.parry else None
        )
        roll = rolls.d20(self.game, question)
        confirmed = (roll.total >= self._needed) == (threat == "critical")
        who = self.game.who(self.who)
        self.game.emit(
            ConfirmationRolled(who=who, threat=threat, roll=roll, against=self._needed, confirmed=confirmed)
        )
        return confirmed

    def _roll_damage(self, multiplier: int = 1) -> Harm:
        weapon = self.weapon
        immune = self.game[self.target].sheet.immunities
        main = next((kind for kind in weapon.damage_types if kind not in immune), weapon.damage_types[0])
        rolls_to_make: list[tuple[Dice, DamageType]] = [(self.line.damage(multiplier), main)]
        rolls_to_make += [(parse_dice(extra.dice), extra.type) for extra in weapon.extra]
        asked = self._question("damage")
        parts = [
            (self.game.roll(asked._replace(dice=d, damage_type=kind)), kind) for d, kind in rolls_to_make
        ]
        # Penalties cannot take a hit below 1 point of nonlethal damage.
        feeble = sum(max(0, amount) for amount, _ in parts) < 1 and bool(self.line.dice.highest)
        attacker = self.game[self.who]
        return Harm(
            ((1, main),) if feeble else tuple(parts),
            qualities(attacker.sheet, weapon),
            weapon.nonlethal or feeble,
            attacker.sheet.name,
            "+".join(str(dice) for dice, _ in rolls_to_make),
        )

    def _batter(self, item: Weapon | Shield, threat: bool) -> None:
        """What parries takes half the blow: a shield always, and a weapon only from a threat."""
        if item.max_hp and (item.kind == "shield" or (threat and not item.natural)):
            rolled = sum(max(0, amount) for amount, _ in self._roll_damage().parts)
            halved = Breakdown(rolled // 2, (Term("rolled", rolled), Term("halved", rolled // 2 - rolled)))
            hardness = self.game.campaign.options.hardness_in_parry
            damage.damage_item(self.game, self.target, item.id, halved, hardness=hardness)
