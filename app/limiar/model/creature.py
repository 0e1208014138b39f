"""A creature: its sheet and what has happened to it. All of this outlasts a fight."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.base import Frozen, Text
from limiar.model.effects import Effect
from limiar.model.items import Amount, Points
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability, EffectType, Side

# "brief" asks for opportunities, offers a parry without stopping for it, and leaves second wind alone.
Reactions: TypeAlias = Literal["ask", "brief", "automatic", "never"]


class Who(NamedTuple):
    """Enough to name a creature after it is gone. The number tells Goblin 1 from Goblin 2; 0 is none."""

    id: str
    name: Text
    number: int = 0


class Creature(Frozen):
    id: str
    sheet: Sheet
    number: Amount = 0
    lone_copy: bool = False  # brought by an encounter, where it needed no number
    kept: bool = False  # a copy that the GM has named, edited or recruited, and so made their own
    met: bool = False  # the players have seen it in play, so its number stays
    side: Side = "foes"
    reactions: Reactions = "never"
    owner: str | None = None  # a companion's

    wounds: Points = 0  # hit points lost, so that a change of maximum carries the current ones along
    temporary_hp: Points = 0
    nonlethal: Points = 0
    stable: bool = False
    dead: bool = False
    regeneration_stopped: int = 0  # for this many more starts of its turn
    effects: tuple[Effect, ...] = ()  # oldest first; those with steps are the condition track
    ability_damage: Mapping[Ability, Amount] = {}
    ability_drain: Mapping[Ability, Amount] = {}

    spent: Mapping[str, Amount] = {}  # by key: daily uses, spell slots, and points of a pool
    recharging: Mapping[str, Amount] = {}  # by key: the rounds still to wait
    switched_on: tuple[str, ...] = ()  # the keys of features
    weathered: tuple[str, ...] = ()  # others' abilities that it has saved against, as "creature id:key"

    surges_spent: Amount = 0
    session_point: bool = True  # hero points count for player characters only
    earned_points: Amount = 0
    cheated_death: bool = False  # in this story arc

    @property
    def who(self) -> Who:
        return Who(self.id, self.sheet.name, self.number)

    @property
    def is_copy(self) -> bool:
        """Made for one fight, unlike those whom the GM keeps in the roster."""
        return (self.lone_copy or self.number > 0) and not self.kept and self.sheet.role != "pc"

    def effect(self, effect_id: str) -> Effect | None:
        for effect in self.effects:
            if effect.id == effect_id:
                return effect
        return None

    def records(self, *whats: EffectType) -> list[Effect]:
        """Its effects of those types. A condition that another implies has no record."""
        return [effect for effect in self.effects if effect.what in whats]
