"""A creature about to act: how it goes about it, and how it finds its target."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from PySide6.QtWidgets import QWidget

from limiar.model.commands import Circumstances, Command
from limiar.model.creature import Who
from limiar.model.fight import Combatant
from limiar.model.refusal import RefusedError
from limiar.model.vocabulary import Action, Cost, Stance
from limiar.rules.field.battlefield import swallower
from limiar.rules.field.positions import nearest_first
from limiar.rules.game.actions import has_one_action, rush_cost
from limiar.rules.stats.numbers import Numbers
from limiar.rules.turns.plain_acts import cost_of
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.choices import Choice

if TYPE_CHECKING:
    from limiar.rules.replay import Outcome

Then: TypeAlias = Callable[[str], object]
# Asks the GM for a target: a sentence, the candidates, what to do with the one picked, if it is a blow,
# what ends the picking of several, and what else could be done.
Aim: TypeAlias = Callable[[str, Sequence[Who], Then, bool, Choice | None, Sequence[Choice]], None]


@dataclass
class AttackSetup:
    """What the GM has set for the next attacks. It can still change while a target is being picked."""

    stances: tuple[Stance, ...] = ()
    circumstances: Circumstances = field(default_factory=Circumstances)

    def fields(self) -> dict[str, Any]:
        """As an attack or a maneuver takes it."""
        return {
            "power_attack": "power_attack" in self.stances,
            "defensively": "fighting_defensively" in self.stances,
            "circumstances": self.circumstances,
        }


class Actor(NamedTuple):
    desk: Desk
    who: str
    aim: Aim
    anchor: QWidget  # what its further menus and forms open beside
    setup: AttackSetup

    @property
    def numbers(self) -> Numbers:
        return self.desk.numbers(self.who).taking(*self.setup.stances)

    @property
    def combatant(self) -> Combatant | None:
        """None outside a running fight, where nobody counts actions."""
        return self.desk.campaign.fight.fighting(self.who)

    @property
    def off_turn(self) -> bool:
        return self.combatant is not None and self.desk.campaign.fight.active != self.who

    @property
    def one_action(self) -> bool:
        return has_one_action(self.desk.campaign, self.who)

    @property
    def rush_cost(self) -> Cost:
        return rush_cost(self.desk.campaign, self.who)

    def cost_of(self, action: Action, item: str | None = None) -> Cost:
        return cost_of(self.desk.campaign, self.who, action, item)

    @property
    def others(self) -> list[str]:
        """The living in the fight: its opponents first, then those awake, then the nearest."""
        campaign = self.desk.campaign
        living = (other for other in nearest_first(campaign, self.who) if not campaign.creatures[other].dead)
        return sorted(living, key=lambda other: (self.is_ally(other), not self.desk.numbers(other).awake))

    @property
    def selected_foe(self) -> str | None:
        if holder := swallower(self.desk.campaign, self.who):
            return holder
        # An ally is often still selected from being moved or healed, so striking one takes a pick.
        others = [other for other in self.desk.selection if other != self.who]
        return others[0] if len(others) == 1 and not self.is_ally(others[0]) else None

    def is_ally(self, other: str) -> bool:
        creatures = self.desk.campaign.creatures
        return creatures[other].side == creatures[self.who].side

    def name_of(self, other: str) -> str:
        return who_name(self.desk.campaign.creatures[other].who)

    def foresee(self, kind: Callable[..., Command], **fields: Any) -> "Outcome | None":
        """What an act would do up to its first question, objections aside. None if it cannot be done."""
        try:
            return self.desk.table.preview(kind(who=self.who, force=True, **fields))
        except RefusedError:
            return None

    def doing(self, kind: Callable[..., Command], **fields: Any) -> Callable[[], object]:
        return lambda: self.desk.submit(kind(who=self.who, **fields))

    def upon(self, kind: Callable[..., Command], **fields: Any) -> Then:
        return lambda target: self.doing(kind, target=target, **fields)()

    def assault(self, kind: Callable[..., Command], **fields: Any) -> Then:
        """An attack or a maneuver, as it is set up by the time that its target is known."""
        return lambda target: self.desk.submit(
            kind(who=self.who, target=target, **self.setup.fields(), **fields)
        )

    def at_foe(self, then: Then, sentence: str = "") -> Callable[[], object]:
        """The one opponent selected, or else whichever the GM picks next."""

        def picked(target: str) -> None:
            if self.desk.campaign.fight.active:  # or else the selection says who acts
                self.desk.select([target])  # so that the inspector shows what the blow does
            then(target)

        return lambda: (
            then(foe) if (foe := self.selected_foe) else self.pick(self.others, picked, sentence, blow=True)
        )

    def at_ally(
        self,
        then: Then,
        sentence: str = "",
        *,
        itself: bool = True,
        needy: Callable[[Numbers], bool] | None = None,
    ) -> Callable[[], object]:
        """The `needy` among its allies are offered first."""
        return partial(self._at_ally, then, sentence, itself, needy)

    def _at_ally(
        self, then: Then, sentence: str, itself: bool, needy: Callable[[Numbers], bool] | None
    ) -> None:
        others = [other for other in self.desk.selection if other != self.who]
        if len(others) == 1 and self.is_ally(others[0]):
            then(others[0])
        else:
            usual = translate("Combat", "Pick an ally for {who}, on the grid or in the order.")
            friends = [who for who in self.friends_first() if itself or who != self.who]
            if needy:
                friends.sort(key=lambda who: not (self.is_ally(who) and needy(self.desk.numbers(who))))
            self.pick(friends, then, sentence or usual.format(who=self.name_of(self.who)))

    def friends_first(self) -> list[str]:
        return [self.who, *sorted(self.others, key=self.is_ally, reverse=True)]

    def pick(
        self,
        candidates: Sequence[str],
        then: Then,
        sentence: str = "",
        *,
        blow: bool = False,
        others: Sequence[Choice] = (),
    ) -> None:
        self.aim(
            sentence or asking_target(self.name_of(self.who)),
            self._named(candidates),
            then,
            blow,
            None,
            others,
        )

    def pick_several(
        self, what: str, chosen: Sequence[str], then: Callable[..., object], *, or_none: bool = False
    ) -> None:
        """Each pick adds a creature to those `chosen`, or takes it out. `what` names the power."""

        def toggle(picked: str) -> None:
            rest = [who for who in chosen if who != picked]
            self.pick_several(what, rest if picked in chosen else [*rest, picked], then, or_none=or_none)

        if self.desk.campaign.fight.active:  # or else the selection says who acts
            self.desk.select(chosen)
        if chosen:
            sentence = translate(
                "Combat", "{power} on {targets}. Pick another to add it, or one of these to spare it."
            )
        else:
            sentence = translate(
                "Combat", "Pick each creature that {power} reaches, on the grid or in the order."
            )
        sentence = sentence.format(power=what, targets=", ".join(map(self.name_of, chosen)))
        done = Choice(translate("Combat", "Use it"), partial(then, *chosen)) if chosen or or_none else None
        self.aim(sentence, self._named([*self.others, self.who]), toggle, False, done, ())

    def share_shots(self, what: str, shots: int, aimed: Sequence[str], then: Callable[..., object]) -> None:
        """Each pick aims one more. Enter shares what is left among those picked."""
        if len(aimed) == shots:
            then(*aimed)
            return
        candidates = [*self.others, self.who]
        usual = aimed or [self.selected_foe or candidates[0]]
        sentence = translate("Combat", "{power}: pick the target of shot {number} of {count}.")
        rest = (
            translate("Combat", "The rest at {targets}") if aimed else translate("Combat", "All at {targets}")
        )
        self.aim(
            sentence.format(power=what, number=len(aimed) + 1, count=shots),
            self._named(candidates),
            lambda picked: self.share_shots(what, shots, [*aimed, picked], then),
            False,
            Choice(
                rest.format(targets=", ".join(map(self.name_of, dict.fromkeys(usual)))), partial(then, *usual)
            ),
            (),
        )

    def _named(self, creatures: Sequence[str]) -> list[Who]:
        return [self.desk.campaign.creatures[who].who for who in creatures]


def asking_target(name: str) -> str:
    return translate("Combat", "Pick a target for {who}, on the grid or in the order.").format(who=name)
