"""What the template shares with the action bar and the tools. It outlives their widgets."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from limiar.model.commands import Aim, Damage, UsePower
from limiar.model.fight import Square
from limiar.model.powers import Area
from limiar.ui.desk.desk import Desk


class AreaCommand(NamedTuple):
    """A command that waits for a template to give it its targets."""

    area: Area
    command: Damage | UsePower
    arrives: bool = False  # it is a square for someone to arrive at, and has no targets of its own

    @property
    def who(self) -> str | None:
        return self.command.who if isinstance(self.command, UsePower) else None

    def aimed(self, origin: Square, inside: tuple[str, ...], aim: Aim) -> Damage | UsePower:
        if self.arrives:
            return self.command.but(aim=aim)
        command = self.command.but(targets=inside, origin=origin)
        return command.but(aim=aim) if self.who else command


class _Mark(NamedTuple):
    area: Area
    origin: Square
    turn: tuple[int, str | None]


class Aiming(QObject):
    wanted = Signal(object)  # an AreaCommand

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.area = Area()  # the GM's own template, as last set
        self.last_damage: AreaCommand | None = None
        self._mark: _Mark | None = None
        self._marked: frozenset[str] = frozenset()
        desk.selection_changed.connect(self._follow_selection)

    def aim(self, shot: AreaCommand) -> bool:
        """Ask for its template. False where there is no grid to lay it on."""
        from limiar.rules.field.areas import can_lay  # not needed to start

        if possible := can_lay(self._desk.campaign, shot.area, shot.who):
            self.wanted.emit(shot)
        return possible

    def select(self, area: Area, origin: Square, inside: tuple[str, ...]) -> None:
        """Select those inside a template. The next damage to them in this turn spreads from it."""
        self._desk.select(inside)
        self._mark, self._marked = _Mark(area, origin, self._turn()), frozenset(inside)

    @property
    def marked(self) -> bool:
        """Whether the selection is a template's, and still waits for its damage."""
        return self._mark is not None and self._mark.turn == self._turn()

    def spread(self, damage: Damage) -> Damage:
        """The damage as it is about to be dealt: from the template that selected its targets, if one did."""
        mark, self._mark = self._mark if self.marked else None, None
        damage = damage.but(origin=mark.origin if mark else None)
        if mark:
            self.last_damage = AreaCommand(mark.area, damage)
        return damage

    def fire(self, shot: AreaCommand, origin: Square, inside: tuple[str, ...], aim: Aim) -> None:
        self._mark = None
        if shot.who is None:
            self.last_damage = shot
        self._desk.submit(shot.aimed(origin, inside, aim))

    def _turn(self) -> tuple[int, str | None]:
        fight = self._desk.campaign.fight
        return fight.round, fight.active

    def _follow_selection(self) -> None:
        # The GM may spare some of them.
        if not self._desk.selection or not self._marked.issuperset(self._desk.selection):
            self._mark = None
