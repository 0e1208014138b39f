"""Working on an encounter away from the table: how it would stand, and what it is worth."""

from typing import NamedTuple

from limiar.geometry.paths import Ground, fits
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.encounters import MAX_COPIES, Band, Encounter
from limiar.model.fight import Fight, Square
from limiar.model.maps import MAX_SIDE, Map
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.rules.campaign.awards import XP_AWARDS
from limiar.rules.campaign.encounters import lay_out, party_of
from limiar.rules.field.board import board
from limiar.rules.field.positions import spaces
from limiar.rules.game.game import Game

_AROUND = 20  # squares of an open field that are kept on each side of the tokens


class Rehearsal(NamedTuple):
    """An encounter set up in a campaign of its own, which holds only the party and the bands."""

    encounter: Encounter
    campaign: Campaign
    bands: tuple[tuple[str, ...], ...]  # the ids of each band's copies

    def has_room(self, who: str, square: Square) -> bool:
        standing, terrain = spaces(self.campaign), board(self.campaign)
        taken = {spot for other, space in standing.items() if other != who for spot in space.squares()}
        return fits(Ground(standing[who].side, terrain.walls, taken, bounds=terrain.bounds), square)

    def moved(self, who: str, square: Square) -> Encounter:
        """All the others are pinned where they stand, or they would shuffle into the gap."""
        squares = {other: (at.x, at.y) for other, at in spaces(self.campaign).items()} | {who: square}
        bands = tuple(
            band.but(squares=tuple(squares.pop(copy) for copy in copies))
            for band, copies in zip(self.encounter.bands, self.bands, strict=True)
        )
        return self.encounter.but(bands=bands, party=squares)


def rehearse(campaign: Campaign, encounter: Encounter) -> Rehearsal:
    game = Game(campaign.but(creatures=party_of(campaign), fight=Fight()))
    bands = lay_out(game, encounter)
    return Rehearsal(encounter, game.campaign, bands)


def on_map(encounter: Encounter, map_id: str | None) -> Encounter:
    """Squares chosen on one map mean nothing on another."""
    return encounter.but(map=map_id, party={}, bands=tuple(band.but(squares=()) for band in encounter.bands))


def fenced(encounter: Encounter, blank: Map) -> tuple[Encounter, Map]:
    """Its open field as a map, which alone can have a light. Those who were placed stay as far apart."""
    chosen = [*encounter.party.values(), *(at for band in encounter.bands for at in band.squares)]
    xs, ys = [x for x, _ in chosen] or [0], [y for _, y in chosen] or [0]
    left, top = min(xs) - _AROUND, min(ys) - _AROUND
    columns, rows = min(MAX_SIDE, max(xs) + _AROUND - left), min(MAX_SIDE, max(ys) + _AROUND - top)
    blank = blank.but(columns=columns, rows=rows)
    if max(xs) - left >= columns or max(ys) - top >= rows:
        return on_map(encounter, None), blank
    party = {who: (x - left, y - top) for who, (x, y) in encounter.party.items()}
    bands = [one.but(squares=tuple([(x - left, y - top) for x, y in one.squares])) for one in encounter.bands]
    return encounter.but(party=party, bands=tuple(bands)), blank


def with_band(encounter: Encounter, sheet: Sheet, count: int) -> Encounter:
    """A band of its own even beside its like, so that some can hide while others show."""
    return encounter.but(bands=(*encounter.bands, Band(sheet=sheet, count=count)))


def from_table(campaign: Campaign, name: Text) -> Encounter:
    """Who is on the table, and where. Their wounds and conditions are not kept."""
    members = party_of(campaign)
    party: dict[str, Square] = {}
    alike: list[tuple[tuple[Sheet, Side, bool], list[Square | None]]] = []
    for who, combatant in campaign.fight.combatants.items():
        creature = campaign.creatures[who]
        if who in members and combatant.square:
            party[who] = combatant.square
        elif creature.side != "party" or creature.is_copy:
            kind = creature.sheet, creature.side, combatant.hidden
            squares = next((at for other, at in alike if other == kind and len(at) < MAX_COPIES), None)
            if squares is None:
                alike.append((kind, squares := []))
            squares.append(combatant.square)
    bands = tuple(
        Band(sheet=sheet, count=len(at), side=side, hidden=hidden, squares=tuple(filter(None, at)))
        for (sheet, side, hidden), at in alike
    )
    return Encounter(name=name, map=campaign.fight.map, bands=bands, party=party)


def band_xp(band: Band) -> int:
    return band.count * band.sheet.xp_award if band.side == "foes" else 0


def total_xp(encounter: Encounter) -> int:
    return sum(map(band_xp, encounter.bands))


def challenge(encounter: Encounter) -> str:
    """The highest rating whose award its foes reach together; empty below the lowest."""
    xp = total_xp(encounter)
    return next((rating for rating, award in reversed(XP_AWARDS) if award <= xp), "")
