"""Zones as they are drawn: whole for the GM, and cut to what the players can see."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import floor, hypot
from typing import NamedTuple

from limiar.geometry.walls import Segment
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.fight import Square, Zone
from limiar.rules.field import board
from limiar.rules.field.fog import seen_by_players, shows
from limiar.rules.field.view import in_view, is_limited


class Patch(NamedTuple):
    """It says nothing of its caster."""

    name: Text
    icon: str
    look: str
    squares: tuple[Square, ...]
    edges: tuple[Segment, ...]  # of a wall
    rounds: int | None


def _patch(zone: Zone) -> Patch:
    # A barrier is a line between squares, and nobody stands in it.
    squares = () if zone.edge and zone.barrier in ("solid", "clear") else zone.squares
    edges = (zone.edge,) if zone.edge else ()
    return Patch(zone.origin.name, zone.origin.icon, zone.look, squares, edges, zone.rounds)


def patches(campaign: Campaign) -> dict[str, Patch]:
    """Those on the grid, by their zone's id."""
    return {zone.id: _patch(zone) for zone in board.zones(campaign) if zone.squares}


def public_patches(campaign: Campaign) -> tuple[Patch, ...]:
    """A foe's has no name or rounds left, and one with nothing to see would tell where its caster stands."""
    battle_map, found = campaign.map, []
    for zone in board.zones(campaign):
        bearer = campaign.fight.combatants.get(zone.bearer or "")
        if bearer and bearer.hidden:
            continue
        caster = campaign.creatures.get(zone.origin.user or "")
        ours = caster is not None and caster.side == "party"
        plain_to_see = zone.look != "magic" or zone.light or zone.glow or zone.obscures
        shown_by = campaign.creatures.get(
            zone.bearer or "", caster
        )  # a carried one would give its bearer away
        if not (plain_to_see or (shown_by and seen_by_players(campaign, shown_by.id))):
            continue
        patch = _patch(zone) if ours else _patch(zone)._replace(name="", icon="", rounds=None)
        if battle_map and is_limited(campaign):
            patch = _cut(patch, partial(shows, battle_map, in_view(campaign)))
        found += [patch] if patch.squares or patch.edges else []
    return tuple(found)


def _cut(patch: Patch, seen: Callable[[Square], bool]) -> Patch:
    pieces = []
    for x, y, to_x, to_y in patch.edges:
        length = hypot(to_x - x, to_y - y)
        count = max(1, round(length))
        ends = [(x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count + 1)]
        across = ((y - to_y) / length / 2, (to_x - x) / length / 2) if length else (0, 0)
        for (ax, ay), (bx, by) in pairwise(ends):
            beside = (((ax + bx) / 2 + way * across[0], (ay + by) / 2 + way * across[1]) for way in (1, -1))
            if any(seen((floor(px), floor(py))) for px, py in beside):
                pieces.append((ax, ay, bx, by))
    return patch._replace(squares=tuple(filter(seen, patch.squares)), edges=tuple(pieces))
