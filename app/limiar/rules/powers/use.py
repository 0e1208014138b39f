"""One use of an ability, with the dice that all its targets share."""

from dataclasses import dataclass, field

from limiar.model.amounts import MAX_ROUNDS, Duration, Formula
from limiar.model.base import Text
from limiar.model.commands import UNSTATED, Circumstances
from limiar.model.dice import Dice
from limiar.model.effects import Origin
from limiar.model.items import Weapon
from limiar.model.payloads import Hurt, Teleport
from limiar.model.questions import Question, Topic
from limiar.model.vocabulary import DamageType, Metamagic
from limiar.rules.game import rolls
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import effect_commands
from limiar.rules.health.mitigation import Harm, qualities
from limiar.rules.stats import scaling

_BODY = Weapon.model_construct(id="", name="", natural="primary")


@dataclass
class Use:
    game: Game
    name: Text
    user: str | None = None  # None: the GM, a card or an affliction
    caster_level: int | None = None  # None: it is no spell
    spreads: bool = False  # over an area
    quiet: bool = False  # the program rolls its dice unasked
    by_hand: bool = False
    around: Circumstances = UNSTATED
    weapon: Weapon | None = None  # that it rides on, or that was fumbled
    critical: bool = False
    ignores_dr: bool = False
    bonus: int = 0  # added to its damage
    intensity: int = 0  # likewise, but neither multiplied nor empowered
    sneak: Dice | None = None  # likewise, and never multiplied
    sneaked: bool = False  # only one of its rays is a sneak attack
    per_die: dict[DamageType, int] = field(default_factory=dict)  # added to each die of that damage
    duration: Duration | None = None  # of whatever states none
    metamagic: tuple[Metamagic, ...] = ()
    empowered_healing: bool = False  # but not the harm that it does to the undead
    dismissible: bool = False
    dispellable: bool = True
    icon: str = ""
    dispels: str | None = None  # the effect that it names
    travelers: list[tuple[Teleport, str]] = field(default_factory=list)  # they go once all else is done
    rolled: dict[tuple[Topic, int, Dice], int] = field(default_factory=dict)

    @property
    def magic(self) -> bool:
        return self.caster_level is not None

    @property
    def origin(self) -> Origin:
        return _BLANK.but(
            name=self.name,
            user=self.user,
            caster_level=self.caster_level,
            dismissible=self.dismissible,
            dispellable=self.dispellable,
            icon=self.icon,
        )

    def asking(self, topic: Topic) -> Question:
        user = self.game.who(self.user) if self.user else NOBODY
        return Question(topic, user, item=self.name or None, quiet=self.quiet or self.user is None)

    def roll(self, topic: Topic, dice: Dice, part: int = 0, damage_type: DamageType | None = None) -> int:
        if (topic, part, dice) not in self.rolled:
            asked = self.asking(topic)._replace(dice=dice, damage_type=damage_type)
            variable = topic != "duration" and bool(dice.groups)
            empowered, maximized = (variable and feat in self.metamagic for feat in ("empower", "maximize"))
            empowered = empowered or (topic == "healing" and self.empowered_healing)
            thrown = max(0, rolls.dice(self.game, asked)) if empowered or not maximized else 0
            self.rolled[topic, part, dice] = (dice.highest if maximized else thrown) + empowered * thrown // 2
        return self.rolled[topic, part, dice]

    def amount(self, formula: Formula, part: int, topic: Topic = "amount") -> int:
        return int(self.roll(topic, scaling.dice(formula), part) * formula.share)

    def rounds(self, duration: int | Duration | None) -> int | None:
        rounds = effect_commands.rounds_of(self.game, duration, self.asking("duration"))
        return rounds and min(MAX_ROUNDS, rounds * (2 if "extend" in self.metamagic else 1))

    def _dice(self, hurt: Hurt) -> Dice:
        dice, more = scaling.dice(hurt), self.per_die.get(hurt.type)
        return dice.plus(Dice(flat=more * sum(count for count, _ in dice.groups))) if more else dice

    def harm(self, hurts: list[Hurt], multiplier: int = 1) -> Harm:
        """Shares of the same dice, as in a flame strike, are shares of one roll."""
        throws = [self._dice(hurt) for hurt in hurts]
        if self.bonus or multiplier != 1:
            throws[0] = throws[0].plus(Dice(flat=self.bonus))
            throws = [dice.times(multiplier) for dice in throws]
        counts_as: set[str] = {kind for hurt in hurts for kind in hurt.counts_as}
        if self.magic:
            counts_as.add("magic")
        elif self.user:  # its body gets past what its natural weapons do
            counts_as |= qualities(self.game[self.user].sheet, _BODY)
        parts, shared = [], 0.0
        for n, hurt in enumerate(hurts):
            whole = self.roll("damage", throws[n], n if hurt.share == 1 else 0, hurt.type)
            before, shared = (0, shared) if hurt.share == 1 else (shared, shared + hurt.share)
            parts.append((int(whole * (before + hurt.share)) - int(whole * before), hurt.type))
        formulas = [str(d) for n, d in enumerate(throws) if d.groups and (not n or hurts[n].share == 1)]
        if formulas and 0 < shared < 1:
            formulas[0] = f"({formulas[0]}) ÷ {round(1 / shared)}"
        if self.intensity:
            parts[0] = (parts[0][0] + self.intensity, parts[0][1])
            formulas.append(str(self.intensity))
        precision = 0
        if self.sneak:
            asked = self.asking("precision")._replace(dice=self.sneak, damage_type=hurts[0].type)
            parts.append((precision := rolls.dice(self.game, asked), hurts[0].type))
            self.sneak, self.sneaked = None, True
        return Harm(
            tuple(parts),
            frozenset(counts_as),
            all(hurt.nonlethal for hurt in hurts),
            self.name or None,
            " + ".join(formulas),
            precision=precision,
            by_hand=self.by_hand,
            area=self.spreads,
            ignores_dr=self.ignores_dr,
            leaves_one=any(hurt.leaves_one for hurt in hurts),
        )


_BLANK = Origin.model_construct(name="")
