"""A template where the pointer is, and what the power that it aims would do there."""

from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from limiar.geometry.walls import Point
from limiar.model.campaign import Campaign
from limiar.model.commands import Aim, UsePower
from limiar.model.powers import Area, Power
from limiar.rules.field import areas
from limiar.rules.field.areas import Template
from limiar.rules.powers.foresight import Foreseen, foresee
from limiar.ui.desk.aiming import AreaCommand
from limiar.ui.grid.layers.overlay import outline

CENTERED = ("burst", "square")  # on the pointer; the others start somewhere else


class Laid(NamedTuple):
    template: Template
    shape: QPainterPath
    aim: Aim
    seen: Foreseen


def snapped(area: Area, pointer: Point) -> Point:
    """A burst changes only from corner to corner, and by the side of the corner that is pointed at."""
    x, y = (int(2 * along // 1) / 2 + 0.25 for along in pointer)
    return pointer if area.shape in ("cone", "line") else (x, y)


def lay(
    campaign: Campaign,
    area: Area,
    shot: AreaCommand | None,
    aimed: Point,
    source: str | Point | None,
    height: int,
) -> Laid:
    template = areas.lay(campaign, area, aimed, source, height)
    if source is None and area.shape not in CENTERED:  # It waits for its corner.
        template = template._replace(squares=frozenset(), inside=(), end=None)
    if shot and shot.arrives:
        aimed = min(template.squares, default=aimed)
    aim = Aim(point=aimed, start=None if isinstance(source, str) else source, height=height)
    command = shot and shot.aimed(template.origin, template.inside, aim)
    seen = foresee(campaign, command) if isinstance(command, UsePower) else Foreseen(template.inside)
    return Laid(template, outline(template.squares), aim, seen)


def reshaped(campaign: Campaign, shot: AreaCommand, area: Area) -> AreaCommand:
    """A zone takes the new shape too. A lent use stays as it is, or its lender would not know it."""
    command = shot.command
    if isinstance(command, UsePower) and isinstance(power := command.power, Power):
        lent = any(effect.power is power for effect in campaign.creatures[command.who].effects)
        command = command if lent else command.but(power=power.but(area=area))
    return shot._replace(area=area, command=command)
