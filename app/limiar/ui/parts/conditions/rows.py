"""A creature's effects as the rows of a list."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, Qt

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.effects import Affliction, Effect
from limiar.model.vocabulary import CONDITIONS, Kind
from limiar.rules.field.situation import stomach
from limiar.rules.stats import track
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.item_damage import item_hp, item_max_hp
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import effect_name, effect_summary, kind_name, who_name
from limiar.text.rule_links import for_effect
from limiar.text.summaries import (
    dotted,
    effect_details,
    grant_phrases,
    level_save_text,
    next_save_text,
    remaining,
    time_left_text,
)
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.art import effect_icon, held_icon
from limiar.ui.parts.conditions.marks import life_mark

Action: TypeAlias = Literal["rule", "save", "repair", "climb", "erase", "end", "copy", "move"]
_Role = Qt.ItemDataRole


class Row(NamedTuple):
    icon: str
    name: str
    detail: str
    rule: str  # its entry in the reference
    key: str  # its effect's id, if it has one
    effect: Effect | None = None  # None: a state that follows from hit points and the track
    kind: Kind | None = None  # of a cause on the track
    item: str | None = None  # one that is Broken by its hit points

    @property
    def actions(self) -> tuple[Action, ...]:
        if self.effect is None:
            return ("rule", "repair") if self.item else ("rule",)
        save: tuple[Action, ...] = (
            ("save",) if self.effect.what in (*CONDITIONS, "staggered", "asleep", "custom") else ()
        )
        climb: tuple[Action, ...] = ("climb",) if self.kind == "instant" else ()
        return ("rule", *save, *climb, "erase", "end")


def action_name(action: Action) -> str:
    """With the key that does it."""
    name, key = {
        "rule": (translate("Effects", "Read the rule"), "F1"),
        "save": (translate("Effects", "New save"), "S"),
        "repair": (translate("Effects", "Repair it"), "R"),
        "climb": (translate("Effects", "Climb this one"), "C"),
        "erase": (translate("Effects", "It was a mistake: erase it and its steps"), "Shift+Delete"),
        "copy": (translate("Effects", "Copy it to…"), "Ctrl+C"),
        "move": (translate("Effects", "Move it to…"), "Ctrl+X"),
        "end": (translate("Effects", "Cured, or its cause fixed"), "Delete"),
    }[action]
    return f"{name} ({key_text(key)})"


def rows_of(campaign: Campaign, creature_id: str) -> list[Row]:
    numbers = Numbers.of(campaign, creature_id)
    state = life_mark(numbers)
    rows = [Row(state.icon, state.label, "", "life", "life")] if state else []
    for effect in numbers.creature.effects:
        kind = effect.kind if track.is_cause(effect) else None
        item = numbers.sheet.item(effect.item)
        details = (
            effect.affliction and _next_act(effect.affliction, numbers),
            level_save_text(effect),
            effect.bleed,
            ", ".join(remaining(effect)) or None,
            _way_out(campaign, effect),
            _partner_text(campaign, creature_id, effect),
            item and say(item.name),
            effect.rounds and time_left_text(effect.rounds),
            effect.rounds == 0 and translate("Effects", "this turn"),
            ", ".join(grant_phrases(effect.but(resistances=(), reductions=()))) or None,
            effect.until_first_turn and translate("Effects", "until its first turn"),
            (kind or effect.kind == "persistent") and kind_name(effect.kind).lower(),
        )
        detail = " · ".join(part for part in details if isinstance(part, str))
        icon, name = held_icon(effect), effect_name(effect.what, effect.name)
        rows.append(Row(icon, name, detail, for_effect(effect.what), effect.id, effect, kind))
    return rows + _worn_out(numbers)


def matching_effects(effect: Effect, others: Iterable[Creature]) -> Iterator[str]:
    """The id of the likest effect on each of the others that has one. A wound is its bearer's alone."""
    for other in others if effect.what != "damage" else ():
        alike = [e for e in reversed(other.effects) if (e.what, e.name) == (effect.what, effect.name)]
        if alike:
            yield max(alike, key=lambda e: (e.kind == effect.kind, e.rounds == effect.rounds)).id


def _next_act(affliction: Affliction, victim: Numbers) -> str:
    held_off = affliction.is_held_off(victim.immunities)
    return translate("Effects", "held off for now") if held_off else next_save_text(affliction)


def _way_out(campaign: Campaign, effect: Effect) -> str | None:
    holder = effect.partner if effect.what == "swallowed" and effect.partner in campaign.creatures else None
    if holder and (walls := stomach(Numbers.of(campaign, holder))):
        return translate("Effects", "cut {dealt}/{hp}").format(dealt=effect.wounds, hp=walls.hp)
    if effect.escapable and effect.dc:
        return translate("Gist", "DC {dc} to break free").format(dc=effect.dc)
    return None


def _partner_text(campaign: Campaign, holder: str, effect: Effect) -> str | None:
    partner = campaign.creatures.get(effect.partner or "")
    if partner is None:
        return None
    if effect.what not in GRAPPLES:
        return who_name(partner.who)
    if effect.in_control:
        text = translate("Effects", "in control of {name}")
    elif any(other.in_control and other.partner == holder for other in partner.effects):
        text = translate("Effects", "{name} is in control")
    else:
        text = translate("Effects", "with {name}")
    return text.format(name=who_name(partner.who))


def _worn_out(numbers: Numbers) -> list[Row]:
    """Items that are Broken by their hit points, with no effect to say so."""
    named = {effect.item for effect in numbers.creature.effects}
    icon, name, rule = effect_icon("broken"), effect_name("broken"), for_effect("broken")
    text, rows = translate("Effects", "{item} · {hp}/{most} hp"), []
    for item in numbers.sheet.items:
        if item.id not in named and numbers.is_broken(item):
            detail = text.format(item=say(item.name), hp=item_hp(item), most=item_max_hp(item))
            rows.append(Row(icon, name, detail, rule, f"item {item.id}", item=item.id))
    return rows


class EffectModel(SyncedListModel[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda row: row.key, parent)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return row.name
        if role == _Role.AccessibleTextRole:
            return _in_full(row)
        if role == _Role.ToolTipRole:
            follows = translate("Effects", "Follows from hit points and the track.")
            return plain_tooltip(
                f"{_in_full(row)}\n{effect_summary(row.effect.what) if row.effect else follows}"
            )
        return None


def _in_full(row: Row) -> str:
    if row.effect and (row.effect.affliction or row.effect.power):
        return dotted((row.name, *effect_details(row.effect)))
    steps = translate("Effects", "%n step(s)", None, row.effect.steps) if row.effect and row.kind else ""
    return dotted((row.name, steps, row.detail))
