"""What a condition will do to everyone it changes, shown before it is applied."""

from html import escape

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from limiar.model.commands import AddEffect, Bestow
from limiar.model.events import EffectAdded, Skipped
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.track import is_cause
from limiar.table import Table
from limiar.text.language import say, translate
from limiar.text.names import effect_summary, kind_name, part_name, who_name
from limiar.text.refusals import refusal_text
from limiar.text.summaries import dotted, gift_summary
from limiar.ui.kit.layouts import place_beside
from limiar.ui.kit.theme.painters import step_color
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.conditions.changes import changes_text

_MOST_TARGETS = 6
_WIDEST = 330


def preview_html(table: Table, command: AddEffect | Bestow) -> str:
    try:
        outcome = table.preview(command)
    except RefusedError as error:
        return _refused(error.refusal)
    what = command.spec.what if isinstance(command, AddEffect) else None
    skipped = {
        e.refusal.who.id: e.refusal for e in outcome.events if isinstance(e, Skipped) and e.refusal.who
    }
    added = {
        e.who.id: e.effect for e in outcome.events if isinstance(e, EffectAdded) and e.effect.what == what
    }
    lines, unexplained = [], False
    creatures = table.campaign.creatures
    touched = (who for who, one in creatures.items() if outcome.campaign.creatures.get(who, one) != one)
    everyone = list(dict.fromkeys((*command.targets, *touched)))
    for who in everyone[:_MOST_TARGETS]:
        if who in skipped:
            lines.append(_refused(skipped[who]))
            continue
        before = table.numbers(who)
        changes = changes_text(before, Numbers.of(outcome.campaign, who))
        unexplained |= not changes
        same = (
            say(command.power.name)
            if isinstance(command, Bestow)
            else translate("Preview", "no number changes")
        )
        first, *rest = map(_unbroken, changes or [same])
        if who in added and is_cause(added[who]):
            kind = added[who].kind
            rest.append(_tinted(escape(kind_name(kind).lower()), step_color(kind).name()))
        below = "<br>" + _tinted(" · ".join(rest), colors().muted.name()) if rest else ""
        lines.append(f"<b>{escape(who_name(before.creature.who))}:</b> {first}{below}")
    if more := [who_name(creatures[who].who) for who in everyone[_MOST_TARGETS:] if who not in skipped]:
        lines.append(escape(translate("Preview", "Also: {names}").format(names=", ".join(more))))
    if isinstance(command, Bestow):
        level = f"{part_name('caster_level')} {command.power.caster_level}"
        about = _tinted(escape(dotted((level, gift_summary(command.power)))), colors().muted.name())
        lines = [about] if outcome.question else [*lines, about]
    elif unexplained:
        lines.append(_tinted(escape(effect_summary(command.spec.what)), colors().muted.name()))
    return "".join(f'<div style="margin: 2px 0">{line}</div>' for line in lines)


def _unbroken(text: str) -> str:
    return escape(text).replace(" ", "&nbsp;")


def _tinted(html: str, color: str) -> str:
    return f'<span style="color: {color}">{html}</span>'


def _refused(refusal: Refusal) -> str:
    return _tinted(escape(refusal_text(refusal)), colors().danger.name())


class PreviewCard(QLabel):
    """A window of its own, so that it can overhang any panel. It never takes the pointer or the focus."""

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.ToolTip | Qt.WindowType.WindowTransparentForInput)
        theme = colors()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setStyleSheet(
            f"background: {theme.tooltip.name()}; border: 1px solid {theme.empty.name()}; padding: 6px 7px"
        )

    def set_html(self, html: str) -> None:
        self.setWordWrap(False)
        self.setText(html)
        width = min(self.sizeHint().width(), _WIDEST)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))

    def show_beside(self, rect: QRect) -> None:
        screen = QGuiApplication.screenAt(rect.topLeft()) or self.screen()
        self.move(place_beside(rect, self.size(), screen.availableGeometry()))
        self.show()
