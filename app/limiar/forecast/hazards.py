"""What the zones on the ground would do to a creature that walks or stands in them."""

from collections.abc import Sequence
from typing import NamedTuple

from limiar.forecast.appraisal import Mark
from limiar.forecast.turn import Turn
from limiar.geometry.paths import Stride, search
from limiar.geometry.squares import FEET_A_SQUARE, Space
from limiar.model.commands import MAX_WAYPOINTS
from limiar.model.fight import Square, Zone
from limiar.model.payloads import Trigger
from limiar.model.powers import key_of
from limiar.rules.combat import routes
from limiar.rules.field import board, positions
from limiar.rules.powers import footprints

ON_STAYING = ("each_round", "turn_start")
_ON_PASSING = ("enter", "step", "move")
_DETOUR = 2  # move actions, at the most


class _Peril(NamedTuple):
    zone: Zone
    trigger: Trigger
    harm: float


class Hazards:
    """In hit points, as abilities are weighed."""

    def __init__(self, turn: Turn) -> None:
        self.game, self.who, self.perils = turn.game, turn.who, list[_Peril]()
        for zone in board.zones(turn.game.campaign):
            if zone.triggers and zone.squares and not zone.bearer and turn.appraiser.is_patient:
                self._weigh(turn, zone)

    def _weigh(self, turn: Turn, zone: Zone) -> None:
        name, user = zone.origin.name, zone.origin.user or ""
        user = user if user in self.game.fight.combatants else self.who
        mark = Mark(turn.appraiser, user, self.who, user)
        for trigger in zone.triggers:
            harm = mark.harm(trigger, name, key_of(name)) if trigger.on in ON_STAYING + _ON_PASSING else 0
            if harm > 0:
                self.perils.append(_Peril(zone, trigger, harm))

    def _at(self, square: Square) -> Space:
        return positions.spaces(self.game.campaign)[self.who]._replace(x=square[0], y=square[1])

    def of_staying(self, square: Square) -> float:
        """The worst that it would meet there in a round."""
        worst = 0.0
        for zone, trigger, harm in self.perils:
            if trigger.on in ON_STAYING and footprints.reaches(zone, self._at(square), trigger.feet):
                worst = max(worst, harm)
        return worst

    def _crossed(self, strides: Sequence[Stride]) -> list[_Peril]:
        """Of zones that it is not in already."""
        ahead = [
            one for one in self.perils if one.trigger.on in _ON_PASSING and self.who not in one.zone.inside
        ]
        way = [self._at(stride.spot) for stride in strides] if ahead else []
        return [one for one in ahead if any(footprints.holds(one.zone, at) for at in way)]

    def of_walking(self, strides: Sequence[Stride]) -> float:
        """Along them, and then of staying at their end."""
        if not (self.perils and strides):
            return 0
        return sum([one.harm for one in self._crossed(strides)]) + self.of_staying(strides[-1].spot)

    def way_to(self, square: Square) -> tuple[Square, ...]:
        """The waypoints of a move, round whatever can be gone round."""
        campaign, who = self.game.campaign, self.who
        direct = routes.plan(campaign, who, (square,)).strides if self.perils else ()
        if not (crossed := self._crossed(direct)) or self._crossed(direct[-1:]):
            return (square,)
        ground, own = routes.easy_ground(campaign, who), positions.spaces(campaign)[who]
        barred = set(ground.barred).union(*[one.zone.squares for one in crossed])
        most = min(MAX_WAYPOINTS, direct[-1].cost + _DETOUR * routes.pace(campaign, who) // FEET_A_SQUARE)
        around = search(ground._replace(barred=barred), Stride((own.x, own.y), 0, False), square, most)
        return tuple([stride.spot for stride in around]) if around else (square,)
