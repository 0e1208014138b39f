"""The campaign from which a forecast's fights start. The GM's own is never changed."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.model.options import Options
from limiar.model.questions import Question
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats import sizes
from limiar.rules.stats.numbers import Numbers

Style: TypeAlias = Literal["careful", "reckless"]

OPEN_FIELD_GAP = 8  # squares between the two lines
SIDES: tuple[Side, Side] = ("party", "foes")


class Behavior(NamedTuple):
    party: Style = "careful"
    foes: Style = "reckless"
    hero_points: bool = True

    def is_careful(self, side: Side) -> bool:
        return (self.party if side == "party" else self.foes) == "careful"


class EmptySideError(ValueError):
    """Nobody on that side is able to fight."""

    def __init__(self, side: Side) -> None:
        super().__init__(side)
        self.side = side


def at_the_mean(campaign: Campaign) -> Game:
    """With every die at its mean, and every choice at its default."""
    game = Game(campaign)

    def answer(asked: Question) -> int | str:
        if asked.dice is None or asked.topic == "afterthought":
            return asked.options[0].key if asked.options else ""
        return int(asked.dice.mean)

    game.ask = answer
    return game


def after(campaign: Campaign, *commands: c.Command) -> Campaign:
    game = at_the_mean(campaign)
    for command in commands:
        execute(game, command)
    return game.campaign


def from_sheets(party: Sequence[Sheet], foes: Sequence[Sheet], options: Options | None = None) -> Campaign:
    campaign = after(Campaign(options=options or Options()), c.AddCreatures(sheets=(*party, *foes)))
    ids = tuple(campaign.creatures)
    sides = (
        c.SetSide(targets=ids[: len(party)], side="party"),
        c.SetSide(targets=ids[len(party) :], side="foes"),
    )
    return from_fight(after(campaign, *sides, c.Join(targets=ids)), open_field=True)


def from_encounter(campaign: Campaign, encounter_id: str, *, open_field: bool = False) -> Campaign:
    laid = after(campaign, c.SetUpEncounter(id=encounter_id, start=False, force=True))
    return from_fight(laid, open_field=open_field)


def from_fight(campaign: Campaign, *, open_field: bool = False) -> Campaign:
    """The fight as it stands, without all that it does not need. Raises EmptySideError."""
    fight = campaign.fight
    for side in SIDES:
        if not any(
            campaign.creatures[who].side == side and Numbers.of(campaign, who).awake
            for who in fight.combatants
        ):
            raise EmptySideError(side)
    absent = tuple(who for who in campaign.creatures if who not in fight.combatants)
    battle_map = None if open_field or campaign.map is None else _as_fought_on(campaign.map)
    campaign = after(
        campaign,
        c.DeleteCreatures(targets=absent),
        c.SetReactions(targets=tuple(fight.combatants), reactions="ask"),
    )
    campaign = campaign.but(
        maps={fight.map: battle_map} if battle_map and fight.map else {},
        encounters={},
        fight=campaign.fight.but(map=fight.map if battle_map else None),
        options=campaign.options.but(physical_deck=False),
    )
    if open_field or all(at.square is None for at in fight.combatants.values()):
        return _in_two_lines(campaign)
    return _with_everyone_placed(campaign)


def _as_fought_on(battle_map: Map) -> Map:
    """The tactics open no door, so all stand open. Windows stay as they are."""
    doors = tuple(door._replace(open=door.open or door.kind != "window") for door in battle_map.doors)
    return battle_map.but(fog="none", explored=(), picture=None, doors=doors)


def _in_two_lines(campaign: Campaign) -> Campaign:
    squares: dict[str, tuple[int, int] | None] = dict.fromkeys(campaign.fight.combatants)
    for side in SIDES:
        widths = {
            who: sizes.side(campaign.creatures[who].sheet)
            for who in squares
            if campaign.creatures[who].side == side
        }
        row = -sum(width + 1 for width in widths.values()) // 2
        for who, width in widths.items():
            squares[who] = (1 - width if side == "party" else OPEN_FIELD_GAP, row)
            row += width + 1
    return after(campaign, c.Place(squares=squares), c.SetHeight(targets=tuple(squares), feet=0))


def _with_everyone_placed(campaign: Campaign) -> Campaign:
    """Whoever is off the grid stands by an ally, or some way from the other side."""
    for who, combatant in campaign.fight.combatants.items():
        if combatant.square is None:
            side = campaign.creatures[who].side
            placed = [
                (campaign.creatures[o].side != side, at.square)
                for o, at in campaign.fight.combatants.items()
                if at.square
            ]
            apart, (x, y) = min(placed)
            campaign = after(campaign, c.Join(targets=(who,), square=(x + apart * OPEN_FIELD_GAP, y)))
    return campaign
