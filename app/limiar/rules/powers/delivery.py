"""What a power does to each target: the touch, spell resistance, the save, and then its effects."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.commands import Circumstances, Damage
from limiar.model.dice import Dice, parse_dice
from limiar.model.events import CheckRolled, Skipped
from limiar.model.fight import Square
from limiar.model.items import Item, Weapon
from limiar.model.powers import Power, SavingThrow
from limiar.model.questions import Question, Topic
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import DamageType
from limiar.rules.combat import opportunity
from limiar.rules.combat.blow import Strike
from limiar.rules.combat.contest import alert
from limiar.rules.field import battlefield
from limiar.rules.game import rolls
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import damage, effect_commands, healing, saves
from limiar.rules.health.mitigation import Harm
from limiar.rules.powers import susceptibility
from limiar.rules.stats.checks import power_dc
from limiar.rules.stats.offense import line_of_touch
from limiar.rules.stats.stacking import fixed, stack


def deal_damage(game: Game, command: Damage) -> None:
    """The GM's own damage is a power that nobody uses."""
    if not command.targets:
        game.refuse(Refusal("gone"))
    power = Power(
        name="",
        damage=command.parts,
        counts_as=command.counts_as,
        nonlethal=command.nonlethal,
        save=command.save,
        effect=command.effect,
        resistible=command.caster_level is not None,
    )
    Delivery(game, power, None, caster_level=command.caster_level or 0).upon(command.targets, command.origin)


class Delivery:
    """A power on its way to its targets. Its dice are rolled once for all, unless each needs a touch."""

    def __init__(
        self,
        game: Game,
        power: Power,
        who: str | None,
        caster_level: int = 0,
        around: Circumstances | None = None,
    ) -> None:
        self.game, self.used, self.who = game, power, who
        self.power = power  # as the target in hand feels it
        self.caster_level, self.around = caster_level, around
        self.covered: tuple[str, ...] = ()
        self.spreads = power.area is not None
        self._rolled: dict[tuple[str, int], int] = {}

    def upon(self, targets: tuple[str, ...], origin: Square | None) -> None:
        if origin:
            self.spreads = True
            self.covered = tuple(
                who for who in targets if battlefield.sheltered(self.game.campaign, origin, who)
            )
        for target in targets:
            self.game.pause()
            self.power = susceptibility.as_felt(self.used, self.game[target].sheet) if self.who else self.used
            if refusal := susceptibility.obstacle(self.game, self.power, target, spreads=self.spreads):
                self.game.emit(Skipped(refusal=refusal))
            elif self.who and self.around and self.power.touch and target != self.who and self._is_hostile():
                self._rolled.clear()
                touch = _Touch(self, self.who, target, self.around)
                if not opportunity.provoke_by_attacking(self.game, self.who, target, touch.weapon):
                    return
                # What it provoked may have changed its numbers.
                opportunity.strike(_Touch(self, self.who, target, self.around))
            else:
                self.reach(target)

    def _is_hostile(self) -> bool:
        return bool(self.power.damage or self.power.save or self.power.effect)

    def _roll(self, asked: Question, dice: Dice, part: int = 0) -> int:
        if (asked.topic, part) not in self._rolled:
            self._rolled[asked.topic, part] = max(0, rolls.dice(self.game, asked._replace(dice=dice)))
        return self._rolled[asked.topic, part]

    def _asking(self, topic: Topic) -> Question:
        user = self.game.who(self.who) if self.who else NOBODY
        return Question(topic, user, item=self.power.name or None, quiet=self.who is None)

    def _damage_dice(self, multiplier: int) -> list[Dice]:
        """Focus adds to whatever needs an attack roll."""
        throws = [parse_dice(part.dice) for part in self.power.damage]
        user = self.game.numbers(self.who) if self.who and self.power.touch else None
        if throws and user and "focus" in user.profile.has:
            throws[0] = throws[0].plus(Dice(flat=user.focus_bonus))
        return [dice.times(multiplier) for dice in throws]

    def roll_damage(self, multiplier: int) -> tuple[tuple[int, DamageType], ...]:
        asked, throws = self._asking("damage"), self._damage_dice(multiplier)
        return tuple(
            (self._roll(asked._replace(damage_type=part.type), throws[n], n), part.type)
            for n, part in enumerate(self.power.damage)
        )

    def reach(self, target: str, multiplier: int = 1, *, ignores_dr: bool = False) -> None:
        game, power = self.game, self.power
        beguiling = power.effect is not None and power.effect.what == "fascinated"
        if self.who and self.who != target and (power.damage or power.save) and not beguiling:
            alert(game, self.who, target, blow=False)
        parts = self.roll_damage(multiplier)
        if power.resistible and target != self.who and self._resisted(target):
            return
        saved = power.save is not None and self._saves(target, power.save)
        if parts:
            magic = {"magic"} if power.spell_level is not None else set()
            harm = Harm(
                parts,
                frozenset((*power.counts_as, *magic)),
                power.nonlethal,
                power.name or None,
                " + ".join(str(dice) for dice in self._damage_dice(multiplier) if dice.groups),
                by_hand=self.who is None,
                area=self.spreads,
                ignores_dr=ignores_dr,
            )
            damage.take(game, target, self._after_save(target, harm, saved))
        if power.healing:
            amount = self._roll(self._asking("healing"), parse_dice(power.healing))
            healing.heal_if_able(game, target, amount, self.who if power.healer_pays else None)
        if power.temporary_hp:
            healing.grant(game, target, self._roll(self._asking("amount"), parse_dice(power.temporary_hp)))
        if power.effect and not saved and not game[target].dead:
            dc = self._dc(power.save).total if power.save else power.effect.dc
            name = power.effect.name or (power.name if power.effect.what == "custom" else None)
            effect_commands.inflict(game, target, power.effect.but(dc=dc, name=name))

    def _resisted(self, target: str) -> bool:
        game, resistance = self.game, self.game[target].sheet.spell_resistance
        if not resistance:
            return False
        dc, defender = fixed(resistance), game.who(target)
        if self.who:
            return not saves.roll(
                game, self.who, "caster_level", dc, purpose="spell_resistance", target=defender
            ).success
        bonus = stack([Term("caster_level", self.caster_level)])
        asked = Question(
            "check", NOBODY, bonus=bonus, against=dc, check="caster_level", target=defender, quiet=True
        )
        roll = rolls.d20(game, asked, extremes=game.campaign.options.extremes_on_checks)
        game.emit(
            CheckRolled(
                who=NOBODY,
                check="caster_level",
                roll=roll,
                against=dc,
                purpose="spell_resistance",
                target=defender,
            )
        )
        return roll.total < resistance

    def _dc(self, save: SavingThrow) -> Breakdown:
        if self.who is None or save.dc is not None:
            return fixed(10 if save.dc is None else save.dc)
        return power_dc(self.game.numbers(self.who).profile, self.used)

    def _saves(self, target: str, save: SavingThrow) -> bool:
        if self.game[target].dead:
            return False
        covered = save.save == "ref" and (target in self.covered or bool(self.around and self.around.cover))
        return bool(
            saves.roll(self.game, target, save.save, self._dc(save), Term("cover", 2 * covered)).success
        )

    def _after_save(self, target: str, harm: Harm, saved: bool) -> Harm:
        save, numbers = self.power.save, self.game.numbers(target)
        if save is None:
            return harm
        nimble = save.save == "ref" and save.half and "helpless" not in numbers.profile.has
        improved = nimble and "improved_evasion" in numbers.sheet.talents
        if saved and (improved or (nimble and "evasion" in numbers.sheet.talents)):
            return harm._replace(eased=("evasion", 0))
        if saved:
            return harm._replace(eased=("save", 0.5 if save.half else 0))
        return harm._replace(eased=("evasion", 0.5)) if improved else harm


class _Touch(Strike):
    """A touch attack that delivers a power instead of a weapon's damage."""

    def __init__(self, delivery: Delivery, who: str, target: str, around: Circumstances) -> None:
        game, power = delivery.game, delivery.power
        kinds = tuple(part.type for part in power.damage) or ("untyped",)
        hand = Weapon(id="touch", name=power.name, dice="0", damage_types=kinds, heft="light", touch=True)
        line = line_of_touch(game.numbers(who).profile, hand.but(ranged=power.touch == "ranged"))
        super().__init__(game, who, target, line, around)
        self.delivery = delivery

    def plain_damage(self, struck: Item) -> int:
        return sum(amount for amount, _ in self.delivery.roll_damage(1))

    def can_be_critical(self) -> bool:
        return bool(self.delivery.power.damage)

    def deal(self, multiplier: int) -> None:
        self.delivery.reach(self.target, multiplier, ignores_dr=self.situation.ignores_dr)
