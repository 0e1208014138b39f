"""What each outcome does to a creature that a payload has reached."""

from dataclasses import dataclass, field

from limiar.model.amounts import Formula
from limiar.model.base import Text
from limiar.model.commands import UNSTATED, Circumstances
from limiar.model.dice import Dice
from limiar.model.events import Skipped
from limiar.model.items import Item, Weapon
from limiar.model.payloads import AbilityLoss, Cure, EffectSpec, Hurt, Mishap, Outcome, Payload
from limiar.model.powers import key_of
from limiar.model.questions import Option, Question, Topic
from limiar.model.vocabulary import DamageType
from limiar.rules.combat import attempt, opportunity
from limiar.rules.game import hands, rolls
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import ability_damage, damage, death, effect_commands, effects, healing
from limiar.rules.health.mitigation import Harm, qualities
from limiar.rules.stats import gear, scaling

_DRAINERS_GAIN = 5  # temporary hit points a level
_REPEATABLE = ("drained", "steps", "damage", "bleeding", "broken")  # other effects replace their like


@dataclass
class Use:
    """One use of an ability. Its dice are rolled once for all its targets."""

    game: Game
    name: Text
    user: str | None = None  # None: the GM, a card or an affliction
    magic: bool = False
    spreads: bool = False  # over an area
    quiet: bool = False  # the program rolls its dice unasked
    by_hand: bool = False
    around: Circumstances = UNSTATED
    weapon: Weapon | None = None  # that it rides on, or that was fumbled
    critical: bool = False
    ignores_dr: bool = False
    focus: int = 0  # added to its damage
    rolled: dict[tuple[Topic, int, Dice], int] = field(default_factory=dict)

    def asking(self, topic: Topic) -> Question:
        user = self.game.who(self.user) if self.user else NOBODY
        return Question(topic, user, item=self.name or None, quiet=self.quiet or self.user is None)

    def roll(self, topic: Topic, dice: Dice, part: int = 0, damage_type: DamageType | None = None) -> int:
        if (topic, part, dice) not in self.rolled:
            asked = self.asking(topic)._replace(dice=dice, damage_type=damage_type)
            self.rolled[topic, part, dice] = max(0, rolls.dice(self.game, asked))
        return self.rolled[topic, part, dice]

    def harm(self, hurts: list[Hurt], multiplier: int = 1) -> Harm:
        throws = [scaling.dice(hurt) for hurt in hurts]
        throws[0] = throws[0].plus(Dice(flat=self.focus))
        throws = [dice.times(multiplier) for dice in throws]
        counts_as = {kind for hurt in hurts for kind in hurt.counts_as} | ({"magic"} if self.magic else set())
        if self.user and not self.magic:  # its body gets past what its natural weapons do
            counts_as |= qualities(self.game[self.user].sheet, _BODY)
        return Harm(
            tuple((self.roll("damage", throws[n], n, hurt.type), hurt.type) for n, hurt in enumerate(hurts)),
            frozenset(counts_as),
            all(hurt.nonlethal for hurt in hurts),
            self.name or None,
            " + ".join(str(dice) for dice in throws if dice.groups),
            by_hand=self.by_hand,
            area=self.spreads,
            ignores_dr=self.ignores_dr,
        )


_BODY = Weapon.model_construct(id="", name="", natural="primary")


def apply(use: Use, payload: Payload, outcomes: tuple[Outcome, ...], target: str) -> None:
    """All but damage, which comes first and as one hit."""
    game = use.game
    for part, outcome in enumerate(outcomes):
        if game[target].dead and outcome.do != "heal":
            return
        match outcome:
            case Cure():
                _cure(use, outcome, target, part)
            case AbilityLoss():
                _sap(use, outcome, target, part)
            case EffectSpec():
                _give(use, payload, outcome, target)
            case Mishap():
                _mishap(use, outcome, target, part)
            case _ if outcome.do == "try" and use.user:
                attempt.free_maneuver(game, use.user, target, outcome, use.around, payload.largest)
            case _ if outcome.do == "slay":
                death.die(game, target)


def _amount(use: Use, formula: Formula, part: int) -> int:
    return use.roll("amount", scaling.dice(formula), part)


def _cure(use: Use, cure: Cure, target: str, part: int) -> None:
    game, creature = use.game, use.game[target]
    if cure.temporary:
        healing.grant(game, target, _amount(use, cure, part))
        return
    amount, payer = use.roll("healing", scaling.dice(cure), part), use.user if cure.healer_pays else None
    # Caught in an area, it may keep its surge. That is asked where most of the healing would be wasted.
    wasteful = 0 < 2 * (creature.wounds + creature.nonlethal) < amount and not healing.obstacle(game, target)
    if use.spreads and wasteful and not payer and creature.reactions == "ask" and game.numbers(target).awake:
        options = (Option("yes", value=creature.wounds + creature.nonlethal), Option("no"))
        if not game.agrees(Question("accept_healing", creature.who, options=options, item=use.name)):
            return
    healing.heal_if_able(game, target, amount, payer)


def _sap(use: Use, loss: AbilityLoss, target: str, part: int) -> None:
    if refusal := ability_damage.obstacle(use.game, target, loss.ability, drain=loss.drain):
        use.game.emit(Skipped(refusal=refusal))
    else:
        ability_damage.change(use.game, target, loss.ability, _amount(use, loss, part), drain=loss.drain)


def _give(use: Use, payload: Payload, spec: EffectSpec, target: str) -> None:
    game, source = use.game, key_of(use.name)
    if refusal := effect_commands.obstacle(game, target, spec):
        game.emit(Skipped(refusal=refusal))
        return
    diseased = "disease" in payload.descriptors and payload.course and spec.rounds is None
    drained = (spec.steps or 1) * (2 if use.critical else 1) if spec.what == "drained" else 0
    spec = spec.but(
        rounds=effect_commands.rounds_of(game, spec.rounds, use.asking("duration")),
        name=spec.name or (use.name if spec.what == "custom" else None),
        kind=spec.kind or ("persistent" if diseased else None),
        steps=min(99, drained) or spec.steps,
        partner=use.user if spec.by_user or spec.what == "swallowed" else spec.partner,
        dc=spec.dc or (payload.save.dc if payload.save else None),
    )
    with effects.watching(game, target):
        if _renews(game, target, spec, source):
            effect_commands.inflict(game, target, spec, source)
    if drained and use.user and not use.magic:
        healing.grant(game, use.user, _DRAINERS_GAIN * drained)
    if spec.what == "swallowed" and use.user:
        game.abilities.announce("swallowed", use.user, target)


def _renews(game: Game, target: str, spec: EffectSpec, source: str) -> bool:
    """Nothing stacks with itself: of the old and the new, the longer stays."""
    if not source or spec.what in _REPEATABLE or (spec.what == "custom" and spec.steps):
        return True
    for old in game[target].records(spec.what):
        if old.source == source and old.name == spec.name and not old.partner:
            if old.rounds is None or (isinstance(spec.rounds, int) and old.rounds > spec.rounds):
                return False
            effects.discard(game, target, old)
    return True


def _mishap(use: Use, mishap: Mishap, target: str, part: int) -> None:
    game, p = use.game, use.game.numbers(target).profile
    held = [
        weapon for weapon in gear.in_hand(p) if use.weapon is None or use.user or weapon.id == use.weapon.id
    ]
    items: dict[str, list[Item]] = {
        "drop_weapon": [*held],
        "damage_weapon": [*held],
        "damage_armor": [*gear.worn_armor(p)],
        "damage_shield": [*gear.shields_in_use(p), *gear.worn_armor(p)],
    }
    if mishap.what == "provoke":
        opportunity.provoke(game, target)
    for item in items.get(mishap.what, [])[:1]:
        if mishap.what == "drop_weapon":
            hands.drop(game, target, item)
        else:
            damage.damage_item(
                game, target, item.id, damage.as_rolled(_amount(use, mishap, part)), hardness=False
            )
