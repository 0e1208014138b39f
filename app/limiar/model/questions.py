"""What the rules ask, and the record of a command that is still waiting for an answer."""

from typing import Literal, NamedTuple, TypeAlias

from limiar.model.base import MAX_TEXT, Frozen, Text
from limiar.model.breakdown import Breakdown
from limiar.model.cards import Card
from limiar.model.commands import AnyCommand
from limiar.model.creature import Who
from limiar.model.dice import D20, Dice
from limiar.model.vocabulary import Check, DamageType, Maneuver

# fmt: off
Topic: TypeAlias = Literal[
    # Rolls
    "initiative", "attack", "confirm_critical", "confirm_fumble", "concealment", "damage", "precision",
    "healing", "bleed", "stabilize", "reroll", "maneuver", "check", "confusion", "verbal", "card", "amount",
    "aid", "grab", "keep_hold", "swallow", "shove", "duration", "spell_failure", "image", "summon",
    "stand_still",
    # Choices
    "hero_point", "next_target", "second_wind", "opportunity", "pick_card", "multiplier", "panic", "recovery",
    "cheat_death", "special_action", "inspiration", "judge_save", "interrupted",
    "within", "overrun", "accept_healing", "variant", "give_up", "dispel", "feat", "which_feat", "cleave",
    # A hero point on a roll that play has not stopped for. It is never asked, and can be taken afterwards.
    "afterthought",
    # Free text
    "story",
]
Offer: TypeAlias = Literal[
    "parry",  # with `item`; `value` is the parry value against this blow
    "hero_before",  # `value` is the bonus
    "hero_after",  # `value` is the new total
    "hero_reroll",
    "keep",  # `value` is the total as it stands
    "target",  # `who`
    "stop",
    "switch",  # to another target
    "skip",  # this blow alone
    "resume",
    "yes",  # second wind: `value` is the hit points that it would have; an opportunity: `item` strikes
    "feat",  # `item`, or else the talent that is its `id`
    "no",
    "card",  # `card`
    "multiplier",  # `value`
    "flee",
    "cornered",
    "ability",  # `id` is the ability, and `value` its damage
    "penalty",  # `item` is the effect's name
    "named",  # `item`: a power's choice, a prepared spell (`value` is its level) or a spell to dispel
    "strongest",  # the spell of the highest caster level that the check can dispel
]
# fmt: on


class Option(NamedTuple):
    offer: Offer
    id: str = ""  # tells apart two options of one offer
    value: int | None = None
    item: Text | None = None
    who: Who | None = None  # who takes the option, or whom it picks
    card: Card | None = None

    @property
    def key(self) -> str:
        return f"{self.offer}:{self.id}" if self.id else self.offer


class Question(NamedTuple):
    """A roll, answered by its result, or a choice, answered by an option's key. The first is the default.

    A roll may carry options too, such as a parry; taking one asks the roll again. A "story" takes any text.
    """

    topic: Topic
    who: Who
    dice: Dice | None = None
    options: tuple[Option, ...] = ()
    target: Who | None = None
    item: Text | None = None  # the weapon or ability in use
    bonus: Breakdown | None = None  # added to a d20
    against: Breakdown | None = None  # AC or DC
    parry: Breakdown | None = None  # a parry already declared, which the roll must reach too
    chance: float | None = None  # of success, from 0 to 1
    damage_type: DamageType | None = None
    check: Check | Maneuver | None = None  # which check or maneuver is rolled
    touch: bool = False  # `against` is touch AC
    futile: bool = False  # the target is immune to all of this blow's damage
    fatal: bool = False  # without the second wind on offer, it dies
    sneak: Dice | None = None  # precision damage, asked for after this roll
    vital: bool = False  # its dice include Vital Strike's
    struck: Text | None = None  # the target's item, when that is what takes the damage
    blow: tuple[int, int] | None = None  # which of how many, in a full attack
    quiet: bool = False  # the program rolls it unasked
    before_blow: bool = False  # nothing is struck yet, so a 5-foot step or another's act can still come first
    feet: int | None = None  # the radius that it may be within
    about: Topic | None = None  # the roll that an afterthought would change, or what a check is for

    def on_d20(
        self,
        options: tuple[Option, ...],
        bonus: Breakdown,
        against: Breakdown | None,
        parry: Breakdown | None,
        chance: float | None,
    ) -> "Question":
        """What `_replace` does, in a third of the time."""
        rolled = (self.topic, self.who, D20, options, self.target, self.item, bonus, against, parry, chance)
        return tuple.__new__(Question, rolled + self[len(rolled) :])

    def accepts(self, value: int | str) -> bool:
        if self.topic == "story":
            return isinstance(value, str) and len(value) <= MAX_TEXT
        if isinstance(value, str):
            return any(option.key == value for option in self.options)
        return self.dice is not None and self.dice.lowest <= value <= self.dice.highest


class Answer(NamedTuple):
    topic: Topic
    who: str
    value: int | str


class Pending(Frozen):
    """A command with the answers given so far. Running it again leads back to the same question."""

    command: AnyCommand
    answers: tuple[Answer, ...] = ()
    rolling_for: tuple[str, ...] = ()  # creatures whose dice the GM has left to the program
    # Commands given meanwhile, each with the number of the pause at which it is played.
    asides: tuple[tuple[int, "Pending"], ...] = ()
