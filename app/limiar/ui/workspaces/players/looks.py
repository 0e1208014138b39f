"""How what the players know of a creature is drawn and worded."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from limiar.rules.campaign.public import Figure, Health, Vitals
from limiar.text.language import translate
from limiar.text.units import distance_text
from limiar.ui.grid.badges import Badge, gravest_first, named_badge, plain_badge
from limiar.ui.grid.token import MARGIN, Look, token_picture
from limiar.ui.kit.theme.portraits import Face, initials
from limiar.ui.kit.theme.theme import colors


def known_badges(figure: Figure) -> tuple[Badge, ...]:
    life = figure.vitals.life if figure.vitals else "standing"
    states = () if life == "standing" else (life,)
    plain = [plain_badge(what) for what in figure.conditions] + [plain_badge(what) for what in states]
    return gravest_first([*plain, *(named_badge(*charm) for charm in figure.charms)])


def look_of(figure: Figure, *, active: bool = False) -> Look:
    vitals, icon = figure.vitals, figure.icon.removeprefix("token-")
    return Look(
        face=Face(figure.portrait, "" if icon else initials(figure.who.name), f"token-{icon or 'humanoid'}"),
        squares=figure.side_squares,
        width=figure.width,
        side=figure.side,
        number=figure.who.number,
        height=distance_text(figure.height) if figure.height else "",
        health=vitals.hp / max(1, vitals.max_hp) if vitals else None,
        steps=vitals.steps if vitals else (),
        badges=known_badges(figure),
        fallen=figure.fallen,
        dead=figure.health == "dead",
        active=active,
    )


def paint_face(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    """Its token, bare, so that the eye matches a row to the map."""
    look = look_of(figure).bare()._replace(squares=1, width=1, number=0, height="")
    picture = token_picture(look, round(rect.width()), painter.deviceTransform().m11())
    painter.drawPixmap(rect.topLeft() - QPointF(MARGIN, MARGIN), picture)


def health_name(health: Health) -> str:
    return {
        "unhurt": translate("Players", "Unhurt"),
        "hurt": translate("Players", "Hurt"),
        "badly_hurt": translate("Players", "Badly hurt"),
        "near_death": translate("Players", "About to fall"),
        "down": translate("Players", "Down"),
        "dead": translate("Players", "Dead"),
    }[health]


def health_color(health: Health) -> QColor:
    theme = colors()
    strong = {"hurt": theme.text, "badly_hurt": theme.hurt, "near_death": theme.danger}
    return strong.get(health, theme.muted)


def points_text(vitals: Vitals) -> str:
    extra = f"+{vitals.temporary_hp}" if vitals.temporary_hp else ""
    return f"{vitals.hp}{extra}/{vitals.max_hp}".replace("-", "\N{MINUS SIGN}")
