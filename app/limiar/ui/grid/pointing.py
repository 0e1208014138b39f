"""What the grid tells of the token under the pointer: its name, the odds against it, and its conditions."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter

from limiar.model.commands import Circumstances
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.badges import effect_badge
from limiar.ui.grid.layers.overlay import Line, paint_card, paint_tag
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.trace import paint_trace
from limiar.ui.grid.walk import Attacker
from limiar.ui.kit.mime import Held
from limiar.ui.kit.theme.theme import SEMIBOLD, colors
from limiar.ui.parts.conditions.hover import told

if TYPE_CHECKING:
    from limiar.ui.grid.attack_odds import AttackOdds

_MOST_EXPLAINED = 5  # of more, only the names and times fit; each badge still explains its own


def held_at(stage: Stage, point: QPoint) -> Held | None:
    """What the badge there stands for. Two spells are of one kind, and only their looks tell them apart."""
    if (found := stage.badge_at(point)) is None:
        return None
    token = stage.board.tokens[found[0]]
    badge = token.badge_at(stage.mapToScene(point))
    effects = tuple(effect for effect in token.creature.records(found[1]) if effect_badge(effect) == badge)
    return Held(who=found[0], effects=effects) if effects else None


def condition_lines(stage: Stage, who: str, badge: Held | None) -> list[Line]:
    theme, lines = colors(), []
    conditions = told(stage.desk.campaign, who, badge.ids if badge else ())
    for heading, effect in conditions:
        lines.append(Line(heading, theme.text, SEMIBOLD))
        if effect and len(conditions) <= _MOST_EXPLAINED:
            lines.append(Line(effect, theme.muted))
    if badge:
        lines.append(Line(translate("Drag", "Drag it to another creature, or off to end it."), theme.accent))
    return lines


def foresee(desk: Desk, attacker: Attacker | None, target: str, *, blow: bool) -> "AttackOdds | None":
    """`blow` says whether a target that is being picked is picked for one."""
    from limiar.ui.grid.attack_odds import attack_odds

    campaign = desk.campaign
    who = attacker[0].creature.id if attacker else campaign.fight.active
    if who is None or who == target or campaign.creatures[target].dead or desk.table.question:
        return None
    friends = campaign.creatures[who].side == campaign.creatures[target].side
    strikes = not friends if desk.aim is None else blow
    if not (strikes and desk.numbers(who).can_act):
        return None
    numbers, around = attacker or (desk.numbers(who), Circumstances())
    return attack_odds(desk.table, numbers, target, around)


def paint_pointed(
    painter: QPainter,
    stage: Stage,
    who: str,
    odds: "AttackOdds | None",
    conditions: list[Line],
    *,
    badge: bool,
) -> None:
    tokens, to_pixels = stage.board.tokens, stage.viewportTransform()
    box, name = to_pixels.mapRect(tokens[who].space), who_name(tokens[who].creature.who)
    if odds is not None and not badge:
        if odds.charge:
            paint_trace(painter, to_pixels, tokens, odds.who, odds.charge, colors().accent)
        attacker = to_pixels.map(tokens.get(odds.who, tokens[who]).space.center())
        paint_card(painter, [*odds.lines, *conditions], box, attacker, stage.room())
    elif _is_asked_about(stage, who) and not badge:
        return
    elif conditions:
        paint_card(
            painter, [Line(name, colors().accent, SEMIBOLD), *conditions], box, box.center(), stage.room()
        )
    else:
        paint_tag(painter, name, box, covers=lambda label: _covered_by(stage, label))


def _is_asked_about(stage: Stage, who: str) -> bool:
    """Then the question names it, and a label would only hide those around it."""
    question = stage.desk.table.question
    return question is not None and any(one and one.id == who for one in (question.who, question.target))


def _covered_by(stage: Stage, label: QRectF) -> int:
    """How many tokens it would hide; all of them, where the tools would hide it."""
    tokens = stage.board.tokens.values()
    if not stage.room().contains(label.toRect()):
        return len(tokens)
    ground = stage.mapToScene(label.toRect()).boundingRect()
    return sum(ground.intersects(token.space) for token in tokens)
