"""What a condition will do to everyone it changes, shown before it is applied."""

from html import escape
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from limiar.model.commands import AddEffect, Bestow, EndEffects, PassEffects
from limiar.model.events import EffectAdded, EffectEnded, Skipped
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.replay import Outcome
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.track import is_cause
from limiar.table import Table
from limiar.text.language import say, translate
from limiar.text.names import effect_name, effect_summary, kind_name, part_name, who_name
from limiar.text.refusals import refusal_text
from limiar.text.summaries import dotted, gift_summary
from limiar.ui.kit.layouts import place_beside
from limiar.ui.kit.theme.painters import step_color
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.conditions.changes import changes_text
from limiar.ui.parts.conditions.hover import told

_MOST_TARGETS, _MOST_REFUSALS = 6, 3  # in full; the rest are only named
_WIDEST = 330


Change: TypeAlias = AddEffect | Bestow | PassEffects | EndEffects


class Preview(NamedTuple):
    change: Change | None  # None: nothing would happen
    title: str = ""
    hint: str = ""


def preview_html(table: Table, change: Change | None, title: str = "", hint: str = "") -> str:
    lines = [f"<b>{_tinted(escape(title), colors().accent.name())}</b>"] if title else []
    try:
        lines += _outcome(table, change) if change else []
    except RefusedError as error:
        lines, hint = [*lines, _refused(error.refusal)], ""
    lines += [_muted(hint)] if hint else []
    return "".join(f'<div style="margin: 2px 0">{line}</div>' for line in lines)


def _outcome(table: Table, change: Change) -> list[str]:
    outcome, creatures = table.preview(change), table.campaign.creatures
    if table.question:  # It would be slipped into the open command, which may not stand it.
        Table(table.record).submit(change)
    skipped = {
        e.refusal.who.id: e.refusal for e in outcome.events if isinstance(e, Skipped) and e.refusal.who
    }
    aimed = getattr(change, "targets", ())
    touched = [who for who, one in creatures.items() if outcome.campaign.creatures.get(who) != one]
    # A question, such as which form a spell takes, keeps back what is still to change.
    changing = [who for who in dict.fromkeys((*aimed, *touched)) if who in touched or outcome.question]
    lines = [_fate(table, outcome, change, who) for who in changing[:_MOST_TARGETS]]

    def listed(sentence: str, ids: list[str]) -> list[str]:
        names = ", ".join(who_name(creatures[who].who) for who in ids)
        return [escape(sentence.format(names=names))] if ids else []

    lines += listed(translate("Preview", "Also: {names}"), changing[_MOST_TARGETS:])
    refusals = [who for who in skipped if who not in changing][:_MOST_REFUSALS]
    lines += [_refused(skipped[who]) for who in refusals]
    spared = [who for who in aimed if who not in (*changing, *refusals, getattr(change, "who", None))]
    lines += listed(translate("Preview", "Unchanged: {names}"), spared)
    return lines + [_muted(text) for text in _about(table, outcome, change, changing)]


def _fate(table: Table, outcome: Outcome, change: Change, who: str) -> str:
    before = table.numbers(who)
    if who not in outcome.campaign.creatures:
        changes = [translate("Preview", "vanishes")]
    else:
        changes = changes_text(before, Numbers.of(outcome.campaign, who))
    lost = [e.effect for e in outcome.events if isinstance(e, EffectEnded) and e.who.id == who]
    if lost:
        names = ", ".join(dict.fromkeys(effect_name(effect.what, effect.name) for effect in lost))
        changes.insert(0, translate("Preview", "loses {effect}").format(effect=names))
    same = say(change.power.name) if isinstance(change, Bestow) else translate("Preview", "no number changes")
    first, *rest = map(_unbroken, changes or [same])
    for event in (e for e in outcome.events if isinstance(e, EffectAdded | EffectEnded) and e.who.id == who):
        if isinstance(event, EffectAdded) and is_cause(event.effect):
            kind = event.effect.kind
            rest.append(_tinted(escape(kind_name(kind).lower()), step_color(kind).name()))
        elif isinstance(event, EffectEnded) and event.steps_left:
            rest.append(_unbroken(translate("Preview", "%n step(s) left to climb", None, event.steps_left)))
    below = "<br>" + _tinted(" · ".join(dict.fromkeys(rest)), colors().muted.name()) if rest else ""
    return f"<b>{escape(who_name(before.creature.who))}:</b> {first}{below}"


def _about(table: Table, outcome: Outcome, change: Change, changing: list[str]) -> list[str]:
    """What the numbers do not say."""
    if isinstance(change, Bestow):
        level = f"{part_name('caster_level')} {change.power.caster_level}"
        return [dotted((level, gift_summary(change.power)))]
    if isinstance(change, PassEffects):
        return [one.heading for one in told(table.campaign, change.who, change.effects)]
    if isinstance(change, EndEffects):
        return []
    stay = (who for who in changing[:_MOST_TARGETS] if who in outcome.campaign.creatures)
    plain = all(changes_text(table.numbers(who), Numbers.of(outcome.campaign, who)) for who in stay)
    return [] if plain else [effect_summary(change.spec.what)]


def _muted(text: str) -> str:
    return _tinted(escape(text), colors().muted.name())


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
