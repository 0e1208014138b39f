"""A creature as its source prints it, in Pathfinder's numbers and whatever the format."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.items import DamageDice
from limiar.model.payloads import Reduction
from limiar.model.vocabulary import (
    Ability,
    Bypass,
    CreatureType,
    DamageType,
    Immunity,
    Maneuver,
    Movement,
    Save,
    Size,
    Skill,
    Talent,
)

# fmt: off
CaveatKind: TypeAlias = Literal[
    "no_name", "no_size", "no_hp", "no_hit_dice", "no_speed", "no_attacks", "no_ac_parts",
    "ac_mismatch", "ac_part", "ac_conditional", "unread", "unplayed", "assumed_natural",
    "assumed_held", "attack_differs", "iteratives", "two_weapons", "bypass", "no_bonus",
    "immunity", "derived", "old_layout", "size_inferred", "date", "no_challenge", "spells",
    "no_numbers", "text_only", "proposed", "unknown_spells", "routine", "damage_differs", "no_damage",
    "reach", "speed", "space", "defense", "bab", "save_bonus",
]
# fmt: on
Place: TypeAlias = Literal["rider", "attack", "aura", "defense", "weakness", "quality", "feat", "paragraph"]


class Caveat(NamedTuple):
    """Something that was not understood or had to be assumed. `subject` and `detail` quote the source."""

    kind: CaveatKind
    subject: str = ""
    detail: str = ""


class Damage(NamedTuple):
    dice: str = "0"
    flat: int = 0
    type: DamageType | None = None  # None: the weapon's usual
    threat: int = 20
    multiplier: int = 2
    extra: tuple[DamageDice, ...] = ()
    nonlethal: bool = False
    riders: tuple[str, ...] = ()  # what else a hit brings, such as poison


@dataclass(frozen=True)
class PrintedAttack:
    name: str
    bonuses: tuple[int, ...]  # empty when it hits with no roll, like a swarm
    damage: Damage
    count: int
    ranged: bool
    touch: bool
    routine: int  # attacks made together share it; "or" starts another
    english: str = ""  # for a Portuguese name that the glossary knows, or one like "Crossbow, Hand"

    @property
    def term(self) -> str:
        return self.english or self.name

    @property
    def blows(self) -> tuple[int, ...]:
        """The bonus of each: `2 flails +12/+7` and `2 flails +12/+12/+7/+7` are the same four."""
        spelled_out = self.bonuses[:1] * self.count == self.bonuses[: self.count]
        return self.bonuses if spelled_out else tuple(n for n in self.bonuses for _ in range(self.count))


class PrintedItem(NamedTuple):
    name: str
    quantity: int | None
    charges: int | None
    note: str  # what else is in brackets beside it


class PrintedSpecial(NamedTuple):
    """A rider, a special attack, an aura, a defense, a weakness, a quality or a feat."""

    name: str  # without its numbers
    term: str  # the same, in English where it is not known as it stands
    place: Place  # where the block first names it
    entry: str = ""  # as it is listed there, if that is with numbers
    numbers: str = ""  # those, in lower-case English
    text: str = ""  # its paragraph
    rules: str = ""  # that, in lower-case English
    attacks: tuple[int, ...] = ()  # the places of those that carry it


class PrintedSpell(NamedTuple):
    entry: str  # its name, with any metamagic and superscripts
    note: str  # what is in brackets beside it
    level: int | None  # None: a spell-like ability
    uses: int  # of a spell-like ability, or its level's slots; 0: no limit, or not stated
    period: str  # of those uses, in English; "constant" for an ability that is always on


class SpellList(NamedTuple):
    """The spells under one heading."""

    heading: str  # in lower case and without accents
    caster_level: int  # 0: not stated
    concentration: int | None
    spells: tuple[PrintedSpell, ...]


class Magic(NamedTuple):
    lists: tuple[SpellList, ...] = ()
    lines: frozenset[str] = frozenset()  # those that say nothing that the lists do not
    in_effect: str = ""  # the words that name the spells which its numbers include
    beforehand: str = ""  # those that name the spells which it casts before any fight


class PrintedManeuver(NamedTuple):
    """CMB or CMD."""

    total: int | None  # None: the creature has none
    special: Mapping[Maneuver, int]


class Defenses(NamedTuple):
    reductions: tuple[Reduction, ...]
    resistances: Mapping[DamageType, int]
    immunities: tuple[Immunity, ...]
    not_immune: tuple[Immunity, ...]
    vulnerabilities: tuple[DamageType, ...]
    spell_resistance: int
    fast_healing: int
    regeneration: int
    regeneration_stopped_by: tuple[DamageType | Bypass, ...]


class PrintedCreature(NamedTuple):
    """None stands for what the source leaves out, except among the abilities, where it is "no score"."""

    name: str
    classes: str
    challenge: str
    xp: int
    alignment: str
    size: Size
    type: CreatureType
    subtypes: tuple[str, ...]
    senses: str
    initiative: int | None
    ac: int
    touch_ac: int | None
    flat_footed_ac: int | None
    ac_parts: Mapping[str, int]  # by lower-case English name: "armor", "natural", "dex", "dodge"...
    conditional_ac: tuple[str, ...]  # the parts that are in no total: "+2 deflection vs. evil"
    hp: int
    hit_dice: int
    saves: Mapping[Save, int]
    defenses: Defenses
    speeds: Mapping[Movement, int]
    space: float | None
    reach: int | None
    reach_with: Mapping[str, int]  # by the words that name the attacks: "arms and tentacles"
    attacks: tuple[PrintedAttack, ...]
    specials: tuple[PrintedSpecial, ...]
    magic: Magic
    save_bonuses: str  # what follows its saves: "+2 vs. fear"
    sneak_dice: int
    abilities: Mapping[Ability, int | None]
    bab: int
    cmb: PrintedManeuver | None
    cmd: PrintedManeuver | None
    talents: tuple[Talent, ...]
    skills: Mapping[Skill, int]
    gear: str  # what it is said to wear or to have cast, which names its armor
    items: tuple[PrintedItem, ...]
    text: str
    caveats: tuple[Caveat, ...]
    portuguese: bool = False
