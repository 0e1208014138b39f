"""The game as one command sees it: the state so far, the events so far, and someone to ask."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, NoReturn, Protocol, TypeAlias

from limiar.model.breakdown import Term
from limiar.model.campaign import Campaign
from limiar.model.cards import Card
from limiar.model.commands import UNSTATED, Circumstances
from limiar.model.creature import Creature, Who
from limiar.model.events import Event, Overridden, Skipped
from limiar.model.fight import Combatant, Fight, Square
from limiar.model.items import Item, Weapon
from limiar.model.payloads import Moment
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.game.everyone import Names, afresh
from limiar.rules.stats import gear
from limiar.rules.stats.numbers import Numbers

Ask: TypeAlias = Callable[[Question], int | str]
NOBODY = Who("", "")  # the GM, when no creature rolls


class Contact(NamedTuple):
    """The blow that a moment comes from."""

    weapon: Weapon
    around: Circumstances = UNSTATED
    critical: bool = False
    standard: bool = False  # a single attack that is a standard action of its own
    sneak: bool = False


class Abilities(Protocol):
    """Abilities are played by rules above these, which hand themselves in as a command starts."""

    def announce(
        self, moment: Moment, who: str, other: str | None = None, blow: Contact | None = None
    ) -> None:
        """Set off the triggers that a creature has for this moment."""

    def play_card(self, card: Card, victim: str, dc: int, weapon: Weapon | None) -> None: ...

    def save_terms(self, who: str, save: str, against: tuple[str, ...]) -> list[Term]:
        """What the auras around it add to a save."""

    def split(self, who: str) -> None:
        """Into two, each with half of its hit points."""

    def pass_time(self, who: str, rounds: int) -> None:
        """For its afflictions, up to the first that is due."""

    def settle(self, walker: str | None = None) -> None:
        """Zones act on whoever has come into them or walks there, and summons that are over leave."""

    def treads(self, who: str, to: Square) -> bool:
        """Whether the zones let it take this step."""

    def start_turn(self, who: str) -> None:
        """In the zones where it stands."""

    def count_down(self, slot: str | None, rounds: int = 1) -> None:
        """For the zones of that slot."""


class Tally:
    """What one command keeps count of."""

    def __init__(self) -> None:
        self.strained: str | None = None  # a disabled creature that owes a hit point for this act
        self.declined: set[str] = set()  # those who have passed up a second wind
        self.collapsed: list[str] = []  # those who have lost consciousness, and may fall
        self.hits: list[tuple[str, str, str]] = []  # attacker, target and weapon
        self.fired: set[tuple[str, str]] = set()  # creature, and the key of a once-only trigger


class Game:
    __deletable__ = ("ask", "abilities")  # for mypyc

    ask: Ask  # set by whoever runs the command
    abilities: Abilities

    # Read thousands of times a fight, so they are plain attributes. Only the methods below set them.
    campaign: Campaign
    fight: Fight
    numbers: Callable[[str], Numbers]
    who: Callable[[str], Who]

    def __init__(self, campaign: Campaign) -> None:
        self.become(campaign)
        # Called between blows and between targets, where what the GM did meanwhile can come in.
        self.pause: Callable[[], None] = lambda: None
        self.events: list[Event] = []
        self.trail: list[tuple[str, tuple[int, int]]] = []  # squares walked through, for what they reveal
        self.forced = False
        self.skips_fallen = False  # outside the party, the dying roll unasked
        self.tally = Tally()
        self.watched: set[str] = set()  # creatures whose changes are about to be logged
        self.near_death: set[str] = set()  # those whom a change may have left past their death line
        self.unsummoned: list[str] = []  # those who are about to vanish
        self.reprieved: dict[str, bool] = {}  # those whose death has to wait, and whether it is due

    def become(self, campaign: Campaign) -> None:
        self.campaign, self.fight = campaign, campaign.fight
        self._everyone = afresh(campaign)  # its own, since it changes it
        self._creatures: Mapping[str, Creature] = campaign.creatures
        self.numbers, self.who = self._everyone.__getitem__, Names(campaign.creatures).__getitem__

    def __getitem__(self, creature_id: str) -> Creature:
        try:
            return self._creatures[creature_id]
        except KeyError:
            raise RefusedError(Refusal("gone")) from None

    def update(self, creature_id: str, **changes: Any) -> None:
        self._creatures = {**self._creatures, creature_id: self[creature_id].changed(changes)}
        self.campaign = self.campaign.changed({"creatures": self._creatures})
        self._everyone.change(self.campaign, creature_id)
        if "sheet" in changes or "number" in changes:
            self.who = Names(self._creatures).__getitem__

    def update_item(self, creature_id: str, item: Item) -> None:
        self.update(creature_id, sheet=gear.with_item(self[creature_id].sheet, item))

    def update_fight(self, **changes: Any) -> None:
        self.fight = self.fight.changed(changes)
        self.campaign = self.campaign.changed({"fight": self.fight})

    def update_combatant(self, creature_id: str, **changes: Any) -> None:
        place = self.fight.combatants.get(creature_id)
        if place and not changes.items() <= place.__dict__.items():
            self.put_combatant(creature_id, place.changed(changes), self.fight.active)

    def put_combatant(self, creature_id: str, place: Combatant, active: str | None) -> None:
        before = self.fight.combatants
        old, after = before[creature_id], {**before, creature_id: place}
        if self._everyone.placed is before and old.square == place.square and old.height == place.height:
            self._everyone.placed = after
        self.fight = self.fight.changed({"combatants": after, "active": active})
        self.campaign = self.campaign.changed({"fight": self.fight})

    def new_id(self) -> str:
        self.campaign = self.campaign.changed({"last_id": self.campaign.last_id + 1})
        return str(self.campaign.last_id)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def object_to(self, refusal: Refusal) -> None:
        """Refuse, unless the GM has said to go ahead anyway."""
        if not self.forced:
            raise RefusedError(refusal, forceable=True)
        overridden = Overridden(refusal=refusal)
        if overridden not in self.events:
            self.emit(overridden)

    def refuse(self, refusal: Refusal) -> NoReturn:
        """Refuse what cannot be done at all."""
        raise RefusedError(refusal)

    def those_who_can(self, targets: tuple[str, ...], obstacle: Callable[[str], Refusal | None]) -> list[str]:
        """Leave out the targets that have an obstacle, or refuse if all of them have."""
        if not targets:
            self.refuse(Refusal("gone"))
        obstacles = {who: obstacle(self[who].id) for who in targets}
        for refusal in obstacles.values():
            if refusal and (self.forced or all(obstacles.values())):
                self.object_to(refusal)
            elif refusal:
                self.emit(Skipped(refusal=refusal))
        return [who for who, refusal in obstacles.items() if self.forced or not refusal]

    def roll(self, question: Question) -> int:
        if question.dice is not None and not question.dice.groups:
            return question.dice.flat
        return int(self.ask(question))

    def choose(self, question: Question, *, even_alone: bool = False) -> Option:
        """A choice of one is no choice, and is not asked unless something else can be done meanwhile."""
        if len(question.options) == 1 and not even_alone:
            return question.options[0]
        key = self.ask(question)
        return next(option for option in question.options if option.key == key)

    def agrees(self, question: Question) -> bool:
        """Of a choice between "yes" and "no"."""
        return self.choose(question).offer == "yes"
