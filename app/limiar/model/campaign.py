"""The root of the state: one frozen tree of inputs."""

from collections.abc import Mapping
from typing import Self

from limiar.model.base import Frozen, Text
from limiar.model.cards import Card
from limiar.model.creature import Creature, Who
from limiar.model.encounters import Encounter
from limiar.model.fight import Fight
from limiar.model.items import Item
from limiar.model.maps import Map
from limiar.model.options import Options
from limiar.model.payloads import EffectSpec
from limiar.model.sheet import Coin, Tally


class Spoils(Frozen):
    """What a defeated foe carried, which outlasts the foe."""

    owner: Who
    items: tuple[Item, ...] = ()
    coins: Mapping[Coin, Tally] = {}
    printed: bool = False  # its owner's numbers were read from a stat block


class Campaign(Frozen):
    name: Text = ""
    options: Options = Options.model_construct()
    creatures: Mapping[str, Creature] = {}  # the roster, by id; those in the fight are among them
    fight: Fight = Fight.model_construct()
    maps: Mapping[str, Map] = {}
    encounters: Mapping[str, Encounter] = {}
    saved_effects: tuple[EffectSpec, ...] = ()  # the GM's own, shown in the palette
    cards: tuple[Card, ...] | None = None  # both decks; None until the GM edits Limiar's own
    loot: tuple[Spoils, ...] = ()  # still to hand out
    game_session: int = 1
    story_arc: int = 1
    last_id: int = 0  # ids are never reused, so the log cannot confuse two creatures

    @property
    def map(self) -> Map | None:
        """The one that the fight is on."""
        return self.maps.get(self.fight.map or "")

    def with_creature(self, creature: Creature) -> Self:
        return self.but(creatures={**self.creatures, creature.id: creature})
