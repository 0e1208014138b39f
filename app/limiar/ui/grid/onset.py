"""An attack being aimed by taking the acting token to a foe: the ways to it, drawn and put into words."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from limiar.model.commands import Attack
from limiar.model.fight import Square
from limiar.rules.combat.approaches import Approach, approaches
from limiar.rules.combat.blow import charging
from limiar.rules.combat.odds import odds
from limiar.rules.play import rehearse
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import cost_name, who_name
from limiar.text.refusals import refusal_text
from limiar.text.units import distance_text
from limiar.ui.grid.attack_odds import chance_lines
from limiar.ui.grid.layers.overlay import Line, paint_box, paint_card
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.trace import paint_trace, provocations
from limiar.ui.kit.theme.theme import SEMIBOLD, colors

_KEPT_IN_SIGHT = 7  # squares at the end of the way, which the card does not cover


class Onset:
    def __init__(self, stage: Stage, blow: Attack, through: tuple[Square, ...]) -> None:
        self._stage, self.who, self.target = stage, blow.who, blow.target
        self._ways = approaches(stage.desk.campaign, blow, rehearse, through)
        self.lines = self._word()

    @property
    def way(self) -> Approach:
        return self._ways[0]

    def switch(self) -> None:
        """To the next way."""
        self._ways = [*self._ways[1:], self.way]
        self.lines = self._word()

    def _word(self) -> list[Line]:
        way, theme, campaign = self.way, colors(), self._stage.desk.campaign
        target = who_name(campaign.creatures[self.target].who)
        if way.refusal or way.weapon is None:
            why = [Line(refusal_text(way.refusal), theme.text)] if way.refusal else []
            return [Line(target, theme.danger if why else theme.text, SEMIBOLD), *why]
        lines = [Line(f"{target} · {_title(way)}", theme.accent, SEMIBOLD), Line(self._price(), theme.muted)]
        if way.draws:
            lines.append(
                Line(translate("Grid", "Draws {item}").format(item=say(way.weapon.name)), theme.muted)
            )
        lines += [*self._chances(way.weapon.id), *provocations(campaign, way.provokes)]
        if len(self._ways) > 1 and (other := self._ways[1]).weapon:
            instead = translate("Grid", "Space: {way}, with {item}")
            lines.append(Line(instead.format(way=_title(other), item=say(other.weapon.name)), theme.muted))
        return lines

    def _price(self) -> str:
        way = self.way
        if way.manner == "charge":
            text = translate("Grid", "{action} · −2 to AC until its next turn")
            return text.format(action=cost_name(way.cost))
        spent = " + ".join([cost_name("move")] * way.route.move_actions + [cost_name(way.cost)])
        return translate("Grid", "Spends: {actions}").format(actions=spent)

    def _chances(self, weapon: str) -> list[Line]:
        """Of the first blow, from where it will be struck."""
        way, command = self.way, self.way.command
        numbers = Numbers.of(way.there, self.who)
        numbers = numbers.taking("power_attack") if command.power_attack else numbers
        numbers = numbers.taking("fighting_defensively") if command.defensively else numbers
        line = numbers.attack(weapon)
        if way.manner == "full" and isinstance(command, Attack):
            line = numbers.full_attack(weapon, command.off_hand)[0]
        elif way.manner == "charge":
            line = numbers.charge(weapon)[0]
            line = line._replace(bonus=charging(line.bonus))
        return chance_lines(line, odds(way.there, self.who, self.target, line, command.circumstances))

    def paint(self, painter: QPainter, hints: list[Line]) -> None:
        stage, way, theme = self._stage, self.way, colors()
        to_pixels, tokens = stage.viewportTransform(), stage.board.tokens
        box, space = to_pixels.mapRect(tokens[self.target].space), tokens[self.who].space
        paint_box(painter, box)
        if way.route.strides:
            color = theme.danger if way.refusal else theme.accent if way.manner == "charge" else theme.health
            paint_trace(painter, to_pixels, tokens, self.who, way.route, color)
            spots = (tokens[self.who].square, *(stride.spot for stride in way.route.strides))
            for spot in spots[-_KEPT_IN_SIGHT:]:
                box = box.united(to_pixels.mapRect(QRectF(QPointF(*spot), space.size())))
        start = to_pixels.map(space.center())
        paint_card(painter, [*self.lines, *hints], box, start, stage.room())


def _title(way: Approach) -> str:
    if way.manner == "walk" and way.route.gait == "step":
        text = translate("Grid", "Step {distance} and attack")
    else:
        text = {
            "stand": translate("Grid", "Attack from here"),
            "full": translate("Grid", "Full attack"),
            "walk": translate("Grid", "Walk {distance} and attack"),
            "charge": translate("Grid", "Charge {distance}"),
        }[way.manner]
    return text.format(distance=distance_text(way.route.feet))
