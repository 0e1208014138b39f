"""What the players may know. Their screen draws from this alone, so a secret left out here cannot show."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.creature import Who
from limiar.model.effects import Effect
from limiar.model.events import Event
from limiar.model.fight import Square
from limiar.model.maps import FOG_CELLS, Map
from limiar.model.vocabulary import Condition, EffectType, Kind, Life, Side, Stance, State
from limiar.rules.campaign import witness
from limiar.rules.campaign.known_ground import known_map
from limiar.rules.campaign.results import Result
from limiar.rules.field.auras import Aura, auras
from limiar.rules.field.fog import seen_by_players
from limiar.rules.field.patches import Patch, public_patches
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers

Health: TypeAlias = Literal["unhurt", "hurt", "badly_hurt", "near_death", "down", "dead"]
Bounds: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom, in squares

# fmt: off
_PLAIN_TO_SEE = frozenset({
    "bleeding", "cowering", "entangled", "grappled", "incorporeal", "nauseated", "panicked", "paralyzed",
    "petrified", "pinned", "prone", "stunned", "asleep", "swallowed", "clung_to", "blinded", "broken",
    "confused", "dazed", "exhausted", "fascinated", "frightened", "helpless", "sickened", "staggered",
    "charging", "total_defense", "fighting_defensively", "averting_eyes", "torch", "lantern",
})
# fmt: on
_ON_A_CORPSE = frozenset({"petrified", "swallowed", "torch", "lantern"})
# An effect that the GM named may be a curse that its bearer knows nothing of.
_FELT = frozenset({*get_args(Condition), *get_args(State), *get_args(Stance)})


class Vitals(NamedTuple):
    hp: int
    max_hp: int
    temporary_hp: int
    steps: tuple[Kind, ...]
    life: Life


class Charm(NamedTuple):
    """An effect that one of the party put on a creature."""

    name: Text
    school: str


class Figure(NamedTuple):
    """A creature as the players see it."""

    who: Who
    side: Side
    side_squares: int
    width: float  # in squares
    icon: str
    portrait: str
    square: Square | None
    height: int
    health: Health
    conditions: tuple[EffectType, ...]
    vitals: Vitals | None  # the party's only
    auras: tuple[Aura, ...] = ()  # likewise
    charms: tuple[Charm, ...] = ()

    @property
    def fallen(self) -> bool:
        return self.health in ("down", "dead")


class Scene(NamedTuple):
    figures: tuple[Figure, ...] = ()  # in turn order
    round: int | None = None  # None outside a fight
    active: str | None = None  # None too on the turn of someone unseen
    map_id: str | None = None
    map: Map | None = None  # with no name, walls, doors, lights or unseen floor
    veiled: bool = False  # then there is no map, and nobody has a square
    patches: tuple[Patch, ...] = ()


def public_scene(campaign: Campaign, numbers: Callable[[str], Numbers]) -> Scene:
    fight, battle_map = campaign.fight, campaign.map
    seen = [
        campaign.creatures[s.creature]
        for s in fight.lineup
        if s.creature and seen_by_players(campaign, s.creature)
    ]
    known = {creature.id for creature in seen}
    scene = Scene(
        figures=tuple(_figure(campaign, numbers(one.id), one.who) for one in seen),
        round=fight.round if fight.started else None,
        active=fight.active if fight.active in known else None,
        map_id=fight.map,
        patches=public_patches(campaign),
        map=known_map(campaign),
    )
    if battle_map and battle_map.veiled:
        nowhere = tuple(figure._replace(square=None) for figure in scene.figures)
        return Scene(nowhere, scene.round, scene.active, veiled=True)
    return scene


def public_report(campaign: Campaign, events: Sequence[Event]) -> witness.Report:
    """What they saw done in one command, which left the campaign so."""
    return witness.report(events, _known(campaign))


def public_results(campaign: Campaign, events: Sequence[Event], fresh: Sequence[Event]) -> list[Result]:
    """What they are shown of `fresh`, which are among one command's `events`."""
    return witness.results(events, fresh, _known(campaign))


def _known(campaign: Campaign) -> witness.Known:
    @cache
    def known(who: str) -> Literal["seen", "ours"] | None:
        if not seen_by_players(campaign, who):
            return None
        return "ours" if campaign.creatures[who].side == "party" else "seen"

    return known


def health_of(numbers: Numbers) -> Health:
    if not numbers.awake:
        return "dead" if numbers.life == "dead" else "down"
    left, most = numbers.hp - numbers.creature.nonlethal, numbers.max_hp.total
    if left >= most:
        return "unhurt"
    return "hurt" if 2 * left > most else "badly_hurt" if 4 * left > most else "near_death"


def known_bounds(scene: Scene) -> Bounds | None:
    """Around the ground and the creatures that the players know of: under fog, a map's size is a secret."""
    boxes: list[Bounds] = [
        (*f.square, f.square[0] + f.side_squares, f.square[1] + f.side_squares)
        for f in scene.figures
        if f.square
    ]
    if scene.map is None:
        boxes += [(x, y, x + 1, y + 1) for patch in scene.patches for x, y in patch.squares]
    elif scene.map.fog == "none":
        boxes.append((0, 0, scene.map.columns, scene.map.rows))
    else:
        boxes += [
            (
                ((row & -row).bit_length() - 1) / FOG_CELLS,
                y / FOG_CELLS,
                row.bit_length() / FOG_CELLS,
                (y + 1) / FOG_CELLS,
            )
            for y, row in enumerate(scene.map.explored)
            if row
        ]
    if not boxes:
        return None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _figure(campaign: Campaign, numbers: Numbers, who: Who) -> Figure:
    creature, sheet, place = numbers.creature, numbers.sheet, campaign.fight.combatants[who.id]
    vitals, shown = None, _PLAIN_TO_SEE
    if creature.side == "party":
        vitals = Vitals(
            numbers.hp, numbers.max_hp.total, creature.temporary_hp, numbers.track.kinds, numbers.life
        )
        shown = _FELT
    if creature.dead:
        shown = shown & _ON_A_CORPSE
    return Figure(
        who=who,
        side=creature.side,
        side_squares=sizes.side(numbers.body),
        width=sizes.width(numbers.body),
        icon=sheet.icon,
        portrait=sheet.portrait,
        square=place.square,
        height=place.height,
        health=health_of(numbers),
        conditions=tuple(dict.fromkeys(e.what for e in creature.effects if e.what in shown)),
        vitals=vitals,
        auras=auras(numbers) if vitals else (),
        charms=tuple(filter(None, (_charm(campaign, effect) for effect in creature.effects))),
    )


def _charm(campaign: Campaign, effect: Effect) -> Charm | None:
    origin = effect.origin
    if effect.what != "custom" or origin is None:
        return None
    user = campaign.creatures.get(origin.user or "")
    return Charm(origin.name, origin.icon) if user and user.side == "party" else None
